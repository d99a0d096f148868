//! The congratulation, and the number of guesses in it.

use mastermind::notation::counted;

use super::findings::Check;
use super::reading::Heard;
use super::{Examiner, speech};
use crate::dialogue::alphabetic;

const ONE_SHORT: &str = "The count is always one short, as in the assignment's own sample run.";

impl Examiner<'_> {
    /// The game began at the exchange `first`, and so many guesses were scored, the winning one too.
    pub(super) fn check_count(&mut self, heard: &Heard, guesses: usize, first: usize) {
        let lower = heard.body.to_lowercase();
        let reported =
            speech::numbers(&lower[lower.find("congrat").unwrap_or(0)..]).first().copied();
        let says = |count: i64| {
            let nouns = if count == 1 { &["guesses", "guess"][..] } else { &["guesses"] };
            nouns
                .iter()
                .any(|noun| speech::says(&heard.body, &alphabetic::congratulation(count, noun)))
        };
        let expected =
            alphabetic::congratulation(guesses, if guesses == 1 { "guess" } else { "guesses" });
        let Some(reported) = reported.filter(|&count| says(count)) else {
            let fault = self.fault("The congratulation is not worded as asked.", &expected);
            return self.findings.fail(Check::GuessCount, fault);
        };
        let error = reported - guesses as i64;
        let usual = *self.count_error.get_or_insert(error);
        let refused = (self.talk.log.last() + 1 - first - guesses) as i64;
        let fault = |detail: &str| {
            let made = counted(guesses as u64, "guess");
            self.talk.log.fault_since(
                first,
                format!("It says {reported} after {made}{detail}."),
                &expected,
            )
        };
        match (first > 1, error == usual) {
            (true, true) => {}
            (true, false) => {
                let fault = fault(" in a later game: the count does not start afresh");
                self.stale_count.get_or_insert(fault);
            }
            (false, true) if error == 0 => self.findings.pass(Check::GuessCount),
            (false, true) if error == -1 => self.findings.remark(Check::GuessCount, ONE_SHORT),
            (false, _) => {
                let counts_refused = (1..=refused).contains(&(error - usual));
                let fault = fault(if counts_refused {
                    ": it counts guesses that it has refused"
                } else {
                    ""
                });
                self.findings.fail(Check::GuessCount, fault);
            }
        }
    }
}
