//! A clue to a secret that is no row, such as "the digits add up to 14".

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Code, Variant};

/// Holds if the number of its comparisons that are true lies in `wanted`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Requirement {
    pub comparisons: Vec<(Value, Relation, Value)>,
    pub wanted: RangeInclusive<usize>,
    pub is_negated: bool,
}

/// A number that depends on the code. Pegs are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Value {
    Number(i64),
    /// The code as a decimal number.
    Code,
    Peg(usize),
    Sum(Vec<Value>),
    Product(Vec<Value>),
    /// How far two pegs are apart.
    Distance(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Relation {
    Equal,
    Less,
    Greater,
    AtLeast,
    AtMost,
    DivisibleBy,
    /// These ignore the value on their right.
    Odd,
    Prime,
    Square,
}

/// A sentence of a riddle that says something of the secret without a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Condition {
    /// The line of the riddle on which it stands, counted from 1.
    pub line: usize,
    /// The sentence, as it was written.
    pub text: String,
    pub(crate) requirements: Vec<Requirement>,
}

impl Condition {
    /// Whether it is true of `secret`.
    pub fn holds(&self, variant: &Variant, secret: Code) -> bool {
        let value = |&symbol: &u8| variant.digit(symbol).unwrap_or(symbol).into();
        let digits = Vec::from_iter(secret.symbols().iter().map(value));
        self.requirements.iter().all(|it| {
            let is_true = |(left, relation, right): &&(Value, Relation, Value)| {
                relation.holds(left.of(&digits), right.of(&digits))
            };
            it.wanted.contains(&it.comparisons.iter().filter(is_true).count()) != it.is_negated
        })
    }

    /// The pegs on which it depends.
    pub(crate) fn pegs(&self, variant: &Variant) -> Vec<usize> {
        let depends_on = |peg| {
            self.values().any(|value| {
                value.has(&|part| match *part {
                    Value::Code => true,
                    Value::Peg(own) => own == peg,
                    Value::Distance(one, other) => one == peg || other == peg,
                    Value::Number(_) | Value::Sum(_) | Value::Product(_) => false,
                })
            })
        };
        (0..variant.pegs()).filter(|&peg| depends_on(peg)).collect()
    }

    /// Whether it treats the code as one number.
    pub(crate) fn is_about_the_number(&self) -> bool {
        self.values().any(|value| value.has(&|part| *part == Value::Code))
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.requirements.iter().flat_map(|it| &it.comparisons).flat_map(|it| [&it.0, &it.2])
    }
}

impl Variant {
    /// The value of a symbol that is a digit.
    pub(crate) fn digit(&self, symbol: u8) -> Option<u8> {
        self.text_of(symbol).parse().ok()
    }
}

impl Value {
    /// Whether it or any part of it passes the test.
    fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || matches!(self, Self::Sum(parts) | Self::Product(parts) if parts.iter().any(|it| it.has(test)))
    }

    fn of(&self, digits: &[i64]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Code => digits.iter().fold(0, |number, digit| number * 10 + digit),
            Self::Peg(peg) => digits[*peg],
            Self::Sum(terms) => terms.iter().fold(0, |sum, it| sum.saturating_add(it.of(digits))),
            Self::Product(factors) => {
                factors.iter().fold(1, |all, it| all.saturating_mul(it.of(digits)))
            }
            Self::Distance(one, other) => (digits[*one] - digits[*other]).abs(),
        }
    }
}

impl Relation {
    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Less => left < right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
            Self::AtMost => left <= right,
            Self::DivisibleBy => left.checked_rem(right) == Some(0),
            Self::Odd => left % 2 != 0,
            Self::Prime => left > 1 && (2..=left.isqrt()).all(|factor| left % factor != 0),
            Self::Square => left >= 0 && left.isqrt().pow(2) == left,
        }
    }
}
