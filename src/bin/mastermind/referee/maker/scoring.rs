//! Holds every reply against the secret, and says why some are wrong.

use mastermind::notation::{counted, grouped};
use mastermind::{Code, Repeats, Rules};

use super::Examiner;
use super::Stop;
use super::findings::Check;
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

    /// The last exchange has shown `secret` to be the secret.
    pub(super) fn check_replies(&mut self, secret: Code, rows: Vec<Told>) {
        let (dialect, name) = (self.exam.dialect, self.typed(secret));
        let fault = self.first_wrong(secret, &rows).map(|wrong| {
            let is_slip = Slip::all().any(|slip| slip.explains(dialect, secret, &rows));
            let fitting = self.exam.codes.iter().find(|&&code| Slip::None.explains(dialect, code, &rows));
            let guess = self.typed(wrong.guess);
            let detail = match fitting.filter(|_| !is_slip && rows.len() > 2 * self.exam.rules.pegs()) {
                Some(&other) => format!(
                    "It takes {name} for the secret, although its replies fit {}, and the one to {guess} rules {name} out.",
                    self.typed(other)
                ),
                None => format!("The secret was {name}, so its reply to {guess} is wrong."),
            };
            let mut shown = vec![wrong.exchange, self.talk.log.last()];
            shown.dedup();
            self.talk.log.fault(shown, wrong.exchange, detail, &self.right_reply(secret, wrong.guess))
        });
        self.findings.settle(Check::Feedback, fault);
        self.won.push((secret, rows));
    }

    /// Adds to a fault in the feedback what all the games together show.
    pub(super) fn name_the_cause(&mut self) {
        let dialect = self.exam.dialect;
        let explains = |slip: &Slip| {
            self.won.iter().all(|(secret, rows)| slip.explains(dialect, *secret, rows))
        };
        let rows = || {
            self.won.iter().flat_map(|(secret, rows)| rows.iter().map(move |row| (*secret, *row)))
        };
        let wrong = rows()
            .filter(|&(secret, row)| self.first_wrong(secret, &[row]).is_some())
            .count() as u64;
        let summary = match Slip::all().find(explains).map(Slip::cause) {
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

    /// No code has won, and the program has refused these.
    pub(super) fn explain_no_win(&mut self, hunt: &Hunt, refused: &[Code]) -> Outcome {
        let (dialect, rows) = (self.exam.dialect, &hunt.rows);
        let fits = |code: Code| Slip::all().any(|slip| slip.explains(dialect, code, rows));
        if refused.iter().any(|&code| fits(code)) {
            return Ok(None);
        }
        let (pegs, symbols) = (self.exam.rules.pegs(), self.exam.rules.symbols().len());
        let with_repeats = Rules::with_colors(pegs, symbols, Repeats::Allowed).ok();
        let is_illegal = |code: &Code| self.exam.rules.secret(code.symbols()).is_err();
        let tried = counted(rows.len() as u64, "guess");
        if let Some(secret) =
            with_repeats.and_then(|it| it.secrets().filter(is_illegal).find(|&code| fits(code)))
        {
            let detail = format!(
                "None of {tried} won. Its replies fit the secret {}, which repeats a letter.",
                self.typed(secret)
            );
            let fault = self.fault(detail, "a secret of distinct letters");
            self.findings.fail(Check::Random, fault);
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
