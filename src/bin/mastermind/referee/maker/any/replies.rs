//! Tells what a response says: its counts, and whether the game is won or over.

use std::borrow::Cow;
use std::collections::HashSet;

use mastermind::Code;
use regex_lite::RegexBuilder;

use super::counts::CountReader;
use super::phrases::{DENIAL, END, LOSS, PRAISE, REFUSAL, REQUEST, STACK_TRACE, TURN_COUNT, WIN};
use crate::referee::halt::Halt;
use crate::referee::maker::scoring_bugs::PrintedCounts;
use crate::referee::maker::settings::MakerSettings;
use crate::referee::quoting::{last_line, shape};

/// Only so many of the last lines of a response are read.
const MAX_LINES: usize = 60;

/// All that a program printed after one guess.
pub struct Response {
    pub guess: Code,
    pub text: String,
    pub halt: Option<Halt>,
    /// Its index in the `RunLog`.
    pub exchange: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Read(PrintedCounts),
    /// No number and no known word. Many programs say that nothing is right in this way.
    Blank,
    Unread,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    /// It is over, and the words do not say how.
    Unclear,
    /// The program has crashed, hangs or floods.
    Broken,
}

pub struct ReplyReader<'a> {
    settings: &'a MakerSettings,
    pub counts: CountReader<'a>,
    /// The shapes of the opening text's lines, which a program may print again at any time.
    opening: HashSet<String>,
    prompt: String,
    /// The shapes of the lines that come with ordinary replies.
    usual: HashSet<String>,
}

impl Score {
    pub fn numbers(self) -> Option<PrintedCounts> {
        if let Self::Read(numbers) = self { Some(numbers) } else { None }
    }
}

impl<'a> ReplyReader<'a> {
    pub fn new(settings: &'a MakerSettings) -> Self {
        let (opening, usual) = Default::default();
        Self { settings, counts: CountReader::new(settings), opening, prompt: String::new(), usual }
    }

    pub fn learn_opening(&mut self, text: &str) {
        self.opening.extend(text.lines().map(shape));
        self.prompt = shape(last_line(text).1);
    }

    pub fn learn_usual(&mut self, response: &Response) {
        self.usual.extend(response.text.lines().map(shape));
    }

    /// Whether it has a line without numbers that no ordinary reply has had.
    pub fn is_unusual(&self, response: &Response) -> bool {
        let lines = self.reply_lines(response);
        let is_new = |line: &&str| !self.usual.contains(&shape(line));
        let is_counts = |line: &str| {
            lines.iter().any(|it| it == line.trim())
                && self.counts.read(&[line.to_owned()], response.guess).is_some()
        };
        self.without_opening(&response.text).lines().filter(is_new).any(|line| !is_counts(line))
    }

    /// What a transcript shows of a response.
    pub fn gist(&self, text: &str) -> String {
        let rest = self.without_opening(text);
        let is_kept = |line: &&str| WIN.is_match(line) || without_turns(line).is_some();
        let gist = Vec::from_iter(rest.lines().filter(is_kept)).join("\n");
        if gist.is_empty() { text.to_owned() } else { gist }
    }

    /// The text without the lines that the opening text had too, unless those may be counts.
    fn without_opening(&self, text: &str) -> String {
        let is_kept = |line: &&str| {
            let (shape, line) = (shape(line), line.trim());
            let may_count = line.contains(|it: char| it.is_ascii_digit())
                && !TURN_COUNT.is_match(line)
                && line.len() < 20;
            let is_prompt = shape == self.prompt && !shape.is_empty();
            !line.is_empty() && !is_prompt && (may_count || !self.opening.contains(&shape))
        };
        text.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
    }

    pub fn score(&self, response: &Response) -> Score {
        let lines = self.reply_lines(response);
        let is_refusal = REFUSAL.is_match(&self.without_opening(&response.text));
        let numbers = match &self.settings.dialogue.reply {
            Some(pattern) => (pattern.find(&response.text))
                .and_then(|groups| self.counts.read_groups(groups, response.guess)),
            None if is_refusal => None,
            None => self.counts.read(&lines, response.guess),
        };
        let has_digit = lines.iter().any(|line| line.contains(|it: char| it.is_ascii_digit()));
        match numbers {
            Some(numbers) => Score::Read(numbers),
            None if has_digit
                || is_refusal
                || response.text.is_empty() && !self.prompt.is_empty() =>
            {
                Score::Unread
            }
            None => Score::Blank,
        }
    }

    /// A stack trace holds numbers of its own, so only what stands before one is read.
    pub fn has_reply_before_trace(&self, response: &Response) -> bool {
        let lines = response.text.lines().take_while(|line| !STACK_TRACE.is_match(line));
        let text = Vec::from_iter(lines).join("\n");
        self.score(&Response { text, halt: None, ..*response }).numbers().is_some()
    }

    /// `None` if the game goes on.
    pub fn ending(&self, response: &Response) -> Option<Ending> {
        let text = self.without_opening(&response.text);
        let is_broken = match &response.halt {
            Some(Halt::Exit(status)) => match status.code() {
                Some(0) => false,
                // Many programs end a lost game with a status of their own.
                Some(1..=127) => STACK_TRACE.is_match(&text),
                _ => true,
            },
            halt => halt.is_some(),
        };
        let is_lost = LOSS.is_match(&text);
        let is_over = response.halt.is_some() || is_lost || END.is_match(&text);
        let is_praise = |line: &str| PRAISE.is_match(line) && !DENIAL.is_match(line);
        let is_won = match &self.settings.dialogue.win {
            Some(pattern) => pattern.is_match(&response.text),
            None if WIN.is_match(&text) || !is_lost && text.lines().any(is_praise) => {
                // Some programs praise an ordinary reply too.
                let is_miss = |it| !self.settings.format.is_win(response.guess, it) && it != [0, 0];
                is_over || !self.score(response).numbers().is_some_and(is_miss)
            }
            None => false,
        };
        match (is_broken, is_won, is_lost) {
            // A stack trace may quote the congratulation from the source.
            (true, true, _) if !STACK_TRACE.is_match(&text) => Some(Ending::Won),
            (true, ..) => Some(Ending::Broken),
            (_, true, _) => Some(Ending::Won),
            (.., true) => Some(Ending::Lost),
            _ => is_over.then_some(Ending::Unclear),
        }
    }

    /// The lines that may hold the reply, without the guess and counts of turns.
    pub fn reply_lines(&self, response: &Response) -> Vec<String> {
        let text = self.without_opening(&response.text);
        let is_decoration = |line: &str| {
            !line.contains(char::is_alphanumeric)
                && shape(line).len() > 8 * self.settings.rules.pegs()
                || line.chars().count() > self.settings.rules.pegs()
                    && ["-", "=", "*", "_", "~", "#"]
                        .iter()
                        .any(|it| line.replace(it, "").is_empty())
        };
        let is_other = |line: &str| {
            is_decoration(line) || [&REQUEST, &END, &LOSS].iter().any(|it| it.is_match(line))
        };
        let text = self.without_guess(&text, response.guess);
        let mut lines = Vec::<String>::new();
        let all = Vec::from_iter(text.lines().map(str::trim));
        for line in all[all.len().saturating_sub(MAX_LINES)..].iter().filter(|it| !is_other(it)) {
            let Some(rest) = without_turns(line) else { continue };
            let rest = rest.trim_start_matches([':', ',', '.', ')', ' ']).trim_end();
            // A board that is drawn again has a line of one form for each row, and the last is new.
            let form = |line: &str| shape(line).replace('s', "");
            lines.retain(|it| !it.contains(' ') || form(it) != form(rest));
            match lines.last_mut().filter(|label| label.ends_with(':')) {
                Some(label) => *label += &format!(" {rest}"),
                None => lines.push(rest.to_owned()),
            }
        }
        lines
    }

    fn without_guess(&self, text: &str, guess: Code) -> String {
        let rules = &self.settings.rules;
        let symbols = guess.symbols().iter().map(|&it| regex_lite::escape(rules.name_of(it)));
        // The counts `1 2` are no echo of the guess 12.
        let between = if rules.pegs() > 2 { r#"[ ,'"|]*"# } else { "" };
        let echo = format!(r#"[\[('"]*\b{}\b[\])'"]*"#, Vec::from_iter(symbols).join(between));
        match RegexBuilder::new(&echo).case_insensitive(true).build() {
            Ok(echo) if rules.pegs() > 1 => echo.replace_all(text, "").into_owned(),
            _ => text.to_owned(),
        }
    }
}

/// The line without its count of turns, or `None` if it has nothing else to tell.
fn without_turns(line: &str) -> Option<Cow<'_, str>> {
    let rest = TURN_COUNT.replace_all(line, " ");
    let has_marks = rest.split_once(':').is_some_and(|(_, after)| !after.trim().is_empty());
    (rest == line || has_marks || rest.contains(|it: char| it.is_ascii_digit())).then_some(rest)
}
