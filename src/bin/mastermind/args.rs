//! The command line's top level. Each command's own options stand beside its code.

use clap::{Parser, Subcommand};

use crate::commands::{play, score, solve, verify};

const EXAMPLES: &str = "\
Examples:
  mastermind play --game alphabetic     Three distinct letters, line by line
  mastermind play --game gotw           The three-colour game
  mastermind play --pegs 5 --colors 7   Your own rules
  mastermind score 3632 1122            One feedback
  mastermind solve --strategy optimal   The best strategy there is

Exit status: 0 done, 1 a negative answer, 2 bad usage or input, 130 interrupted.";

/// Mastermind and its relatives: play, get coached, or solve a whole board.
#[derive(Parser)]
#[command(name = "mastermind", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play line by line, on a terminal or a pipe
    Play(play::Args),
    /// Print the feedback that a guess earns against a secret
    Score(score::Args),
    /// Build a whole strategy and play it against every secret
    Solve(solve::Args),
    /// Replay a strategy file against every secret
    Verify(verify::Args),
}
