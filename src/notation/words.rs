use crate::rules::{Feedback, Preset};

/// The words in which a game gives its feedback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// `1 exact, 2 misplaced`
    #[default]
    Plain,
    /// `1 hit, 2 matches`
    Alphabetic,
    /// `3 1`: first the pegs of a right colour wherever they stand, then the exact ones.
    Gotw,
    /// `1 bull, 2 cows`
    BullsCows,
}

impl From<Preset> for Dialect {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Alphabetic => Self::Alphabetic,
            Preset::Gotw => Self::Gotw,
            Preset::BullsCows => Self::BullsCows,
            Preset::Classic | Preset::Super => Self::Plain,
        }
    }
}

impl Dialect {
    /// The two counts with their names, in the order in which the game says them.
    pub fn counts(self, feedback: Feedback) -> [String; 2] {
        let (exact, misplaced) = (feedback.exact.into(), feedback.misplaced.into());
        match self {
            Self::Plain => [format!("{exact} exact"), format!("{misplaced} misplaced")],
            Self::Alphabetic => [counted(exact, "hit"), counted(misplaced, "match")],
            Self::Gotw => {
                [counted(feedback.shared().into(), "colour"), format!("{exact} in place")]
            }
            Self::BullsCows => [counted(exact, "bull"), counted(misplaced, "cow")],
        }
    }

    /// The feedback as a phrase.
    pub fn describe(self, feedback: Feedback) -> String {
        self.counts(feedback).join(", ")
    }

    /// What each of the two [`counts`](Self::counts) means.
    pub fn legend(self) -> [&'static str; 2] {
        match self {
            Self::Plain => {
                ["exact: right symbol, right place", "misplaced: right symbol, wrong place"]
            }
            Self::Alphabetic => {
                ["hit: right letter, right place", "match: right letter, wrong place"]
            }
            Self::Gotw => {
                ["colours: right colour, anywhere", "in place: right colour, right place"]
            }
            Self::BullsCows => ["bull: right digit, right place", "cow: right digit, wrong place"],
        }
    }
}

/// A number with its regular English noun: `1 guess`, `1,296 codes`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
