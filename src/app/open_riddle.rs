//! The riddle that a player is working on, with their notes on it.

use serde::{Deserialize, Serialize};

use super::coaching::{ExplainedRiddle, StepView};
use super::store::{Document, Format, names};
use super::{
    Answer, CoachClient, CoachQuery, CodeView, EntryKind, QueryState, Question, Refusal, SetupView,
    Store,
};
use crate::game::SavedRow;
use crate::riddle::{self, Level, clue_text};
use crate::rules::Clue;

/// The name of the document that holds the riddle that was last open.
const LATEST: &str = "riddle";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum RiddleAction {
    /// The text of one or more riddles, as they were published or from a link.
    Paste(String),
    /// Opens the riddle with this index, of the several that were pasted.
    Show(usize),
    New {
        level: Level,
        digits: usize,
    },
    NextStep,
    /// Crosses a symbol out on one peg or on all pegs, or restores it.
    Cross {
        peg: Option<usize>,
        symbol: u8,
    },
    Write(String),
    Check,
    /// Clears the notes. Straight after that, it brings them back.
    StartOver,
}

/// The riddles of one text, and the index of the one that is open.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RiddleSeries {
    pub texts: Vec<String>,
    index: usize,
}

impl RiddleSeries {
    pub fn of(text: &str) -> Self {
        Self { texts: riddle::split(text), index: 0 }
    }

    /// Names a riddle in messages. A single riddle needs no name.
    pub fn label(&self, index: usize) -> Option<String> {
        (self.texts.len() > 1).then(|| format!("riddle {}", index + 1))
    }
}

/// Each riddle has its own notes, so opening another riddle loses nothing.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RiddleNotes {
    text: String,
    /// The conclusion counts as one more step.
    shown_steps: usize,
    /// Pairs of a peg and a symbol.
    crossed: Vec<(usize, u8)>,
    /// The symbols that are crossed out on all pegs at once. Restoring one keeps its other notes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    absent: Vec<u8>,
    answer: String,
    /// Only in the document `LATEST`, and only if the pasted text held several riddles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<RiddleSeries>,
}

impl Format for RiddleNotes {
    const NAME: &str = "mastermind-riddle";
    const LATEST_VERSION: u64 = 2;

    fn version(&self) -> u64 {
        if self.absent.is_empty() { 1 } else { 2 }
    }
}

impl Document for RiddleNotes {
    const KIND: EntryKind = EntryKind::Notes;
}

pub struct OpenRiddle {
    /// The riddle that the coach is working out, and the series that it belongs to.
    awaited: Option<(CoachQuery<ExplainedRiddle>, Option<RiddleSeries>)>,
    series: Option<RiddleSeries>,
    riddle: Option<(ExplainedRiddle, Vec<Clue>)>,
    notes: RiddleNotes,
    /// The notes that the last action has cleared.
    cleared: Option<RiddleNotes>,
    wanted: (Level, usize),
    /// The result of the last check, or why the last action was refused.
    outcome: Option<Result<Verdict, Refusal>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Verdict {
    pub is_right: bool,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct OpenRiddleView {
    pub is_pending: bool,
    /// The level and the digits that the player last asked for.
    pub wanted: (Level, usize),
    /// If the pasted text held several riddles: the index of the open one, and their number.
    pub series: Option<(usize, usize)>,
    pub refusal: Option<Refusal>,
    pub sheet: Option<RiddleView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RiddleView {
    pub setup: SetupView,
    pub level: Option<Level>,
    /// Each guess with its sentence.
    pub clues: Vec<(CodeView, String)>,
    /// The clues without a guess, as they were written.
    pub conditions: Vec<String>,
    pub remarks: Vec<String>,
    /// The steps shown so far. The conclusion is empty until all steps are shown.
    pub steps: Vec<StepView>,
    pub conclusion: Vec<String>,
    /// For each peg and symbol, whether the player or a step has ruled it out.
    pub crossed: Vec<Vec<bool>>,
    pub answer: String,
    pub verdict: Option<Verdict>,
    /// Whether starting over again would bring the notes back.
    pub can_undo: bool,
    /// A text that gives this riddle again when it is pasted.
    pub text: String,
}

impl OpenRiddle {
    /// Opens the riddle that was last open, if there is one.
    pub fn reopen(store: &mut Store) -> Self {
        let latest = store.document::<RiddleNotes>(LATEST);
        let awaited = latest.map(|it| (CoachQuery::new(Question::riddle(it.text)), it.series));
        let wanted = store.preferences().riddle.unwrap_or((Level::Easy, 3));
        Self {
            awaited,
            wanted,
            series: None,
            riddle: None,
            notes: RiddleNotes::default(),
            cleared: None,
            outcome: None,
        }
    }

    pub fn act(&mut self, action: RiddleAction, store: &mut Store) {
        self.sync(store);
        self.outcome = None;
        let is_open = |text: &String| match &self.awaited {
            Some((query, _)) => query.open_question() == Some(&Question::riddle(text.clone())),
            None => self.riddle.is_some() && self.notes.text == *text,
        };
        if matches!(&action, RiddleAction::Paste(text) if is_open(text)) {
            return;
        }
        let (notes, cleared) = (&mut self.notes, self.cleared.take());
        match (action, &self.riddle) {
            (RiddleAction::Paste(text), _) => return self.ask_for(RiddleSeries::of(&text)),
            (RiddleAction::Show(index), _) => {
                return self
                    .series
                    .clone()
                    .into_iter()
                    .for_each(|it| self.ask_for(RiddleSeries { index, ..it }));
            }
            (RiddleAction::New { level, digits }, _) => {
                self.wanted = (level, digits);
                store.update_preferences(|it| it.riddle = Some((level, digits)));
                let question = Question::new_riddle(level, digits, store.clock().seed());
                return self.awaited = Some((CoachQuery::new(question), None));
            }
            (_, None) => return,
            (RiddleAction::NextStep, Some((riddle, _))) => {
                notes.shown_steps = (notes.shown_steps + 1).min(riddle.steps.len() + 1);
            }
            (RiddleAction::Cross { peg, symbol }, Some((riddle, _))) => {
                notes.toggle(peg, symbol, riddle.setup.rules.pegs())
            }
            (RiddleAction::Write(answer), _) => notes.answer = answer,
            (RiddleAction::Check, Some((riddle, clues))) => {
                self.outcome = Some(check(riddle, clues, &notes.answer))
            }
            (RiddleAction::StartOver, Some((riddle, _))) => match cleared {
                Some(old) => *notes = old,
                None => {
                    let old = std::mem::replace(notes, RiddleNotes::of(riddle));
                    self.cleared = Some(old).filter(|old| old != notes);
                }
            },
        }
        let is_blank =
            self.notes == RiddleNotes { text: self.notes.text.clone(), ..RiddleNotes::default() };
        store.save_document(&self.name(), None, Some(&self.notes).filter(|_| !is_blank));
    }

    /// Loads what another window has noted on the same riddle.
    pub fn sync(&mut self, store: &mut Store) {
        if let Some((riddle, _)) = self.riddle.as_ref().filter(|_| store.is_persistent()) {
            self.notes = store.document(&self.name()).unwrap_or_else(|| RiddleNotes::of(riddle));
        }
    }

    pub fn view(&self) -> OpenRiddleView {
        let outcome = self.outcome.clone();
        let sheet = self.riddle.as_ref().map(|(riddle, clues)| {
            let (setup, RiddleNotes { shown_steps, crossed, absent, answer, .. }) =
                (&riddle.setup, &self.notes);
            let steps: Vec<StepView> = riddle.steps.iter().take(*shown_steps).cloned().collect();
            let is_out = |peg: usize, symbol: u8| {
                crossed.contains(&(peg, symbol))
                    || absent.contains(&symbol)
                    || steps.last().is_some_and(|it| !it.places[peg].contains(&symbol))
            };
            let of_peg = |peg| {
                (0..setup.rules.symbols().len() as u8).map(|symbol| is_out(peg, symbol)).collect()
            };
            // A riddle without steps has no answer to give away.
            let is_told = *shown_steps > riddle.steps.len() || riddle.steps.is_empty();
            RiddleView {
                setup: setup.view(),
                level: riddle.level,
                clues: clues
                    .iter()
                    .map(|it| (setup.code_view(it.guess), clue_text(&setup.rules, it)))
                    .collect(),
                conditions: riddle.conditions.iter().map(|it| it.text.clone()).collect(),
                remarks: riddle.remarks.clone(),
                crossed: (0..setup.rules.pegs()).map(of_peg).collect(),
                conclusion: if is_told { riddle.conclusion.clone() } else { Vec::new() },
                steps,
                answer: answer.clone(),
                verdict: outcome.clone().and_then(Result::ok),
                can_undo: self.cleared.is_some(),
                text: riddle.text.clone(),
            }
        });
        OpenRiddleView {
            is_pending: self.awaited.is_some(),
            wanted: self.wanted,
            series: self.series.as_ref().map(|it| (it.index, it.texts.len())),
            refusal: outcome.and_then(Result::err),
            sheet,
        }
    }

    fn ask_for(&mut self, series: RiddleSeries) {
        if let Some(text) = series.texts.get(series.index) {
            let query = CoachQuery::new(Question::riddle(text.clone()));
            self.awaited = Some((query, Some(series).filter(|it| it.texts.len() > 1)));
        }
    }

    fn name(&self) -> String {
        format!("{LATEST}={}", names::digest(&self.notes.text))
    }

    fn open(
        &mut self,
        riddle: ExplainedRiddle,
        series: &Option<RiddleSeries>,
        store: &mut Store,
    ) -> Result<(), Refusal> {
        let clues = SavedRow::read_all(&riddle.setup.rules, &riddle.rows)?;
        self.notes = RiddleNotes::of(&riddle);
        store.save_document(
            LATEST,
            None,
            Some(&RiddleNotes { series: series.clone(), ..self.notes.clone() }),
        );
        self.riddle = Some((riddle, clues));
        self.sync(store);
        Ok(())
    }
}

impl RiddleNotes {
    fn of(riddle: &ExplainedRiddle) -> Self {
        Self { text: riddle.text.clone(), ..Self::default() }
    }

    fn toggle(&mut self, peg: Option<usize>, symbol: u8, pegs: usize) {
        let cells = Vec::from_iter((0..pegs).map(|peg| (peg, symbol)));
        let was_absent = self.absent.contains(&symbol);
        self.absent.retain(|&other| other != symbol);
        match peg {
            Some(peg) if was_absent => {
                self.crossed.retain(|cell| cell.1 != symbol);
                self.crossed.extend(cells.into_iter().filter(|cell| cell.0 != peg));
            }
            Some(peg) if self.crossed.contains(&(peg, symbol)) => {
                self.crossed.retain(|&cell| cell != (peg, symbol))
            }
            Some(peg) => self.crossed.extend(cells.get(peg)),
            None if was_absent => {}
            None if cells.iter().all(|cell| self.crossed.contains(cell)) => {
                self.crossed.retain(|cell| cell.1 != symbol)
            }
            None => self.absent.push(symbol),
        }
    }
}

fn check(riddle: &ExplainedRiddle, clues: &[Clue], answer: &str) -> Result<Verdict, Refusal> {
    let rules = &riddle.setup.rules;
    let code = rules.parse_secret(answer)?;
    let spelt = rules.spell(code);
    let broken_clue = clues.iter().position(|clue| !clue.fits(code)).map(|row| {
        let told = clue_text(rules, &Clue { replies: clues[row].told_by(code), ..clues[row] });
        format!("Not yet. With {spelt}, clue {} would read \"{told}\".", row + 1)
    });
    let broken = broken_clue.or_else(|| {
        let index = riddle.conditions.iter().position(|it| !it.holds(rules, code))?;
        Some(format!("Not yet. {spelt} does not meet condition {}.", index + 1))
    });
    let is_right = broken.is_none();
    Ok(Verdict { is_right, text: broken.unwrap_or(format!("Right: {spelt} fits every clue.")) })
}

impl CoachClient for OpenRiddle {
    fn questions(&self) -> Vec<&Question> {
        Vec::from_iter(self.awaited.as_ref().and_then(|it| it.0.open_question()))
    }

    fn receive(&mut self, question: &Question, answer: &Answer, store: &mut Store) {
        let Some((answered, series)) = self.awaited.take_if(|it| it.0.accept(question, answer))
        else {
            return;
        };
        let opened = match answered.state().clone() {
            QueryState::Ready(riddle) => self.open(riddle, &series, store),
            QueryState::Failed(refusal) => Err(refusal),
            QueryState::Pending => return,
        };
        match (opened, series) {
            (Ok(()), series) => (self.series, self.outcome) = (series, None),
            // The series stays open, so that the player can go on to its other riddles.
            (Err(refusal), Some(series)) => {
                self.outcome =
                    Some(Err(refusal.about(series.label(series.index).unwrap_or_default())));
                (self.series, self.riddle) = (Some(series), None);
            }
            // The riddle in view stays open.
            (Err(refusal), None) => self.outcome = Some(Err(refusal)),
        }
    }
}
