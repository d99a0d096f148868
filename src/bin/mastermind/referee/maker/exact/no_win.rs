//! Explains a game in which every code was tried, or time ran out, without a win.

use mastermind::Code;
use mastermind::notation::counted;

use super::ExactTester;
use crate::referee::maker::scoring_bugs::ScoringBug;
use crate::referee::maker::secret_search::SecretSearch;
use crate::referee::maker::tester::{Aborted, GameOutcome};
use crate::referee::maker::verdicts::Check;

impl ExactTester<'_> {
    /// Says why no code has won. `unscored` are the guesses for which the program gave no counts.
    pub(super) fn explain_no_win(
        &mut self,
        search: &SecretSearch,
        unscored: &[Code],
    ) -> GameOutcome {
        let (format, rows) = (self.settings.format, &search.rows);
        let fits = |code: Code| self.settings.is_explained_by(code, rows);
        let tried = counted(rows.len() as u64, "guess");
        if unscored.iter().any(|&code| fits(code)) || self.check_for_illegal_secret(&tried, fits) {
            return Ok(None);
        }
        let likeliest = search.ranking()[0];
        let Some(wrong) = self.first_wrong(likeliest, rows) else {
            self.fail(
                Check::Feedback,
                &format!("None of {tried} won in the time for a game."),
                "a win",
            );
            return Err(Aborted);
        };
        let bug = ScoringBug::all(format).find(|bug| bug.explains(format, likeliest, rows));
        let cause = bug.and_then(ScoringBug::cause).unwrap_or_default();
        let [name, guess] = [likeliest, wrong.guess].map(|code| self.typed(code));
        let detail = format!(
            "None of {tried} won, and its replies contradict each other. They fit {name} best, so the reply to {guess} is likely wrong.{cause}"
        );
        let expected = self.right_reply(likeliest, wrong.guess);
        let fault = self.log().fault(&[wrong.exchange], wrong.exchange, &detail, &expected);
        self.verdicts.fail(Check::Feedback, fault);
        Err(Aborted)
    }

    /// Fails `Random`, and returns true, if the replies fit an illegal secret.
    fn check_for_illegal_secret(&mut self, tried: &str, fits: impl Fn(Code) -> bool) -> bool {
        let Some(secret) = self.illegal_secret(fits) else { return false };
        if secret.has_foreign_symbol
            && self.won.is_empty()
            && self.verdicts.has_failed(Check::Random)
        {
            // If that happens in every game, it is likelier that one place is never scored.
            self.verdicts.withdraw(Check::Random);
            return false;
        }
        self.verdicts.fail(Check::Random, self.illegal_secret_fault(&secret, tried));
        true
    }
}
