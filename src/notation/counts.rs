//! The counts that a reply states, and their check against the rules.

use crate::rules::{Feedback, Replies, Reply, Scoring};

/// Why no code can earn these counts. It is apart from the reader's other faults, as the page's board
/// checks counts and does not load the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CountsError {
    #[error("{0} is more than a code of {1} can give")]
    CountAbovePegs(u32, usize),
    #[error("{0} exact and {1} misplaced are more than a code of {2} can give")]
    CountsAbovePegs(u32, u32, usize),
    #[error("{0} misplaced are more than the total of {1}")]
    MisplacedAboveTotal(u32, u32),
    #[error("{0} pegs in place are more than {1} of a right colour; the colours come first")]
    ExactAboveTotal(u32, u32),
}

impl CountsError {
    pub fn code(self) -> &'static str {
        "bad-feedback"
    }
}

/// Which count a number is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CountName {
    Exact,
    Misplaced,
    Total,
}

/// What two numbers without names mean.
pub(super) type CountOrder = [CountName; 2];
pub(super) const USUAL_ORDER: CountOrder = [CountName::Exact, CountName::Misplaced];
pub(super) const TOTAL_FIRST: CountOrder = [CountName::Total, CountName::Exact];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct StatedCounts {
    pub exact: Option<u32>,
    pub misplaced: Option<u32>,
    pub total: Option<u32>,
    /// Whether a count that is left out is not known. Otherwise it is 0.
    pub is_partial: bool,
    /// Whether the reply uses "correct" for the exact count, as in `1 correct, 2 misplaced`.
    pub correct_is_exact: bool,
}

impl StatedCounts {
    pub fn both(exact: u32, misplaced: u32) -> Self {
        Self { exact: Some(exact), misplaced: Some(misplaced), ..Self::default() }
    }

    /// A count of `None` is not known. `None` if a name comes twice.
    pub fn named(counts: impl IntoIterator<Item = (CountName, Option<u32>)>) -> Option<Self> {
        let mut slots = [None; 3];
        for (name, count) in counts {
            slots[name as usize].replace(count).is_none().then_some(())?;
        }
        let [exact, misplaced, total] = slots.map(Option::flatten);
        let is_partial = slots.contains(&Some(None)) || exact.or(misplaced).is_none();
        Some(Self { exact, misplaced, total, is_partial, correct_is_exact: false })
    }

    /// `None` if the scoring does not tell what is stated.
    pub fn replies(self, scoring: Scoring, pegs: usize) -> Option<Result<Replies, CountsError>> {
        let one = |kind: fn(u8) -> Replies, count: u32| match count as usize <= pegs {
            true => Ok(kind(count as u8)),
            false => Err(CountsError::CountAbovePegs(count, pegs)),
        };
        let whole = |exact: u32, misplaced: u32| match exact.saturating_add(misplaced) {
            total if total as usize <= pegs => {
                Ok(Reply::of_counts(scoring, Feedback::new(exact as u8, misplaced as u8), pegs)
                    .into())
            }
            _ if scoring.has_two_counts() => {
                Err(CountsError::CountsAbovePegs(exact, misplaced, pegs))
            }
            total => Err(CountsError::CountAbovePegs(total, pegs)),
        };
        Some(match (scoring, self.exact, self.misplaced, self.total) {
            (Scoring::Counts, None, None, None) => Ok(Replies::Any),
            (Scoring::Counts, None, None, Some(total)) if total > 0 || self.is_partial => {
                one(Replies::Total, total)
            }
            (Scoring::Counts, Some(exact), None, Some(total)) => total
                .checked_sub(exact)
                .ok_or(CountsError::ExactAboveTotal(exact, total))
                .and_then(|it| whole(exact, it)),
            (Scoring::Counts, None, Some(misplaced), Some(total)) => {
                let exact = total
                    .checked_sub(misplaced)
                    .ok_or(CountsError::MisplacedAboveTotal(misplaced, total));
                exact.and_then(|exact| whole(exact, misplaced))
            }
            (Scoring::Counts, Some(exact), None, _) if self.is_partial => {
                one(Replies::Exact, exact)
            }
            (Scoring::Counts, None, Some(count), _) if self.is_partial => {
                one(Replies::Misplaced, count)
            }
            (Scoring::Counts, exact, misplaced, _) => {
                whole(exact.unwrap_or(0), misplaced.unwrap_or(0))
            }
            (Scoring::Exact, Some(count), None, None)
            | (Scoring::Exact, None, None, Some(count)) => whole(count, 0),
            (Scoring::Total, None, None, Some(total)) => whole(0, total),
            (Scoring::Exact | Scoring::Total, Some(exact), Some(0), None)
                if exact == 0 || exact as usize == pegs =>
            {
                whole(exact, 0)
            }
            (Scoring::Exact | Scoring::Total | Scoring::Positions, ..) => return None,
        })
    }
}
