//! Holds every reply against the secret, and says why some are wrong.

use mastermind::Code;
use mastermind::notation::{counted, grouped};

use super::Examiner;
use super::Stop;
use super::findings::{Check, Fault};
use super::hunt::Hunt;
use super::play::Outcome;
use super::slips::{Slip, Told};

impl Examiner<'_> {
    fn first_wrong(&self, secret: Code, rows: &[Told]) -> Option<Told> {
        rows.iter().copied().find(|row| !Slip::None.explains(self.exam.dialect, secret, &[*row]))
    }

    fn right_reply(&self, secret: Code, guess: Code) -> String {
        let (dialect, feedback) = (self.exam.dialect, secret.score(guess));
        match self.exam.is_alphabetic() {
            true => dialect.counts(feedback).join(" / "),
            false => dialect.numbers(feedback).map(|number| number.to_string()).join(" "),
        }
    }

    /// The last exchange has shown `secret` to be the secret, unless it is the one that is wrong.
    pub(super) fn check_replies(&mut self, secret: Code, rows: Vec<Told>) {
        let wrong = self.first_wrong(secret, &rows);
        self.findings.settle(Check::Feedback, wrong.map(|wrong| self.wrong_reply(secret, wrong)));
        // A few replies fit some code by chance.
        if self.false_win.is_none() && rows.len() > 2 * self.exam.rules.pegs() {
            self.false_win = wrong.and_then(|wrong| {
                let other = self.fitting_codes(&rows).next()?;
                Some(self.wrong_win(secret, other, wrong))
            });
        }
        self.won.push((secret, rows));
    }

    pub(super) fn fitting_codes(&self, rows: &[Told]) -> impl Iterator<Item = Code> {
        let fits = |&code: &Code| Slip::None.explains(self.exam.dialect, code, rows);
        self.exam.codes.iter().copied().filter(fits)
    }

    fn wrong_reply(&self, secret: Code, wrong: Told) -> Fault {
        let [name, guess] = [secret, wrong.guess].map(|code| self.typed(code));
        let detail = format!("The secret was {name}, so its reply to {guess} is wrong.");
        let expected = self.right_reply(secret, wrong.guess);
        self.talk.log.fault(self.beside_the_win(wrong), wrong.exchange, detail, &expected)
    }

    fn wrong_win(&self, winner: Code, secret: Code, witness: Told) -> Fault {
        let [name, other, guess] = [winner, secret, witness.guess].map(|code| self.typed(code));
        let detail = format!(
            "It takes {name} for the secret, although its replies fit {other}, and the one to {guess} rules {name} out."
        );
        let expected = self.right_reply(secret, winner);
        self.talk.log.fault(self.beside_the_win(witness), self.talk.log.last(), detail, &expected)
    }

    fn beside_the_win(&self, row: Told) -> Vec<usize> {
        let mut shown = vec![row.exchange, self.talk.log.last()];
        shown.dedup();
        shown
    }

    /// Adds to a fault in the feedback what all the games together show. One game alone may not
    /// tell a wrong reply from a wrong win.
    pub(super) fn name_the_cause(&mut self) {
        let dialect = self.exam.dialect;
        let explains = |slip: &Slip| {
            self.won.iter().all(|(secret, rows)| slip.explains(dialect, *secret, rows))
        };
        let slip = Slip::all().find(explains);
        if let Some(fault) = self.false_win.take()
            && slip.is_none()
            && self.won.iter().all(|(_, rows)| self.fitting_codes(rows).next().is_some())
        {
            self.findings.withdraw(Check::Feedback);
            return self.findings.fail(Check::Feedback, fault);
        }
        let rows = || {
            self.won.iter().flat_map(|(secret, rows)| rows.iter().map(move |row| (*secret, *row)))
        };
        let wrong = rows()
            .filter(|&(secret, row)| self.first_wrong(secret, &[row]).is_some())
            .count() as u64;
        let summary = match slip.map(Slip::cause) {
            Some(None) => return,
            Some(Some(cause)) => format!(" One cause explains every reply: {cause}."),
            None => format!(
                " Wrong replies in all: {} of {}.",
                grouped(wrong),
                grouped(rows().count() as u64)
            ),
        };
        if let Some(fault) = self.findings.fault(Check::Feedback) {
            fault.detail += &summary;
        }
    }

    /// No code has won, and the program has given no counts for these.
    pub(super) fn explain_no_win(&mut self, hunt: &Hunt, unscored: &[Code]) -> Outcome {
        let (dialect, rows) = (self.exam.dialect, &hunt.rows);
        let fits = |code: Code| Slip::all().any(|slip| slip.explains(dialect, code, rows));
        let tried = counted(rows.len() as u64, "guess");
        if unscored.iter().any(|&code| fits(code)) || self.blame_the_secret(&tried, fits) {
            return Ok(None);
        }
        let likeliest = hunt.ranking()[0];
        let name = self.typed(likeliest);
        let fault = match self.first_wrong(likeliest, rows) {
            Some(wrong) => {
                let cause = Slip::all()
                    .find(|slip| slip.explains(dialect, likeliest, rows))
                    .and_then(Slip::cause);
                let detail = format!(
                    "None of {tried} won, and its replies contradict each other. They fit {name} best, so the reply to {} is likely wrong.{}",
                    self.typed(wrong.guess),
                    cause.map_or(String::new(), |cause| format!(
                        " One cause explains every reply: {cause}."
                    )),
                );
                self.talk.log.fault(
                    vec![wrong.exchange],
                    wrong.exchange,
                    detail,
                    &self.right_reply(likeliest, wrong.guess),
                )
            }
            None => self.fault(format!("None of {tried} won in the time for a game."), "a win"),
        };
        self.findings.fail(Check::Feedback, fault);
        Err(Stop)
    }
}
