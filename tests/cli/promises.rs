//! What every later release must keep. Add to these; never change what is here.

use std::fs;

use serde_json::{Value, json};

use crate::support::{feed, finish, program, run};

fn assert_has_keys(value: &Value, keys: &str) {
    for key in keys.split_whitespace() {
        assert!(value.pointer(&format!("/{key}")).is_some(), "{key} in {value}");
    }
}

fn run_with_saved_games(arguments: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join("games/a.json"), include_str!("../data/saved-game-v1.json"))
        .unwrap();
    let mut command = program(arguments);
    command.env("MASTERMIND_HOME", home.path());
    finish(command, "").json()
}

#[test]
fn json_keys() {
    let rules = "rules/pegs rules/symbols rules/distinct rules/free_guesses";
    for (arguments, keys) in [
        ("solve --strategy optimal --game super --time-limit 0", "strategy secrets first total average max distribution proven
            lower_bound constraints/first constraints/max_guesses constraints/possible_only"),
        ("hint 1122=1,0 --top 1", "remaining remaining_exact guess proven candidates places/0/0 solved strategy reason
            top/0/guess top/0/possible top/0/expected top/0/proven top/0/parts/0/exact top/0/parts/0/misplaced
            top/0/parts/0/remaining"),
        ("solve --game gotw", "version"),
        ("hint 1122=1,0 --strategy optimal-worst", "worst"),
        ("hint 3333=0,2", "remaining remaining_exact dead_row impossible_feedback with_repeats reason repairs_complete
            repairs/0/row repairs/0/exact repairs/0/misplaced repairs/0/remaining repairs/0/remaining_exact
            repairs/0/description"),
        ("review 1122=1,0", "par proven summary rows/0/guess rows/0/exact rows/0/misplaced rows/0/before rows/0/after
            rows/0/possible rows/0/ruled_out_by rows/0/best rows/0/cost rows/0/luck rows/0/proven rows/0/comment"),
    ] {
        assert_has_keys(&run(&format!("{arguments} --json")).json(), &format!("{keys} {rules}"));
    }
    let tally = "title game rules kind played won streak longest_streak average par par_proven distribution";
    let stats = run_with_saved_games("stats --json");
    assert_has_keys(&stats, "played won");
    assert_has_keys(&stats["games"][0], tally);
    let events = feed("play --json --coach --daily --date 2026-12-25", "1122\n?\nx\n").events();
    let keys = [
        "event rules max_guesses",
        "event turn guess exact misplaced won remaining remaining_exact",
        "event guess remaining",
        "event error/code error/message",
        "event won turns secret review/par share",
    ];
    assert_eq!(events.len(), keys.len());
    events.iter().zip(keys).for_each(|(event, keys)| assert_has_keys(event, keys));
}

#[test]
fn daily_secrets() {
    let secret = |options: &str| {
        run(&format!("play --json --daily {options}")).events()[1]["secret"].clone()
    };
    let games = ["alphabetic", "gotw", "classic", "super", "bulls-cows"];
    assert_eq!(
        games.map(|game| secret(&format!("--date 2026-12-25 --game {game}"))),
        ["ysz", "BBRR", "6644", "57857", "2069"]
    );
    assert_eq!(secret("--date 2028-02-29 --pegs 7 --symbols αβγδεζηθ --distinct"), "ηθδαεζβ");
    assert_eq!(run("play --daily --date 2027-02-29").status, 2);
}

#[test]
fn a_version_1_strategy_file_opens() {
    let report = feed("verify - --json", include_str!("../data/strategy-v1.json")).json();
    assert_eq!([&report["secrets"], &report["total"], &report["max"]], [81, 246, 4]);
}

#[test]
fn a_version_1_saved_game_opens_whole() {
    let stored = include_str!("../data/saved-game-v1.json");
    let record = mastermind::game::Record::from_json(stored.as_bytes()).unwrap();
    assert_eq!(record.title(), "Classic Mastermind, puzzle of 2026-12-25");
    assert_eq!((record.hinted, record.retried, record.played_at), (true, false, 1_798_173_605_701));
    assert_eq!(record.game.max_guesses(), Some(10));
    let review = run_with_saved_games("review --last --json");
    assert_eq!([&review["rows"][0]["guess"], &review["rows"][1]["guess"]], ["1122", "6644"]);
    assert_eq!(run_with_saved_games("stats --json")["games"][0]["distribution"], json!([0, 1]));
}

#[test]
fn version_2_of_a_strategy_file_and_of_a_saved_game_opens() {
    let report = feed("verify - --json", include_str!("../data/strategy-v2.json")).json();
    assert_eq!([&report["secrets"], &report["total"], &report["rules"]["word_count"]], [7, 13, 7]);
    let hint = feed("hint --file - --json", include_str!("../data/saved-game-v2.json")).json();
    assert_eq!(hint["candidates"], json!(["least"]));
}

#[test]
fn version_3_of_a_strategy_file_opens() {
    let report = feed("verify - --json", include_str!("../data/strategy-v3.json")).json();
    assert_eq!([&report["secrets"], &report["total"]], [7, 13]);
    assert_eq!(report["rules"]["hard"], true);
}

#[test]
fn a_version_2_checkpoint_opens() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c"), include_bytes!("../data/checkpoint-v2.bin")).unwrap();
    fs::write(folder.path().join("w"), "abbey bobby crane erase least speed stale").unwrap();
    let mut command = program(
        "solve --json --words w --scoring positions --hard --strategy optimal --checkpoint c",
    );
    command.current_dir(&folder);
    assert_eq!(finish(command, "").json()["total"], 13);
}

#[test]
fn secrets_of_the_built_in_words() {
    let secret =
        |source| run(&format!("play --json --game words {source}")).events()[1]["secret"].clone();
    let sources = ["--daily --date 2026-12-25", "--daily --date 2028-02-29", "--seed 1"];
    assert_eq!(sources.map(secret), ["daddy", "clone", "anode"]);
}

#[test]
fn secrets_of_variants() {
    for (rules, secrets) in [
        ("--scoring exact", ["6255", "4334"]),
        ("--blanks", ["3341", "4334"]),
        ("--colors 10 --no-leading-zero", ["7320", "5407"]),
        ("--colors 10 --pegs 16", ["7958888383755222", "7237572835827407"]),
    ] {
        let secret =
            |source| run(&format!("play --json {source} {rules}")).events()[1]["secret"].clone();
        assert_eq!(["--daily --date 2026-12-25", "--seed 1"].map(secret), secrets);
    }
}

#[test]
fn stored_rules_may_hold_both_forms_of_a_letter() {
    let stored = include_str!("../data/saved-game-v1.json")
        .replace("123456", "12\u{e9}4e\u{301}6")
        .replace("1122", "e\u{301}\u{e9}11");
    let record = mastermind::game::Record::from_json(stored.as_bytes()).unwrap();
    assert_eq!(record.game.rows()[0].guess.symbols(), [4, 2, 0, 0]);
}

#[test]
fn completions_and_the_man_page_know_every_command() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = run(arguments).stdout.replace("\\-", "-");
        for word in ["assist", "verify", "possible-only", "free-guesses"] {
            assert!(text.contains(word), "{word} in {arguments}");
        }
    }
}
