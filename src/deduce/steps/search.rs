//! Finding a proof, and then a short one.

use super::facts::Facts;
use super::outcome::Outcome;
use super::problem::{Problem, Progress};
use super::proof::{Goal, Move, cost, pruned};
use crate::solver::prices;
use crate::sort;

/// A line may be so many words longer than the best proof, since some of its moves may prove unneeded.
const SLACK: usize = 10;

/// Moves, and what is known after them.
#[derive(Clone)]
pub(super) struct Line {
    pub facts: Facts,
    pub moves: Vec<Move>,
    /// Whether the last move found a contradiction.
    pub is_refuted: bool,
}

impl Line {
    pub fn from(facts: Facts) -> Self {
        Self { facts, moves: Vec::new(), is_refuted: false }
    }

    /// Makes the first of the `choices` that shows something new, again and again, until none does or
    /// the line has `longest` moves.
    pub fn continued(mut self, problem: &Problem, choices: &[Move], longest: usize) -> Self {
        while !self.is_refuted && self.moves.len() < longest {
            let now = Progress::new(problem, self.facts);
            let mut outcomes = choices.iter().map(|it| it.apply(&now)).enumerate();
            let found = outcomes.find(|(_, it)| !matches!(it, Outcome::Nothing));
            let tried = found.as_ref().map_or(choices.len(), |it| it.0);
            let work = prices::progress(problem.rows.len()) + prices::tried_rules(tried);
            match found.filter(|_| problem.monitor.spend(work).is_ok()) {
                Some((index, outcome)) => self.push(&choices[index], outcome),
                None => break,
            }
        }
        self
    }

    fn push(&mut self, next: &Move, outcome: Outcome) {
        self.moves.push(next.clone());
        match outcome {
            Outcome::Follows(new) => self.facts.extend(new),
            Outcome::Contradiction => self.is_refuted = true,
            Outcome::Nothing => {}
        }
    }

    /// The line after each of the `choices` that shows something new. Empty once the budget is spent.
    pub fn successors(&self, problem: &Problem, choices: &[Move]) -> Vec<Self> {
        let now = Progress::new(problem, self.facts);
        let mut lines = Vec::new();
        for next in choices {
            let outcome = next.apply(&now);
            if !matches!(outcome, Outcome::Nothing) {
                let mut line = self.clone();
                line.push(next, outcome);
                lines.push(line);
            }
        }
        let work = prices::progress(problem.rows.len()) * (1 + lines.len());
        let paid = problem.monitor.spend(work + prices::tried_rules(choices.len()));
        if paid.is_ok() { lines } else { Vec::new() }
    }
}

/// A beam search for proofs in few words. At each length it keeps the `width` lines whose words so
/// far, and estimated words to come, are fewest. It returns the `width` best proofs, `known` among
/// those considered, the shortest first.
pub(super) fn shortest(
    problem: &Problem,
    (start, goal): (Facts, &Goal),
    choices: &[Move],
    known: Vec<Move>,
    width: usize,
) -> Vec<Vec<Move>> {
    let mut best = vec![pruned(problem, start, known, goal)];
    let mut beam = vec![Line::from(start)];
    while !beam.is_empty() {
        let limit = cost(problem, &best[0]) + SLACK;
        let mut open = Vec::new();
        for line in beam.iter().flat_map(|line| line.successors(problem, choices)) {
            let (spent, distance) = (cost(problem, &line.moves), goal.distance(&line.facts));
            if line.is_refuted || distance == 0 {
                let proof = pruned(problem, start, line.moves, goal);
                let is_same = |it: &Vec<Move>| {
                    it.len() == proof.len() && it.iter().all(|it| proof.contains(it))
                };
                if !best.iter().any(is_same) {
                    best.push(proof);
                }
            } else if spent < limit {
                open.push((spent + distance, line));
            }
        }
        sort::by_key(&mut best, |proof| cost(problem, proof));
        best.truncate(width);
        sort::by_key(&mut open, |it| it.0);
        beam.clear();
        for (_, line) in open {
            if beam.len() < width && beam.iter().all(|it| it.facts != line.facts) {
                beam.push(line);
            }
        }
    }
    best
}
