//! A game that was not won. Its secret is not known, so only a contradiction proves a fault.

use mastermind::Code;
use mastermind::notation::counted;

use super::AnyTester;
use crate::referee::maker::scoring_bugs::{ScoredGuess, ScoringBug};
use crate::referee::maker::verdicts::{Check, MakerFault};

impl AnyTester<'_> {
    /// `assumed` is a response among the rows that may have been misread.
    pub(super) fn check_lost_game(&mut self, rows: Vec<ScoredGuess>, assumed: Option<MakerFault>) {
        if self.settings.has_fitting_code(ScoringBug::None, &rows) {
            self.verdicts.pass(Check::Feedback);
        } else if let Some(obstacle) = assumed.filter(|_| !self.settings.is_explained(&rows)) {
            return self.verdicts.leave_unmade(Check::Feedback, obstacle);
        } else if !self.verdicts.has_failed(Check::Feedback) {
            self.verdicts.fail(Check::Feedback, self.contradiction(&rows));
            let tried = counted(rows.len() as u64, "guess");
            let secret = self.illegal_secret(self.fits(&rows));
            self.findings.illegal_secret = secret.map(|it| self.illegal_secret_fault(&it, &tried));
        }
        self.lost.push(rows);
    }

    fn fits(&self, rows: &[ScoredGuess]) -> impl Fn(Code) -> bool {
        |code| ScoringBug::None.explains(self.settings.format, code, rows)
    }

    /// Shows rows that no secret fits, none of which can be left out.
    fn contradiction(&self, rows: &[ScoredGuess]) -> MakerFault {
        let mut needed = rows.to_vec();
        for index in (0..rows.len()).rev() {
            let row = needed.remove(index);
            if self.settings.has_fitting_code(ScoringBug::None, &needed) {
                needed.insert(index, row);
            }
        }
        let shown = Vec::from_iter(needed.iter().map(|row| row.exchange));
        let (detail, expected) = match shown.len() {
            1 => ("No secret gives this reply.", "a reply that some secret gives"),
            _ => (
                "These replies contradict each other: no secret gives them all.",
                "a reply that agrees with those above",
            ),
        };
        let fault = self.log().fault(&shown, shown[shown.len() - 1], detail, expected);
        // A wrong reply in a game that was won is plainer, so it takes the place of this one.
        MakerFault { length: usize::MAX, ..fault }
    }

    /// Right replies to an illegal secret contradict each other too.
    pub(super) fn blame_illegal_secrets(&mut self) {
        let Some(fault) = self.findings.illegal_secret.take() else { return };
        let has_secret = |rows: &Vec<ScoredGuess>| {
            self.settings.has_fitting_code(ScoringBug::None, rows)
                || self.illegal_secret(self.fits(rows)).is_some()
        };
        if self.scoring_bug().is_none()
            && self.won.iter().all(|game| self.first_wrong(game.secret, &game.rows).is_none())
            && self.lost.iter().all(has_secret)
        {
            self.verdicts.withdraw(Check::Feedback);
            self.verdicts.pass(Check::Feedback);
            self.verdicts.fail(Check::Random, fault);
        }
    }
}
