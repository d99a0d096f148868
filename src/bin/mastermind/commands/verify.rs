use std::path::PathBuf;

use serde_json::json;

use crate::options::rules::RulesArgs;
use crate::options::tree;
use crate::system::failure::{Failure, Result, Status, error_json};
use crate::system::{files, output};
use crate::text::chart;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mastermind solve --tree knuth.json && mastermind verify knuth.json
  mastermind verify --game gotw games.txt")]
pub struct Args {
    /// A strategy file, or one game a line under the rules given; - is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result {
    let name = files::name(&args.file);
    let (tree, _) = tree::read(&args.file, &args.rules)?;
    let rules = tree.variant();
    match tree.verify() {
        Ok(lengths) if args.json => {
            let report = output::joined(json!(lengths), json!({ "rules": rules.summary() }));
            Ok(output::print_json(&report)?)
        }
        Ok(lengths) => Ok(output::print(&format!(
            "The strategy finds every secret.\n\nRules       {rules}\n{}\n{}",
            chart::summary(&lengths),
            chart::bars(lengths.distribution()),
        ))?),
        Err(unsolved) if args.json => {
            let (error, secret) =
                (error_json(unsolved.code(), &unsolved), rules.format(unsolved.secret));
            output::print_json(
                &json!({ "error": error, "secret": secret, "rules": rules.summary() }),
            )?;
            Err(Failure::Quiet(Status::Negative))
        }
        Err(unsolved) => Err(Failure::new(Status::Negative, unsolved.code(), unsolved).about(name)),
    }
}
