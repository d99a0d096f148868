use std::mem::ManuallyDrop;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use mastermind::Variant;
use mastermind::solver::{Job, Options, SolveError, Strategy};

use crate::options::rules::{GuessLimit, RulesArgs};
use crate::options::tree::TreeArgs;
use crate::system::certificate::CertificateOutput;
use crate::system::checkpoint::Checkpoint;
use crate::system::failure::{Failure, Result, Status};
use crate::system::watch::{self, SearchOutcome, SearchRunner, StopCause};
use crate::system::{memory, output};
use crate::text::solution;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mastermind solve --pegs 6 --colors 7 --strategy entropy
  mastermind solve --strategy optimal --max-guesses 5 --tree classic.json
  mastermind solve --game super --strategy deep --time-limit 60
  mastermind solve --pegs 6 --colors 5 --strategy optimal --checkpoint night.ckpt --progress
  mastermind solve --game gotw --tree gotw.html
  mastermind solve --strategy optimal --certificate classic.cert")]
pub struct Args {
    /// How guesses are chosen
    #[arg(long, value_name = "NAME", default_value = "knuth", value_parser = strategy_parser())]
    strategy: Strategy,
    /// With the strategy deep, try so many guesses in each position [default: more and more until
    /// --time-limit, or 4 without one]
    #[arg(long, value_name = "N")]
    width: Option<NonZeroU32>,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// With an exact or deep search, let no game be longer
    #[arg(long, value_name = "N")]
    max_guesses: Option<GuessLimit>,
    /// Guess only codes that could still be the secret
    #[arg(long)]
    possible_only: bool,
    /// Threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop after this long; an exact or deep search then gives its best so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// The most memory for the whole process [default: what the rules need, and 2048 for tables]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Keep the progress of an exact or deep search in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// With the strategy optimal, write a proof of the total that mastermind-check can check
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Write progress as lines on standard error
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    tree: TreeArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()))
        .try_map(|name| Strategy::from_name(&name).ok_or("no such strategy"))
}

pub fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 90 or 0.5")
}

pub fn run(args: &Args) -> Result {
    let setup = &args.rules.setup()?;
    let rules = &setup.rules;
    let options = &options(args, rules)?;
    let job = Arc::new(Job::new(rules, options).map_err(|error| explain(error, None))?);
    let certificate =
        args.certificate.as_deref().map(|it| CertificateOutput::check(it, &job)).transpose()?;
    let tree = args.tree.check()?;
    let checkpoint =
        args.checkpoint.as_deref().map(|path| Checkpoint::open(path, &job)).transpose()?;

    let runner = SearchRunner {
        rules,
        options,
        time_limit: args.time_limit,
        checkpoint,
        logs_progress: args.progress,
    };
    let SearchOutcome { result, stop, saved } = runner.run(&job);
    // The process is about to end, and freeing millions of nodes one by one would only delay that.
    let found = ManuallyDrop::new(result.map_err(|error| explain(error, stop))?);
    let saved = tree.as_ref().map_or(Ok(()), |tree| tree.write(setup, &found.tree)).and(saved);
    let saved = certificate.map_or(Ok(()), |it| it.write(&job, &found)).and(saved);
    let report = match args.json {
        true => format!("{}\n", serde_json::json!(found.report(options))),
        false => solution::text(options, &found),
    };
    if tree.is_some_and(|tree| tree.file.is_none()) {
        output::notice(report.trim_end());
    } else if saved.is_ok() || !args.json {
        // Even if saving failed: the figures may have taken long to get.
        output::print(&report)?;
    }
    saved?;
    // Without a width, being stopped is how a deep search is meant to end.
    let is_open_ended = args.strategy == Strategy::Deep && args.width.is_none();
    match stop.filter(|_| found.lower_bound.is_some() && !is_open_ended) {
        Some(StopCause::Signal(status)) => Err(Failure::Quiet(status)),
        Some(StopCause::TimeLimit) => Err(Failure::Quiet(Status::Negative)),
        None => Ok(()),
    }
}

fn options(args: &Args, rules: &Variant) -> Result<Options> {
    if args.width.is_some() && args.strategy != Strategy::Deep {
        return Err(Failure::bad_input("usage", "--width needs --strategy deep"));
    }
    if args.checkpoint.is_some() && !args.strategy.is_search() {
        let message = "--checkpoint needs the strategy optimal, optimal-worst or deep";
        return Err(Failure::bad_input("usage", message));
    }
    let mut options = Options::new(args.strategy);
    let first = args.first.as_deref().map(|text| rules.parse_guess(text)).transpose();
    options.first = first.map_err(|error| Failure::from(error).about("--first"))?;
    options.max_guesses = args.max_guesses.and_then(|limit| limit.0);
    options.possible_only = args.possible_only;
    options.width = args.width.or(options.width.filter(|_| args.time_limit.is_none()));
    options.threads = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let threads = watch::threads(&options);
    let footprint =
        Job::footprint(rules, &options, threads).map_err(|error| explain(error, None))?;
    options.memory_bytes =
        memory::for_tables(args.memory, footprint, threads, options.memory_bytes)?;
    Ok(options)
}

fn explain(error: SolveError, stop: Option<StopCause>) -> Failure {
    match (&error, stop) {
        (SolveError::Cancelled, Some(StopCause::Signal(status))) => {
            Failure::new(status, "interrupted", "interrupted before there was a strategy")
        }
        (SolveError::Cancelled, _) => {
            Failure::new(Status::Negative, "time-limit", "time ran out before there was a strategy")
        }
        (SolveError::NoStrategy(_), _) => Failure::new(Status::Negative, error.code(), error),
        (SolveError::Illegal(_), _) => Failure::bad_input(error.code(), error).about("--first"),
        _ => Failure::bad_input(error.code(), error),
    }
}
