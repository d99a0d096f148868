//! The dialogue for every game that has no protocol of its own.

use mastermind::app::{HintStage, QueryState, SetupView};
use mastermind::game::Game;
use mastermind::notation::counted;

use super::session::{GameSession, PlayerInput, print_hint};
use crate::system::console::{self, LINE_TOO_LONG, Line};
use crate::system::failure::Result;
use crate::system::output::{self, bold};
use crate::text::advice;
use crate::text::layout::wrap;

/// With `checks`, a guess that the rows rule out gets a warning.
pub fn play(session: &mut GameSession, checks: bool) -> Result {
    output::print(&introduction(session))?;
    while play_one_game(session, checks)? && wants_another_game(session)? {}
    Ok(())
}

fn introduction(session: &GameSession) -> String {
    let title = bold(&session.board.record().title());
    let noun = session.setup.rules.code_noun();
    let codemaker = match session.game().is_against_adversary() {
        false => format!("I have hidden a {noun}"),
        true => format!("I will dodge for as long as any {noun} fits"),
    };
    let rules = &session.setup.rules;
    let limit = match session.game().max_guesses() {
        Some(limit) => format!("You have {}", counted(limit.into(), "guess")),
        None => "Take as many guesses as you need".to_owned(),
    };
    let SetupView { earns, legend, .. } = session.setup.view();
    let legend: String =
        legend.iter().map(|it| format!("  {}: {}\n", it.name, it.meaning)).collect();
    format!(
        "{title}\n{codemaker}: {rules}.\n{limit}. Each one earns {earns}:\n\
         {legend}Type ? for a hint, or /quit to give up.\n"
    )
}

/// Returns whether the game was played to its end, rather than to the end of input.
fn play_one_game(session: &mut GameSession, checks: bool) -> Result<bool> {
    session.start_game()?;
    let mut input_left = true;
    // A script counts on one answer for each line that it sends.
    let is_person = console::is_interactive();
    while !session.board.is_over() {
        match session.ask(prompt, Some(if is_person { print_next_stage } else { print_hint }))? {
            PlayerInput::Guess(Line::Text(text)) => {
                let guess = session.parse_guess(&text).ok().filter(|_| is_person || checks);
                match guess.and_then(|guess| session.board.warn_once(guess, checks)) {
                    Some(warning) => {
                        let text =
                            format!("Not counted: {}. Type it again to play it.", warning.reason);
                        output::print(&wrap(&text, 2))?;
                    }
                    None => take_turn(session, &text)?,
                }
            }
            PlayerInput::Guess(Line::TooLong) => refuse(LINE_TOO_LONG)?,
            PlayerInput::Over => {}
            PlayerInput::EndOfInput => {
                session.board.end_input(&mut session.store);
                if session.board.can_be_continued(&session.store) {
                    output::print_line("The game is saved. Run mastermind and choose Continue.")?;
                }
                if !session.board.is_over() {
                    return Ok(false);
                }
                output::print("\n")?;
                input_left = false;
            }
        }
    }
    output::print_line(&bold(&session.game().verdict().unwrap_or_default()))?;
    session.print_epilogue()?;
    Ok(input_left)
}

fn print_next_stage(session: &mut GameSession) -> Result {
    let text = match session.board.next_hint_stage(&mut session.store) {
        Some(QueryState::Ready(stage)) => match stage {
            HintStage::Rows(_, pointer) => {
                wrap(&format!("Hint: {pointer} Type ? again for more."), 0)
            }
            HintStage::Reason(reason) => {
                wrap(&format!("Hint: {reason} Type ? again for a guess."), 0)
            }
            HintStage::Guess(suggestion) => advice::hint_in_game(&suggestion),
        },
        Some(QueryState::Failed(error)) => wrap(&format!("No hint: {error}."), 0),
        _ => return Ok(()),
    };
    Ok(output::print(&format!("\n{text}"))?)
}

fn prompt(game: &Game) -> String {
    let turn = game.rows().len() + 1;
    match game.max_guesses() {
        Some(limit) => format!("\nGuess {turn} of {limit}: "),
        None => format!("\nGuess {turn}: "),
    }
}

fn take_turn(session: &mut GameSession, text: &str) -> Result {
    if text.trim().is_empty() {
        return Ok(());
    }
    match session.parse_guess(text) {
        Ok(guess) => {
            let row = session.guess(guess)?;
            output::print_line(&format!("  {}", advice::row(&session.setup.row_view(&row))))?;
            session.print_codes_left(2)
        }
        Err(_)
            if text.trim().starts_with('/') || matches!(text.trim(), "help" | "hint" | "quit") =>
        {
            refuse("type a guess, ? for a hint, or /quit to give up")
        }
        Err(error) => refuse(&error.to_string()),
    }
}

fn refuse(reason: &str) -> Result {
    Ok(output::print_line(&format!("  Not counted: {reason}."))?)
}

fn wants_another_game(session: &mut GameSession) -> Result<bool> {
    while let Some(line) = session.read("\nPlay again? [y/N] ")? {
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
