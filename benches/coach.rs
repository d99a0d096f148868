//! Times whole runs of `mastermind hint` and `mastermind review` on random games.
//!
//! ```sh
//! cargo bench --bench coach -- [FILTER] [--words FILE]
//! ```

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use mastermind::coach::{Coach, HintOptions};
use mastermind::solver::Strategy;
use mastermind::{
    Clue, Pieces, Preset, Repeats, Rules, Scoring, Secrets, Variant, VariantOptions, WordList,
};

#[derive(Parser)]
struct Args {
    /// Run only the cases whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// Also play this file's words, which must have one length, with a mark for each place
    #[arg(long)]
    words: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Case {
    name: String,
    options: Vec<String>,
    rules: Variant,
    games: u64,
    is_reviewed: bool,
}

fn cases(args: &Args) -> Vec<Case> {
    let case = |name: &str, options: &str, rules, games, is_reviewed| {
        let options = options.split(' ').map(str::to_owned).collect();
        Case { name: name.to_owned(), options, rules, games, is_reviewed }
    };
    let mut cases = Vec::new();
    for game in Preset::ALL_WITH_WORDS {
        cases.push(case(game.name(), &format!("--game {}", game.name()), game.variant(), 60, true));
    }
    let hard = Preset::Words.variant().with_hard(true);
    cases.push(case("words, hard", "--game words --hard", hard, 60, false));
    for (pegs, colors) in [(9, 9), (10, 20)] {
        let rules = Rules::with_colors(pegs, colors, Repeats::Allowed).expect("these are legal");
        let options = format!("--pegs {pegs} --colors {colors}");
        cases.push(case(&format!("{pegs}x{colors}"), &options, (&rules).into(), 12, false));
    }
    if let Some(path) = &args.words {
        let list = WordList::parse(&std::fs::read(path).expect("the list should be readable"));
        let mut options =
            VariantOptions::new(Pieces::Words(list.expect("the list should be small")));
        options.scoring = Scoring::Positions;
        let rules = Variant::new(&options).expect("the words should have one length");
        let mut words = case("own words", "--scoring positions --words", rules, 100, true);
        words.options.push(path.display().to_string());
        cases.push(words);
    }
    cases.retain(|case| case.name.contains(&args.filter));
    cases
}

/// A game to the end. Players of even seeds guess at random, the others mostly codes that fit.
fn random_game(rules: &Variant, seed: u64) -> Vec<Clue> {
    let mut random = Secrets::for_variant(rules, seed);
    let (secret, coach) = (random.draw(), Coach::for_variant(rules));
    let mut options = HintOptions::default();
    (options.strategy, options.list) = (Some(Strategy::Simple), 200);
    let mut rows: Vec<Clue> = Vec::new();
    while !rows.last().is_some_and(Clue::is_win) {
        let fitting =
            coach.position(&rows).hint_with(&options).map_or(vec![secret], |hint| hint.candidates);
        let at_random =
            fitting.len() > 1 && rows.len() < 25 && (seed.is_multiple_of(2) || rows.len() < 2);
        let guess =
            if at_random { random.draw() } else { fitting[seed as usize * 7919 % fitting.len()] };
        rows.push(Clue { guess, replies: rules.reply(secret, guess).into() });
    }
    rows
}

/// Milliseconds, and whether there was an answer.
fn time(command: &str, case: &Case, rows: &[Clue]) -> (f64, bool) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    program
        .args(command.split(' '))
        .args(&case.options)
        .args(case.rules.format_clues(rows).split_terminator(' '));
    let start = Instant::now();
    let output = program.output().expect("the program should start");
    (start.elapsed().as_secs_f64() * 1000.0, output.status.success())
}

fn report(name: &str, command: &str, mut runs: Vec<(f64, bool)>) {
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let at = |share: f64| runs[((runs.len() - 1) as f64 * share).ceil() as usize].0;
    let unanswered = runs.iter().filter(|run| !run.1).count();
    let times = [0.5, 0.99, 1.0].map(|share| format!("{:.0} ms", at(share))).join(" | ");
    println!("| {name} | {command} | {} | {times} | {unanswered} |", runs.len());
}

fn main() {
    println!(
        "| Board | Command | Runs | Median | 99 in 100 | Worst | Unanswered |\n|---|---|--:|--:|--:|--:|--:|"
    );
    for case in cases(&Args::parse()) {
        let games: Vec<Vec<Clue>> =
            (0..case.games).map(|seed| random_game(&case.rules, seed)).collect();
        let positions = games.iter().flat_map(|rows| (0..rows.len()).map(|played| &rows[..played]));
        let hints = positions.clone().map(|rows| time("hint", &case, rows));
        report(&case.name, "hint", hints.collect());
        if Preset::from_name(&case.name).is_some() {
            let explained = positions.clone().map(|rows| time("hint --explain", &case, rows));
            report(&case.name, "hint with steps", explained.collect());
            let limited = positions
                .zip((1..=12).cycle())
                .map(|(rows, left)| time(&format!("hint --guesses-left {left}"), &case, rows));
            report(&case.name, "hint, 1 to 12 guesses left", limited.collect());
        }
        if case.is_reviewed {
            report(
                &case.name,
                "review",
                games.iter().map(|rows| time("review", &case, rows)).collect(),
            );
        }
    }
}
