use clap::value_parser;
use mastermind::notation::grouped;
use regex_lite::Regex;

use super::shared::{Results, SharedArgs, parse_pattern, parse_text};
use crate::options::rules::{GuessLimit, RulesArgs};
use crate::referee::breaker::{self, Baselines, BreakerSettings, Protocol};
use crate::referee::pool::PoolOutcome;
use crate::system::failure::{Failure, Result};
use crate::system::watch::with_spinner;
use crate::text::breakers::BreakerResults;

/// The most games that a codebreaker plays.
const MAX_SECRETS: u64 = 1 << 22;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Play only so many secrets, drawn by --seed
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    sample: Option<u64>,
    /// Fail a program that needs more guesses in any game [default: none]
    #[arg(long, value_name = "N")]
    max_guesses: Option<GuessLimit>,
    /// Answer each guess with a line such as "1 2", and send nothing else
    #[arg(long)]
    plain: bool,
    /// Finds the guess, its first group, among whatever else the program writes; implies --plain
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, value_parser = parse_pattern)]
    guess: Option<Regex>,
    /// What to send back, such as '{exact}\n{misplaced}'; implies --plain
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, value_parser = parse_text)]
    answer: Option<String>,
    #[command(flatten)]
    shared: SharedArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result {
    let (shared, settings) = (&args.shared, &args.settings()?);
    let files = shared.output_files()?;
    let PoolOutcome { reports, interruption } =
        shared.pool(2).run(|program, progress| breaker::test(settings, program, progress));
    let programs = Vec::from_iter(reports.into_iter().map(|report| (report, None)));
    let mut results = BreakerResults { settings, programs, baselines: Baselines::default() };
    shared.stop_if(interruption, results.programs.len(), || results.text())?;
    with_spinner(|| {
        results.baselines = Baselines::of(settings);
        let optimum = results.baselines.proven_total().filter(|_| !settings.is_sample());
        for (report, costliest) in &mut results.programs {
            if let Some(optimum) = optimum {
                report.fail_if_below(optimum);
            }
            let won = report.result.as_ref().ok();
            *costliest = won.and_then(|it| breaker::costliest_game(settings, it));
        }
    });
    let results = Results {
        passed: results.programs.iter().all(|(report, _)| report.result.is_ok()),
        json: results.json(),
        text: results.text(),
        grade_book: results.grade_book(),
        separate_texts: results.separate_texts(),
    };
    shared.write_results(files, &results)
}

impl Args {
    fn settings(&self) -> Result<BreakerSettings> {
        let setup = self.rules.setup()?;
        let size = self.sample.unwrap_or(u64::MAX).min(setup.rules.secret_count());
        if size > MAX_SECRETS {
            let (size, most) = (grouped(size), grouped(MAX_SECRETS));
            let message = format!("{size} games are too many; give --sample, with at most {most}");
            return Err(Failure::bad_input("too-large", message));
        }
        let protocol =
            Protocol::new(&setup.rules, self.plain, self.guess.clone(), self.answer.clone())
                .map_err(|message| Failure::bad_input("usage", message))?;
        let secrets = breaker::sample(&setup.rules, size, self.shared.seed);
        let max_guesses = self.max_guesses.and_then(|limit| limit.0);
        Ok(BreakerSettings { setup, secrets, max_guesses, protocol })
    }
}
