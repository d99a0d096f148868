//! The rows under a header.

use std::io::Cursor;

use super::cells::{self, Delimiter, unquoted};
use super::codes::FoundCode;
use super::form::{Family, Form, WrittenReply};
use super::header::{self, Column};
use super::line::LineReader;
use super::part::{Line, LoneGuess, Part, Stance};
use crate::notation::counts::{CountName, CountOrder};
use crate::notation::error::NotationError;
use crate::notation::fault::Fault;
use crate::rules::{Code, Scoring, narrow, quote};

pub(super) struct Table<'a> {
    delimiter: Delimiter,
    columns: Vec<Column>,
    names: Vec<String>,
    /// The columns of the guess, once the first row has shown which they are.
    guess_columns: Option<Vec<usize>>,
    /// Reads a record with quotes, which may span several lines.
    quoted: csv::Reader<Cursor<&'a str>>,
    /// For each column, whether a cell of it held a count, and the first line on which none did.
    filled: Vec<(bool, Option<usize>)>,
    /// Whether this is the table of a review, whose rows may have been given before.
    pub is_review: bool,
}

impl<'a> Table<'a> {
    /// `None` unless the line is a header that is understood. `text` is the whole paste.
    pub fn under(line: &str, scoring: Scoring, text: &'a str) -> Option<Self> {
        let delimiter = Delimiter::of(line);
        let by_words = || line.split_whitespace().map(unquoted).collect();
        let splits = [delimiter.names(line)].into_iter().chain(delimiter.is_space().then(by_words));
        let (columns, names) = splits.into_iter().find_map(|names: Vec<String>| {
            let columns = header::understood(&names, scoring)?;
            are_column_names(&names, &columns, line).then_some((columns, names))
        })?;
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter.0 as u8).has_headers(false).flexible(true).buffer_capacity(256);
        let (quoted, filled) =
            (builder.from_reader(Cursor::new(text)), vec![(false, None); names.len()]);
        let is_review =
            columns.iter().filter(|&&it| it == Column::Ignored).count() > 3 && delimiter.is_space();
        Some(Self { delimiter, columns, names, guess_columns: None, quoted, filled, is_review })
    }

    pub fn is_reversed(&self) -> bool {
        self.order() == Some([CountName::Misplaced, CountName::Exact])
    }

    /// Gives the header's order to the bare numbers of a row that does not line up with it.
    pub fn order_counts(&self, line: &mut Line) {
        for part in &mut line.parts {
            if let Part::Row(_, Ok(WrittenReply { form: Form::Pair { order, .. }, .. })) = part {
                *order = order.or(self.order());
            }
        }
    }

    /// Reads the record that begins with `text`, which starts at byte `start` of the paste, and
    /// returns how many further lines it takes. `None` if the text is no row of the table.
    pub fn row(
        &mut self,
        text: &str,
        start: usize,
        number: usize,
        reader: &LineReader,
    ) -> Option<(Line<'static>, usize)> {
        if text.is_empty() || !self.delimiter.is_space() && !text.contains(self.delimiter.0) {
            return None;
        }
        let (parts, further) = match self.cells(text, start, reader) {
            Ok((cells, further)) => (
                self.parts(&cells, number, reader)
                    .unwrap_or_else(|it| Some(vec![Part::Fault(it.into())]))?,
                further,
            ),
            Err(error) => (vec![Part::Fault(error)], 0),
        };
        Some((Line { parts, is_in_review: self.is_review, ..Line::default() }, further))
    }

    fn cells(
        &mut self,
        line: &str,
        start: usize,
        reader: &LineReader,
    ) -> Result<(Vec<String>, usize), NotationError> {
        if self.delimiter.is_space() {
            return Ok((line.split_whitespace().map(unquoted).collect(), 0));
        }
        if !line.contains('"') {
            return Ok((self.delimiter.names(line), 0));
        }
        let (mut position, mut record) = (csv::Position::new(), csv::StringRecord::new());
        position.set_byte(start as u64);
        // The text is valid UTF-8 in memory and records may differ in length, so neither can fail.
        let _ = self
            .quoted
            .seek_raw(std::io::SeekFrom::Start(start as u64), position)
            .and_then(|()| self.quoted.read_record(&mut record));
        let (text, end) =
            (*self.quoted.get_ref().get_ref(), self.quoted.position().byte() as usize);
        let raw = text.get(start..end).unwrap_or(line).trim_end_matches('\n');
        let swallows_a_row = raw.lines().skip(1).any(|later| {
            reader.read(later).row().is_some()
                || later.matches(self.delimiter.0).count() >= 2
                    && later.starts_with(char::is_numeric)
        });
        let is_open = record.iter().next_back().is_some_and(|last| last.contains('\n'))
            && raw.matches('"').count() % 2 == 1;
        if is_open || swallows_a_row {
            let at = line.rfind('"').unwrap_or(0);
            return Err(Fault::OpenQuote.at(at..at + 1));
        }
        Ok((record.iter().map(unquoted).collect(), raw.matches('\n').count()))
    }

    /// `None` for a remark under the table, or its header once more.
    fn parts(
        &mut self,
        cells: &[String],
        number: usize,
        reader: &LineReader,
    ) -> Result<Option<Vec<Part>>, Fault> {
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let is_read = |&at: &usize| self.columns.get(at) != Some(&Column::Ignored);
        cells::check(&Vec::from_iter((0..cells.len()).filter(is_read).map(cell)))?;
        let of_guess = self.guess_columns.clone().unwrap_or_else(|| self.find_guess(cells, reader));
        let of_reply = self.positions(|it| matches!(it, Column::Count(_) | Column::Feedback));
        let has_no_reply = of_reply.iter().all(|&at| cell(at).is_empty());
        if has_no_reply && !of_guess.is_empty() && of_guess.iter().all(|&at| cell(at).is_empty()) {
            return Ok(Some(Vec::new()));
        }
        let guess = self.guess(cells, &of_guess, reader);
        let has_counts = of_reply.iter().any(|&at| is_count(cell(at)));
        let is_cut_short = cells.len() <= of_reply[of_reply.len() - 1]
            && (guess.is_err() || self.delimiter.is_space() || !has_counts);
        let is_too_long = (self.columns.len()..cells.len()).any(|at| !cell(at).is_empty());
        let is_prose = !has_counts
            && cells.iter().all(|it| !it.contains(char::is_numeric))
            && (guess.is_err()
                || *cells == self.names
                || self.delimiter.is_space() && reader.reply(cell(of_reply[0])).is_err());
        if is_too_long
            || is_cut_short
            || is_prose
            || of_guess.is_empty()
            || guess.is_err() && self.delimiter.is_space() && !has_counts
        {
            return Ok(self.unaligned(cells, reader));
        }
        self.guess_columns = Some(of_guess);
        let found = FoundCode::unplaced(guess);
        let Some([first, second]) = self.count_columns().filter(|_| !has_no_reply) else {
            let text = cell(of_reply[0]);
            let text =
                if reader.rules.scoring().shows_total() && reader.rules.scoring().shows_exact() {
                    text.to_owned()
                } else {
                    cells::restored(text)?
                };
            return Ok(Some(vec![match has_no_reply {
                true => Part::Guess(LoneGuess { found, stance: Stance::Played, opening: None }),
                false => Part::Row(found, reader.reply(&text)).unplaced(),
            }]));
        };
        let mut parts = Vec::new();
        let mut count = |at: usize| {
            let (text, column) = (cells::restored(cell(at))?, self.names[at].clone());
            if text.is_empty() {
                self.filled[at].1.get_or_insert(number);
                parts.push(Part::Notice(format!(
                    "the empty cell under {} is read as 0",
                    quote(&column)
                )));
                return Ok(Some(0));
            }
            self.filled[at].0 = true;
            let number = String::from_iter(text.chars().map(narrow)).parse().unwrap_or(u32::MAX);
            if is_count(&text) {
                Ok(Some(number).filter(|_| text != "?"))
            } else {
                Err(Fault::NotACount { column, text })
            }
        };
        let counts = [count(first)?, count(second)?];
        let form = Form::Pair { counts, order: self.order(), is_set_off_by_spaces: false };
        parts.push(Part::Row(found, Ok(WrittenReply::new(form, Family::Numbers))));
        Ok(Some(parts))
    }

    /// The first line of a column that is empty throughout. It was never filled in, and is not one
    /// of zeros.
    pub fn empty_column(&self) -> Option<(usize, Fault)> {
        let mut columns = self.filled.iter().zip(&self.names).filter(|(filled, _)| !filled.0);
        columns.find_map(|(filled, name)| Some((filled.1?, Fault::EmptyColumn(name.clone()))))
    }

    /// Reads a row whose cells do not line up with the header, which then only orders the counts.
    fn unaligned(&self, cells: &[String], reader: &LineReader) -> Option<Vec<Part>> {
        let is_idle = |column: &&Column| {
            matches!(column, Column::Ignored | Column::Nameless)
                || **column == Column::Counter && self.columns.contains(&Column::Guess)
        };
        let leading = self.columns.iter().take_while(is_idle).count().min(cells.len());
        let text = cells[leading..].join(" ");
        let mut line = Some(reader.read(&text)).filter(|it| it.is_row_alone)?;
        self.order_counts(&mut line);
        Some(line.parts.into_iter().map(Part::unplaced).collect())
    }

    fn positions(&self, wanted: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&at| wanted(self.columns[at])).collect()
    }

    /// The two columns that make a reply, in the order of [`order`](Self::order).
    fn count_columns(&self) -> Option<[usize; 2]> {
        let at = |label| self.columns.iter().position(|&it| it == Column::Count(label));
        let (one, other) =
            match (at(CountName::Exact), at(CountName::Misplaced), at(CountName::Total)) {
                (Some(one), Some(other), _)
                | (Some(one), None, Some(other))
                | (None, Some(one), Some(other)) => (one, other),
                _ => return None,
            };
        Some([one.min(other), one.max(other)])
    }

    fn order(&self) -> Option<CountOrder> {
        match self.count_columns()?.map(|at| self.columns[at]) {
            [Column::Count(first), Column::Count(second)] => Some([first, second]),
            _ => None,
        }
    }

    /// The columns that hold the guess in this row. Likelier kinds of column are tried first.
    fn find_guess(&self, cells: &[String], reader: &LineReader) -> Vec<usize> {
        let kinds = [Column::Guess, Column::Peg, Column::Unknown, Column::Counter].into_iter();
        let mut options: Vec<Vec<usize>> = Vec::new();
        for all in kinds.map(|kind| self.positions(|it| it == kind)).filter(|all| !all.is_empty()) {
            // A name that spans several cells is saved in the first of them.
            let spans = all.iter().rev().map(|&at| {
                let nameless =
                    self.columns[at + 1..].iter().take_while(|&&it| it == Column::Nameless);
                (at..=at + nameless.count()).collect()
            });
            let spans: Vec<Vec<usize>> = spans.collect();
            options.extend((all.len() > 1).then_some(all).into_iter().chain(spans));
            if options.len() > 1
                || self.columns.contains(&Column::Guess) && !self.columns.contains(&Column::Peg)
            {
                break;
            }
        }
        let fitting = options.iter().position(|columns| self.guess(cells, columns, reader).is_ok());
        options.into_iter().nth(fitting.unwrap_or(0)).unwrap_or_default()
    }

    fn guess(
        &self,
        cells: &[String],
        columns: &[usize],
        reader: &LineReader,
    ) -> Result<Code, Fault> {
        let parts =
            columns.iter().filter_map(|&at| cells.get(at)).map(|cell| cells::restored(cell));
        reader.finder.in_cell(&parts.collect::<Result<Vec<_>, _>>()?.join(" "))
    }
}

/// Whether the cells of `line` name columns. Prose such as "Bulls and Cows" is a title, and a reply
/// such as "1 black, 2 white" has numbers.
fn are_column_names(names: &[String], columns: &[Column], line: &str) -> bool {
    let is_picture = |it: &&String| !it.is_ascii() && !it.contains(char::is_alphanumeric);
    let has_clear_cells = !Delimiter::of(line).is_space()
        || line.trim().contains("  ")
        || names.iter().filter(is_picture).count() > 1;
    let is_name = |it: &String| {
        it.split(' ').count() <= 7 && !(it.len() > 2 && is_count(it)) && !it.contains(": ")
    };
    let may_have_unknown = names.len() > 2 && has_clear_cells;
    names.len() > 1
        && names.iter().all(is_name)
        && (may_have_unknown || !columns.contains(&Column::Unknown))
}

fn is_count(cell: &str) -> bool {
    cell == "?" || !cell.is_empty() && cell.chars().all(|c| narrow(c).is_ascii_digit())
}
