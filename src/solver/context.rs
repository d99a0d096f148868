use super::machine::Machine;
use super::monitor::{Monitor, Stopped};
use super::prices;
use super::replies::GuessColumns;
use super::search_space::SearchSpace;
use crate::rules::{GuessConstraint, Variant};

/// What every search needs: the rules, which guesses are allowed, where to run and when to stop.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub space: &'a SearchSpace,
    /// Whether only codes that could still be the secret may be guessed.
    pub possible_only: bool,
    pub machine: Machine,
    pub monitor: &'a Monitor<'a>,
}

impl<'a> Context<'a> {
    /// Allows any guess, and runs on one thread.
    pub fn new(space: &'a SearchSpace, monitor: &'a Monitor<'a>) -> Self {
        Self { space, possible_only: false, machine: Machine::single_threaded(), monitor }
    }

    #[inline(always)]
    pub fn rules(&self) -> &'a Variant {
        &self.space.rules
    }

    #[inline(always)]
    pub fn spend(&self, work: usize) -> Result<(), Stopped> {
        self.monitor.spend(work)
    }

    /// The guesses that hard mode allows, or `None` where it allows every guess.
    pub fn allowed_guesses(
        &self,
        constraint: &GuessConstraint,
    ) -> Result<Option<GuessColumns>, Stopped> {
        if constraint.allows_all() {
            return Ok(None);
        }
        let all = self.space.columns();
        let allowed = all.allowed_by(constraint, self.machine);
        self.spend(prices::allowed_guesses(all.blocks(), allowed.guesses.len()))?;
        Ok(Some(allowed))
    }

    /// No guess leaves more parts open.
    #[inline]
    pub fn most_open_parts(&self) -> u32 {
        self.space.most_parts as u32 - 1
    }
}
