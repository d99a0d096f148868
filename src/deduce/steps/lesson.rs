//! The one deduction that helps a player most after their latest row.

use std::cmp::Reverse;

use super::facts::{Fact, Facts};
use super::inference::{Inference, inferences};
use super::outcome::Outcome;
use super::problem::Problem;
use super::proof::{Goal, Move, cost, pruned};
use super::rule::Level;
use super::search::Line;
use super::{moves_of, notable, suppose};
use crate::rules::{Clue, Code, Variant};
use crate::solver::Monitor;
use crate::sort;

/// So many of the deductions that show most are weighed against the length of their proofs.
const WEIGHED: usize = 8;
/// A supposition of more words is too much for a hint.
const LONGEST_SUPPOSITION: usize = 60;
/// Reading any hint takes some effort, so a very short one that shows little should not win.
const EFFORT: usize = 25;
/// A lesson is a deduction, and perhaps one more that follows from it.
const LONGEST_LESSON: usize = 2;
/// More facts than this cannot be summed up in one sentence.
const MOST_PREMISES: usize = 8;

pub(crate) struct Lesson {
    /// What the lesson builds on, and then the lesson itself from `start` on.
    pub proof: Vec<Inference>,
    pub start: usize,
}

impl Lesson {
    /// `None` if it builds on too much, or is too long itself.
    fn short(start: usize, proof: Vec<Inference>) -> Option<Self> {
        let premises: usize = proof[..start].iter().map(|it| it.conclusions.len()).sum();
        (premises <= MOST_PREMISES && proof.len() <= start + LONGEST_LESSON + 1)
            .then_some(Self { proof, start })
    }
}

/// Something that did not follow before the last row, or else something that the last guess ignored.
/// Neither is the lesson of the turn before. `answers` are codes that fit the rows. The rules must not
/// have a word list.
pub(crate) fn lesson(
    rules: &Variant,
    rows: &[Clue],
    answers: &[Code],
    monitor: &Monitor,
) -> Option<Lesson> {
    news(rules, rows, answers, monitor).or_else(|| {
        let before = news(rules, &rows[..rows.len().checked_sub(1)?], answers, monitor);
        let taught =
            before.iter().flat_map(|it| &it.proof[it.start..]).flat_map(|it| &it.conclusions);
        reminder(&Problem::new(rules, rows, &[], monitor), &Vec::from_iter(taught.copied()))
    })
}

/// All that the rules without a supposition find.
fn deduced(problem: &Problem) -> Line {
    let start = Line::from(problem.with_small_facts(Facts::of(problem.rules)));
    start.continued(problem, &moves_of(problem, Level::Medium), usize::MAX)
}

/// Of the deductions that the last row makes possible, the one that shows most for its words.
fn news(rules: &Variant, rows: &[Clue], answers: &[Code], monitor: &Monitor) -> Option<Lesson> {
    let known = deduced(&Problem::new(rules, rows.split_last()?.1, &[], monitor));
    let (problem, start) = (&Problem::new(rules, rows, &[], monitor), Facts::of(rules));
    let choices = moves_of(problem, Level::Medium);
    let now = Line { facts: problem.with_small_facts(known.facts), ..known };
    let gain = |line: &Line| now.facts.distance().saturating_sub(line.facts.distance());

    let mut lines = now.successors(problem, &choices);
    sort::by_key(&mut lines, |line| Reverse(gain(line)));
    lines.truncate(WEIGHED);
    let follow_ups = Vec::from_iter(lines.iter().flat_map(|it| it.successors(problem, &choices)));
    lines.extend(follow_ups);
    if lines.iter().all(|line| gain(line) == 0) {
        let mut refuted = suppose::refuted(problem, now.facts, &choices, answers);
        refuted.retain(|it| it.cost(problem) <= LONGEST_SUPPOSITION);
        lines = now.successors(problem, &refuted);
    }
    lines.retain(|line| gain(line) > 0);
    sort::by_key(&mut lines, |line| Reverse(gain(line) * 1000 / cost(problem, &line.moves)));

    let weighed = lines.into_iter().take(3 * WEIGHED).map(|line| {
        let mut new = notable(problem, &line.facts);
        new.retain(|&fact| !now.facts.knows(fact));
        let (gain, goal) = (gain(&line), Goal::Facts(new));
        let moves = pruned(problem, problem.with_small_facts(start), line.moves, &goal);
        (Reverse(gain * 1000 / (EFFORT + cost(problem, &moves))), moves, goal)
    });
    let mut weighed = Vec::from_iter(weighed);
    sort::by_key(&mut weighed, |it| it.0);
    let uses_last_row = |it: &Inference| it.rows() >> (problem.rows.len() - 1) == 1;
    weighed.into_iter().find_map(|(_, moves, goal)| {
        let whole = inferences(problem, start, moves.clone(), &goal);
        let told = whole.iter().skip_while(|it| !uses_last_row(it)).take(LONGEST_LESSON);
        let proof = proof_of(problem, moves, told.flat_map(|it| it.conclusions.clone()).collect());
        Lesson::short(proof.iter().position(uses_last_row)?, proof)
    })
}

fn proof_of(problem: &Problem, moves: Vec<Move>, facts: Vec<Fact>) -> Vec<Inference> {
    let (start, goal) = (Facts::of(problem.rules), Goal::Facts(facts));
    inferences(
        problem,
        start,
        pruned(problem, problem.with_small_facts(start), moves, &goal),
        &goal,
    )
}

/// The first deduction whose conclusion the last guess goes against, and that was not just `taught`.
fn reminder(problem: &Problem, taught: &[Fact]) -> Option<Lesson> {
    let (start, guess) = (Facts::of(problem.rules), problem.rows.last()?.guess);
    let (moves, mut facts) = (deduced(problem).moves, problem.with_small_facts(start));
    let (count, shown) = moves.iter().zip(1..).find_map(|(next, count): (&Move, usize)| {
        let Outcome::Follows(mut shown) = next.apply_to(problem, facts) else { return None };
        facts.extend(shown.iter().copied());
        let all = notable(problem, &facts);
        shown.retain(|it| all.contains(it));
        // Even and odd turns share the deductions out, so that two reminders in a row differ.
        let is_due =
            usize::from(shown.iter().map(|it| it.symbol()).min()?) % 2 == problem.rows.len() % 2;
        let is_ignored = shown.iter().any(|fact| !fact.is_true_of(guess));
        (is_due && is_ignored && shown.iter().all(|it| !taught.contains(it)))
            .then_some((count, shown))
    })?;
    let proof = proof_of(problem, moves[..count].to_vec(), shown);
    let last_with_a_row = proof.iter().rposition(|it| it.rows() != 0)?;
    Lesson::short(if proof.len() > LONGEST_LESSON { last_with_a_row } else { 0 }, proof)
}
