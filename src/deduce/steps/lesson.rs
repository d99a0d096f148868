//! The one deduction that helps a player most after their latest row.

use super::facts::{Fact, Facts};
use super::inference::{Inference, inferences};
use super::problem::Problem;
use super::proof::{Goal, Move, cost, pruned};
use super::rule::Level;
use super::search::Line;
use super::{moves_of, suppose};
use crate::rules::{Clue, Code, Variant};
use crate::solver::Monitor;
use crate::sort;

/// So many of the deductions that show most are weighed against the length of their proofs.
const WEIGHED: usize = 8;
/// A supposition of more words is too much for a hint.
const LONGEST_SUPPOSITION: usize = 55;
/// Reading any hint takes some effort, so a very short one that shows little should not win.
const EFFORT: usize = 25;

/// A proof of something that did not follow before the last row, so that it is not the lesson of the
/// turn before. `answers` are codes that fit the rows. The rules must not have a word list.
pub(crate) fn lesson(
    rules: &Variant,
    rows: &[Clue],
    answers: &[Code],
    monitor: &Monitor,
) -> Option<Vec<Inference>> {
    let (earlier, start) =
        (Problem::new(rules, rows.split_last()?.1, &[], monitor), Facts::of(rules));
    let known = Line::from(earlier.with_small_facts(start));
    let known = known.continued(&earlier, &moves_of(&earlier, Level::Medium), usize::MAX);

    let problem = &Problem::new(rules, rows, &[], monitor);
    let choices = moves_of(problem, Level::Medium);
    let now = Line { facts: problem.with_small_facts(known.facts), ..known };
    let mut lines = now.successors(problem, &choices);
    let gain = |line: &Line| now.facts.distance().saturating_sub(line.facts.distance());
    sort::by_key(&mut lines, |line| std::cmp::Reverse(gain(line)));
    lines.truncate(WEIGHED);
    let follow_ups = Vec::from_iter(lines.iter().flat_map(|it| it.successors(problem, &choices)));
    lines.extend(follow_ups);
    lines.retain(|line| gain(line) > 0);
    if lines.is_empty() {
        let mut refuted = suppose::refuted(problem, now.facts, &choices, answers);
        refuted.retain(|it| it.cost(problem) <= LONGEST_SUPPOSITION);
        lines = now.successors(problem, &refuted);
    }
    sort::by_key(&mut lines, |line| {
        std::cmp::Reverse(gain(line) * 1000 / cost(problem, &line.moves))
    });

    let proofs = lines.iter().take(3 * WEIGHED).map(|line| {
        let goal = Goal::Facts(news(problem, &now.facts, line));
        let proof = pruned(problem, problem.with_small_facts(start), line.moves.clone(), &goal);
        ((1 + gain(line)) * 1000 / (EFFORT + cost(problem, &proof)), proof, goal)
    });
    let useful = proofs.filter(|(_, proof, _)| !proof.is_empty());
    let (_, proof, goal) = useful.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    let proof = inferences(problem, start, proof, &goal);
    proof.iter().any(|it| it.rows() >> (problem.rows.len() - 1) == 1).then_some(proof)
}

/// What the line shows that is worth telling and was not known.
fn news(problem: &Problem, known: &Facts, line: &Line) -> Vec<Fact> {
    let mut facts = super::notable(problem, &line.facts);
    if let Some(Move::Supposition(supposed, _)) = line.moves.last() {
        facts.push(supposed.negated());
    }
    facts.retain(|&fact| !known.knows(fact));
    facts
}
