use super::DeadEnd;
use crate::notation::grouped;
use crate::rules::CodeError;
use crate::solver::TooLarge;

/// Why the coach has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CoachError {
    /// No code fits the rows.
    #[error(transparent)]
    DeadEnd(Box<DeadEnd>),
    /// Under huge rules, no fitting code was found, nor was it shown that there is none.
    #[error("no code that fits was found within the budget of work, but there may be one")]
    Undecided,
    /// The rules have too many codes for a review, or for the exact strategy that was asked for.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A row's guess breaks the rules.
    #[error(transparent)]
    Illegal(#[from] CodeError),
    /// A game to review goes on after the winning row, which is counted from 0.
    #[error("row {} wins the game, so no row can follow it", .0 + 1)]
    RowAfterWin(usize),
    /// The reply in this row, counted from 0, belongs to another scoring than the rules have.
    #[error("the reply in row {} does not suit the scoring of these rules", .0 + 1)]
    OtherScoring(usize),
    /// In a game to review, the reply in this row, counted from 0, is known only in part.
    #[error("a review needs whole replies, and row {} has a count that is not known", .0 + 1)]
    UnknownCount(usize),
    /// The codes that fit were to be listed, but are more than this limit or take too long to find.
    #[error("too many codes fit to list them all; the limit is {}", grouped(*.0))]
    TooManyFit(u64),
    /// The coach's [cancel flag](super::Coach::with_cancel) was set.
    #[error("the coach was stopped before it had an answer")]
    Cancelled,
}

impl CoachError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::DeadEnd(dead_end) => dead_end.code(),
            Self::Undecided => "undecided",
            Self::TooLarge(error) => error.code(),
            Self::Illegal(error) => error.code(),
            Self::RowAfterWin(_) => "row-after-win",
            Self::OtherScoring(_) => "bad-feedback",
            Self::UnknownCount(_) => "unknown-count",
            Self::TooManyFit(_) => "too-large",
            Self::Cancelled => "cancelled",
        }
    }
}
