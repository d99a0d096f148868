//! A proof is a list of moves. Replaying it without a part shows whether that part is needed.

use std::rc::Rc;

use super::facts::{Fact, Facts};
use super::outcome::Outcome;
use super::problem::{Problem, Progress};
use super::rule::Rule;
use crate::solver::prices;

#[derive(Clone, PartialEq)]
pub(super) enum Move {
    Rule(Rule),
    /// What is supposed, and the moves from there to a contradiction.
    Supposition(Fact, Rc<[Move]>),
}

/// What a proof must reach.
pub(super) enum Goal {
    Answer,
    Facts(Vec<Fact>),
    Contradiction,
}

impl Goal {
    /// About how many words it takes to get there, and 0 if the facts are there.
    pub fn distance(&self, facts: &Facts) -> usize {
        match self {
            Self::Answer => facts.distance(),
            Self::Facts(wanted) => 8 * wanted.iter().filter(|&&it| !facts.knows(it)).count(),
            Self::Contradiction => 1 + facts.distance() / 2,
        }
    }
}

impl Move {
    /// About how many words it takes to tell.
    pub fn cost(&self, problem: &Problem) -> usize {
        match self {
            Self::Rule(rule) => rule.cost(problem),
            Self::Supposition(_, chain) => 10 + cost(problem, chain),
        }
    }

    #[inline]
    pub fn apply(&self, now: &Progress) -> Outcome {
        match self {
            Self::Rule(rule) => rule.apply(now),
            Self::Supposition(supposed, chain) => {
                let start = now.problem.with_small_facts(now.facts);
                let is_refuted = start.is_open(*supposed)
                    && replay(now.problem, start.with([*supposed]), chain, &Goal::Contradiction)
                        .is_some();
                if is_refuted {
                    Outcome::Follows(vec![supposed.negated()])
                } else {
                    Outcome::Nothing
                }
            }
        }
    }

    pub fn apply_to(&self, problem: &Problem, facts: Facts) -> Outcome {
        // A proof that has been found is always finished, so a spent budget does not stop this.
        let _ = problem.monitor.spend(prices::progress(problem.rows.len()));
        self.apply(&Progress::new(problem, facts))
    }
}

pub(super) fn cost(problem: &Problem, moves: &[Move]) -> usize {
    moves.iter().map(|it| it.cost(problem)).sum()
}

/// The moves that show something new, up to the goal. `None` if they do not reach it.
pub(super) fn replay(
    problem: &Problem,
    mut facts: Facts,
    moves: &[Move],
    goal: &Goal,
) -> Option<Vec<Move>> {
    let mut made = Vec::new();
    for next in moves {
        if goal.distance(&facts) == 0 {
            break;
        }
        match next.apply_to(problem, facts) {
            Outcome::Nothing => continue,
            Outcome::Follows(new) => facts.extend(new),
            Outcome::Contradiction => return Some([made, vec![next.clone()]].concat()),
        }
        made.push(next.clone());
    }
    (goal.distance(&facts) == 0).then_some(made)
}

/// Leaves out every move that the goal does not need, the latest first.
pub(super) fn pruned(
    problem: &Problem,
    start: Facts,
    mut moves: Vec<Move>,
    goal: &Goal,
) -> Vec<Move> {
    let mut index = moves.len();
    while index > 0 {
        let fewer = [&moves[..index - 1], &moves[index..]].concat();
        moves = replay(problem, start, &fewer, goal).unwrap_or(moves);
        index = (index - 1).min(moves.len());
    }
    moves
}
