use std::process::Command;

use serde_json::{Value, json};

use super::{OURS, compile, referee, source};
use crate::support::finish;

pub fn ids(report: &Value, passed: Value) -> Vec<&str> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks.filter(|it| it["passed"] == passed).map(|it| it["id"].as_str().unwrap()).collect()
}

pub fn check<'a>(report: &'a Value, id: &str) -> &'a Value {
    report["checks"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()
}

/// A planted fault, the one check that it must fail, and some words of the reason.
type Case<'a> = (&'a str, &'a str, &'a str);

fn reports(game: &'static str, options: &str, cases: &[Case]) -> Vec<Value> {
    let programs = Vec::from_iter(cases.iter().map(|it| format!("{} {}", compile(game), it.0)));
    let run = referee(&format!("maker --game {game} --json --games 4 {options}"), &programs);
    let reports = run.json()["programs"].as_array().unwrap().clone();
    assert_eq!((run.status, reports.len()), (1, cases.len()));
    reports
}

fn is_named(report: &Value, &(_, id, words): &Case, are_others_made: bool) -> bool {
    let [detail, transcript] =
        ["detail", "transcript"].map(|key| check(report, id)[key].as_str().unwrap());
    report["passed"] == false
        && ids(report, json!(false)) == [id]
        && (!are_others_made || ids(report, Value::Null).is_empty())
        && detail.contains(words)
        && ["expected: ", "got: "].iter().all(|label| transcript.contains(label))
        && transcript.lines().count() < 40
}

fn assert_named(game: &'static str, cases: &[Case], are_others_made: bool) -> Vec<Value> {
    let reports = reports(game, "", cases);
    for (report, case) in reports.iter().zip(cases) {
        assert!(is_named(report, case, are_others_made), "{report:#}");
    }
    reports
}

/// For faults that only a timeout shows. On a busy machine a short timeout also cuts off right
/// replies, so a longer one is tried before the test fails.
fn assert_named_after_timeout(game: &'static str, cases: &[Case]) {
    let is_enough = |seconds| {
        let reports = reports(game, &format!("--timeout {seconds}"), cases);
        println!("{reports:#?}");
        reports.iter().zip(cases).all(|(report, case)| is_named(report, case, true))
    };
    assert!([4, 16, 64].into_iter().any(is_enough));
}

fn assert_all_pass(options: &str, programs: &[String]) -> Value {
    let run = referee(&format!("maker --json {options}"), programs);
    for report in run.json()["programs"].as_array().unwrap() {
        assert_eq!(report["passed"], true, "{report:#}");
    }
    assert_eq!(run.status, 0);
    run.json()["programs"].take()
}

#[test]
fn our_own_games_and_right_solutions_pass() {
    let folder = tempfile::tempdir().unwrap();
    let python = format!("python3 '{}'", source("alphabetic.py"));
    let programs = [format!("{OURS} play --game alphabetic"), compile("alphabetic"), python];
    let reports = assert_all_pass("--games 3", &programs);
    assert_eq!(
        ids(&reports[0], json!(true)).join(" "),
        "prompt feedback plurals illegal-character distinct-letters guess-count invalid-answer replay game-over random"
    );

    let (example, mut rustc) = (folder.path().join("gotw 41"), Command::new("rustc"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gotw41.rs");
    rustc.args(["--edition", "2024", source, "-o"]).arg(&example);
    assert_eq!(finish(rustc, "").status, 0);
    let programs =
        [format!("{OURS} play --game gotw"), example.display().to_string(), compile("gotw")];
    assert_all_pass("--game gotw --games 3", &programs);
}

#[test]
fn what_the_assignment_leaves_open_passes() {
    let program = compile("alphabetic");
    let liberties = ["one-short", "spacing", "no-full-stop", "seeds-each-game", "slow-start"];
    let reports = assert_all_pass("--games 3", &liberties.map(|it| format!("{program} {it}")));
    assert!(check(&reports[0], "guess-count")["detail"].as_str().unwrap().contains("one short"));
}

#[test]
fn secrets_that_are_sorted_or_shown_get_a_remark_and_honest_ones_none() {
    let cases = [("sorted", "sorted"), ("no-z", "had z"), ("shows", "prints"), ("half-z", "")];
    let programs = cases.map(|(style, _)| format!("{} {style}", compile("alphabetic")));
    let reports = assert_all_pass("--games 300", &programs);
    for (index, (_, words)) in cases.into_iter().enumerate() {
        let remark = check(&reports[index], "random")["detail"].as_str().unwrap();
        assert!(remark.contains(words) && remark.is_empty() == words.is_empty(), "{remark}");
    }
}

#[test]
fn wrong_scores_are_found_and_explained() {
    let cases = [
        ("hits-again", "feedback", "hits are counted again as matches"),
        ("swapped", "feedback", "the two counts are swapped"),
        ("one-case", "feedback", "Wrong replies in all"),
        ("no-matches", "feedback", "is wrong"),
        ("anagram-wins", "feedback", "for the secret, although"),
        ("one-hits", "plurals", "not worded as asked"),
        ("three-match", "plurals", "not worded as asked"),
        ("labels", "plurals", "not worded as asked"),
        ("words-for-nothing", "feedback", "gives no counts"),
        ("silent-on-nothing", "feedback", "gives no counts"),
    ];
    let reports = assert_named("alphabetic", &cases, true);
    let transcript = check(&reports[2], "feedback")["transcript"].as_str().unwrap();
    assert!(
        transcript.contains("  expected: 1 hit / 2 matches\n  got:      1 hit / 1 match\n"),
        "{transcript}"
    );
    assert_eq!(transcript.matches("> ").count(), 2, "{transcript}");
    let false_win = check(&reports[4], "feedback");
    assert!(false_win["transcript"].as_str().unwrap().contains("got:      Congrat"), "{false_win}");
    assert!(false_win["detail"].as_str().unwrap().ends_with(" out."), "{false_win}");
}

#[test]
fn a_short_game_that_a_slip_happens_to_fit_does_not_hide_a_false_win() {
    let program = format!("{} anagram-wins fixed-secret", compile("alphabetic"));
    let run = referee("maker --json --games 4 --seed 10", &[program]);
    assert_eq!(
        check(&run.json()["programs"][0], "feedback")["detail"],
        "It takes oha for the secret, although its replies fit aho, and the one to abc rules oha out."
    );
}

#[test]
fn a_game_of_random_replies_is_won_by_trying_every_code() {
    assert_named("alphabetic", &[("noise", "feedback", "is wrong")], true);
}

#[test]
fn each_fault_in_refusing_a_guess_fails_its_own_check() {
    let cases = [
        ("last-place-unchecked", "illegal-character", "scores df1"),
        ("takes-capitals", "illegal-character", "scores Def"),
        ("other-illegal", "illegal-character", "in the words asked for"),
        ("refuses-z", "illegal-character", "refuses a legal guess"),
        ("two-loops", "illegal-character", "scores d1f"),
        ("crashes-on-illegal", "illegal-character", "SIGABRT"),
        ("trace-on-illegal", "illegal-character", "ended with status 1"),
        ("ends-unchecked", "distinct-letters", "scores dfd"),
    ];
    let reports = assert_named("alphabetic", &cases, true);
    let transcript =
        |case: usize| check(&reports[case], "illegal-character")["transcript"].to_string();
    assert_eq!([0, 4].map(|case| transcript(case).matches("> ").count()), [1, 2]);
}

#[test]
fn each_fault_in_the_rest_of_the_dialogue_fails_its_own_check() {
    let cases = [
        ("other-prompt", "prompt", "other words"),
        ("counts-refused", "guess-count", "counts guesses that it has refused"),
        ("one-over", "guess-count", "It says"),
        ("other-congratulation", "guess-count", "not worded as asked"),
        ("anything-ends", "invalid-answer", "does not refuse the answer 1"),
        ("anything-replays", "invalid-answer", "does not refuse the answer 1"),
        ("stray-line-break", "invalid-answer", "before any is given"),
        ("same-secret", "replay", "same secret"),
        ("stale-count", "replay", "afresh"),
        ("only-capital-y", "replay", "answer y"),
        ("other-question", "replay", "other words"),
        ("only-capital-n", "game-over", "answer n"),
        ("other-ending", "game-over", "last words"),
        ("bad-status", "game-over", "status 3"),
        ("unseeded", "random", "Every run"),
        ("fixed-secret", "random", "aho"),
        ("repeat-in-secret", "random", "repeats a letter"),
        ("brace-in-secret", "random", "no guess may hold"),
    ];
    assert_named("alphabetic", &cases, true);
}

#[test]
fn each_fault_that_only_a_timeout_shows_fails_its_own_check() {
    let cases = [
        ("never-ends", "game-over", "does not end"),
        ("hangs-on-illegal", "illegal-character", "did not answer"),
        ("drips-on-illegal", "illegal-character", "flooded"),
        ("no-prompt", "prompt", "no prompt"),
        ("late-prompt", "prompt", "flush"),
    ];
    assert_named_after_timeout("alphabetic", &cases);
    assert_named_after_timeout("gotw", &cases[..1]);
}

#[test]
fn a_fault_that_ends_the_games_leaves_other_checks_unmade() {
    let cases = [
        ("no-question", "replay", "does not wait for an answer"),
        ("crashes-in-game", "feedback", "SIGABRT"),
        ("trace-in-game", "feedback", "ended with status 1"),
        ("never-won", "guess-count", "does not announce the win"),
        ("last-letter-unscored", "feedback", "contradict each other"),
        ("refuses-all", "illegal-character", "refuses a legal guess"),
    ];
    let reports = assert_named("alphabetic", &cases, false);
    assert_eq!(ids(&reports[0], Value::Null), ["invalid-answer", "game-over"]);
}

#[test]
fn each_fault_of_the_three_colour_game_fails_its_own_check() {
    let cases = [
        ("other-prompt", "prompt", "other words"),
        ("swapped", "feedback", "swapped"),
        ("repeats-twice", "feedback", "repeats are counted twice"),
        ("only-capitals", "letter-case", "lower case"),
        ("takes-any-colour", "illegal-character", "scores XRGB"),
        ("silent-win", "game-over", "last words"),
        ("unseeded", "random", "Every run"),
    ];
    assert_named("gotw", &cases, true);
}
