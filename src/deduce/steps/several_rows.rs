//! What rows show when they are compared, or counted together.

use super::facts::Fact;
use super::outcome::Outcome;
use super::problem::{Measure, Need, Progress, RowSet, Statements, size};
use crate::solver::bits;

/// The needs of some rows, added up. A statement that several have adds to `size` each time.
/// `None` if one of the rows needs nothing or everything, which it shows by itself.
#[inline]
fn together(now: &Progress, measure: Measure, rows: RowSet) -> Option<Need> {
    bits(rows).map(|row| now.need(measure, row)).try_fold(Need::default(), |all, one| {
        (0 < one.count && one.count < one.size).then_some(Need {
            open: all.open | one.open,
            size: all.size + one.size,
            count: all.count + one.count,
        })
    })
}

/// The open statements that only the `needing` rows have, those that only the `limiting` rows have,
/// and how many of the former could be false. The needing rows must not overlap.
#[inline]
fn compare(
    now: &Progress,
    measure: Measure,
    needing: RowSet,
    limiting: RowSet,
) -> Option<(Statements, Statements, isize)> {
    let (needed, limit) = (together(now, measure, needing)?, together(now, measure, limiting)?);
    if needed.count < limit.count || needed.size != size(needed.open) {
        return None;
    }
    let (own, other) = (needed.open & !limit.open, limit.open & !needed.open);
    Some((own, other, size(own) + limit.count - needed.count))
}

/// Some rows allow so few of what they share with others that those need all the rest of theirs.
pub(super) fn shortfall(
    now: &Progress,
    measure: Measure,
    needing: RowSet,
    limiting: RowSet,
) -> Outcome {
    let Some((own, _, spare)) = compare(now, measure, needing, limiting) else {
        return Outcome::Nothing;
    };
    Outcome::by_room(spare, || now.problem.statements(measure, own))
}

/// Some rows need as many of what they share with others as those allow, so the rest of those is false.
pub(super) fn used_up(
    now: &Progress,
    measure: Measure,
    needing: RowSet,
    limiting: RowSet,
) -> Outcome {
    match compare(now, measure, needing, limiting) {
        // With several rows and statements of their own, the reason would not fit a sentence.
        Some((own, other, 0)) if own == 0 || (needing | limiting).count_ones() == 2 => {
            Outcome::Follows(now.problem.statements(measure, other).map(Fact::negated).collect())
        }
        _ => Outcome::Nothing,
    }
}

/// How many more statements of this measure the code makes true.
fn room(now: &Progress, measure: Measure) -> isize {
    match measure {
        Measure::Right => now.facts.missing(),
        Measure::InPlace => now.facts.empty_pegs().count_ones() as isize,
    }
}

/// Rows that share nothing need enough to fill the code, so whatever they lack is false.
pub(super) fn full_code(now: &Progress, measure: Measure, rows: RowSet) -> Outcome {
    let facts = &now.facts;
    let need = together(now, measure, rows).filter(|it| it.count >= room(now, measure));
    let Some(need) = need.filter(|it| it.size == size(it.open)) else { return Outcome::Nothing };
    Outcome::by_room(room(now, measure) - need.count, || {
        let theirs = Vec::from_iter(now.problem.statements(measure, need.open));
        let mut lacking = Vec::new();
        for symbol in facts.symbols() {
            match measure {
                Measure::Right => {
                    let more = theirs.iter().filter(|it| it.symbol() == symbol).count();
                    lacking.push(Fact::AtLeast(symbol, facts.least(symbol) + more + 1));
                }
                Measure::InPlace => {
                    lacking.extend(bits(facts.empty_pegs().into()).map(|it| Fact::At(symbol, it)))
                }
            }
        }
        lacking.retain(|it| !theirs.contains(it));
        lacking.into_iter().map(Fact::negated)
    })
}

/// Rows need more than the code has room for, so what they share must count for several of them.
pub(super) fn overlap(now: &Progress, measure: Measure, rows: RowSet) -> Outcome {
    let need = together(now, measure, rows).filter(|it| it.count > room(now, measure));
    let Some(need) = need.filter(|it| it.size > size(it.open)) else { return Outcome::Nothing };
    let (excess, counted_again) = (need.count - room(now, measure), need.size - size(need.open));
    Outcome::by_room(counted_again - excess, || {
        let (_, shared) = bits(rows)
            .map(|row| now.need(measure, row).open)
            .fold((0, 0), |(seen, shared), open| (seen | open, shared | seen & open));
        now.problem.statements(measure, shared)
    })
}

/// Without repeats, rows allow so few of their symbols that the code needs all the other symbols.
pub(super) fn rest_of_code(now: &Progress, rows: RowSet) -> Outcome {
    let need = together(now, Measure::Right, rows).filter(|it| it.count <= now.facts.missing());
    let Some(need) = need else { return Outcome::Nothing };
    let open =
        now.facts.symbols().map(|it| Fact::AtLeast(it, 1)).filter(|&it| now.facts.is_open(it));
    let others = open.clone().count() as isize - size(need.open);
    Outcome::by_room(others + need.count - now.facts.missing(), || {
        open.filter(|&other| {
            now.problem.statements(Measure::Right, need.open).all(|it| it != other)
        })
    })
}
