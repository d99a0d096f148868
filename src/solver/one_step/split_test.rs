//! Whether any guess keeps every part within a size. That is Knuth's rule with a cost to beat from
//! the start, so its filters reject nearly every guess without scoring it.

use super::best_guesses::BestGuesses;
use super::chooser::scan_plain;
use super::cost::{Costs, Measure};
use super::scan::GuessTables;
use crate::rules::Code;
use crate::solver::context::Context;
use crate::solver::monitor::Stopped;
use crate::solver::prices;

/// Larger sets are tested just the same, only more slowly.
const USUAL_SIZE: usize = 1 << 10;

/// For plain rules.
pub(in crate::solver) struct SplitTest {
    costs: Costs,
    tables: GuessTables,
}

impl SplitTest {
    pub fn new(pegs: usize) -> Self {
        Self {
            costs: Costs::new(Measure::LargestPart, pegs, USUAL_SIZE),
            tables: GuessTables::new(pegs),
        }
    }

    /// Whether some guess leaves no part of more than `most` codes. `codes` must be sorted, and more
    /// than `most`, which must be at least 1.
    pub fn passes(&self, context: Context, codes: &[Code], most: u32) -> Result<bool, Stopped> {
        context.spend(prices::choice(codes.len()))?;
        let mut found = BestGuesses::first_within(context.rules().pegs(), most.into());
        scan_plain(context, (&self.costs, &self.tables), codes, &mut found)?;
        Ok(found.max_cost == 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::rules::{Scoring, Variant};
    use crate::solver::Budget;
    use crate::solver::machine::Machine;
    use crate::solver::monitor::Monitor;
    use crate::solver::partition::partition;
    use crate::solver::search_space::SearchSpace;
    use crate::test_support::{any_rules, seeded};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn it_passes_from_the_least_largest_part_of_any_guess_on(
            rules in any_rules(1500),
            picks in proptest::collection::vec(any::<Index>(), 3..400),
            possible_only: bool,
        ) {
            let (rules, all) = (Variant::from(&rules), Vec::from_iter(rules.secrets()));
            let mut codes: Vec<Code> = picks.iter().map(|index| *index.get(&all)).collect();
            codes.sort_unstable();
            codes.dedup();
            let largest = |guess| partition(Scoring::Counts, &codes, guess).iter().map(|it| it.1.len()).max();
            let guesses = if possible_only { codes.clone() } else { rules.guesses().collect() };
            let least = guesses.into_iter().filter_map(largest).min().unwrap();
            let (space, test) = (SearchSpace::new(&rules), SplitTest::new(rules.pegs()));
            for most in (least.max(2) - 1..least + 2).filter(|&most| most < codes.len()) {
                for (machine, budget) in Machine::every_level().into_iter().flat_map(|it| [(it, None), (it, Some(Budget::UNLIMITED))]) {
                    let monitor = Monitor::new(None, budget);
                    let context = Context { machine, possible_only, ..Context::new(&space, &monitor) };
                    prop_assert_eq!(test.passes(context, &codes, most as u32), Ok(most >= least));
                }
            }
        }
    }
}
