use std::fs;

use serde_json::json;

use crate::support::{feed, run, run_until_time_limit};

#[test]
fn the_report_for_people_and_for_scripts() {
    let text = run("solve").stdout;
    for expected in ["Opening     1122", "4.4761", "Worst case  5 guesses", "      5    694  ████"]
    {
        assert!(text.contains(expected), "{expected} in {text}");
    }
    assert_eq!(
        run("solve --json").json(),
        json!({
            "strategy": "knuth", "secrets": 1296, "first": "1122", "total": 5801, "max": 5,
            "average": 5801.0 / 1296.0, "distribution": [1, 6, 62, 533, 694], "proven": false,
            "rules": {"pegs": 4, "symbols": "123456", "distinct": false, "free_guesses": false},
            "constraints": {"first": null, "max_guesses": null, "possible_only": false},
            "version": env!("CARGO_PKG_VERSION"),
        })
    );
}

#[test]
fn a_saved_tree_verifies_and_a_graph_has_a_node_for_each_guess() {
    let folder = tempfile::tempdir().unwrap();
    let [tree, graph] =
        ["t.json", "t.dot"].map(|name| folder.path().join(name).display().to_string());
    let solved = run(&format!("solve --game gotw --strategy optimal --json --tree {tree}")).json();
    let verified = run(&format!("verify {tree} --json")).json();
    assert_eq!((&solved["total"], &solved["proven"]), (&json!(246), &json!(true)));
    for key in ["secrets", "total", "max", "distribution", "rules"] {
        assert_eq!(solved[key], verified[key]);
    }
    run(&format!("solve --game gotw --strategy optimal --tree {graph}"));
    let guesses = fs::read_to_string(tree).unwrap().matches("\"guess\"").count();
    assert_eq!(fs::read_to_string(graph).unwrap().matches(" -> ").count(), guesses - 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn an_opening_that_tells_nothing_costs_each_secret_one_guess() {
    let solve = "solve --pegs 1 --symbols abc --blanks --first _ --json --strategy";
    for (strategy, proven) in [("optimal", true), ("deep", false)] {
        let report = run(&format!("{solve} {strategy}")).json();
        assert_eq!((&report["total"], &report["proven"]), (&json!(9), &json!(proven)));
    }
}

#[test]
fn refusals_come_before_the_work() {
    for (arguments, status, code, cause) in [
        ("--pegs 9 --colors 9", 2, "too-large", "387,420,489"),
        ("--pegs 6 --colors 7 --strategy optimal", 2, "too-large", "117,649"),
        ("--max-guesses 5", 2, "usage", "optimal"),
        ("--first 1127", 2, "unknown-symbol", "--first"),
        ("--pegs 8 --colors 9 --tree no/such/folder/t.json", 2, "io", "no/such/folder"),
        ("--pegs 8 --colors 9 --tree .", 2, "io", "regular file"),
        ("--strategy optimal --max-guesses 4", 1, "no-strategy", "4 guesses"),
        ("--pegs 8 --colors 8 --time-limit 0.1", 1, "time-limit", "time ran out"),
    ] {
        let run = run(&format!("solve --json {arguments}"));
        run.assert_error(status, code);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn an_exact_search_that_runs_out_of_time_saves_its_best() {
    let folder = tempfile::tempdir().unwrap();
    let tree = folder.path().join("t.json").display().to_string();
    let cut = run_until_time_limit(&format!(
        "solve --game super --strategy optimal --json --tree {tree}"
    ));
    let report = cut.json();
    assert_eq!((cut.status, &report["proven"]), (1, &json!(false)));
    assert!(report["lower_bound"].as_u64().unwrap() < report["total"].as_u64().unwrap());
    assert_eq!(run(&format!("verify {tree} --json")).json()["total"], report["total"]);
}

#[cfg(unix)]
#[test]
fn control_c_stops_a_search_that_shows_its_progress() {
    use crate::terminal::{exit_status, start};

    for (arguments, progress, last_words) in [
        // An upper bound follows the space, so there is a strategy by then.
        ("--game super --strategy optimal", "optimum ", "Not proven"),
        ("--pegs 8 --colors 8", "rough estimate", "interrupted"),
    ] {
        let mut session = start(&format!("solve {arguments}"));
        session.exp_string(progress).unwrap();
        session.send_control('c').unwrap();
        session.exp_string(last_words).unwrap();
        assert_eq!(exit_status(session), 130);
    }
}

#[test]
fn a_faulty_file_is_told_where() {
    let good = json!({
        "format": "mastermind-strategy", "version": 1,
        "rules": {"pegs": 1, "symbols": "abc", "distinct": false, "free_guesses": false},
        "root": {"guess": "a", "next": {"0,0": {"guess": "b", "next": {"0,0": {"guess": "c", "next": {}}}}}},
    }).to_string();
    let later = good.replace("\"version\":1", "\"version\":9").replace("root", "top");
    assert_eq!(feed("verify - --json", good.clone()).json()["total"], 6);
    let nested = r#"{"guess":"a","next":{"0,0":"#.repeat(100_000) + "{}" + &"}}".repeat(100_000);
    for (file, status, code, place) in [
        (good[..good.len() - 9].to_owned(), 2, "malformed-file", "cut short at line 1, column"),
        (good.replace(r#"{"guess":"c","next":{}}"#, &nested), 2, "malformed-file", "nested"),
        ("[".repeat(100_000), 2, "malformed-file", "line 1"),
        (String::new(), 2, "malformed-file", "cut short"),
        (later, 2, "later-version", "version 9"),
        (good.replace("\"c\"", "\"d\\u001b\""), 2, "illegal-guess", "after a=0,0 b=0,0"),
        (good.replacen("0,0", "0,2", 1), 2, "malformed-file", "at the root"),
        (good.replace(r#""0,0":{"guess":"c","next":{}}"#, ""), 1, "unsolved", "secret c"),
    ] {
        let run = feed("verify - --json", file);
        run.assert_error(status, code);
        assert!(run.json()["error"]["message"].as_str().unwrap().contains(place), "{}", run.stdout);
        assert!(!run.stderr.contains('\x1b'));
    }
}
