//! The dialogue for every game that has no protocol of its own.

use mastermind::Preset;
use mastermind::game::Game;
use mastermind::notation::counted;

use super::table::{Entry, Table, reveal};
use crate::console::{LINE_TOO_LONG, Line};
use crate::failure::Result;
use crate::output::{self, bold};

pub fn play(table: &mut Table) -> Result {
    output::print(&introduction(table))?;
    while play_one_game(table)? && wants_another_game(table)? {}
    Ok(())
}

fn introduction(table: &Table) -> String {
    let title = bold(table.board.unchanged_preset().map_or("Mastermind", Preset::title));
    let rules = &table.board.rules;
    let limit = match table.max_guesses {
        Some(limit) => format!("You have {}", counted(limit.into(), "guess")),
        None => "Take as many guesses as you need".to_owned(),
    };
    let [first, second] = table.board.dialect().legend();
    format!(
        "{title}\nI have hidden a code: {rules}.\n{limit}. Each one earns two counts:\n  \
         {first}\n  {second}\nType /quit to give up.\n"
    )
}

/// Returns whether the game was played to its end, rather than to the end of input.
fn play_one_game(table: &mut Table) -> Result<bool> {
    let mut game = table.deal()?;
    let mut input_left = true;
    while game.outcome().is_none() {
        match table.ask(&prompt(&game), &mut game, true)? {
            Entry::Guess(Line::Text(text)) => take_turn(table, &mut game, &text)?,
            Entry::Guess(Line::TooLong) => refuse(LINE_TOO_LONG)?,
            Entry::GaveUp => {}
            Entry::EndOfInput => {
                output::print("\n")?;
                game.give_up();
                input_left = false;
            }
        }
    }
    let guesses = counted(game.rows().len() as u64, "guess");
    output::print_line(&bold(&reveal(&game).unwrap_or(format!("You won in {guesses}!"))))?;
    Ok(input_left)
}

fn prompt(game: &Game) -> String {
    let turn = game.rows().len() + 1;
    match game.max_guesses() {
        Some(limit) => format!("\nGuess {turn} of {limit}: "),
        None => format!("\nGuess {turn}: "),
    }
}

fn take_turn(table: &mut Table, game: &mut Game, text: &str) -> Result {
    if text.trim().is_empty() {
        return Ok(());
    }
    let guess = match game.rules().parse_guess(text) {
        Ok(guess) => guess,
        Err(error) => return refuse(&error.to_string()),
    };
    let feedback = table.submit(game, guess)?.feedback;
    let pegs = "●".repeat(feedback.exact.into())
        + &"○".repeat(feedback.misplaced.into())
        + &"·".repeat(game.rules().pegs() - usize::from(feedback.shared()));
    let words = table.board.dialect().describe(feedback);
    Ok(output::print_line(&format!("  {}  {pegs}  {words}", bold(&game.rules().format(guess))))?)
}

fn refuse(reason: &str) -> Result {
    Ok(output::print_line(&format!("  Not counted: {reason}."))?)
}

fn wants_another_game(table: &mut Table) -> Result<bool> {
    while let Some(line) = table.console.read("\nPlay again? [y/N] ")? {
        if let Line::Text(text) = line {
            match text.trim().to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "" | "n" | "no" | "/quit" => return Ok(false),
                _ => {}
            }
        }
        output::print_line("  Type y or n.")?;
    }
    output::print("\n")?;
    Ok(false)
}
