//! Parses a program's response, and learns the prompts that it uses in place of the right ones.

use super::wording;
use crate::dialogue::{alphabetic, gotw};
use crate::referee::halt::Halt;
use crate::referee::maker::scoring_bugs::PrintedCounts;
use crate::referee::maker::settings::MakerSettings;
use crate::referee::quoting::{last_line, shape};

/// The kind of response that a line of input should bring.
#[derive(Clone, Copy, PartialEq)]
pub enum ResponseKind {
    NewGame,
    Score,
    Refusal,
    InvalidAnswer,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Guess,
    Question,
}

/// All that a program printed after one line of input.
pub struct Response {
    /// The text without escape sequences and known prompts.
    pub body: String,
    /// The prompt at the end, and whether it has the right words.
    pub prompt: Option<(Prompt, bool)>,
    pub counts: Option<PrintedCounts>,
    pub is_win: bool,
    pub halt: Option<Halt>,
}

/// How the program asks for one kind of input.
struct PromptWording {
    right: String,
    /// The `shape` of each other line that it has asked with.
    variants: Vec<String>,
    is_silent: bool,
}

pub struct ResponseParser<'a> {
    settings: &'a MakerSettings,
    wordings: [PromptWording; 2],
}

impl Response {
    pub fn ends_at(&self, prompt: Prompt) -> bool {
        self.prompt.is_some_and(|(kind, _)| kind == prompt) && self.halt.is_none()
    }

    pub fn is_score(&self) -> bool {
        self.is_win || self.counts.is_some()
    }

    /// Whether the program asks for the next guess without having scored this one.
    pub fn lacks_counts(&self) -> bool {
        self.ends_at(Prompt::Guess) && !self.is_score()
    }

    /// Records why the output ended. After a crash, counts and congratulations are distrusted, since
    /// a stack trace has numbers of its own and may quote the program's source.
    pub fn ended_by(mut self, halt: Option<Halt>) -> Self {
        if halt.as_ref().is_some_and(Halt::is_crash) {
            let announces = |line: &str| {
                let line = line.trim().to_lowercase();
                line.starts_with("congrat") || line.ends_with("solved!")
            };
            self.is_win &= self.prompt.is_some() || self.body.lines().any(announces);
            self.counts = self.counts.filter(|_| self.is_win);
        }
        Self { halt, ..self }
    }
}

impl<'a> ResponseParser<'a> {
    pub fn new(settings: &'a MakerSettings) -> Self {
        let pegs = settings.rules.pegs();
        let prompt =
            if settings.is_alphabetic() { alphabetic::prompt(pegs) } else { gotw::PROMPT.into() };
        let style = |right| PromptWording { right, variants: Vec::new(), is_silent: false };
        Self { settings, wordings: [prompt, alphabetic::QUESTION.to_owned()].map(style) }
    }

    pub fn expected_prompt(&self, prompt: Prompt) -> &str {
        &self.wordings[prompt as usize].right
    }

    /// Whether the program has been seen to wait for a guess without asking.
    pub fn hides_prompts(&self) -> bool {
        self.wordings[Prompt::Guess as usize].is_silent
    }

    /// Whether the program may wait for this input without asking.
    pub fn may_hide(&self, prompt: Prompt) -> bool {
        self.wordings[prompt as usize].is_silent || self.hides_prompts()
    }

    pub fn parse(&self, text: &str) -> Response {
        let (mut body, mut prompt) = (text.to_owned(), None);
        for (style, kind) in self.wordings.iter().zip([Prompt::Guess, Prompt::Question]) {
            if wording::without(text, &style.right).1 {
                prompt = Some((kind, true));
            }
            body = wording::without(&body, &style.right).0;
        }
        let (before, last) = last_line(&body);
        let asks_with =
            |kind: &Prompt| self.wordings[*kind as usize].variants.contains(&shape(last));
        let kind = [Prompt::Guess, Prompt::Question].into_iter().find(asks_with);
        if let (Some(kind), None) = (kind, prompt) {
            (body, prompt) = (before.to_owned(), Some((kind, false)));
        }
        let (counts, is_win) = match self.settings.is_alphabetic() {
            true => {
                let is_asked = prompt.is_some_and(|(kind, _)| kind == Prompt::Question);
                (wording::hits_and_matches(&body), is_asked || wording::mentions(&body, "congrat"))
            }
            false => {
                let counts = wording::two_numbers(&body);
                let is_all_exact = counts == Some([self.settings.rules.pegs() as i64; 2]);
                (counts, is_all_exact || wording::mentions(&body, "solved"))
            }
        };
        Response { body, prompt, counts, is_win, halt: None }
    }

    /// The prompt that should end the response, or `None` while that is not of the expected kind.
    pub fn due(&self, kind: ResponseKind, response: &Response) -> Option<Prompt> {
        let has_text = !response.body.trim().is_empty();
        let is_win = match kind {
            ResponseKind::NewGame => false,
            ResponseKind::Score if response.is_score() => response.is_win,
            ResponseKind::Refusal if has_text => response.is_win,
            ResponseKind::InvalidAnswer if has_text => return Some(Prompt::Question),
            _ => return None,
        };
        if is_win {
            self.settings.is_alphabetic().then_some(Prompt::Question)
        } else {
            Some(Prompt::Guess)
        }
    }

    /// Learns how the program asks for `prompt`, which was due when it fell silent after `text`.
    pub fn learn(&mut self, prompt: Prompt, text: &str) {
        let (style, line) = (&mut self.wordings[prompt as usize], last_line(text).1);
        let is_reply =
            wording::mentions(line, "congrat") || wording::hits_and_matches(line).is_some();
        let shape = shape(line);
        if (is_unfinished(text) || looks_like_prompt(line)) && !is_reply && !shape.is_empty() {
            style.variants.push(shape);
        } else {
            style.is_silent = true;
        }
    }
}

pub fn looks_like_prompt(text: &str) -> bool {
    text.trim_end().ends_with([':', '>', '?', ')', ']'])
}

pub fn is_unfinished(text: &str) -> bool {
    !text.trim_end_matches([' ', '\t']).ends_with('\n')
}
