//! A hint or a dead end, ready to show.

use serde::{Deserialize, Serialize};

use crate::app::{CodeView, Refusal, Setup};
use crate::coach::phrases::Phrases;
use crate::coach::{Coach, CoachError, DeadEnd, Hint, HintOptions};
use crate::notation::{ReplyFields, capitalised};
use crate::rules::{Clue, Code, Variant};
use crate::solver::Strategy;

/// Up to this many rows, asking the coach again after each row is quick enough.
const FEW_ROWS: usize = 30;
const FIRST_CODES: usize = 10;
const MOST_WORDS: usize = 50_000;
const LARGEST_BASIS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    Guess(SuggestedGuess),
    DeadEnd(DeadEndView),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct SuggestedGuess {
    pub guess: CodeView,
    pub reason: String,
    /// The figures behind the guess, for those who ask.
    pub details: String,
    pub solved: bool,
    /// Such as `44 codes left`.
    pub left: String,
    /// The count as a sentence, with the first few codes.
    pub fitting: String,
    /// Every word that fits, if `fitting` has only the first few.
    pub all_words: Option<String>,
    /// The symbols that are possible on each peg. Empty for words, while all are, and once one code is left.
    pub places: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct DeadEndView {
    /// The index of the first row after which no code fits.
    pub row: usize,
    pub reason: String,
    /// The sentence that introduces the repairs, or says that there are none.
    pub lead: String,
    pub repairs: Vec<RepairView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RepairView {
    pub row: usize,
    #[cfg_attr(feature = "_typescript", tsify(type = "unknown"))]
    pub(in crate::app) replies: ReplyFields,
    pub description: String,
}

impl SuggestedGuess {
    pub fn of(setup: &Setup, hint: &Hint) -> Self {
        let phrases = Phrases::of_game(&setup.rules, setup.dialect());
        let is_narrowed = hint.places.iter().any(|open| open.len() < setup.rules.symbols().len());
        let is_useful = is_narrowed && hint.remaining.value > 1 && !setup.rules.has_words();
        let places = hint.places.iter().enumerate().filter(|_| is_useful);
        let place = |(peg, open): (usize, &Vec<u8>)| {
            capitalised(&format!(
                "{} {}: {}",
                phrases.place(peg),
                phrases.noun,
                place(&setup.rules, open)
            ))
        };
        Self {
            guess: setup.code_view(hint.guess),
            reason: hint.reason.clone(),
            details: hint.details.clone(),
            solved: hint.solved,
            left: capitalised(&format!("{} left", phrases.count(hint.remaining))),
            fitting: fitting(&setup.rules, hint, hint.candidates.len()),
            all_words: None,
            places: places.map(place).collect(),
        }
    }

    /// What the app asks of a hint. A player wants to see all the words that are left.
    pub(super) fn options(rules: &Variant) -> HintOptions {
        let list = if rules.has_words() { MOST_WORDS } else { FIRST_CODES };
        HintOptions { list, ..HintOptions::default() }
    }

    /// For a hint with those options.
    pub(super) fn brief(setup: &Setup, hint: &Hint) -> Self {
        let all = || fitting(&setup.rules, hint, MOST_WORDS);
        Self {
            fitting: fitting(&setup.rules, hint, FIRST_CODES),
            all_words: (hint.candidates.len() > FIRST_CODES).then(all),
            ..Self::of(setup, hint)
        }
    }
}

fn fitting(rules: &Variant, hint: &Hint, most: usize) -> String {
    let verb = if hint.remaining.value == 1 { "fits" } else { "fit" };
    let count = capitalised(&format!("{} {verb}", hint.remaining.under(rules)));
    let codes: Vec<String> =
        hint.candidates.iter().take(most).map(|&code| rules.spell(code)).collect();
    let gap = if rules.names().is_some() { ", " } else { " " };
    match codes.len() as u64 {
        0 => count + ".",
        listed if hint.remaining.exact && listed == hint.remaining.value => {
            format!("{count}: {}", codes.join(gap))
        }
        _ => format!("{count}: {} ...", codes.join(gap)),
    }
}

/// Lists the possible symbols of one peg, or the impossible symbols if that is shorter.
fn place(rules: &Variant, symbols: &[u8]) -> String {
    let names = |open: bool| {
        let chosen = (0..rules.symbols().len() as u8).filter(|it| symbols.contains(it) == open);
        chosen.map(|symbol| rules.name_of(symbol)).collect::<Vec<_>>().join(" ")
    };
    match rules.symbols().len() - symbols.len() {
        0 => "any".to_owned(),
        excluded if symbols.len() > 10 && excluded < symbols.len() => {
            format!("any but {}", names(false))
        }
        _ => names(true),
    }
}

impl DeadEndView {
    pub fn of(dead_end: &DeadEnd) -> Self {
        let lead = match (dead_end.repairs.is_empty(), dead_end.repairs_complete) {
            (true, true) => {
                "No change to one row's feedback mends it: check the guesses and the rules."
            }
            (true, false) => "No repair was found, though the search for one was not finished.",
            (false, true) => "Any one of these would mend it, likeliest first:",
            (false, false) => "Any one of these would mend it, and there may be others:",
        };
        let repairs = dead_end.repairs.iter().map(|repair| RepairView {
            row: repair.row,
            replies: repair.replies.into(),
            description: repair.to_string(),
        });
        let (reason, lead) = (dead_end.to_string(), lead.to_owned());
        Self { row: dead_end.row, reason, lead, repairs: repairs.collect() }
    }
}

/// Advice that can tell, without the coach, whether it still holds after one more row. This keeps
/// the work on a very long game linear in its rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::app) struct CachedAdvice {
    pub advice: Advice,
    /// Every code that the advice counts: those that fit, or would fit after a repair or with
    /// repeats.
    basis: Option<Vec<Vec<u8>>>,
}

impl CachedAdvice {
    pub(super) fn on(setup: &Setup, rows: &[Clue]) -> Result<Self, Refusal> {
        let is_long = rows.len() > FEW_ROWS;
        match setup.coach().position(rows).hint_with(&SuggestedGuess::options(&setup.rules)) {
            Err(CoachError::DeadEnd(ref dead_end)) if let Some(hint) = &dead_end.unlisted_hint => {
                Ok(Self { advice: Advice::Guess(SuggestedGuess::brief(setup, hint)), basis: None })
            }
            Ok(hint) => Ok(Self {
                advice: Advice::Guess(SuggestedGuess::brief(setup, &hint)),
                basis: is_long.then(|| all_that_fit(&setup.rules, rows)).flatten(),
            }),
            Err(CoachError::DeadEnd(dead_end)) => Ok(Self {
                advice: Advice::DeadEnd(DeadEndView::of(&dead_end)),
                basis: is_long.then(|| basis_of(&dead_end, &setup.rules, rows)).flatten(),
            }),
            Err(error) => Err(error.into()),
        }
    }

    /// Whether the advice for `rows` still holds once `next` is appended.
    pub fn survives(&self, rows: &[Clue], next: &Clue) -> bool {
        let fits = |symbols: &Vec<u8>| next.fits(Code::from_fn(symbols.len(), |peg| symbols[peg]));
        let wins_anew = next.is_win() && matches!(&self.advice, Advice::Guess(it) if !it.solved);
        let says_nothing = || self.basis.as_ref().is_some_and(|codes| codes.iter().all(fits));
        // A second copy of a row rules out the repairs of that row. A third copy changes nothing.
        let is_third_copy = || rows.iter().filter(|&row| row == next).nth(1).is_some();
        rows.len() > FEW_ROWS && !wins_anew && (says_nothing() || is_third_copy())
    }
}

fn all_that_fit(rules: &Variant, rows: &[Clue]) -> Option<Vec<Vec<u8>>> {
    let options =
        HintOptions { strategy: Some(Strategy::Simple), list: LARGEST_BASIS, ..Default::default() };
    let hint = Coach::for_variant(rules).position(rows).hint_with(&options).ok()?;
    let is_whole = hint.remaining.exact && hint.remaining.value == hint.candidates.len() as u64;
    is_whole.then(|| hint.candidates.iter().map(|code| code.symbols().to_vec()).collect())
}

fn basis_of(dead_end: &DeadEnd, rules: &Variant, rows: &[Clue]) -> Option<Vec<Vec<u8>>> {
    let mut codes = match dead_end.with_repeats {
        Some(_) => all_that_fit(&rules.allowing_repeats()?, rows)?,
        None => Vec::new(),
    };
    for repair in &dead_end.repairs {
        let mut repaired = rows.to_vec();
        repaired[repair.row].replies = repair.replies;
        codes.extend(all_that_fit(rules, &repaired)?);
    }
    Some(codes)
}
