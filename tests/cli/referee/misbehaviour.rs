//! Programs that hang, flood, leave children behind, or have awkward names.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use super::{compile, referee};
use crate::support::program;

/// Hangs, with a child that ignores a hang-up, and on Linux one in a session of its own.
fn parent_of_strays(list: &Path) -> String {
    let stray = format!("sh -c 'echo $$ >> {}; exec sleep 600' &", list.display());
    let escape = if cfg!(target_os = "linux") { "setsid env -i" } else { "" };
    format!("trap '' HUP INT TERM; {stray} {escape} {stray} {stray} wait")
}

fn listed(list: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(list).unwrap_or_default();
    text.lines().filter_map(|line| Pid::from_raw(line.parse().ok()?)).collect()
}

fn assert_gone(list: &Path) {
    assert_eq!(listed(list).len(), 3);
    assert!(listed(list).into_iter().all(|pid| test_kill_process(pid).is_err()));
}

#[test]
fn a_program_that_runs_wild_is_ended_and_the_others_go_on() {
    for (options, right) in
        [("maker --games 3", "alphabetic"), ("breaker --plain --sample 20", "breaker")]
    {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("pids");
        let wild = [
            "yes",
            "cat /dev/zero",
            "yes '' >&2",
            "exec >&- 2>&- <&-; sleep 600",
            "./no-such-program",
            "kill -SEGV $$",
            "'",
        ];
        let mut programs = vec![compile(right, folder.path()), parent_of_strays(&list)];
        programs.extend(wild.map(String::from));
        let run = referee(&format!("{options} --json --timeout 4"), &programs);
        for (index, report) in run.json()["programs"].as_array().unwrap().iter().enumerate() {
            assert_eq!(
                (&report["command"], &report["passed"]),
                (&json!(programs[index]), &json!(index == 0))
            );
            let checks = report["checks"].as_array().into_iter().flatten();
            assert!(
                checks.filter(|it| it["passed"] == false).all(|it| it["id"] == "prompt"),
                "{report:#}"
            );
        }
        assert!(run.status == 1 && run.stdout.len() < 30_000);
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
        let mut child = referee.arg(parent_of_strays(&list)).stderr(Stdio::null()).spawn().unwrap();
        while listed(&list).len() < 3 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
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
            " @x,\"y\"\n-z",
            "-\u{1b}[2J\u{202e}",
            r"printf '=1\033]0;x\007\302\233\n'; printf '\033[2J' >&2",
        ];
        let mut forced = program(&format!("referee {command} --csv {} --", book.display()));
        forced.args(programs).env("CLICOLOR_FORCE", "1");
        let shown = crate::support::finish(forced, "")
            .stdout
            .replace("\u{1b}[1m", "")
            .replace("\u{1b}[0m", "");
        let steers = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
        assert!(shown.contains("=SUM(A1)") && !shown.contains(steers), "{shown:?}");
        let rows: Vec<_> =
            csv::Reader::from_path(&book).unwrap().into_records().map(Result::unwrap).collect();
        assert_eq!((rows.len(), &rows[0][0], &rows[0][1]), (4, "'=SUM(A1)", "false"));
        for cell in rows.iter().flatten() {
            assert!(
                !cell.trim_start().starts_with(['=', '+', '-', '@']) && !cell.contains(steers),
                "{cell:?}"
            );
        }
    }
}

#[test]
fn a_submission_is_never_taken_for_the_grade_book() {
    let folder = tempfile::tempdir().unwrap();
    let submission = folder.path().join("hw3");
    fs::write(&submission, "#!/bin/sh\n").unwrap();
    let run = referee(&format!("maker --json --csv {}", submission.display()), &["true"]);
    assert_eq!((run.status, &run.json()["error"]["code"]), (2, &json!("usage")));
    assert_eq!(fs::read_to_string(submission).unwrap(), "#!/bin/sh\n");
}
