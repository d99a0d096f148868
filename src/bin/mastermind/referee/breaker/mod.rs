//! Plays somebody's codebreaker against many secrets.

mod baselines;
mod conversation;
mod costliest;
mod memory;
mod protocol;
mod results;
mod runner;
mod settings;

pub use baselines::{Baseline, Baselines};
pub use costliest::{CostliestGame, costliest_game};
pub use protocol::Protocol;
pub use results::{BreakerFault, BreakerReport, PlayedGame, WonGames};
pub use runner::test;
pub use settings::{BreakerSettings, sample};
