//! One run of a program, with a limit on every wait.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::activity::Activity;
use super::halt::Halt;
use super::process::Process;
use super::quoting::{excerpt, last_line, shape};
use super::streams::{ReadOutcome, StreamMode};
use super::{command_line, orphans};

/// How often a wait checks for a cancellation and for the program's exit. The end of the output does
/// not show an exit, since the program's children may keep the output open.
const TICK: Duration = Duration::from_millis(10);
const SHORTEST_TICK: Duration = Duration::from_micros(100);
/// More output than this in one reply is a flood.
const MAX_BYTES: usize = 256 << 10;

// How long a program must be silent, and seem to wait, before it is taken to wait for input.
/// An event loop is briefly idle while it hands work to another thread.
const POLLING_SILENCE: Duration = Duration::from_millis(2);
/// After a likely sign: the same prompt as last time, or a new read without any output.
const SHORT_SILENCE: Duration = Duration::from_millis(30);
/// Without a sign that it has taken its input, since a terminal passes input on with a delay.
const NO_OUTPUT_SILENCE: Duration = Duration::from_millis(250);
/// With no other sign.
const LONG_SILENCE: Duration = Duration::from_millis(1500);

/// A program to be tested.
pub struct Program<'a> {
    pub command: &'a str,
    /// The longest wait for one reply.
    pub timeout: Duration,
    number: usize,
    cancel: &'a AtomicBool,
    /// If the program is this very one, its games must stay out of the user's record.
    home: Option<TempDir>,
}

pub struct Session<'a> {
    program: &'a Program<'a>,
    process: Process,
    /// Output that has been received but not yet consumed.
    pub unread: Vec<u8>,
    /// How many bytes the program has written since its last input.
    written: usize,
    /// Its activity and the `shape` of its last line when it last waited.
    last_activity: Activity,
    last_prompt: String,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a str, number: usize, timeout: Duration, cancel: &'a AtomicBool) -> Self {
        Self { command, timeout, number, cancel, home: tempfile::tempdir().ok() }
    }

    pub(super) fn start(&'a self, mode: StreamMode) -> Result<Session<'a>, Halt> {
        // One start at a time, or a program could inherit a terminal that is being opened for another.
        static STARTING: Mutex<()> = Mutex::new(());
        self.pause(Duration::ZERO)?;
        if let Some(file) = command_line::unexecutable_file(self.command) {
            return Err(Halt::NotExecutable(excerpt(&file)));
        }
        let mut command = command_line::parse(self.command);
        // With `TERM=dumb`, line editors read plain lines and write no escape sequences.
        command.env("TERM", "dumb").env(orphans::OWNER_VARIABLE, self.number.to_string());
        command.envs(self.home.iter().map(|home| ("MASTERMIND_HOME", home.path())));
        let _alone = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        let process =
            Process::start(command, mode).map_err(|error| Halt::NotStarted(error.to_string()))?;
        let (unread, last_prompt) = (Vec::new(), String::new());
        Ok(Session {
            program: self,
            process,
            unread,
            written: 0,
            last_activity: Activity::Busy,
            last_prompt,
        })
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
        orphans::kill(Some(self.number));
    }
}

impl Session<'_> {
    pub fn send(&mut self, text: &str) -> Result<(), Halt> {
        self.written = 0;
        match self.process.write(text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Halt::InputUnread),
            // If the program has gone, the next read tells how.
            _ => Ok(()),
        }
    }

    /// Waits up to `wait` for more output, and returns whether any came.
    pub fn read_more(&mut self, wait: Duration) -> Result<bool, Halt> {
        let (start, mut tick, mut status) = (Instant::now(), TICK, None);
        loop {
            self.program.pause(Duration::ZERO)?;
            let left = wait.saturating_sub(start.elapsed());
            let output =
                self.process.read(if status.is_some() { Duration::ZERO } else { left.min(tick) });
            if let ReadOutcome::Bytes(bytes) = output {
                self.written += bytes.len();
                self.unread.extend(bytes);
                let is_flood = self.written.max(self.unread.len()) > MAX_BYTES;
                return if is_flood { Err(Halt::Flood) } else { Ok(true) };
            }
            // The exit is reported only after one more read, so that no output is lost.
            if let Some(status) = status {
                return Err(Halt::Exit(status));
            }
            status = self.process.status();
            if status.is_none() && left.is_zero() {
                return Ok(false);
            }
            if matches!(output, ReadOutcome::Closed) {
                // The program is about to exit, unless it has only closed its output.
                tick = (start.elapsed() / 4).clamp(SHORTEST_TICK, TICK);
            }
        }
    }

    /// Reads until the program waits for input, whatever its prompt.
    pub fn read_until_waiting(&mut self) -> Result<(), Halt> {
        let start = Instant::now();
        let (mut idle_since, mut tick) = (start, SHORTEST_TICK);
        loop {
            // The activity is looked at before the last read, so that no output can slip between.
            let activity = (!self.read_more(tick)?).then(|| self.process.activity());
            let is_silent = activity.is_some() && !self.read_more(Duration::ZERO)?;
            let is_late = start.elapsed() > self.program.timeout;
            match activity.filter(|&it| is_silent && it != Activity::Busy) {
                Some(idle) if is_late || idle_since.elapsed() >= self.silence_for(idle) => {
                    (self.last_activity, self.last_prompt) = (idle, self.last_line_shape());
                    return Ok(());
                }
                Some(_) => {}
                None if is_late => return Err(Halt::Timeout),
                None => idle_since = Instant::now(),
            }
            tick = (start.elapsed() / 8).clamp(SHORTEST_TICK, TICK);
        }
    }

    fn silence_for(&self, activity: Activity) -> Duration {
        match activity {
            Activity::Reading(_) if self.written > 0 => Duration::ZERO,
            Activity::Reading(_) if activity != self.last_activity => SHORT_SILENCE,
            Activity::Polling if self.written > 0 => POLLING_SILENCE,
            Activity::Reading(_) | Activity::Polling => NO_OUTPUT_SILENCE,
            _ if self.written == 0 => self.program.timeout,
            _ if self.last_line_shape() == self.last_prompt => SHORT_SILENCE,
            _ => LONG_SILENCE,
        }
    }

    fn last_line_shape(&self) -> String {
        shape(last_line(&self.text()).1)
    }

    /// Why the output that was due has not come in time.
    pub fn lateness(&self) -> Halt {
        match self.process.activity() {
            Activity::Reading(_) | Activity::Polling => Halt::WaitsForInput,
            Activity::Busy | Activity::Unknown => Halt::Timeout,
        }
    }

    /// The unread output as plain lines.
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.unread);
        anstream::adapter::strip_str(&text).to_string().replace('\r', "\n")
    }

    pub fn take_text(&mut self) -> String {
        let text = self.text();
        self.unread.clear();
        text
    }

    /// Closes the program's input, and gives it a moment to finish its work, such as writing a log.
    pub fn finish(mut self) {
        const GRACE: Duration = Duration::from_millis(250);
        let start = Instant::now();
        self.process.close_input();
        while start.elapsed() < GRACE && self.read_more(TICK).is_ok() {}
    }

    /// The last lines of standard error, under `StreamMode::Protocol`.
    pub fn last_errors(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.process.last_errors()).into_owned();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        lines[lines.len().saturating_sub(4)..].iter().map(|line| excerpt(line)).collect()
    }
}
