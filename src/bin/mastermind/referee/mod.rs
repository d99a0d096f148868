//! Tests of other people's programs.
//!
//! `maker` and `breaker` judge a program. They talk to it through a `session`, which starts its
//! `command_line` as a `process`. `pool` tests many programs at once.

mod activity;
pub mod breaker;
pub mod command_line;
mod halt;
pub mod maker;
mod orphans;
pub mod pool;
#[cfg_attr(not(unix), path = "process_elsewhere.rs")]
mod process;
#[cfg(all(test, unix))]
#[allow(dead_code)]
mod process_elsewhere;
mod quoting;
mod session;
mod streams;
