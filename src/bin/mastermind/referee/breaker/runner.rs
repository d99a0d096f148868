//! The referee's side of the games against a codebreaker.

use std::collections::HashMap;
use std::time::Instant;

use mastermind::Clue;
use mastermind::notation::counted;

use super::results::{BreakerFault, BreakerReport, PlayedGame, WonGames};
use super::settings::BreakerSettings;
use crate::dialogue::json::{end_event, start_event, turn_event};
use crate::referee::pool::TestProgress;
use crate::referee::session::{Halt, Program, Session, excerpt};
use crate::referee::streams::StreamMode;

/// The same guess this often in one game is a loop. Twice may be chance.
const LOOP_REPEATS: u32 = 4;
/// The limit on a game's length if the user sets none.
const MAX_GUESSES: u32 = 100_000;
const KEPT_ROWS: usize = 30;

type CodeAndMessage = (&'static str, String);

struct GameRunner<'a> {
    settings: &'a BreakerSettings,
    program: &'a Program<'a>,
    session: Option<Session<'a>>,
}

pub fn test(
    settings: &BreakerSettings,
    program: &Program,
    progress: &TestProgress,
) -> BreakerReport {
    let result = GameRunner { settings, program, session: None }.play_all(progress);
    BreakerReport { command: program.command.to_owned(), result }
}

impl<'a> GameRunner<'a> {
    fn play_all(mut self, progress: &TestProgress) -> Result<WonGames, BreakerFault> {
        let BreakerSettings { setup, secrets, max_guesses, is_plain } = self.settings;
        let start = match is_plain {
            true => String::new(),
            false => format!("{}\n", start_event(&setup.rules, *max_guesses)),
        };
        let mut won = WonGames::default();
        for (&secret, done) in secrets.iter().zip(1..) {
            let mut game = PlayedGame { secret, guesses: 0, rows: Vec::new() };
            if let Err((code, message)) = self.play(&start, &mut game) {
                let errors = self.session.map_or(Vec::new(), |session| session.last_errors());
                return Err(BreakerFault { code, message, game, errors });
            }
            won.add(game);
            progress.set(done, secrets.len() as u64);
        }
        self.session.into_iter().for_each(Session::finish);
        won.keep_longest();
        Ok(won)
    }

    /// `start` is the text that begins a game.
    fn play(&mut self, start: &str, game: &mut PlayedGame) -> Result<(), CodeAndMessage> {
        let BreakerSettings { setup, max_guesses, .. } = self.settings;
        let (rules, mut seen) = (&setup.rules, HashMap::new());
        let mut line = self.first_guess(start).map_err(describe_halt)?;
        loop {
            let allowed = |guess| rules.check_after(&game.rows, guess).map(|()| guess);
            let guess = rules.parse_guess(&line).and_then(allowed).map_err(|error| {
                let line = excerpt(&line);
                ("illegal-guess", format!("it wrote \"{line}\", which is no legal guess: {error}"))
            })?;
            let row = Clue { guess, replies: rules.reply(game.secret, guess).into() };
            game.guesses += 1;
            game.rows.extend(Some(row).filter(|_| game.guesses <= KEPT_ROWS));
            let reply = self.reply(game, row);
            if row.is_win() {
                return self.session().and_then(|it| it.send(&reply)).map_err(describe_halt);
            }
            let times = seen.entry(guess).and_modify(|times| *times += 1).or_insert(1);
            if *times == LOOP_REPEATS {
                let guess = rules.format(guess);
                return Err(("loop", format!("it is in a loop: it guessed {guess} {times} times")));
            }
            if game.guesses as u32 == max_guesses.unwrap_or(MAX_GUESSES) {
                let limit = counted(game.guesses as u64, "guess");
                return Err(("too-many-guesses", format!("it did not win within {limit}")));
            }
            line = self.exchange(&reply).map_err(describe_halt)?;
        }
    }

    /// A program that has exited after its last game is started again.
    fn first_guess(&mut self, start: &str) -> Result<String, Halt> {
        if self.session.is_some() {
            match self.exchange(start) {
                Err(halt) if halt.is_clean_exit() => self.session = None,
                answer => return answer,
            }
        }
        self.exchange(start)
    }

    fn reply(&self, game: &PlayedGame, row: Clue) -> String {
        let rules = &self.settings.setup.rules;
        if self.settings.is_plain {
            return format!("{}\n", row.replies.to_string().replace(',', " "));
        }
        let mut events = format!("{}\n", turn_event(rules, game.guesses, row));
        if row.is_win() {
            events += &format!("{}\n", end_event(rules, true, game.guesses, Some(game.secret)));
        }
        events
    }

    fn session(&mut self) -> Result<&mut Session<'a>, Halt> {
        let start = || self.program.start(StreamMode::Protocol);
        let session = self.session.take().map_or_else(start, Ok)?;
        Ok(self.session.insert(session))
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
            // Reads once more after the deadline, since the referee itself may have been delayed.
            if std::mem::replace(&mut is_late, left.is_zero()) || !session.read_more(left)? {
                return Err(Halt::Timeout);
            }
        }
    }
}

fn describe_halt(halt: Halt) -> CodeAndMessage {
    let code = match halt {
        Halt::NotStarted(_) => "not-started",
        Halt::Exit(_) => "crash",
        Halt::Timeout | Halt::Cancelled => "timeout",
        Halt::Flood | Halt::InputUnread => "flood",
    };
    (code, format!("it {halt}"))
}
