//! A search without bounds, symmetries or hashes, to check the real one.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::Strategy as _;

use super::bounds::{IMPOSSIBLE, UNLIMITED};
use super::cache::SearchCache;
use super::search_state::{Goal, Search};
use crate::rules::{Code, GuessConstraint, Preset, Repeats, Reply, Rules, Scoring, Variant};
use crate::solver::context::Context;
use crate::solver::machine::Machine;
use crate::solver::monitor::Monitor;
use crate::solver::search_space::SearchSpace;
use crate::solver::{Job, Options, Remaining, Solution, SolveError, Strategy};
use crate::test_support::{any_rules, any_variant, seeded};

/// Some of the oracle's codes, a bit each.
type Set = u128;

struct Unpruned {
    all: Set,
    splits: Vec<Split>,
    possible_only: bool,
    totals: HashMap<(Set, Option<u32>), Option<u32>>,
}

/// What one guess does to all the codes.
struct Split {
    guess: Code,
    won: Set,
    open: Vec<Set>,
}

impl Unpruned {
    fn new(rules: &Variant, codes: &[Code], possible_only: bool) -> Self {
        let splits = rules.guesses().map(|guess| {
            let mut parts = BTreeMap::<_, Set>::new();
            for (index, code) in codes.iter().enumerate() {
                *parts.entry(rules.reply(*code, guess)).or_default() |= 1 << index;
            }
            let won = parts.remove(&Reply::win(rules.scoring(), rules.pegs())).unwrap_or(0);
            Split { guess, won, open: parts.into_values().collect() }
        });
        Self {
            all: (1 << codes.len()) - 1,
            splits: splits.collect(),
            possible_only,
            totals: HashMap::new(),
        }
    }

    /// The least total for all the codes within `left` guesses, opening with `first` if given.
    fn total(&mut self, left: Option<u32>, first: Option<Code>) -> Option<u32> {
        match first.map(|first| self.splits.iter().position(|split| split.guess == first)) {
            Some(split) => self.after(self.all, left, split.unwrap()),
            None => self.least(self.all, left),
        }
    }

    fn least(&mut self, set: Set, left: Option<u32>) -> Option<u32> {
        if set.count_ones() <= 1 {
            return (set == 0 || left != Some(0)).then_some(set.count_ones());
        }
        if let Some(&total) = self.totals.get(&(set, left)) {
            return total;
        }
        let totals = (0..self.splits.len()).filter_map(|split| {
            let Split { won, open, .. } = &self.splits[split];
            // A guess that leaves the very same set would recurse for ever.
            let splits_it = open.iter().all(|part| set & part != set);
            let is_allowed = !self.possible_only || set & won != 0;
            (splits_it && is_allowed).then(|| self.after(set, left, split))?
        });
        let least = totals.min();
        self.totals.insert((set, left), least);
        least
    }

    fn after(&mut self, set: Set, left: Option<u32>, split: usize) -> Option<u32> {
        if left == Some(0) {
            return None;
        }
        (0..self.splits[split].open.len()).try_fold(set.count_ones(), |total, part| {
            let part = set & self.splits[split].open[part];
            Some(total + self.least(part, left.map(|left| left - 1))?)
        })
    }
}

fn free(codes: &[Code]) -> Remaining<'_> {
    Remaining { codes, constraint: GuessConstraint::FREE }
}

fn solve_on(
    machine: Machine,
    space: SearchSpace,
    options: &Options,
) -> Result<Solution, SolveError> {
    Job::on(space, options)?.run_on(machine, &Monitor::new(None, None), &|_| {})
}

fn plain_or_not(
    most_plain: u64,
    most: usize,
) -> impl proptest::strategy::Strategy<Value = Variant> {
    prop_oneof![1 => any_rules(most_plain).prop_map(|rules| Variant::from(&rules)), 2 => any_variant(most)]
}

/// The oracle goes through every subset of the anagrams that a total leaves together.
fn has_few_anagrams(rules: &Variant) -> bool {
    SearchSpace::new(rules).most_anagrams() <= 6
}

#[test]
fn a_table_of_replies_gives_the_known_totals_of_plain_rules() {
    for (preset, total) in [(Preset::Gotw, 246), (Preset::Classic, 5625)] {
        let (space, options) = (
            SearchSpace::without_plain_kernels(&(&preset.rules()).into()),
            Options::new(Strategy::Optimal),
        );
        let solution = solve_on(Machine::single_threaded(), space, &options).unwrap();
        assert_eq!((solution.lengths.total(), solution.proven), (total, true));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whole_strategies_agree_with_the_unpruned_search(
        // Rules with one peg and many symbols have too many subsets for the oracle.
        rules in plain_or_not(81, 50).prop_filter("", |rules| rules.symbols().len() <= 7 && has_few_anagrams(rules)),
        worst: bool,
        max_guesses in proptest::option::of(1..7u32),
        possible_only in proptest::bool::weighted(0.3),
        first in proptest::option::weighted(0.3, any::<Index>()),
    ) {
        let codes: Vec<Code> = rules.secrets().collect();
        let first = first.map(|index| *index.get(&codes));
        let strategy = if worst { Strategy::OptimalWorst } else { Strategy::Optimal };
        let mut oracle = Unpruned::new(&rules, &codes, possible_only);
        let expected = if worst {
            (1..=max_guesses.unwrap_or(99)).find(|&left| oracle.total(Some(left), first).is_some())
        } else {
            oracle.total(max_guesses, first)
        };

        let mut trees = Vec::new();
        let settings = [(1, 1 << 30), (2, 1), (4, 2000)];
        for (machine, (threads, memory_bytes)) in Machine::every_level().into_iter().flat_map(|m| settings.map(|s| (m, s))) {
            let threads = std::num::NonZeroUsize::new(threads);
            let options = Options { first, max_guesses, possible_only, threads, memory_bytes, ..Options::new(strategy) };
            match solve_on(machine, SearchSpace::new(&rules), &options) {
                Ok(solution) => {
                    let lengths = solution.tree.verify().unwrap();
                    prop_assert!(solution.proven && lengths == solution.lengths);
                    prop_assert!(lengths.max() as u32 <= max_guesses.unwrap_or(99));
                    prop_assert_eq!(Some(if worst { lengths.max() as u32 } else { lengths.total() as u32 }), expected);
                    trees.push(solution.tree);
                }
                Err(error) => prop_assert_eq!((error, expected), (SolveError::NoStrategy(max_guesses.unwrap()), None)),
            }
        }
        prop_assert!(trees.windows(2).all(|pair| pair[0] == pair[1]));
    }

    #[test]
    fn a_deep_search_never_loses_by_widening_and_ends_at_the_optimum(
        rules in plain_or_not(81, 50).prop_filter("", |rules| rules.symbols().len() <= 7 && has_few_anagrams(rules)),
        max_guesses in proptest::option::weighted(0.3, 3..7u32),
        possible_only in proptest::bool::weighted(0.3),
    ) {
        let codes: Vec<Code> = rules.secrets().collect();
        let optimum = Unpruned::new(&rules, &codes, possible_only).total(max_guesses, None);
        let totals = [1, 2, 5, 1000].map(|width| {
            let trees = [(1, 1 << 30), (4, 2000)].map(|(threads, memory_bytes)| {
                let (threads, width) = (std::num::NonZeroUsize::new(threads), std::num::NonZeroU32::new(width));
                let options = Options { max_guesses, possible_only, threads, memory_bytes, width, ..Options::new(Strategy::Deep) };
                let solution = solve_on(Machine::single_threaded(), SearchSpace::new(&rules), &options).ok()?;
                assert!(!solution.proven && solution.lengths.max() as u32 <= max_guesses.unwrap_or(99));
                Some(solution.tree)
            });
            assert!(trees[0] == trees[1]);
            trees[0].as_ref().map(|tree| tree.verify().unwrap().total() as u32)
        });
        prop_assert!(totals.is_sorted_by(|a, b| a >= b) && totals[3] == optimum, "{totals:?} {optimum:?}");
    }

    #[test]
    fn positions_agree_with_the_unpruned_search(
        rules in plain_or_not(1100, 700),
        picks in proptest::collection::vec(any::<Index>(), 1..14),
        after_rows: bool,
        left in proptest::option::of(1..5u32),
        table_bytes in prop_oneof![Just(1u64), Just(1 << 20)],
    ) {
        let all: Vec<Code> = rules.secrets().collect();
        let picks: Vec<Code> = picks.iter().map(|index| *index.get(&all)).collect();
        // Sets that rows leave are full of symmetries; arbitrary sets have none.
        let mut codes = if after_rows { all } else { picks.clone() };
        for guess in &picks[1..] {
            if codes.len() > 20 {
                codes.retain(|code| rules.reply(*code, *guess) == rules.reply(picks[0], *guess));
            }
        }
        codes.sort();
        codes.dedup();
        codes.truncate(if rules.pegs() < 3 || matches!(rules.scoring(), Scoring::Exact | Scoring::Total) { 10 } else { 20 });

        let mut oracle = Unpruned::new(&rules, &codes, false);
        let expected = oracle.total(left, None);
        let (space, monitor) = (SearchSpace::new(&rules), Monitor::new(None, None));
        for machine in Machine::every_level() {
            let cache = SearchCache::new(&space, table_bytes);
            let search: Search = cache.search(Context { machine, ..Context::new(&space, &monitor) });
            let found = search.best_guess(free(&codes), left.unwrap_or(UNLIMITED)).unwrap();
            prop_assert_eq!(found.map(|(_, total)| total), expected);
            if let Some((guess, total)) = found {
                prop_assert_eq!(oracle.total(left, Some(guess)), Some(total));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// With few pegs there are few replies, so parts are often too large for the guesses left.
    #[test]
    fn shortest_longest_games_agree_with_the_unpruned_search(
        (pegs, symbols) in prop_oneof![(Just(2), 4..7usize), (Just(3), 3..6usize), (Just(4), 4..5usize)],
        repeats in prop_oneof![Just(Repeats::Allowed), Just(Repeats::Barred)],
        picks in proptest::collection::vec(any::<Index>(), 4..50),
        possible_only: bool,
    ) {
        let rules = Variant::from(&Rules::with_colors(pegs, symbols, repeats).unwrap());
        let all: Vec<Code> = rules.secrets().collect();
        let codes = Vec::from_iter(BTreeSet::from_iter(picks.iter().map(|index| *index.get(&all))));
        let mut oracle = Unpruned::new(&rules, &codes, possible_only);
        let (space, monitor) = (SearchSpace::new(&rules), Monitor::new(None, None));
        let cache = SearchCache::new(&space, 1 << 20);
        let context = Context { possible_only, ..Context::new(&space, &monitor) };
        let search = Search { goal: Goal::AnyStrategy, ..cache.search(context) };
        for left in 2..=4 {
            let found = search.best_guess(free(&codes), left).unwrap();
            prop_assert_eq!(found.is_some(), oracle.total(Some(left), None).is_some());
        }
    }

    /// Only among many symbols are sets bounded by their strata.
    #[test]
    fn positions_among_many_symbols_agree_with_the_unpruned_search(
        (pegs, symbols) in prop_oneof![(Just(2), 9..16usize), (Just(3), 10..12usize)],
        repeats in prop_oneof![Just(Repeats::Allowed), Just(Repeats::Barred)],
        picks in proptest::collection::vec(any::<Index>(), 12),
        left in proptest::option::weighted(0.3, 3..7u32),
    ) {
        let rules = Variant::from(&Rules::with_colors(pegs, symbols, repeats).unwrap());
        let all: Vec<Code> = rules.secrets().collect();
        let (secret, mut codes) = (*picks[0].get(&all), all.clone());
        for &guess in picks[1..].iter().map(|index| index.get(&all)) {
            if codes.len() > 24 {
                codes.retain(|code| code.score(guess) == secret.score(guess));
            }
        }
        codes.truncate(24);
        let expected = Unpruned::new(&rules, &codes, false).total(left, None);
        let (space, monitor) = (SearchSpace::new(&rules), Monitor::new(None, None));
        let cache = SearchCache::new(&space, 1 << 20);
        let search = cache.search(Context::new(&space, &monitor));
        let mut part = search.part(free(&codes), left.unwrap_or(UNLIMITED));
        search.look_up(&mut part).unwrap();
        search.bound_by_strata(&mut part, IMPOSSIBLE).unwrap();
        prop_assert!(part.state.bound.lower <= expected.unwrap_or(IMPOSSIBLE));
        let found = search.best_guess(free(&codes), left.unwrap_or(UNLIMITED)).unwrap();
        prop_assert_eq!(found.map(|(_, total)| total), expected);
    }
}

#[cfg(feature = "threads")]
proptest! {
    #![proptest_config(seeded(10))]

    /// The sets above are too small for threads to share their guesses.
    #[test]
    fn sets_that_threads_share_agree_with_the_unpruned_search(
        (rules, codes) in plain_or_not(125, 125)
            .prop_filter("", |rules| matches!(rules.scoring(), Scoring::Counts | Scoring::Positions))
            .prop_filter("", |rules| rules.secret_count() >= 60 && rules.symbols().len() <= 7 && rules.pegs() > 2)
            .prop_flat_map(|rules| {
                let all: Vec<Code> = rules.secrets().collect();
                (Just(rules), proptest::sample::subsequence(all, super::search::PARALLEL_SET..=52))
            }),
    ) {
        let mut oracle = Unpruned::new(&rules, &codes, false);
        let shortest = (1..=codes.len() as u32).find(|&left| oracle.total(Some(left), None).is_some());
        let (space, monitor) = (SearchSpace::new(&rules), Monitor::new(None, None));
        for left in [None, shortest] {
            let expected = oracle.total(left, None);
            let mut guesses = Vec::new();
            for (threads, table_bytes) in [(1, 1 << 20), (2, 1 << 20), (4, 1 << 20), (4, 1)] {
                let cache = SearchCache::new(&space, table_bytes);
                let (found, was_shared) = Machine::single_threaded().with_threads(Some(threads), |machine| {
                    let before = Machine::times_shared();
                    let search = cache.search(Context { machine, ..Context::new(&space, &monitor) });
                    let found = search.best_guess(free(&codes), left.unwrap_or(UNLIMITED));
                    (found, Machine::times_shared() > before)
                });
                prop_assert_eq!(was_shared, threads > 1);
                let (guess, total) = found.unwrap().unwrap();
                prop_assert_eq!((Some(total), oracle.total(left, Some(guess))), (expected, expected));
                guesses.push(guess);
            }
            prop_assert!(guesses.iter().all(|&guess| guess == guesses[0]));
        }
        // Just below the shortest longest game every guess must be refuted, and at it one must not.
        let (guess, longest) = Machine::single_threaded().with_threads(Some(4), |machine| {
            let cache = SearchCache::new(&space, 1 << 20);
            let search = Search { goal: Goal::AnyStrategy, ..cache.search(Context { machine, ..Context::new(&space, &monitor) }) };
            (1..=codes.len() as u32).find_map(|left| Some((search.best_guess(free(&codes), left).unwrap()?.0, left))).unwrap()
        });
        prop_assert_eq!(Some(longest), shortest);
        prop_assert!(oracle.total(shortest, Some(guess)).is_some());
    }
}
