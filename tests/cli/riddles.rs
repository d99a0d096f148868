use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{feed, run};

#[test]
fn what_is_made_is_solved_again_from_its_text() {
    for rules in [
        "",
        "--pegs 4",
        "--game classic",
        "--game alphabetic",
        "--game bulls-cows --no-leading-zero",
        "--symbols red,green,blue,black,white --pegs 4",
        "--scoring exact --pegs 4 --colors 5",
        "--scoring positions",
        "--pegs 6",
    ] {
        let made =
            run(&format!("riddle make --seed 3 --json {rules}")).json()["riddles"][0].clone();
        for answers in ["", "--answers"] {
            let text = run(&format!("riddle make --seed 3 {rules} {answers}")).stdout;
            assert_eq!(text.contains("Step 1"), !answers.is_empty());
            let solved = feed("riddle solve --json", text.clone()).json();
            assert_eq!(solved["candidates"], json!([made["answer"]]), "{text} {solved}");
            assert_eq!((&solved["steps"], &solved["rules"]), (&made["steps"], &made["rules"]));
        }
    }
}

#[test]
fn a_seed_gives_the_same_different_riddles_at_each_level() {
    for level in ["easy", "medium", "hard"] {
        let arguments = format!("riddle make --seed 1 --count 30 --level {level}");
        let riddles =
            run(&format!("{arguments} --json")).json()["riddles"].as_array().unwrap().clone();
        assert_eq!(
            BTreeSet::from_iter(riddles.iter().map(|it| it["answer"].to_string())).len(),
            30
        );
        for riddle in &riddles {
            let steps = riddle["steps"].to_string();
            let compares =
                [" allow", " needs ", " need ", "must include"].iter().any(|it| steps.contains(it));
            assert!(level != "medium" || compares, "{steps}");
            assert_eq!(riddle["steps"].to_string().contains("Suppose"), level == "hard");
        }
        let solved = feed("riddle solve --json", run(&arguments).stdout).json();
        for (solved, made) in solved["riddles"].as_array().unwrap().iter().zip(&riddles) {
            assert_eq!(
                [&solved["candidates"][0], &solved["level"]],
                [&made["answer"], &made["level"]]
            );
        }
    }
}

#[test]
fn it_says_what_is_not_needed_what_is_open_and_what_is_misprinted() {
    let solve = |rows: &str| feed("riddle solve", rows.replace(' ', "\n"));
    assert!(solve("391=1,0 375=0,1 183=0,2 246=0,0").stdout.contains("Clue 4 is not needed"));

    let several = feed("riddle solve --json", "123=2,0\n456=0,0\n789=0,0\n320=2,0").json();
    assert_eq!(
        (&several["candidates"], &several["distinct_candidates"]),
        (&json!(["120", "323"]), &json!(["120"]))
    );

    let dead = solve("391=1,0 375=0,1 183=0,2 851=0,3");
    assert!(dead.status == 1 && dead.stdout.contains("Clue 4 is the likeliest"), "{}", dead.stdout);
}

#[test]
fn the_sheet_has_its_answers_on_a_page_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let made =
        run(&format!("riddle make --seed 2 --count 3 --json --html {}", path.display())).json();
    let sheet = std::fs::read_to_string(path).unwrap();
    let (questions, answers) = sheet.split_once("class=\"answers\"").unwrap();
    for riddle in made["riddles"].as_array().unwrap() {
        let (answer, step) =
            (riddle["answer"].as_str().unwrap(), riddle["steps"][0]["text"].as_str().unwrap());
        assert!(answers.contains(answer) && answers.contains(step) && !questions.contains(answer));
    }
}

#[test]
fn several_levels_make_one_rising_sheet_that_says_whether_digits_repeat() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let levels = |options: &str| {
        let made =
            run(&format!("riddle make --seed 2 --json --html {} {options}", path.display())).json();
        Vec::from_iter(
            made["riddles"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["level"].as_str().unwrap().to_owned()),
        )
        .join(" ")
    };
    assert_eq!(levels("--level hard,easy,medium --count 5"), "easy easy medium medium hard");
    assert!(std::fs::read_to_string(&path).unwrap().contains("A digit may appear more than once"));
    assert_eq!(levels("--level easy,medium --distinct"), "easy medium");
    assert!(std::fs::read_to_string(&path).unwrap().contains("No digit appears twice"));
    assert_eq!(run("riddle make --level easy,hard --count 1").status, 2);
}

#[test]
fn rules_without_a_riddle_are_told_so() {
    let run = run("riddle make --scoring total --distinct --colors 4 --json");
    assert_eq!((run.status, &run.json()["error"]["code"]), (1, &json!("no-riddle")));
}

#[test]
fn the_limit_on_the_count_is_stated() {
    let refused = run("riddle make --count 1001");
    assert!(refused.status == 2 && refused.stderr.contains("from 1 to 1,000"));
    assert!(run("riddle make --help").stdout.contains("from 1 to 1,000"));
}

#[test]
fn a_repair_may_be_a_win() {
    let text = run("hint 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=0,4").stdout;
    assert!(text.lines().any(|line| line.contains("3632") && line.contains("4 exact")), "{text}");
}
