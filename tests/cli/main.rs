//! Tests of the real program, over pipes and pseudo-terminals.

mod alphabetic;
mod gotw;
mod manual;
mod play;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
