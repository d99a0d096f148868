//! One game for a program: every line read is answered by an event.

use mastermind::game::{Game, Outcome};
use serde_json::{Value, json};

use super::table::{Entry, Table};
use crate::console::{LINE_TOO_LONG, Line};
use crate::failure::{Result, error_json};
use crate::output::print_json;

pub fn play(table: &mut Table) -> Result {
    let mut game = table.deal()?;
    print_json(
        &json!({ "event": "start", "rules": game.rules(), "max_guesses": game.max_guesses() }),
    )?;
    while game.outcome().is_none() {
        match table.ask("", &mut game, true)? {
            Entry::Guess(Line::Text(text)) => print_json(&take_turn(table, &mut game, &text)?)?,
            Entry::Guess(Line::TooLong) => print_json(&refused("line-too-long", LINE_TOO_LONG))?,
            Entry::GaveUp | Entry::EndOfInput => game.give_up(),
        }
    }
    Ok(print_json(&json!({
        "event": "end",
        "won": game.outcome() == Some(Outcome::Won),
        "turns": game.rows().len(),
        "secret": game.secret().map(|secret| game.rules().format(secret)),
    }))?)
}

fn take_turn(table: &mut Table, game: &mut Game, text: &str) -> Result<Value> {
    let row = match game.rules().parse_guess(text) {
        Ok(guess) => table.submit(game, guess)?,
        Err(error) => return Ok(refused(error.code(), &error.to_string())),
    };
    Ok(json!({
        "event": "turn",
        "turn": game.rows().len(),
        "guess": game.rules().format(row.guess),
        "exact": row.feedback.exact,
        "misplaced": row.feedback.misplaced,
        "won": row.is_win(),
    }))
}

fn refused(code: &str, message: &str) -> Value {
    json!({ "event": "refused", "error": error_json(code, message) })
}
