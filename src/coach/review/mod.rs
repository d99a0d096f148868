//! The skill and the luck in each guess of a game.

mod facts;
mod judging;
mod sentences;
mod solution;
mod turn;
mod values;

pub use turn::{Turn, Verdict};
pub(super) use values::{PAR_BUDGET, guess_cost};

use super::Terms;
use super::counted_position::CountedPosition;
use super::figure::Figure;
use super::phrases::Phrases;
use crate::rules::{Clue, Code, Variant};
use judging::{comment, key_turn, totals, verdict};
use values::values;

/// A game, guess by guess. It serializes to the JSON of `mastermind review`.
///
/// A won game's length is `par`, plus the sum of the costs, less the sum of the luck. Against the
/// adversary it can be less.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The guesses that best play needs: on average, or against the adversary at most.
    pub par: f64,
    /// Whether every figure comes from a finished exact search.
    pub proven: bool,
    /// A turn for each row.
    pub turns: Vec<Turn>,
    /// From 0 to 100. It is 100 for best play, and falls as the sum of the costs rises.
    pub skill: u8,
    /// The skill, the result and the luck, in plain sentences.
    pub summary: String,
    /// How par, cost and luck add up, in words and figures.
    pub details: String,
    /// The turn that mattered most, counted from 0, unless all were close to the best.
    pub key_turn: Option<usize>,
    /// What could have been known at that turn, in words.
    pub lesson: Option<String>,
    /// How the secret could have been found, a paragraph at a time. Empty if the game was won, or
    /// if the secret is neither [given](super::Position::with_secret) nor the only code left.
    pub solution: Vec<String>,
    /// The terms on which the game was reviewed.
    pub terms: Terms,
    pub(super) rules: Variant,
}

impl Review {
    /// What its figures mean, in a sentence or two.
    pub fn key(&self) -> &'static str {
        sentences::legend(self.terms)
    }
}

/// `positions` holds the position before each row, and the position after the last. `next_guess`
/// gives the hint after some rows.
pub(super) fn review(
    phrases: &Phrases,
    positions: &[CountedPosition],
    secret: Option<Code>,
    next_guess: &dyn Fn(&[Clue]) -> Option<Code>,
) -> Review {
    let CountedPosition { rules, terms, rows, .. } = positions[positions.len() - 1];
    let values = values(&positions[0].analyst(), rows, positions);
    let (mut turns, mut comments) = (Vec::new(), Vec::new());
    for (index, &row) in rows.iter().enumerate() {
        let ((best, played), (next, _)) = (values[index], values[index + 1]);
        let mut turn = Turn {
            row: row.row(),
            clue: row,
            before: positions[index].fitting.count,
            after: positions[index + 1].fitting.count,
            possible: positions[index].is_possible(row.guess),
            ruled_out_by: rows[..index].iter().position(|earlier| !earlier.fits(row.guess)),
            best: best.guess,
            cost: played.expected - best.expected,
            luck: if terms.adversary { 0.0 } else { played.expected - (1.0 + next.expected) },
            win_chances: played.win_chance.zip(best.win_chance).map(<[f64; 2]>::from),
            proven: best.exact && played.exact && next.exact,
            verdict: Verdict::Best,
            comment: String::new(),
        };
        let facts = comment(&positions[index], &turn, best.exact && played.exact);
        (turn.verdict, turn.comment) = (verdict(&facts), sentences::comment(phrases, &facts));
        turns.push(turn);
        comments.push(facts);
    }
    let par = Figure { value: values[0].0.expected, exact: values[0].0.exact };
    let proven = par.exact && turns.iter().all(|turn| turn.proven);
    let key_turn = key_turn(&turns, &comments);
    let totals = totals(&turns, terms, par.value, proven);
    let mut review = Review {
        par: par.value,
        proven,
        skill: totals.as_ref().map_or(100, |it| it.skill),
        summary: sentences::summary(phrases, terms, values[0].0, totals.as_ref()),
        details: sentences::details(terms, par, totals.as_ref()),
        turns,
        key_turn,
        lesson: key_turn.map(|at| sentences::lesson(phrases, at, &comments[at])),
        solution: Vec::new(),
        terms,
        rules: rules.clone(),
    };
    review.solution = solution::solution(phrases, &review, positions, secret, next_guess);
    review
}
