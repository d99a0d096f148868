use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::Dialect;
use super::feedback::{self, Pair};
use crate::rules::{Code, CodeError, Feedback, Row, Rules, narrow, quote};

/// Reads rows in the notations that people use: `1122=1,2`, `1 1 2 2: BWW`, `1122 1A2B` and more.
///
/// What has two readings is refused with both named, never guessed at.
///
/// ```
/// use mastermind::notation::Reader;
/// use mastermind::{Feedback, Preset};
///
/// let reader = Reader::new(&Preset::BullsCows.rules());
/// assert_eq!(reader.row("0371: 1 bull, 2 cows")?.feedback, Feedback::new(1, 2));
/// assert_eq!(reader.row("0371 2B").unwrap_err().code(), "ambiguous");
/// # Ok::<(), mastermind::notation::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    pub(super) rules: Rules,
    dialect: Dialect,
}

/// Why some text is not a row or a history. The message says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    code: &'static str,
    message: String,
    line: Option<usize>,
}

impl Reader {
    /// A reader for these rules.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), dialect: Dialect::Plain }
    }

    /// Under [`Dialect::Gotw`], two numbers set off by spaces alone are read as that game prints
    /// them. Every other form means the same in every dialect.
    #[must_use]
    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Reads a guess and its feedback.
    pub fn row(&self, text: &str) -> Result<Row, NotationError> {
        self.row_in_order(text, None)
    }

    /// Reads a feedback on its own.
    pub fn feedback(&self, text: &str) -> Result<Feedback, NotationError> {
        feedback::parse(text, self.rules.pegs(), self.usual_pair(text))
    }

    /// `pair` is the order that a header has set, if there is one.
    pub(super) fn row_in_order(
        &self,
        text: &str,
        pair: Option<Pair>,
    ) -> Result<Row, NotationError> {
        let (guess, rest) = self.split_guess(text);
        let guess = self.guess(guess)?;
        let feedback = without_separator(rest);
        let pair = pair.unwrap_or_else(|| self.usual_pair(rest));
        Ok(Row { guess, feedback: feedback::parse(feedback, self.rules.pegs(), pair)? })
    }

    pub(super) fn guess(&self, text: &str) -> Result<Code, NotationError> {
        let text = text.trim().trim_start_matches('=');
        // Only where `split_guess` found single symbols can these stand inside a guess.
        let symbols = text.replace([';', '|'], " ");
        self.rules.parse_guess(&symbols).map_err(|error| {
            let padded = format!("{text:0>width$}", width = self.rules.pegs());
            let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            if is_number && self.rules.parse_guess(&padded).is_ok() {
                let message = format!(
                    "{} could be {padded} with its leading zero dropped by a spreadsheet, or a code \
                     with a digit missing; write it in full",
                    quote(text)
                );
                return NotationError::new("ambiguous", message);
            }
            error.into()
        })
    }

    fn usual_pair(&self, text: &str) -> Pair {
        let numbers = text.trim_end().trim_end_matches("- solved!");
        let spaces_alone = numbers.chars().map(narrow).all(|c| c == ' ' || c.is_ascii_digit());
        let is_gotw = self.dialect == Dialect::Gotw && numbers.split_whitespace().count() == 2;
        if is_gotw && spaces_alone { Pair::SharedThenExact } else { Pair::ExactThenMisplaced }
    }

    /// The guess is one run of symbols, or as many single symbols as there are pegs.
    pub(super) fn split_guess<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        let line = without_numbering(line.trim());
        let line = line.strip_prefix("guess-->").unwrap_or(line);
        let pegs = self.rules.pegs();
        let mut runs = self.runs(line).peekable();
        let Some(mut first) = runs.next() else { return (line, "") };
        // A bare row number, as the first column of a table gives it.
        let is_number = line[first.start..first.end].bytes().all(|byte| byte.is_ascii_digit());
        if is_number && first.symbols < pegs.min(3) && pegs > 2 {
            first = runs.next_if(|run| run.symbols == pegs).unwrap_or(first);
        }
        let mut end = first.end;
        if first.symbols == 1 {
            // Where the spacing changes the guess has ended, even if it is then too short.
            let mut spacing = None;
            for run in runs.take(pegs - 1) {
                let gap = &line[end..run.start];
                let is_spacing =
                    gap.chars().all(|c| c.is_whitespace() || ",;|\"'".contains(narrow(c)));
                let gap = if gap.trim().is_empty() { gap } else { gap.trim() };
                if run.symbols > 1 || !is_spacing || *spacing.get_or_insert(gap) != gap {
                    break;
                }
                end = run.end;
            }
        }
        (&line[first.start..end], &line[end..])
    }

    /// The stretches of a line between its white space and punctuation.
    fn runs<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Run> + 'a {
        let is_break = |grapheme: &str| {
            let breaks = |c: char| {
                c.is_whitespace() || narrow(c).is_ascii_punctuation() || "→–—“”‘’".contains(c)
            };
            grapheme.starts_with(breaks)
                && self.rules.symbols().iter().all(|symbol| symbol != grapheme)
        };
        let mut graphemes = line.grapheme_indices(true).peekable();
        std::iter::from_fn(move || {
            let (start, first) = graphemes.find(|(_, grapheme)| !is_break(grapheme))?;
            let mut run = Run { start, end: start + first.len(), symbols: 1 };
            while let Some((at, next)) = graphemes.next_if(|(_, grapheme)| !is_break(grapheme)) {
                (run.end, run.symbols) = (at + next.len(), run.symbols + 1);
            }
            Some(run)
        })
    }
}

#[derive(Clone, Copy)]
struct Run {
    start: usize,
    end: usize,
    symbols: usize,
}

/// Drops the `1.` or `2)` of a numbered row.
fn without_numbering(line: &str) -> &str {
    let rest = line.trim_start_matches(|c| narrow(c).is_ascii_digit());
    let digits = line[..line.len() - rest.len()].chars().count();
    match rest.strip_prefix(|c| matches!(narrow(c), '.' | ')')) {
        Some(row) if (1..=3).contains(&digits) => row.trim_start(),
        _ => line,
    }
}

/// Drops what stands between a guess and its feedback.
pub(super) fn without_separator(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| {
            c.is_whitespace() || "=:|,;)]}\"'→”’".contains(narrow(c))
        });
        // A dash before letters or numbers sets them off; before other marks it is one of them.
        let dash = text.strip_prefix("- ").filter(|rest| rest.contains(char::is_alphanumeric));
        match dash.or(["->", "-->", ">"].iter().find_map(|arrow| text.strip_prefix(arrow))) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

impl NotationError {
    pub(super) fn new(code: &'static str, message: String) -> Self {
        Self { code, message, line: None }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// A name for this kind of error that never changes, unlike the message.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The line of a history on which it was found, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<CodeError> for NotationError {
    fn from(error: CodeError) -> Self {
        Self::new(error.code(), error.to_string())
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl std::error::Error for NotationError {}
