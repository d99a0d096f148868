//! One file a command.

pub mod play;
pub mod score;
pub mod solve;
pub mod verify;

use mastermind::Preset;

use crate::args::Command;
use crate::failure::Result;

pub fn run(command: Option<Command>) -> Result {
    match command {
        None => play::run(&play::Args::of(Preset::Alphabetic)),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Score(args)) => score::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
    }
}
