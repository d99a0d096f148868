//! One game against the program, with the checks that each of its replies allows.

use std::time::{Duration, Instant};

use mastermind::Code;

use super::ExactTester;
use super::refusals::IllegalGuess;
use super::response::{Prompt, Response, ResponseKind};
use super::wording;
use crate::dialogue::gotw;
use crate::referee::halt::Halt;
use crate::referee::maker::scoring_bugs::{PrintedCounts, ScoredGuess, ScoringBug};
use crate::referee::maker::secret_search::{PlayStyle, SecretSearch};
use crate::referee::maker::tester::{Aborted, GameOutcome, MIN_GAMES};
use crate::referee::maker::verdicts::Check;

/// Enough to try every code.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(60);
/// How many runs are tried when games cannot be won because of a fault that is already recorded.
const ATTEMPTS: usize = 4;
/// This many replies that all fit a code leave no doubt that it is the secret.
const CONVINCING_ROWS: usize = 20;
/// A game ends if this many guesses bring no counts at all. They are enough to try every letter.
const MAX_UNSCORED: usize = 30;

impl ExactTester<'_> {
    pub(super) fn start(&mut self) -> Result<(), Aborted> {
        let response = self.conversation.start();
        if response.halt.is_none() && self.conversation.waiting_at == Some(Prompt::Guess) {
            self.verdicts.pass(Check::Prompt);
            return Ok(());
        }
        let detail = match response.halt {
            Some(halt @ Halt::NotExecutable(_)) => {
                return Err(self.leave_all_unmade(format!("It {halt}.")));
            }
            Some(halt @ Halt::NotStarted(_)) => format!("It {halt}."),
            Some(halt) => format!("It {halt} before it asked for a guess."),
            None => "It does not begin by asking for a guess.".to_owned(),
        };
        let fault = self.fault(&detail, self.conversation.parser.expected_prompt(Prompt::Guess));
        self.verdicts.fail(Check::Prompt, fault);
        Err(Aborted)
    }

    /// Whether to play another game in order to check its replies. With a fault, each may take long.
    pub(super) fn wants_more(&self, played: u32, since: Instant) -> bool {
        let has_seen_enough =
            [Check::Feedback, Check::Random].iter().any(|&it| self.verdicts.has_failed(it));
        played < MIN_GAMES || self.has_games_left(played, since) && !has_seen_enough
    }

    pub(super) fn play_in_many_runs(&mut self) -> Result<(), Aborted> {
        let (mut played, start) = (0, Instant::now());
        while self.wants_more(played, start) {
            self.win_first_game(PlayStyle::Thorough, &[])?;
            played += 1;
        }
        Ok(())
    }

    /// Starts a run and wins its first game. The `probes` are typed after the first guess.
    pub(super) fn win_first_game(
        &mut self,
        style: PlayStyle,
        probes: &[IllegalGuess],
    ) -> Result<Code, Aborted> {
        for _ in 0..ATTEMPTS {
            self.start()?;
            let probes: Vec<IllegalGuess> =
                probes.iter().copied().filter(|it| !self.verdicts.has_failed(it.check)).collect();
            if let Some(secret) = self.play(style, &probes)? {
                self.first_secrets.push(secret);
                return Ok(secret);
            }
            self.wait_for_next_second()?;
        }
        Err(Aborted)
    }

    /// Plays the game that has just begun.
    pub(super) fn play(&mut self, style: PlayStyle, mut probes: &[IllegalGuess]) -> GameOutcome {
        let is_first = self.won.is_empty() && !self.findings.has_crashed;
        let planned = if is_first { self.every_letter_in_every_place() } else { Vec::new() };
        let style = if self.findings.has_crashed { PlayStyle::Quick } else { style };
        let mut search = SecretSearch::new(self.settings, style, planned);
        let (first, start) = (self.last_exchange() + 1, Instant::now());
        let (mut unscored, mut guesses) = (Vec::new(), 0);
        while let Some(guess) =
            search.next(&mut self.random_codes).filter(|_| start.elapsed() < TIME_FOR_A_GAME)
        {
            let response = self.conversation.ask(&self.typed(guess), ResponseKind::Score);
            let exchange = self.last_exchange();
            let scored = response.counts.map(|numbers| ScoredGuess { guess, numbers, exchange });
            guesses += usize::from(self.refusal_in(&response).is_none());
            if response.is_win {
                self.check_win(&response, guesses, first);
                search.rows.extend(scored.filter(|_| !self.settings.is_alphabetic()));
                self.check_replies(guess, search.rows);
                return Ok(Some(guess));
            }
            if let Some(scored) = scored {
                self.check_wording(&response, scored.numbers);
                search.add_row(scored);
            }
            if scored.is_none() && response.halt.is_none() {
                self.check_unscored(&response)?;
                unscored.push(guess);
                if search.rows.is_empty() && unscored.len() == MAX_UNSCORED {
                    return Err(Aborted);
                }
            } else if self.must_be_secret(guess, &search.rows) {
                self.fail_to_win(guess, search.rows);
                return Err(Aborted);
            } else if let Some(halt) = &response.halt {
                let stopped = self.check_unscored(&response);
                self.findings.has_crashed =
                    matches!(halt, Halt::Exit(_)) && !search.rows.is_empty();
                return if self.findings.has_crashed { Ok(None) } else { stopped.map(|()| None) };
            } else if !self.try_in_game(std::mem::take(&mut probes)) {
                return Ok(None);
            }
            if unscored.iter().any(|&code| self.must_be_secret(code, &search.rows)) {
                return Ok(None);
            }
        }
        self.explain_no_win(&search, &unscored)
    }

    fn every_letter_in_every_place(&self) -> Vec<Code> {
        let (rules, count) = (&self.settings.rules, self.settings.rules.symbols().len());
        let shifted =
            |first| Vec::from_iter((0..rules.pegs()).map(|peg| ((first + 7 * peg) % count) as u8));
        (0..count).rev().filter_map(|first| rules.guess(&shifted(first)).ok()).collect()
    }

    /// If the response refuses a guess, the check that this kind of refusal belongs to.
    pub(super) fn refusal_in(&self, response: &Response) -> Option<Check> {
        let refusals = [("illegal", Check::IllegalCharacter), ("distinct", Check::DistinctLetters)];
        let is_possible = self.settings.is_alphabetic() && response.lacks_counts();
        let is_said =
            |(word, _): &(&str, Check)| is_possible && wording::mentions(&response.body, word);
        refusals.into_iter().find(is_said).map(|(_, check)| check)
    }

    /// Records the fault of a legal guess that got no counts. Aborts unless another guess is asked for.
    pub(super) fn check_unscored(&mut self, response: &Response) -> Result<(), Aborted> {
        let expected =
            if self.settings.is_alphabetic() { "the hits and the matches" } else { "two numbers" };
        if let Some(check) = self.refusal_in(response) {
            self.fail(check, "It refuses a legal guess.", expected);
            return Ok(());
        }
        // A program that has neither asked nor answered has just the one fault.
        if self.last_exchange() > 1 || self.conversation.prompt_fault.is_none() {
            let detail = match &response.halt {
                Some(halt) => format!("On a legal guess it {halt}."),
                None => "It gives no counts for a legal guess.".to_owned(),
            };
            self.fail(Check::Feedback, &detail, expected);
        }
        if response.ends_at(Prompt::Guess) { Ok(()) } else { Err(Aborted) }
    }

    fn check_wording(&mut self, response: &Response, [first, second]: PrintedCounts) {
        let count =
            |count: i64, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let (hits, matches) = (count(first, "hit", "hits"), count(second, "match", "matches"));
        let (check, lines) = match self.settings.is_alphabetic() {
            true => (Check::Plurals, vec![hits, matches]),
            false => (Check::Feedback, vec![format!("{first} {second}")]),
        };
        let is_right = wording::says(&response.body, &lines.concat());
        let fault = (!is_right)
            .then(|| self.fault("The counts are not worded as asked.", &lines.join(" / ")));
        self.verdicts.record(check, fault);
    }

    fn must_be_secret(&self, guess: Code, rows: &[ScoredGuess]) -> bool {
        rows.len() >= CONVINCING_ROWS
            && ScoringBug::None.explains(self.settings.format, guess, rows)
            && self.settings.fitting_codes(ScoringBug::None, rows).count() == 1
    }

    fn fail_to_win(&mut self, secret: Code, rows: Vec<ScoredGuess>) {
        let (check, expected) = match self.settings.is_alphabetic() {
            true => (Check::GuessCount, "the congratulation".to_owned()),
            false => {
                (Check::GameOver, format!("{0} {0}{1}", self.settings.rules.pegs(), gotw::SOLVED))
            }
        };
        let name = self.typed(secret);
        let detail = format!(
            "Its replies show that the secret is {name}, but it does not announce the win."
        );
        self.fail(check, &detail, &expected);
        self.check_replies(secret, rows);
    }

    /// The game began at the exchange `first`.
    fn check_win(&mut self, response: &Response, guesses: usize, first: usize) {
        if !self.settings.is_alphabetic() {
            let [right, placed] = response.counts.unwrap_or([self.settings.rules.pegs() as i64; 2]);
            let words = format!("{right} {placed}{}", gotw::SOLVED);
            return self.check_last_words(response, &words, "After the win");
        }
        self.check_question(response);
        self.check_count(response, guesses, first);
    }
}
