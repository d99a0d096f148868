//! Times the referee on a class of forty programs, and on a compiled codebreaker.
//!
//! ```sh
//! cargo bench --bench referee
//! ```
//!
//! It needs `cc` and `python3`. `docs/benchmarks.md` has the current figures.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const FAULTS: [&str; 20] = [
    "other-prompt",
    "hits-again",
    "swapped",
    "one-case",
    "no-matches",
    "noise",
    "one-hits",
    "takes-capitals",
    "crashes-on-illegal",
    "hangs-on-illegal",
    "ends-unchecked",
    "counts-refused",
    "anything-ends",
    "same-secret",
    "stale-count",
    "only-capital-y",
    "other-ending",
    "never-ends",
    "unseeded",
    "repeat-in-secret",
];

/// Styles and faults of the classic game. A class has each twice.
const OWN_DIALOGUES: [&str; 20] = [
    "",
    "two-lines",
    "sentence",
    "total",
    "signs",
    "letters",
    "board",
    "own-line",
    "replays",
    "clock",
    "clock no-limit",
    "menu",
    "runes",
    "repeats-twice",
    "swapped",
    "new-secret",
    "anagram-wins",
    "never-won",
    "unseeded",
    "hangs",
];

fn source(name: &str) -> String {
    format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn compile(name: &str) -> String {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let built = Command::new("cc")
        .args(["-O2", &source(&format!("{name}.c")), "-o"])
        .arg(&program)
        .status();
    assert!(built.expect("cc should start").success());
    format!("'{}'", program.display())
}

/// Prints the median of so many runs.
fn time(name: &str, runs: usize, options: &[&str], programs: &[String]) {
    let mut results: Vec<(f64, usize)> = (0..runs)
        .map(|_| {
            let (mut referee, start) =
                (Command::new(env!("CARGO_BIN_EXE_mastermind")), Instant::now());
            let output = referee.arg("referee").args(options).arg("--json").args(programs).output();
            let seconds = start.elapsed().as_secs_f64();
            let report: Value =
                serde_json::from_slice(&output.expect("it should start").stdout).expect("JSON");
            let reports = report["programs"].as_array().expect("a report on each");
            (seconds, reports.iter().filter(|it| it["passed"] == true).count())
        })
        .collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (seconds, passed) = results[runs / 2];
    println!("| {name} | {passed} of {} | {seconds:.2} s |", programs.len());
}

fn main() {
    let (maker, breaker) = (compile("alphabetic"), compile("breaker"));
    let mut class = FAULTS.map(|fault| format!("{maker} {fault}")).to_vec();
    class.extend(vec![format!("python3 '{}'", source("alphabetic.py")); 10]);
    class.extend(vec![maker; 10]);
    println!("| Case | Passed | Time |\n|---|--:|--:|");
    time("`maker`, forty programs", 3, &["maker"], &class);
    let classic = compile("classic");
    let class = [OWN_DIALOGUES; 2].concat().into_iter().map(|style| format!("{classic} {style}"));
    let options = ["maker", "--game", "classic"];
    time("`maker`, forty dialogues of their own", 3, &options, &Vec::from_iter(class));
    time("`breaker`, all of `classic`", 7, &["breaker", "--plain"], std::slice::from_ref(&breaker));
    time(
        "the same, with a start for each game",
        3,
        &["breaker", "--plain"],
        &[format!("{breaker} one-game")],
    );
}
