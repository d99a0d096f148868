//! The game of Guru of the Week #41. Its prompt and replies are a protocol, exact to the character.

use mastermind::notation::{Dialect, counted};
use mastermind::{Repeats, Rules};

use super::table::{Entry, Table};
use crate::system::console::Line;
use crate::system::failure::Result;
use crate::system::output;

pub const PROMPT: &str = "guess-->";
pub const SOLVED: &str = " - solved!";

pub fn play(table: &mut Table) -> Result {
    table.deal()?;
    while !table.board.is_over() {
        let guess = match table.ask(|_| format!("\n{PROMPT} "), table.commands_if_coached())? {
            Entry::Guess(Line::Text(text)) => table.setup.rules.parse_guess(&text).ok(),
            Entry::Guess(Line::TooLong) => None,
            Entry::Over => break,
            Entry::EndOfInput => return Ok(()),
        };
        let Some(guess) = guess else {
            output::print_line(&what_is_allowed(table.game().rules()))?;
            continue;
        };
        let row = table.guess_for_counts(guess)?;
        let solved = if row.is_win() { SOLVED } else { "" };
        let [colours, in_place] = Dialect::Gotw.numbers(row.feedback);
        output::print_line(&format!("{colours} {in_place}{solved}"))?;
        table.print_codes_left(0)?;
    }
    if let Some(line) = table.reveal() {
        output::print_line(&line)?;
    }
    table.print_epilogue()
}

fn what_is_allowed(rules: &Rules) -> String {
    let pegs = counted(rules.pegs() as u64, "peg");
    let distinct = if rules.repeats() == Repeats::Barred { ", no two alike" } else { "" };
    format!("Type {pegs}, each one of {}{distinct}.", rules.describe_symbols())
}
