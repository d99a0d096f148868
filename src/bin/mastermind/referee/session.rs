//! One run of a program, with a limit on every wait.

use std::fmt;
use std::io::ErrorKind;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::Process;
use super::{Output, Wiring, command_line, strays};
use crate::system::output::inert_line;

/// How soon a request to stop is heard, or the end of a program whose children hold its output.
const TICK: Duration = Duration::from_millis(10);
const SHORTEST_TICK: Duration = Duration::from_micros(100);
/// No reply is longer.
const MOST_BYTES: usize = 256 << 10;
const LONGEST_QUOTE: usize = 160;

/// A program to be tested.
pub struct Program<'a> {
    pub command: &'a str,
    /// For one reply.
    pub timeout: Duration,
    number: usize,
    cancel: &'a AtomicBool,
    /// Keeps the games of our own program out of the user's record.
    home: Option<TempDir>,
}

/// Why a program says no more.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    NotStarted(String),
    Exit(ExitStatus),
    Silence,
    Flood,
    /// It leaves its input unread.
    Deaf,
    Cancelled,
}

pub struct Session<'a> {
    program: &'a Program<'a>,
    process: Process,
    /// What it has written and nobody has taken yet.
    pub unread: Vec<u8>,
    /// The bytes that it has written since it was last sent any.
    written: usize,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a str, number: usize, timeout: Duration, cancel: &'a AtomicBool) -> Self {
        Self { command, timeout, number, cancel, home: tempfile::tempdir().ok() }
    }

    pub(super) fn start(&'a self, wiring: Wiring) -> Result<Session<'a>, Halt> {
        // A terminal that is just being opened would be handed on to another program.
        static STARTING: Mutex<()> = Mutex::new(());
        self.pause(Duration::ZERO)?;
        let mut command = command_line::parse(self.command);
        // On such a terminal, line editors only read lines.
        command.env("TERM", "dumb").env(strays::MARK, self.number.to_string());
        command.envs(self.home.iter().map(|home| ("MASTERMIND_HOME", home.path())));
        let _alone = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        let process =
            Process::start(command, wiring).map_err(|error| Halt::NotStarted(error.to_string()))?;
        Ok(Session { program: self, process, unread: Vec::new(), written: 0 })
    }

    pub fn pause(&self, time: Duration) -> Result<(), Halt> {
        let start = Instant::now();
        while !self.cancel.load(Relaxed) {
            match time.checked_sub(start.elapsed()) {
                Some(left) if !left.is_zero() => std::thread::sleep(left.min(TICK)),
                _ => return Ok(()),
            }
        }
        Err(Halt::Cancelled)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        strays::end(Some(self.number));
    }
}

impl Session<'_> {
    pub fn send(&mut self, text: &str) -> Result<(), Halt> {
        self.written = 0;
        match self.process.write(text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Halt::Deaf),
            // If the program has gone, the next read tells how.
            _ => Ok(()),
        }
    }

    /// Waits up to so long for more output, and returns whether any came.
    pub fn listen(&mut self, wait: Duration) -> Result<bool, Halt> {
        let (start, mut tick, mut status) = (Instant::now(), TICK, None);
        loop {
            self.program.pause(Duration::ZERO)?;
            let left = wait.saturating_sub(start.elapsed());
            let output =
                self.process.read(if status.is_some() { Duration::ZERO } else { left.min(tick) });
            if let Output::Bytes(bytes) = output {
                self.written += bytes.len();
                self.unread.extend(bytes);
                let is_flood = self.written.max(self.unread.len()) > MOST_BYTES;
                return if is_flood { Err(Halt::Flood) } else { Ok(true) };
            }
            // Only a read after the end has seen all that was written.
            if let Some(status) = status {
                return Err(Halt::Exit(status));
            }
            status = self.process.status();
            if status.is_none() && left.is_zero() {
                return Ok(false);
            }
            if matches!(output, Output::Closed) {
                // The end is near, unless the program has only closed its output.
                tick = (start.elapsed() / 4).clamp(SHORTEST_TICK, TICK);
            }
        }
    }

    /// Lets a program that ends with its input finish its work, such as writing a log.
    pub fn dismiss(mut self) {
        const GRACE: Duration = Duration::from_millis(250);
        let start = Instant::now();
        self.process.close_input();
        while start.elapsed() < GRACE && self.listen(TICK).is_ok() {}
    }

    /// The last lines of standard error, where that is kept apart.
    pub fn last_errors(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.process.last_errors()).into_owned();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        lines[lines.len().saturating_sub(4)..].iter().map(|line| excerpt(line)).collect()
    }
}

/// A program's text as it may stand in a report: one short line that cannot steer a terminal.
pub fn excerpt(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_QUOTE).map_or(text.len(), |(at, _)| at);
    inert_line(&text[..cut]) + if cut < text.len() { "…" } else { "" }
}

impl Halt {
    pub fn is_slow(&self) -> bool {
        *self == Self::Silence
    }

    pub fn is_clean_exit(&self) -> bool {
        matches!(self, Self::Exit(status) if status.success())
    }

    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Exit(status) if !status.success())
    }
}

/// Completes "the program ...".
impl fmt::Display for Halt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(error) => write!(formatter, "could not be started: {error}"),
            Self::Exit(status) => match status.code() {
                Some(0) => write!(formatter, "ended"),
                Some(code) => write!(formatter, "ended with status {code}"),
                None => write!(formatter, "crashed with {}", status.to_string().replace(": ", " ")),
            },
            Self::Silence => write!(formatter, "did not answer within the timeout"),
            Self::Flood => write!(formatter, "flooded its output"),
            Self::Deaf => write!(formatter, "does not read its input"),
            Self::Cancelled => write!(formatter, "was interrupted"),
        }
    }
}
