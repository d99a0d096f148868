//! Short forms of a program's output.

use super::halt::Halt;
use crate::system::output::inert_line;

const LONGEST_QUOTE: usize = 160;

/// The line without digits and white space, so that `Guess 1:` and `Guess 2:` are one prompt.
pub fn shape(line: &str) -> String {
    line.chars().filter(|it| !it.is_whitespace() && !it.is_ascii_digit()).collect()
}

/// All before the last line that is not blank, and that line.
pub fn last_line(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.rsplit_once('\n').unwrap_or(("", text))
}

/// A program's output as one short line for a report, with its control characters escaped.
pub fn excerpt(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_QUOTE).map_or(text.len(), |(at, _)| at);
    inert_line(&text[..cut]) + if cut < text.len() { "…" } else { "" }
}

/// Joins the last lines of a response into one short line for a report.
pub fn quote(text: &str, halt: Option<&Halt>) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let said = excerpt(&lines[lines.len().saturating_sub(3)..].join(" / "));
    match halt {
        Some(halt) => format!("{said} (it {halt})").trim_start().to_owned(),
        None if said.is_empty() => "(nothing)".to_owned(),
        None => said,
    }
}
