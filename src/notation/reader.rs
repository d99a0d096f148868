//! The reader's public face.

use super::dialect::Dialect;
use super::error::NotationError;
use super::fault::Fault;
use super::infer;
use super::layout::{PairOrder, PairedRow, Style};
use super::readings::{LineReader, Part, Talk};
use super::rows::{Clues, Settings, Skipped, checked_text};
use crate::rules::{Clue, Replies, Variant};

/// Reads rows in the notations that people use: `1122=1,2`, `1 1 2 2: BWW`, `1122 1A2B` and more.
///
/// What has two readings is refused with both named, never guessed at.
///
/// ```
/// use mastermind::notation::Reader;
/// use mastermind::Preset;
///
/// let reader = Reader::for_variant(&Preset::BullsCows.variant());
/// assert_eq!(reader.clue("0371: 1 bull, 2 cows")?.replies.to_string(), "1,2");
/// assert_eq!(reader.clue("0371 2B").unwrap_err().code(), "ambiguous");
/// # Ok::<(), mastermind::notation::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader(Settings);

impl Reader {
    /// A reader for these rules.
    pub fn for_variant(variant: &Variant) -> Self {
        Self(Settings { rules: variant.clone(), pair_order: PairOrder::USUAL, is_riddle: false })
    }

    /// Under [`Dialect::Gotw`], two numbers set off by spaces alone are read as that game prints
    /// them. Every other form means the same in every dialect.
    #[must_use]
    pub fn with_dialect(mut self, dialect: Dialect) -> Self {
        self.0.pair_order.own = dialect.order();
        self
    }

    /// Reads any two bare numbers in the order of the dialect.
    #[must_use]
    pub(crate) fn in_own_order(mut self) -> Self {
        self.0.pair_order.is_always_own = true;
        self
    }

    /// Reads up to 1 MiB of UTF-8 or UTF-16: plain rows, a table, a chat, a log, a riddle or JSON.
    /// Every line is read, refused, or reported in [`Clues::skipped`].
    pub fn clues(&self, bytes: &[u8]) -> Result<Clues, NotationError> {
        let text = checked_text(bytes)?;
        self.0.read(&text).map_err(|error| self.with_mends(error, &text).pointing_into(&text))
    }

    /// Reads a guess and its reply under any scoring, such as `crane=GY..G`, or with a count that is
    /// not known, such as `1122=1,?`. The guess may be a word that the list lacks.
    pub fn clue(&self, text: &str) -> Result<Clue, NotationError> {
        let reader = LineReader::new(&self.0.rules);
        let line = reader.read(text);
        let is_talk = |it: &&Part| {
            matches!(it, Part::Unclear(_)) || matches!(it, Part::Guess(it) if it.is_prose())
        };
        let (found, reply) = match Vec::from_iter(line.parts.iter().filter(|it| !is_talk(it)))[..] {
            [Part::Row(found, reply)] => (found, reply.clone()),
            [Part::Reply(reply), Part::Guess(guess)] => (&guess.found, Ok(reply.clone())),
            _ => return Err(reader.obstacle(text)),
        };
        let row = PairedRow { line: 1, guess: found.code.clone()?, reply_line: 1, reply: reply? };
        let style = Style::of(std::slice::from_ref(&row), &self.0.rules, self.0.pair_order);
        Ok(Clue { guess: row.guess, replies: style.replies(Some(row.guess), &row.reply)? })
    }

    /// Reads a [`clue`](Self::clue) from each text, and adds it to `read`. A last guess that has no
    /// reply yet is skipped with a notice. After an error, `read` ends before the row at fault.
    pub fn add_clues(&self, read: &mut Clues, texts: &[String]) -> Result<(), NotationError> {
        let is_unanswered = |text: &&String| {
            read.clues.len() + texts.len() > 1
                && self.0.rules.parse_guess(text).is_ok()
                && self.replies(text).is_err()
        };
        let unanswered = texts.last().filter(is_unanswered);
        let with_mends = |error| infer::with_mends(error, &texts.join("\n"), &self.0);
        for text in &texts[..texts.len() - usize::from(unanswered.is_some())] {
            read.clues.push(self.clue(text).map_err(with_mends)?);
        }
        if let Some(text) = unanswered {
            read.notices.push(format!("skipped {text}, which has no reply yet"));
            read.skipped.push(Skipped { line: read.clues.len() + 1, text: text.clone() });
        }
        Ok(())
    }

    /// Reads what follows the guess in a [`clue`](Self::clue), in known words alone.
    pub fn replies(&self, text: &str) -> Result<Replies, NotationError> {
        let rules = &self.0.rules;
        let reply = LineReader::new(rules).reply(text)?;
        if reply.talk > Talk::Fillers || reply.is_of_unknown_marks() {
            return Err(
                Fault::NotAReply(text.trim().to_owned(), rules.scoring(), rules.pegs()).into()
            );
        }
        let row = PairedRow { line: 1, guess: rules.nth_secret(0), reply_line: 1, reply };
        Ok(Style::of(std::slice::from_ref(&row), rules, self.0.pair_order)
            .replies(None, &row.reply)?)
    }

    /// Adds to the error of one of these rows the options under which all of them would be read.
    #[doc(hidden)]
    pub fn with_mends(&self, error: NotationError, rows: &str) -> NotationError {
        infer::with_mends(error, rows, &self.0)
    }
}
