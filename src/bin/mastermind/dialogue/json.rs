//! One game for a program: every line read is answered by an event.

use mastermind::game::Outcome;
use mastermind::{Clue, Code, Variant};
use serde_json::{Value, json};

use super::table::{Entry, Table};
use crate::system::console::{LINE_TOO_LONG, Line};
use crate::system::failure::{Result, error_json};
use crate::system::output::{joined, print_json};

pub fn play(table: &mut Table) -> Result {
    table.deal()?;
    let rules = table.setup.rules.clone();
    print_json(&start_event(&rules, table.game().max_guesses()))?;
    while !table.board.is_over() {
        match table.ask(|_| String::new(), Some(print_hint))? {
            Entry::Guess(Line::Text(text)) => print_json(&take_turn(table, &text)?)?,
            Entry::Guess(Line::TooLong) => print_json(&refused("line-too-long", LINE_TOO_LONG))?,
            Entry::Over | Entry::EndOfInput => table.give_up(),
        }
    }
    let record = table.board.record();
    let game = &record.game;
    let won = game.outcome() == Some(Outcome::Won);
    let mut end = end_event(&rules, won, game.rows().len(), game.secret());
    if table.coach {
        end["review"] = json!(table.board.coach().review_of(game.clues()).ok());
    }
    if record.daily.is_some() {
        end["share"] = json!(record.share_text());
    }
    Ok(print_json(&end)?)
}

pub fn start_event(rules: &Variant, max_guesses: Option<u32>) -> Value {
    json!({ "event": "start", "rules": rules.summary(), "max_guesses": max_guesses })
}

pub fn turn_event(rules: &Variant, number: usize, row: Clue) -> Value {
    let turn = json!({ "event": "turn", "turn": number, "guess": rules.format(row.guess) });
    joined(joined(turn, json!(row.replies)), json!({ "won": row.is_win() }))
}

pub fn end_event(rules: &Variant, won: bool, turns: usize, secret: Option<Code>) -> Value {
    let secret = secret.map(|secret| rules.format(secret));
    json!({ "event": "end", "won": won, "turns": turns, "secret": secret })
}

fn take_turn(table: &mut Table, text: &str) -> Result<Value> {
    let rules = table.setup.rules.clone();
    let row = match rules.parse_guess(text) {
        Ok(guess) => table.guess(guess)?,
        Err(error) => return Ok(refused(error.code(), &error.to_string())),
    };
    let mut turn = turn_event(&rules, table.game().rows().len(), row);
    if table.coach {
        let count = table.setup.coach().remaining_after(table.game().clues()).ok();
        turn["remaining"] = json!(count.map(|count| count.value));
        turn["remaining_exact"] = json!(count.is_some_and(|count| count.exact));
    }
    Ok(turn)
}

fn print_hint(table: &mut Table) -> Result {
    Ok(print_json(&match table.hint() {
        Ok(hint) => {
            let mut event = json!(hint);
            event["event"] = json!("hint");
            event
        }
        Err(error) => refused(error.code(), &error.to_string()),
    })?)
}

fn refused(code: &str, message: &str) -> Value {
    json!({ "event": "refused", "error": error_json(code, message) })
}
