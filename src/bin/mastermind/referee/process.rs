//! A running program in its own Unix session. Dropping the value kills its process group.
//!
//! It writes to a pseudo-terminal, since most languages buffer what they write to a pipe.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

use super::activity::{self, Activity};
use super::streams::{ReadOutcome, StreamMode, append_to_tail, spawn_on_pipes};

pub struct Process {
    child: Child,
    input: Option<File>,
    output: Option<File>,
    errors: Option<File>,
    last_errors: Vec<u8>,
    /// Kept open, since closing it would send SIGHUP to a program that has only closed its output.
    terminal: Option<OwnedFd>,
}

impl Process {
    pub fn start(mut command: Command, mode: StreamMode) -> io::Result<Self> {
        let (mut child, terminal) = match pty_process::blocking::open() {
            Ok((ours, theirs)) => {
                let child = start_on_terminal(command, mode, &ours, theirs)?;
                (child, OwnedFd::from(ours))
            }
            Err(_) => {
                command.process_group(0);
                let (child, ours) = spawn_on_pipes(command, mode)?;
                (child, OwnedFd::from(ours))
            }
        };
        let (stdin, stderr, last_errors) = (child.stdin.take(), child.stderr.take(), Vec::new());
        // From here on, an early return kills the program.
        let mut process =
            Self { child, input: None, output: None, errors: None, last_errors, terminal: None };
        let input = stdin.map_or_else(|| terminal.try_clone(), |pipe| Ok(pipe.into()))?;
        process.input = Some(nonblocking(input)?);
        process.output = Some(nonblocking(terminal.try_clone()?)?);
        process.errors = stderr.map(|pipe| nonblocking(pipe.into())).transpose()?;
        process.terminal = Some(terminal);
        Ok(process)
    }

    /// Fails with `WouldBlock` if the program has left too much unread.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.input.as_ref().map_or(Ok(()), |mut input| input.write_all(bytes))
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&mut self, wait: Duration) -> ReadOutcome {
        let streams = self.output.iter().chain(&self.errors);
        let mut waiting: Vec<PollFd> = streams.map(|it| PollFd::new(it, PollFlags::IN)).collect();
        // A signal only ends the wait early.
        let _ = poll(&mut waiting, Timespec::try_from(wait).ok().as_ref());
        if let ReadOutcome::Bytes(bytes) = read_from(&mut self.errors) {
            append_to_tail(&mut self.last_errors, &bytes);
        }
        read_from(&mut self.output)
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn activity(&self) -> Activity {
        let input = self.input.as_ref().and_then(|input| input.metadata().ok());
        input.map_or(Activity::Unknown, |input| activity::of(self.child.id(), input.ino()))
    }

    pub fn last_errors(&self) -> Vec<u8> {
        self.last_errors.clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        // On macOS, a session's leader cannot end while its terminal is open and has unread output.
        (self.input, self.output, self.terminal) = (None, None, None);
        let _ = self.child.wait();
        // Its orphans are now our children. `orphans::kill` reaps any that are slow to die.
        while let Ok(Some(_)) = waitpgid(group, WaitOptions::NOHANG) {}
    }
}

fn start_on_terminal(
    command: Command,
    mode: StreamMode,
    ours: &Pty,
    theirs: Pts,
) -> io::Result<Child> {
    let mut modes = tcgetattr(&theirs)?;
    modes.local_modes.remove(LocalModes::ECHO);
    modes.output_modes.remove(OutputModes::OPOST);
    tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    ours.resize(pty_process::Size::new(50, 200)).map_err(io::Error::other)?;
    let mut command = pty_process::blocking::Command::from(command);
    if mode == StreamMode::Protocol {
        // A terminal would cut a long line short.
        command = command.stdin(Stdio::piped()).stderr(Stdio::piped());
    }
    command.spawn(theirs).map_err(io::Error::other)
}

fn nonblocking(stream: OwnedFd) -> io::Result<File> {
    fcntl_setfl(&stream, OFlags::NONBLOCK)?;
    Ok(stream.into())
}

fn read_from(stream: &mut Option<File>) -> ReadOutcome {
    let mut bytes = [0; 1 << 13];
    match stream.as_ref().map(|mut stream| stream.read(&mut bytes)) {
        Some(Ok(count @ 1..)) => ReadOutcome::Bytes(bytes[..count].to_vec()),
        Some(Err(error))
            if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
        {
            ReadOutcome::Nothing
        }
        _ => {
            *stream = None;
            ReadOutcome::Closed
        }
    }
}
