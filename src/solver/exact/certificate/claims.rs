//! The sets that have been cited so far, each with the highest bound that was cited for it.
//!
//! A claim cites only smaller sets. So if the largest set is always proved next, its bound can rise
//! no more, and no set is proved twice.

use std::collections::{BinaryHeap, HashMap};

use super::super::bounds::Total;
use super::super::key::{Key, Question, standard_relabelling};
use crate::rules::Code;
use crate::solver::remaining::Remaining;
use crate::solver::search_space::SearchSpace;
use crate::solver::symmetry::Relabelling;

/// The total of the set with this number is at least `bound`.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub number: u32,
    pub bound: Total,
}

/// A set that has a number already, and the relabelling that turns it into the one at hand.
pub(super) struct KnownSet {
    pub number: u32,
    pub relabelling: Relabelling,
}

struct CitedSet {
    /// Places among all secrets, which take a tenth of the room of the codes.
    members: Box<[u16]>,
    bound: Total,
    to_standard: Relabelling,
}

pub(super) struct Claims<'a> {
    secrets: &'a [Code],
    sets: Vec<CitedSet>,
    numbers: HashMap<[u64; 2], u32>,
    /// The size and the number of each set that is not proved yet.
    unproved: BinaryHeap<(usize, u32)>,
}

pub(super) fn key_of(space: &SearchSpace, codes: Remaining) -> Key {
    Key::of(space, codes, Question::LeastTotal, codes.len() as u32)
}

impl<'a> Claims<'a> {
    pub fn about_all(secrets: &'a [Code], bound: Total) -> Self {
        let (sets, numbers, unproved) = Default::default();
        let mut claims = Self { secrets, sets, numbers, unproved };
        claims.add(secrets, bound, Relabelling::identity());
        claims
    }

    pub fn next_to_prove(&mut self) -> Option<Claim> {
        let (_, number) = self.unproved.pop()?;
        Some(Claim { number, bound: self.sets[number as usize].bound })
    }

    pub fn take_codes(&mut self, claim: Claim) -> Vec<Code> {
        let members = std::mem::take(&mut self.sets[claim.number as usize].members);
        members.iter().map(|&place| self.secrets[usize::from(place)]).collect()
    }

    /// The bound that has to be proved anyway for the set with this key.
    pub fn bound_of(&self, key: Key) -> Option<Total> {
        Some(self.sets[*self.numbers.get(&key.0)? as usize].bound)
    }

    /// Notes that `bound` must be proved of the codes. Returns `None` if they get the next number.
    pub fn cite(
        &mut self,
        space: &SearchSpace,
        codes: Remaining,
        bound: Total,
    ) -> Option<KnownSet> {
        let to_standard = space.group.as_ref().map(|group| standard_relabelling(group, &codes));
        let to_standard = to_standard.unwrap_or_else(Relabelling::identity);
        let next = self.sets.len() as u32;
        let number = *self.numbers.entry(key_of(space, codes).0).or_insert(next);
        if number == next {
            self.add(&codes, bound, to_standard);
            return None;
        }
        let set = &mut self.sets[number as usize];
        set.bound = set.bound.max(bound);
        Some(KnownSet { number, relabelling: set.to_standard.then(&to_standard.inverse()) })
    }

    fn add(&mut self, codes: &[Code], bound: Total, to_standard: Relabelling) {
        let place = |code: &Code| self.secrets.partition_point(|secret| secret < code) as u16;
        self.unproved.push((codes.len(), self.sets.len() as u32));
        self.sets.push(CitedSet { members: codes.iter().map(place).collect(), bound, to_standard });
    }
}
