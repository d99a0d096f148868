//! Short proofs, by the deductions that a person makes.
//!
//! ```text
//! facts         what is known: out, in so many times, here, not here
//! rule          the named deductions, which one_row, several_rows, places and conditions carry out
//! suppose       the last resort, where no rule applies
//! search        finds any proof, and then one in few words
//! inference     decides what of the proof is told, and where
//! ```
//!
//! Nothing here is for rules with a word list, where a person goes through the words instead.

mod conditions;
mod facts;
mod inference;
mod lesson;
mod one_row;
mod outcome;
mod places;
mod problem;
mod proof;
mod rule;
mod search;
mod several_rows;
mod suppose;

use crate::rules::{Clue, Code, Condition, Variant};
use crate::solver::Monitor;
use problem::Problem;
use proof::{Goal, Move};
use search::Line;

pub use rule::Level;
pub(crate) use {
    facts::{Fact, Facts, Places},
    inference::{Argument, Inference, UsedCondition},
    lesson::{Lesson, lesson},
    one_row::{known_misplaced, marked_facts},
    problem::{Measure, RowSet},
    rule::Rule,
};

/// With more answers than this, a supposition would only choose between them.
const FEW_ANSWERS: usize = 4;
/// Nobody would read an explanation with more suppositions.
const MOST_SUPPOSITIONS: usize = 8;
const BEAM_WIDTH: usize = 16;

/// All that the deductions find in some clues, by a proof that may be long.
pub(crate) struct Deductions<'a> {
    problem: Problem<'a>,
    /// The moves of the level, and the suppositions that were found.
    choices: Vec<Move>,
    line: Line,
    level: Level,
}

impl<'a> Deductions<'a> {
    /// Tries each level up to `most`, until one finds the code or the budget is spent. `answers` are
    /// codes that fit: all of them, or more than a few. There must be one.
    pub fn of(
        rules: &'a Variant,
        (rows, conditions): (&'a [Clue], &[Condition]),
        answers: &[Code],
        most: Level,
        monitor: &'a Monitor<'a>,
    ) -> Self {
        let problem = Problem::new(rules, rows, conditions, monitor);
        let mut line = Line::from(problem.with_small_facts(Facts::of(rules)));
        let (mut choices, mut level) = (Vec::new(), Level::Easy);
        for next in [Level::Easy, Level::Medium].into_iter().filter(|&it| it <= most) {
            if !line.facts.is_solved() {
                (choices, level) = (moves_of(&problem, next), next);
                line = line.continued(&problem, &choices, usize::MAX);
            }
        }
        let mut suppositions = Vec::new();
        for _ in
            (0..MOST_SUPPOSITIONS).filter(|_| most == Level::Hard && answers.len() <= FEW_ANSWERS)
        {
            let refuted = suppose::refuted(&problem, line.facts, &choices, answers);
            let Some(best) = line.successors(&problem, &refuted).into_iter().next() else { break };
            (line, level) = (best.continued(&problem, &choices, usize::MAX), Level::Hard);
            suppositions.extend(refuted);
        }
        choices.extend(suppositions);
        Self { problem, choices, line, level }
    }

    /// The level that finds the code, if one does.
    pub fn level(&self) -> Option<Level> {
        self.line.facts.is_solved().then_some(self.level)
    }

    /// Some short proofs of the code, or else of all that is worth telling. There is at least one.
    pub fn proofs(&self) -> impl Iterator<Item = Vec<Inference>> {
        let Self { problem, choices, line, .. } = self;
        let goal = match self.level() {
            Some(_) => Goal::Answer,
            None => Goal::Facts(notable(problem, &line.facts)),
        };
        let start = Facts::of(problem.rules);
        let ends = (problem.with_small_facts(start), &goal);
        let proofs = search::shortest(problem, ends, choices, line.moves.clone(), BEAM_WIDTH);
        proofs.into_iter().map(move |moves| inference::inferences(problem, start, moves, &goal))
    }

    /// Whether a step relies on a limit such as "there is no second 1", which its rows and the symbols
    /// and places before it do not show.
    pub fn relies_on_a_limit(&self, step: &Inference) -> bool {
        let bare = step.before.without_limits(self.problem.rules);
        let again = step.rule().map(|rule| Move::Rule(rule).apply_to(&self.problem, bare));
        let follows = |facts: &[Fact]| step.conclusions.iter().all(|it| facts.contains(it));
        let is_same = matches!(again, Some(outcome::Outcome::Follows(facts)) if follows(&facts))
            && bare.with(step.conclusions.iter().copied()).places() == step.after().places();
        bare != step.before && !is_same
    }
}

/// The symbols that the rows leave on each peg by the rules that reason about places alone.
pub(super) fn places_by_simple_rules(rules: &Variant, rows: &[Clue], monitor: &Monitor) -> Places {
    let problem = Problem::new(rules, rows, &[], monitor);
    let mut choices = moves_of(&problem, Level::Easy);
    choices.retain(|it| {
        !matches!(
            it,
            Move::Rule(
                Rule::AllNeeded(Measure::Right, _)
                    | Rule::CopiesNeeded(..)
                    | Rule::PlacesForSymbol(_)
            )
        )
    });
    let start = Line::from(problem.with_small_facts(Facts::of(rules)));
    start.continued(&problem, &choices, usize::MAX).facts.places()
}

fn moves_of(problem: &Problem, level: Level) -> Vec<Move> {
    Rule::all(problem, level).into_iter().map(Move::Rule).collect()
}

/// The facts that a person would note: what is out, what is in, and where that is or is not.
fn notable(problem: &Problem, facts: &Facts) -> Vec<Fact> {
    let obvious = problem.with_small_facts(Facts::of(problem.rules));
    let mut all = Vec::new();
    for symbol in facts.symbols() {
        let (least, pegs) = (facts.least(symbol), 0..problem.rules.pegs());
        all.extend([Fact::AtLeast(symbol, least), Fact::AtMost(symbol, 0)]);
        all.extend(pegs.clone().map(|peg| Fact::At(symbol, peg)));
        if problem.rules.scoring().marks_each_peg() && least > 0 {
            let is_marked =
                |fact: &Fact| problem.rows.iter().any(|&row| marked_facts(row).contains(fact));
            let limits =
                pegs.map(|peg| Fact::NotAt(symbol, peg)).chain([Fact::AtMost(symbol, least)]);
            all.extend(limits.filter(is_marked));
        }
    }
    all.retain(|&fact| facts.knows(fact) && !obvious.knows(fact));
    all
}
