//! The question after a win, and what each answer to it brings.

use std::time::Instant;

use super::findings::Check;
use super::hunt::Pace;
use super::reading::{Expect, Heard, Prompt};
use super::{Examiner, Stop, speech};
use crate::dialogue::alphabetic::{GAME_OVER, INVALID_ANSWER, QUESTION};

/// A secret that comes again so often, each time in a later second, is no chance.
const REPEATS: u32 = 2;

impl Examiner<'_> {
    /// `heard` is the reply to the winning guess.
    pub(super) fn check_question(&mut self, heard: &Heard) {
        if speech::mentions(&heard.body, "invalid") {
            let fault = self.fault("It refuses an answer before any is given.", QUESTION);
            self.findings.fail(Check::InvalidAnswer, fault);
        }
        let detail = match (&heard.halt, heard.prompt) {
            (Some(halt), _) => format!("After the win it {halt}, and does not wait for an answer."),
            (None, Some((Prompt::Question, true))) => return,
            (None, None) if self.talk.reader.hides_prompts() => return,
            (None, Some((Prompt::Question, false))) => {
                "It offers another game in other words.".into()
            }
            (None, _) => "After the win it does not offer another game.".into(),
        };
        self.findings.fail(Check::Replay, self.fault(detail, QUESTION));
    }

    fn is_at_question(&self) -> bool {
        self.talk.waiting_at == Some(Prompt::Question)
    }

    /// Returns whether a game has begun.
    fn say_yes(&mut self, answer: &str, check: Check, since: usize) -> bool {
        let heard = self.talk.ask(answer, Expect::NewGame);
        let has_begun =
            self.talk.waiting_at == Some(Prompt::Guess) && !speech::says(&heard.body, GAME_OVER);
        let detail = format!("The answer {answer} does not begin a new game.");
        let expected = self.talk.reader.right_words(Prompt::Guess);
        let fault = (!has_begun).then(|| self.talk.log.fault_since(since, detail, expected));
        self.findings.settle(check, fault);
        has_begun
    }

    /// Plays on by answering `Y` and `y`, and in new runs where that fails.
    pub(super) fn play_in_one_run(&mut self) -> Result<(), Stop> {
        let start = Instant::now();
        let mut last = self.win_first_game(Pace::Thorough, &[])?;
        // How often the secret has come again, until it has once changed.
        let (mut played, mut repeats) = (1, Some(0));
        while self.wants_more(played, start)
            || repeats.is_some_and(|it| (1..=REPEATS).contains(&it))
        {
            // A program may seed each game from the clock, which no person would notice.
            if repeats.is_some_and(|it| (1..=REPEATS).contains(&it)) {
                self.wait_for_the_clock()?;
            }
            let (answer, win) = (["y", "Y"][played as usize % 2], self.talk.log.last());
            let pace = if self.wants_more(played, start) { Pace::Thorough } else { Pace::Quick };
            let goes_on = self.is_at_question() && !self.findings.has_failed(Check::Replay);
            played += 1;
            let won = match goes_on && self.say_yes(answer, Check::Replay, win) {
                true => self.play(pace, &[])?,
                false => None,
            };
            let Some(secret) = won else {
                (last, repeats) =
                    (self.win_first_game(pace, &[])?, repeats.filter(|_| goes_on).map(|_| 0));
                continue;
            };
            repeats = repeats.filter(|_| secret == last).map(|repeats| repeats + 1);
            if repeats == Some(REPEATS + 1) {
                let detail =
                    format!("Every game of a run has the same secret, {}.", self.typed(secret));
                let (now, expected) = (self.talk.log.last(), "a game with another secret");
                self.same_secret =
                    Some(self.talk.log.fault(vec![win, win + 1, now], now, detail, expected));
            }
            last = secret;
        }
        Ok(())
    }

    pub(super) fn check_ending(&mut self, answer: &str) -> Result<(), Stop> {
        if self.is_at_question() && !self.findings.has_failed(Check::GameOver) {
            let heard = self.talk.ask(answer, Expect::End);
            self.check_last_words(&heard, GAME_OVER, &format!("After the answer {answer}"));
        }
        Ok(())
    }

    pub(super) fn check_last_words(&mut self, heard: &Heard, words: &str, when: &str) {
        let detail = match &heard.halt {
            Some(halt) if halt.is_clean_exit() => (!speech::says(&heard.body, words))
                .then(|| format!("{when} its last words are not those asked for.")),
            Some(halt) if !halt.is_slow() => Some(format!("{when} it {halt}.")),
            _ => Some(format!("{when} it does not end.")),
        };
        let fault =
            detail.map(|detail| self.fault(detail, &format!("{words} (it ends with status 0)")));
        self.findings.settle(Check::GameOver, fault);
    }

    pub(super) fn check_invalid_answers(&mut self) -> Result<(), Stop> {
        self.win_first_game(Pace::Quick, &[])?;
        if !self.is_at_question() {
            return Ok(());
        }
        let win = self.talk.log.last();
        for answer in ["1", "x"] {
            let heard = self.talk.ask(answer, Expect::InvalidAnswer);
            let wordings = [INVALID_ANSWER, INVALID_ANSWER.trim_end_matches('.')];
            let detail = if !wordings.iter().any(|words| speech::says(&heard.body, words)) {
                format!("It does not refuse the answer {answer} in the words asked for.")
            } else if !self.is_at_question()
                || heard.prompt.is_none() && !self.is_excused_from_asking()
            {
                format!("After the answer {answer} it does not ask again.")
            } else {
                continue;
            };
            let fault = self.talk.log.fault_since(
                win,
                detail,
                &format!("{INVALID_ANSWER} (and the question again)"),
            );
            self.findings.fail(Check::InvalidAnswer, fault);
            return Ok(());
        }
        if self.findings.has_failed(Check::Replay) {
            self.findings.pass(Check::InvalidAnswer);
        } else {
            self.say_yes("Y", Check::InvalidAnswer, win);
        }
        Ok(())
    }

    /// Whether a missing question has already been found.
    fn is_excused_from_asking(&self) -> bool {
        self.talk.reader.hides_prompts() || self.findings.has_failed(Check::Replay)
    }
}
