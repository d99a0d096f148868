//! Deep searches, checkpoints, signals and memory.

use std::fs;

use serde_json::json;

use crate::support::run;

const BOARD: &str = "--pegs 5 --colors 5";

#[test]
fn a_deep_search_has_a_width_or_widens_until_it_is_stopped() {
    let fixed = run("solve --strategy deep --width 2 --json");
    let report = fixed.json();
    assert_eq!((fixed.status, &report["proven"], &report["width"]), (0, &json!(false), &json!(2)));
    assert!((5625..5668).contains(&report["total"].as_u64().unwrap()));

    let stopped = "solve --game super --strategy deep --time-limit 0.3";
    let open_ended = run(&format!("{stopped} --progress"));
    assert!(open_ended.status == 0 && open_ended.stdout.contains("Not proven"));
    assert!(open_ended.stderr.contains(" s: "), "{}", open_ended.stderr);
    assert_eq!(run(&format!("{stopped} --width 50")).status, 1);
    for misuse in ["--width 2", "--strategy deep --width 0", "--checkpoint c", "--tree-format dot"]
    {
        assert_eq!(run(&format!("solve {misuse} --json")).json()["error"]["code"], "usage");
    }
}

#[test]
fn a_search_cut_into_pieces_ends_with_the_same_strategy() {
    for strategy in ["optimal", "deep --width 6"] {
        let folder = tempfile::tempdir().unwrap();
        let solve = format!("solve {BOARD} --strategy {strategy} --threads 1 --tree -");
        let resume = format!("{solve} --checkpoint {}", folder.path().join("c").display());
        // Ever longer pieces end on any machine.
        let mut pieces =
            (0..).map(|piece| run(&format!("{resume} --time-limit {}", 0.05 * f64::from(piece))));
        assert_eq!(pieces.next().unwrap().status, 1);
        let last = pieces.find(|piece| piece.status != 1).unwrap();
        assert!(last.status == 0 && last.stdout == run(&solve).stdout, "{}", last.stderr);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_checkpoint_that_is_damaged_or_foreign_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("c");
    let sample = include_bytes!("../data/checkpoint-v1.bin").to_vec();
    let resume = |bytes: &[u8], options: &str| {
        fs::write(&path, bytes).unwrap();
        run(&format!("solve --json --checkpoint {} {options}", path.display()))
    };
    let own = "--game gotw --strategy optimal";
    let report = resume(&sample, own).json();
    assert_eq!((&report["total"], &report["proven"]), (&json!(246), &json!(true)));

    let flipped = |at: usize| [&sample[..at], &[sample[at] ^ 1], &sample[at + 1..]].concat();
    let size = sample.len();
    let damaged = [0, 10, 100, size / 2, size - 20, size - 1].map(|cut| sample[..cut].to_vec());
    let damaged = damaged.into_iter().chain([3, 100, size / 2, size - 6, size - 1].map(flipped));
    let others =
        ["--strategy optimal", "--game gotw --strategy deep", &format!("{own} --possible-only")]
            .map(String::from);
    let later =
        br#"{"format":"mastermind-checkpoint","version":2}"#.iter().chain(b"\n").copied().collect();
    let cases = (damaged.map(|bytes| (bytes, own.to_owned(), "malformed-file")))
        .chain(others.map(|options| (sample.clone(), options, "other-search")))
        .chain([(later, own.to_owned(), "later-version")]);
    for (bytes, options, code) in cases {
        let refused = resume(&bytes, &options);
        assert_eq!((refused.status, &refused.json()["error"]["code"]), (2, &json!(code)));
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn what_cannot_fit_is_refused_with_its_size() {
    for options in ["--pegs 7 --colors 7 --memory 20", "--game super --strategy deep --memory 1"] {
        let refused = run(&format!("solve {options} --json"));
        assert_eq!((refused.status, &refused.json()["error"]["code"]), (2, &json!("too-large")));
        assert!(
            refused.stderr.contains("needs about") && refused.stderr.contains("--memory allows")
        );
    }
    assert_eq!(run("solve --strategy optimal --memory 1 --threads 2 --json").json()["total"], 5625);
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_of_the_system_is_heeded_too() {
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -v 2000000; exec \"$0\" solve --pegs 7 --colors 13",
        env!("CARGO_BIN_EXE_mastermind"),
    ]);
    let refused = crate::support::finish(shell, "");
    assert!(refused.status == 2 && refused.stderr.contains("ulimit"), "{}", refused.stderr);
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Child, Stdio};
    use std::sync::Arc;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::support::program;

    fn start(arguments: &str) -> Child {
        program(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    #[test]
    fn each_way_of_asking_to_stop_prints_and_saves_the_best_so_far() {
        // The tests may run under `nohup`. A child inherits an ignored signal, but not a caught one.
        signal_hook::flag::register(Signal::HUP.as_raw(), Arc::new(false.into())).unwrap();
        for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
            let folder = tempfile::tempdir().unwrap();
            let [tree, checkpoint] =
                ["t", "c"].map(|name| folder.path().join(name).display().to_string());
            let mut child = start(&format!(
                "solve --game super --strategy optimal --progress --json --tree {tree} --checkpoint {checkpoint}"
            ));
            // Kept open for the lines that follow.
            let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
            progress.next().unwrap().unwrap();
            kill_process(Pid::from_child(&child), signal).unwrap();
            let ended = child.wait_with_output().unwrap();
            let report: serde_json::Value = serde_json::from_slice(&ended.stdout).unwrap();
            assert_eq!(ended.status.code(), Some(status));
            assert_eq!(run(&format!("verify {tree} --json")).json()["total"], report["total"]);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        }
    }

    #[test]
    fn a_search_under_nohup_outlives_a_hang_up() {
        let mut nohup = std::process::Command::new("nohup");
        nohup.arg(env!("CARGO_BIN_EXE_mastermind"));
        nohup.args(["solve", "--game", "super", "--strategy", "optimal", "--progress"]);
        nohup.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = nohup.spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        progress.next().unwrap().unwrap();
        for signal in [Signal::HUP, Signal::INT] {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }

    #[test]
    fn control_c_ends_the_writing_of_a_tree() {
        let mut child = start("solve --game super --strategy simple --tree -");
        let mut unread = child.stdout.take().unwrap();
        unread.read_exact(&mut [0; 100]).unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }

    #[test]
    fn a_killed_search_leaves_a_checkpoint_to_go_on_from() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("c");
        let solve =
            format!("solve --game super --strategy optimal --json --checkpoint {}", path.display());
        let mut child = start(&solve);
        let saved_bound = || {
            let bytes = fs::read(&path).ok()?;
            let header = bytes.split(|&byte| byte == b'\n').nth(1)?;
            serde_json::from_slice::<serde_json::Value>(header).ok()?["lower_bound"].as_u64()
        };
        while saved_bound().is_none_or(|bound| bound <= 158_379) {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let saved = saved_bound();
        assert!(run(&format!("{solve} --time-limit 0")).json()["lower_bound"].as_u64() >= saved);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
