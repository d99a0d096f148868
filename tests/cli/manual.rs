//! The manual's recorded runs are what the program does.

use crate::support::feed;

/// The text of every block with this language tag.
pub fn blocks<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    let inside = page.split("```").skip(1).step_by(2);
    inside.filter_map(|block| block.strip_prefix(tag)?.strip_prefix('\n')).collect()
}

#[test]
fn the_recorded_games_replay() {
    let prompts = ["sequence: ", "<RETURN>): ", "guess--> ", " of 10: ", "[y/N] "];
    let recordings = blocks(include_str!("../../docs/games.md"), "console");
    assert!(!recordings.is_empty());
    for recording in recordings {
        let (command, screen) = recording.split_once('\n').unwrap();
        let (mut typed, mut printed) = (String::new(), String::new());
        for line in screen.split_inclusive('\n') {
            let prompt_end =
                prompts.iter().find_map(|prompt| Some(line.find(prompt)? + prompt.len()));
            let (output, input) = line.split_at(prompt_end.unwrap_or(line.len()));
            printed += output;
            typed += input;
        }
        assert_eq!(feed(command.strip_prefix("$ mastermind").unwrap(), typed).stdout, printed);
    }
}

#[test]
fn the_recorded_commands_print_what_the_manual_shows() {
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/stuck.md"),
        include_str!("../../docs/riddles.md"),
        include_str!("../../docs/review.md"),
        include_str!("../../docs/solving.md"),
        include_str!("../../docs/variants.md"),
        include_str!("../../docs/words.md"),
    ] {
        let recordings = blocks(page, "console");
        assert!(!recordings.is_empty());
        for recording in recordings {
            let (command, printed) = recording.split_once('\n').unwrap();
            if let Some(command) = command.strip_suffix("<<END") {
                let (input, printed) = printed.split_once("END\n").unwrap();
                let arguments = command.strip_prefix("$ mastermind").unwrap();
                assert_eq!(feed(arguments, input).stdout, printed);
                continue;
            }
            let (before, arguments) = command.split_once("mastermind").unwrap();
            let input = before.trim_start_matches("$ echo").trim_end_matches("| ");
            assert_eq!(feed(arguments, input.trim_start_matches("$ ")).stdout, printed);
        }
    }
}
