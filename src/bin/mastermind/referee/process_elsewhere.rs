//! Stands in for process.rs on systems other than Unix, with pipes and a thread for each.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::activity::Activity;
use super::streams::{ReadOutcome, StreamMode, append_to_tail, spawn_on_pipes};

const QUEUE: usize = 64;

pub struct Process {
    child: Child,
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    last_errors: Arc<Mutex<Vec<u8>>>,
}

impl Process {
    pub fn start(command: Command, mode: StreamMode) -> io::Result<Self> {
        let (mut child, ours) = spawn_on_pipes(command, mode)?;
        let (input, to_write) = sync_channel::<Vec<u8>>(QUEUE);
        let (read, output) = sync_channel(QUEUE);
        if let Some(mut pipe) = child.stdin.take() {
            thread::spawn(move || to_write.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        }
        drain(ours, move |bytes| read.send(bytes.to_vec()).is_ok());
        let last_errors = Arc::new(Mutex::new(Vec::new()));
        if let Some(pipe) = child.stderr.take() {
            let kept = Arc::clone(&last_errors);
            drain(pipe, move |bytes| {
                kept.lock().map(|mut kept| append_to_tail(&mut kept, bytes)).is_ok()
            });
        }
        Ok(Self { child, input: Some(input), output, last_errors })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.input.as_ref().map(|input| input.try_send(bytes.to_vec())) {
            Some(Err(TrySendError::Full(_))) => Err(ErrorKind::WouldBlock.into()),
            _ => Ok(()),
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&mut self, wait: Duration) -> ReadOutcome {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => ReadOutcome::Bytes(bytes),
            Err(RecvTimeoutError::Timeout) => ReadOutcome::Nothing,
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(wait);
                ReadOutcome::Closed
            }
        }
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn activity(&self) -> Activity {
        Activity::Unknown
    }

    pub fn last_errors(&self) -> Vec<u8> {
        self.last_errors.lock().map(|kept| kept.clone()).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if cfg!(windows) && self.status().is_none() {
            // The child may be only the `cmd.exe` that started the program.
            let id = self.child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Hands what is read to `take`, for as long as that returns true.
fn drain(mut pipe: impl Read + Send + 'static, take: impl Fn(&[u8]) -> bool + Send + 'static) {
    thread::spawn(move || {
        let mut bytes = [0; 1 << 13];
        while let Ok(count @ 1..) = pipe.read(&mut bytes)
            && take(&bytes[..count])
        {}
    });
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::command_line;
    use super::*;

    #[test]
    fn an_interactive_program_is_read_on_both_streams() {
        let command = command_line::parse("read line; echo $line; echo sorry >&2");
        let mut process = Process::start(command, StreamMode::Interactive).unwrap();
        process.write(b"hello\n").unwrap();
        let next = || process.output.recv_timeout(Duration::from_secs(300)).ok();
        let output: Vec<u8> = std::iter::from_fn(next).flatten().collect();
        assert!(matches!(process.read(Duration::ZERO), ReadOutcome::Closed));
        assert_eq!(output, b"hello\nsorry\n");
    }
}
