//! Tests of other people's programs.
//!
//! `maker` and `breaker` judge. They talk to a program through a `session`, which starts it from its
//! `command_line` as a `process`. `pool` takes many programs side by side.

pub mod breaker;
mod command_line;
pub mod maker;
pub mod pool;
#[cfg(unix)]
mod process;
#[cfg(any(not(unix), test))]
#[cfg_attr(unix, allow(dead_code))]
mod process_elsewhere;
mod session;
mod strays;

#[cfg(not(unix))]
use process_elsewhere as process;

/// Which of a program's streams count as what it says.
#[derive(Clone, Copy, PartialEq)]
enum Wiring {
    /// Both, as for a person at a terminal.
    Person,
    /// Standard output alone. The end of standard error is kept, to explain a crash.
    Protocol,
}

/// What a read found.
enum Output {
    Bytes(Vec<u8>),
    Nothing,
    Closed,
}

/// Adds to what is kept of standard error.
fn keep_last(kept: &mut Vec<u8>, more: &[u8]) {
    const MOST_BYTES: usize = 2000;
    kept.extend(more);
    kept.drain(..kept.len().saturating_sub(MOST_BYTES));
}
