//! Proves a claim by going through the guesses, as the checker will.
//!
//! For each guess that the sizes of its parts do not refute, it cites claims about some of the parts.
//! A claim costs the checker a pass over all guesses, and each step up in its bound costs more than
//! the last. So claims that are made already go first, and new ones ask for as little as they can.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::super::bounds::{Total, UNLIMITED, size_bound};
use super::super::key::Key;
use super::super::position::Position;
use super::Prover;
use super::claims::{Claim, key_of};
use crate::rules::Code;
use crate::solver::lanes::bits;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;
use crate::solver::symmetry::{Relabelling, Symmetry};
use crate::sort;

/// That is all reorderings of five pegs. With more pegs, some guesses are refuted needlessly.
const MOST_SYMMETRIES: usize = 120;

/// A part that some guess leaves of the claim's set. Many guesses leave the same.
struct KnownPart {
    codes: Vec<Code>,
    key: Option<Key>,
    /// What the checker knows of its total, by itself or from a citation.
    bound: Total,
}

/// A part of the guess at hand.
struct OpenPart {
    /// Its place among the known parts.
    index: usize,
    size: usize,
    /// The bound that is to be cited, if it is above the known one.
    bound: Total,
    is_exact: bool,
}

impl Prover<'_> {
    pub(super) fn prove_by_guesses(
        &mut self,
        claim: Claim,
        codes: Remaining,
    ) -> Result<(), Stopped> {
        let search = self.search;
        let position = search.position(&search.part(codes, UNLIMITED))?;
        let (branching, symmetries) = (position.part_counts.branching, closure(&position.symmetry));
        self.text.begin_guesses(claim.number, branching, &symmetries);

        let (mut known, mut indices) = (Vec::new(), HashMap::<Vec<u64>, usize>::new());
        let (mut partitioner, mut sizes, mut masks) =
            (position.guesses.partitioner(), Vec::new(), Vec::new());
        for candidate in position.shortlist(0..claim.bound)?.moves {
            if !is_examined(&position, &symmetries, position.guess(candidate)) {
                continue;
            }
            let guess = partitioner.partition(candidate.index(), &mut sizes, &mut masks)?;
            let (mut total, mut open) = (codes.len() as Total, Vec::new());
            for (mask, &size) in masks.chunks_exact(codes.len().div_ceil(64)).zip(&sizes) {
                if size <= 2 {
                    total += size_bound(size, branching, UNLIMITED);
                    continue;
                }
                let index = indices.get(mask).copied().unwrap_or_else(|| {
                    known.push(self.known_part(codes, mask, branching));
                    *indices.entry(mask.to_vec()).or_insert(known.len() - 1)
                });
                let bound = known[index].bound;
                open.push(OpenPart { index, size: size as usize, bound, is_exact: false });
                total += bound;
            }
            if total < claim.bound {
                self.choose_bounds(codes, &mut known, &mut open, claim.bound - total)?;
                open.iter()
                    .for_each(|it| self.cite_part(codes, guess, &mut known[it.index], it.bound));
            }
        }
        Ok(())
    }

    fn known_part(&self, set: Remaining, mask: &[u64], branching: u32) -> KnownPart {
        let words = mask.iter().zip(set.chunks(64));
        let codes =
            Vec::from_iter(words.flat_map(|(&word, codes)| bits(word).map(|bit| codes[bit])));
        let of_members = self.search.best_member(&self.search.part(set.with(&codes), UNLIMITED));
        let of_size = size_bound(codes.len() as u32, branching, UNLIMITED);
        let bound = of_members.map_or(0, |(.., bound)| bound.lower).max(of_size);
        KnownPart { codes, key: None, bound }
    }

    /// Raises the bounds of the parts by `gap` in all.
    fn choose_bounds(
        &self,
        set: Remaining,
        known: &mut [KnownPart],
        open: &mut [OpenPart],
        mut gap: Total,
    ) -> Result<(), Stopped> {
        let (search, tuning) = (self.search, self.search.scorer.tuning());
        let mut claimed = Vec::with_capacity(open.len());
        for (place, part) in open.iter().enumerate() {
            let KnownPart { codes, key, .. } = &mut known[part.index];
            let key = *key.get_or_insert_with(|| key_of(search.context.space, set.with(codes)));
            claimed
                .extend(self.claims.bound_of(key).map(|it| (it.saturating_sub(part.bound), place)));
        }
        sort::by_key(&mut claimed, |&(gain, _)| Reverse(gain));
        for (gain, place) in claimed {
            if gap > 0 {
                open[place].bound += gain;
                gap = gap.saturating_sub(gain);
            }
        }

        sort::by_key(open, |part| Reverse(part.size));
        let part_of = |open: &OpenPart| search.part(set.with(&known[open.index].codes), UNLIMITED);
        for open in open.iter_mut() {
            let quick = match () {
                () if gap == 0 => break,
                () if tuning.uses_strata => {
                    let strata = search.strata(&part_of(open), open.bound + gap)?;
                    strata.map_or(0, |(_, [a, b])| (a.lower + b.lower).min(open.bound + gap))
                }
                () if tuning.shares_gap => search.position(&part_of(open))?.part_counts.cheapest,
                () => break,
            };
            gap = gap.saturating_sub(quick.saturating_sub(open.bound));
            open.bound = open.bound.max(quick);
        }
        while gap > 0 {
            let weight = |part: &OpenPart| (part.size * (part.size << 8).isqrt()) as u64;
            let mut weights: u64 = open.iter().filter(|it| !it.is_exact).map(weight).sum();
            assert!(weights > 0, "every claim is one that the search has found to be true");
            for open in open.iter_mut().filter(|it| !it.is_exact) {
                let share = (u64::from(gap) * weight(open)).div_ceil(weights) as Total;
                weights -= weight(open);
                let asked = open.bound + if tuning.shares_gap { share } else { gap };
                let mut part = part_of(open);
                if asked > open.bound {
                    search.solve(&mut part, asked)?;
                }
                let reached = part.state.bound.lower.clamp(open.bound, asked);
                gap -= reached - open.bound;
                (open.bound, open.is_exact) = (reached, reached < asked);
            }
        }
        Ok(())
    }

    fn cite_part(&mut self, set: Remaining, guess: Code, part: &mut KnownPart, bound: Total) {
        if bound > part.bound {
            part.bound = bound;
            match self.claims.cite(self.search.context.space, set.with(&part.codes), bound) {
                Some(known) => self.text.cite(known, bound),
                None => self.text.new_part(guess, part.codes[0], bound),
            }
        }
    }
}

/// A symmetry for each order of the pegs that the reorderings lead to, but for their own order.
fn closure(symmetry: &Symmetry) -> Vec<Relabelling> {
    let (mut found, mut done) = (vec![Relabelling::identity()], 0);
    while done < found.len() && found.len() < MOST_SYMMETRIES {
        for reordering in &symmetry.reorderings {
            let product = found[done].then(reordering);
            if found.iter().all(|it| it.pegs != product.pegs) {
                found.push(product);
            }
        }
        done += 1;
    }
    found.split_off(1)
}

/// Whether the checker will look at the guess, and not skip it for an earlier one.
fn is_examined(position: &Position, symmetries: &[Relabelling], guess: Code) -> bool {
    let earliest = |guess| position.symmetry.earliest_renaming(guess);
    position.search.context.space.group.is_none()
        || earliest(guess) == guess
            && symmetries.iter().all(|it| earliest(it.apply(&guess)) >= guess)
}
