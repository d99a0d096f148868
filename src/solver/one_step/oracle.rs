//! The rules written as plainly as they are defined, to check the tuned search.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::{Measure, OneStep};
use crate::rules::{
    Code, GuessConstraint, Repeats, Reply, Scoring, Secrets, Variant, VariantOptions,
};
use crate::solver::context::Context;
use crate::solver::machine::Machine;
use crate::solver::monitor::{Budget, Monitor};
use crate::solver::remaining::Remaining;
use crate::solver::search_space::SearchSpace;
use crate::solver::tree::{Node, Tree};
use crate::test_support::{any_rules, any_variant, rules_of, seeded};

fn split(scoring: Scoring, codes: &[Code], guess: Code) -> BTreeMap<Reply, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &code in codes {
        parts.entry(scoring.reply(code, guess)).or_default().push(code);
    }
    parts
}

/// Compares the products of `size ^ size`, cancelling prime factors so that ties are exact.
fn compare_entropies(left: &[usize], right: &[usize]) -> Ordering {
    let mut exponents = BTreeMap::<usize, i64>::new();
    for (sizes, sign) in [(left, 1), (right, -1)] {
        for &size in sizes {
            let (mut rest, mut factor) = (size, 2);
            while rest > 1 {
                if rest % factor == 0 {
                    *exponents.entry(factor).or_default() += sign * size as i64;
                    rest /= factor;
                } else {
                    factor += 1;
                }
            }
        }
    }
    let log: f64 = exponents.iter().map(|(&prime, &n)| n as f64 * (prime as f64).ln()).sum();
    log.partial_cmp(&0.0).unwrap()
}

fn naive_guess(scoring: Scoring, guesses: &[Code], codes: &[Code], measure: Measure) -> Code {
    let scored = guesses.iter().map(|&guess| {
        let sizes: Vec<usize> = split(scoring, codes, guess).values().map(Vec::len).collect();
        (sizes, !codes.contains(&guess), guess)
    });
    let squares = |sizes: &[usize]| sizes.iter().map(|size| size * size).sum::<usize>();
    let best = scored.min_by(|a, b| {
        let by_measure = match measure {
            Measure::LargestPart => a.0.iter().max().cmp(&b.0.iter().max()),
            Measure::ExpectedSize => squares(&a.0).cmp(&squares(&b.0)),
            Measure::MostParts => b.0.len().cmp(&a.0.len()),
            Measure::Entropy => compare_entropies(&a.0, &b.0),
            Measure::Forecast { .. } => unreachable!("it is no rule of its own"),
        };
        by_measure.then((a.1, a.2).cmp(&(b.1, b.2)))
    });
    best.unwrap().2
}

fn naive_tree(
    scoring: Scoring,
    guesses: Option<&[Code]>,
    codes: &[Code],
    measure: Option<Measure>,
    first: Option<Code>,
) -> Node {
    let guess = first.unwrap_or_else(|| match measure {
        Some(measure) => naive_guess(scoring, guesses.unwrap_or(codes), codes, measure),
        None => codes[0],
    });
    let parts = split(scoring, codes, guess).into_iter().filter(|(_, part)| part[0] != guess);
    let next =
        parts.map(|(reply, part)| (reply, naive_tree(scoring, guesses, &part, measure, None)));
    Node::new(guess, next.collect())
}

const MEASURES: [Measure; 4] =
    [Measure::LargestPart, Measure::ExpectedSize, Measure::MostParts, Measure::Entropy];

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn the_tree_is_the_naive_one_on_every_machine(
        rules in prop_oneof![any_rules(800).prop_map(|rules| Variant::from(&rules)), any_variant(400)],
        measure in proptest::option::weighted(0.9, proptest::sample::select(&MEASURES[..])),
        possible_only in proptest::bool::weighted(0.2),
        first in proptest::option::weighted(0.3, any::<proptest::sample::Index>()),
    ) {
        let (guesses, codes): (Vec<_>, Vec<_>) = (rules.guesses().collect(), rules.secrets().collect());
        let first = first.map(|index| *index.get(&guesses));
        let expected = naive_tree(rules.scoring(), (!possible_only).then_some(&guesses), &codes, measure, first);
        let (space, monitor) = (SearchSpace::new(&rules), Monitor::new(None, None));
        for machine in Machine::every_level() {
            for threads in [1, 2, 4] {
                let plan = machine.with_threads(Some(threads), |machine| {
                    let solver = OneStep::new(Context { space: &space, possible_only, machine, monitor: &monitor }, measure);
                    solver.plan(codes.clone(), GuessConstraint::FREE, first, &|_| {}).unwrap()
                });
                prop_assert!(plan.root == expected, "{machine:?}, {threads} threads");
                prop_assert_eq!(Tree::new(&rules, plan.root).verify().unwrap(), plan.lengths);
            }
        }
    }
}

/// Long codes and large groups, which the rules above are too small to reach.
#[test]
fn the_guess_is_the_naive_one_under_larger_rules() {
    let monitor = Budget::UNLIMITED.monitor();
    let plain = [(11, 2), (7, 3), (6, 4), (5, 5), (4, 7), (3, 16), (3, 17)]
        .map(|size| (size, Scoring::Counts));
    let others =
        [((5, 4), Scoring::Positions), ((7, 3), Scoring::Positions), ((6, 3), Scoring::Total)];
    for ((pegs, symbols), scoring) in plain.into_iter().chain(others) {
        let plain = VariantOptions::from(&rules_of(pegs, symbols, Repeats::Allowed));
        let rules = Variant::new(&VariantOptions { scoring, ..plain }).unwrap();
        let guesses: Vec<Code> = rules.guesses().collect();
        let mut random = Secrets::for_variant(&rules, 1);
        let unstructured = std::iter::repeat_with(|| random.draw()).take(900);
        let unstructured = BTreeSet::from_iter(unstructured).into_iter().collect();
        let largest_part =
            split(scoring, &guesses, random.draw()).into_values().max_by_key(Vec::len);
        for (codes, measure) in [unstructured, largest_part.unwrap()]
            .iter()
            .flat_map(|codes: &Vec<Code>| MEASURES.map(|measure| (codes, measure)))
        {
            let expected = naive_guess(scoring, &guesses, codes, measure);
            for machine in Machine::every_level() {
                for space in [SearchSpace::new(&rules), SearchSpace::without_plain_kernels(&rules)]
                {
                    let solver = OneStep::new(
                        Context { machine, ..Context::new(&space, &monitor) },
                        Some(measure),
                    );
                    assert_eq!(
                        solver.choose(Remaining::at_start(&space.rules, codes)),
                        Ok(expected),
                        "{rules} {measure:?} {machine:?}"
                    );
                }
            }
        }
    }
}

/// Large sets are sorted by multiset and use shuffle tables. The largest use no one-bit lanes.
#[test]
fn the_guess_is_the_first_in_rank_for_thousands_of_codes() {
    let monitor = Monitor::new(None, None);
    for (pegs, symbols, size) in
        [(6, 4, 1500), (5, 5, 3000), (3, 16, 2000), (8, 3, 1200), (7, 4, 12_000)]
    {
        let rules = Variant::from(&rules_of(pegs, symbols, Repeats::Allowed));
        let (space, guesses) = (SearchSpace::new(&rules), Vec::from_iter(rules.guesses()));
        let (mut random, mut codes) = (Secrets::for_variant(&rules, 3), BTreeSet::new());
        while codes.len() < size {
            codes.insert(random.draw());
        }
        let codes = Vec::from_iter(codes);
        for measure in MEASURES {
            // Too many pairs for `naive_guess`. Ranking scores every guess in full, with no filter.
            let plain = OneStep::new(Context::new(&space, &monitor), Some(measure));
            let expected = plain.rank(&codes, &mut guesses.iter().copied()).unwrap()[0];
            for machine in Machine::every_level() {
                let solver = OneStep::new(
                    Context { machine, ..Context::new(&space, &monitor) },
                    Some(measure),
                );
                assert_eq!(
                    solver.choose(Remaining::at_start(&space.rules, &codes)),
                    Ok(expected),
                    "{rules} {measure:?} {machine:?}"
                );
            }
        }
    }
}

/// Knuth's rule has filters of its own for small, middling and large sets.
#[test]
fn knuths_guess_is_the_naive_one_all_through_a_game() {
    let monitor = Monitor::new(None, None);
    for (pegs, symbols, repeats) in
        [(7, 4, Repeats::Allowed), (6, 5, Repeats::Allowed), (5, 8, Repeats::Barred)]
    {
        let rules = Variant::from(&rules_of(pegs, symbols, repeats));
        let (space, guesses) = (SearchSpace::new(&rules), Vec::from_iter(rules.guesses()));
        let mut random = Secrets::for_variant(&rules, 2);
        for _ in 0..5 {
            let (secret, mut codes) = (random.draw(), guesses.clone());
            while codes.len() > 2 {
                let guess = random.draw();
                codes.retain(|code| code.score(guess) == secret.score(guess));
                if codes.len() > 600 {
                    continue;
                }
                let expected = naive_guess(Scoring::Counts, &guesses, &codes, Measure::LargestPart);
                for machine in Machine::every_level() {
                    let solver = OneStep::new(
                        Context { machine, ..Context::new(&space, &monitor) },
                        Some(Measure::LargestPart),
                    );
                    assert_eq!(
                        solver.choose(Remaining::at_start(&space.rules, &codes)),
                        Ok(expected),
                        "{rules} {machine:?}"
                    );
                }
            }
        }
    }
}
