//! `challenge`, `history`, and what the line game does for a person that it does not for a script.

use serde_json::json;
use tempfile::tempdir;

use crate::saved_games::run_in;
use crate::support::{feed, run};
use crate::terminal::{exchange, exit_status, in_shell};

#[test]
fn a_token_gives_the_rules_the_limit_and_the_secret() {
    let rules = "--symbols red,green,blue --pegs 3 --scoring positions --max-guesses 4";
    let set =
        feed(&format!("challenge {rules} --page https://example.org/m/ --json"), "blue red red\n")
            .json();
    for way in ["token", "link"] {
        let events =
            feed(&format!("play --json --challenge {}", set[way].as_str().unwrap()), "RRR\n")
                .events();
        assert_eq!((&events[0]["max_guesses"], &events[1]["marks"]), (&json!(4), &json!(".GG")));
        assert_eq!(events[2]["secret"], "BRR");
    }
    assert_eq!(run("challenge --secret 1237 --json").json()["error"]["code"], "unknown-symbol");
    for options in ["challenge", "play --challenge nonsense", "play --challenge m1aaaa --seed 1"] {
        assert_eq!(run(options).status, 2, "{options}");
    }
}

#[test]
fn a_secret_is_asked_for_without_echo() {
    let home = tempdir().unwrap();
    let mut session =
        in_shell(home.path(), "stty echo; \"$0\" challenge; stty -a | grep -o ' -*echo '");
    session.exp_string("not shown: ").unwrap();
    session.send_line("3639\x7f2").unwrap();
    let (before, token) = session.exp_regex("m1[a-z2-7]+\r").unwrap();
    assert_eq!(before.trim(), "");
    session.exp_string(" echo ").unwrap();
    let played = feed(&format!("play --challenge {token}"), "3632\n").stdout;
    assert!(
        played.contains(&format!(
            "Best play usually takes 4 or 5 guesses.\nPlay it: mastermind --challenge {}",
            token.trim()
        )),
        "{played}"
    );
}

#[test]
fn a_person_is_asked_about_a_repeat_and_gets_hints_in_stages_and_a_script_is_not() {
    let home = tempdir().unwrap();
    let mut session = in_shell(home.path(), "exec \"$0\" play --seed 1");
    for (prompt, typed, expected) in [
        ("Guess 1 of 10: ", "1122", "0 exact"),
        ("Guess 2 of 10: ", "1122", "you already played 1122 in row 1"),
        ("Guess 2 of 10: ", "1122", "0 exact"),
        ("Guess 3 of 10: ", "?", "Look at row 2."),
        ("Guess 3 of 10: ", "?", "Row 2 repeats row 1"),
        ("Guess 3 of 10: ", "?", "Try "),
        ("Guess 3 of 10: ", "4334", "You won"),
        ("Play again", "n", "n"),
    ] {
        exchange(&mut session, prompt, typed, expected);
    }
    assert_eq!(exit_status(session), 0);

    let script = feed("play --seed 1", "1122\n1122\n?\n").stdout;
    assert!(script.contains("Guess 3 of 10") && script.contains("Try "));
    let checked = feed("play --seed 1 --check", "1122\n1345\n").stdout;
    assert!(checked.contains("the secret cannot be 1345") && !checked.contains("Guess 3"));
}

#[test]
fn the_history_lists_reviews_and_discards() {
    let home = tempdir().unwrap();
    assert_eq!(run_in(home.path(), "history --json").json(), json!({ "games": [] }));
    for (seed, guess, expected) in [(1, "4334", "Play again"), (2, "1111", "Guess 2")] {
        let mut session = in_shell(home.path(), &format!("exec \"$0\" play --seed {seed}"));
        exchange(&mut session, "Guess 1 of 10: ", guess, expected);
    }
    let games = run_in(home.path(), "history --json").json()["games"].take();
    let id = |game: usize, key: &str| games[game][key].as_str().unwrap().to_owned();
    assert_eq!((&games[0]["finished"], &games[1]["won"]), (&json!(false), &json!(true)));
    assert!(run_in(home.path(), "history").stdout.starts_with(&id(0, "short_id")));
    for key in ["id", "short_id"] {
        let review = run_in(home.path(), &format!("review --json --id {}", id(1, key))).json();
        assert_eq!(review["rows"][0]["guess"], "4334");
    }
    assert_eq!(run_in(home.path(), "review --id ../desk").status, 1);
    assert_eq!(run_in(home.path(), &format!("history --discard {}", id(1, "id"))).status, 2);
    let left = run_in(home.path(), &format!("history --json --discard {}", id(0, "short_id")));
    assert_eq!(left.json()["games"], json!([games[1]]));
    assert!(
        run_in(home.path(), "stats --costs --json").json()["games"][0]["costs"][0].as_f64()
            > Some(0.0)
    );
}
