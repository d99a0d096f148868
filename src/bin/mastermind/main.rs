//! The `mastermind` program.

mod commands;
mod dialogue;
mod options;
mod referee;
mod screen;
mod system;
mod text;

use std::process::ExitCode;

use clap::Parser;

use commands::cli::Cli;
use system::failure::Failure;

fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => commands::run(cli),
        Err(help) if !help.use_stderr() => help.print().map_err(Failure::from),
        Err(usage) => Err(usage.into()),
    };
    // Read from the raw arguments, so that even a usage error reaches a script as JSON.
    let json = std::env::args_os().any(|argument| argument == "--json");
    result.map_or_else(|failure| failure.report(json), |()| ExitCode::SUCCESS)
}
