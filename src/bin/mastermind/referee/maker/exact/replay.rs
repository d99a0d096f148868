//! The question after a win, and what each answer to it brings.

use std::time::Instant;

use super::ExactTester;
use super::response::{Prompt, Response, ResponseKind};
use super::wording;
use crate::dialogue::alphabetic::{GAME_OVER, INVALID_ANSWER, QUESTION};
use crate::referee::maker::secret_search::PlayStyle;
use crate::referee::maker::tester::Aborted;
use crate::referee::maker::verdicts::Check;

/// A secret that comes again more often than this, each time in a later second, is no chance.
const REPEATS: u32 = 2;

impl ExactTester<'_> {
    /// `response` follows the winning guess.
    pub(super) fn check_question(&mut self, response: &Response) {
        if wording::mentions(&response.body, "invalid") {
            self.fail(Check::InvalidAnswer, "It refuses an answer before any is given.", QUESTION);
        }
        let detail = match (&response.halt, response.prompt) {
            (Some(halt), _) => format!("After the win it {halt}, and does not wait for an answer."),
            (None, Some((Prompt::Question, true))) => return,
            (None, None) if self.conversation.parser.hides_prompts() => return,
            (None, Some((Prompt::Question, false))) => {
                "It offers another game in other words.".into()
            }
            (None, _) => "After the win it does not offer another game.".into(),
        };
        self.fail(Check::Replay, &detail, QUESTION);
    }

    fn is_at_question(&self) -> bool {
        self.conversation.waiting_at == Some(Prompt::Question)
    }

    /// Returns whether a game has begun.
    fn answer_yes(&mut self, answer: &str, check: Check, since: usize) -> bool {
        let response = self.conversation.ask(answer, ResponseKind::NewGame);
        let has_begun = self.conversation.waiting_at == Some(Prompt::Guess)
            && !wording::says(&response.body, GAME_OVER);
        let detail = format!("The answer {answer} does not begin a new game.");
        let expected = self.conversation.parser.expected_prompt(Prompt::Guess);
        let fault = (!has_begun).then(|| self.fault_since(since, &detail, expected));
        self.verdicts.record(check, fault);
        has_begun
    }

    /// Plays on by answering `Y` and `y`, and in new runs where that fails.
    pub(super) fn play_in_one_run(&mut self) -> Result<(), Aborted> {
        let start = Instant::now();
        let mut last = self.win_first_game(PlayStyle::Thorough, &[])?;
        // How often the secret has come again, or `None` once it has changed.
        let (mut played, mut repeats) = (1, Some(0));
        while self.wants_more(played, start) || matches!(repeats, Some(1..=REPEATS)) {
            // A program may seed each game from the clock, which no person would notice.
            if matches!(repeats, Some(1..=REPEATS)) {
                self.wait_for_next_second()?;
            }
            let (answer, win) = (["y", "Y"][played as usize % 2], self.last_exchange());
            let style =
                if self.wants_more(played, start) { PlayStyle::Thorough } else { PlayStyle::Quick };
            let goes_on = self.is_at_question() && !self.verdicts.has_failed(Check::Replay);
            played += 1;
            let won = match goes_on && self.answer_yes(answer, Check::Replay, win) {
                true => self.play(style, &[])?,
                false => None,
            };
            let Some(secret) = won else {
                (last, repeats) =
                    (self.win_first_game(style, &[])?, repeats.filter(|_| goes_on).map(|_| 0));
                continue;
            };
            repeats = repeats.filter(|_| secret == last).map(|repeats| repeats + 1);
            if repeats == Some(REPEATS + 1) {
                let detail =
                    format!("Every game of a run has the same secret, {}.", self.typed(secret));
                let (now, expected) = (self.last_exchange(), "a game with another secret");
                self.findings.same_secret =
                    Some(self.conversation.log.fault(&[win, win + 1, now], now, &detail, expected));
            }
            last = secret;
        }
        Ok(())
    }

    pub(super) fn check_ending(&mut self, answer: &str) -> Result<(), Aborted> {
        if self.is_at_question() && !self.verdicts.has_failed(Check::GameOver) {
            let response = self.conversation.ask(answer, ResponseKind::End);
            self.check_last_words(&response, GAME_OVER, &format!("After the answer {answer}"));
        }
        Ok(())
    }

    pub(super) fn check_last_words(&mut self, response: &Response, words: &str, when: &str) {
        let detail = match &response.halt {
            Some(halt) if halt.is_clean_exit() => (!wording::says(&response.body, words))
                .then(|| format!("{when} its last words are not those asked for.")),
            Some(halt) if !halt.is_timeout() => Some(format!("{when} it {halt}.")),
            _ => Some(format!("{when} it does not end.")),
        };
        let fault =
            detail.map(|detail| self.fault(&detail, &format!("{words} (it ends with status 0)")));
        self.verdicts.record(Check::GameOver, fault);
    }

    pub(super) fn check_invalid_answers(&mut self) -> Result<(), Aborted> {
        self.win_first_game(PlayStyle::Quick, &[])?;
        if !self.is_at_question() {
            return Ok(());
        }
        let win = self.last_exchange();
        for answer in ["1", "x"] {
            let response = self.conversation.ask(answer, ResponseKind::InvalidAnswer);
            let wordings = [INVALID_ANSWER, INVALID_ANSWER.trim_end_matches('.')];
            let detail = if !wordings.iter().any(|words| wording::says(&response.body, words)) {
                format!("It does not refuse the answer {answer} in the words asked for.")
            } else if !self.is_at_question()
                || response.prompt.is_none() && !self.has_missing_question_fault()
            {
                format!("After the answer {answer} it does not ask again.")
            } else {
                continue;
            };
            let expected = format!("{INVALID_ANSWER} (and the question again)");
            self.verdicts.fail(Check::InvalidAnswer, self.fault_since(win, &detail, &expected));
            return Ok(());
        }
        if self.verdicts.has_failed(Check::Replay) {
            self.verdicts.pass(Check::InvalidAnswer);
        } else {
            self.answer_yes("Y", Check::InvalidAnswer, win);
        }
        Ok(())
    }

    fn has_missing_question_fault(&self) -> bool {
        self.conversation.parser.hides_prompts() || self.verdicts.has_failed(Check::Replay)
    }
}
