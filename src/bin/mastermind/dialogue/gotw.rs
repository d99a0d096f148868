//! The game of Guru of the Week #41. Its prompt and replies are a protocol, exact to the character.

use mastermind::notation::counted;
use mastermind::{Repeats, Rules};

use super::table::{Entry, Table, reveal};
use crate::console::Line;
use crate::failure::Result;
use crate::output;

pub fn play(table: &mut Table) -> Result {
    let mut game = table.deal()?;
    while game.outcome().is_none() {
        let guess = match table.ask("\nguess--> ", &mut game, false)? {
            Entry::Guess(Line::Text(text)) => game.rules().parse_guess(&text).ok(),
            Entry::Guess(Line::TooLong) => None,
            Entry::GaveUp => break,
            Entry::EndOfInput => return Ok(()),
        };
        let Some(guess) = guess else {
            output::print_line(&what_is_allowed(game.rules()))?;
            continue;
        };
        let row = table.submit(&mut game, guess)?;
        let solved = if row.is_win() { " - solved!" } else { "" };
        output::print_line(&format!("{} {}{solved}", row.feedback.shared(), row.feedback.exact))?;
    }
    if let Some(line) = reveal(&game) {
        output::print_line(&line)?;
    }
    Ok(())
}

fn what_is_allowed(rules: &Rules) -> String {
    let pegs = counted(rules.pegs() as u64, "peg");
    let distinct = if rules.repeats() == Repeats::Barred { ", no two alike" } else { "" };
    format!("Type {pegs}, each one of {}{distinct}.", rules.describe_symbols())
}
