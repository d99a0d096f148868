//! Stands in for process.rs on systems other than Unix, with pipes and a thread for each. It ends
//! only the program itself.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::{Output, Wiring, keep_last};

const QUEUE: usize = 64;

pub struct Process {
    child: Child,
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    last_errors: Arc<Mutex<Vec<u8>>>,
}

impl Process {
    pub fn start(mut command: Command, wiring: Wiring) -> io::Result<Self> {
        let (ours, theirs) = io::pipe()?;
        match wiring {
            Wiring::Person => command.stderr(theirs.try_clone()?),
            Wiring::Protocol => command.stderr(Stdio::piped()),
        };
        let mut child = command.stdin(Stdio::piped()).stdout(theirs).spawn()?;
        let ((input, to_write), (read, output)) =
            (sync_channel::<Vec<u8>>(QUEUE), sync_channel(QUEUE));
        if let Some(mut pipe) = child.stdin.take() {
            thread::spawn(move || to_write.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        }
        drain(ours, move |bytes| read.send(bytes.to_vec()).is_ok());
        let last_errors = Arc::new(Mutex::new(Vec::new()));
        if let Some(pipe) = child.stderr.take() {
            let kept = Arc::clone(&last_errors);
            drain(pipe, move |bytes| {
                kept.lock().map(|mut kept| keep_last(&mut kept, bytes)).is_ok()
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

    pub fn read(&mut self, wait: Duration) -> Output {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => Output::Bytes(bytes),
            Err(RecvTimeoutError::Timeout) => Output::Nothing,
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(wait);
                Output::Closed
            }
        }
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn last_errors(&self) -> Vec<u8> {
        self.last_errors.lock().map(|kept| kept.clone()).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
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
    fn a_person_hears_both_streams_to_their_end() {
        let command = command_line::parse("read line; echo $line; echo sorry >&2");
        let (mut process, mut heard) =
            (Process::start(command, Wiring::Person).unwrap(), Vec::new());
        process.write(b"hello\n").unwrap();
        loop {
            match process.read(Duration::from_millis(10)) {
                Output::Bytes(bytes) => heard.extend(bytes),
                Output::Nothing => {}
                Output::Closed => break,
            }
        }
        assert_eq!(heard, b"hello\nsorry\n");
    }
}
