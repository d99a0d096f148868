use serde::Serialize;

use super::{Section, Window};
use crate::app::chooser::{Chooser, ChooserView};
use crate::app::{
    BoardView, CalendarView, HelperView, HistoryView, OpenRiddleView, QueryState, Refusal,
    ReviewView, RulesExample, Standing, StatisticsView,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct WindowView {
    /// The query that the address should have. It is empty, or names the game on the board.
    pub query: String,
    /// The id of the game on the board, for this tab's next visit.
    pub game: String,
    pub screen: SectionView,
    /// `None` if the clock gives no valid date.
    pub calendar: Option<CalendarView>,
    pub chooser: Option<ChooserView>,
    /// Set for as long as any write has yet to succeed.
    pub warning: Option<Refusal>,
    pub notices: Vec<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "section", rename_all = "snake_case")]
pub enum SectionView {
    Play {
        board: Box<BoardView>,
        /// Set while the rules are to be shown.
        rules: Option<RulesExample>,
        standing: Option<Standing>,
        is_reviewing: bool,
        review: Option<QueryState<ReviewView>>,
    },
    Helper {
        helper: Box<HelperView>,
        review: Option<QueryState<ReviewView>>,
    },
    Riddles {
        open_riddle: Box<OpenRiddleView>,
    },
    /// `imported` is the result of the last import, as a sentence.
    Record {
        record: StatisticsView,
        history: HistoryView,
        imported: Option<String>,
        refusal: Option<Refusal>,
    },
}

impl Window {
    pub fn view(&self) -> WindowView {
        WindowView {
            query: self.query.clone(),
            game: self.board.saved().id.clone(),
            screen: self.screen(),
            calendar: self.calendar.view(self.store.clock()).ok(),
            chooser: self.chooser.as_ref().map(Chooser::view),
            warning: self.store.warning(),
            notices: self.bad_link.iter().chain(&self.notices).cloned().collect(),
        }
    }

    fn screen(&self) -> SectionView {
        let review = self.review.as_ref().map(|(_, review)| review.state().clone());
        match (self.section, &self.helper, &self.record) {
            (Section::Helper, Some(helper), _) => {
                SectionView::Helper { helper: Box::new(helper.view()), review }
            }
            (Section::Riddles, ..) if let Some(open_riddle) = &self.open_riddle => {
                SectionView::Riddles { open_riddle: Box::new(open_riddle.view()) }
            }
            (Section::Record, _, Some(record)) if let Some(history) = &self.history => {
                SectionView::Record {
                    record: record.view(),
                    history: history.view(self.store.clock()),
                    imported: self.imported.clone().and_then(Result::ok).map(|it| it.to_string()),
                    refusal: self.imported.clone().and_then(Result::err),
                }
            }
            _ => SectionView::Play {
                board: Box::new(self.board.view()),
                rules: self.shows_rules.then(|| self.board.setup().example()),
                standing: self.standing.clone(),
                is_reviewing: self.is_reviewing && review.is_some(),
                review,
            },
        }
    }
}
