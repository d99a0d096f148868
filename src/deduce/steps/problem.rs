//! Clues as counts of statements.
//!
//! A clue says how many of some statements about the code are true. For its right symbols, those of
//! `1123` are "there is a 1", "there is a second 1", "there is a 2" and "there is a 3". For its
//! symbols in place they are "1 is first", "1 is second" and so on. The rules that count treat both
//! alike.

use super::conditions::ConditionCases;
use super::facts::{Fact, Facts};
use crate::rules::{Clue, Condition, Replies, Variant};
use crate::solver::{Monitor, bits};

/// A bit for each row.
pub(crate) type RowSet = u64;
/// A bit for each statement of one measure.
pub(super) type Statements = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The symbols of a guess that are in the code, wherever.
    Right,
    InPlace,
}

pub(super) struct Problem<'a> {
    pub rules: &'a Variant,
    pub rows: &'a [Clue],
    pub conditions: Vec<ConditionCases>,
    pub monitor: &'a Monitor<'a>,
    /// What each row with nothing in place says of its pegs, and that row. These facts are too small
    /// for a step. They are taken as known, and told by the first step that needs them.
    pub small_facts: Vec<(Fact, usize)>,
    /// For each measure, the statements that the rows count.
    statements: [Vec<Fact>; 2],
    /// For each measure and row, its statements and how many of them are true, if it tells that.
    counts: [Vec<Option<(Statements, u8)>>; 2],
}

impl<'a> Problem<'a> {
    /// Rows beyond the size of a `RowSet` are not used.
    pub fn new(
        rules: &'a Variant,
        rows: &'a [Clue],
        conditions: &[Condition],
        monitor: &'a Monitor<'a>,
    ) -> Self {
        let rows = &rows[..rows.len().min(RowSet::BITS as usize)];
        let mut statements = [Vec::new(), Vec::new()];
        let counts = [Measure::Right, Measure::InPlace].map(|measure| {
            let all = &mut statements[measure as usize];
            rows.iter().map(|&row| count_of(rules, row, measure, all)).collect()
        });
        let mut small_facts = Vec::new();
        for (index, row) in rows.iter().enumerate().filter(|_| !rules.scoring().marks_each_peg()) {
            // A row with nothing right is told as that.
            if row.replies.exact() == Some(0) && row.replies.total() != Some(0) {
                let placed = Measure::InPlace.statements(rules, *row);
                small_facts.extend(placed.map(|fact| (fact.negated(), index)));
            }
        }
        let conditions =
            conditions.iter().map(|it| ConditionCases::of(rules, it, monitor)).collect();
        Self { rules, rows, conditions, monitor, small_facts, statements, counts }
    }

    pub fn with_small_facts(&self, facts: Facts) -> Facts {
        facts.with(self.small_facts.iter().map(|it| it.0))
    }

    pub fn rows_with(&self, measure: Measure) -> impl Iterator<Item = usize> + Clone {
        (0..self.rows.len()).filter(move |&row| self.counts[measure as usize][row].is_some())
    }

    /// The misplaced count of a row, if it is told as a number.
    pub fn misplaced(&self, row: usize) -> Option<usize> {
        match self.rows[row].replies {
            Replies::Misplaced(count) => Some(count.into()),
            replies => Some(replies.only()?.feedback()?.misplaced.into()),
        }
    }

    pub fn statements(&self, measure: Measure, set: Statements) -> impl Iterator<Item = Fact> {
        let indices = bits(set as u64).chain(bits((set >> 64) as u64).map(|bit| bit + 64));
        indices.map(move |index| self.statements[measure as usize][index])
    }
}

impl Measure {
    /// What a row counts, from the left. An empty peg counts for nothing.
    pub fn statements(self, rules: &Variant, row: Clue) -> impl Iterator<Item = Fact> {
        let pegs = (0..rules.pegs()).filter(move |&peg| Some(row.guess.at(peg)) != rules.blank());
        pegs.map(move |peg| {
            let (symbol, so_far) = (row.guess.at(peg), &row.guess.symbols()[..=peg]);
            match self {
                Self::Right => {
                    Fact::AtLeast(symbol, so_far.iter().filter(|&&it| it == symbol).count())
                }
                Self::InPlace => Fact::At(symbol, peg),
            }
        })
    }

    /// How many of a row's statements are true, if its reply tells that.
    pub fn count(self, replies: Replies) -> Option<usize> {
        match self {
            Self::Right => replies.total().map(usize::from),
            Self::InPlace => replies.exact().map(usize::from),
        }
    }
}

/// Adds the row's statements to `all`. `None` if they do not fit a `Statements`, or marks say more.
fn count_of(
    rules: &Variant,
    row: Clue,
    measure: Measure,
    all: &mut Vec<Fact>,
) -> Option<(Statements, u8)> {
    let count = measure.count(row.replies).filter(|_| !rules.scoring().marks_each_peg())?;
    let mut set = 0;
    for statement in measure.statements(rules, row) {
        let index = all.iter().position(|&it| it == statement).unwrap_or(all.len());
        set |= Statements::checked_shl(1, index as u32)?;
        all.extend((index == all.len()).then_some(statement));
    }
    Some((set, count as u8))
}

/// A problem in the light of some facts.
pub(super) struct Progress<'a> {
    pub problem: &'a Problem<'a>,
    pub facts: Facts,
    /// For each measure and row. A row that does not tell the measure needs nothing of nothing.
    needs: [Vec<Need>; 2],
}

/// What a row still needs: exactly `count` of the `open` statements are true.
#[derive(Clone, Copy, Default)]
pub(super) struct Need {
    pub open: Statements,
    pub size: isize,
    pub count: isize,
}

impl<'a> Progress<'a> {
    pub fn new(problem: &'a Problem<'a>, facts: Facts) -> Self {
        let needs = [0, 1].map(|measure| {
            let (mut known, mut open) = (0, 0);
            for (index, &statement) in problem.statements[measure].iter().enumerate() {
                known |= Statements::from(facts.knows(statement)) << index;
                open |= Statements::from(facts.is_open(statement)) << index;
            }
            let need = |(set, count): (Statements, u8)| Need {
                open: set & open,
                size: size(set & open),
                count: isize::from(count) - size(set & known),
            };
            problem.counts[measure].iter().map(|it| it.map(need).unwrap_or_default()).collect()
        });
        Self { problem, facts, needs }
    }

    #[inline]
    pub fn need(&self, measure: Measure, row: usize) -> Need {
        self.needs[measure as usize][row]
    }
}

pub(super) fn size(set: Statements) -> isize {
    set.count_ones() as isize
}
