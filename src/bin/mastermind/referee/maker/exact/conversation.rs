//! Types a line and waits for the whole response, even from a program whose prompts are wrong.
//!
//! A response ends at the prompt that is due. If that does not come, the program's last line before
//! it fell silent counts as its prompt from then on.

use std::time::{Duration, Instant};

use super::response::{
    Prompt, Response, ResponseKind, ResponseParser, is_unfinished, looks_like_prompt,
};
use crate::referee::halt::Halt;
use crate::referee::maker::run_log::RunLog;
use crate::referee::maker::settings::MakerSettings;
use crate::referee::maker::verdicts::MakerFault;
use crate::referee::quoting::quote;
use crate::referee::session::{Program, Session};
use crate::referee::streams::StreamMode;

/// The wait for text that a program prints straight after a prompt, without reading input.
const SHORT_WAIT: Duration = Duration::from_millis(20);
/// The wait for more text after a response that is not of the expected kind.
const LONG_WAIT: Duration = Duration::from_millis(300);
/// After this much silence, a line that looks like a prompt counts as one.
const UNKNOWN_PROMPT_WAIT: Duration = Duration::from_secs(1);
/// This many bytes are a flood, unless a prompt follows in time.
const LONG_REPLY: usize = 16 << 10;

pub struct Conversation<'a> {
    pub parser: ResponseParser<'a>,
    program: &'a Program<'a>,
    session: Option<Session<'a>>,
    pub log: RunLog,
    /// What the program is waiting for, as far as that is known.
    pub waiting_at: Option<Prompt>,
    pub prompt_fault: Option<MakerFault>,
    /// A missing prompt. It is confirmed by more output, since the program may simply hang.
    suspected_prompt_fault: Option<MakerFault>,
    /// Whether guesses go out in lower case, where a game should take either.
    pub types_lower_case: bool,
    /// Whether an earlier run printed an opening text. Later runs then wait for theirs.
    has_opening_text: bool,
    /// Whether a guess has gone unscored. A prompt then ends a response at once, even without counts.
    has_left_out_counts: bool,
    has_timed_out: bool,
    slowest: Duration,
}

impl<'a> Conversation<'a> {
    pub fn new(settings: &'a MakerSettings, program: &'a Program<'a>) -> Self {
        Self {
            parser: ResponseParser::new(settings),
            program,
            session: None,
            log: RunLog::default(),
            waiting_at: None,
            prompt_fault: None,
            suspected_prompt_fault: None,
            types_lower_case: false,
            has_opening_text: false,
            has_left_out_counts: false,
            has_timed_out: false,
            slowest: Duration::ZERO,
        }
    }

    /// Ends the last run and begins another.
    pub fn start(&mut self) -> Response {
        (self.session, self.log, self.suspected_prompt_fault) = (None, RunLog::default(), None);
        let started =
            self.program.start(StreamMode::Interactive).map(|session| self.session = Some(session));
        let response = self.receive("", started, ResponseKind::NewGame, self.program.timeout);
        self.confirm_prompt_fault();
        self.has_opening_text |= !response.body.trim().is_empty();
        response
    }

    pub fn ask(&mut self, line: &str, kind: ResponseKind) -> Response {
        let sent =
            self.session.as_mut().map_or(Ok(()), |session| session.send(&format!("{line}\n")));
        // After one timeout, waits are shorter, so that a program that hangs does not take long.
        let short = (self.program.timeout / 4).max(4 * self.slowest).min(self.program.timeout);
        let timeout = if self.has_timed_out { short } else { self.program.timeout };
        self.receive(line, sent, kind, timeout)
    }

    fn confirm_prompt_fault(&mut self) {
        self.prompt_fault = self.prompt_fault.take().or(self.suspected_prompt_fault.take());
    }

    fn receive(
        &mut self,
        typed: &str,
        sent: Result<(), Halt>,
        kind: ResponseKind,
        timeout: Duration,
    ) -> Response {
        let mut halt = sent.and_then(|()| self.wait(kind, timeout)).err();
        let text = self.session.as_mut().map(Session::take_text).unwrap_or_default();
        let is_late = halt.as_ref().is_some_and(Halt::is_timeout);
        let may_hang = halt == Some(Halt::Timeout);
        self.has_timed_out |= is_late;
        let mut response = self.parser.parse(&text);
        let due = self.parser.due(kind, &response);
        if let Some(due) = due.filter(|_| response.prompt.is_none() && (is_late || halt.is_none()))
        {
            self.parser.learn(due, &text);
            (response, halt) = (self.parser.parse(&text), None);
        }
        let is_blank = response.body.trim().is_empty();
        if is_blank && self.parser.hides_prompts() {
            // This prompt was due earlier, and was held in the program's buffer.
            response.prompt = None;
        }
        self.waiting_at =
            response.prompt.map(|(prompt, _)| prompt).or(due).filter(|_| halt.is_none());
        self.has_left_out_counts |= lacks_counts(kind, &response) && halt.is_none();

        if !text.trim().is_empty() {
            self.confirm_prompt_fault();
        }
        let has_right_prompt = response.prompt.is_some_and(|(_, is_right)| is_right);
        let shown = if has_right_prompt && !is_blank { &response.body } else { &text };
        self.log.push(typed, &text, quote(shown, halt.as_ref()));
        if self.waiting_at == Some(Prompt::Guess) && !has_right_prompt {
            let detail = match response.prompt {
                Some(_) => "It asks for a guess in other words.",
                None if may_hang => {
                    "It shows no prompt within the timeout. It may hang, or not flush its output."
                }
                None => "It waits for a guess, but shows no prompt. It may not flush its output.",
            };
            let expected = self.parser.expected_prompt(Prompt::Guess);
            self.suspected_prompt_fault =
                Some(self.log.fault_since(self.log.last(), detail, expected));
        }
        response.ended_by(halt)
    }

    fn wait(&mut self, kind: ResponseKind, timeout: Duration) -> Result<(), Halt> {
        let (start, mut is_late) = (Instant::now(), false);
        loop {
            let text = self.session.as_ref().map(Session::text).unwrap_or_default();
            let response = self.parser.parse(&text);
            // How much silence would end the response. `None` means that it is incomplete.
            let quiet = match self.parser.due(kind, &response) {
                Some(due) if response.ends_at(due) => {
                    if kind != ResponseKind::NewGame {
                        self.slowest = self.slowest.max(start.elapsed());
                    }
                    // After a win, a question that reads a leftover line break refuses it at once.
                    if !response.is_win && !self.log.is_empty() {
                        return Ok(());
                    }
                    Some(SHORT_WAIT)
                }
                _ if text.is_empty() && self.log.is_empty() && self.has_opening_text => None,
                _ if response.prompt.is_some() && !self.parser.hides_prompts() => {
                    if self.has_left_out_counts && lacks_counts(kind, &response) {
                        return Ok(());
                    }
                    Some(LONG_WAIT)
                }
                Some(due) if self.parser.may_hide(due) => {
                    Some(if kind == ResponseKind::Score { SHORT_WAIT } else { LONG_WAIT })
                }
                _ => (is_unfinished(&text) && looks_like_prompt(&text))
                    .then_some(UNKNOWN_PROMPT_WAIT),
            };
            let left = timeout.saturating_sub(start.elapsed());
            let Some(session) = &mut self.session else { return Err(Halt::Cancelled) };
            // Reads once more after the deadline, since the referee itself may have been delayed.
            if std::mem::replace(&mut is_late, left.is_zero())
                || !session.read_more(quiet.unwrap_or(left).min(left))?
            {
                let is_long = text.len() > LONG_REPLY;
                return quiet.map(drop).ok_or(if is_long {
                    Halt::Flood
                } else {
                    session.lateness()
                });
            }
            // Parsing a flood again after each of its lines would take longer than the timeout.
            while session.unread.len() > LONG_REPLY
                && start.elapsed() < timeout
                && session.read_more(SHORT_WAIT)?
            {}
        }
    }
}

fn lacks_counts(kind: ResponseKind, response: &Response) -> bool {
    kind == ResponseKind::Score && response.lacks_counts()
}
