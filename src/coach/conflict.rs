//! Why a code cannot be the secret, in the terms of the row that rules it out.

use super::phrases::{Phrases, number};
use crate::deduce::{Fact, Measure, marked_facts};
use crate::rules::{Clue, Code};

/// A phrase such as `it has a 5 and a 6, and row 3 allows only one of them`. The row must rule the
/// code out.
pub(crate) fn conflict(phrases: &Phrases, code: Code, index: usize, row: Clue) -> String {
    let name = phrases.row(index);
    if let Some(fact) = marked_facts(row).into_iter().find(|fact| !fact.is_true_of(code)) {
        return against_marks(phrases, code, &name, fact);
    }
    let by_count = [Measure::Right, Measure::InPlace].into_iter().find_map(|measure| {
        let count = measure.count(row.replies)?;
        let all = Vec::from_iter(measure.statements(phrases.rules, row));
        let met = Vec::from_iter(all.iter().copied().filter(|it| it.is_true_of(code)));
        (met.len() != count).then(|| against_count(phrases, &name, (measure, count), &all, &met))
    });
    // Only the misplaced count of such a row is known.
    by_count.unwrap_or_else(|| {
        let [earned, would_earn] = [row.replies, row.told_by(code)].map(|it| it.counts().misplaced);
        format!("{name} would then have {would_earn} misplaced, not {earned}")
    })
}

fn against_marks(phrases: &Phrases, code: Code, row: &str, fact: Fact) -> String {
    let (symbol, copies) = (phrases.symbol(fact.symbol()), code.copies_of(fact.symbol()));
    let has = match copies {
        0 => format!("it has no {symbol}"),
        1 => format!("it has {}", phrases.a(&symbol)),
        _ => format!("it has {} {symbol}s", number(copies)),
    };
    match fact {
        Fact::At(_, peg) => format!("{row} shows that {} is {symbol}", phrases.peg(peg)),
        Fact::NotAt(_, peg) => {
            format!("it has {symbol} {}, and {row} shows that it is not there", phrases.place(peg))
        }
        Fact::AtMost(_, 0) => format!("{has}, and {row} rules that out"),
        Fact::AtMost(_, most) => format!("{has}, and {row} allows only {}", number(most)),
        Fact::AtLeast(_, least) => format!("{has}, and {row} needs {}", number(least)),
    }
}

/// Of `all` that the row counts, the code has `met`, and the row says that `count` are true.
fn against_count(
    phrases: &Phrases,
    row: &str,
    (measure, count): (Measure, usize),
    all: &[Fact],
    met: &[Fact],
) -> String {
    let had = match measure {
        Measure::Right => phrases.things(met, &|it| phrases.a(it)),
        Measure::InPlace => phrases.statements(met, "and"),
    };
    let wanted = number(count);
    match (measure, met.len() > count) {
        (Measure::Right, true) if count == 0 => {
            format!(
                "it has {had}, and {row} rules {} out",
                if met.len() > 1 { "them" } else { "that" }
            )
        }
        (Measure::Right, true) => format!("it has {had}, and {row} allows only {wanted} of them"),
        (Measure::Right, false) => {
            let had = if met.is_empty() { "none".to_owned() } else { format!("only {had}") };
            format!("{row} needs {}, and it has {had}", phrases.choice(count, all))
        }
        (Measure::InPlace, true) => {
            let allowed = if count == 0 { "nothing".to_owned() } else { format!("only {wanted}") };
            format!("it has {had}, like {row}, which has {allowed} in place")
        }
        (Measure::InPlace, false) => {
            let matched =
                if met.is_empty() { "nowhere".to_owned() } else { format!("only with {had}") };
            format!("{row} has {wanted} in place, and this matches it {matched}")
        }
    }
}
