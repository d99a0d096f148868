//! The last stage: the rows of a paste checked against the rules, and every other line accounted for.

use serde::Serialize;

use super::error::NotationError;
use super::fault::Fault;
use super::layout::{self, PairOrder, Style};
use super::readings::{self, Form, Line, LineReader, Part};
use crate::rules::{Clue, Condition, Replies, Variant, decode, quote};

const MAX_BYTES: usize = 1 << 20;
const MAX_LINE_BYTES: usize = 64 << 10;
/// At most this many skipped lines get a notice of their own.
const NOTICED_LINES: usize = 10;

/// The rows of a file, and what the reader skipped or assumed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// In the order of the file.
    pub clues: Vec<Clue>,
    /// The line of each clue's guess, counted from 1.
    pub lines: Vec<usize>,
    /// Every line that was passed over, blank ones aside.
    pub skipped: Vec<Skipped>,
    /// Whether the file was more than plain rows, so that the user should see what was read.
    pub is_interpreted: bool,
    /// Phrases on what was passed over or taken for granted. Show these to the user.
    pub notices: Vec<String>,
    /// A riddle's clues that are no rows.
    pub(crate) conditions: Vec<Condition>,
    /// The last sentence that speaks of the secret and is not understood.
    pub(crate) unclear: Option<NotationError>,
    /// Whether some row has two bare numbers that were not read in the order of the game's words.
    pub(crate) has_other_order: bool,
}

/// A line that holds no row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Counted from 1.
    pub line: usize,
    /// The line, as the user wrote it.
    pub text: String,
}

impl Clues {
    /// The keys `read` and `skipped` in the JSON of `mastermind hint`.
    pub fn report(&self, variant: &Variant) -> impl Serialize + use<> {
        let row = |(index, clue): (usize, &Clue)| ReadRow {
            line: self.lines.get(index).copied(),
            guess: variant.format(clue.guess),
            replies: clue.replies,
        };
        let read = Vec::from_iter(self.clues.iter().enumerate().map(row));
        serde_json::json!({ "read": read, "skipped": self.skipped })
    }
}

#[derive(Serialize)]
struct ReadRow {
    line: Option<usize>,
    guess: String,
    #[serde(flatten)]
    replies: Replies,
}

/// What the reader must know besides the text.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub rules: Variant,
    pub pair_order: PairOrder,
    /// Only a riddle obeys conditions. Elsewhere they are skipped.
    pub is_riddle: bool,
}

impl Settings {
    /// `text` must have plain line feeds.
    pub fn read(&self, text: &str) -> Result<Clues, NotationError> {
        let reader = LineReader::new(&self.rules);
        let lines = readings::read(text, &reader);
        let pairing = layout::pair(&lines, &reader)?;
        let style = Style::of(&pairing.rows, &self.rules, self.pair_order);

        let is_bare = |form: &Form| matches!(form, Form::Pair { order: None, .. });
        let above_rows = lines
            .iter()
            .take_while(|it| pairing.rows.first().is_some_and(|row| it.number < row.line));
        let unknown_header =
            above_rows.last().filter(|it| matches!(it.parts[..], [Part::UnknownHeader]));
        let mut read = Clues::default();
        for row in &pairing.rows {
            if let Some(header) = unknown_header.filter(|_| is_bare(&row.reply.form)) {
                return Err(Fault::UnknownHeader.on_line(header.number));
            }
            let replies = style.replies(Some(row.guess), &row.reply);
            let replies =
                replies.map_err(|it| it.at(row.reply.span.clone()).on_line(row.reply_line))?;
            read.has_other_order |= style.has_other_order(&row.reply);
            read.is_interpreted |= row.reply.is_sentence || style.settles(&row.reply);
            read.clues.push(Clue { guess: row.guess, replies });
            read.lines.push(row.line);
        }

        let mut is_used = vec![false; lines.last().map_or(0, |it| it.number + 1)];
        pairing.used.iter().for_each(|&line| is_used[line] = true);
        let mut reasons = Vec::new();
        for line in &lines {
            read.is_interpreted |= !line.is_row_alone && !line.is_comment;
            let is_obeyed = self.account_for(line, &mut read);
            let is_unanswered = pairing.unanswered.binary_search(&line.number).is_ok();
            if !is_used[line.number] && !is_obeyed || is_unanswered {
                read.skipped.push(Skipped { line: line.number, text: line.text.trim().to_owned() });
                reasons.push(match line.parts[..] {
                    _ if is_unanswered => ", as the guess has no reply yet",
                    [.., Part::Condition(..)] => ", a condition that only riddles obey",
                    _ => "",
                });
            }
        }
        if read.clues.is_empty() && read.conditions.is_empty() {
            check_no_text(&lines, &reader)?;
        }
        read.notices.truncate(NOTICED_LINES);
        let noticed = read.skipped.iter().zip(reasons).take(NOTICED_LINES);
        read.notices.extend(
            noticed.map(|(it, reason)| {
                format!("line {}: skipped {}{reason}", it.line, quote(&it.text))
            }),
        );
        if let Some(more @ 1..) = read.skipped.len().checked_sub(NOTICED_LINES) {
            read.notices.push(format!("and {more} more lines were skipped"));
        }
        read.unclear = read.unclear.map(|it| it.pointing_into(text));
        Ok(read)
    }

    /// Takes what a line holds besides rows. Returns whether the line has been put to use.
    fn account_for(&self, line: &Line, read: &mut Clues) -> bool {
        let conditions = read.conditions.len();
        for part in &line.parts {
            match part {
                Part::Header => return true,
                Part::Notice(notice) => {
                    read.notices.push(format!("line {}: {notice}", line.number))
                }
                Part::Condition(text, requirements) if self.is_riddle => {
                    read.conditions.push(Condition {
                        line: line.number,
                        text: text.clone(),
                        requirements: requirements.clone(),
                    });
                }
                Part::Unclear(span) if self.is_riddle => {
                    read.unclear = Some(
                        Fault::UnclearCondition(String::new())
                            .at(span.clone())
                            .on_line(line.number),
                    );
                }
                _ => {}
            }
        }
        read.conditions.len() > conditions
    }
}

/// Text with no row in it is more likely rows in a form that is not known than a new game.
fn check_no_text(lines: &[Line], reader: &LineReader) -> Result<(), NotationError> {
    let mut texts =
        lines.iter().filter(|it| !it.is_comment && !matches!(it.parts[..], [Part::Header]));
    let Some(first) = texts.next().filter(|_| !lines.iter().any(Line::is_aside)) else {
        return Ok(());
    };
    let telling = lines.iter().find_map(|line| {
        line.parts.iter().find_map(|part| match part {
            Part::Guess(guess) => Some(guess.opening.as_ref()?.1.clone().on_line(line.number)),
            Part::Unread { error, is_sure: true } => Some(error.clone().on_line(line.number)),
            _ => None,
        })
    });
    // Only what looks like an attempt at a guess is blamed for its symbols.
    let is_prose = first.text.split_whitespace().count() > 1
        && first.text.trim_start().chars().take(2).any(char::is_lowercase);
    let fallback = || if is_prose { Fault::NoRow.into() } else { reader.obstacle(first.text) };
    Err(telling.unwrap_or_else(|| fallback().on_line(first.number)))
}

/// The text of a paste that is within the limits, with plain line feeds.
pub fn checked_text(bytes: &[u8]) -> Result<String, NotationError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge("a history may hold at most 1 MiB").into());
    }
    let text = decode(bytes).replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    match text.lines().position(|line| line.len() > MAX_LINE_BYTES) {
        Some(index) => Err(Fault::TooLarge("a line may hold at most 64 KiB").on_line(index + 1)),
        None => Ok(text),
    }
}
