//! A program's own prose. Its later lines may name codes and counts, and must not be read as rows.

use super::part::Line;
use crate::notation::vocabulary::Meaning::*;

/// No program wraps its paragraphs at fewer columns.
const NARROWEST_PAGE: usize = 72;

/// The kind of prose that the lines so far have begun.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Prose {
    #[default]
    None,
    /// A paragraph whose last line had this width.
    Paragraph(usize),
    /// It goes on to a blank line, or to a guess.
    Passage,
    /// A review, up to its table.
    Review,
    /// The numbered comments under that table.
    Comments,
}

impl Prose {
    pub fn after_blank_line(&mut self) {
        if matches!(self, Self::Paragraph(_) | Self::Passage) {
            *self = Self::None;
        }
    }

    /// Whether the line is more of the prose. If not, it may begin some.
    pub fn takes(&mut self, line: &Line) -> bool {
        let width =
            |text: &str| text.chars().map(|c| 1 + usize::from(c >= '\u{2600}')).sum::<usize>();
        let is_row = line.is_row_alone && line.row().is_some_and(|(_, reply)| !reply.is_faint);
        // The later lines of a step, and the lists under a hint, are indented and may look like a code.
        let is_indented = line.text.starts_with("   ");
        let is_prompted =
            line.holds_a_guess() && line.text.contains([':', '>']) && line.first_word.is(Prompt);
        let takes = match *self {
            Self::None => false,
            Self::Comments => is_indented || line.row_number.is_some() && !is_row,
            _ if is_row || is_prompted => false,
            Self::Review => true,
            Self::Passage => is_indented || !line.holds_a_guess(),
            Self::Paragraph(before) => {
                is_indented
                    || before + width(line.text.split_whitespace().next().unwrap_or_default())
                        >= NARROWEST_PAGE
            }
        };
        *self = match *self {
            _ if line.first_word.is(Review) => Self::Review,
            Self::Paragraph(_) if takes => Self::Paragraph(width(line.text)),
            other if takes => other,
            _ if !line.is_aside() => Self::None,
            _ if line.all_words.is(Passage) => Self::Passage,
            _ => Self::Paragraph(width(line.text)),
        };
        takes
    }
}
