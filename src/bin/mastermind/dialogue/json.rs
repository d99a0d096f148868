//! One game for a program: every line read is answered by an event.

use mastermind::game::Outcome;
use mastermind::{Clue, Code, Variant};
use serde_json::{Value, json};

use super::session::{GameSession, PlayerInput};
use crate::system::console::{LINE_TOO_LONG, Line};
use crate::system::failure::{Result, error_json};
use crate::system::output::{joined, print_json};

pub fn play(session: &mut GameSession) -> Result {
    session.start_game()?;
    let rules = session.setup.rules.clone();
    print_json(&start_event(&rules, session.game().max_guesses()))?;
    while !session.board.is_over() {
        match session.ask(|_| String::new(), Some(print_hint))? {
            PlayerInput::Guess(Line::Text(text)) => print_json(&take_turn(session, &text)?)?,
            PlayerInput::Guess(Line::TooLong) => {
                print_json(&refused("line-too-long", LINE_TOO_LONG))?
            }
            PlayerInput::Over | PlayerInput::EndOfInput => {
                session.board.end_input(&mut session.store)
            }
        }
    }
    let record = session.board.record();
    let game = &record.game;
    let won = game.outcome() == Some(Outcome::Won);
    let mut end = end_event(&rules, won, game.rows().len(), game.secret());
    if session.coach {
        end["review"] = json!(session.board.review_now().ok());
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

fn take_turn(session: &mut GameSession, text: &str) -> Result<Value> {
    let rules = session.setup.rules.clone();
    let row = match session.parse_guess(text) {
        Ok(guess) => session.guess(guess)?,
        Err(error) => return Ok(refused(error.code(), &error.to_string())),
    };
    let mut turn = turn_event(&rules, session.game().rows().len(), row);
    if session.coach {
        let count = session.setup.coach().position(session.game().clues()).remaining().ok();
        turn["remaining"] = json!(count.map(|count| count.value));
        turn["remaining_exact"] = json!(count.is_some_and(|count| count.exact));
    }
    Ok(turn)
}

fn print_hint(session: &mut GameSession) -> Result {
    Ok(print_json(&match session.board.hint_now(&mut session.store) {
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
