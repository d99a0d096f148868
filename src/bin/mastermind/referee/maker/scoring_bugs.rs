//! The usual ways to get the score wrong.

use mastermind::notation::Dialect;
use mastermind::{Code, Feedback, Mark, Reply, Scoring};

/// A reply as printed, possible or not: two counts, or one and then 0. For marks, the first number
/// has a bit for each exact peg, and the second for each misplaced one.
pub type PrintedCounts = [i64; 2];

/// What a right reply tells, and in which order.
#[derive(Clone, Copy)]
pub struct ReplyFormat {
    pub scoring: Scoring,
    pub dialect: Dialect,
}

/// A guess with the counts that the program printed for it.
#[derive(Clone, Copy)]
pub struct ScoredGuess {
    pub guess: Code,
    pub numbers: PrintedCounts,
    /// Its index in the `RunLog`.
    pub exchange: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScoringBug {
    None,
    HitsAlsoMatches,
    Swapped,
    /// A peg is matched without being used up, among all pegs or among those that are no hits.
    Repeats {
        counting: Counting,
        skips_hits: bool,
    },
    /// The first of `gotw`'s numbers is the misplaced count alone.
    HitsLeftOut,
    /// `gotw`'s numbers are exact and misplaced.
    ExactAndMisplaced,
}

/// What a program with the `Repeats` bug counts as matches.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    PegsOfGuess,
    PegsOfSecret,
    Pairs,
}

impl ReplyFormat {
    pub fn printed(self, reply: Reply) -> PrintedCounts {
        match (reply.marks(), reply.feedback()) {
            (Some(marks), _) => mark_bits(&marks),
            (None, Some(feedback)) => self.dialect.numbers(feedback).map(i64::from),
            (None, None) => [reply.exact().or(reply.total()).unwrap_or(0).into(), 0],
        }
    }

    /// Whether only the secret earns these numbers for this guess.
    pub fn is_win(self, guess: Code, numbers: PrintedCounts) -> bool {
        self.scoring != Scoring::Total && numbers == ScoringBug::None.numbers(self, guess, guess)
    }
}

pub fn mark_bits(marks: &[Mark]) -> PrintedCounts {
    let bits = |wanted| marks.iter().fold(0, |bits, &mark| 2 * bits + i64::from(mark == wanted));
    [Mark::Exact, Mark::Misplaced].map(bits)
}

impl ScoringBug {
    /// The right scoring first, and then the bugs that this format allows, from the likeliest down.
    pub fn all(format: ReplyFormat) -> impl Iterator<Item = Self> {
        let repeats = [Counting::PegsOfGuess, Counting::PegsOfSecret, Counting::Pairs].into_iter();
        let repeats = repeats.flat_map(|counting| {
            [false, true].map(|skips_hits| Self::Repeats { counting, skips_hits })
        });
        let is_possible = move |bug: &Self| match *bug {
            Self::None => true,
            Self::HitsAlsoMatches | Self::Swapped => format.scoring.has_two_counts(),
            Self::Repeats { counting, .. } if format.scoring.marks_each_peg() => {
                counting == Counting::PegsOfGuess
            }
            Self::Repeats { .. } => format.scoring != Scoring::Exact,
            Self::HitsLeftOut | Self::ExactAndMisplaced => format.dialect == Dialect::Gotw,
        };
        [Self::None, Self::HitsAlsoMatches, Self::Swapped]
            .into_iter()
            .chain(repeats)
            .chain([Self::HitsLeftOut, Self::ExactAndMisplaced])
            .filter(is_possible)
    }

    /// What a program with this bug prints.
    pub fn numbers(self, format: ReplyFormat, secret: Code, guess: Code) -> PrintedCounts {
        if format.scoring.marks_each_peg() {
            return self.marks(format, secret, guess);
        }
        let Feedback { exact, misplaced } = secret.score(guess);
        let printed = |misplaced: u8| match format.scoring {
            Scoring::Exact => [exact, 0],
            Scoring::Total => [exact.saturating_add(misplaced), 0],
            _ => format.dialect.numbers(Feedback::new(exact, misplaced)),
        };
        let numbers = match self {
            Self::None => printed(misplaced),
            Self::HitsAlsoMatches => printed(misplaced + exact),
            Self::Swapped => [1, 0].map(|place| printed(misplaced)[place]),
            Self::Repeats { counting, skips_hits } => {
                let count = counting.count(secret.symbols(), guess.symbols(), skips_hits);
                printed(if skips_hits { count } else { count.saturating_sub(exact) })
            }
            Self::HitsLeftOut => [misplaced, exact],
            Self::ExactAndMisplaced => [exact, misplaced],
        };
        numbers.map(i64::from)
    }

    fn marks(self, format: ReplyFormat, secret: Code, guess: Code) -> PrintedCounts {
        let Self::Repeats { skips_hits, .. } = self else {
            return format.printed(format.scoring.reply(secret, guess));
        };
        let pairs = || secret.symbols().iter().zip(guess.symbols());
        let is_held =
            |symbol| pairs().any(|(own, met)| own == symbol && !(skips_hits && own == met));
        let mark = |(own, guessed)| match (own == guessed, is_held(guessed)) {
            (true, _) => Mark::Exact,
            (false, true) => Mark::Misplaced,
            (false, false) => Mark::Neither,
        };
        mark_bits(&Vec::from_iter(pairs().map(mark)))
    }

    pub fn explains(self, format: ReplyFormat, secret: Code, rows: &[ScoredGuess]) -> bool {
        rows.iter().all(|row| self.numbers(format, secret, row.guess) == row.numbers)
    }

    /// A sentence to append to the detail of a fault, with a space in front.
    pub fn cause(self) -> Option<String> {
        let cause = match self {
            Self::None => return None,
            Self::HitsAlsoMatches => "hits are counted again as matches",
            Self::Swapped => "the two counts are swapped",
            Self::Repeats { .. } => {
                "repeats are counted twice, as a peg is not used up once it is matched"
            }
            Self::HitsLeftOut => "the first number leaves out the pegs that are in place",
            Self::ExactAndMisplaced => {
                "the numbers are exact and misplaced, not right colour and right place"
            }
        };
        Some(format!(" One cause explains every reply: {cause}."))
    }
}

impl Counting {
    fn count(self, secret: &[u8], guess: &[u8], skips_hits: bool) -> u8 {
        let pegs = || (0..secret.len()).filter(|&peg| !skips_hits || secret[peg] != guess[peg]);
        let (outer, inner) =
            if self == Self::PegsOfSecret { (secret, guess) } else { (guess, secret) };
        let partners = pegs().map(|peg| pegs().filter(|&other| inner[other] == outer[peg]).count());
        partners.map(|count| if self == Self::Pairs { count } else { count.min(1) }).sum::<usize>()
            as u8
    }
}
