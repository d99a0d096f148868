//! Reads the counts or marks in the lines of a reply, with the help of the reader of rows.

use std::sync::LazyLock;

use mastermind::notation::Reader;
use mastermind::{Code, Feedback, Pieces, Reply, Scoring, Variant, VariantOptions};
use regex_lite::{Captures, Regex};

use super::pattern::Groups;
use crate::referee::maker::scoring_bugs::{PrintedCounts, mark_bits};
use crate::referee::maker::settings::MakerSettings;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\B-)?\d+").expect("the pattern is valid"));
static ASIDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\([^()\d]*\)").expect("the pattern is valid"));

/// The signs for an exact and a misplaced peg that the reader of rows does not take by themselves.
pub const SIGNS: [[char; 2]; 4] = [['+', '-'], ['*', 'o'], ['*', '-'], ['*', '+']];
/// On a board this wide, any two small counts are possible.
const WIDE_BOARD: usize = 16;

/// What the two numbers of a reply mean.
#[derive(Clone, Copy, PartialEq)]
pub enum CountOrder {
    ExactMisplaced,
    MisplacedExact,
    TotalExact,
    ExactTotal,
}

impl CountOrder {
    pub const ALL: [Self; 4] =
        [Self::ExactMisplaced, Self::MisplacedExact, Self::TotalExact, Self::ExactTotal];

    fn exact_and_misplaced(self, [first, second]: [i64; 2]) -> PrintedCounts {
        match self {
            Self::ExactMisplaced => [first, second],
            Self::MisplacedExact => [second, first],
            Self::TotalExact => [second, first - second],
            Self::ExactTotal => [first, second - first],
        }
    }
}

pub struct CountReader<'a> {
    settings: &'a MakerSettings,
    /// They read replies to a guess of ones, so that no word is taken for a colour of the game.
    own_board: Reader,
    wide_board: Reader,
    pub signs: Option<[char; 2]>,
    /// For words that leave the order open. "Right colour" may or may not include the exact pegs.
    pub order: Option<CountOrder>,
}

impl<'a> CountReader<'a> {
    pub fn new(settings: &'a MakerSettings) -> Self {
        let reader = |pegs: usize| {
            let mut options = VariantOptions::new(Pieces::Colors(6));
            (options.pegs, options.scoring) = (Some(pegs), settings.format.scoring);
            let rules = Variant::new(&options).expect("six colours fit a board of any width");
            Reader::for_variant(&rules).with_dialect(settings.setup.dialect())
        };
        let (own_board, wide_board) = (reader(settings.rules.pegs()), reader(WIDE_BOARD));
        Self { settings, own_board, wide_board, signs: None, order: None }
    }

    /// `lines` have no prompt, no count of turns and no echo of the guess.
    pub fn read(&self, lines: &[String], guess: Code) -> Option<PrintedCounts> {
        if let Some(signs) = self.signs {
            return Some(self.count_signs(signs, last_run(signs, lines)?));
        }
        let with_numbers =
            Vec::from_iter(lines.iter().filter(|line| NUMBER.is_match(line)).cloned());
        if self.settings.format.scoring.marks_each_peg() {
            return lines.iter().rev().find_map(|line| self.marks(line, guess));
        }
        if with_numbers.is_empty() {
            // "Wrong!" alone reads as no pegs, so the line that tells most is the reply.
            let each =
                || lines.iter().filter_map(|line| self.words(line)).max_by_key(|[a, b]| a + b);
            return self.words(&lines.join(", ")).or_else(each);
        }
        let text = with_numbers.join(", ");
        let numbers = NUMBER.find_iter(&text).map(|it| it.as_str().parse().ok());
        match (&numbers.collect::<Option<Vec<i64>>>()?[..], self.settings.format.scoring) {
            // Key pegs beside the numbers contradict any stand-ins, so that text is read as it is.
            (&[first, second], Scoring::Counts) => {
                self.two_numbers(&text, [first, second]).or_else(|| self.words(&text))
            }
            (&[count], Scoring::Exact | Scoring::Total) => Some([count, 0]),
            _ => self.words(&text),
        }
    }

    pub fn read_groups(&self, groups: Groups, guess: Code) -> Option<PrintedCounts> {
        let counts = match groups {
            Groups::Marks(marks) if self.settings.format.scoring.marks_each_peg() => {
                return self.marks(&marks, guess);
            }
            Groups::Marks(marks) => {
                let counted = |signs| Some(self.count_signs(signs, run_of(signs, &marks)?));
                let signs = self.signs.and_then(counted);
                return signs
                    .or_else(|| self.words(&marks))
                    .or(marks.trim().is_empty().then_some([0, 0]));
            }
            Groups::Counts(counts) => counts.map(|text| text.map(|it| self.count(it.trim()))),
        };
        match (counts, self.settings.format.scoring) {
            ([Some(count), ..], Scoring::Exact) | ([.., Some(count)], Scoring::Total) => {
                Some([count, 0])
            }
            ([Some(exact), Some(misplaced), _], _) => Some([exact, misplaced]),
            ([Some(exact), None, Some(total)], _) => Some([exact, total - exact]),
            ([None, Some(misplaced), Some(total)], _) => Some([total - misplaced, misplaced]),
            _ => None,
        }
    }

    /// A number in digits or in words, or else a row of signs.
    fn count(&self, text: &str) -> i64 {
        let is_word = text.chars().all(char::is_alphabetic) && text.chars().nth(1).is_some();
        let in_words = || {
            let reply = self.wide_board.replies(&format!("{text} exact")).ok()?.only()?;
            Some(reply.exact()?.into())
        };
        let signs = || text.chars().filter(|it| !it.is_whitespace()).count() as i64;
        text.parse().ok().or_else(|| is_word.then(in_words)?).unwrap_or_else(signs)
    }

    fn count_signs(&self, signs: [char; 2], run: &str) -> PrintedCounts {
        let [exact, misplaced] = signs.map(|sign| run.matches(sign).count() as i64);
        match self.settings.format.scoring {
            Scoring::Exact | Scoring::Total => [exact + misplaced, 0],
            _ => [exact, misplaced],
        }
    }

    /// The words alone settle the order, so that even impossible counts are read as they were meant.
    fn two_numbers(&self, text: &str, numbers: [i64; 2]) -> Option<PrintedCounts> {
        let named = [[5, 3], [3, 5]].into_iter().find_map(|stand_ins| {
            let mut next = stand_ins.into_iter();
            let text =
                NUMBER.replace_all(text, |_: &Captures| next.next().unwrap_or(0).to_string());
            let Feedback { exact, misplaced } =
                reply_in(&self.wide_board, WIDE_BOARD, &text)?.feedback()?;
            let read = [exact, misplaced].map(i64::from);
            CountOrder::ALL.into_iter().find(|order| order.exact_and_misplaced(stand_ins) == read)
        });
        let are_small = numbers.iter().all(|&it| it <= 2 * self.settings.rules.pegs() as i64);
        let order = match named {
            Some(order @ (CountOrder::ExactMisplaced | CountOrder::MisplacedExact)) => order,
            Some(order) => self.order.unwrap_or(order),
            None => self.order.filter(|_| are_small)?,
        };
        Some(order.exact_and_misplaced(numbers))
    }

    fn words(&self, text: &str) -> Option<PrintedCounts> {
        let reply = reply_in(&self.own_board, self.settings.rules.pegs(), text)?;
        Some(self.settings.format.printed(reply))
    }

    fn marks(&self, line: &str, guess: Code) -> Option<PrintedCounts> {
        let (reader, guess) = (self.settings.setup.reader(), self.settings.rules.format(guess));
        let after_label = line.rsplit(':').next().unwrap_or(line);
        let read = |text| reader.clue(&format!("{guess} = {text}")).ok()?.replies.only()?.marks();
        read(after_label).or_else(|| read(line)).map(|marks| mark_bits(&marks))
    }
}

/// Tries the text as it is, and then without its remarks in brackets.
fn reply_in(reader: &Reader, pegs: usize, text: &str) -> Option<Reply> {
    let guess = "1".repeat(pegs);
    let among_talk = |text: &str| reader.clue(&format!("{guess} = {text}")).map(|it| it.replies);
    let read = |text: &str| reader.replies(text).or_else(|_| among_talk(text)).ok()?.only();
    read(text).or_else(|| read(&ASIDE.replace_all(text, "")))
}

/// The last run of these signs, or else an empty one after a label.
pub fn last_run(signs: [char; 2], lines: &[String]) -> Option<&str> {
    lines.iter().filter_map(|line| run_of(signs, line)).max_by_key(|run| run.contains(signs))
}

/// What follows the line's label, if that has only these signs.
fn run_of(signs: [char; 2], line: &str) -> Option<&str> {
    let run = line.rsplit(':').next()?;
    let is_allowed = |it: char| signs.contains(&it) || it.is_whitespace() || "[]'\",".contains(it);
    run.chars().all(is_allowed).then_some(run)
}
