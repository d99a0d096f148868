//! What a riddle's conditions leave of the codes that fit its rows.

use std::collections::BTreeSet;

use super::Step;
use crate::coach::phrases::Phrases;
use crate::deduce::FittingCodes;
use crate::notation::{Fault, NotationError};
use crate::rules::{Clue, Code, Condition, Variant};
use crate::solver::Budget;

/// Each condition is tried on every code that fits the rows, so both are limited.
const MOST_CODES: u64 = 1_000_000;
const MOST_CONDITIONS: usize = 30;

/// The codes that fit everything. If the conditions rule some out, also a step that goes through
/// the codes, for a riddle that no deduction finishes.
pub(super) fn apply(
    phrases: &Phrases,
    clues: &[Clue],
    conditions: &[Condition],
) -> Result<(Vec<Code>, Option<Step>), NotationError> {
    let rules = phrases.rules;
    if conditions.len() > MOST_CONDITIONS {
        return Err(Fault::TooLarge("a riddle may have at most 30 conditions").into());
    }
    let mut codes = fitting(rules, clues).ok_or(Fault::TooLarge(
        "the clues leave too many codes to try the conditions on; add a clue with a guess",
    ))?;
    let mut text = match clues.len() {
        0 => format!("The rules alone leave {}.", phrases.codes_or_count(&codes)),
        _ => format!("Without the conditions, the clues leave {}.", phrases.codes_or_count(&codes)),
    };
    let mut used = Vec::new();
    for (index, condition) in conditions.iter().enumerate() {
        let before = codes.len();
        codes.retain(|&code| condition.holds(rules, code));
        if codes.len() < before {
            text += &format!(
                " Of those, condition {} leaves {}.",
                index + 1,
                phrases.codes_or_count(&codes)
            );
            used.push(index);
        }
    }
    let symbols = 0..rules.symbols().len() as u8;
    let open =
        |peg| symbols.clone().filter(|&it| codes.iter().any(|code| code.at(peg) == it)).collect();
    let copies = |symbol| codes.iter().map(|code| code.copies_of(symbol)).min().unwrap_or(0);
    let step = (!used.is_empty()).then(|| Step {
        rows: (0..clues.len()).collect(),
        conditions: used,
        text,
        places: (0..rules.pegs()).map(open).collect(),
        present: symbols.clone().flat_map(|it| std::iter::repeat_n(it, copies(it))).collect(),
    });
    Ok((codes, step))
}

/// The steps, and then the one from [`apply`]. If that rules out no symbol, it joins the last step.
pub(super) fn followed_by(mut steps: Vec<Step>, mut listing: Step) -> Vec<Step> {
    if let Some(last) =
        steps.pop_if(|it| (&it.places, &it.present) == (&listing.places, &listing.present))
    {
        listing.text = format!("{} {}", last.text, listing.text);
        listing.conditions =
            Vec::from_iter(BTreeSet::from_iter([last.conditions, listing.conditions].concat()));
    }
    steps.push(listing);
    steps
}

fn fitting(rules: &Variant, clues: &[Clue]) -> Option<Vec<Code>> {
    if rules.secret_count() <= MOST_CODES {
        return Some(
            rules.secrets().filter(|&code| clues.iter().all(|clue| clue.fits(code))).collect(),
        );
    }
    let found = FittingCodes::find(rules, clues, Budget::millis(3000)).ok()?;
    found.is_listed().then_some(found.codes)
}
