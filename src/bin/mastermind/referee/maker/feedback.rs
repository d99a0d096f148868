//! Checks every reply against the secret, and says why some are wrong.

use mastermind::Code;
use mastermind::notation::{Dialect, grouped};

use super::scoring_bugs::{ScoredGuess, ScoringBug};
use super::tester::{Dialogue, MakerTester, WonGame};
use super::verdicts::{Check, MakerFault};

impl<D: Dialogue> MakerTester<'_, D> {
    pub(super) fn first_wrong(&self, secret: Code, rows: &[ScoredGuess]) -> Option<ScoredGuess> {
        let is_right =
            |row: &ScoredGuess| ScoringBug::None.explains(self.settings.format, secret, &[*row]);
        rows.iter().copied().find(|row| !is_right(row))
    }

    pub(super) fn right_reply(&self, secret: Code, guess: Code) -> String {
        let (dialect, feedback) = (self.settings.format.dialect, secret.score(guess));
        match dialect {
            Dialect::Gotw => dialect.numbers(feedback).map(|it| it.to_string()).join(" "),
            _ if self.settings.is_alphabetic() => dialect.counts(feedback).join(" / "),
            _ => dialect.describe_replies(self.settings.rules.reply(secret, guess).into()),
        }
    }

    /// Checks the rows of a game that `secret` has just won. The win itself may be the fault.
    pub(super) fn check_replies(&mut self, secret: Code, rows: Vec<ScoredGuess>) {
        let wrong = self.first_wrong(secret, &rows);
        self.verdicts.record(Check::Feedback, wrong.map(|wrong| self.wrong_reply(secret, wrong)));
        // A few replies fit some code by chance. Under play alone, many short games make up for that.
        let has_evidence =
            self.settings.exact_dialogue.is_none() || rows.len() > 2 * self.settings.rules.pegs();
        if self.false_win.is_none() && has_evidence {
            self.false_win = wrong.and_then(|wrong| {
                let other = self.settings.fitting_codes(ScoringBug::None, &rows).next()?;
                Some(self.wrong_win(secret, other, wrong))
            });
        }
        let was_shown = rows.first().is_some_and(|first| {
            let start = first.exchange.saturating_sub(1)..first.exchange + 1;
            self.log().shows(start, &self.typed(secret))
        });
        self.won.push(WonGame { secret, rows, was_shown });
    }

    fn wrong_reply(&self, secret: Code, wrong: ScoredGuess) -> MakerFault {
        let [name, guess] = [secret, wrong.guess].map(|code| self.typed(code));
        let detail = format!("The secret was {name}, so its reply to {guess} is wrong.");
        let expected = self.right_reply(secret, wrong.guess);
        self.fault_with_win(wrong, wrong.exchange, &detail, &expected)
    }

    fn wrong_win(&self, winner: Code, secret: Code, witness: ScoredGuess) -> MakerFault {
        let [name, other, guess] = [winner, secret, witness.guess].map(|code| self.typed(code));
        let detail = format!(
            "It takes {name} for the secret, although its replies fit {other}, and the one to {guess} rules {name} out."
        );
        let expected = self.right_reply(secret, winner);
        self.fault_with_win(witness, self.last_exchange(), &detail, &expected)
    }

    /// A fault whose transcript shows `row` and the winning guess.
    fn fault_with_win(
        &self,
        row: ScoredGuess,
        faulty: usize,
        detail: &str,
        expected: &str,
    ) -> MakerFault {
        let mut shown = vec![row.exchange, self.last_exchange()];
        shown.dedup();
        self.log().fault(&shown, faulty, detail, expected)
    }

    /// The first way of scoring, right or wrong, that would have given every reply of every game.
    pub(super) fn scoring_bug(&self) -> Option<ScoringBug> {
        let format = self.settings.format;
        ScoringBug::all(format).find(|&bug| {
            self.won.iter().all(|game| bug.explains(format, game.secret, &game.rows))
                && self.lost.iter().all(|rows| self.settings.has_fitting_code(bug, rows))
        })
    }

    /// Adds to a fault in the feedback what all the games together show. One game alone may not
    /// tell a wrong reply from a wrong win.
    pub(super) fn explain_feedback_fault(&mut self) {
        let bug = self.scoring_bug();
        let mut games = self.won.iter().map(|game| &game.rows).chain(&self.lost);
        if bug.is_none()
            && games.all(|rows| self.settings.has_fitting_code(ScoringBug::None, rows))
            && let Some(fault) = self.false_win.take()
        {
            self.verdicts.withdraw(Check::Feedback);
            self.verdicts.pass(Check::Feedback);
            return self.verdicts.fail(D::FALSE_WIN, fault);
        }
        let (mut wrong, mut all) = (0, 0);
        for WonGame { secret, rows, .. } in &self.won {
            wrong += rows.chunks(1).filter_map(|row| self.first_wrong(*secret, row)).count() as u64;
            all += rows.len() as u64;
        }
        let summary = match bug {
            Some(bug) => bug.cause().unwrap_or_default(),
            None if wrong == 0 => String::new(),
            None => format!(" Wrong replies in all: {} of {}.", grouped(wrong), grouped(all)),
        };
        if let Some(fault) = self.verdicts.fault(Check::Feedback) {
            fault.detail += &summary;
        }
    }
}
