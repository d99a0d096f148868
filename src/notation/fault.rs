//! What can be wrong with a text. Each message names the obstacle, and the way to mend it.

use super::counts::CountsError;
use super::vocabulary;
use crate::rules::{CodeError, Scoring, VariantError, quote};

const LEAVE_OUT: &str = "put # at the start of the line to leave it out";

/// Text in a fault is as the user wrote it. It is quoted when the message is made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Rules(#[from] VariantError),
    #[error("{} could be {padded} with its leading zero dropped by a spreadsheet, or a code with a digit missing; write it in full", quote(.written))]
    DroppedZero { written: String, padded: String },

    #[error("the feedback is missing; {}", forms(*.0, *.1))]
    MissingReply(Scoring, usize),
    #[error("{} is not a feedback, so the guess has no reply; {}", quote(.0), forms(*.1, *.2))]
    NotAReply(String, Scoring, usize),
    #[error("the word {} is not known; {}", quote(.0), suggestion(.0, *.1, *.2))]
    UnknownWord(String, Scoring, usize),
    #[error("the words {} are not known. Sentences are read in {}; in any language, {}", quote(.0), languages(), forms(*.1, *.2))]
    UnknownLanguage(String, Scoring, usize),
    #[error("{} could mean {readings}", quote(.text))]
    TwoReadings { text: String, readings: String },
    #[error(transparent)]
    Counts(#[from] CountsError),
    #[error("the guess has no {}", quote(.0))]
    LetterNotInGuess(String),

    #[error("the guess has no reply; add one, or {LEAVE_OUT}")]
    NoReply,
    #[error("the reply has no guess that fits these rules; add one, or {LEAVE_OUT}")]
    NoGuess,
    #[error("it names several codes and no reply, so what was played is not clear; {LEAVE_OUT}")]
    SeveralGuesses,
    #[error("it does not say for sure that this guess had this reply; reword it, or {LEAVE_OUT}")]
    Hedged,
    #[error(
        "each reply could belong to the guess above it or to the one below; put each guess on one line with its reply"
    )]
    TwoLayouts,
    #[error("the rows before this one are missing; /rows lists them all")]
    MissingRows,
    #[error("no row was found; write a guess and its feedback on each line")]
    NoRow,
    #[error("it is not understood, and without it there {0}; reword it, or {LEAVE_OUT}")]
    UnclearCondition(String),

    #[error(
        "the header has columns that are not known, so the order of the counts is not known; name them exact and misplaced"
    )]
    UnknownHeader,
    #[error("the column {} holds {}, not a whole number", quote(.column), quote(.text))]
    NotACount { column: String, text: String },
    #[error("the column {} is empty in every row; write 0 where that is meant", quote(.0))]
    EmptyColumn(String),
    #[error("the quote that opens here is not closed before the next row; close it or remove it")]
    OpenQuote,
    #[error("{} is a spreadsheet's error value; mend that cell", quote(.0))]
    ErrorValue(String),
    #[error("this is a totals row, not a guess; remove it, or put # at its start")]
    TotalsRow,
    #[error("a spreadsheet has rounded {}, and digits are lost; format that column as text", quote(.0))]
    Rounded(String),
    #[error("an object has a guess, but no keys that are known to hold its reply")]
    NoReplyKeys,
    #[error("the list of guesses has {0} entries, and that of their replies {1}")]
    UnequalLists(usize, usize),

    #[error("{0} is not two known counts")]
    NotTwoCounts(String),
    #[error("the text holds no clues")]
    NoClues,
    #[error("the text holds several riddles; give one at a time")]
    SeveralRiddles,
    #[error("{0}")]
    TooLarge(&'static str),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        use Fault::*;
        match self {
            Code(error) => error.code(),
            Rules(error) => error.code(),
            DroppedZero { .. } | TwoReadings { .. } | TwoLayouts | Rounded(_) => "ambiguous",
            MissingReply(..) | NotAReply(..) | UnknownWord(..) | UnknownLanguage(..) => {
                "bad-feedback"
            }
            Counts(error) => error.code(),
            LetterNotInGuess(_) | NoReply | NotACount { .. } => "bad-feedback",
            EmptyColumn(_) | NoReplyKeys | UnequalLists(..) | NotTwoCounts(_) => "bad-feedback",
            NoGuess | SeveralGuesses | Hedged | MissingRows | NoRow => "unread-line",
            UnclearCondition(_) | OpenQuote | ErrorValue(_) | TotalsRow => "unread-line",
            UnknownHeader => "bad-header",
            NoClues => "no-rows",
            SeveralRiddles => "usage",
            TooLarge(_) => "too-large",
        }
    }
}

fn forms(scoring: Scoring, pegs: usize) -> String {
    match scoring {
        Scoring::Counts => {
            "write exact then misplaced, as in 1,2 or 1A2B or BWW or \"1 black 2 white\"".to_owned()
        }
        Scoring::Exact => format!("write the exact count alone, as in 2 or 2/{pegs}"),
        Scoring::Total => "write the total alone, as in 3, or win".to_owned(),
        Scoring::Positions => {
            format!("write {pegs} marks: G for exact, Y for misplaced, . for neither")
        }
    }
}

fn suggestion(word: &str, scoring: Scoring, pegs: usize) -> String {
    let nearest = vocabulary::nearest(word, 1 + word.len() / 7);
    nearest.map_or_else(|| forms(scoring, pegs), |known| format!("did you mean \"{known}\"?"))
}

fn languages() -> String {
    let names = vocabulary::languages();
    let (last, others) = names.split_last().unwrap_or((&"", &[]));
    format!("{} and {last}", others.join(", "))
}
