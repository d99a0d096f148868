//! The symbols that are left on each peg if only one or two rows are looked at together.
//!
//! This is how the clues of a new riddle are chosen. It tries every code, so it does not depend on
//! which deductions have a name, and a seed's riddles do not change when one is added.

use super::steps::{Places, places_by_simple_rules};
use crate::rules::{Clue, Code, Variant};
use crate::solver::{Monitor, prices};

/// With more codes than this, only the simple rules narrow the places.
const MOST_CODES: f64 = (1 << 20) as f64;
/// With more secrets than this, the simple rules go first.
const FEW_SECRETS: u64 = 20_000;

/// How many codes the places allow once no group of `together` rows, 0 to 2, narrows them further.
/// With 0, only the simple rules are used. There must be at most 64 rows.
pub(crate) fn open_codes(
    rules: &Variant,
    rows: &[Clue],
    together: usize,
    monitor: &Monitor,
) -> f64 {
    let product =
        |sizes: &mut dyn Iterator<Item = usize>| sizes.map(|it| it as f64).product::<f64>();
    let codes: Vec<Code> =
        if rules.has_words() || rules.secret_count() <= FEW_SECRETS && together > 0 {
            rules.secrets().collect()
        } else {
            let places = places_by_simple_rules(rules, rows, monitor);
            let size = product(&mut places.iter().map(Vec::len));
            if together == 0 || size > MOST_CODES {
                return size;
            }
            let is_legal = |code: &Code| {
                !rules.base().distinct_secrets() || code.repeated_symbols().next().is_none()
            };
            all_codes(&places).filter(is_legal).collect()
        };
    if monitor.spend(prices::graded_codes(codes.len(), rows.len())).is_err() {
        return f64::INFINITY;
    }
    let fitted =
        |code: Code| rows.iter().rev().fold(0, |mask, row| mask << 1 | u64::from(row.fits(code)));
    let mut codes = Vec::from_iter(codes.into_iter().map(|code| (code, fitted(code))));
    let singles = (0..rows.len()).map(|row| 1u64 << row);
    let pairs = (0..rows.len()).flat_map(|row| (0..row).map(move |other| 1 << row | 1 << other));
    let groups = Vec::from_iter(singles.chain(pairs.filter(|_| together > 1)));
    let mut before = usize::MAX;
    while codes.len() < before {
        before = codes.len();
        for &group in &groups {
            let _ = monitor.spend(prices::argued_codes(codes.len()));
            let seen = seen_symbols(rules, codes.iter().filter(|it| it.1 & group == group));
            codes.retain(|it| {
                seen.iter().zip(it.0.symbols()).all(|(seen, &it)| seen[usize::from(it)])
            });
        }
    }
    let seen = seen_symbols(rules, codes.iter());
    product(&mut seen.iter().map(|seen| seen.iter().filter(|&&it| it).count()))
}

fn seen_symbols<'a>(
    rules: &Variant,
    codes: impl Iterator<Item = &'a (Code, u64)>,
) -> Vec<[bool; 256]> {
    let mut seen = vec![[false; 256]; rules.pegs()];
    for (code, _) in codes {
        seen.iter_mut().zip(code.symbols()).for_each(|(seen, &it)| seen[usize::from(it)] = true);
    }
    seen
}

fn all_codes(places: &Places) -> impl Iterator<Item = Code> {
    (0..places.iter().map(Vec::len).product()).map(|mut index: usize| {
        Code::from_fn(places.len(), |peg| {
            let symbol = places[peg][index % places[peg].len()];
            index /= places[peg].len();
            symbol
        })
    })
}
