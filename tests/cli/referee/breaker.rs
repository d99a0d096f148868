use std::fs;

use serde_json::json;

use super::{compile, referee};
use crate::manual::blocks;
use crate::support::finish;

/// Guesses the words of its arguments in turn, whatever the replies.
const IN_TURN: &str = r#"sh -c 'for guess; do echo $guess; read reply; echo "$reply" >&2; case $reply in $0) exit;; esac; done; exit 7'"#;

#[test]
fn a_codebreaker_is_set_beside_the_optimum() {
    let folder = tempfile::tempdir().unwrap();
    let program = compile("breaker", folder.path());
    let run = referee("breaker --plain --json", &[program.clone(), format!("{program} one-game")]);
    let report = run.json();
    assert_eq!(
        (run.status, &report["optimum"]["total"], &report["optimum"]["proven"]),
        (0, &json!(5625), &json!(true))
    );
    for program in report["programs"].as_array().unwrap() {
        assert_eq!(
            (&program["secrets"], &program["total"], &program["max"]),
            (&json!(1296), &json!(7471), &json!(9))
        );
        assert_eq!(program["distribution"], json!([1, 4, 25, 108, 305, 602, 196, 49, 6]));
        assert_eq!(program["worst_game"]["review"]["rows"][0]["guess"], "1111");
    }
    let totals: Vec<_> =
        report["strategies"].as_array().unwrap().iter().map(|it| &it["total"]).collect();
    assert_eq!(totals, [7471, 5801, 5696, 5668, 5722]);
}

#[test]
fn no_game_gave_more_away_than_the_one_shown() {
    let codes = ["11", "12", "13", "21", "22", "23", "31", "32", "33"];
    let run = referee(
        "breaker --plain --json --pegs 2 --colors 3",
        &[format!("{IN_TURN} '2 0' {}", codes.join(" "))],
    );
    let cost = |review: &serde_json::Value| -> f64 {
        review["rows"].as_array().unwrap().iter().map(|row| row["cost"].as_f64().unwrap()).sum()
    };
    let rules = mastermind::Rules::with_colors(2, 3, mastermind::Repeats::Allowed).unwrap();
    let reviews = (0..codes.len()).map(|last| {
        let code = |text| rules.parse_guess(text).unwrap();
        let row = |guess| mastermind::Row {
            guess: code(guess),
            feedback: code(codes[last]).score(code(guess)),
        };
        let rows: Vec<_> = codes[..=last].iter().copied().map(row).collect();
        cost(&json!(mastermind::coach::Coach::new(&rules).review(&rows).unwrap()))
    });
    let worst = &run.json()["programs"][0]["worst_game"];
    assert!((cost(&worst["review"]) - reviews.fold(0.0, f64::max)).abs() < 1e-6, "{worst:#}");
}

#[test]
fn the_codebreaker_in_the_manual_plays_as_it_says() {
    let (page, folder) = (include_str!("../../../docs/referee.md"), tempfile::tempdir().unwrap());
    let bot = blocks(page, "python")[0];
    assert!(bot.lines().count() <= 20);
    fs::write(folder.path().join("bot.py"), bot).unwrap();
    let (command, printed) = blocks(page, "console")[0].split_once('\n').unwrap();
    assert_eq!(command, "$ mastermind referee breaker --game gotw 'python3 bot.py'");
    let mut referee =
        crate::support::program("referee breaker --game gotw --timeout 30 python3~bot.py");
    referee.current_dir(folder.path());
    let run = finish(referee, "");
    assert!(
        run.status == 0 && run.stdout.starts_with(printed.trim_end_matches("…\n")),
        "{}",
        run.stdout
    );
}

#[test]
fn a_fault_comes_with_the_game_that_caused_it() {
    let folder = tempfile::tempdir().unwrap();
    let program = compile("breaker", folder.path());
    let programs = [
        format!("{program} illegal"),
        format!("{program} crashes"),
        "yes 1111".into(),
        "true".into(),
        program,
    ];
    let run = referee("breaker --plain --json", &programs);
    let reports = run.json()["programs"].take();
    let faults: Vec<_> = (0..4).map(|index| &reports[index]["fault"]).collect();
    assert_eq!(
        faults.iter().map(|it| &it["code"]).collect::<Vec<_>>(),
        ["illegal-guess", "crash", "loop", "crash"]
    );
    assert_eq!(
        (faults[0]["rows"].as_array().unwrap().len(), &faults[0]["secret"]),
        (8, &faults[1]["secret"])
    );
    assert_eq!(
        (&faults[1]["stderr"], &faults[2]["secret"]),
        (&json!(["out of rows"]), &json!("1112"))
    );
    assert_eq!(
        (run.status, &reports[0]["passed"], &reports[4]["passed"]),
        (1, &json!(false), &json!(true))
    );

    let limited = referee("breaker --plain --json --max-guesses 5", &programs[4..]).json();
    assert_eq!(
        (&limited["programs"][0]["fault"]["code"], &limited["optimum"]["total"]),
        (&json!("too-many-guesses"), &json!(5626))
    );
}

#[test]
fn a_sample_is_fixed_by_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let program = [compile("breaker", folder.path())];
    let play = |seed| {
        referee(&format!("breaker --plain --json --sample 200 --seed {seed}"), &program).json()["programs"][0].take()
    };
    let [first, again, other] = [1, 1, 2].map(play);
    assert_eq!((&first["secrets"], &first["distribution"]), (&json!(200), &again["distribution"]));
    assert_ne!(first["distribution"], other["distribution"]);
    assert_eq!(referee("breaker --json --pegs 12", &program).json()["error"]["code"], "too-large");
}

#[test]
fn every_scoring_has_its_plain_replies() {
    for (scoring, win, first_miss) in [
        ("counts", "2 0", "0 2"),
        ("exact", "2", "0"),
        ("total", "win", "2"),
        ("positions", "GG", "YY"),
    ] {
        let options =
            format!("breaker --plain --json --pegs 2 --colors 2 --distinct --scoring {scoring}");
        let report = referee(
            &options,
            &[format!("{IN_TURN} '{win}' 12 21"), format!("{IN_TURN} '{win}' 12")],
        )
        .json();
        assert_eq!(
            (&report["programs"][0]["total"], &report["optimum"]["total"]),
            (&json!(3), &json!(3)),
            "{report:#}"
        );
        assert_eq!(report["programs"][1]["fault"]["stderr"], json!([first_miss]));
    }
}
