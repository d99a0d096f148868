use std::fs;

use serde_json::json;

use crate::support::{feed, finish, program, run};

#[test]
fn the_word_game_needs_no_option_but_its_name() {
    let hint = run("hint --game wordle --json").json();
    assert_eq!((&hint["proven"], &hint["rules"]["list"]), (&json!(true), &json!("english-1")));
    let all = run("hint --game words crane=.Y..Y --list all --json").json();
    assert_eq!(all["candidates"].as_array().unwrap().len() as u64, all["remaining"]);
    assert!(all["candidates"].as_array().unwrap().contains(&all["best_possible"]));

    let possible = run("hint --game words --possible-only crane=.Y..Y --json").json();
    assert_eq!(possible["guess"], possible["best_possible"]);
    let review = run("review --game words --hard --json crane rhyme boats").json();
    assert_eq!((&review["rules"]["hard"], &review["rows"][2]["after"]), (&json!(true), &json!(1)));
}

#[test]
fn a_dead_end_names_the_rarer_words_in_place_of_repairs() {
    let text = run("hint --game words boast=GGGYY").stdout;
    assert!(text.contains("boats does") && !text.contains("mend"), "{text}");
    let answer = run("hint --game words boast=GGGYY --json").json();
    assert_eq!((&answer["unlisted"], &answer["guess"]), (&json!(["boats"]), &json!("boats")));
}

#[test]
fn hard_mode_refuses_a_guess_without_counting_it() {
    let events =
        feed("play --game words --hard --secret sheep --json", "sense\ncheer\nsheep\n").events();
    assert_eq!(events[2]["error"]["code"], "hard-mode");
    assert_eq!(events.last().unwrap()["turns"], 2);
    run("hint --hard --json").assert_error(2, "usage");
}

#[test]
fn verify_tells_a_strategy_that_keeps_hard_mode_from_one_that_does_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words"), "batch catch hatch latch match patch watch").unwrap();
    fs::write(folder.path().join("more"), "clump whelp").unwrap();
    let run = |arguments: &str| {
        let mut command = program(arguments);
        command.current_dir(folder.path());
        finish(command, "")
    };
    let solve =
        "solve --words words --guess-words more --scoring positions --strategy optimal --json";
    assert_eq!(run(&format!("{solve} --first batch --tree free.json")).json()["total"], 20);
    assert_eq!(run(&format!("{solve} --first batch --hard --tree hard.json")).json()["total"], 28);
    assert_eq!(run("verify hard.json --hard --json").json()["total"], 28);
    assert_eq!(run("verify free.json --json").json()["total"], 20);
    let refused = run("verify free.json --hard");
    assert!(
        (refused.stdout + &refused.stderr).contains("but in hard mode a guess must keep the a")
    );
}
