//! The steps from some rows to the code, in words.

mod conditions;
mod contradictions;
mod premises;
mod sentences;
mod staged;
mod word_list;

use super::phrases::Phrases;
use crate::deduce::{Deductions, Fact, Facts, Inference, Measure, Rule};
use crate::rules::{Clue, Condition};
use crate::solver::bits;
use premises::Telling;
use sentences::in_sentence_case;

pub(crate) use staged::TurnLesson;
pub(crate) use word_list::word_steps;

/// One short argument. It follows from the clues and conditions that it names, and from the `places`
/// and `present` of the step before it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The indices of the clues that it uses.
    pub rows: Vec<usize>,
    /// The indices of the conditions that it uses.
    pub conditions: Vec<usize>,
    /// The argument in words.
    pub text: String,
    /// For each peg, the symbols that the steps so far leave open, counted from 0.
    pub places: Vec<Vec<u8>>,
    /// The symbols that the steps so far show to be in the code, each as often as they show it.
    pub present: Vec<u8>,
}

/// What the deductions have found, by the proof that takes the fewest words.
pub(crate) fn steps(
    phrases: &Phrases,
    rows: &[Clue],
    conditions: &[Condition],
    found: &Deductions,
) -> Vec<Step> {
    let words =
        |steps: &Vec<Step>| steps.iter().map(|it| it.text.matches(' ').count() + 1).sum::<usize>();
    let told = found.proofs().map(|proof| steps_of(phrases, (rows, conditions), found, &proof));
    told.min_by_key(words).unwrap_or_default()
}

fn steps_of(
    phrases: &Phrases,
    (rows, conditions): (&[Clue], &[Condition]),
    found: &Deductions,
    proof: &[Inference],
) -> Vec<Step> {
    let (mut steps, mut limit_sources, mut start) = (Vec::new(), (0, 0), 0);
    for end in (1..=proof.len()).filter(|&end| !continues_step(rows, proof, end)) {
        let (mut cited, part) = ((0, 0), &proof[start..end]);
        for inference in part {
            let inherited = if found.relies_on_a_limit(inference) { limit_sources } else { (0, 0) };
            let own = (inference.rows() | inherited.0, inference.conditions() | inherited.1);
            if inference.conclusions.iter().any(|it| matches!(it, Fact::AtMost(_, 1..))) {
                limit_sources = (limit_sources.0 | own.0, limit_sources.1 | own.1);
            }
            cited = (cited.0 | own.0, cited.1 | own.1);
        }
        let (places, present) = shown(&proof[end - 1].after());
        steps.push(Step {
            rows: bits(cited.0).collect(),
            conditions: bits(cited.1).collect(),
            text: text(phrases, rows, conditions, &proof[..end], start),
            places,
            present,
        });
        start = end;
    }
    steps
}

/// The inferences from `start` on, as one paragraph.
fn text(
    phrases: &Phrases,
    rows: &[Clue],
    conditions: &[Condition],
    proof: &[Inference],
    start: usize,
) -> String {
    let telling = |at: usize| Telling {
        phrases,
        rows,
        conditions,
        step: &proof[at],
        previous: proof[..at].last(),
    };
    let is_ruling_out = |it: &&Inference| it.rule().is_some_and(|rule| rule.rules_out_a_row(rows));
    let first = Vec::from_iter(proof[start..].iter().take_while(is_ruling_out));
    let lead = (!first.is_empty()).then(|| telling(start).ruled_out(&first));
    let rest = (start + first.len()..proof.len()).map(|at| telling(at).text());
    in_sentence_case(&Vec::from_iter(lead.into_iter().chain(rest)).join(" "))
}

/// Whether the inference at `index` belongs to the step of the one before it.
fn continues_step(rows: &[Clue], proof: &[Inference], index: usize) -> bool {
    let (previous, Some(next)) = (&proof[index - 1], proof.get(index)) else { return false };
    let rules_out = |it: &Inference| it.rule().is_some_and(|rule| rule.rules_out_a_row(rows));
    let is_follow_up = match (previous.rule(), next.rule()) {
        (_, Some(Rule::PlacesForSymbol(symbol))) => {
            previous.conclusions == [Fact::AtLeast(symbol, 1)]
        }
        (Some(Rule::PlacesForRow(_)), Some(Rule::OnlySymbol(_))) => true,
        (Some(Rule::FullCode(Measure::InPlace, _)), Some(Rule::OnlySymbol(_))) => true,
        _ => rules_out(previous) && rules_out(next),
    };
    // Every step must show something in its places or its symbols. It cites a row or a condition.
    let shows_nothing = |it: &Inference| shown(&it.earlier) == shown(&it.after());
    let cites_nothing = |it: &Inference| it.rows() == 0 && it.conditions() == 0;
    is_follow_up
        || shows_nothing(next)
        || cites_nothing(next)
        || proof[..index].iter().all(|it| shows_nothing(it) || cites_nothing(it))
}

/// The `places` and `present` of a step. A peg with one open symbol has that symbol.
fn shown(facts: &Facts) -> (Vec<Vec<u8>>, Vec<u8>) {
    let places = facts.places();
    let copies =
        |symbol: u8| facts.least(symbol).max(places.iter().filter(|it| **it == [symbol]).count());
    let present =
        facts.symbols().flat_map(|symbol| std::iter::repeat_n(symbol, copies(symbol))).collect();
    (places, present)
}
