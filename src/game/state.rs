use super::adversary;
use crate::notation::counted;
use crate::rules::{Clue, Code, CodeError, Row, Variant};
use crate::solver::TooLarge;

/// A game in progress or over: its codemaker, its rows and its outcome.
///
/// The [crate documentation](crate#play) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Variant,
    /// Against the adversary, just some code that fits the rows so far.
    secret: Code,
    is_adversary: bool,
    max_guesses: Option<u32>,
    clues: Vec<Clue>,
    /// A copy of `clues` for the older [`rows`](Self::rows), which returns a slice.
    pub(super) rows: Vec<Row>,
    gave_up: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last guess was the secret.
    Won,
    /// The guess limit was reached.
    OutOfGuesses,
    /// The player gave up.
    GaveUp,
}

/// Why a game could not start or take a guess.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The secret or the guess breaks a rule.
    #[error(transparent)]
    Illegal(#[from] CodeError),
    /// The rules have too many secrets for the adversary.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

impl GameError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Illegal(error) => error.code(),
            Self::TooLarge(error) => error.code(),
            Self::Over => "game-over",
        }
    }
}

impl Game {
    /// A game with this secret and no guess limit.
    pub fn for_variant(variant: &Variant, secret: Code) -> Result<Self, GameError> {
        Ok(Self::with_legal_secret(variant, variant.secret(secret.symbols())?))
    }

    pub(super) fn with_legal_secret(rules: &Variant, secret: Code) -> Self {
        let (rules, clues, rows) = (rules.clone(), Vec::new(), Vec::new());
        Self { rules, secret, is_adversary: false, max_guesses: None, clues, rows, gave_up: false }
    }

    /// A game against a codemaker that never commits: it gives whichever reply leaves the most
    /// codes, with ties toward fewer exact, then fewer misplaced. There may be up to 2^26 secrets.
    pub fn adversary_for_variant(variant: &Variant) -> Result<Self, GameError> {
        Self::with_legal_secret(variant, variant.nth_secret(0)).handed_to_adversary()
    }

    pub(super) fn handed_to_adversary(self) -> Result<Self, GameError> {
        TooLarge::check(self.rules.secret_count(), TooLarge::LISTING_LIMIT, "the adversary")?;
        Ok(Self { is_adversary: true, ..self })
    }

    /// The game as it was after its first `rows` rows.
    pub(super) fn rewound(&self, rows: usize) -> Self {
        Self {
            clues: self.clues.iter().copied().take(rows).collect(),
            rows: self.rows.iter().copied().take(rows).collect(),
            gave_up: false,
            ..self.clone()
        }
    }

    /// Whether both have the same rules, limit and codemaker, however far each has come.
    pub(super) fn has_same_setup(&self, other: &Self) -> bool {
        (&self.rules, self.max_guesses, self.is_adversary)
            == (&other.rules, other.max_guesses, other.is_adversary)
            && (self.is_adversary || self.secret == other.secret)
    }

    /// Whether `later` equals this game or continues it.
    pub(super) fn is_continued_by(&self, later: &Self) -> bool {
        let has_gone_on = (later.clues.len(), later.gave_up) != (self.clues.len(), self.gave_up);
        self.has_same_setup(later)
            && later.clues.starts_with(&self.clues)
            && !(self.gave_up && has_gone_on)
    }

    pub(crate) fn hidden_code(&self) -> Code {
        self.secret
    }

    /// Sets or lifts the guess limit.
    #[must_use]
    pub fn with_max_guesses(self, max_guesses: Option<u32>) -> Self {
        Self { max_guesses, ..self }
    }

    /// Plays a guess and returns its clue. A refused guess costs no turn.
    pub fn play(&mut self, guess: Code) -> Result<Clue, GameError> {
        if self.outcome().is_some() {
            return Err(GameError::Over);
        }
        let guess = self.rules.guess(guess.symbols())?;
        self.rules.check_after(&self.clues, guess)?;
        if self.is_adversary {
            self.secret =
                adversary::worst_secret(&self.rules, &self.clues, guess).unwrap_or(self.secret);
        }
        let clue = Clue { guess, replies: self.rules.reply(self.secret, guess).into() };
        self.clues.push(clue);
        self.rows.push(clue.row());
        Ok(clue)
    }

    /// Ends the game as lost, unless it is already over.
    pub fn give_up(&mut self) {
        self.gave_up |= self.outcome().is_none();
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(Clue::is_win) {
            Some(Outcome::Won)
        } else if self.gave_up {
            Some(Outcome::GaveUp)
        } else if self.max_guesses.is_some_and(|limit| self.clues.len() >= limit as usize) {
            Some(Outcome::OutOfGuesses)
        } else {
            None
        }
    }

    /// The secret, once the game is over. The adversary names a code that fits all its answers.
    pub fn secret(&self) -> Option<Code> {
        self.outcome().map(|_| self.secret)
    }

    /// How the game ended, in a line. For a lost game it names the secret.
    pub fn verdict(&self) -> Option<String> {
        let secret = self.rules.spell(self.secret);
        Some(match self.outcome()? {
            Outcome::Won => format!("You won in {}!", counted(self.clues.len() as u64, "guess")),
            Outcome::OutOfGuesses => format!("Out of guesses. The secret was {secret}."),
            Outcome::GaveUp => format!("The secret was {secret}."),
        })
    }

    /// Whether the codemaker is the [adversary](Self::adversary_for_variant).
    pub fn is_against_adversary(&self) -> bool {
        self.is_adversary
    }

    /// The rules in force.
    pub fn variant(&self) -> &Variant {
        &self.rules
    }

    /// The guess limit, if any.
    pub fn max_guesses(&self) -> Option<u32> {
        self.max_guesses
    }

    /// The turns so far, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }
}
