//! The words in which each game gives its replies.

use super::counts::{CountOrder, CountsError, StatedCounts, TOTAL_FIRST, USUAL_ORDER};
use crate::rules::{Clue, Feedback, Mark, Preset, Replies, Reply, Scoring};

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
            Preset::Classic | Preset::Super | Preset::Words => Self::Plain,
        }
    }
}

/// What one of a feedback's two counts means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Legend {
    /// Its name, such as `hit`.
    pub name: &'static str,
    /// The [key pegs](Clue::key_pegs) that it counts.
    pub marks: &'static str,
    /// Its meaning, such as `right letter, right place`.
    pub meaning: &'static str,
}

impl Dialect {
    /// The two counts, in the order in which the game says them.
    pub fn numbers(self, feedback: Feedback) -> [u8; 2] {
        match self {
            Self::Gotw => [feedback.shared(), feedback.exact],
            _ => [feedback.exact, feedback.misplaced],
        }
    }

    /// The replies that have these [`numbers`](Self::numbers), where `None` is not known, if a code
    /// of this length can have them.
    pub(crate) fn replies(
        self,
        numbers: [Option<u8>; 2],
        pegs: usize,
    ) -> Result<Replies, CountsError> {
        let counts = self.order().into_iter().zip(numbers.map(|it| it.map(u32::from)));
        let replies = StatedCounts::named(counts).and_then(|it| it.replies(Scoring::Counts, pegs));
        replies.expect("two counts of different names make a reply")
    }

    pub(super) fn order(self) -> CountOrder {
        if self == Self::Gotw { TOTAL_FIRST } else { USUAL_ORDER }
    }

    /// Those of the [`numbers`](Self::numbers) that are known.
    pub(crate) fn known_numbers(self, replies: Replies) -> [Option<u8>; 2] {
        let (exact, total) = (replies.exact(), replies.total());
        match (self, replies) {
            (Self::Gotw, _) => [total, exact],
            (_, Replies::Misplaced(misplaced)) => [None, Some(misplaced)],
            _ => [exact, total.zip(exact).map(|_| replies.counts().misplaced)],
        }
    }

    /// The two [`numbers`](Self::numbers) with their names.
    pub fn counts(self, feedback: Feedback) -> [String; 2] {
        self.named(self.numbers(feedback).map(Some))
    }

    fn named(self, [first, second]: [Option<u8>; 2]) -> [String; 2] {
        let number = |count: Option<u8>| count.map_or("?".to_owned(), |count| count.to_string());
        let noun = |count: Option<u8>, noun: &str| {
            count.map_or_else(|| format!("? {}", plural(noun)), |count| counted(count.into(), noun))
        };
        match self {
            Self::Plain => [number(first) + " exact", number(second) + " misplaced"],
            Self::Alphabetic => [noun(first, "hit"), noun(second, "match")],
            Self::Gotw => [noun(first, "colour"), number(second) + " in place"],
            Self::BullsCows => [noun(first, "bull"), noun(second, "cow")],
        }
    }

    /// Each thing that the replies tell, in words.
    pub(crate) fn words(self, replies: Replies) -> Vec<String> {
        let both = |dialect: Self| dialect.named(dialect.known_numbers(replies)).to_vec();
        let total = |total: u8| vec![format!("{total} shared")];
        match replies {
            Replies::Only(reply) => match reply.scoring() {
                Scoring::Counts => both(self),
                Scoring::Exact => vec![both(self).swap_remove(usize::from(self == Self::Gotw))],
                Scoring::Total if !reply.is_win() => total(reply.counts().shared()),
                Scoring::Total | Scoring::Positions => vec![reply.to_string()],
            },
            Replies::Total(shared) if self != Self::Gotw => total(shared),
            Replies::Misplaced(_) if self == Self::Gotw => both(Self::Plain),
            _ => both(self),
        }
    }

    /// A reply under any scoring, or what is known of one, as a phrase.
    pub fn describe_replies(self, replies: Replies) -> String {
        self.words(replies).join(", ")
    }

    /// What each part of a reply means. Two counts come in the order of [`numbers`](Self::numbers).
    pub(crate) fn legend_for(self, scoring: Scoring) -> Vec<Legend> {
        let entry = |(name, marks, meaning)| Legend { name, marks, meaning };
        match scoring {
            Scoring::Counts => self.legend().to_vec(),
            Scoring::Exact => vec![self.legend()[usize::from(self == Self::Gotw)]],
            Scoring::Total => vec![entry(("shared", "○", "right symbol, in any place"))],
            Scoring::Positions => [
                ("exact (G)", "●", "the symbol in this place is right"),
                ("misplaced (Y)", "○", "it belongs in another place"),
                ("neither (.)", "·", "the secret has no more of it"),
            ]
            .map(entry)
            .to_vec(),
        }
    }

    /// What each of the two [`numbers`](Self::numbers) means.
    #[doc(hidden)]
    pub fn legend(self) -> [Legend; 2] {
        match self {
            Self::Plain => [
                ("exact", "●", "right symbol, right place"),
                ("misplaced", "○", "right symbol, wrong place"),
            ],
            Self::Alphabetic => [
                ("hit", "●", "right letter, right place"),
                ("match", "○", "right letter, wrong place"),
            ],
            Self::Gotw => [
                ("colours", "●○", "right colour, anywhere"),
                ("in place", "●", "right colour, right place"),
            ],
            Self::BullsCows => [
                ("bull", "●", "right digit, right place"),
                ("cow", "○", "right digit, wrong place"),
            ],
        }
        .map(|(name, marks, meaning)| Legend { name, marks, meaning })
    }
}

impl Mark {
    pub(crate) fn key_peg(self) -> char {
        ['·', '○', '●'][self as usize]
    }

    /// As word games show it.
    #[doc(hidden)]
    pub fn square(self) -> char {
        ['⬜', '🟨', '🟩'][self as usize]
    }
}

impl Clue {
    /// The reply as one character a peg: `●` for exact, `○` for misplaced, `·` for neither.
    ///
    /// Marks stand in the order of the pegs, a total shows as `○`, and `?` fills the holes where a
    /// count is not known.
    pub fn key_pegs(&self) -> String {
        self.replies.key_pegs(self.guess.symbols().len())
    }
}

impl Replies {
    pub(crate) fn key_pegs(self, pegs: usize) -> String {
        if let Some(marks) = self.only().and_then(Reply::marks) {
            return marks.into_iter().map(Mark::key_peg).collect();
        }
        let counts = self.counts();
        let holes = pegs.saturating_sub(counts.shared().into());
        let is_unsure = self.only().is_none() && self.total().is_none();
        "●".repeat(counts.exact.into())
            + &"○".repeat(counts.misplaced.into())
            + &if is_unsure { "?" } else { "·" }.repeat(holes)
    }
}

/// A number with its regular English noun: `1 guess`, `1,296 codes`.
pub fn counted(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{} {}", grouped(count), plural(noun)) }
}

fn plural(noun: &str) -> String {
    noun.to_owned() + if noun.ends_with('s') || noun.ends_with("ch") { "es" } else { "s" }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
