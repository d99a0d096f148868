//! The named deductions. A rule is one of them, with the rows, symbol or peg to try it on.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::problem::{Measure, Problem, Progress, RowSet};
use super::{one_row, places, several_rows};
use crate::rules::Clue;
use crate::solver::bits;
use crate::sort;

/// The hardest kind of deduction that a riddle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// What one clue shows, given what is known.
    Easy,
    /// Comparing clues, or counting across them.
    Medium,
    /// A supposition, followed to a contradiction.
    Hard,
}

/// Each is explained at the function of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Marks(usize),
    AllFound(Measure, usize),
    AllNeeded(Measure, usize),
    CopiesNeeded(Measure, usize),
    CopiesLimited(usize),
    MustBeInPlace(usize),
    CannotBeInPlace(usize),
    PlacesForRow(usize),
    PlacesForSymbol(u8),
    NoPlace(u8),
    OnlySymbol(usize),
    /// These two have the rows that need symbols, and then the rows that limit them.
    Shortfall(Measure, RowSet, RowSet),
    UsedUp(Measure, RowSet, RowSet),
    FullCode(Measure, RowSet),
    Overlap(Measure, RowSet),
    RestOfCode(RowSet),
    Condition(usize),
    TwoConditions(usize, usize),
}

impl Rule {
    /// Every rule worth trying up to `level`, the shortest to tell first.
    pub(super) fn all(problem: &Problem, level: Level) -> Vec<Self> {
        let (rules, rows) = (problem.rules, 0..problem.rows.len());
        let mut all = vec![Self::FullCode(Measure::Right, 0)];
        all.extend(rows.clone().filter(|_| rules.scoring().marks_each_peg()).map(Self::Marks));
        for row in rows.filter(|&row| problem.misplaced(row).is_some()) {
            all.extend([Self::MustBeInPlace(row), Self::CannotBeInPlace(row)]);
        }
        for symbol in 0..rules.symbols().len() as u8 {
            all.extend([Self::PlacesForSymbol(symbol), Self::NoPlace(symbol)]);
        }
        all.extend((0..rules.pegs()).map(Self::OnlySymbol));
        for first in 0..problem.conditions.len() {
            let others =
                (0..problem.conditions.len()).filter(|&it| it != first && level > Level::Easy);
            all.push(Self::Condition(first));
            all.extend(others.map(|second| Self::TwoConditions(first, second)));
        }
        all.extend(problem.rows_with(Measure::Right).map(Self::PlacesForRow));
        for measure in [Measure::Right, Measure::InPlace] {
            for row in problem.rows_with(measure) {
                all.extend([Self::AllFound(measure, row), Self::AllNeeded(measure, row)]);
                if problem.rows[row].guess.repeated_symbols().next().is_some() {
                    all.push(Self::CopiesNeeded(measure, row));
                    all.extend((measure == Measure::Right).then_some(Self::CopiesLimited(row)));
                }
            }
            Self::add_counting_rules(problem, measure, level, &mut all);
        }
        sort::by_key(&mut all, |rule| rule.cost(problem));
        all
    }

    fn add_counting_rules(problem: &Problem, measure: Measure, level: Level, all: &mut Vec<Self>) {
        // A row with a count of 0 has no open statement once its own rule is used.
        let counts = |&row: &usize| measure.count(problem.rows[row].replies) > Some(0);
        let rows = Vec::from_iter(problem.rows_with(measure).filter(counts));
        // Where the rows tell both measures, their right symbols say most.
        let is_minor = measure == Measure::InPlace && problem.rules.scoring().shows_total();
        let largest = match rows.len() {
            _ if level == Level::Easy => 1,
            _ if is_minor => 2,
            ..=9 => 4,
            10..=14 => 3,
            _ => 2,
        };
        let is_distinct = measure == Measure::Right && problem.rules.base().distinct_secrets();
        for group in groups(&rows, largest) {
            let size = group.count_ones();
            all.push(Self::FullCode(measure, group));
            all.extend((size > 1).then_some(Self::Overlap(measure, group)));
            all.extend(is_distinct.then_some(Self::RestOfCode(group)));
            for one in bits(group).map(|row| 1 << row).filter(|_| size == 2 || size == 3) {
                let sides = [(one, group ^ one), (group ^ one, one)];
                for (needing, limiting) in sides.into_iter().take(size as usize - 1) {
                    all.push(Self::Shortfall(measure, needing, limiting));
                    all.push(Self::UsedUp(measure, needing, limiting));
                }
            }
        }
    }

    pub fn rows(self) -> RowSet {
        match self {
            Self::Marks(row)
            | Self::AllFound(_, row)
            | Self::AllNeeded(_, row)
            | Self::CopiesNeeded(_, row)
            | Self::CopiesLimited(row)
            | Self::MustBeInPlace(row)
            | Self::CannotBeInPlace(row)
            | Self::PlacesForRow(row) => 1 << row,
            Self::Shortfall(_, one, other) | Self::UsedUp(_, one, other) => one | other,
            Self::FullCode(_, rows) | Self::Overlap(_, rows) | Self::RestOfCode(rows) => rows,
            Self::PlacesForSymbol(_)
            | Self::NoPlace(_)
            | Self::OnlySymbol(_)
            | Self::Condition(_)
            | Self::TwoConditions(..) => 0,
        }
    }

    /// Whether the rule is that of a row with nothing right.
    pub fn rules_out_a_row(self, rows: &[Clue]) -> bool {
        matches!(self, Self::AllFound(Measure::Right, row) if rows[row].replies.total() == Some(0))
    }

    /// About how many words its sentence takes.
    pub(super) fn cost(self, problem: &Problem) -> usize {
        let rows = self.rows().count_ones() as usize;
        match self {
            _ if self.rules_out_a_row(problem.rows) => 7,
            Self::MustBeInPlace(row) if problem.misplaced(row) > Some(0) => 20,
            Self::CannotBeInPlace(row) if problem.misplaced(row) > Some(0) => 26,
            Self::AllNeeded(Measure::InPlace, row) if problem.misplaced(row) > Some(0) => 21,
            Self::PlacesForSymbol(_) => 10,
            Self::AllNeeded(Measure::Right, _) | Self::MustBeInPlace(_) | Self::OnlySymbol(_) => 11,
            Self::Marks(_) | Self::AllFound(Measure::Right, _) => 13,
            Self::AllFound(..) | Self::AllNeeded(..) => 14,
            Self::PlacesForRow(_) | Self::CopiesLimited(_) => 16,
            Self::CopiesNeeded(..) => 20,
            Self::NoPlace(_) | Self::CannotBeInPlace(_) | Self::Condition(_) => 19,
            Self::Shortfall(..) | Self::UsedUp(..) => 14 * rows - 9,
            Self::FullCode(_, 0) => 14,
            Self::FullCode(..) | Self::RestOfCode(_) => 20 + 2 * rows,
            Self::Overlap(..) | Self::TwoConditions(..) => 30 + rows,
        }
    }

    /// What follows that is not yet known.
    pub(super) fn apply(self, now: &Progress) -> Outcome {
        let (conditions, monitor) = (&now.problem.conditions, now.problem.monitor);
        let outcome = match self {
            Self::Marks(row) => one_row::marks(now, row),
            Self::AllFound(measure, row) => one_row::all_found(now, measure, row),
            Self::AllNeeded(measure, row) => one_row::all_needed(now, measure, row),
            Self::CopiesNeeded(measure, row) => one_row::copies_needed(now, measure, row),
            Self::CopiesLimited(row) => one_row::copies_limited(now, row),
            Self::MustBeInPlace(row) => one_row::must_be_in_place(now, row),
            Self::CannotBeInPlace(row) => one_row::cannot_be_in_place(now, row),
            Self::PlacesForRow(row) => places::places_for_row(now, row),
            Self::PlacesForSymbol(symbol) => places::places_for_symbol(&now.facts, symbol),
            Self::NoPlace(symbol) => places::no_place(&now.facts, symbol),
            Self::OnlySymbol(peg) => places::only_symbol(&now.facts, peg),
            Self::Shortfall(measure, needing, limiting) => {
                several_rows::shortfall(now, measure, needing, limiting)
            }
            Self::UsedUp(measure, needing, limiting) => {
                several_rows::used_up(now, measure, needing, limiting)
            }
            Self::FullCode(measure, rows) => several_rows::full_code(now, measure, rows),
            Self::Overlap(measure, rows) => several_rows::overlap(now, measure, rows),
            Self::RestOfCode(rows) => several_rows::rest_of_code(now, rows),
            Self::Condition(index) => conditions[index].condition(&now.facts, monitor),
            Self::TwoConditions(first, second) => {
                conditions[second].two_conditions(&conditions[first], &now.facts, monitor)
            }
        };
        let Outcome::Follows(mut facts) = outcome else { return outcome };
        facts.retain(|&fact| now.facts.is_open(fact));
        if facts.is_empty() { Outcome::Nothing } else { Outcome::Follows(facts) }
    }
}

/// Every set of one to `largest` of the rows.
fn groups(rows: &[usize], largest: u32) -> Vec<RowSet> {
    let mut groups: Vec<RowSet> = vec![0];
    for &row in rows {
        for index in 0..groups.len() {
            let group = groups[index];
            groups.extend((group.count_ones() < largest).then_some(group | 1 << row));
        }
    }
    groups.split_off(1)
}
