//! The referee's side of a game against a codebreaker.

use std::collections::HashMap;
use std::time::Instant;

use mastermind::notation::counted;
use mastermind::{Clue, Code};

use super::{Game, KEPT_ROWS, Trial};
use crate::dialogue::json::{end_event, start_event, turn_event};
use crate::referee::Wiring;
use crate::referee::session::{Halt, Program, Session, excerpt};

/// A guess made so often in one game is a loop. Twice may be chance.
const REPEATS: u32 = 4;
/// Without a limit, no game is longer.
const MOST_GUESSES: u32 = 100_000;

/// What stopped the games.
pub struct Fault {
    pub code: &'static str,
    pub message: String,
    /// As far as it got.
    pub game: Game,
    /// The last lines of the program's standard error.
    pub errors: Vec<String>,
}

type Failure = (&'static str, String);

pub struct Table<'a> {
    trial: &'a Trial,
    program: &'a Program<'a>,
    session: Option<Session<'a>>,
    start: String,
}

impl<'a> Table<'a> {
    pub fn new(trial: &'a Trial, program: &'a Program<'a>) -> Self {
        let event = format!("{}\n", start_event(&trial.setup.rules, trial.max_guesses));
        Self {
            trial,
            program,
            session: None,
            start: if trial.is_plain { String::new() } else { event },
        }
    }

    pub fn play(&mut self, secret: Code) -> Result<Game, Fault> {
        let mut game = Game { secret, guesses: 0, rows: Vec::new() };
        match self.play_out(&mut game) {
            Ok(()) => Ok(game),
            Err((code, message)) => {
                let errors = self.session.take().map_or(Vec::new(), |it| it.last_errors());
                Err(Fault { code, message, game, errors })
            }
        }
    }

    pub fn leave(self) {
        if let Some(session) = self.session {
            session.dismiss();
        }
    }

    fn play_out(&mut self, game: &mut Game) -> Result<(), Failure> {
        let Trial { setup, max_guesses, .. } = self.trial;
        let (rules, mut seen) = (&setup.rules, HashMap::new());
        let mut line = self.first_guess().map_err(halted)?;
        loop {
            let guess = rules.parse_guess(&line).map_err(|error| {
                (
                    "illegal-guess",
                    format!("it wrote \"{}\", which is no legal guess: {error}", excerpt(&line)),
                )
            })?;
            let row = Clue { guess, replies: rules.reply(game.secret, guess).into() };
            game.guesses += 1;
            game.rows.extend(Some(row).filter(|_| game.guesses <= KEPT_ROWS));
            if row.is_win() {
                return self.send(&self.reply(game, row)).map_err(halted);
            }
            let times = seen.entry(guess).and_modify(|times| *times += 1).or_insert(1);
            if *times == REPEATS {
                let guess = rules.format(guess);
                return Err((
                    "loop",
                    format!("it is in a loop: it guessed {guess} {REPEATS} times"),
                ));
            }
            if game.guesses as u32 == max_guesses.unwrap_or(MOST_GUESSES) {
                let limit = counted(game.guesses as u64, "guess");
                return Err(("too-many-guesses", format!("it did not win within {limit}")));
            }
            line = self.exchange(&self.reply(game, row)).map_err(halted)?;
        }
    }

    /// A program that has ended after its last game is started again.
    fn first_guess(&mut self) -> Result<String, Halt> {
        let start = self.start.clone();
        if self.session.is_some() {
            match self.exchange(&start) {
                Err(halt) if halt.is_clean_exit() => self.session = None,
                answer => return answer,
            }
        }
        self.exchange(&start)
    }

    fn reply(&self, game: &Game, row: Clue) -> String {
        let rules = &self.trial.setup.rules;
        if self.trial.is_plain {
            return format!("{}\n", row.replies.to_string().replace(',', " "));
        }
        let turn = turn_event(rules, game.guesses, row);
        match row.is_win() {
            true => {
                format!("{turn}\n{}\n", end_event(rules, true, game.guesses, Some(game.secret)))
            }
            false => format!("{turn}\n"),
        }
    }

    fn session(&mut self) -> Result<&mut Session<'a>, Halt> {
        let session =
            self.session.take().map_or_else(|| self.program.start(Wiring::Protocol), Ok)?;
        Ok(self.session.insert(session))
    }

    fn send(&mut self, text: &str) -> Result<(), Halt> {
        self.session()?.send(text)
    }

    /// Sends `text`, and returns the next line that is not blank.
    fn exchange(&mut self, text: &str) -> Result<String, Halt> {
        let (timeout, start, mut is_late) = (self.program.timeout, Instant::now(), false);
        let session = self.session()?;
        session.send(text)?;
        loop {
            let blank = session.unread.len() - session.unread.trim_ascii_start().len();
            session.unread.drain(..blank);
            if let Some(end) = session.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = session.unread.drain(..=end).collect();
                return Ok(String::from_utf8_lossy(line.trim_ascii()).into_owned());
            }
            let left = timeout.saturating_sub(start.elapsed());
            // One more look, since the wait may have been ours.
            if std::mem::replace(&mut is_late, left.is_zero()) || !session.listen(left)? {
                return Err(Halt::Silence);
            }
        }
    }
}

fn halted(halt: Halt) -> Failure {
    let code = match halt {
        Halt::NotStarted(_) => "not-started",
        Halt::Exit(_) => "crash",
        Halt::Silence | Halt::Cancelled => "timeout",
        Halt::Flood | Halt::Deaf => "flood",
    };
    (code, format!("it {halt}"))
}
