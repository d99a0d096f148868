//! Entering a secret for a friend, a peg at a time.

use serde::{Deserialize, Serialize};

use super::Invitation;
use crate::app::{Board, ChosenRules, Clock, Refusal, SecretSource, SetupView, Store};
use crate::rules::{Code, digest};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum SecretEditorAction {
    Put(u8),
    Type(String),
    Erase,
}

pub struct SecretEditor {
    chosen: ChosenRules,
    random: u64,
    symbols: Vec<u8>,
    /// Why the last action was refused.
    refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct SecretEditorView {
    pub setup: SetupView,
    pub pegs: Vec<Option<u8>>,
    /// Why the last action was refused, or why the full row cannot be a secret.
    pub refusal: Option<Refusal>,
    pub invitation: Option<Invitation>,
}

impl SecretEditor {
    pub fn new(chosen: ChosenRules, clock: &dyn Clock) -> Self {
        Self { chosen, random: clock.seed(), symbols: Vec::new(), refusal: None }
    }

    pub fn act(&mut self, action: SecretEditorAction) {
        self.refusal = self.apply(action).err();
    }

    fn apply(&mut self, action: SecretEditorAction) -> Result<(), Refusal> {
        let rules = &self.chosen.setup.rules;
        let symbols = match action {
            SecretEditorAction::Put(symbol) => vec![symbol],
            SecretEditorAction::Type(text) => rules.parse_whole(&text)?,
            SecretEditorAction::Erase => {
                self.symbols.pop();
                return Ok(());
            }
        };
        if symbols.iter().any(|&symbol| usize::from(symbol) >= rules.symbols().len()) {
            return Err(Refusal::new("unknown-symbol", "no secret of this game has that symbol"));
        }
        if self.symbols.len() + symbols.len() > rules.pegs() {
            return Err(Refusal::new("row-full", "the code is complete; erase a peg to change it"));
        }
        self.symbols.extend(symbols);
        Ok(())
    }

    /// Starts the game, for a friend at the same device.
    pub fn start(&self, store: &mut Store) -> Result<Board, Refusal> {
        let (secret, number) = self.secret()?;
        self.chosen.start(SecretSource::Guest { secret, number }, store)
    }

    /// The secret, and a number that differs for each one that is set here.
    fn secret(&self) -> Result<(Code, u32), Refusal> {
        let rules = &self.chosen.setup.rules;
        let secret = rules.secret(&rules.with_accents(self.symbols.clone()))?;
        Ok((secret, (self.random ^ digest(&rules.format(secret))) as u32))
    }

    pub fn view(&self) -> SecretEditorView {
        let source =
            self.secret().map(|(secret, number)| SecretSource::Challenge { secret, number });
        let mut setup = self.chosen.setup.view();
        setup.symbols.truncate(self.chosen.setup.rules.symbols().len());
        let fault = source.clone().err().filter(|_| self.symbols.len() == setup.pegs);
        SecretEditorView {
            pegs: (0..setup.pegs).map(|peg| self.symbols.get(peg).copied()).collect(),
            setup,
            refusal: self.refusal.clone().or(fault),
            invitation: source.ok().and_then(|source| self.chosen.spec(source).invitation()),
        }
    }
}
