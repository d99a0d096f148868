use crate::rules::{Code, CodeError, Row, Rules};

/// A game in progress or over: its codemaker, its rows and its outcome.
///
/// ```
/// use mastermind::game::{Game, Outcome};
/// use mastermind::{Feedback, Preset};
///
/// let rules = Preset::Classic.rules();
/// let mut game = Game::new(&rules, rules.parse_secret("3632")?)?;
/// assert_eq!(game.guess(rules.parse_guess("1122")?)?.feedback, Feedback::new(1, 0));
/// game.guess(rules.parse_guess("3632")?)?;
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    max_guesses: Option<u32>,
    rows: Vec<Row>,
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
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

impl GameError {
    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Illegal(error) => error.code(),
            Self::Over => "game-over",
        }
    }
}

impl Game {
    /// A game with this secret and no guess limit.
    pub fn new(rules: &Rules, secret: Code) -> Result<Self, GameError> {
        let secret = rules.secret(secret.symbols())?;
        Ok(Self {
            rules: rules.clone(),
            secret,
            max_guesses: None,
            rows: Vec::new(),
            gave_up: false,
        })
    }

    /// Sets or lifts the guess limit.
    #[must_use]
    pub fn with_max_guesses(self, max_guesses: Option<u32>) -> Self {
        Self { max_guesses, ..self }
    }

    /// Plays a guess and returns its row. A refused guess costs no turn.
    pub fn guess(&mut self, guess: Code) -> Result<Row, GameError> {
        if self.outcome().is_some() {
            return Err(GameError::Over);
        }
        let guess = self.rules.guess(guess.symbols())?;
        let row = Row { guess, feedback: self.secret.score(guess) };
        self.rows.push(row);
        Ok(row)
    }

    /// Ends the game as lost, unless it is already over.
    pub fn give_up(&mut self) {
        self.gave_up |= self.outcome().is_none();
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rows.last().is_some_and(Row::is_win) {
            Some(Outcome::Won)
        } else if self.gave_up {
            Some(Outcome::GaveUp)
        } else if self.max_guesses.is_some_and(|limit| self.rows.len() >= limit as usize) {
            Some(Outcome::OutOfGuesses)
        } else {
            None
        }
    }

    /// The secret, once the game is over.
    pub fn secret(&self) -> Option<Code> {
        self.outcome().map(|_| self.secret)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The guess limit, if any.
    pub fn max_guesses(&self) -> Option<u32> {
        self.max_guesses
    }

    /// The turns so far, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}
