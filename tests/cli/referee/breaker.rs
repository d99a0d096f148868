use std::fs;

use serde_json::json;

use super::{compile, referee};
use crate::manual::blocks;
use crate::support::{finish, program};

/// Guesses the words of its arguments in turn, whatever the replies.
const IN_TURN: &str = r#"sh -c 'for guess; do echo $guess; read reply; echo "$reply" >&2; case $reply in $0) exit;; esac; done; exit 7'"#;

#[test]
fn a_codebreaker_is_set_beside_the_optimum() {
    let program = compile("breaker");
    let run = referee("breaker --plain --json", &[program.clone(), format!("{program} one-game")]);
    let report = run.json();
    assert_eq!(run.status, 0);
    assert_eq!(
        json!([report["optimum"]["total"], report["optimum"]["proven"]]),
        json!([5625, true])
    );
    for program in report["programs"].as_array().unwrap() {
        assert_eq!(["secrets", "total", "max"].map(|key| &program[key]), [1296, 7471, 9]);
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
    let program = format!("{IN_TURN} '2 0' {}", codes.join(" "));
    let run = referee("breaker --plain --json --pegs 2 --colors 3", &[program]);
    let cost = |review: &serde_json::Value| -> f64 {
        review["rows"].as_array().unwrap().iter().map(|row| row["cost"].as_f64().unwrap()).sum()
    };
    let rules = mastermind::Rules::with_colors(2, 3, mastermind::Repeats::Allowed).unwrap();
    let reviews = (0..codes.len()).map(|last| {
        let code = |text| rules.parse_guess(text).unwrap();
        let row = |guess| mastermind::Row { guess, feedback: code(codes[last]).score(guess) };
        let rows: Vec<_> = codes[..=last].iter().copied().map(code).map(row).collect();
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
    let mut referee = program("referee breaker --game gotw --timeout 3600 python3~bot.py");
    referee.current_dir(folder.path());
    let (run, shown) = (finish(referee, ""), printed.trim_end_matches("…\n"));
    assert!(run.status == 0 && run.stdout.starts_with(shown), "{}", run.stdout);
}

#[test]
fn a_fault_comes_with_the_game_that_caused_it() {
    let program = compile("breaker");
    let [illegal, crashes] = ["illegal", "crashes"].map(|fault| format!("{program} {fault}"));
    let run =
        referee("breaker --plain --json", &[&illegal, &crashes, "yes 1111", "true", &program]);
    let reports = run.json()["programs"].take();
    let faults = [0, 1, 2, 3].map(|index| &reports[index]["fault"]);
    assert_eq!(faults.map(|it| &it["code"]), ["illegal-guess", "crash", "loop", "crash"]);
    assert_eq!(faults[0]["rows"].as_array().unwrap().len(), 8);
    assert_eq!(faults[0]["secret"], faults[1]["secret"]);
    assert_eq!(faults[1]["stderr"], json!(["out of rows"]));
    assert_eq!(faults[2]["rows"][3]["guess"], "1111");
    assert_eq!(run.status, 1);
    assert_eq!([&reports[0]["passed"], &reports[4]["passed"]], [false, true]);

    let limited = referee("breaker --plain --json --max-guesses 5", &[program]).json();
    assert_eq!(limited["programs"][0]["fault"]["code"], "too-many-guesses");
    assert_eq!(limited["optimum"]["total"], 5626);
}

#[test]
fn a_codebreaker_may_chat_or_echo() {
    let [chats, echoes] = ["chats", "echoes"].map(|it| format!("{} {it}", compile("breaker")));
    let options = r"breaker --json --guess guess\sis\s(\d+) --answer {exact}\n{misplaced}";
    assert_eq!(referee(options, &[&chats]).json()["programs"][0]["total"], 7471);
    assert_eq!(referee("breaker --json --plain", &[echoes]).json()["programs"][0]["total"], 7471);
    let message = |options| referee(options, &[&chats]).json()["programs"][0]["fault"].to_string();
    assert!(message("breaker --json --guess try.(\\d+)").contains("My guess is 1111"));
    referee("breaker --json --answer {black}", &["true"]).assert_error(2, "usage");
}

#[test]
fn knowing_the_order_or_the_past_secrets_does_not_pass() {
    let counts = r#"for a in 1 2 3; do for b in 1 2 3; do echo $a$b; read r; done; done; exit 1"#;
    assert_eq!(referee("breaker --plain --pegs 2 --colors 3", &[counts]).status, 1);

    let programs = ["strikes-off", "puts-off"].map(|it| format!("{} {it}", compile("breaker")));
    for options in ["", "--sample 200"] {
        let reports = referee(&format!("breaker --plain --json {options}"), &programs).json();
        let fault = |index: usize| &reports["programs"][index]["fault"];
        assert!(fault(0)["message"].as_str().unwrap().contains("past secrets"), "{}", fault(0));
        assert_eq!(fault(1)["code"], "remembers-secrets");
    }

    // It knows both secrets in their order, if that is the one of this seed.
    let seers =
        ["1 1 2", "2 2 1"].map(|order| format!("for it in {order}; do echo $it; read r; done"));
    let reports = referee("breaker --plain --json --pegs 1 --colors 2", &seers).json();
    assert!((0..2).any(|index| reports["programs"][index]["fault"]["code"] == "below-optimum"));
}

#[test]
fn a_sample_is_fixed_by_its_seed() {
    let program = [compile("breaker")];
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
        let programs = ["12 21", "12"].map(|guesses| format!("{IN_TURN} '{win}' {guesses}"));
        let report = referee(&options, &programs).json();
        let totals = [&report["programs"][0]["total"], &report["optimum"]["total"]];
        assert_eq!(totals, [3, 3], "{report:#}");
        assert_eq!(report["programs"][1]["fault"]["stderr"], json!([first_miss]));
    }
}
