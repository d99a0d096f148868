//! Goes through the lines of a paste. A table's header and a program's prose affect the lines below.

use super::cells::{self, Delimiter};
use super::form::Form;
use super::json;
use super::line::{LineReader, without_comment};
use super::part::{Line, Part};
use super::prose::Prose;
use super::table::Table;
use crate::notation::tokens::{Token, tokens};
use crate::notation::vocabulary::Meaning::*;

/// Every line that is not blank. `text` must have plain line feeds.
pub(in crate::notation) fn read<'a>(text: &'a str, reader: &LineReader) -> Vec<Line<'a>> {
    if let Some(lines) = json::read(text, reader) {
        return lines;
    }
    let mut paste =
        PasteReader { text, reader, table: None, prose: Prose::None, lines: Vec::new() };
    let mut all = text.lines().zip(1..);
    while let Some((line, number)) = all.next() {
        if is_blank(line, reader.rules.pegs()) {
            paste.blank_line();
            continue;
        }
        let next = || all.clone().take(5).map(|it| it.0).find(|it| !is_blank(it, 0));
        let (read, further) = paste.line(line, number, &next);
        paste.lines.push(Line { number, text: line, ..read });
        all.by_ref().take(further).for_each(drop);
    }
    paste.end_table();
    paste.lines
}

/// Blank lines, a spreadsheet's empty rows, and the underlining of a title. A few dashes may be marks.
fn is_blank(line: &str, pegs: usize) -> bool {
    let is_marks = line.trim().len() <= pegs && line.trim().starts_with(['-', '_']);
    !is_marks && line.chars().all(|c| c.is_whitespace() || ",;|\"-=_:`\u{feff}\u{1a}".contains(c))
}

struct PasteReader<'a, 'r> {
    text: &'a str,
    reader: &'r LineReader<'r>,
    table: Option<Table<'a>>,
    prose: Prose,
    lines: Vec<Line<'a>>,
}

impl<'a> PasteReader<'a, '_> {
    fn blank_line(&mut self) {
        self.prose.after_blank_line();
        if self.table.take_if(|table| table.is_review).is_some() {
            self.prose = Prose::Comments;
        }
    }

    fn end_table(&mut self) {
        if let Some((number, fault)) = self.table.take().and_then(|table| table.empty_column()) {
            let line = self.lines.iter_mut().rfind(|it| it.number == number);
            line.into_iter().for_each(|it| it.parts.insert(0, Part::Fault(fault.clone().into())));
        }
    }

    /// Reads one line, and returns how many further lines it takes. `next` gives the next line.
    fn line(
        &mut self,
        text: &'a str,
        number: usize,
        next: &dyn Fn() -> Option<&'a str>,
    ) -> (Line<'a>, usize) {
        let all = tokens(text);
        let count = all.len();
        let tokens = without_comment(text, all);
        // A quoted note may hold a `#`, which then starts no comment.
        let end =
            tokens.last().filter(|_| tokens.len() < count).map_or(text.len(), |it| it.span.end);
        let content = if tokens.is_empty() {
            ""
        } else if text[..end].contains('"') {
            text
        } else {
            &text[..end]
        };
        let could_be_header =
            tokens.len() <= 80 && tokens.iter().filter(|it| !it.is_punctuation()).count() > 1;
        let has_digits = tokens.iter().any(Token::is_digits);

        let start = text.as_ptr() as usize - self.text.as_ptr() as usize;
        let in_table =
            self.table.as_mut().and_then(|table| table.row(content, start, number, self.reader));
        if let Some(row) = in_table {
            return row;
        }
        let mut line = self.reader.classify(text, tokens);
        let is_prose = self.prose.takes(&line);
        let header = could_be_header.then(|| self.header(content, &line)).flatten();
        let is_in_review = self.prose == Prose::Review && line.first_word.is(Counter);
        if let Some(mut table) = header.filter(|it| {
            it.is_review || is_in_review || !is_prose || !line.text.contains(['.', ' '])
        }) {
            self.end_table();
            table.is_review |= is_in_review;
            self.table = Some(table);
            self.prose = Prose::None;
            return (Line { parts: vec![Part::Header], ..Line::default() }, 0);
        }
        if is_prose {
            (line.parts, line.as_reply, line.may_continue) = (Vec::new(), None, false);
        } else if line.is_comment {
            let header =
                Table::under(text.trim_start_matches(['#', ' ']), self.reader.rules.scoring(), "");
            if self.lines.len() < 10 && header.is_some_and(|table| table.is_reversed()) {
                line.parts.push(Part::Notice(
                    "the order in this comment is not followed; remove the # to make it a header"
                        .into(),
                ));
            }
        } else if let Some(table) = &self.table {
            table.order_counts(&mut line);
        } else if line.row().is_none() && has_digits && !line.is_aside() {
            line = self.restored(content).unwrap_or(line);
        } else if !has_digits
            && !line.holds_a_guess()
            && !matches!(
                line.parts[..],
                [Part::Reply(_) | Part::Condition(..) | Part::Unclear(_), ..]
            )
            && self.is_unknown_header(content, next)
        {
            line.parts = vec![Part::UnknownHeader];
        }
        (line, 0)
    }

    fn header(&self, content: &str, line: &Line) -> Option<Table<'a>> {
        let has_code = |it: &Part| match it {
            Part::Row(found, reply) => {
                found.code.is_ok() && (reply.is_ok() || !self.reader.codes_look_like_words())
            }
            Part::Guess(it) => it.found.code.is_ok() && !self.reader.codes_look_like_words(),
            // Only the names of the counts can pass for a reply, as in "guess black white".
            Part::Reply(reply) => {
                !matches!(reply.form, Form::Counts(_))
                    || line.all_words.number.is_some()
                    || !content.contains(char::is_alphabetic)
                    || line.all_words.is(KeyPeg) && content.is_ascii()
            }
            other => matches!(other, Part::Aside | Part::Condition(..)),
        };
        let is_other = line.is_row_alone
            || line.parts.iter().any(has_code)
            || content.is_empty()
            || line.has_speaker()
            || content.trim_end().ends_with(['?', '!']);
        let names_a_reply = [Exact, Misplaced, Total, Match, Right, Place, Feedback, Colour]
            .iter()
            .any(|&it| line.all_words.is(it));
        let has_letters =
            || content.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() == 1).count() > 1;
        (!is_other && (names_a_reply || has_letters()))
            .then(|| Table::under(content, self.reader.rules.scoring(), self.text))?
    }

    /// A row whose numbers a spreadsheet has changed, as in `1,123;1.0;0.0`.
    fn restored(&self, content: &str) -> Option<Line<'a>> {
        let parts = match cells::restored_line(content) {
            Ok(restored) => {
                Some(self.reader.read(restored.as_ref()?)).filter(|it| it.row().is_some())?.parts
            }
            Err(fault) => vec![Part::Fault(fault.into())],
        };
        Some(Line { parts: parts.into_iter().map(Part::unplaced).collect(), ..Line::default() })
    }

    /// Whether a line before the rows has as many cells as the next, and is no title.
    fn is_unknown_header(&self, content: &str, next: &dyn Fn() -> Option<&'a str>) -> bool {
        let (delimiter, Some(next)) = (Delimiter::of(content), next()) else { return false };
        let names = delimiter.names(content);
        let is_name = |it: &Token| {
            it.is_unknown() && it.is_word()
                || it.is_any(&[Guess, Right, Wrong, Exact, Misplaced])
                || it.letter().is_some()
        };
        let cells = match delimiter.is_space() {
            true if !content.trim().contains("  ") && !tokens(content).iter().all(is_name) => 0,
            true => next.split_whitespace().count(),
            false if content.contains(['!', '?', ':']) => 0,
            false => delimiter.names(next).len(),
        };
        let filled = names.iter().filter(|it| !it.is_empty()).count();
        filled > 2 && (names.len() == cells || !delimiter.is_space() && cells > 1)
    }
}
