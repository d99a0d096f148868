use serde::Serialize;

use super::{Board, GuessWarning, Mode};
use crate::app::{
    CoachClient, CodeView, HintStage, Invitation, QueryState, Refusal, RowView, SetupView, Store,
    StoredGame,
};
use crate::coach::usual_guesses;
use crate::game::Outcome;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct BoardView {
    pub id: String,
    pub title: String,
    pub setup: SetupView,
    pub adversary: bool,
    pub is_retry: bool,
    /// The date, if this is a daily puzzle.
    pub daily: Option<String>,
    /// What the player should know before they play on.
    pub notice: Option<&'static str>,
    pub max_guesses: Option<u32>,
    pub rows: Vec<RowView>,
    pub draft: DraftView,
    /// For each symbol, the best mark that it has earned. Empty marks unless each peg is marked.
    pub earned: Vec<Option<char>>,
    pub mode: Mode,
    /// Why the last action was refused.
    pub refusal: Option<Refusal>,
    /// Whether the adversary has still to answer the row.
    pub awaits_reply: bool,
    /// Why the guess has not been played yet.
    pub guess_warning: Option<GuessWarning>,
    pub hint: Option<QueryState<HintView>>,
    pub shows_count: bool,
    pub checks_guesses: bool,
    /// Such as `44 codes left`, once it is known.
    pub count: Option<String>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct DraftView {
    pub pegs: Vec<Option<u8>>,
    pub held: Vec<bool>,
    pub focus: usize,
    /// Indexed by symbol.
    pub ruled_out: Vec<bool>,
    pub is_blank: bool,
    /// The symbol that would fill the rest of the row.
    pub filler: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct HintView {
    pub stage: HintStage,
    /// The rows that the hint is about. Empty once the hint names a guess.
    pub rows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Ending {
    pub won: bool,
    pub secret: CodeView,
    pub verdict: String,
    /// The result as a text for others to see.
    pub share: String,
    pub invitation: Option<Invitation>,
}

impl Board {
    /// Blocks until the result is complete, with the par of a challenge.
    pub fn ending_now(&mut self, store: &mut Store) -> Option<Ending> {
        self.answer_all(store);
        self.view().ending
    }

    pub fn view(&self) -> BoardView {
        let (record, setup, draft) = (self.record(), self.setup(), &self.draft);
        let game = &record.game;
        let par = self.par.as_ref().and_then(|par| par.state().ready());
        let par = par.map_or(String::new(), |par| {
            format!("Best play usually takes {}.", usual_guesses(par.value))
        });
        let ending = || {
            Some(Ending {
                won: game.outcome()? == Outcome::Won,
                secret: setup.code_view(game.secret()?),
                verdict: format!("{} {par}", game.verdict()?).trim_end().to_owned(),
                share: format!("{}{par}", record.share_text()?).trim_end().to_owned() + "\n",
                // A link would carry the player's whole list.
                invitation: match setup.rules.has_words() && !setup.rules.has_built_in_words() {
                    true => None,
                    false => self.saved.spec().invitation(),
                },
            })
        };
        BoardView {
            id: self.saved.id.clone(),
            title: StoredGame { id: self.saved.id.clone(), record: record.clone() }.title(),
            setup: setup.view(),
            adversary: game.is_against_adversary(),
            is_retry: record.retried,
            daily: record.daily.map(|date| date.to_string()),
            notice: self.notice(),
            max_guesses: game.max_guesses(),
            rows: game.clues().iter().map(|row| setup.row_view(row)).collect(),
            draft: DraftView {
                pegs: draft.pegs.clone(),
                held: draft.held.clone(),
                focus: draft.focus(),
                ruled_out: draft.ruled_out.clone(),
                is_blank: draft.is_blank(),
                filler: draft.latest(),
            },
            earned: setup.earned(game.clues()),
            mode: self.mode,
            refusal: self.refusal.clone(),
            awaits_reply: self.reply.is_some(),
            guess_warning: self.current_warning(),
            hint: self.hint_view(),
            checks_guesses: self.checks_guesses,
            shows_count: self.shows_count,
            count: self.count.as_ref().and_then(|count| count.state().ready().cloned()),
            ending: ending(),
        }
    }

    pub fn notice(&self) -> Option<&'static str> {
        (self.is_too_early && !self.is_over()).then_some(
            "This day has not begun anywhere yet. If you play its puzzle now, it will not count for your streak.",
        )
    }

    fn current_warning(&self) -> Option<GuessWarning> {
        let guess = self.warned_guess;
        self.warning(guess.filter(|_| self.mode == Mode::ConfirmingGuess)?, true)
    }

    fn hint_view(&self) -> Option<QueryState<HintView>> {
        Some(self.hint.as_ref()?.state().map(|hint| {
            let stage = hint.stages[self.hint_stage].clone();
            let rows = match (&stage, &hint.stages[0]) {
                (HintStage::Rows(..) | HintStage::Reason(_), HintStage::Rows(rows, _)) => {
                    rows.clone()
                }
                _ => Vec::new(),
            };
            HintView { stage, rows }
        }))
    }
}
