//! What every dialogue plays at: the console, the rules, and the supply of games.

use mastermind::game::{Game, Outcome};
use mastermind::{Code, Row, Secrets};

use crate::board::Board;
use crate::console::{Console, Line};
use crate::failure::Result;

pub struct Table {
    pub console: Console,
    pub board: Board,
    /// Played before any secret is drawn.
    pub first_game: Option<Game>,
    pub secrets: Secrets,
    pub max_guesses: Option<u32>,
}

/// What the player did when asked for a guess.
pub enum Entry<T> {
    Guess(T),
    GaveUp,
    EndOfInput,
}

impl Table {
    pub fn deal(&mut self) -> Result<Game> {
        let game = match self.first_game.take() {
            Some(game) => game,
            None => Game::new(&self.board.rules, self.secrets.draw())?,
        };
        Ok(game.with_max_guesses(self.max_guesses))
    }

    /// Prompts for a guess. With `commands`, `/quit` gives the game up.
    pub fn ask(&mut self, prompt: &str, game: &mut Game, commands: bool) -> Result<Entry<Line>> {
        match self.console.read(prompt)? {
            None => Ok(Entry::EndOfInput),
            Some(Line::Text(text)) if commands && text.trim() == "/quit" => {
                game.give_up();
                Ok(Entry::GaveUp)
            }
            Some(line) => Ok(Entry::Guess(line)),
        }
    }

    pub fn submit(&mut self, game: &mut Game, guess: Code) -> Result<Row> {
        Ok(game.guess(guess)?)
    }
}

/// The line that reveals the secret of a lost game.
pub fn reveal(game: &Game) -> Option<String> {
    let secret = game.rules().format(game.secret()?);
    match game.outcome()? {
        Outcome::Won => None,
        Outcome::OutOfGuesses => Some(format!("Out of guesses. The secret was {secret}.")),
        _ => Some(format!("The secret was {secret}.")),
    }
}
