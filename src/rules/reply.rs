//! A codemaker's answer to a guess, and how each scoring computes it.

use std::fmt;

use super::{Code, Feedback, LONGEST_CODE, Scoring};

/// What one peg earns under [`Scoring::Positions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Written `.`
    Neither,
    /// Written `Y`
    Misplaced,
    /// Written `G`
    Exact,
}

/// The codemaker's whole answer to a guess, under any scoring. A win is always a reply of its own.
///
/// Replies sort by fewer exact, then fewer misplaced, so the win comes last. `Display` writes
/// `1,2`, `2`, `3` or `GY..G`, and `win` where the total alone would not say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reply {
    /// See [`Reply::counts`].
    counts: Feedback,
    /// Two bits for each mark, the first peg highest.
    marks: u32,
    scoring: Scoring,
    pegs: u8,
}

impl Scoring {
    /// The reply that `guess` earns against `secret`.
    #[inline]
    pub fn reply(self, secret: Code, guess: Code) -> Reply {
        match self {
            Self::Positions => Reply::of_marks(&marks(secret, guess)[..guess.symbols().len()]),
            Self::Counts | Self::Exact | Self::Total => {
                Reply::of_counts(self, secret.score(guess), guess.symbols().len())
            }
        }
    }
}

fn marks(secret: Code, guess: Code) -> [Mark; LONGEST_CODE] {
    let mut marks = [Mark::Neither; LONGEST_CODE];
    let mut unmatched = [0u8; 256];
    for ((mark, &hidden), &guessed) in marks.iter_mut().zip(secret.symbols()).zip(guess.symbols()) {
        if hidden == guessed {
            *mark = Mark::Exact;
        } else {
            unmatched[usize::from(hidden)] += 1;
        }
    }
    for (mark, &guessed) in marks.iter_mut().zip(guess.symbols()) {
        let left = &mut unmatched[usize::from(guessed)];
        if *mark != Mark::Exact && *left > 0 {
            (*mark, *left) = (Mark::Misplaced, *left - 1);
        }
    }
    marks
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Neither, Self::Misplaced, Self::Exact];

    pub(crate) fn letter(self) -> char {
        ['.', 'Y', 'G'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.letter() == letter)
    }
}

impl Reply {
    /// The reply to a guess with these counts. The scoring must not mark each peg.
    #[inline]
    pub(crate) fn of_counts(scoring: Scoring, counts: Feedback, pegs: usize) -> Self {
        let counts = match scoring {
            Scoring::Exact => Feedback::new(counts.exact, 0),
            Scoring::Total if usize::from(counts.exact) < pegs => Feedback::new(0, counts.shared()),
            Scoring::Counts | Scoring::Total | Scoring::Positions => counts,
        };
        Self { counts, marks: 0, scoring, pegs: pegs as u8 }
    }

    pub(crate) fn of_marks(marks: &[Mark]) -> Self {
        let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count() as u8;
        Self {
            counts: Feedback::new(count(Mark::Exact), count(Mark::Misplaced)),
            marks: marks.iter().fold(0, |bits, &mark| bits << 2 | mark as u32),
            scoring: Scoring::Positions,
            pegs: marks.len() as u8,
        }
    }

    pub(crate) fn win(scoring: Scoring, pegs: usize) -> Self {
        match scoring.marks_each_peg() {
            true => Self::of_marks(&[Mark::Exact; LONGEST_CODE][..pegs]),
            false => Self::of_counts(scoring, Feedback::new(pegs as u8, 0), pegs),
        }
    }

    /// Reads what `Display` writes, and no other notation.
    pub(crate) fn parse(scoring: Scoring, pegs: usize, text: &str) -> Option<Self> {
        let of_counts = |exact: &str, misplaced: &str| {
            let counts = Feedback::new(exact.trim().parse().ok()?, misplaced.trim().parse().ok()?);
            (usize::from(counts.shared()) <= pegs).then(|| Self::of_counts(scoring, counts, pegs))
        };
        match scoring {
            Scoring::Counts => {
                text.split_once(',').and_then(|(exact, rest)| of_counts(exact, rest))
            }
            Scoring::Exact => of_counts(text, "0"),
            Scoring::Total if text == "win" => Some(Self::win(scoring, pegs)),
            Scoring::Total => of_counts("0", text),
            Scoring::Positions => {
                let marks: Vec<Mark> =
                    text.chars().map(Mark::from_letter).collect::<Option<_>>()?;
                (marks.len() == pegs).then(|| Self::of_marks(&marks))
            }
        }
    }

    /// The scoring that gave it.
    pub fn scoring(self) -> Scoring {
        self.scoring
    }

    /// Whether the guess was the secret.
    pub fn is_win(self) -> bool {
        self.counts.exact == self.pegs
    }

    /// The exact count, if the reply tells it.
    pub fn exact(self) -> Option<u8> {
        (self.scoring.shows_exact() || self.is_win()).then_some(self.counts.exact)
    }

    /// Exact plus misplaced, if the reply tells it.
    pub fn total(self) -> Option<u8> {
        (self.scoring.shows_total() || self.is_win()).then_some(self.counts.shared())
    }

    /// The two counts, if the reply consists of them, as under [`Scoring::Counts`].
    pub fn feedback(self) -> Option<Feedback> {
        self.scoring.has_two_counts().then_some(self.counts)
    }

    /// The mark of each peg, if the reply tells them.
    pub fn marks(self) -> Option<Vec<Mark>> {
        self.scoring.marks_each_peg().then(|| self.each_mark().collect())
    }

    pub(super) fn each_mark(self) -> impl Iterator<Item = Mark> {
        (0..self.pegs).rev().map(move |peg| Mark::ALL[(self.marks >> (2 * peg) & 3) as usize])
    }

    /// The key pegs that show the reply. A total shows as misplaced, and a hidden count as 0.
    pub(crate) fn counts(self) -> Feedback {
        self.counts
    }

    pub(crate) fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// A number that differs for each reply of one game.
    pub(crate) fn number(self) -> u32 {
        match self.scoring.marks_each_peg() {
            true => self.marks,
            false => u32::from(self.counts.exact) << 8 | u32::from(self.counts.misplaced),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Feedback { exact, misplaced } = self.counts;
        match self.scoring {
            Scoring::Counts => write!(formatter, "{exact},{misplaced}"),
            Scoring::Exact => write!(formatter, "{exact}"),
            Scoring::Total if self.is_win() => write!(formatter, "win"),
            Scoring::Total => write!(formatter, "{misplaced}"),
            Scoring::Positions => (self.marks().into_iter().flatten())
                .try_for_each(|mark| write!(formatter, "{}", mark.letter())),
        }
    }
}
