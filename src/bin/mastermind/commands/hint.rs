use std::path::PathBuf;

use clap::value_parser;
use mastermind::coach::{Hint, HintOptions};
use mastermind::riddle::Deduction;
use mastermind::solver::{Departure, Strategy};
use serde::Serialize;

use super::solve::strategy_parser;
use crate::options::rows::RowsArgs;
use crate::options::rules::RulesArgs;
use crate::options::tree;
use crate::system::failure::{Failure, Result, Status};
use crate::system::watch;
use crate::text::advice;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mastermind hint 1122=1,0 1344=0,1
  mastermind hint --game bulls-cows --file game.csv
  mastermind hint --pegs 3 --colors 10 391=1,0 375=0,1 183=0,2
  mastermind hint --game words crane=.Y..Y
  mastermind hint --scoring positions 1123=G.Y.
  mastermind hint --explain 1122=0,0 3456=1,1
  mastermind hint --guesses-left 2 1122=1,0 1344=0,1
  mastermind hint --tree knuth.json 1122=1,0
  mastermind hint --top 5")]
pub struct Args {
    #[command(flatten)]
    rows: RowsArgs,
    /// Say step by step what the rows show
    #[arg(long)]
    explain: bool,
    /// Add the averages behind the guess
    #[arg(long)]
    details: bool,
    /// Choose the guess by this strategy [default: the best that can be found in a moment]
    #[arg(long, value_name = "NAME", value_parser = strategy_parser())]
    strategy: Option<Strategy>,
    /// Give the guess of this saved strategy, under its rules
    #[arg(long, value_name = "FILE", conflicts_with = "strategy")]
    tree: Option<PathBuf>,
    /// List the first N possible codes, or all
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = parse_list)]
    list: u32,
    /// Compare the N best guesses, with the codes that each reply would leave
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=2000))]
    top: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

const LONGEST_LIST: u32 = 1_000_000;

fn parse_list(text: &str) -> std::result::Result<u32, String> {
    let count = if text == "all" { Some(LONGEST_LIST) } else { text.parse().ok() };
    count
        .filter(|&it| it <= LONGEST_LIST)
        .ok_or(format!("give a number up to {LONGEST_LIST}, or all"))
}

#[derive(Serialize)]
struct HintReport {
    #[serde(flatten)]
    hint: Hint,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Deduction>,
}

pub fn run(args: &Args) -> Result {
    if args.rows.guesses_left == Some(0) {
        return Err(Failure::bad_input("usage", "--guesses-left: a hint needs at least 1"));
    }
    let mut options = HintOptions::default();
    let rows = match &args.tree {
        None => args.rows.read(&args.rules)?,
        Some(path) => {
            let (tree, setup) = tree::read(path, &args.rules)?;
            let rows = args.rows.read_under(setup, true)?;
            match tree.guess_after(&rows.read.clues) {
                Ok(guess) => options.given = Some(guess),
                // The hint will be a dead end, with its repairs.
                Err(Departure::NoBranch(_))
                    if rows.coach().position(&rows.read.clues).remaining()?.value == 0 => {}
                Err(gap @ Departure::NoBranch(_)) => {
                    return Err(Failure::new(Status::Negative, gap.code(), gap));
                }
                Err(departure) => return Err(departure.into()),
            }
            rows
        }
    };
    (options.strategy, options.list, options.top) =
        (args.strategy, args.list as usize, args.top as usize);
    let (setup, clues) = (&rows.setup, &rows.read.clues);
    let answer = watch::with_spinner(|| {
        let hint = rows.coach().position(clues).hint_with(&options)?;
        Ok(HintReport { hint, steps: args.explain.then(|| Deduction::of(&setup.rules, clues)) })
    });
    rows.print_answer(answer, args.json, |HintReport { hint, steps }| {
        steps.as_ref().map_or(String::new(), explanation) + &advice::hint(setup, hint, args.details)
    })
}

fn explanation(deduction: &Deduction) -> String {
    match &deduction.steps[..] {
        [] => "No short argument shows yet what is in the secret, or what is not.\n\n".to_owned(),
        steps => format!(
            "{}{}\n",
            advice::STEPS_HEADING,
            advice::steps(steps.iter().map(|step| &step.text))
        ),
    }
}
