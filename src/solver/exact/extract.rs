//! Turns totals into a tree.
//!
//! Which bounds the table holds depends on timing, but totals and the order of moves do not. So
//! taking the first move that reaches the total gives the same tree on any number of threads.

use std::cell::LazyCell;

use super::bounds::{IMPOSSIBLE, Total};
use super::evaluator::GuessEvaluator;
use super::search_state::{Goal, Search};
use crate::rules::Code;
use crate::solver::monitor::Stopped;
use crate::solver::partition::open_parts;
use crate::solver::remaining::Remaining;
use crate::solver::tree::Node;

/// Makes the node for the codes of one part.
type BranchBuilder<'a> = dyn Fn(Remaining) -> Result<Option<Node>, Stopped> + Sync + 'a;

impl Search<'_> {
    /// The guess to make and the total that it gives, or `None` if the limit cannot be kept.
    pub fn best_guess(
        &self,
        codes: Remaining,
        left: u32,
    ) -> Result<Option<(Code, Total)>, Stopped> {
        let mut part = self.part(codes, left);
        self.solve(&mut part, IMPOSSIBLE)?;
        let total = part.state.bound.lower;
        if total >= IMPOSSIBLE || codes.len() <= 2 {
            return Ok((total < IMPOSSIBLE).then_some((codes[0], total)));
        }
        if let Some((guess, ..)) = self.best_member(&part).filter(|(.., bound)| bound.exact) {
            return Ok(Some((guess, total)));
        }
        let cutoff = match self.goal {
            Goal::LeastTotal => total + 1,
            // The total is that of whichever strategy was found first, so nothing may rest on it.
            Goal::AnyStrategy => {
                part = self.part(codes, left);
                IMPOSSIBLE
            }
        };
        let position = self.position(&part)?;
        let mut evaluator = LazyCell::new(|| GuessEvaluator::new(&position));
        let is_perfect = position.part_counts.perfect.is_some();
        for candidate in position.moves(cutoff)? {
            if is_perfect || self.total_after(&mut evaluator, candidate.index(), cutoff)? < cutoff {
                return Ok(Some((position.guess(candidate), total)));
            }
        }
        unreachable!("a total that was reached has a guess that reaches it")
    }

    /// The whole strategy, opening with `first` if given, or `None` if the limit cannot be kept.
    pub fn tree(
        &self,
        codes: Remaining,
        left: u32,
        first: Option<Code>,
    ) -> Result<Option<Node>, Stopped> {
        let guess = match first {
            Some(first) if left > 0 => first,
            _ => match self.best_guess(codes, left)? {
                Some((guess, _)) => guess,
                None => return Ok(None),
            },
        };
        self.node_with_branches(codes, guess, &|part| self.tree(part, left - 1, None))
    }

    /// `guess`, with what `branch` makes of each open part, or `None` if it fails on one.
    pub fn node_with_branches(
        &self,
        codes: Remaining,
        guess: Code,
        branch: &BranchBuilder,
    ) -> Result<Option<Node>, Stopped> {
        let parts = open_parts(self.context.rules().scoring(), &codes, guess);
        let next: Result<_, Option<Stopped>> =
            self.context.machine.try_map(parts, codes.len() > 100, |(reply, part)| {
                // An error without `Stopped` is a part that cannot be solved: no need for the others.
                Ok((reply, branch(codes.after(guess, &part)).map_err(Some)?.ok_or(None)?))
            });
        match next {
            Ok(next) => Ok(Some(Node::new(guess, next))),
            Err(stopped) => stopped.map_or(Ok(None), Err),
        }
    }
}
