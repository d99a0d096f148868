use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mastermind::solver::{Analyst, Budget, Options, Progress, SolveError, Solver, Strategy, Tree};
use mastermind::{Code, Preset, Repeats, Rules, Variant};

use crate::variant_of;

const KNOWN_RESULTS: &str = include_str!("../data/known-results.tsv");

/// Solves and verifies the chosen rows of the table of known results, and counts them.
fn replay_known_results(chosen: impl Fn(&Variant, Strategy) -> bool) -> usize {
    let mut replayed = 0;
    for line in KNOWN_RESULTS.lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<&str> = line.split('\t').collect();
        let repeats = if cells[2] == "yes" { Repeats::Allowed } else { Repeats::Barred };
        let [pegs, colors] = [0, 1].map(|column| cells[column].parse().unwrap());
        let rules = Variant::from(&Rules::with_colors(pegs, colors, repeats).unwrap());
        let mut options = Options::new(Strategy::from_name(cells[3]).unwrap());
        match cells[4].split_once('=') {
            Some(("first", code)) => options.first = Some(rules.parse_guess(code).unwrap()),
            Some((_, limit)) => options.max_guesses = Some(limit.parse().unwrap()),
            None => options.possible_only = cells[4] == "possible-only",
        }
        if !chosen(&rules, options.strategy) {
            continue;
        }
        let solution = Solver::for_variant(&rules, &options).solve().unwrap();
        let lengths = solution.tree.verify().unwrap();
        assert_eq!((&lengths, solution.proven), (&solution.lengths, options.strategy.is_exact()));
        let by_length: Vec<String> = lengths.distribution().iter().map(u64::to_string).collect();
        let opening = rules.format(solution.tree.root().guess());
        let found =
            [opening, lengths.total().to_string(), lengths.max().to_string(), by_length.join(" ")];
        for (found, &known) in found.iter().zip(&cells[5..]) {
            assert!(known == "-" || found == known, "{found} in {line}");
        }
        replayed += 1;
    }
    replayed
}

#[test]
fn one_step_rules_give_the_known_results() {
    assert_eq!(replay_known_results(|_, strategy| !strategy.is_exact()), 24);
}

#[test]
fn exact_search_gives_the_known_results() {
    let quick =
        |rules: &Variant, strategy: Strategy| strategy.is_exact() && rules.secret_count() < 4000;
    assert_eq!(replay_known_results(quick), 19);
}

#[test]
fn exact_search_proves_bulls_cows() {
    assert_eq!(replay_known_results(exact_for(Preset::BullsCows)), 2);
}

#[test]
fn exact_search_proves_alphabetic() {
    assert_eq!(replay_known_results(exact_for(Preset::Alphabetic)), 2);
}

fn exact_for(preset: Preset) -> impl Fn(&Variant, Strategy) -> bool {
    move |rules, strategy| strategy.is_exact() && *rules == preset.variant()
}

#[test]
#[ignore = "takes up to an hour"]
fn exact_search_gives_the_known_results_that_take_longer() {
    let slow = |rules: &Variant, strategy: Strategy| {
        let has_own_test =
            [Preset::BullsCows, Preset::Alphabetic].map(Preset::variant).contains(rules);
        strategy.is_exact() && rules.secret_count() >= 4000 && !has_own_test
    };
    assert_eq!(replay_known_results(slow), 11);
}

#[test]
fn every_optimum_in_the_manual_is_a_known_result() {
    let (_, tables) = include_str!("../../docs/search.md").split_once("## Optima").unwrap();
    let is_result = |line: &&str| line.starts_with("| ") && line.as_bytes()[2].is_ascii_digit();
    let mut found = 0;
    for line in tables.lines().filter(is_result) {
        let cells: Vec<&str> = line.trim_matches('|').split('|').map(str::trim).collect();
        let (shape, constraint) = match cells[0].split_once(", ") {
            Some((shape, "within 5 guesses")) => (shape, "max-guesses=5"),
            Some((shape, "possible codes only")) => (shape, "possible-only"),
            Some(_) => panic!("{line}"),
            None => (cells[0], "-"),
        };
        let words: Vec<&str> = shape.split(' ').collect();
        let repeats = if words[1] == "×" { "yes" } else { "no" };
        let (strategy, figures) = match cells[..] {
            [_, longest, _] => ("optimal-worst", format!("-\t{longest}")),
            _ => ("optimal", format!("{}\t-", cells[2].replace(',', ""))),
        };
        let row =
            [words[0], words[2], repeats, strategy, constraint, "-", &figures, "-"].join("\t");
        assert!(KNOWN_RESULTS.lines().any(|known| known == row), "{line}");
        found += 1;
    }
    assert_eq!(found, 33);
}

#[test]
fn the_optimal_tree_is_the_same_on_any_threads_and_with_a_tiny_table() {
    for (rules, strategy) in [
        (Preset::Classic.variant(), Strategy::Optimal),
        (Preset::Classic.variant(), Strategy::OptimalWorst),
        (variant_of(3, 9, Repeats::Barred), Strategy::Optimal),
    ] {
        let trees = [(1, 1 << 30), (2, 1 << 30), (4, 20_000)].map(|(threads, memory_bytes)| {
            let mut options = Options::new(strategy);
            (options.threads, options.memory_bytes) =
                (std::num::NonZeroUsize::new(threads), memory_bytes);
            Solver::for_variant(&rules, &options).solve().unwrap().tree
        });
        assert!(trees[0] == trees[1] && trees[0] == trees[2], "{rules}");
    }
}

#[test]
fn bounds_close_in_on_the_optimum_and_survive_a_cancel() {
    let (rules, options) = (Preset::Classic.variant(), Options::new(Strategy::Optimal));
    for cancel_after in [1, 2, 4, 6, usize::MAX] {
        let (cancel, seen) = (AtomicBool::new(false), Mutex::new(Vec::new()));
        let on_progress = |progress: Progress| {
            let Progress::Bounds { lower, upper, .. } = progress else { panic!("{progress:?}") };
            let mut seen = seen.lock().unwrap();
            seen.push((lower, upper.unwrap()));
            cancel.store(seen.len() >= cancel_after, Relaxed);
        };
        let solver = Solver::for_variant(&rules, &options).with_cancel(&cancel);
        let solution = solver.with_progress(&on_progress).solve().unwrap();
        let seen = seen.into_inner().unwrap();
        assert!(seen.iter().all(|&(lower, upper)| lower <= 5625 && 5625 <= upper));
        assert!(seen.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1), "{seen:?}");
        assert_eq!(solution.tree.verify().unwrap(), solution.lengths);
        assert_eq!(solution.proven, cancel_after == usize::MAX);
        match solution.lower_bound {
            Some(bound) => assert!((1296..=5625).contains(&bound) && !solution.proven),
            None => assert_eq!(seen.last(), Some(&(5625, 5625))),
        }
    }
}

#[test]
fn a_tree_reads_back_from_its_file() {
    let rules = Variant::from(&Rules::new(3, "🔴🟢🔵α", Repeats::InGuessesOnly).unwrap());
    let tree = Solver::for_variant(&rules, &Options::new(Strategy::Entropy)).solve().unwrap().tree;
    let mut file = Vec::new();
    tree.write_json(&mut file).unwrap();
    assert_eq!(Tree::from_variant_json(&file), Ok(tree));
}

#[test]
fn the_analyst_says_when_its_budget_was_too_small() {
    let rules = Preset::Classic.variant();
    let codes: Vec<Code> = rules.secrets().collect();
    let hurried = Analyst::for_variant(&rules).position(&codes, Budget::millis(0)).unwrap();
    let best = Analyst::for_variant(&rules).position(&codes, Budget::UNLIMITED).unwrap();
    assert!(!hurried.exact && (4.0..5.0).contains(&hurried.expected), "{hurried:?}");
    assert_eq!((best.exact, best.expected), (true, 5625.0 / 1296.0));
    assert_eq!(
        Analyst::for_variant(&rules).position(&[], Budget::UNLIMITED),
        Err(SolveError::NoCodes)
    );
}
