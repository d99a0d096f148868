//! Sends a codebreaker its replies, and waits for its guesses.

use std::collections::VecDeque;
use std::time::Instant;

use mastermind::Code;
use regex_lite::Regex;

use super::settings::BreakerSettings;
use crate::referee::halt::Halt;
use crate::referee::session::{Program, Session};
use crate::referee::streams::StreamMode;

/// More lines than this are never sent without an answer between them.
const MAX_UNECHOED: usize = 8;

pub struct Conversation<'a> {
    settings: &'a BreakerSettings,
    program: &'a Program<'a>,
    session: Option<Session<'a>>,
    /// The last lines sent. Node's `readline` repeats each if its output is a terminal.
    unechoed: VecDeque<String>,
    /// What a program that chats has written since the last reply began.
    pub chat: String,
}

impl<'a> Conversation<'a> {
    pub fn new(settings: &'a BreakerSettings, program: &'a Program<'a>) -> Self {
        Self { settings, program, session: None, unechoed: VecDeque::new(), chat: String::new() }
    }

    /// Begins a game. A program that has exited after its last game is started again.
    pub fn first_guess(&mut self) -> Result<String, Halt> {
        let BreakerSettings { setup, max_guesses, protocol, .. } = self.settings;
        let start = protocol.start(&setup.rules, *max_guesses);
        if self.session.is_some() {
            match self.chatted_guess().map_or_else(|| self.next_guess(&start), Ok) {
                Err(halt) if halt.is_clean_exit() => self.session = None,
                guess => return guess,
            }
        }
        self.next_guess(&start)
    }

    /// Sends `text`, and returns the guess that follows.
    pub fn next_guess(&mut self, text: &str) -> Result<String, Halt> {
        if self.settings.protocol.guess.is_none() {
            self.send(text)?;
            return self.next_line();
        }
        // A program may name its last guess and end, without asking for the reply.
        let halt = self.chat(text, |_| false).err();
        self.chatted_guess().ok_or(halt.unwrap_or(Halt::WaitsForInput))
    }

    /// Sends the reply to the winning guess. A program that chats is started again, unless it goes
    /// straight on to the first guess of another game.
    pub fn confirm_win(&mut self, text: &str, secret: Code) -> Result<(), Halt> {
        if self.settings.protocol.guess.is_none() {
            return self.send(text);
        }
        let has_begun_again = |it: &Self| {
            let guess = it.chatted_guess().map(|text| it.settings.setup.rules.parse_guess(&text));
            matches!(guess, Some(Ok(guess)) if guess != secret)
        };
        if self.chat(text, has_begun_again).is_err() || !has_begun_again(self) {
            self.session = None;
        }
        Ok(())
    }

    /// The last lines of the program's standard error.
    pub fn last_errors(&self) -> Vec<String> {
        self.session.as_ref().map_or(Vec::new(), Session::last_errors)
    }

    pub fn finish(self) {
        self.session.into_iter().for_each(Session::finish);
    }

    fn session(&mut self) -> Result<&mut Session<'a>, Halt> {
        // C flushes a prompt without a line break only if its input is a terminal too.
        let chats = self.settings.protocol.guess.is_some();
        let mode = if chats { StreamMode::Interactive } else { StreamMode::Protocol };
        let start = || self.program.start(mode);
        let session = self.session.take().map_or_else(start, Ok)?;
        Ok(self.session.insert(session))
    }

    fn send(&mut self, text: &str) -> Result<(), Halt> {
        self.unechoed.extend(text.lines().map(|line| format!("{line}\r\n")));
        self.unechoed.drain(..self.unechoed.len().saturating_sub(MAX_UNECHOED));
        self.session()?.send(text)
    }

    /// The next line that is neither blank nor an echo. Only an echo ends in a carriage return.
    fn next_line(&mut self) -> Result<String, Halt> {
        let (timeout, start, mut is_late) = (self.program.timeout, Instant::now(), false);
        loop {
            let session = self.session()?;
            let blank = session.unread.len() - session.unread.trim_ascii_start().len();
            session.unread.drain(..blank);
            if let Some(end) = session.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = session.unread.drain(..=end).collect();
                let line = String::from_utf8_lossy(&line);
                match self.unechoed.iter().position(|sent| *sent == line) {
                    Some(echoed) => drop(self.unechoed.drain(..=echoed)),
                    None => return Ok(line.trim().to_owned()),
                }
                continue;
            }
            let left = timeout.saturating_sub(start.elapsed());
            // Reads once more after the deadline, since the referee itself may have been delayed.
            if std::mem::replace(&mut is_late, left.is_zero()) || !session.read_more(left)? {
                return Err(session.lateness());
            }
        }
    }

    /// Types each line when the program waits for it, since some drop a line that comes early.
    fn chat(&mut self, text: &str, is_done: impl Fn(&Self) -> bool) -> Result<(), Halt> {
        self.chat.clear();
        for line in text.split_inclusive('\n').chain(text.is_empty().then_some("")) {
            let session = self.session()?;
            let waited = session.send(line).and_then(|()| session.read_until_waiting());
            let echo = line.replace('\n', "\r\n");
            if session.unread.starts_with(echo.as_bytes()) {
                session.unread.drain(..echo.len());
            }
            let written = session.take_text();
            self.chat += &format!("{written}\n");
            waited?;
            if is_done(self) {
                break;
            }
        }
        Ok(())
    }

    fn chatted_guess(&self) -> Option<String> {
        let found =
            Regex::captures_iter(self.settings.protocol.guess.as_ref()?, &self.chat).last()?;
        let guess = found.iter().skip(1).flatten().next().or(found.get(0))?;
        Some(guess.as_str().trim().to_owned())
    }
}
