//! The ways in which a program stops answering.

use std::fmt;
use std::process::ExitStatus;

/// Why no more output can be read from a program.
#[derive(PartialEq)]
pub enum Halt {
    NotStarted(String),
    NotExecutable(String),
    Exit(ExitStatus),
    Timeout,
    /// Its time is up, but it does not hang.
    WaitsForInput,
    Flood,
    InputUnread,
    Cancelled,
}

impl Halt {
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout | Self::WaitsForInput)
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
            Self::NotExecutable(file) => write!(
                formatter,
                "is not executable. Run chmod +x {file}, or name its interpreter, as in 'python3 {file}'"
            ),
            Self::Exit(status) => match status.code() {
                Some(0) => write!(formatter, "ended"),
                Some(code) => write!(formatter, "ended with status {code}"),
                None => write!(formatter, "crashed with {}", status.to_string().replace(": ", " ")),
            },
            Self::Timeout => write!(formatter, "did not answer within the timeout"),
            Self::WaitsForInput => write!(formatter, "waits for more input"),
            Self::Flood => write!(formatter, "flooded its output"),
            Self::InputUnread => write!(formatter, "does not read its input"),
            Self::Cancelled => write!(formatter, "was interrupted"),
        }
    }
}
