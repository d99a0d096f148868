//! One game against the program, with the checks that each of its replies allows.

use std::time::{Duration, Instant};

use mastermind::Code;

use super::findings::{Check, Fault};
use super::hunt::{Hunt, Pace};
use super::reading::{Expect, Heard, Prompt};
use super::refusals::Probe;
use super::slips::{Slip, Told};
use super::{Examiner, Stop, speech};
use crate::dialogue::gotw;
use crate::referee::session::Halt;

/// For trying every code.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(60);
/// Runs that are tried when a secret cannot be guessed, for a reason already found.
const ATTEMPTS: usize = 4;
/// So many replies that all fit a code leave no doubt that it is the secret.
const CONVINCING_ROWS: usize = 20;
/// A game ends if so many guesses, more than it takes to try every letter, bring no counts at all.
const MOST_UNSCORED: usize = 30;

/// The secret, unless the game could not be won although another might be.
pub type Outcome = Result<Option<Code>, Stop>;

impl Examiner<'_> {
    pub(super) fn start(&mut self) -> Result<(), Stop> {
        let heard = self.talk.start();
        if heard.halt.is_none() && self.talk.waiting_at == Some(Prompt::Guess) {
            self.findings.pass(Check::Prompt);
            return Ok(());
        }
        let detail = match heard.halt {
            Some(halt @ Halt::NotStarted(_)) => format!("It {halt}."),
            Some(halt) => format!("It {halt} before it asked for a guess."),
            None => "It does not begin by asking for a guess.".to_owned(),
        };
        let fault = self.fault(detail, self.talk.reader.right_words(Prompt::Guess));
        self.findings.fail(Check::Prompt, fault);
        Err(Stop)
    }

    /// Shows the last exchange alone.
    pub(super) fn fault(&self, detail: impl Into<String>, expected: &str) -> Fault {
        self.talk.log.fault_since(self.talk.log.last(), detail.into(), expected)
    }

    pub(super) fn typed(&self, guess: Code) -> String {
        let text = self.exam.rules.format(guess);
        if self.talk.types_lower_case { text.to_lowercase() } else { text }
    }

    /// Starts a run and wins its first game, with the `probes` after the first guess.
    pub(super) fn win_first_game(&mut self, pace: Pace, probes: &[Probe]) -> Result<Code, Stop> {
        for _ in 0..ATTEMPTS {
            self.start()?;
            let probes: Vec<Probe> =
                probes.iter().copied().filter(|it| !self.findings.has_failed(it.check)).collect();
            if let Some(secret) = self.play(pace, &probes)? {
                self.first_secrets.push(secret);
                return Ok(secret);
            }
            self.wait_for_the_clock()?;
        }
        Err(Stop)
    }

    /// Plays the game that has just begun.
    pub(super) fn play(&mut self, pace: Pace, mut probes: &[Probe]) -> Outcome {
        let is_first = self.won.is_empty() && !self.is_fragile;
        let planned = if is_first { self.every_letter_in_every_place() } else { Vec::new() };
        let pace = if self.is_fragile { Pace::Quick } else { pace };
        let mut hunt = Hunt::new(self.exam, pace, planned);
        let (first, start) = (self.talk.log.last() + 1, Instant::now());
        let (mut unscored, mut guesses) = (Vec::new(), 0);
        while let Some(guess) =
            hunt.next(&mut self.supply).filter(|_| start.elapsed() < TIME_FOR_A_GAME)
        {
            let heard = self.talk.ask(&self.typed(guess), Expect::Score);
            let told =
                heard.counts.map(|numbers| Told { guess, numbers, exchange: self.talk.log.last() });
            guesses += usize::from(self.refusal_in(&heard).is_none());
            if heard.is_win {
                self.check_win(&heard, guesses, first);
                hunt.rows.extend(told.filter(|_| !self.exam.is_alphabetic()));
                self.check_replies(guess, hunt.rows);
                return Ok(Some(guess));
            }
            if let Some(told) = told {
                self.check_wording(&heard, told);
                hunt.hear(told);
            }
            if told.is_none() && heard.halt.is_none() {
                self.check_unscored(&heard)?;
                unscored.push(guess);
                if hunt.rows.is_empty() && unscored.len() == MOST_UNSCORED {
                    return Err(Stop);
                }
            } else if self.must_be_secret(guess, &hunt.rows) {
                self.fail_to_win(guess, hunt.rows);
                return Err(Stop);
            } else if let Some(halt) = &heard.halt {
                let stopped = self.check_unscored(&heard);
                self.is_fragile = matches!(halt, Halt::Exit(_)) && !hunt.rows.is_empty();
                return if self.is_fragile { Ok(None) } else { stopped.map(|()| None) };
            } else if !self.try_in_game(std::mem::take(&mut probes)) {
                return Ok(None);
            }
            if unscored.iter().any(|&code| self.must_be_secret(code, &hunt.rows)) {
                return Ok(None);
            }
        }
        self.explain_no_win(&hunt, &unscored)
    }

    fn every_letter_in_every_place(&self) -> Vec<Code> {
        let (rules, count) = (&self.exam.rules, self.exam.rules.symbols().len());
        let shifted =
            |first| Vec::from_iter((0..rules.pegs()).map(|peg| ((first + 7 * peg) % count) as u8));
        (0..count).rev().filter_map(|first| rules.guess(&shifted(first)).ok()).collect()
    }

    /// The check of the dialogue's refusal, if that is what a guess has brought.
    pub(super) fn refusal_in(&self, heard: &Heard) -> Option<Check> {
        let refusals = [("illegal", Check::IllegalCharacter), ("distinct", Check::DistinctLetters)];
        let is_possible = self.exam.is_alphabetic() && heard.lacks_counts();
        let is_said =
            |(word, _): &(&str, Check)| is_possible && speech::mentions(&heard.body, word);
        refusals.into_iter().find(is_said).map(|(_, check)| check)
    }

    /// The game goes on if the program asks for another guess.
    pub(super) fn check_unscored(&mut self, heard: &Heard) -> Result<(), Stop> {
        let expected =
            if self.exam.is_alphabetic() { "the hits and the matches" } else { "two numbers" };
        if let Some(check) = self.refusal_in(heard) {
            self.findings.fail(check, self.fault("It refuses a legal guess.", expected));
            return Ok(());
        }
        // A program that has neither asked nor answered has just the one fault.
        if self.talk.log.last() > 1 || self.talk.prompt_fault.is_none() {
            let detail = match &heard.halt {
                Some(halt) => format!("On a legal guess it {halt}."),
                None => "It gives no counts for a legal guess.".to_owned(),
            };
            self.findings.fail(Check::Feedback, self.fault(detail, expected));
        }
        if heard.ends_at(Prompt::Guess) { Ok(()) } else { Err(Stop) }
    }

    fn check_wording(&mut self, heard: &Heard, Told { numbers: [first, second], .. }: Told) {
        let count =
            |count: i64, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let (check, lines) = match self.exam.is_alphabetic() {
            true => (
                Check::Plurals,
                vec![count(first, "hit", "hits"), count(second, "match", "matches")],
            ),
            false => (Check::Feedback, vec![format!("{first} {second}")]),
        };
        let is_right = speech::says(&heard.body, &lines.concat());
        let fault = (!is_right)
            .then(|| self.fault("The counts are not worded as asked.", &lines.join(" / ")));
        self.findings.settle(check, fault);
    }

    fn must_be_secret(&self, guess: Code, rows: &[Told]) -> bool {
        rows.len() >= CONVINCING_ROWS
            && Slip::None.explains(self.exam.dialect, guess, rows)
            && self.fitting_codes(rows).count() == 1
    }

    fn fail_to_win(&mut self, secret: Code, rows: Vec<Told>) {
        let (check, expected) = match self.exam.is_alphabetic() {
            true => (Check::GuessCount, "the congratulation".to_owned()),
            false => (Check::GameOver, format!("{0} {0}{1}", self.exam.rules.pegs(), gotw::SOLVED)),
        };
        let detail = format!(
            "Its replies show that the secret is {}, but it does not announce the win.",
            self.typed(secret)
        );
        self.findings.fail(check, self.fault(detail, &expected));
        self.check_replies(secret, rows);
    }

    /// The game began at the exchange `first`.
    fn check_win(&mut self, heard: &Heard, guesses: usize, first: usize) {
        if !self.exam.is_alphabetic() {
            let [right, placed] = heard.counts.unwrap_or([self.exam.rules.pegs() as i64; 2]);
            return self.check_last_words(
                heard,
                &format!("{right} {placed}{}", gotw::SOLVED),
                "After the win",
            );
        }
        self.check_question(heard);
        self.check_count(heard, guesses, first);
    }
}
