//! Types a line and waits for the whole reply, even from a program whose prompts are wrong.
//!
//! A reply is over at the prompt that is due. Where that does not come, whatever the program last
//! said before it fell quiet is taken for its prompt from then on.

use std::time::{Duration, Instant};

use super::Exam;
use super::findings::Fault;
use super::reading::{Expect, Heard, Prompt, Reader, is_unfinished, looks_like_prompt};
use super::transcript::{Log, quote};
use crate::referee::Wiring;
use crate::referee::session::{Halt, Program, Session};

/// For what a program says straight after a prompt, without waiting for input.
const BREATH: Duration = Duration::from_millis(20);
/// A reply that is not the kind expected may yet go on for so long.
const SECOND_THOUGHTS: Duration = Duration::from_millis(300);
/// After so long, what looks like a prompt is one.
const PAUSE: Duration = Duration::from_secs(1);
/// So many bytes are a flood, unless a prompt follows in time.
const LONG_REPLY: usize = 16 << 10;

pub struct Talk<'a> {
    pub reader: Reader<'a>,
    pub program: &'a Program<'a>,
    session: Option<Session<'a>>,
    pub log: Log,
    /// What the program is waiting for, as far as that is known.
    pub waiting_at: Option<Prompt>,
    pub prompt_fault: Option<Fault>,
    /// A missing prompt, unless the next line shows that the program hangs.
    doubt: Option<Fault>,
    /// Whether guesses go out in lower case, where a game should take either.
    pub types_lower_case: bool,
    /// Then a run has not started until that comes.
    has_opening_text: bool,
    /// Then its prompt ends the reply to a guess, with or without counts.
    has_left_out_counts: bool,
    has_timed_out: bool,
    slowest: Duration,
}

impl<'a> Talk<'a> {
    pub fn new(exam: &'a Exam, program: &'a Program<'a>) -> Self {
        Self {
            reader: Reader::new(exam),
            program,
            session: None,
            log: Log::default(),
            waiting_at: None,
            prompt_fault: None,
            doubt: None,
            types_lower_case: false,
            has_opening_text: false,
            has_left_out_counts: false,
            has_timed_out: false,
            slowest: Duration::ZERO,
        }
    }

    /// Ends the last run, and begins another.
    pub fn start(&mut self) -> Heard {
        (self.session, self.log, self.doubt) = (None, Log::default(), None);
        let started =
            self.program.start(Wiring::Person).map(|session| self.session = Some(session));
        let heard = self.hear("", started, Expect::NewGame, self.program.timeout);
        self.keep_doubt();
        self.has_opening_text |= !heard.body.trim().is_empty();
        heard
    }

    pub fn ask(&mut self, line: &str, expect: Expect) -> Heard {
        let sent =
            self.session.as_mut().map_or(Ok(()), |session| session.send(&format!("{line}\n")));
        // A program that has used up one timeout gets only what its other replies call for.
        let short = (self.program.timeout / 4).max(4 * self.slowest).min(self.program.timeout);
        let timeout = if self.has_timed_out { short } else { self.program.timeout };
        self.hear(line, sent, expect, timeout)
    }

    fn keep_doubt(&mut self) {
        self.prompt_fault = self.prompt_fault.take().or(self.doubt.take());
    }

    fn hear(
        &mut self,
        typed: &str,
        sent: Result<(), Halt>,
        expect: Expect,
        timeout: Duration,
    ) -> Heard {
        let mut halt = sent.and_then(|()| self.wait(expect, timeout)).err();
        let text = self.text();
        self.session.iter_mut().for_each(|session| session.unread.clear());
        let is_late = halt == Some(Halt::Silence);
        self.has_timed_out |= is_late;
        let mut heard = self.reader.understand(&text);
        let due = self.reader.due(expect, &heard).filter(|_| heard.is_of_kind(expect));
        if let Some(due) = due.filter(|_| heard.prompt.is_none() && (is_late || halt.is_none())) {
            self.reader.learn(due, &text);
            (heard, halt) = (self.reader.understand(&text), None);
        }
        let is_blank = heard.body.trim().is_empty();
        if is_blank && self.reader.hides_prompts() {
            // This is the prompt that it held back, not the one that it now waits at.
            heard.prompt = None;
        }
        self.waiting_at = heard.prompt.map(|(prompt, _)| prompt).or(due).filter(|_| halt.is_none());
        self.has_left_out_counts |= lacks_counts(expect, &heard) && halt.is_none();

        if !text.trim().is_empty() {
            self.keep_doubt();
        }
        let has_right_prompt = heard.prompt.is_some_and(|(_, is_right)| is_right);
        self.log.push(
            typed,
            quote(if has_right_prompt && !is_blank { &heard.body } else { &text }, halt.as_ref()),
        );
        if self.waiting_at == Some(Prompt::Guess) && !has_right_prompt {
            let detail = match heard.prompt {
                Some(_) => "It asks for a guess in other words.",
                None => {
                    "It shows no prompt within the timeout. It may hang, or not flush its output."
                }
            };
            let expected = self.reader.right_words(Prompt::Guess);
            self.doubt = Some(self.log.fault_since(self.log.last(), detail.into(), expected));
        }
        heard.ended_by(halt)
    }

    fn wait(&mut self, expect: Expect, timeout: Duration) -> Result<(), Halt> {
        let (start, mut is_late) = (Instant::now(), false);
        loop {
            let text = self.text();
            let heard = self.reader.understand(&text);
            let due = self.reader.due(expect, &heard).filter(|_| heard.is_of_kind(expect));
            let quiet = match due {
                Some(due) if heard.ends_at(due) => {
                    if expect != Expect::NewGame {
                        self.slowest = self.slowest.max(start.elapsed());
                    }
                    // A question that reads a stray line break refuses it at once.
                    if !heard.is_win && !self.log.is_empty() {
                        return Ok(());
                    }
                    Some(BREATH)
                }
                _ if text.is_empty() && self.log.is_empty() && self.has_opening_text => None,
                _ if heard.prompt.is_some() && !self.reader.hides_prompts() => {
                    if self.has_left_out_counts && lacks_counts(expect, &heard) {
                        return Ok(());
                    }
                    Some(SECOND_THOUGHTS)
                }
                Some(due) if self.reader.may_hide(due) => {
                    Some(if expect == Expect::Score { BREATH } else { SECOND_THOUGHTS })
                }
                _ => (is_unfinished(&text) && looks_like_prompt(&text)).then_some(PAUSE),
            };
            let left = timeout.saturating_sub(start.elapsed());
            let Some(session) = &mut self.session else { return Err(Halt::Cancelled) };
            // One more look after the time is up, since the wait may have been ours.
            if std::mem::replace(&mut is_late, left.is_zero())
                || !session.listen(quiet.unwrap_or(left).min(left))?
            {
                let is_long = text.len() > LONG_REPLY;
                return quiet.map(drop).ok_or(if is_long { Halt::Flood } else { Halt::Silence });
            }
            // To read a flood again after each of its lines would take longer than the timeout.
            while session.unread.len() > LONG_REPLY
                && start.elapsed() < timeout
                && session.listen(BREATH)?
            {}
        }
    }

    fn text(&self) -> String {
        let text = self.session.as_ref().map(|session| String::from_utf8_lossy(&session.unread));
        anstream::adapter::strip_str(&text.unwrap_or_default()).to_string().replace('\r', "\n")
    }
}

fn lacks_counts(expect: Expect, heard: &Heard) -> bool {
    expect == Expect::Score && heard.lacks_counts()
}
