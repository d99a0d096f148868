//! Programs that hang, flood, leave children behind, or have awkward names.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, test_kill_process};
use serde_json::json;

use super::{compile, referee};
use crate::background::BackgroundRun;
use crate::support::{finish, program};

/// Starts three children that ignore a hang-up, on Linux one of them in a session of its own. Once
/// they have all written their ids to `list`, it runs `then`.
fn parent_of_orphans(list: &Path, then: &str) -> String {
    let list = list.display();
    let child = format!("sh -c 'echo $$ >> {list}; exec sleep 600' &");
    let escape = if cfg!(target_os = "linux") { "setsid env -i" } else { "" };
    let wait = format!("until [ $(wc -l < {list}) -eq 3 ]; do sleep 0.01; done");
    format!("trap '' HUP INT TERM; : > {list}; {child} {escape} {child} {child} {wait}; {then}")
}

fn listed(list: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(list).unwrap_or_default();
    text.lines().filter_map(|line| Pid::from_raw(line.parse().ok()?)).collect()
}

fn assert_gone(list: &Path) {
    assert!(listed(list).into_iter().all(|pid| test_kill_process(pid).is_err()));
}

/// Asserts that the first `right` programs pass, and that the others fail for their prompt alone.
fn assert_only_first_pass(right: usize, options: &str, programs: &[&str]) {
    let run = referee(&format!("{options} --json"), programs);
    for (index, program) in programs.iter().enumerate() {
        let report = &run.json()["programs"][index];
        assert_eq!(json!([report["command"], report["passed"]]), json!([program, index < right]));
        let checks = report["checks"].as_array().into_iter().flatten();
        let mut failed = checks.filter(|it| it["passed"] == false);
        assert!(failed.all(|it| it["id"] == "prompt"), "{report:#}");
    }
    assert!(run.status == 1 && run.stdout.len() < 30_000);
}

#[test]
fn a_program_that_runs_wild_is_ended_and_the_others_go_on() {
    for (options, right) in
        [("maker --games 3", "alphabetic"), ("breaker --plain --sample 20", "breaker")]
    {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("pids");
        // These fail without a timeout, so the right program can have all the time that it needs.
        let (right, floods) = (compile(right), parent_of_orphans(&list, "yes"));
        let wild = ["yes", "cat /dev/zero", "./no-such-program", "kill -SEGV $$", "'"];
        assert_only_first_pass(1, options, &[&[&*right, &floods][..], &wild].concat());
        assert_eq!(listed(&list).len(), 3);
        assert_gone(&list);

        // These never answer, so they fail under any timeout.
        let hangs =
            [&parent_of_orphans(&list, "wait"), "yes '' >&2", "exec >&- 2>&- <&-; sleep 600"];
        assert_only_first_pass(0, &format!("{options} --timeout 0.5"), &hangs);
        assert_gone(&list);
    }
}

#[test]
fn control_c_leaves_nothing_running_and_the_old_grade_book_as_it_was() {
    for command in ["maker", "breaker"] {
        let folder = tempfile::tempdir().unwrap();
        let (list, book) = (folder.path().join("pids"), folder.path().join("grades.csv"));
        fs::write(&book, "old").unwrap();
        let mut referee =
            program(&format!("referee {command} --timeout 600 --csv {}", book.display()));
        referee.arg(parent_of_orphans(&list, "wait"));
        let mut referee = BackgroundRun::start(referee);
        referee.wait_until(|| listed(&list).len() == 3);
        referee.send(Signal::INT);
        assert_eq!(referee.status(), Some(130));
        assert_gone(&list);
        assert_eq!(fs::read_to_string(book).unwrap(), "old");
    }
}

#[test]
fn names_and_output_stay_text() {
    for command in ["maker", "breaker --game gotw"] {
        let folder = tempfile::tempdir().unwrap();
        let book = folder.path().join("grades.csv");
        let programs = [
            "=SUM(A1)",
            " @x,\"y\"\n-z;=1+1; \"+2",
            "-\u{1b}[2J\u{202e}",
            r"printf '=1\033]0;x\007\302\233\n'; printf '\033[2J' >&2",
        ];
        let mut forced = program(&format!("referee {command} --csv {} --", book.display()));
        forced.args(programs).env("CLICOLOR_FORCE", "1");
        let shown = finish(forced, "").stdout.replace("\u{1b}[1m", "").replace("\u{1b}[0m", "");
        let steers = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
        assert!(shown.contains("=SUM(A1)") && !shown.contains(steers), "{shown:?}");
        let rows: Vec<_> =
            csv::Reader::from_path(&book).unwrap().into_records().map(Result::unwrap).collect();
        assert_eq!((rows.len(), &rows[0][0], &rows[0][1]), (4, "'=SUM(A1)", "false"));
        for cell in rows.iter().flatten() {
            let mut parts = cell.split(';').map(|part| part.trim_start_matches([' ', '"']));
            let is_formula = parts.any(|part| part.starts_with(['=', '+', '-', '@']));
            assert!(!is_formula && !cell.contains(steers), "{cell:?}");
        }
    }
}

#[test]
fn a_submission_is_never_taken_for_the_grade_book() {
    let folder = tempfile::tempdir().unwrap();
    let submission = folder.path().join("hw3");
    fs::write(&submission, "#!/bin/sh\n").unwrap();
    let run = referee(&format!("maker --json --csv {}", submission.display()), &["true"]);
    run.assert_error(2, "usage");
    assert_eq!(fs::read_to_string(submission).unwrap(), "#!/bin/sh\n");
}

#[test]
fn a_child_that_the_referee_did_not_start_is_left_alone() {
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", &format!("exec {} referee maker true > >(cat | cat)", super::OURS)]);
    assert!(finish(shell, "").stdout.contains("prompt"));
}

/// In a container, the leader of the referee's session may be outside, and so have no id.
#[cfg(target_os = "linux")]
#[test]
fn orphans_are_ended_in_a_container() {
    let in_container = |arguments: &[&str]| {
        let mut unshare = std::process::Command::new("sh");
        let script = r#"exec unshare --map-root-user --pid --fork --mount-proc "$@""#;
        unshare.args(["-c", script, "sh"]).args(arguments);
        finish(unshare, "")
    };
    if in_container(&["true"]).status != 0 {
        return eprintln!("skipped: this system does not let the tests make a container");
    }
    let folder = tempfile::tempdir().unwrap();
    let orphans = parent_of_orphans(&folder.path().join("pids"), "yes");
    let run = in_container(&[env!("CARGO_BIN_EXE_mastermind"), "referee", "maker", &orphans]);
    assert_eq!(run.status, 1, "{}", run.stderr);
}
