use serde_json::{Value, json};

use crate::support::{feed, run};

fn hint(arguments: &str) -> (i32, Value) {
    let run = run(&format!("hint --json {arguments}"));
    (run.status, run.json())
}

#[test]
fn what_still_fits() {
    for (arguments, remaining, candidates) in [
        ("1122=1,1", 208, None),
        ("--game bulls-cows 0371=0,0", 360, None),
        ("--pegs 3 --colors 10 391=1,0 375=0,1 183=0,2", 1, Some(json!(["851"]))),
        ("--game gotw rbrr~3~1 rbgg~2~1", 1, Some(json!(["RRBB"]))),
        (
            "--game alphabetic abc~0~hits~0~matches def~1~hit~2~matches",
            3,
            Some(json!(["dfe", "edf", "fed"])),
        ),
    ] {
        let (status, hint) = hint(arguments);
        assert_eq!(
            (status, &hint["remaining"], &hint["remaining_exact"]),
            (0, &json!(remaining), &json!(true))
        );
        assert!(candidates.is_none_or(|candidates| hint["candidates"] == candidates), "{hint}");
    }
}

#[test]
fn a_named_strategy_gives_its_own_guess() {
    let (_, knuth) = hint("--strategy knuth --list 1 1122=1,0 1344=0,1");
    assert_eq!(
        [&knuth["remaining"], &knuth["guess"], &knuth["proven"]],
        [&json!(44), &json!("3526"), &json!(false)]
    );
    assert_eq!(knuth["candidates"].as_array().unwrap().len(), 1);
    let (_, safest) = hint("--strategy optimal-worst");
    assert!(safest["proven"] == true && safest["reason"].as_str().unwrap().contains("within 5"));
    assert_eq!(hint("--strategy optimal --pegs 6 --colors 9").1["error"]["code"], "too-large");
    let (_, huge) = hint("--strategy knuth --pegs 10 --colors 20");
    assert!(
        huge["strategy"].is_null()
            && huge["reason"].as_str().unwrap().contains("would take too long")
    );
}

#[test]
fn the_longest_game_of_1204_codes_is_settled_within_a_hints_budget() {
    let (_, safest) = hint("--game super --strategy optimal-worst 12345=0,2 26478=0,2");
    assert_eq!(
        [&safest["remaining"], &safest["worst"], &safest["proven"]],
        [&json!(1204), &json!(5), &json!(true)]
    );
}

#[test]
fn the_five_openings_side_by_side() {
    let (_, answer) = hint("--top 9");
    let top = answer["top"].as_array().unwrap();
    let totals: Vec<f64> =
        top.iter().map(|choice| (choice["expected"].as_f64().unwrap() * 1296.0).round()).collect();
    assert!(totals.len() == 5 && totals[0] == 5625.0 && totals.is_sorted(), "{totals:?}");
    for choice in top {
        let sizes = choice["parts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|part| part["remaining"].as_u64().unwrap());
        assert_eq!(sizes.sum::<u64>(), 1296);
    }
    assert!(run("hint --top 2").stdout.contains("guesses to go"));
}

#[test]
fn a_comparison_on_a_large_symmetric_position_finds_good_guesses() {
    let (_, answer) = hint("--pegs 7 --colors 9 --top 4 1122334=0,0");
    let parts = answer["top"]
        .as_array()
        .unwrap()
        .iter()
        .map(|choice| choice["parts"].as_array().unwrap().len());
    assert_eq!(parts.filter(|&count| count > 20).count(), 4);
}

#[test]
fn dead_ends_are_explained() {
    let (status, slip) = hint("1122=1,0 1344=0,1 3526=1,2 1462=3,0");
    let rows: std::collections::BTreeSet<u64> =
        slip["repairs"].as_array().unwrap().iter().map(|r| r["row"].as_u64().unwrap()).collect();
    assert_eq!(
        (status, &slip["remaining"], &slip["dead_row"], rows),
        (1, &json!(0), &json!(4), [2, 3, 4].into())
    );

    let false_win = run("hint 1122=0,0 1111=4,0");
    assert!(false_win.status == 1 && !false_win.stdout.to_lowercase().contains("solved"));
    for row in ["3333=0,2", "1234=3,1"] {
        let run = run(&format!("hint {row}"));
        assert!(run.status == 1 && run.stdout.contains("no secret at all gives"), "{}", run.stdout);
    }
    assert_eq!(hint("3333=0,2").1["repairs"][0]["exact"], 2, "the swap comes first");
    assert_eq!(hint("--game bulls-cows 0123=0,0 4567=0,1 6789=1,2").1["with_repeats"], 20);
    assert_eq!(run("review --json 3333=0,2").stdout, run("hint --json 3333=0,2").stdout);
}

#[test]
fn a_file_on_standard_input_with_its_notice_and_its_errors() {
    let titled = feed("hint --file - --json", "My game\nguess;white;black\n1122;1;1\n");
    assert_eq!(titled.json()["remaining"], 208);
    assert!(titled.stderr.contains("line 1: skipped \"My game\""));
    let bad = feed("hint --file - --json", "1122 1 1\n1344 2B\n");
    assert_eq!((bad.status, &bad.json()["error"]["code"]), (2, &json!("ambiguous")));
    assert!(bad.stderr.contains("line 2"));
    assert_eq!(
        feed("hint --file - --json", vec![b'\n'; 2 << 20]).json()["error"]["code"],
        "too-large"
    );
}

#[test]
fn a_review_names_the_row_that_ruled_a_guess_out() {
    let review = run("review --json 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0").json();
    assert_eq!((&review["par"], &review["proven"]), (&json!(5625.0 / 1296.0), &json!(true)));
    let [first, fourth] = [&review["rows"][0], &review["rows"][3]];
    assert_eq!(
        [&first["before"], &first["after"], &first["best"]],
        [&json!(1296), &json!(256), &json!("1123")]
    );
    assert_eq!([&fourth["possible"], &fourth["ruled_out_by"]], [&json!(false), &json!(1)]);
    for rows in ["1122=4,0 1111=2,0", "1122=1,0 3632=4,0 1122=0,0"] {
        assert_eq!(run(&format!("review --json {rows}")).json()["error"]["code"], "row-after-win");
    }
    assert_eq!(run("review --json --pegs 9 --colors 9").json()["error"]["code"], "too-large");
}

#[test]
fn a_saved_game_is_reviewed_under_its_own_rules() {
    let saved = include_str!("../data/saved-game-v1.json").replace("123456", "1234567");
    let review = feed("review --file - --json", format!("\u{feff}{saved}")).json();
    assert_eq!(
        [&review["rows"][0]["before"], &review["rows"][1]["guess"]],
        [&json!(2401), &json!("6644")]
    );
    for (options, file, code) in [
        ("--game super", &saved[..], "usage"),
        ("", &saved[..60], "malformed-file"),
        ("", &saved.replace("\"version\":1", "\"version\":9"), "later-version"),
    ] {
        assert_eq!(
            feed(&format!("review --file - --json {options}"), file).json()["error"]["code"],
            code
        );
    }
}

#[test]
fn assist_prints_in_proportion_to_its_rows() {
    let printed = |rows| feed("assist", "1122=1,0\n".repeat(rows)).stdout.len();
    assert!(printed(5000) < 11 * printed(500));
}

#[test]
fn assist_takes_corrections() {
    let input = "1122\n1,0\n1344=0,1\n2B\n/undo\n1344 W\n3526 1 2\n1462=3,0\n99\n/fix 4 1,1\n4 0\n/review\n";
    let run = feed("assist", input);
    let mut rest = run.stdout.as_str();
    for expected in [
        "Feedback for 1123",
        "Feedback for 1122",
        "44 codes fit",
        "could mean",
        "256 codes fit",
        "44 codes fit",
        "No code fits",
        "listed repair",
        "Feedback for 3632",
        "Solved",
        "You won in 5 guesses",
    ] {
        rest =
            rest.split_once(expected).unwrap_or_else(|| panic!("{expected} in {}", run.stdout)).1;
    }
    assert_eq!(run.status, 0);
    assert!(feed("assist --game gotw", "bbbb\n").stdout.contains("a guess or a feedback"));
}

#[test]
fn the_coach_joins_every_dialogue() {
    for (game, secret, guess, reply) in [
        ("alphabetic", "dfe", "abc", "0 hits\n0 matches\n10,626 codes left\n"),
        ("gotw", "RRBB", "rbrr", "3 1\n9 codes left\n"),
        ("classic", "3632", "1122", "0 misplaced\n  256 codes left\n"),
    ] {
        let output = feed(
            &format!("play --coach --game {game} --secret {secret}"),
            format!("{guess}\n?\n/quit\n"),
        )
        .stdout;
        for expected in [reply, "Hint: ", "The secret was", "After 1 guess you had"] {
            assert!(output.contains(expected), "{expected} in {output}");
        }
    }
    let events = feed("play --coach --json --secret 3632", "?\n1122\n").events();
    assert_eq!([&events[1]["guess"], &events[2]["remaining"]], [&json!("1123"), &json!(256)]);
    assert_eq!(events[3]["review"]["rows"][0]["after"], 256);
}

#[test]
fn the_adversary_plays_or_is_refused() {
    let events = feed("play --adversary --json", "1122\n").events();
    assert_eq!([&events[1]["exact"], &events[1]["misplaced"]], [&json!(0), &json!(0)]);
    for options in ["--pegs 9 --colors 9", "--secret 1122", "--daily"] {
        let run = run(&format!("play --adversary {options}"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    }
}

#[test]
fn a_hint_knows_the_guesses_left_and_explains_on_request() {
    let hint = run("hint --json --explain --guesses-left 1 1122=0,0 3456=1,1").json();
    assert_eq!(hint["win_chance"].as_f64(), Some(1.0 / hint["remaining"].as_f64().unwrap()));
    assert_eq!(hint["steps"][0]["rows"], serde_json::json!([1]));
    assert_eq!(hint["steps"][0]["places"][0], serde_json::json!(["3", "4", "5", "6"]));
    let plain = run("hint --json 1122=0,0").json();
    assert!(plain.get("win_chance").is_none() && plain.get("steps").is_none());
    assert_eq!(run("hint --guesses-left 0").status, 2);
    assert_eq!(run("review --json --adversary 1122=1,0").json()["par"], 5.0);
}
