//! Makes sense of a reply, and learns the prompts that a program has in place of the right ones.

use super::slips::Numbers;
use super::{Exam, speech};
use crate::dialogue::{alphabetic, gotw};
use crate::referee::session::Halt;

/// The kind of reply that a line should bring.
#[derive(Clone, Copy, PartialEq)]
pub enum Expect {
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

pub struct Heard {
    /// Without escape sequences and known prompts.
    pub body: String,
    /// The prompt that it ends with, and whether in the right words.
    pub prompt: Option<(Prompt, bool)>,
    pub counts: Option<Numbers>,
    pub is_win: bool,
    pub halt: Option<Halt>,
}

/// How this program asks for one kind of input.
struct Style {
    right: String,
    /// The shapes of other lines that it asks with.
    own: Vec<String>,
    is_silent: bool,
}

pub struct Reader<'a> {
    exam: &'a Exam,
    styles: [Style; 2],
}

impl Heard {
    pub fn ends_at(&self, prompt: Prompt) -> bool {
        self.prompt.is_some_and(|(own, _)| own == prompt) && self.halt.is_none()
    }

    pub fn is_score(&self) -> bool {
        self.is_win || self.counts.is_some()
    }

    /// Whether it asks for the next guess and has not scored this one.
    pub fn lacks_counts(&self) -> bool {
        self.ends_at(Prompt::Guess) && !self.is_score()
    }

    /// A stack trace has numbers of its own, and may quote the line that would have congratulated.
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

    pub fn is_of_kind(&self, expect: Expect) -> bool {
        match expect {
            Expect::NewGame => true,
            Expect::Score => self.is_score(),
            Expect::Refusal | Expect::InvalidAnswer => !self.body.trim().is_empty(),
            Expect::End => false,
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(exam: &'a Exam) -> Self {
        let prompt = if exam.is_alphabetic() {
            alphabetic::prompt(exam.rules.pegs())
        } else {
            gotw::PROMPT.into()
        };
        let style = |right| Style { right, own: Vec::new(), is_silent: false };
        Self { exam, styles: [prompt, alphabetic::QUESTION.to_owned()].map(style) }
    }

    pub fn right_words(&self, prompt: Prompt) -> &str {
        &self.styles[prompt as usize].right
    }

    /// Whether the program has been seen to wait for a guess without asking.
    pub fn hides_prompts(&self) -> bool {
        self.styles[Prompt::Guess as usize].is_silent
    }

    /// Whether it may wait for this input without asking.
    pub fn may_hide(&self, prompt: Prompt) -> bool {
        self.styles[prompt as usize].is_silent || self.hides_prompts()
    }

    pub fn understand(&self, text: &str) -> Heard {
        let (mut body, mut prompt) = (text.to_owned(), None);
        for (style, kind) in self.styles.iter().zip([Prompt::Guess, Prompt::Question]) {
            if speech::without(text, &style.right).1 {
                prompt = Some((kind, true));
            }
            body = speech::without(&body, &style.right).0;
        }
        let (before, last) = speech::last_line(&body);
        let asks_with =
            |kind: &Prompt| self.styles[*kind as usize].own.contains(&speech::shape(last));
        if let Some(kind) = [Prompt::Guess, Prompt::Question]
            .into_iter()
            .find(asks_with)
            .filter(|_| prompt.is_none())
        {
            (body, prompt) = (before.to_owned(), Some((kind, false)));
        }
        let (counts, is_win) = match self.exam.is_alphabetic() {
            true => {
                let is_asked = prompt.is_some_and(|(kind, _)| kind == Prompt::Question);
                (speech::hits_and_matches(&body), is_asked || speech::mentions(&body, "congrat"))
            }
            false => {
                let counts = speech::two_numbers(&body);
                (
                    counts,
                    counts == Some([self.exam.rules.pegs() as i64; 2])
                        || speech::mentions(&body, "solved"),
                )
            }
        };
        Heard { body, prompt, counts, is_win, halt: None }
    }

    /// The prompt that should end this reply.
    pub fn due(&self, expect: Expect, heard: &Heard) -> Option<Prompt> {
        match expect {
            Expect::Score | Expect::Refusal if heard.is_win => {
                self.exam.is_alphabetic().then_some(Prompt::Question)
            }
            Expect::NewGame | Expect::Score | Expect::Refusal => Some(Prompt::Guess),
            Expect::InvalidAnswer => Some(Prompt::Question),
            Expect::End => None,
        }
    }

    /// The program has fallen quiet after `text`, where that prompt was due.
    pub fn learn(&mut self, prompt: Prompt, text: &str) {
        let (style, line) = (&mut self.styles[prompt as usize], speech::last_line(text).1);
        let is_reply =
            speech::mentions(line, "congrat") || speech::hits_and_matches(line).is_some();
        if (is_unfinished(text) || looks_like_prompt(line))
            && !is_reply
            && !speech::shape(line).is_empty()
        {
            style.own.push(speech::shape(line));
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
