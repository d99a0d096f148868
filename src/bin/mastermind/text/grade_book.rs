//! A table for a spreadsheet, in which no cell is a formula.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::system::output::inert_line;

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Only a `.csv` file, an empty file or an earlier grade book may be replaced. In `--csv */hw3`, the
/// user has forgotten the grade book's name, and the first submission would take its place.
pub fn may_replace(path: &Path) -> bool {
    const START: &[u8] = b"\"command\",";
    let mut start = Vec::new();
    if path.is_file() {
        let length = (BYTE_ORDER_MARK.len() + START.len()) as u64;
        let _ = File::open(path).map(|file| file.take(length).read_to_end(&mut start));
    }
    start.is_empty()
        || start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&start).starts_with(START)
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))
}

pub fn write(rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK)?;
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    writer.flush()
}

/// A spreadsheet that splits at semicolons does so inside quotes too, so each part may start a cell.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if is_formula { "'" } else { "" }, inert_line(part))
    };
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
