//! The terminal, files, signals and the clock: all that the library leaves to its caller.

pub mod certificate;
pub mod checkpoint;
pub mod clock;
pub mod console;
mod editor;
pub mod failure;
pub mod files;
pub mod full_screen;
pub mod memory;
#[cfg_attr(not(unix), path = "modes_elsewhere.rs")]
mod modes;
pub mod output;
pub mod progress;
#[cfg_attr(not(unix), allow(dead_code))]
mod scratch;
#[cfg_attr(not(unix), path = "signals_elsewhere.rs")]
pub mod signals;
pub mod store;
#[cfg_attr(not(unix), allow(dead_code))]
mod terminal;
pub mod unechoed;
pub mod watch;
