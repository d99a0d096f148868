//! Deep searches, checkpoints, signals and memory.

use std::fs;

use serde_json::json;

use crate::support::{run, run_until_time_limit};

#[test]
fn a_deep_search_has_a_width_or_widens_until_it_is_stopped() {
    let fixed = run("solve --strategy deep --width 2 --json");
    let report = fixed.json();
    assert_eq!((fixed.status, &report["proven"], &report["width"]), (0, &json!(false), &json!(2)));
    assert!((5625..5668).contains(&report["total"].as_u64().unwrap()));

    let stopped = "solve --game super --strategy deep";
    let open_ended = run_until_time_limit(&format!("{stopped} --progress"));
    assert!(open_ended.status == 0 && open_ended.stdout.contains("Not proven"));
    assert!(open_ended.stderr.contains(" s: "), "{}", open_ended.stderr);
    assert_eq!(run_until_time_limit(&format!("{stopped} --width 50")).status, 1);
    for misuse in ["--width 2", "--strategy deep --width 0", "--checkpoint c", "--tree-format dot"]
    {
        run(&format!("solve {misuse} --json")).assert_error(2, "usage");
    }
}

#[test]
fn a_search_cut_into_pieces_ends_with_the_same_strategy() {
    for strategy in ["optimal", "deep --width 6"] {
        let folder = tempfile::tempdir().unwrap();
        let solve = format!("solve --pegs 5 --colors 5 --strategy {strategy} --threads 1 --tree -");
        let resume = format!("{solve} --checkpoint {}", folder.path().join("c").display());
        // The pieces grow, so that the search ends on a slow machine too.
        let limits = [0.0, 0.05, 0.1, 0.15, 0.2, 0.4, 0.8, 1.6, 6.0, 25.0, 200.0];
        let mut pieces = limits.iter().map(|it| run(&format!("{resume} --time-limit {it}")));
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
    let later = b"{\"format\":\"mastermind-checkpoint\",\"version\":9}\n".to_vec();
    let cases = (damaged.map(|bytes| (bytes, own.to_owned(), "malformed-file")))
        .chain(others.map(|options| (sample.clone(), options, "other-search")))
        .chain([(later, own.to_owned(), "later-version")]);
    for (bytes, options, code) in cases {
        resume(&bytes, &options).assert_error(2, code);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn what_cannot_fit_is_refused_with_its_size() {
    for options in ["--pegs 7 --colors 7 --memory 20", "--game super --strategy deep --memory 1"] {
        let refused = run(&format!("solve {options} --json"));
        refused.assert_error(2, "too-large");
        assert!(["needs about", "--memory allows"].iter().all(|it| refused.stderr.contains(it)));
    }
    assert_eq!(run("solve --strategy optimal --memory 1 --threads 2 --json").json()["total"], 5625);
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_of_the_system_is_heeded_too() {
    use crate::support::{finish, shell};
    let script = "ulimit -v 2000000; exec \"$MASTERMIND\" solve --pegs 7 --colors 13";
    let refused = finish(shell(&["-c", script]), "");
    assert!(refused.status == 2 && refused.stderr.contains("ulimit"), "{}", refused.stderr);
}

#[cfg(unix)]
mod signals {
    use rustix::process::Signal;

    use super::*;
    use crate::background::BackgroundRun;
    use crate::support::{program, shell};

    const ENDLESS: &str = "solve --game super --strategy optimal";

    #[test]
    fn each_way_of_asking_to_stop_prints_and_saves_the_best_so_far() {
        for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
            let folder = tempfile::tempdir().unwrap();
            let [tree, checkpoint] =
                ["t", "c"].map(|name| folder.path().join(name).display().to_string());
            let solve =
                format!("{ENDLESS} --progress --json --tree {tree} --checkpoint {checkpoint}");
            let mut search = BackgroundRun::start(program(&solve));
            search.wait_for_progress("≤ optimum ≤");
            search.send(signal);
            let report: serde_json::Value = serde_json::from_reader(search.stdout()).unwrap();
            assert_eq!(search.status(), Some(status));
            assert_eq!(run(&format!("verify {tree} --json")).json()["total"], report["total"]);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        }
    }

    #[test]
    fn a_search_outlives_the_signals_that_it_inherited_as_ignored() {
        for (before, ignored, last, status) in [
            ("exec nohup", &[Signal::HUP][..], Signal::INT, 130),
            (
                "trap '' INT QUIT TSTP; exec",
                &[Signal::INT, Signal::QUIT, Signal::TSTP],
                Signal::TERM,
                143,
            ),
            ("trap '' TERM; exec", &[Signal::TERM], Signal::HUP, 129),
        ] {
            let script = format!("{before} \"$MASTERMIND\" {ENDLESS} --progress");
            let mut search = BackgroundRun::start(shell(&["-c", &script]));
            search.wait_for_progress(" s: ");
            ignored.iter().for_each(|&signal| search.send(signal));
            // A search that has been stopped writes only one more line.
            (0..2).for_each(|_| search.wait_for_progress(" s: "));
            search.send(last);
            assert_eq!(search.status(), Some(status));
        }
    }

    #[test]
    fn control_c_ends_the_writing_of_a_tree() {
        let mut solve =
            BackgroundRun::start(program("solve --game super --strategy simple --tree -"));
        std::io::Read::read_exact(solve.stdout(), &mut [0; 100]).unwrap();
        solve.send(Signal::INT);
        assert_eq!(solve.status(), Some(130));
    }

    #[test]
    fn a_killed_search_leaves_a_checkpoint_to_go_on_from() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("c");
        let solve = format!("{ENDLESS} --json --checkpoint {}", path.display());
        let mut search = BackgroundRun::start(program(&solve));
        let saved_bound = || {
            let bytes = fs::read(&path).ok()?;
            let header = bytes.split(|&byte| byte == b'\n').nth(1)?;
            serde_json::from_slice::<serde_json::Value>(header).ok()?["lower_bound"].as_u64()
        };
        search.wait_until(|| saved_bound() > Some(158_379));
        search.send(Signal::KILL);
        assert_eq!(search.status(), None);
        let saved = saved_bound();
        assert!(run(&format!("{solve} --time-limit 0")).json()["lower_bound"].as_u64() >= saved);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
