//! The cells of a row, and what a spreadsheet does to them.

use crate::notation::fault::Fault;
use crate::notation::tokens::tokens;
use crate::notation::vocabulary::Meaning;

const ERRORS: [&str; 9] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "####"];

/// A space stands for any white space.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Delimiter(pub char);

impl Delimiter {
    pub fn of(line: &str) -> Self {
        Self(['\t', ';', '|', ','].into_iter().find(|&it| line.contains(it)).unwrap_or(' '))
    }

    pub fn is_space(self) -> bool {
        self.0 == ' '
    }

    /// The cells of a line in which no quote holds a delimiter. Where some are set off by several
    /// spaces, a single one stands inside a name.
    pub fn names(self, line: &str) -> Vec<String> {
        let cells: Vec<&str> = match self.0 {
            ' ' if line.trim().contains("  ") => {
                line.split("  ").filter(|it| !it.trim().is_empty()).collect()
            }
            ' ' => line.split_whitespace().collect(),
            delimiter => line.split(delimiter).collect(),
        };
        cells.into_iter().map(unquoted).collect()
    }
}

pub(super) fn unquoted(cell: &str) -> String {
    cell.trim().trim_matches(['"', '*']).trim().to_owned()
}

pub(super) fn starts_with_error(text: &str) -> bool {
    // Number signs alone underline a title, and before a space they begin one.
    let text = &text[..text.floor_char_boundary(40)];
    let is_rule = text.trim_matches(['#', ' ']).is_empty()
        || text.starts_with("####") && text.trim_start_matches('#').starts_with(' ');
    !is_rule && ERRORS.iter().any(|error| text.starts_with(error))
}

/// Refuses an error value and a totals row by name.
pub(super) fn check(cells: &[&str]) -> Result<(), Fault> {
    if let Some(cell) = cells.iter().find(|cell| starts_with_error(cell)) {
        return Err(Fault::ErrorValue((*cell).to_owned()));
    }
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    let is_sum = |name: &&str| {
        name.starts_with(char::is_alphabetic)
            && matches!(&tokens(name.trim_end_matches(':'))[..], [word] if word.is(Meaning::Sum))
    };
    let is_totals = filled.next().is_some_and(is_sum)
        && filled.any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    if is_totals { Err(Fault::TotalsRow) } else { Ok(()) }
}

/// The digits of a whole number that was written as `2.0`, `1,123` or `1.123E+03`. Anything else
/// comes back as it is.
pub(super) fn restored(cell: &str) -> Result<String, Fault> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e'])
        && let Some(Ok(exponent @ ..20)) = exponent.strip_prefix('+').map(str::parse::<usize>)
        && let (first, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""))
        && first.len() == 1
        && is_digits(&format!("{first}{decimals}"))
    {
        return match decimals.split_at_checked(exponent) {
            Some((kept, rest)) if rest.bytes().all(|byte| byte == b'0') => {
                Ok(format!("{first}{kept}"))
            }
            Some(_) => Ok(cell.to_owned()),
            None => Err(Fault::Rounded(cell.to_owned())),
        };
    }
    let whole =
        [".0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
    let groups: Vec<&str> = whole.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups.len() == 1
        || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    Ok(if is_grouped && groups.iter().all(|group| is_digits(group)) {
        groups.concat()
    } else {
        cell.to_owned()
    })
}

/// A line of a table without a header, with its numbers restored, if that changes it.
pub(super) fn restored_line(line: &str) -> Result<Option<String>, Fault> {
    let Delimiter(delimiter) = Delimiter::of(line);
    let mut is_quoted = false;
    let cells = line.split(|character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    });
    let cells: Vec<&str> = cells.map(|cell| cell.trim().trim_matches('"')).collect();
    if delimiter != ' ' || cells.first().is_some_and(|first| starts_with_error(first)) {
        check(&cells)?;
    }
    let numbers = cells.iter().map(|cell| restored(cell)).collect::<Result<Vec<_>, _>>()?;
    Ok((numbers != cells).then(|| numbers.join("\t")))
}
