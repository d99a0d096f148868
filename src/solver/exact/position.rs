//! A set of codes made ready for search: its symmetries, its guesses and their bounds.

use std::ops::Range;

use super::bounds::{Total, normalised, split_bound};
use super::part::Part;
use super::part_counts::{Move, PartCounts, Shortlist};
use super::scorer::Guesses;
use super::search_state::Search;
use super::table::Bound;
use crate::rules::Code;
use crate::solver::lanes::LANES;
use crate::solver::monitor::Stopped;
use crate::solver::prices;
use crate::solver::remaining::Remaining;
use crate::solver::symmetry::Symmetry;

/// In smaller sets, looking for symmetries of the pegs takes longer than it saves.
const REORDERED_SET: usize = 20;

pub(super) struct Position<'a> {
    pub search: &'a Search<'a>,
    pub codes: Remaining<'a>,
    pub left: u32,
    pub guesses: Box<dyn Guesses + 'a>,
    pub part_counts: PartCounts,
    pub symmetry: Symmetry,
}

impl Position<'_> {
    /// The moves worth trying for a total below `cutoff`, most promising first. One that is known
    /// to be best comes alone.
    pub fn moves(&self, cutoff: Total) -> Result<impl Iterator<Item = Move>, Stopped> {
        let perfect = self.part_counts.perfect;
        let others = if perfect.is_some() { Vec::new() } else { self.shortlist(0..cutoff)?.moves };
        Ok(perfect.into_iter().chain(others.into_iter().filter(|&each| self.is_worth_trying(each))))
    }

    /// The moves whose bounds lie in `range`. The counting must not have ended at a perfect guess.
    pub fn shortlist(&self, range: Range<Total>) -> Result<Shortlist, Stopped> {
        self.guesses.shortlist(&self.part_counts, range)
    }

    /// Whether the move has no earlier equivalent. An equivalent has the same bound, so it is listed too.
    pub fn is_worth_trying(&self, candidate: Move) -> bool {
        self.symmetry.is_first(self.guess(candidate))
    }

    pub fn guess(&self, chosen: Move) -> Code {
        self.guesses.code(chosen.index())
    }
}

impl Search<'_> {
    pub fn position<'a>(&'a self, part: &Part<'a>) -> Result<Position<'a>, Stopped> {
        let codes = part.codes;
        self.context.spend(prices::position(codes.len()))?;
        let symmetry = self.context.space.symmetry(&codes, codes.len() >= REORDERED_SET);
        let guesses = self.scorer.guesses(&self.context, codes, &symmetry)?;
        let part_counts = guesses.part_counts(part.left, part.state.bound.lower)?;
        Ok(Position { search: self, codes, left: part.left, guesses, part_counts, symmetry })
    }

    /// For a small set: the best guess among its own codes, its open parts, and the bound that follows.
    ///
    /// Only such a guess can win at once, so `n` codes cost at least `2n - 1`, and just that if the
    /// guess sets all others apart. Failing that they cost at least `2n`, and just that if the guess
    /// leaves only one pair together and there are three guesses left.
    pub fn best_member(&self, part: &Part) -> Option<(Code, u32, Bound)> {
        let codes = part.codes;
        let most = if self.context.possible_only {
            LANES
        } else {
            LANES.min(self.context.space.most_parts + 1)
        };
        if codes.len() > most || part.left < 2 {
            return None;
        }
        let (guess, parts) = self.scorer.best_member(&self.context, &codes);
        let size = codes.len() as Total;
        let bound = match codes.len() - 1 - parts {
            0 => Bound { lower: 2 * size - 1, exact: true },
            together => Bound { lower: 2 * size, exact: together == 1 && part.left > 2 },
        };
        Some((guess, parts as u32, bound))
    }

    /// Raises the part's bound without the table, and without looking at all guesses.
    ///
    /// A bound on the parts of any guess gives a bound on the total, just as counting them all does.
    pub fn bound_quickly(&self, part: &mut Part) -> Result<(), Stopped> {
        if std::mem::replace(&mut part.state.has_quick_bound, true) {
            return Ok(());
        }
        self.context.spend(prices::quick_bound(part.codes.len()))?;
        let of_members = self.best_member(part).map(|(_, parts, bound)| {
            part.state.raise(bound);
            parts
        });
        if part.state.bound.exact || part.left < 2 {
            return Ok(());
        }
        let of_all = match self.context.possible_only {
            true => of_members,
            false => self.scorer.most_parts(&self.context, &part.codes)?,
        };
        let Some(branching) = of_all.map(|parts| parts.max(1)) else { return Ok(()) };
        let size = part.codes.len() as u32;
        let bound = |size, parts: u32| split_bound(size, parts.max(1), branching, part.left - 1);
        let mut least = bound(size - 1, of_members.unwrap_or(branching));
        if self.context.possible_only {
            part.state.is_refined = true;
        } else {
            least = least.min(bound(size, branching));
        }
        part.state.raise(Bound { lower: normalised(size + least), exact: false });
        Ok(())
    }
}
