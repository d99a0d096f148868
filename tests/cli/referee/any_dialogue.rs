//! Games with dialogues of their own, judged by play alone.

use std::fs;

use serde_json::{Value, json};

use super::maker::{check, ids};
use super::{OURS, compile, referee};
use crate::support::{finish, program};

fn reports(options: &str, styles: &[&str]) -> Vec<Value> {
    let programs = Vec::from_iter(styles.iter().map(|it| format!("{} {it}", compile("classic"))));
    let games = if options.contains("--games") { "" } else { "--games 20" };
    let run = referee(&format!("maker --game classic --json {games} {options}"), &programs);
    run.json()["programs"].as_array().unwrap().clone()
}

fn assert_pass(options: &str, styles: &[&str]) {
    for report in reports(options, styles) {
        assert_eq!(
            ids(&report, json!(true)),
            ["feedback", "win", "fixed-secret", "random"],
            "{report:#}"
        );
        assert_eq!(check(&report, "random")["detail"], "");
    }
}

fn assert_says(report: &Value, id: &str, words: &str) {
    assert!(check(report, id)["detail"].as_str().unwrap().contains(words), "{report:#}");
}

#[test]
fn the_usual_games_pass_without_an_option() {
    let replies = ["", "two-lines", "sentence", "total", "vague", "german", "signs", "letters"];
    let rest = ["board", "words-for-nothing", "own-line", "no-prompt", "pauses", "no-limit"];
    assert_pass("", &[&replies[..], &rest, &["replays"]].concat());
    assert_pass("--games 3", &["clock", "slow"]);
}

#[test]
fn our_own_game_passes_under_every_kind_of_rules() {
    for rules in [
        "--game bulls-cows --no-leading-zero",
        "--game words",
        "--game words --hard",
        "--scoring exact",
        "--scoring total --distinct",
        "--scoring positions --symbols red,green,blue",
        "--pegs 2 --colors 3",
        "--game alphabetic",
        "--game gotw",
    ] {
        let options = format!("maker --json --games 4 --any-dialogue {rules}");
        let run = referee(&options, &[format!("{OURS} play {rules}")]);
        assert_eq!(run.status, 0, "{rules}: {:#}", run.json());
    }
}

#[test]
fn each_fault_fails_its_own_check() {
    let cases = [
        ("repeats-twice", "feedback", "repeats are counted twice"),
        ("repeats-twice signs", "feedback", "repeats are counted twice"),
        ("repeats-twice vague", "feedback", "repeats are counted twice"),
        ("hits-again", "feedback", "hits are counted again"),
        ("swapped two-lines", "feedback", "swapped"),
        ("one-case", "feedback", ""),
        ("crashes", "feedback", "SIGABRT"),
        ("crashes-after-reply", "feedback", "SIGABRT"),
        ("crashes-on-loss", "feedback", "SIGABRT"),
        ("new-secret", "fixed-secret", "two different replies"),
        ("seeds-each-turn", "fixed-secret", "two different replies"),
        ("anagram-wins", "win", "for the secret, although"),
        ("last-unchecked", "win", "for the secret, although"),
        ("never-won", "win", "that guess"),
        ("last-loses", "win", "loses the game"),
        ("unseeded", "random", "Every run"),
        ("from-zero", "random", "no guess may hold"),
    ];
    for (report, (_, id, words)) in reports("--games 40", &cases.map(|it| it.0)).iter().zip(cases) {
        assert_eq!(ids(report, json!(false)), [id], "{report:#}");
        assert_says(report, id, words);
        assert!(check(report, id)["transcript"].as_str().unwrap().contains("got: "), "{report:#}");
    }
}

#[test]
fn a_hang_fails() {
    assert_says(&reports("--timeout 2", &["hangs"])[0], "feedback", "did not answer");
}

#[test]
fn what_cannot_be_read_is_shown_with_the_option_that_mends_it() {
    for (style, option, value) in [
        ("runes", "--reply", r"Hint:\s(?<exact>%*)(?<misplaced>&*)"),
        ("menu", "--before", "1"),
        ("spaces", "--separator", r"\n"),
    ] {
        let report = &reports("--games 3", &[style])[0];
        assert!(
            ids(report, json!(false)).is_empty() && check(report, "feedback")["passed"].is_null()
        );
        assert_says(report, "feedback", option);
        assert!(check(report, "feedback")["transcript"].as_str().unwrap().contains("got: "));
        assert_pass(&format!("--games 5 {option} {value}"), &[style]);
    }
    assert_pass("--games 5 --win Splendid", &["odd-win replays"]);
    assert_pass(r"--games 5 --reply (?<misplaced>\d).b.*(?<exact>\d)", &["swapped"]);
    referee(r"maker --json --reply (?<exact>\d)", &["true"]).assert_error(2, "usage");
    referee("maker --json --pegs 12", &["true"]).assert_error(2, "too-large");
}

#[test]
fn what_secrets_have_in_common_is_a_remark() {
    let cases = [("sorted", "sorted"), ("no-six", "had 6"), ("shows", "prints the secret")];
    for (report, (_, words)) in reports("--games 60", &cases.map(|it| it.0)).iter().zip(cases) {
        assert_eq!(report["passed"], true, "{report:#}");
        assert_says(report, "random", words);
    }
}

#[test]
fn a_script_without_its_execute_bit_gets_a_hint_and_each_program_a_report() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["Müller.py", "müller_py", "müller-py"] {
        fs::write(folder.path().join(name), "print('hello')\n").unwrap();
    }
    for rules in ["", "--game classic"] {
        let arguments = "--reports out --csv grades Müller.py müller_py müller-py";
        let mut command = program(&format!("referee maker {rules} {arguments}"));
        command.current_dir(&folder).env("CLICOLOR_FORCE", "1");
        let run = finish(command, "");
        assert!(run.status == 1 && run.stdout.contains("not judged"), "{}", run.stdout);
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        let report = read("out/müller-py-2.txt");
        assert!(
            report.contains("chmod +x müller-py") && !report.contains(['M', '\u{1b}']),
            "{report}"
        );
        assert!(read("out/Müller-py.txt").contains("Müller.py"));
        assert!(read("grades").starts_with("\u{feff}\"command\""));
    }
}
