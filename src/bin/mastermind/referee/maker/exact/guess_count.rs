//! The congratulation, and the number of guesses in it.

use mastermind::notation::counted;

use super::ExactTester;
use super::response::Response;
use super::wording;
use crate::dialogue::alphabetic;
use crate::referee::maker::verdicts::Check;

const ONE_SHORT: &str = "The count is always one short, as in the assignment's own sample run.";

impl ExactTester<'_> {
    /// `guesses` counts the scored guesses, the winning one too. The game began at the exchange `first`.
    pub(super) fn check_count(&mut self, response: &Response, guesses: usize, first: usize) {
        let lower = response.body.to_lowercase();
        let reported =
            wording::numbers(&lower[lower.find("congrat").unwrap_or(0)..]).first().copied();
        let says = |count: i64| {
            let nouns = if count == 1 { &["guesses", "guess"][..] } else { &["guesses"] };
            let mut sentences = nouns.iter().map(|noun| alphabetic::congratulation(count, noun));
            sentences.any(|sentence| wording::says(&response.body, &sentence))
        };
        let expected =
            alphabetic::congratulation(guesses, if guesses == 1 { "guess" } else { "guesses" });
        let Some(reported) = reported.filter(|&count| says(count)) else {
            return self.fail(
                Check::GuessCount,
                "The congratulation is not worded as asked.",
                &expected,
            );
        };
        let error = reported - guesses as i64;
        let usual = *self.findings.count_error.get_or_insert(error);
        let refused = (self.last_exchange() + 1 - first - guesses) as i64;
        let fault = |detail: &str| {
            let made = counted(guesses as u64, "guess");
            self.fault_since(first, &format!("It says {reported} after {made}{detail}."), &expected)
        };
        let is_later_game = first > 1;
        match (is_later_game, error == usual) {
            (true, true) => {}
            (true, false) => {
                let fault = fault(" in a later game: the count does not start afresh");
                self.findings.stale_count.get_or_insert(fault);
            }
            (false, true) if error == 0 => self.verdicts.pass(Check::GuessCount),
            (false, true) if error == -1 => self.verdicts.remark(Check::GuessCount, ONE_SHORT),
            (false, _) if (1..=refused).contains(&(error - usual)) => {
                self.verdicts
                    .fail(Check::GuessCount, fault(": it counts guesses that it has refused"));
            }
            (false, _) => self.verdicts.fail(Check::GuessCount, fault("")),
        }
    }
}
