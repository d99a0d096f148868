//! Types a guess, and reads until the program waits again.

use mastermind::Code;

use super::phrases::{END, LOSS, PAUSE};
use super::replies::{ReplyReader, Response};
use crate::referee::halt::Halt;
use crate::referee::maker::run_log::RunLog;
use crate::referee::maker::settings::MakerSettings;
use crate::referee::quoting::{last_line, quote};
use crate::referee::session::{Program, Session};
use crate::referee::streams::StreamMode;

/// A program may ask this often in a row for a press of Enter.
const MAX_PAUSES: usize = 3;

pub struct Conversation<'a> {
    settings: &'a MakerSettings,
    program: &'a Program<'a>,
    session: Option<Session<'a>>,
    pub log: RunLog,
    pub reader: ReplyReader<'a>,
}

impl<'a> Conversation<'a> {
    pub fn new(settings: &'a MakerSettings, program: &'a Program<'a>) -> Self {
        let reader = ReplyReader::new(settings);
        Self { settings, program, session: None, log: RunLog::default(), reader }
    }

    /// Ends the last run, and takes another as far as its first guess.
    pub fn start(&mut self) -> Result<(), Halt> {
        (self.session, self.log) = (None, RunLog::default());
        self.session = Some(self.program.start(StreamMode::Interactive)?);
        let before = &self.settings.dialogue.before;
        let (mut opening, mut halt) = self.exchange("", before.is_empty());
        for (line, sent) in before.iter().zip(1..) {
            if halt.is_none() {
                let (text, halted) = self.exchange(&format!("{line}\n"), sent == before.len());
                (opening, halt) = (format!("{opening}\n{text}"), halted);
            }
        }
        self.log.push("", &opening, quote(&opening, halt.as_ref()));
        self.reader.learn_opening(&opening);
        halt.map_or(Ok(()), Err)
    }

    pub fn ask(&mut self, guess: Code) -> Response {
        let typed = self.typed(guess);
        let (text, halt) = self.exchange(&format!("{typed}\n"), true);
        // A line editor repeats what is typed.
        let text = text.trim_start().strip_prefix(&format!("{typed}\n")).unwrap_or(&text);
        self.log.push(&typed, text, quote(&self.reader.gist(text), halt.as_ref()));
        Response { guess, text: text.to_owned(), halt, exchange: self.log.last() }
    }

    pub fn typed(&self, guess: Code) -> String {
        let rules = &self.settings.rules;
        let Some(separator) = &self.settings.dialogue.separator else { return rules.spell(guess) };
        Vec::from_iter(guess.symbols().iter().map(|&it| rules.name_of(it))).join(separator)
    }

    fn exchange(&mut self, mut input: &str, skips_pauses: bool) -> (String, Option<Halt>) {
        let Some(session) = &mut self.session else {
            return (String::new(), Some(Halt::Cancelled));
        };
        let mut text = String::new();
        for _ in 0..=MAX_PAUSES {
            let waited = session.send(input).and_then(|()| session.read_until_waiting());
            let more = session.take_text();
            text += &more;
            let is_pause = PAUSE.is_match(last_line(&more).1);
            let is_over = !input.is_empty() && (END.is_match(&more) || LOSS.is_match(&more));
            if waited.is_err() || !is_pause || !skips_pauses || is_over {
                return (text, waited.err());
            }
            text.push('\n');
            input = "\n";
        }
        (text, None)
    }
}
