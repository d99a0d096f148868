//! Tests of the real program, over pipes and pseudo-terminals.

mod alphabetic;
#[cfg(unix)]
mod background;
mod certificates;
#[cfg(unix)]
mod challenge;
mod coach;
#[cfg(unix)]
mod destinations;
mod gotw;
mod long_runs;
mod manual;
mod pastes;
mod play;
mod promises;
#[cfg(unix)]
mod referee;
mod reviews;
mod riddles;
#[cfg(unix)]
mod saved_games;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
mod trees;
mod variants;
mod words;
