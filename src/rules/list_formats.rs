//! Finds the entries of a word list in the forms in which such lists are distributed: plain words,
//! a hunspell dictionary, a table with counts or a heading, and JSON.

use std::collections::BTreeSet;

use serde_json::Value;

use super::narrow;

/// So many lines show the form of a file.
const SAMPLED_LINES: usize = 200;
/// A table may stand under so many lines of other text, such as a title.
const MAX_TITLE_LINES: usize = 10;
/// What the column of words is called in a heading, or their key in JSON.
const WORD_HEADINGS: [&str; 9] =
    ["word", "words", "lemma", "term", "token", "answer", "solution", "spelling", "password"];

type Take<'a> = &'a mut dyn FnMut(&str);

/// Hands each entry to `take`. Entries need not be words.
pub(super) fn read_entries(text: &str, take: Take) {
    let is_json = text.trim_start().starts_with(['[', '{']);
    if let Some(json) = is_json.then(|| serde_json::from_str(text).ok()).flatten() {
        return of_json(&json, take);
    }
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let lines = text.split(['\n', '\r']).filter(is_content);
    let sample: Vec<&str> = lines.clone().take(SAMPLED_LINES).collect();
    if is_hunspell(&sample) {
        // Its first line counts the entries, and an indented line is a comment.
        let entries = lines.skip(is_number(sample[0]).into()).filter(|it| !it.starts_with('\t'));
        let stems = entries.filter_map(|line| line.split(['/', '\t', ' ']).next());
        stems.filter(|stem| !stem.is_empty()).for_each(take);
    } else if let Some((title_lines, table)) = Table::find(&sample) {
        let body = lines.skip(title_lines + usize::from(table.has_heading));
        table.delimiter.read(&Vec::from_iter(body), &mut |row| {
            row.get(table.column)
                .filter(|cell| !cell.is_empty())
                .into_iter()
                .for_each(|it| take(it))
        });
    } else {
        let is_gap = |c: char| c.is_whitespace() || matches!(narrow(c), ',' | ';');
        let entries = lines.flat_map(|line| line.split(is_gap)).map(unquoted);
        entries.filter(|entry| !entry.is_empty()).for_each(take);
    }
}

/// An apostrophe at one end alone is part of the entry, as in `'tis`.
fn unquoted(entry: &str) -> &str {
    let entry = entry.trim_matches(['[', ']', '"']);
    entry.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(entry)
}

fn of_json(json: &Value, take: Take) {
    match json {
        Value::String(entry) => take(entry),
        Value::Array(items) => items.iter().for_each(|item| match item {
            // A number beside a word is its count.
            Value::Number(number) if items.iter().all(Value::is_number) => {
                take(&number.to_string())
            }
            item => of_json(item, take),
        }),
        Value::Object(fields) => {
            let mut named = fields.iter().filter(|(key, _)| is_word_heading(key));
            // A dictionary from words to counts or meanings has `word` as one key among many.
            let is_record = |value: &Value| value.is_array() || fields.len() < 20;
            match named.find(|(_, value)| !value.is_number() && is_record(value)) {
                Some((_, words)) => of_json(words, take),
                None if fields.len() < 20 && fields.values().any(Value::is_array) => {
                    fields.values().filter(|it| it.is_array()).for_each(|it| of_json(it, take))
                }
                None => fields.keys().for_each(|key| take(key)),
            }
        }
        _ => {}
    }
}

fn is_hunspell(sample: &[&str]) -> bool {
    let [first, rest @ ..] = sample else { return false };
    let flagged = rest.iter().filter(|line| line.contains('/') && !line.contains(',')).count();
    let words = rest.iter().filter(|line| !line.contains(|c: char| c.is_ascii_digit())).count();
    match is_number(first) {
        true => flagged > 0 || 2 * words > rest.len(),
        false => 4 * flagged > rest.len(),
    }
}

fn is_word_heading(cell: &str) -> bool {
    WORD_HEADINGS.iter().any(|heading| cell.eq_ignore_ascii_case(heading))
}

/// A count, a share or a rank, such as `1,204`, `3.1e-5`, `12%` or `7.`
fn is_number(cell: &str) -> bool {
    let cell = cell.trim().trim_start_matches(['-', '.']);
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || ".,%+-eE)/:".contains(c))
}

/// A file of which only one column holds the words.
struct Table {
    delimiter: Delimiter,
    column: usize,
    has_heading: bool,
    /// Whether a heading names the words, beside a column of numbers. No plain list looks like that.
    is_certain: bool,
}

impl Table {
    /// The table, after the number of lines above it. Lines are passed over only for a certain one.
    fn find(sample: &[&str]) -> Option<(usize, Self)> {
        let from = |start: usize| Some((start, Self::of(&sample[start..])?));
        let may_be_heading =
            |&start: &usize| sample[start].split(|c: char| !c.is_alphabetic()).any(is_word_heading);
        let starts = (0..sample.len().min(MAX_TITLE_LINES + 1)).filter(may_be_heading);
        starts.filter_map(from).find(|(_, table)| table.is_certain).or_else(|| from(0))
    }

    fn of(sample: &[&str]) -> Option<Self> {
        let first = sample.first()?;
        let delimiter =
            Delimiter([b'\t', b';', b','].into_iter().find(|&it| first.contains(char::from(it))));
        let mut rows: Vec<Vec<String>> = Vec::new();
        delimiter.read(sample, &mut |row| rows.push(row.iter().map(|&it| it.into()).collect()));
        let (head, body) = rows.split_first().filter(|(_, body)| !body.is_empty())?;
        let cells = |column: usize| body.iter().filter_map(move |row| row.get(column));
        let holds_numbers =
            |&column: &usize| 4 * cells(column).filter(|it| is_number(it)).count() > 3 * body.len();
        let (numbers, texts): (Vec<usize>, Vec<usize>) = (0..head.len()).partition(holds_numbers);

        let named = head.iter().position(|cell| is_word_heading(cell));
        let is_regular = body.iter().all(|row| row.len() == head.len());
        let has_heading = match named {
            _ if !numbers.is_empty() => numbers.iter().any(|&column| !is_number(&head[column])),
            // `words` may just be the first word. A heading stands out of the words' order.
            Some(column) if head.len() == 1 => {
                is_regular && cells(column).next()?.to_lowercase() < head[column].to_lowercase()
            }
            Some(_) => is_regular && delimiter.0.is_some(),
            None => false,
        };
        let variety = |&column: &usize| cells(column).collect::<BTreeSet<_>>().len();
        let most_varied =
            texts.into_iter().rev().max_by_key(variety).filter(|_| !numbers.is_empty());
        let column = named.filter(|_| has_heading).or(most_varied)?;
        let is_certain = has_heading && named.is_some() && !numbers.is_empty();
        Some(Self { delimiter, column, has_heading, is_certain })
    }
}

/// What sets the cells of a line apart. `None` is white space.
#[derive(Clone, Copy)]
struct Delimiter(Option<u8>);

impl Delimiter {
    fn read(self, lines: &[&str], take_row: &mut dyn FnMut(&[&str])) {
        let Some(delimiter) = self.0 else {
            let cells = |line| Vec::from_iter(str::split_whitespace(line).map(unquoted));
            return lines.iter().for_each(|&line| take_row(&cells(line)));
        };
        let text = lines.join("\n");
        let mut reader = csv::ReaderBuilder::new();
        // A frequency list may have a quote as one of its words.
        reader.delimiter(delimiter).quoting(delimiter != b'\t').has_headers(false).flexible(true);
        for record in reader.from_reader(text.as_bytes()).records().flatten() {
            take_row(&Vec::from_iter(record.iter().map(|cell| unquoted(cell.trim()))));
        }
    }
}
