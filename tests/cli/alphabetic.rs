use crate::support::feed;

const ASK: &str = "\nEnter a 3 letter sequence: ";
const AGAIN: &str = "\nWould you like to play another game? Type Y or N (then hit <RETURN>): ";
const OVER: &str = "\nGame Over.\n";
const WON_IN_ONE: &str = "\nCongratulations! It took you 1 guess to get the correct answer.\n";
const ILLEGAL: &str = "\nIllegal character! Try again.\n";
const LENGTH: &str = "\nEnter exactly 3 letters! Try again.\n";
const DISTINCT: &str = "\nAll letters must be distinct! Try again.\n";
const INVALID: &str = "\nInvalid answer! Try again.\n";

/// The output from the first prompt on.
fn dialogue(options: &str, input: impl Into<Vec<u8>>) -> String {
    let run = feed(&format!("play --game alphabetic {options}"), input);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert!(run.stdout.starts_with("MASTERMIND\n"));
    run.stdout[run.stdout.find("\nEnter a ").unwrap()..].to_owned()
}

#[test]
fn the_sample_game() {
    assert_eq!(
        dialogue("--secret dfe", "abc\nd1f\nddf\ndef\ndfe\n1\nn\n"),
        format!(
            "{ASK}\n0 hits\n0 matches\n{ASK}{ILLEGAL}{ASK}{DISTINCT}{ASK}\n1 hit\n2 matches\n{ASK}\n\
             Congratulations! It took you 3 guesses to get the correct answer.\n\
             {AGAIN}{INVALID}{AGAIN}{OVER}"
        )
    );
}

#[test]
fn the_first_broken_rule_is_named_and_costs_no_turn() {
    let long = vec![b'1'; 70_000];
    let cases: [(&[u8], &str); 12] = [
        (b"DFE", ILLEGAL),
        (b"aa11", ILLEGAL),
        (b"d,f,e", ILLEGAL),
        (b"?", ILLEGAL),
        (b"/quit", ILLEGAL),
        (b"df\xff", ILLEGAL),
        (b"df\0", ILLEGAL),
        ("df😀".as_bytes(), ILLEGAL),
        (b"aa", LENGTH),
        (b"aabb", LENGTH),
        (&long, LENGTH),
        (b" \t ", ""),
    ];
    for (line, message) in cases {
        assert_eq!(
            dialogue("--secret dfe", [line, b"\r\n d f\te"].concat()),
            format!("{ASK}{message}{ASK}{WON_IN_ONE}{AGAIN}{OVER}")
        );
    }
}

#[test]
fn another_game_starts_from_zero_with_the_seeds_first_secret() {
    let second = feed("play --game alphabetic --seed 5 --json", "").events()[1]["secret"].clone();
    let second = second.as_str().unwrap();
    assert_eq!(
        dialogue("--secret dfe --seed 5", format!("dfe\nyes\n\n Y \n{second}\nN\nabc\n")),
        format!("{ASK}{WON_IN_ONE}{AGAIN}{INVALID}{AGAIN}{AGAIN}{ASK}{WON_IN_ONE}{AGAIN}{OVER}")
    );
}

#[test]
fn a_loss_reveals_the_secret_and_goes_on() {
    assert_eq!(
        dialogue("--secret dfe --max-guesses 1", "abd\n"),
        format!("{ASK}\n0 hits\n1 match\n\nOut of guesses. The secret was dfe.\n{AGAIN}{OVER}")
    );
}

#[test]
fn other_rules_change_only_the_numbers() {
    let ask = "\nEnter a 4 letter sequence: ";
    assert_eq!(
        dialogue("--pegs 4 --secret abcd", "abc\n"),
        format!("{ask}\nEnter exactly 4 letters! Try again.\n{ask}{OVER}")
    );
}

#[test]
fn the_bare_command_plays_it_on_a_pipe() {
    assert_eq!(feed("", "").stdout, feed("play --game alphabetic", "").stdout);
    assert_eq!(dialogue("", ""), format!("{ASK}{OVER}"));
}
