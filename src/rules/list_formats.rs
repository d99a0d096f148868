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
/// What a column of numbers is called. Only by these is a heading known that has no rows.
const NUMBER_HEADINGS: [&str; 5] = ["count", "frequency", "freq", "rank", "score"];
/// What a spreadsheet's row of sums is called.
const SUM_LABELS: [&str; 3] = ["total", "totals", "sum"];

type Take<'a> = &'a mut dyn FnMut(&str);

/// Hands each entry to `take`. Entries need not be words.
pub(super) fn read_entries(text: &str, take: Take) {
    let is_json = text.trim_start().starts_with(['[', '{']);
    if let Some(json) = is_json.then(|| serde_json::from_str(text).ok()).flatten() {
        return of_json(&json, take);
    }
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("```");
    let is_content = |line: &&str| !line.trim().is_empty() && !is_comment(line.trim_start());
    let lines = text.split(['\n', '\r']).filter(is_content);
    let sample: Vec<&str> = lines.clone().take(SAMPLED_LINES).collect();
    if is_hunspell(&sample) {
        // Its first line counts the entries, and an indented line is a comment.
        let entries = lines.skip(is_number(sample[0]).into()).filter(|it| !it.starts_with('\t'));
        let stems = entries.filter_map(|line| line.split(['/', '\t', ' ']).next());
        stems.filter(|stem| !stem.is_empty()).for_each(take);
    } else if let Some((title_lines, table)) = Table::find(&sample) {
        table.read(&Vec::from_iter(lines.skip(title_lines + usize::from(table.has_heading))), take);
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
    is_one_of(&WORD_HEADINGS, cell)
}

fn is_one_of(labels: &[&str], cell: &str) -> bool {
    labels.iter().any(|label| cell.eq_ignore_ascii_case(label))
}

/// The page has JSON's reader of numbers already, and the standard one would add 13 KB to it.
fn value_of(cell: &str) -> Option<f64> {
    let number = is_number(cell).then(|| cell.replace(',', ""))?;
    serde_json::from_str::<Value>(&number).ok()?.as_f64()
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
    columns: usize,
}

impl Table {
    /// The table, after the number of lines above it. A list with several words a line may have
    /// `words` on any of them, so without numbers a title is a line that leaves a column empty.
    fn find(sample: &[&str]) -> Option<(usize, Self)> {
        let from = |start: usize| Some((start, Self::of(&sample[start..])?));
        let may_be_heading =
            |&start: &usize| sample[start].split(|c: char| !c.is_alphabetic()).any(is_word_heading);
        let starts = (0..sample.len().min(MAX_TITLE_LINES + 1)).filter(may_be_heading);
        let is_under_title = |(start, table): &(usize, Self)| {
            let mut is_title = table.has_heading && table.columns > 1;
            table.delimiter.read(&sample[..*start], &mut |row| {
                is_title &= row.iter().filter(|cell| !cell.is_empty()).count() < table.columns;
            });
            table.is_certain || is_title
        };
        starts.filter_map(from).find(is_under_title).or_else(|| from(0))
    }

    /// Takes the word of each row, but not the label of a row of sums.
    fn read(&self, body: &[&str], take: Take) {
        let mut sums = vec![0.0; self.columns];
        self.delimiter.read(body, &mut |row| {
            let mut has_sum = false;
            for (sum, cell) in sums.iter_mut().zip(row) {
                if let Some(number) = value_of(cell) {
                    has_sum |= *sum > 0.0 && (number - *sum).abs() <= *sum * 1e-9;
                    *sum += number;
                }
            }
            let is_sums = has_sum && row.iter().any(|cell| is_one_of(&SUM_LABELS, cell));
            if let Some(word) = row.get(self.column).filter(|it| !it.is_empty() && !is_sums) {
                take(word);
            }
        });
    }

    fn of(sample: &[&str]) -> Option<Self> {
        let first = sample.first()?;
        let delimiter =
            Delimiter([b'\t', b';', b','].into_iter().find(|&it| first.contains(char::from(it))));
        let mut rows: Vec<Vec<String>> = Vec::new();
        delimiter.read(sample, &mut |row| rows.push(row.iter().map(|&it| it.into()).collect()));
        let (head, body) = rows.split_first()?;
        let cells = |column: usize| body.iter().filter_map(move |row| row.get(column));
        let holds_numbers = |&column: &usize| match body.len() {
            0 => head.len() == 2 && is_one_of(&NUMBER_HEADINGS, &head[column]),
            rows => 4 * cells(column).filter(|it| is_number(it)).count() > 3 * rows,
        };
        let (numbers, texts): (Vec<usize>, Vec<usize>) = (0..head.len()).partition(holds_numbers);

        let named = head.iter().position(|cell| is_word_heading(cell));
        let is_regular = !body.is_empty() && body.iter().all(|row| row.len() == head.len());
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
        let has_numbers = !numbers.is_empty() && !body.is_empty();
        let most_varied = texts.into_iter().rev().max_by_key(variety).filter(|_| has_numbers);
        let only = (has_heading && head.len() == 1).then_some(0);
        let column = named.filter(|_| has_heading).or(most_varied).or(only)?;
        let is_certain = has_heading && named.is_some() && !numbers.is_empty();
        Some(Self { delimiter, column, has_heading, is_certain, columns: head.len() })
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
