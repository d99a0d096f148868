//! Interprets a line that is typed at the helper.

use super::{Edit, Helper};
use crate::app::Refusal;
use crate::app::coaching::{Advice, QueryState};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    Nothing,
    ShowAdvice,
    ShowRows,
    ShowWords,
    Review,
    Help,
    Quit,
}

impl Helper {
    /// Whether several pasted lines should be added as one history, rather than entered line by
    /// line. A history's header may set the order of the counts.
    pub fn is_history(&self, text: &str) -> bool {
        let is_turn = |line: &str| line.trim().starts_with('/') || self.reply_in(line).is_ok();
        let first = text.split(['\n', '\r']).find(|line| !line.trim().is_empty());
        let has_commands = text.split(['\n', '\r']).any(|line| line.trim().starts_with('/'));
        let is_rows = match self.parser.history(&self.setup, text) {
            Ok(read) => !read.clues.is_empty(),
            Err(error) => {
                !error.mends.is_empty()
                    && text.lines().all(|line| self.parser.row(&self.setup, line).is_err())
            }
        };
        !first.is_some_and(is_turn) && !has_commands && is_rows
    }

    pub fn command(&self, line: &str) -> Result<Command, Refusal> {
        let line = line.trim();
        let (word, rest) = first_word(line);
        // A player counts from 1. Any other text becomes an index that is out of range.
        let index = |text: &str| text.parse::<usize>().map_or(usize::MAX, |n| n.wrapping_sub(1));
        let is_dead_end = matches!(self.advice(), QueryState::Ready(Advice::DeadEnd(_)));
        let is_repair_number = is_dead_end
            && self.own_guess().is_none()
            && line.len() <= 2
            && line.parse::<u8>().is_ok();
        Ok(Command::Edit(match (word, rest) {
            ("", _) => return Ok(Command::Nothing),
            _ if self.setup.rules.parse_guess(line).is_ok() => Edit::Enter(line.to_owned()),
            ("?", "") => return Ok(Command::ShowAdvice),
            ("/rows", _) => return Ok(Command::ShowRows),
            ("/words", _) => return Ok(Command::ShowWords),
            ("/review", _) => return Ok(Command::Review),
            ("/help", _) | ("help", "") => return Ok(Command::Help),
            ("/quit", _) | ("quit", "") => return Ok(Command::Quit),
            ("/undo", _) | ("undo", "") => Edit::Undo,
            ("/redo", _) | ("redo", "") => Edit::Redo,
            ("/switch", "") => Edit::Accept(0),
            ("/switch", number) => Edit::Accept(index(number)),
            ("/new", _) => Edit::Clear,
            ("/drop", number) => Edit::Remove(index(number)),
            ("/fix", rest) => {
                let (number, text) = first_word(rest);
                Edit::Replace { row: index(number), text: text.to_owned() }
            }
            ("/repair", "") => Edit::Repair(0),
            ("/repair", number) => Edit::Repair(index(number)),
            _ if is_repair_number => Edit::Repair(index(line)),
            _ if word.starts_with('/') => {
                return Err(Refusal::new("usage", "there is no such command"));
            }
            _ => Edit::Enter(line.to_owned()),
        }))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
