//! A running program in a session of its own, which ends with this value.
//!
//! It writes to a pseudo-terminal, since most languages hold back what they write to a pipe.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

use super::{Output, Wiring, keep_last};

pub struct Process {
    child: Child,
    input: Option<File>,
    output: Option<File>,
    errors: Option<File>,
    last_errors: Vec<u8>,
    /// Closing it would hang up on a program that has only closed its output.
    terminal: OwnedFd,
}

impl Process {
    pub fn start(mut command: Command, wiring: Wiring) -> io::Result<Self> {
        let (mut child, terminal) = match pty_process::blocking::open() {
            Ok((ours, theirs)) => {
                let child = start_on_terminal(command, wiring, &ours, theirs)?;
                (child, OwnedFd::from(ours))
            }
            Err(_) => {
                let (ours, theirs) = io::pipe()?;
                match wiring {
                    Wiring::Person => command.stderr(theirs.try_clone()?),
                    Wiring::Protocol => command.stderr(Stdio::piped()),
                };
                let child =
                    command.stdin(Stdio::piped()).stdout(theirs).process_group(0).spawn()?;
                (child, OwnedFd::from(ours))
            }
        };
        let (input, errors) = (child.stdin.take(), child.stderr.take());
        // From here on, an early return ends the program.
        let mut process = Self {
            child,
            input: None,
            output: None,
            errors: None,
            last_errors: Vec::new(),
            terminal,
        };
        let input = input.map_or_else(|| process.terminal.try_clone(), |pipe| Ok(pipe.into()))?;
        process.input = Some(never_blocking(input)?);
        process.output = Some(never_blocking(process.terminal.try_clone()?)?);
        process.errors = errors.map(|pipe| never_blocking(pipe.into())).transpose()?;
        Ok(process)
    }

    /// Fails with `WouldBlock` if the program has left too much unread.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.input.as_ref().map_or(Ok(()), |mut input| input.write_all(bytes))
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&mut self, wait: Duration) -> Output {
        let streams = self.output.iter().chain(&self.errors);
        let mut waiting: Vec<PollFd> = streams.map(|it| PollFd::new(it, PollFlags::IN)).collect();
        // A signal only ends the wait early.
        let _ = poll(&mut waiting, Timespec::try_from(wait).ok().as_ref());
        if let Output::Bytes(bytes) = take_from(&mut self.errors) {
            keep_last(&mut self.last_errors, &bytes);
        }
        take_from(&mut self.output)
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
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
        let _ = self.child.wait();
        // Its orphans have come to us. One that is slow to die is left to the search for strays.
        while let Ok(Some(_)) = waitpgid(group, WaitOptions::NOHANG) {}
    }
}

fn start_on_terminal(
    command: Command,
    wiring: Wiring,
    ours: &Pty,
    theirs: Pts,
) -> io::Result<Child> {
    let mut modes = tcgetattr(&theirs)?;
    modes.local_modes.remove(LocalModes::ECHO);
    modes.output_modes.remove(OutputModes::OPOST);
    tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    ours.resize(pty_process::Size::new(50, 200)).map_err(io::Error::other)?;
    let mut command = pty_process::blocking::Command::from(command);
    if wiring == Wiring::Protocol {
        // A terminal would cut a long line short.
        command = command.stdin(Stdio::piped()).stderr(Stdio::piped());
    }
    command.spawn(theirs).map_err(io::Error::other)
}

fn never_blocking(stream: OwnedFd) -> io::Result<File> {
    fcntl_setfl(&stream, OFlags::NONBLOCK)?;
    Ok(stream.into())
}

fn take_from(stream: &mut Option<File>) -> Output {
    let mut bytes = [0; 1 << 13];
    match stream.as_ref().map(|mut stream| stream.read(&mut bytes)) {
        Some(Ok(count @ 1..)) => Output::Bytes(bytes[..count].to_vec()),
        Some(Err(error))
            if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
        {
            Output::Nothing
        }
        _ => {
            *stream = None;
            Output::Closed
        }
    }
}
