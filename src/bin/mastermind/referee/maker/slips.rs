//! The usual ways to get the score wrong.

use mastermind::notation::Dialect;
use mastermind::{Code, Feedback};

/// The two counts of a reply, as printed.
pub type Numbers = [i64; 2];

/// A guess that was scored.
#[derive(Clone, Copy)]
pub struct Told {
    pub guess: Code,
    pub numbers: Numbers,
    /// Its place in the log of its run.
    pub exchange: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    None,
    HitsAgain,
    Swapped,
    /// A peg is matched without being used up, among all pegs or among those that are no hits.
    Repeats {
        counting: Counting,
        skips_hits: bool,
    },
    /// The first of `gotw`'s numbers is the misplaced count alone.
    HitsLeftOut,
    /// `gotw`'s numbers are exact and misplaced.
    BoxedGame,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    PegsOfGuess,
    PegsOfSecret,
    Pairs,
}

impl Slip {
    /// The right scoring first, and then the likelier slips.
    pub fn all() -> impl Iterator<Item = Self> {
        let repeats = [Counting::PegsOfGuess, Counting::PegsOfSecret, Counting::Pairs].into_iter();
        let repeats = repeats.flat_map(|counting| {
            [false, true].map(|skips_hits| Self::Repeats { counting, skips_hits })
        });
        [Self::None, Self::HitsAgain, Self::Swapped]
            .into_iter()
            .chain(repeats)
            .chain([Self::HitsLeftOut, Self::BoxedGame])
    }

    /// What a program with this slip prints.
    pub fn numbers(self, dialect: Dialect, secret: Code, guess: Code) -> Numbers {
        let Feedback { exact, misplaced } = secret.score(guess);
        let printed = |misplaced| dialect.numbers(Feedback::new(exact, misplaced));
        let numbers = match self {
            Self::None => printed(misplaced),
            Self::HitsAgain => printed(misplaced + exact),
            Self::Swapped => [1, 0].map(|place| printed(misplaced)[place]),
            Self::Repeats { counting, skips_hits } => {
                let count = counting.count(secret.symbols(), guess.symbols(), skips_hits);
                printed(if skips_hits { count } else { count - exact })
            }
            Self::HitsLeftOut => [misplaced, exact],
            Self::BoxedGame => [exact, misplaced],
        };
        numbers.map(i64::from)
    }

    pub fn explains(self, dialect: Dialect, secret: Code, rows: &[Told]) -> bool {
        rows.iter().all(|row| self.numbers(dialect, secret, row.guess) == row.numbers)
    }

    /// Completes "One cause explains every reply: ...".
    pub fn cause(self) -> Option<&'static str> {
        Some(match self {
            Self::None => return None,
            Self::HitsAgain => "hits are counted again as matches",
            Self::Swapped => "the two counts are swapped",
            Self::Repeats { .. } => {
                "repeats are counted twice, as a peg is not used up once it is matched"
            }
            Self::HitsLeftOut => "the first number leaves out the pegs that are in place",
            Self::BoxedGame => {
                "the numbers are exact and misplaced, not right colour and right place"
            }
        })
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
