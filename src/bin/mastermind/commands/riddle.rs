use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mastermind::Preset;
use mastermind::app::{Clock, DeadEndView, RiddleSeries, Setup};
use mastermind::coach::CoachError;
use mastermind::notation::{Given, checked_text, inert_line};
use mastermind::riddle::{self, Condition, GeneratedRiddle, Level, Riddle, RiddleError, Step};
use serde_json::{Value, json};

use crate::options::rules::RulesArgs;
use crate::system::clock::SystemClock;
use crate::system::failure::{Failure, Result, Status};
use crate::system::files::{self, Destination};
use crate::system::{output, watch};
use crate::text::layout::wrap;
use crate::text::reading::Rows;
use crate::text::{advice, worksheet};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a riddle as it was published, and explain its answer step by step
    Solve(SolveArgs),
    /// Set riddles that have exactly one answer
    Make(MakeArgs),
}

#[derive(clap::Args)]
#[command(after_help = "\
The rules are worked out from the text. Any rules option overrides that.

Examples:
  mastermind riddle solve riddle.txt
  mastermind riddle make | mastermind riddle solve")]
pub struct SolveArgs {
    /// The riddle's text, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(clap::Args)]
#[command(after_help = "\
Without rules options, a riddle has three digits from 0 to 9.

Examples:
  mastermind riddle make --level hard
  mastermind riddle make --level easy,medium,hard --count 30 --html sheet.html")]
pub struct MakeArgs {
    /// Fix the riddles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Easy needs one clue at a time, medium clues compared, and hard a supposition; several, such
    /// as easy,medium,hard, make a sheet that rises
    #[arg(long, value_name = "LEVEL", default_value = "easy", value_delimiter = ',', value_parser = level_parser())]
    level: Vec<Level>,
    /// How many to set in all, from 1 to 1,000 [default: one for each level]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    count: Option<u32>,
    /// Show the answers and their steps too
    #[arg(long)]
    answers: bool,
    /// Write a sheet to print, with the answers on a page of their own
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

fn parse_count(text: &str) -> std::result::Result<u32, &'static str> {
    let count = text.parse().ok().filter(|count| (1..=1000).contains(count));
    count.ok_or("give a whole number from 1 to 1,000")
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| Level::from_name(&name).ok_or("no such level"))
}

pub fn run(command: &Command) -> Result {
    match command {
        Command::Solve(args) => solve(args),
        Command::Make(args) => make(args),
    }
}

/// One riddle's answer.
struct Report {
    json: Value,
    text: String,
    is_dead_end: bool,
}

fn solve(args: &SolveArgs) -> Result {
    let (given, name) = (args.rules.given()?, files::name(&args.file));
    files::say_if_typed(&args.file, "Paste the riddle, and then press Ctrl-D on a new line.");
    let text =
        checked_text(&files::read(&args.file, 1)?).map_err(|it| Failure::from(it).about(&name))?;
    let series = RiddleSeries::of(&text);
    let reports = series.texts.iter().enumerate().map(|(index, text)| match series.label(index) {
        None => report(&given, text, &name),
        Some(label) => report(&given, text, &format!("{name}: {label}")),
    });
    let reports = reports.collect::<Result<Vec<_>>>()?;
    let json = match &reports[..] {
        [only] => only.json.clone(),
        several => json!({ "riddles": several.iter().map(|it| &it.json).collect::<Vec<_>>() }),
    };
    output::print_either(args.json, &json, || {
        Vec::from_iter(reports.iter().map(|it| &it.text[..])).join("\n")
    })?;
    if reports.iter().any(|it| it.is_dead_end) {
        Err(Failure::Quiet(Status::Negative))
    } else {
        Ok(())
    }
}

fn report(given: &Given, text: &str, name: &str) -> Result<Report> {
    let (rules, mut read) =
        given.read(text.as_bytes()).map_err(|it| Failure::from(it).about(name))?;
    read.is_interpreted = true;
    let rows = Rows::new(Setup { preset: Preset::Classic, rules }, read);
    rows.print_notices(name);
    let rules = &rows.setup.rules;
    let riddle = Riddle::of_text(rules, &rows.read);
    let head = format!("Taken as {rules}.\n{}{}", rows.text(), conditions(&riddle));
    let listed = riddle.conditions.iter().map(|it| json!({ "line": it.line, "text": it.text }));
    let with_conditions =
        |json| output::joined(json, json!({ "conditions": Value::from_iter(listed) }));
    match watch::with_spinner(|| riddle.solve()) {
        Ok(solution) => {
            let steps = match &solution.steps[..] {
                [] => String::new(),
                all => format!("{}{}\n", advice::STEPS_HEADING, steps(all)),
            };
            let text = head + &steps + &wrap(&solution.conclusion().join(" "), 0);
            Ok(Report {
                json: with_conditions(rows.json(&solution)),
                text,
                is_dead_end: solution.remaining.value == 0,
            })
        }
        Err(RiddleError::Rows(CoachError::DeadEnd(dead_end))) => {
            let misprint = riddle::misprint(rules, &dead_end)
                .map_or(String::new(), |it| format!("\n{}", wrap(&it, 0)));
            let text = head + &advice::dead_end(&DeadEndView::of(&dead_end), 5) + &misprint;
            Ok(Report { json: with_conditions(rows.json(&dead_end)), text, is_dead_end: true })
        }
        Err(RiddleError::Rows(error)) => Err(error.into()),
        Err(RiddleError::Text(error)) => Err(Failure::from(error).about(name)),
        Err(other) => Err(Failure::bad_input(other.code(), other)),
    }
}

fn conditions(riddle: &Riddle) -> String {
    let line = |(it, number): (&Condition, usize)| {
        wrap(&format!("Condition {number}: {}", inert_line(&it.text)), 0)
    };
    let lines = String::from_iter(riddle.conditions.iter().zip(1..).map(line));
    if lines.is_empty() { lines } else { lines + "\n" }
}

fn steps(steps: &[Step]) -> String {
    advice::steps(steps.iter().map(|step| &step.text))
}

fn make(args: &MakeArgs) -> Result {
    let rules = args.rules.for_new_riddles()?;
    let cannot_write = |error| Failure::bad_input("io", error).about("cannot write the sheet");
    let destination =
        args.html.as_deref().map(Destination::check).transpose().map_err(cannot_write)?;
    let levels = BTreeSet::from_iter(args.level.iter().copied());
    let (least, count) = (levels.len(), args.count.map_or(levels.len(), |count| count as usize));
    if count < least {
        let message = format!("--count: {least} levels need at least {least} riddles");
        return Err(Failure::bad_input("usage", message));
    }
    let seed = args.seed.unwrap_or_else(|| SystemClock.seed());
    let riddles = watch::with_spinner(|| {
        riddle::sheet(&rules, &levels, count, seed).collect::<std::result::Result<Vec<_>, _>>()
    });
    let riddles = riddles.map_err(|error| Failure::new(Status::Negative, error.code(), error))?;
    if let Some(destination) = destination {
        destination
            .write(|out| out.write_all(worksheet::html(&riddles).as_bytes()))
            .map_err(cannot_write)?;
    }
    let text = |(riddle, number): (&GeneratedRiddle, usize)| {
        let answer =
            || format!("\nWorked answer: {}\n{}", rules.spell(riddle.answer), steps(&riddle.steps));
        riddle.text(number) + &args.answers.then(answer).unwrap_or_default()
    };
    let all = || Vec::from_iter(riddles.iter().zip(1..).map(text)).join("\n");
    Ok(output::print_either(args.json, &json!({ "riddles": riddles }), all)?)
}
