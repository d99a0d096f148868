//! Whether a program draws legal secrets, and begins with another in another run.

use std::collections::BTreeSet;
use std::time::Duration;

use mastermind::{Code, Repeats, Rules};

use super::findings::{Check, Fault};
use super::hunt::Pace;
use super::{Examiner, Stop};

/// A right program fails by chance less often than once in so many times.
const ODDS: f64 = 1e7;

impl Examiner<'_> {
    /// Programs seed from the clock in whole seconds.
    pub(super) fn wait_for_the_clock(&self) -> Result<(), Stop> {
        self.talk.program.pause(Duration::from_millis(1050)).map_err(|_| Stop)
    }

    /// Returns whether a game that could not be won had a secret against the rules.
    pub(super) fn blame_the_secret(&mut self, tried: &str, fits: impl Fn(Code) -> bool) -> bool {
        let rules = &self.exam.rules;
        // The digit stands for every character that is not among the game's.
        let wider = Rules::new(rules.pegs(), &(rules.symbols().concat() + "0"), Repeats::Allowed)
            .expect("both games have letters alone, and room for one more symbol");
        let is_illegal = |code: &Code| rules.secret(code.symbols()).is_err();
        let Some(secret) = wider.secrets().filter(is_illegal).find(|&code| fits(code)) else {
            return false;
        };
        let symbol =
            |&index: &u8| rules.symbols().get(usize::from(index)).map_or("?", String::as_str);
        let name: String = secret.symbols().iter().map(symbol).collect();
        let (flaw, expected) = if !name.contains('?') {
            ("which repeats a letter", "a secret of distinct letters")
        } else if self.won.is_empty() && self.findings.has_failed(Check::Random) {
            // Where that happens every time, it is more likely that a place is never scored.
            self.findings.withdraw(Check::Random);
            return false;
        } else {
            ("where ? is a character that no guess may hold", "a secret that can be guessed")
        };
        let detail = format!("None of {tried} won. Its replies fit the secret {name}, {flaw}.");
        self.findings.fail(Check::Random, self.fault(detail, expected));
        true
    }

    pub(super) fn check_first_secrets(&mut self) -> Result<(), Stop> {
        let runs = ODDS.log(self.exam.codes.len() as f64).ceil() as usize;
        // Where each run is one game, these are also the only secrets to hold the replies against.
        let (wanted, pace) =
            if self.exam.is_alphabetic() { (2, Pace::Quick) } else { (3, Pace::Thorough) };
        let different = |it: &Self| BTreeSet::from_iter(&it.first_secrets).len();
        for _ in 0..runs {
            if different(self) < wanted {
                self.wait_for_the_clock()?;
                self.win_first_game(pace, &[])?;
            }
        }
        let fault = (different(self) == 1).then(|| {
            let secret = self.typed(self.first_secrets[0]);
            let detail = format!("Every run begins with the secret {secret}, also in {} different seconds.", runs + 1);
            let transcript = format!(
                "(one run)\n> {secret}\n  wins\n(another, a second later)\n> {secret}\n  expected: counts\n  got:      a win\n"
            );
            Fault { detail, transcript, length: self.talk.log.last() }
        });
        self.findings.settle(Check::Random, fault);
        Ok(())
    }
}
