//! What the game dialogues share: the console, the board, the sequence of games, and the coach.

use std::io::{self, IsTerminal};

use mastermind::app::{Board, Ending, GameSequence, Setup, Store, SuggestedGuess};
use mastermind::game::{Game, Outcome};
use mastermind::{Clue, Code, CodeError, Row};

use super::saving::SaveReporter;
use crate::system::console::{self, Console, Line};
use crate::system::failure::Result;
use crate::system::output;
use crate::text::layout::wrap;
use crate::text::{advice, review};

pub struct GameSession {
    console: Console,
    pub setup: Setup,
    pub coach: bool,
    pub board: Board,
    pub store: Store,
    /// Whether the dialogue has yet to begin the game on the board.
    is_board_new: bool,
    /// How many of the game's rows the player has seen in this dialogue.
    shown_rows: usize,
    games: GameSequence,
    reporter: SaveReporter,
}

/// The result of asking for a guess.
pub enum PlayerInput<T> {
    Guess(T),
    /// The player gave up, or ended the game in another window.
    Over,
    EndOfInput,
}

/// The function that prints a dialogue's hint. Without it, `?` and `/quit` are not commands.
pub type Commands = Option<fn(&mut GameSession) -> Result>;

impl GameSession {
    /// Opens the first game, so that one that cannot be played is refused before any dialogue.
    pub fn new(
        console: Console,
        mut store: Store,
        mut games: GameSequence,
        coach: bool,
    ) -> Result<Self> {
        let spec = games.take();
        Ok(Self {
            board: Board::open_for_dialogue(&spec, &mut store)?,
            setup: spec.setup,
            is_board_new: true,
            shown_rows: 0,
            reporter: SaveReporter::default(),
            console,
            coach,
            games,
            store,
        })
    }

    pub fn start_game(&mut self) -> Result {
        if !std::mem::take(&mut self.is_board_new) {
            self.board = Board::open_for_dialogue(&self.games.take(), &mut self.store)?;
            self.shown_rows = 0;
        }
        if self.board.record().retried && self.setup.protocol().is_none() {
            output::notice("note: you have met this secret before, so this game counts as a retry");
        }
        if let Some(notice) = self.board.notice() {
            output::notice(notice);
        }
        Ok(())
    }

    /// Tells a person how to play a protocol dialogue, whose standard output must stay exact.
    pub fn print_usage_on_terminal(&self, line: &str) {
        if console::is_interactive() && io::stderr().is_terminal() {
            output::notice(line);
        }
    }

    /// [`guess`](Self::guess) under a protocol, where a reply is two counts.
    pub fn guess_for_counts(&mut self, guess: Code) -> Result<Row> {
        self.guess(guess)?;
        Ok(self.game().rows()[self.shown_rows - 1])
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    /// Reads a guess that the rules allow after the rows so far.
    pub fn parse_guess(&self, text: &str) -> std::result::Result<Code, CodeError> {
        let rules = &self.setup.rules;
        let guess = rules.parse_guess(text)?;
        rules.check_after(self.game().clues(), guess).map(|()| guess)
    }

    pub fn guess(&mut self, guess: Code) -> Result<Clue> {
        let row = self.board.play(guess, &mut self.store)?;
        self.shown_rows = self.game().rows().len();
        self.reporter.report(&mut self.store);
        Ok(row)
    }

    /// The line that reveals the secret of a lost game.
    pub fn reveal(&self) -> Option<String> {
        self.game().verdict().filter(|_| self.game().outcome() != Some(Outcome::Won))
    }

    /// The commands of a protocol dialogue, which has them only under the coach.
    pub fn commands_if_coached(&self) -> Commands {
        self.coach.then_some(print_hint)
    }

    /// Reads any line, and then retries the failed writes.
    pub fn read(&mut self, prompt: &str) -> Result<Option<Line>> {
        self.reporter.report(&mut self.store);
        let line = self.console.read(prompt);
        self.board.sync(&mut self.store);
        self.store.flush();
        self.reporter.report(&mut self.store);
        line
    }

    /// Prompts until the player enters something other than a request for a hint.
    pub fn ask(
        &mut self,
        prompt: impl Fn(&Game) -> String,
        commands: Commands,
    ) -> Result<PlayerInput<Line>> {
        loop {
            self.print_unseen_rows();
            let Some(line) = self.read(&prompt(self.game()))? else {
                return Ok(PlayerInput::EndOfInput);
            };
            self.print_unseen_rows();
            if self.board.is_over() {
                output::notice("note: this game has ended in another window");
                return Ok(PlayerInput::Over);
            }
            match (&line, commands) {
                (Line::Text(text), Some(_)) if text.trim() == "/quit" => {
                    self.board.give_up(&mut self.store);
                    return Ok(PlayerInput::Over);
                }
                (Line::Text(text), Some(give_hint)) if text.trim() == "?" => give_hint(self)?,
                _ => return Ok(PlayerInput::Guess(line)),
            }
        }
    }

    /// Shows the rows that were played earlier or in another window, on standard error.
    fn print_unseen_rows(&mut self) {
        let rows = self.board.game().clues();
        for (index, row) in rows.iter().enumerate().skip(self.shown_rows) {
            let number = index + 1;
            let guess = self.setup.rules.spell(row.guess);
            let reply = self.setup.dialect().describe_replies(row.replies);
            output::notice(&format!("note: guess {number} was already played: {guess}, {reply}"));
        }
        self.shown_rows = rows.len();
    }

    /// The coach's line after a reply.
    pub fn print_codes_left(&self, indent: usize) -> Result {
        if self.coach && self.game().outcome() != Some(Outcome::Won) {
            let text = match self.setup.coach().position(self.game().clues()).remaining() {
                Ok(count) => format!("{} left", count.under(&self.setup.rules)),
                Err(error) => error.to_string(),
            };
            output::print(&wrap(&text, indent))?;
        }
        Ok(())
    }

    /// Prints the review if the coach is on, and the result to share if others play the same
    /// secret.
    pub fn print_epilogue(&mut self) -> Result {
        self.reporter.report(&mut self.store);
        if self.coach && !self.game().rows().is_empty() {
            let text = match self.board.review_now() {
                Ok(review) => review::text(&self.setup.rules, &review, false),
                Err(error) => wrap(&format!("No review: {error}."), 0),
            };
            output::print(&format!("\n{text}"))?;
        }
        if !self.board.has_shared_secret() {
            return Ok(());
        }
        let Some(Ending { share, invitation, .. }) = self.board.ending_now(&mut self.store) else {
            return Ok(());
        };
        let invitation = invitation.filter(|_| self.setup.protocol().is_none());
        let invitation = invitation.map_or(String::new(), |it| advice::invitation(&it.token));
        Ok(output::print(&format!("\n{share}{invitation}"))?)
    }
}

pub fn print_hint(session: &mut GameSession) -> Result {
    let text = match session.board.hint_now(&mut session.store) {
        Ok(hint) => advice::hint_in_game(&SuggestedGuess::of(&session.setup, &hint)),
        Err(error) => wrap(&format!("No hint: {error}."), 0),
    };
    Ok(output::print(&format!("\n{text}"))?)
}
