//! Whether a program draws legal secrets, and begins with another in another run.

use std::collections::BTreeSet;

use mastermind::{Code, Preset, Repeats, Rules};

use super::secret_search::PlayStyle;
use super::tester::{Aborted, Dialogue, MakerTester};
use super::verdicts::{Check, MakerFault};

/// A correct program fails by chance less often than once in this many tests.
const ODDS: f64 = 1e7;
/// Illegal secrets are looked for among at most so many codes.
const MAX_WIDER_CODES: u64 = 1 << 24;

pub struct IllegalSecret {
    name: String,
    pub has_foreign_symbol: bool,
    has_repeat: bool,
}

impl<D: Dialogue> MakerTester<'_, D> {
    /// A code that `fits` although the rules do not allow it as a secret.
    pub(super) fn illegal_secret(&self, fits: impl Fn(Code) -> bool) -> Option<IllegalSecret> {
        let rules = &self.settings.rules;
        // One more symbol stands for every character that is not among the game's.
        let symbols = ('0'..='9').chain('a'..='z').take(rules.symbols().len() + 1);
        let wider = Rules::new(rules.pegs(), &String::from_iter(symbols), Repeats::Allowed);
        let wider = wider.ok().filter(|it| it.secret_count() <= MAX_WIDER_CODES)?;
        let secret = wider.secrets().find(|&it| fits(it) && rules.secret(it.symbols()).is_err())?;
        let symbols = BTreeSet::from_iter(secret.symbols().iter().map(|&it| usize::from(it)));
        Some(IllegalSecret {
            name: rules.format(secret),
            has_foreign_symbol: symbols.contains(&rules.symbols().len()),
            has_repeat: symbols.len() < rules.pegs() && !rules.has_words(),
        })
    }

    /// `tried` says how many guesses were made.
    pub(super) fn illegal_secret_fault(&self, secret: &IllegalSecret, tried: &str) -> MakerFault {
        let noun = self.settings.setup.view().symbol_noun;
        let flaw = match (secret.has_foreign_symbol, secret.has_repeat) {
            (true, _) => "where ? is a character that no guess may hold".to_owned(),
            (false, true) => format!("which repeats a {noun}"),
            (false, false) => "which the rules do not allow".to_owned(),
        };
        let name = &secret.name;
        let detail = format!("None of {tried} won. Its replies fit the secret {name}, {flaw}.");
        self.fault(&detail, "a secret that can be guessed")
    }

    pub(super) fn check_first_secrets(&mut self) -> Result<(), Aborted> {
        if self.settings.codes.len() == 1 {
            self.verdicts.pass(Check::Random);
            return Ok(());
        }
        let runs = ODDS.log(self.settings.codes.len() as f64).ceil() as usize;
        // In gotw each run is one game, so these runs also supply the secrets for checking replies.
        let (wanted, style) = match self.settings.exact_dialogue {
            Some(Preset::Gotw) => (3, PlayStyle::Thorough),
            _ => (2, PlayStyle::Quick),
        };
        let different = |it: &Self| BTreeSet::from_iter(&it.first_secrets).len();
        for _ in 0..runs {
            if different(self) < wanted {
                self.wait_for_next_second()?;
                D::find_first_secret(self, style)?;
            }
        }
        let fault = (different(self) == 1).then(|| {
            let secret = self.typed(self.first_secrets[0]);
            let detail = format!("Every run begins with the secret {secret}, also in {} different seconds.", runs + 1);
            let transcript = format!(
                "(one run)\n> {secret}\n  wins\n(another, a second later)\n> {secret}\n  expected: counts\n  got:      a win\n"
            );
            MakerFault { detail, transcript, length: self.last_exchange() }
        });
        self.verdicts.record(Check::Random, fault);
        Ok(())
    }
}
