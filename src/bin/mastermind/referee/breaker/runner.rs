//! The referee's side of the games against a codebreaker.

use std::collections::HashMap;

use mastermind::notation::counted;
use mastermind::{Clue, Code};

use super::conversation::Conversation;
use super::memory::{self, Replays};
use super::results::{BreakerFault, BreakerReport, PlayedGame, WonGames};
use super::settings::BreakerSettings;
use crate::referee::halt::Halt;
use crate::referee::pool::TestProgress;
use crate::referee::quoting::{excerpt, quote};
use crate::referee::session::Program;

/// The same guess this often in one game is a loop. Twice may be chance.
const LOOP_REPEATS: u32 = 4;
/// The limit on a game's length if the user sets none.
const MAX_GUESSES: u32 = 100_000;
const KEPT_ROWS: usize = 30;

const CHAT_HINT: &str = ". If it writes more than its guesses, give --guess and --answer";

type CodeAndMessage = (&'static str, String);

struct GameRunner<'a> {
    settings: &'a BreakerSettings,
    conversation: Conversation<'a>,
    /// Whether the program has made a legal guess, and so is known to follow the protocol.
    has_guessed: bool,
}

pub fn test(
    settings: &BreakerSettings,
    program: &Program,
    progress: &TestProgress,
) -> BreakerReport {
    let conversation = Conversation::new(settings, program);
    let result = GameRunner { settings, conversation, has_guessed: false }.play_all(progress);
    BreakerReport { command: program.command.to_owned(), result }
}

impl GameRunner<'_> {
    fn play_all(mut self, progress: &TestProgress) -> Result<WonGames, BreakerFault> {
        let (secrets, mut won) = (&self.settings.secrets, WonGames::default());
        let mut replays = Replays::default();
        for (&secret, done) in secrets.iter().zip(1..) {
            let game = self.play(secret)?;
            if memory::is_replayed(done, secrets.len()) {
                self.replay(&game, &mut replays)?;
            }
            won.add(game);
            progress.set(done as u64, secrets.len() as u64);
        }
        self.conversation.finish();
        won.keep_longest();
        Ok(won)
    }

    fn replay(&mut self, first: &PlayedGame, replays: &mut Replays) -> Result<(), BreakerFault> {
        let game = self.play(first.secret).map_err(|fault| {
            let message = format!(
                "{}. It had found this secret in the game before, so it may strike off past secrets",
                fault.message
            );
            BreakerFault { message, ..fault }
        })?;
        replays.add(first.guesses, game.guesses);
        if !replays.suggest_remembered_secrets() {
            return Ok(());
        }
        let message = format!(
            "it showed that it remembers past secrets. Given the same secret twice running, it took longer the second time in {}, and less long in {}",
            counted(replays.longer.into(), "game"),
            replays.shorter
        );
        Err(self.fault(("remembers-secrets", message), game))
    }

    fn fault(&self, (code, message): CodeAndMessage, game: PlayedGame) -> BreakerFault {
        BreakerFault { code, message, game, errors: self.conversation.last_errors() }
    }

    fn play(&mut self, secret: Code) -> Result<PlayedGame, BreakerFault> {
        let mut game = PlayedGame { secret, guesses: 0, rows: Vec::new() };
        match self.take_turns(&mut game) {
            Ok(()) => Ok(game),
            Err(cause) => Err(self.fault(cause, game)),
        }
    }

    fn take_turns(&mut self, game: &mut PlayedGame) -> Result<(), CodeAndMessage> {
        let BreakerSettings { setup, max_guesses, protocol, .. } = self.settings;
        let (rules, mut seen) = (&setup.rules, HashMap::new());
        let mut line = self.conversation.first_guess();
        loop {
            let text = line.map_err(|halt| self.describe(halt))?;
            let allowed = |guess| rules.check_after(&game.rows, guess).map(|()| guess);
            let guess = rules.parse_guess(&text).and_then(allowed).map_err(|error| {
                let (text, hint) = (excerpt(&text), self.hint());
                let message =
                    format!("it wrote \"{text}\", which is no legal guess: {error}{hint}");
                ("illegal-guess", message)
            })?;
            self.has_guessed = true;
            let reply = rules.reply(game.secret, guess);
            let row = Clue { guess, replies: reply.into() };
            game.guesses += 1;
            game.rows.extend(Some(row).filter(|_| game.guesses <= KEPT_ROWS));
            let answer = protocol.reply(rules, game.guesses, guess, reply);
            if reply.is_win() {
                let sent = self.conversation.confirm_win(&answer, game.secret);
                return sent.map_err(|halt| self.describe(halt));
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
            line = self.conversation.next_guess(&answer);
        }
    }

    fn hint(&self) -> &'static str {
        if self.has_guessed || self.settings.protocol.guess.is_some() { "" } else { CHAT_HINT }
    }

    fn describe(&self, halt: Halt) -> CodeAndMessage {
        let code = match halt {
            Halt::NotStarted(_) | Halt::NotExecutable(_) => "not-started",
            Halt::Exit(_) => "crash",
            Halt::Timeout | Halt::WaitsForInput | Halt::Cancelled => "timeout",
            Halt::Flood | Halt::InputUnread => "flood",
        };
        let chat = Some(self.conversation.chat.trim()).filter(|chat| !chat.is_empty());
        let detail = match chat {
            Some(chat) => format!(", and --guess finds no guess in \"{}\"", quote(chat, None)),
            None if halt == Halt::WaitsForInput => self.hint().to_owned(),
            None => String::new(),
        };
        (code, format!("it {halt}{detail}"))
    }
}
