//! A search for one position's guess that has an answer whenever it is stopped, and breaks ties as
//! a player would.

use super::bounds::{IMPOSSIBLE, Total};
use super::evaluator::GuessEvaluator;
use super::search_state::Search;
use crate::rules::Code;
use crate::solver::monitor::Stopped;
use crate::solver::remaining::Remaining;

/// Which guesses may be chosen. It does not limit those that follow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Among {
    All,
    PossibleCodes,
}

impl Search<'_> {
    /// Keeps `best` at the guess with the least total so far. Of equal ones it takes one that could
    /// win, and then the commonest word.
    pub fn find_preferred(
        &self,
        codes: Remaining,
        left: u32,
        among: Among,
        best: &mut Option<(Code, Total)>,
    ) -> Result<(), Stopped> {
        let part = self.part(codes, left);
        if part.state.bound.lower >= IMPOSSIBLE {
            return Ok(());
        }
        let position = self.position(&part)?;
        let mut evaluator = GuessEvaluator::new(&position);
        let is_possible = |guess| codes.binary_search(&guess).is_ok();
        let rank = |guess| (!is_possible(guess), self.context.rules().rarity(guess));
        // The first few guesses spare the listing of most others.
        let mut range = 0..position.part_counts.cheapest.saturating_add(1).min(IMPOSSIBLE);
        loop {
            let shortlist = position.shortlist(range.clone())?;
            for &candidate in &shortlist.moves {
                let guess = position.guess(candidate);
                if among == Among::PossibleCodes && !is_possible(guess) {
                    continue;
                }
                let cutoff = match *best {
                    Some((_, total)) if candidate.bound() > total => break,
                    Some((other, total)) => total + Total::from(rank(guess) < rank(other)),
                    None => IMPOSSIBLE,
                };
                if candidate.bound() < cutoff && position.is_worth_trying(candidate) {
                    let total = self.total_after(&mut evaluator, candidate.index(), cutoff)?;
                    if total < cutoff {
                        *best = Some((guess, total));
                    }
                }
            }
            let end = best.map_or(IMPOSSIBLE, |(_, total)| total + 1);
            if shortlist.beyond >= end {
                return Ok(());
            }
            range = range.end..end;
        }
    }
}
