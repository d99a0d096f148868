//! Whether a program begins with another secret in another run.

use std::collections::BTreeSet;
use std::time::Duration;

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
