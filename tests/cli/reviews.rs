//! What a review says, and the ways to give it a game.

use serde_json::json;

use crate::support::{feed, run};

const ROWS: &str = "1122=1,0 1344=0,1 5566=0,1 3526=1,2 3632=4,0";

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn it_opens_with_the_skill_and_one_lesson_and_has_decimals_only_on_request() {
    let text = one_line(&run(&format!("review {ROWS}")).stdout);
    assert!(text.starts_with("Skill: 69 of 100."), "{text}");
    assert!(text.contains(
        "Look at row 4. Only 3623 and 3632 were left, and you played 3526. That could not be the \
         secret: it has a 5 and a 6, and row 3 allows only one of them."
    ));
    let has_decimals = |text: &str| {
        text.as_bytes()
            .windows(3)
            .any(|it| it[0].is_ascii_digit() && it[1] == b'.' && it[2].is_ascii_digit())
    };
    for command in
        [format!("review {ROWS}"), "hint 1122=1,0".to_owned(), "hint --game super".to_owned()]
    {
        assert!(!has_decimals(&run(&command).stdout), "{command}");
        assert!(has_decimals(&run(&format!("{command} --details")).stdout), "{command}");
    }
    let report = run(&format!("review --json {ROWS}")).json();
    let verdicts =
        Vec::from_iter(report["rows"].as_array().unwrap().iter().map(|it| it["verdict"].clone()));
    assert_eq!(verdicts, ["fair", "good", "fair", "weak", "best"]);
}

#[test]
fn skill_is_100_for_best_play_whatever_the_luck_and_falls_with_the_cost() {
    let skill =
        |game: &str| run(&format!("review --json {game}")).json()["skill"].as_u64().unwrap();
    assert_eq!((skill("1123=4,0"), skill("1123=0,1")), (100, 100));
    assert_eq!(skill("1111=4,0"), skill("1111=0,0"));
    assert!(skill("1111=0,0") < skill("1122=0,0") && skill("1122=0,0") < 100);
}

#[test]
fn guesses_alone_are_scored_against_the_secret_or_the_last_of_them() {
    let whole = run(&format!("review --json {ROWS}")).json();
    let guesses = "1122 1344 5566 3526 3632";
    assert_eq!(run(&format!("review --json {guesses}")).json()["rows"], whole["rows"]);
    assert_eq!(
        run(&format!("review --json --secret 3632 {guesses}")).json()["rows"],
        whole["rows"]
    );
    assert_eq!(
        feed("review --json --file -", guesses.replace(' ', "\r\n")).json()["rows"],
        whole["rows"]
    );
    for (arguments, cause) in [
        ("1122 134", "guess 2"),
        ("--secret 9999 1122", "the secret"),
        ("--secret 1234 1122=2,0", "row 1"),
        ("--secret 1122 1122 1344", "wins the game"),
    ] {
        let refused = run(&format!("review {arguments}"));
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn a_lost_game_shows_how_its_secret_could_have_been_found() {
    let solution = |game: &str| run(&format!("review --json {game}")).json()["solution"].clone();
    let by_steps = solution("--secret 6161 --guesses-left 0 1111 2222 1212 3333 4444 5555 1234");
    assert_eq!(by_steps[0], "After row 6, only 6161 was left.");
    assert!(by_steps[1].as_str().unwrap().contains("rule out"));
    let by_play = solution("--secret 3632 --guesses-left 0 1111 2222 3333 4444 5555 6666");
    assert!(by_play[0].as_str().unwrap().contains("then 3632. That wins in"), "{by_play}");
    assert_eq!((solution("1122=1,0"), solution(ROWS)), (json!([]), json!([])));
}

#[test]
fn a_tight_limit_is_told_as_a_chance_and_not_as_an_average() {
    let text = one_line(&run("review --guesses-left 0 1111=0,0 2222=1,0 3456=1,1").stdout);
    assert!(text.contains("With only 3 guesses, even best play wins 10% of its games."), "{text}");
}

#[test]
fn the_coach_uses_the_nouns_of_the_game() {
    let words = "--words tests/data/words.txt --scoring positions";
    for command in ["hint", "review"] {
        let text = run(&format!("{command} {words} zzzzz=.....")).stdout;
        assert!(
            text.contains("word") && !text.contains("code") && !text.contains("....."),
            "{text}"
        );
    }
    let dead_end = run("hint --symbols red,green,blue RRGG=0,0 RRRR=1,0").stdout;
    assert!(dead_end.contains("1 black, 0 white"), "{dead_end}");
}
