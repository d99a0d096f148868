use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use mastermind::{Code, Preset};

use crate::support::{feed, finish};

#[test]
fn the_sample_game() {
    let run = feed("play --game gotw --secret RRBB", "rbrr\nRBGG\r\nbbrr\nrrbb\nrrrr\n");
    let replies = ["3 1", "2 1", "4 0", "4 4 - solved!"];
    assert_eq!(run.stdout, replies.map(|reply| format!("\nguess--> {reply}\n")).concat());
    assert_eq!(run.status, 0);
}

#[test]
fn a_bad_guess_gets_one_line_and_the_end_of_input_none() {
    let run = feed("play --game gotw", b"rgb\nrgbx\n\n\xff\0".to_vec());
    let refusal = "\nguess--> Type 4 pegs, each one of R G B.\n";
    assert_eq!(run.stdout, refusal.repeat(4) + "\nguess--> ");
    assert_eq!(run.status, 0);
}

const PUZZLE_ANSWER: &str = include_str!("../../examples/gotw41.rs");

/// Compiles the puzzle's answer with nothing but `rustc`, which shows that it needs only `std`.
fn compile(source: &str, folder: &tempfile::TempDir) -> Command {
    let program = folder.path().join("gotw41");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2024", "-", "-o"]).arg(&program);
    let built = finish(rustc, source);
    assert_eq!(built.status, 0, "{}", built.stderr);
    Command::new(program)
}

/// Wins by guessing only codes that fit every reply so far.
fn win_from_replies(program: &mut Command, rules: &mastermind::Rules) {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut possible: Vec<Code> = rules.secrets().collect();
    loop {
        let guess = *possible.first().expect("the replies contradict each other");
        writeln!(input, "{}", rules.format(guess).to_lowercase()).unwrap();
        assert_eq!(lines.next().unwrap(), "");
        let reply = lines.next().unwrap();
        if reply == format!("guess--> {0} {0} - solved!", rules.pegs()) {
            break;
        }
        possible.retain(|code| {
            let feedback = code.score(guess);
            *code != guess && reply == format!("guess--> {} {}", feedback.shared(), feedback.exact)
        });
    }
    assert_eq!(lines.next(), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_puzzle_answer_can_be_won_and_survives_bad_input() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = compile(PUZZLE_ANSWER, &folder);
    for _ in 0..30 {
        win_from_replies(&mut program, &Preset::Gotw.rules());
    }
    let input = [&b"rgb\nrgbx\n\xff\0\n"[..], &[b' '; 200_000], b"rrrr\nr"].concat();
    let run = finish(program, input);
    assert_eq!(run.stdout, "\nguess--> Type 4 pegs, each one of RGB.\n".repeat(5) + "\nguess--> ");
    assert_eq!(run.status, 0);
}

#[test]
fn two_constants_turn_the_puzzle_answer_into_the_full_game() {
    let source = PUZZLE_ANSWER.replace("= \"RGB\";", "= \"RGBYOP\";").replace("= 4;", "= 5;");
    let folder = tempfile::tempdir().unwrap();
    let rules = mastermind::Rules::new(5, "RGBYOP", mastermind::Repeats::Allowed).unwrap();
    win_from_replies(&mut compile(&source, &folder), &rules);
}

#[test]
fn the_puzzle_answer_is_one_expression_without_control_constructs() {
    let code: String = PUZZLE_ANSWER.lines().filter_map(|line| line.split("//").next()).collect();
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    for barred in ["if", "else", "match", "while", "for", "loop", "let"] {
        assert!(!words.contains(&barred), "{barred}");
    }
    assert_eq!(words.iter().filter(|&&word| word == "fn").count(), 1);
    assert!(!code.split_once("fn main").unwrap().1.contains(';'));
}
