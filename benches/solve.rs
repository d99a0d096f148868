//! Times whole runs of `mastermind solve`, each beside a peer's program if one is given.
//!
//! ```sh
//! cargo bench --bench solve -- [FILTER] [--one-step-peers FOLDER] [--mmstrat PROGRAM]
//!     [--wordle FOLDER] [--baseline PROGRAM] [--all-cores]
//! ```
//!
//! `docs/benchmarks.md` says what the peers are and has the current figures.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use serde_json::Value;

#[derive(Parser)]
struct Args {
    /// Run only the cases whose name contains this
    filter: Option<String>,
    /// A folder with one program for each case, named like 5x8-knuth, run inside that folder
    #[arg(long)]
    one_step_peers: Option<PathBuf>,
    /// The mmstrat program
    #[arg(long)]
    mmstrat: Option<PathBuf>,
    /// A folder with the program `wordle` and its word lists
    #[arg(long)]
    wordle: Option<PathBuf>,
    /// Another build of `mastermind`, as the peer of every case but a given opening word
    #[arg(long, conflicts_with_all = ["one_step_peers", "mmstrat"])]
    baseline: Option<PathBuf>,
    /// Leave out the runs on one thread
    #[arg(long)]
    all_cores: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Case {
    name: String,
    ours: Vec<String>,
    peer: Option<Command>,
}

impl Case {
    fn new(name: String, ours: &str, peer: Option<Command>) -> Self {
        Self { name, ours: ours.split(' ').map(str::to_owned).collect(), peer }
    }

    fn run_by(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(["solve", "--json"]).args(&self.ours);
        command
    }
}

/// Without an opening the peer is the baseline, since the other takes far longer.
fn word_case(args: &Args, folder: &Path, first: Option<&str>, is_hard: bool) -> Case {
    let [secrets, guesses] = ["hidden", "all"]
        .map(|list| folder.join(format!("wordlist_orig_{list}")).display().to_string());
    let mut peer = Command::new(folder.join("wordle"));
    peer.args(["-h", &secrets, "-a", &guesses, "-w"]).args(first).args(is_hard.then_some("-H"));
    let name = format!("words-{}{}", if is_hard { "hard-" } else { "" }, first.unwrap_or("all"));
    let mut case = Case::new(name, "--scoring positions --strategy optimal", None);
    let opening = first.into_iter().flat_map(|first| ["--first", first]);
    // The peer always keeps to six guesses, which costs nothing outside hard mode.
    let hard = ["--hard", "--max-guesses", "6"].into_iter().filter(|_| is_hard);
    let lists = ["--words", &secrets, "--guess-words", &guesses];
    case.ours.extend(opening.chain(hard).chain(lists).map(str::to_owned));
    case.peer = match first {
        Some(_) => Some(peer),
        None => args.baseline.as_ref().map(|program| case.run_by(program)),
    };
    case
}

fn cases(args: &Args) -> Vec<Case> {
    let mut cases = Vec::new();
    for (pegs, colors, first) in
        [(5, 8, "11223"), (6, 7, "112234"), (6, 8, "112234"), (7, 7, "1122334")]
    {
        for strategy in ["knuth", "most-parts", "entropy"] {
            let name = format!("{pegs}x{colors}-{strategy}");
            let peer = args.one_step_peers.as_ref().and_then(|folder| {
                let mut command = Command::new(folder.join(&name).canonicalize().ok()?);
                command.current_dir(folder);
                Some(command)
            });
            let ours =
                format!("--pegs {pegs} --colors {colors} --first {first} --strategy {strategy}");
            cases.push(Case::new(name, &ours, peer));
        }
    }
    for (game, ours, theirs) in [
        ("classic", "--game classic", Some("p4c6r")),
        ("3x10", "--pegs 3 --colors 10", Some("p3c10r")),
        ("5x5", "--pegs 5 --colors 5", Some("p5c5r")),
        ("4x7", "--pegs 4 --colors 7", Some("p4c7r")),
        ("bulls-cows", "--game bulls-cows", Some("p4c10n")),
        ("alphabetic", "--game alphabetic", None),
        ("5x6", "--pegs 5 --colors 6", None),
    ] {
        let peer = args.mmstrat.as_ref().zip(theirs).map(|(program, rules)| {
            let mut command = Command::new(program);
            command.args(["-S", "-q", "-s", "optimal", "-r", rules]);
            command
        });
        let (name, ours) = (format!("{game}-optimal"), format!("{ours} --strategy optimal"));
        cases.push(Case::new(name, &ours, peer));
    }
    if let Some(program) = &args.baseline {
        cases.iter_mut().for_each(|case| case.peer = Some(case.run_by(program)));
    }
    if let Some(folder) = &args.wordle {
        let openings = ["salet", "reast", "crate", "trace", "slate"].map(Some);
        let normal = openings.into_iter().chain([None]).map(|first| (first, false));
        let hard = ["salet", "reast", "crane"].map(|first| (Some(first), true));
        cases.extend(normal.chain(hard).map(|(first, hard)| word_case(args, folder, first, hard)));
    }
    cases.retain(|case| args.filter.as_ref().is_none_or(|filter| case.name.contains(filter)));
    cases
}

/// The seconds of each command, and the first one's output. They take turns, so that a drift in
/// the machine's speed hits all alike. Each gets the median of up to 15 runs, as many as it starts
/// within ten seconds of its own.
fn time(commands: &mut [Command]) -> (Vec<f64>, Vec<u8>) {
    let (mut times, mut first_output) = (vec![Vec::new(); commands.len()], None);
    for _ in 0..15 {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            if times.iter().sum::<f64>() < 10.0 {
                let start = Instant::now();
                let output = command.output().expect("the program should start");
                times.push(start.elapsed().as_secs_f64());
                assert!(output.status.success(), "{command:?} failed");
                first_output.get_or_insert(output.stdout);
            }
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    (times.iter().map(|times| times[times.len() / 2]).collect(), first_output.unwrap_or_default())
}

fn main() {
    println!("Instruction set: {}\n", mastermind::solver::instruction_set());
    println!("| Case | Total | All cores | One thread | Peer | Ratio |\n|---|--:|--:|--:|--:|--:|");
    let args = Args::parse();
    for case in cases(&args) {
        let ours = || case.run_by(env!("CARGO_BIN_EXE_mastermind").as_ref());
        let (mut commands, mut alone) = (vec![ours()], ours());
        alone.args(["--threads", "1"]);
        commands.extend((!args.all_cores).then_some(alone));
        let peer = commands.len();
        commands.extend(case.peer);
        let (seconds, output) = time(&mut commands);
        let report: Value = serde_json::from_slice(&output).expect("solve prints JSON");
        let alone = seconds[1..peer].first().map_or(String::new(), |it| format!("{it:.3} s"));
        let peer = (seconds.get(peer))
            .map_or("| ".to_owned(), |peer| format!("{peer:.3} s | {:.2}× ", peer / seconds[0]));
        println!("| {} | {} | {:.3} s | {alone} | {peer}|", case.name, report["total"], seconds[0]);
    }
}
