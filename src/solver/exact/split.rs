//! The total after one given guess: its parts, their bounds, and the searches that they need.

use std::cmp::Reverse;
use std::ops::Range;

use super::bounds::{IMPOSSIBLE, Total, size_bound};
use super::context::{Goal, Search};
use super::glance::GLANCED_SET;
use super::part::{Facts, Part};
use super::position::Position;
use super::recent::RecentParts;
use super::scorer::{Cutter, PlainCutter};
use crate::rules::Code;
use crate::solver::lanes::bits;
use crate::solver::monitor::Stopped;

/// Tries guesses on one position, on one thread.
pub(super) struct Splitter<'a> {
    codes: &'a [Code],
    /// The guesses left after this one, and the most parts that any of them leaves open.
    left: u32,
    branching: u32,
    cutter: Box<dyn Cutter + 'a>,
    /// In each mask.
    words: usize,
    /// For the guess at hand, the size of each open part and one bit a code for its members.
    sizes: Vec<u32>,
    masks: Vec<u64>,
    open: Vec<OpenPart>,
    /// The totals of parts with up to two codes, which most are.
    tiny_totals: [Total; 3],
    gathered: Vec<Code>,
    recent: RecentParts,
    size_bounds_are_close: bool,
    estimated_sizes: Range<usize>,
    /// Whether small parts go first, each for its share. Under a mere limit, or where size bounds
    /// are far off, it is the largest part that refutes a guess.
    takes_shares: bool,
}

struct OpenPart {
    index: usize,
    facts: Facts,
}

/// How hard to work on a part, from least to most.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Glance,
    Recall,
    Estimate,
    Solve,
}

pub(super) trait Work: Fn(&mut Part, Effort, Total) -> Result<(), Stopped> {}

impl<F: Fn(&mut Part, Effort, Total) -> Result<(), Stopped>> Work for F {}

impl<'a> Splitter<'a> {
    pub fn new(position: &'a Position<'a>) -> Self {
        let Position { search, codes, left, guesses, survey, .. } = position;
        Self::with_cutter(search, codes, left - 1, survey.branching, guesses.cutter())
    }

    /// For any legal openings, each known by its index among them.
    pub fn for_openings(
        search: &'a Search<'a>,
        codes: &'a [Code],
        left: u32,
        guesses: &'a [Code],
    ) -> Self {
        let cutter =
            Box::new(PlainCutter { scoring: search.arena.rules.scoring(), codes, guesses });
        let splitter = Self::with_cutter(search, codes, left - 1, search.most_open_parts(), cutter);
        // At the root, small parts fill the table with totals that the large ones need.
        Self { takes_shares: true, ..splitter }
    }

    fn with_cutter(
        search: &'a Search<'a>,
        codes: &'a [Code],
        left: u32,
        branching: u32,
        cutter: Box<dyn Cutter + 'a>,
    ) -> Self {
        Self {
            codes,
            left,
            branching,
            cutter,
            words: codes.len().div_ceil(64),
            sizes: Vec::new(),
            masks: Vec::new(),
            open: Vec::new(),
            tiny_totals: [0, 1, 2].map(|size| size_bound(size, branching, left)),
            gathered: Vec::new(),
            recent: RecentParts::default(),
            size_bounds_are_close: search.scorer.size_bounds_are_close(),
            estimated_sizes: search.scorer.estimated_sizes(),
            takes_shares: search.goal == Goal::LeastTotal && search.scorer.size_bounds_are_close(),
        }
    }

    /// The total after `guess` if it is below `cutoff`, else a bound of at least `cutoff`.
    ///
    /// Cheap knowledge is gathered on all parts before any is searched. `work` raises a part's bound
    /// toward the cutoff that it is given.
    pub fn total(
        &mut self,
        guess: usize,
        cutoff: Total,
        work: impl Work,
    ) -> Result<Total, Stopped> {
        self.cutter.cut(guess, &mut self.sizes, &mut self.masks)?;
        let mut total = self.list_open_parts();
        if total < cutoff {
            self.open.sort_by_key(|part| Reverse(self.sizes[part.index]));
            if self.size_bounds_are_close {
                total = self.round(Effort::Glance, total, cutoff, &work)?;
            }
            total = self.round(Effort::Recall, total, cutoff, &work)?;
        }
        if self.takes_shares {
            self.open.reverse();
        }
        total = self.round(Effort::Estimate, total, cutoff, &work)?;
        while total < cutoff && self.open.iter().any(|part| !part.facts.known.exact) {
            self.open.retain(|part| !part.facts.known.exact);
            total = self.round(Effort::Solve, total, cutoff, &work)?;
        }
        Ok(total.min(IMPOSSIBLE))
    }

    /// Works once on each open part, until the total reaches the cutoff, and returns the total.
    ///
    /// The last guess of a part's total is far dearer to prove than the first. So a part is asked
    /// only for its share of what is lacking, and a poor guess is refuted with no part solved. The
    /// shares decide nothing: each round raises a bound or makes it exact, the total is always the
    /// sum of true bounds, and rounds go on until it reaches the cutoff or is exact.
    fn round(
        &mut self,
        effort: Effort,
        mut total: Total,
        cutoff: Total,
        work: &impl Work,
    ) -> Result<Total, Stopped> {
        let is_shared = effort == Effort::Solve && self.takes_shares;
        let weight = |size: u32| u64::from(size) * u64::from((size << 8).isqrt());
        let mut weights: u64 = if is_shared {
            self.open.iter().map(|part| weight(self.sizes[part.index])).sum()
        } else {
            0
        };
        for index in 0..self.open.len() {
            if total >= cutoff {
                break;
            }
            let (lower, mut share) = (self.open[index].facts.known.lower, cutoff - total);
            if is_shared {
                let own = weight(self.sizes[self.open[index].index]);
                share = (u64::from(share) * own).div_ceil(weights) as Total;
                weights -= own;
            }
            total = total - lower
                + self.work_on(index, effort, |part| work(part, effort, lower + share))?;
        }
        Ok(total)
    }

    /// Lists the parts whose totals are open, and returns the guess's bound from all parts.
    fn list_open_parts(&mut self) -> Total {
        self.open.clear();
        let (left, branching) = (self.left, self.branching);
        let mut total = self.codes.len() as Total;
        let parts = self.masks.chunks_exact(self.words).zip(&self.sizes);
        for (index, (mask, &size)) in parts.enumerate() {
            if let Some(&tiny) = self.tiny_totals.get(size as usize) {
                total = total.saturating_add(tiny);
                continue;
            }
            let facts =
                self.recent.get(mask).unwrap_or_else(|| Facts::from_size(size, left, branching));
            total = total.saturating_add(facts.known.lower);
            if !facts.known.exact {
                self.open.push(OpenPart { index, facts });
            }
        }
        total
    }

    /// Returns the part's new bound.
    fn work_on(
        &mut self,
        open: usize,
        effort: Effort,
        work: impl FnOnce(&mut Part) -> Result<(), Stopped>,
    ) -> Result<Total, Stopped> {
        let OpenPart { index, facts } = &mut self.open[open];
        let size = self.sizes[*index] as usize;
        let is_needed = match effort {
            Effort::Glance => !facts.glanced && size <= GLANCED_SET,
            Effort::Recall => facts.key.is_none(),
            Effort::Estimate => !facts.estimated && self.estimated_sizes.contains(&size),
            Effort::Solve => true,
        };
        if is_needed && !facts.known.exact {
            let mask = &self.masks[*index * self.words..][..self.words];
            self.gathered.clear();
            for (&word, codes) in mask.iter().zip(self.codes.chunks(64)) {
                self.gathered.extend(bits(word).map(|bit| codes[bit]));
            }
            let codes = &self.gathered;
            let mut part = Part { codes, left: Part::limit(codes, self.left), facts: *facts };
            work(&mut part)?;
            *facts = part.facts;
            self.recent.insert(mask, part.facts);
        }
        Ok(facts.known.lower)
    }
}
