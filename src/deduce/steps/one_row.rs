//! What one row shows, given what is known.

use super::facts::{Fact, Facts};
use super::outcome::Outcome;
use super::problem::{Measure, Progress};
use crate::rules::{Clue, Code, Mark};

/// The marks say where each symbol is or is not, and how often it is in the code.
pub(super) fn marks(now: &Progress, row: usize) -> Outcome {
    let mut facts = marked_facts(now.problem.rows[row]);
    facts.retain(|fact| Some(fact.symbol()) != now.problem.rules.blank());
    let is_denied = facts.iter().any(|fact| now.facts.knows(fact.negated()));
    if is_denied { Outcome::Contradiction } else { Outcome::Follows(facts) }
}

/// All that a row's marks say, without what follows from the rest of it. Empty if it has no marks.
pub(crate) fn marked_facts(Clue { guess, replies }: Clue) -> Vec<Fact> {
    let marks = replies.only().and_then(|reply| reply.marks()).unwrap_or_default();
    let mut facts = Vec::new();
    for symbol in guess.different_symbols() {
        let pegs_with = |wanted: Mark| {
            let pegs = marks.iter().enumerate();
            pegs.filter(move |&(peg, &mark)| mark == wanted && guess.at(peg) == symbol)
                .map(|it| it.0)
        };
        let [neither, misplaced, exact] = Mark::ALL.map(|mark| pegs_with(mark).count());
        facts.extend(pegs_with(Mark::Exact).map(|peg| Fact::At(symbol, peg)));
        facts.extend((neither > 0).then_some(Fact::AtMost(symbol, exact + misplaced)));
        if misplaced > 0 {
            facts.push(Fact::AtLeast(symbol, exact + misplaced));
            let elsewhere = pegs_with(Mark::Misplaced).chain(pegs_with(Mark::Neither));
            facts.extend(elsewhere.map(|peg| Fact::NotAt(symbol, peg)));
        }
    }
    facts
}

/// The row's count is reached, so its other statements are false.
pub(super) fn all_found(now: &Progress, measure: Measure, row: usize) -> Outcome {
    let need = now.need(measure, row);
    Outcome::by_room(need.count, || now.problem.statements(measure, need.open).map(Fact::negated))
}

/// The row has just enough open statements to reach its count, so they are all true.
pub(super) fn all_needed(now: &Progress, measure: Measure, row: usize) -> Outcome {
    let need = now.need(measure, row);
    Outcome::by_room(need.size - need.count, || now.problem.statements(measure, need.open))
}

/// The row cannot reach its count without a symbol that it repeats, so that symbol is in the code.
pub(super) fn copies_needed(now: &Progress, measure: Measure, row: usize) -> Outcome {
    let (need, guess) = (now.need(measure, row), now.problem.rows[row].guess);
    let needed = |symbol: u8| {
        let own =
            now.problem.statements(measure, need.open).filter(|it| it.symbol() == symbol).count();
        let more = usize::try_from(need.count - need.size + own as isize)
            .ok()
            .filter(|it| (1..own).contains(it))?;
        let statements = measure.statements(now.problem.rules, now.problem.rows[row]);
        let known = statements.filter(|&it| it.symbol() == symbol && now.facts.knows(it)).count();
        Some(Fact::AtLeast(symbol, known + more))
    };
    Outcome::Follows(guess.different_symbols().filter_map(needed).take(1).collect())
}

/// The row has a symbol more often than its count allows, so the code has fewer.
pub(super) fn copies_limited(now: &Progress, row: usize) -> Outcome {
    let (need, guess) = (now.need(Measure::Right, row), now.problem.rows[row].guess);
    let limit = |symbol: u8| {
        let most =
            now.facts.least(symbol) + usize::try_from(need.count).ok().filter(|&it| it > 0)?;
        (most < guess.copies_of(symbol)).then_some(Fact::AtMost(symbol, most))
    };
    Outcome::Follows(
        guess
            .different_symbols()
            .filter(|&it| is_in_play(&now.facts, it))
            .filter_map(limit)
            .collect(),
    )
}

/// Nothing more is misplaced in the row, so a symbol that is in the code is where the row has it.
pub(super) fn must_be_in_place(now: &Progress, row: usize) -> Outcome {
    let (guess, facts) = (now.problem.rows[row].guess, &now.facts);
    Outcome::by_room(spare_misplaced(now, row), || {
        let is_placed = |symbol: u8| facts.least(symbol) >= could_be_exact(facts, guess, symbol);
        let pegs = (0..guess.symbols().len()).filter(|&peg| is_in_play(facts, guess.at(peg)));
        Vec::from_iter(
            pegs.filter(|&peg| is_placed(guess.at(peg))).map(|peg| Fact::At(guess.at(peg), peg)),
        )
    })
}

/// Nothing more is misplaced in the row, so a symbol that cannot be where the row has it is out.
pub(super) fn cannot_be_in_place(now: &Progress, row: usize) -> Outcome {
    let (guess, facts) = (now.problem.rows[row].guess, &now.facts);
    Outcome::by_room(spare_misplaced(now, row), || {
        guess.different_symbols().filter(|&it| is_in_play(facts, it)).filter_map(|symbol| {
            let most = could_be_exact(facts, guess, symbol).max(facts.least(symbol));
            (most < guess.copies_of(symbol)).then_some(Fact::AtMost(symbol, most))
        })
    })
}

/// The symbols of a guess that are known to be misplaced, each as often as it is.
pub(crate) fn known_misplaced(facts: &Facts, guess: Code) -> impl Iterator<Item = u8> {
    guess.different_symbols().filter(|&it| is_in_play(facts, it)).flat_map(move |symbol| {
        let right = facts.least(symbol).min(guess.copies_of(symbol));
        let exact = if right > 0 { could_be_exact(facts, guess, symbol) } else { 0 };
        std::iter::repeat_n(symbol, right.saturating_sub(exact))
    })
}

fn spare_misplaced(now: &Progress, row: usize) -> isize {
    let known = known_misplaced(&now.facts, now.problem.rows[row].guess).count();
    now.problem.misplaced(row).unwrap_or_default() as isize - known as isize
}

/// On how many pegs the guess has the symbol and the code may have it too.
fn could_be_exact(facts: &Facts, guess: Code, symbol: u8) -> usize {
    let pegs = guess.symbols().iter().enumerate();
    pegs.filter(|&(peg, &it)| it == symbol && !facts.knows(Fact::NotAt(symbol, peg))).count()
}

/// Whether it is a symbol of the rules, unlike an empty peg, and is not out.
fn is_in_play(facts: &Facts, symbol: u8) -> bool {
    usize::from(symbol) < facts.symbols().count() && facts.most(symbol) > 0
}
