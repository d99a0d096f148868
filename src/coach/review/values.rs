//! What each position of a game, and each guess made in it, is worth.

use std::collections::HashMap;
use std::rc::Rc;

use crate::coach::GuessCost;
use crate::coach::counted_position::CountedPosition;
use crate::rules::{Clue, Code};
use crate::solver::{Analyst, Budget, Value};

/// The opening gets a budget of its own, so that the same rules have the same par in every review.
pub(in crate::coach) const PAR_BUDGET: Budget = Budget::millis(160);
const GAME_BUDGET: Budget = Budget::millis(300);
const POSITION_BUDGET: Budget = Budget::millis(60);

/// V and Q of the manual: the best value of each position, and that of the guess made there.
pub(super) fn values(
    analyst: &Analyst,
    rows: &[Clue],
    positions: &[CountedPosition],
) -> Vec<(Value, Value)> {
    let terms = positions[0].terms;
    let open = positions.iter().filter(|position| position.codes().len() > 30).count();
    let budget = GAME_BUDGET.share(2 * open).min(POSITION_BUDGET);
    // A limit changes the value of a position as it draws nearer.
    let is_limit_near = |it: &CountedPosition| {
        it.left().is_some_and(|left| u64::from(left) <= it.fitting.count.value)
    };

    let mut values: Vec<(Value, Value)> = Vec::with_capacity(positions.len());
    let mut worths = HashMap::new();
    for (index, position) in positions.iter().enumerate() {
        let budget = if index == 0 { PAR_BUDGET } else { budget };
        // The last position is valued afresh, with all that the analyst has learnt on the way.
        let is_unchanged = (1..rows.len()).contains(&index)
            && Rc::ptr_eq(&position.fitting, &positions[index - 1].fitting)
            && !is_limit_near(position);
        let best = match values.last() {
            Some(&(best, _)) if is_unchanged => best,
            _ => {
                worths.clear();
                position.best(analyst, budget)
            }
        };
        let guess = rows.get(index).map(|row| row.guess);
        values.push(match guess.filter(|&guess| guess != best.guess && !terms.adversary) {
            None => (best, best),
            Some(guess) => {
                let worth = || position.worth_given_best(analyst, guess, best, budget);
                reconcile(best, *worths.entry(guess).or_insert_with(worth), index == 0)
            }
        });
    }

    let end = &mut values[rows.len()].0;
    if rows.last().is_some_and(Clue::is_win) {
        (end.expected, end.exact) = (0.0, true);
    } else if terms.max_guesses == Some(rows.len() as u32) && !terms.adversary && !rows.is_empty() {
        (end.expected, end.exact) = (1.0, true);
    }
    // The adversary's reply is no accident, so a guess is worth what it led to.
    for (index, row) in rows.iter().enumerate().filter(|_| terms.adversary) {
        let (best, next) = (values[index].0, values[index + 1].0);
        if row.guess != best.guess {
            let expected = best.expected.max(1.0 + next.expected);
            values[index].1 = Value::new(row.guess, expected, next.exact);
        }
    }
    values
}

/// The cost of one guess on average, without the rest of a review.
pub(in crate::coach) fn guess_cost(position: &CountedPosition, guess: Code) -> GuessCost {
    let (analyst, is_opening) = (position.analyst(), position.rows.is_empty());
    let budget = if is_opening { PAR_BUDGET } else { POSITION_BUDGET };
    let best = position.best(&analyst, budget);
    let (best, played) = match guess == best.guess {
        true => (best, best),
        false => {
            reconcile(best, position.worth_given_best(&analyst, guess, best, budget), is_opening)
        }
    };
    let (cost, proven) = (played.expected - best.expected, best.exact && played.exact);
    GuessCost { cost, best: best.guess, proven }
}

/// Adjusts the values of the best and the played guess so that no cost is negative. A played guess
/// that seems better becomes the best, unless the best is proven or sets the par. A shorter game at
/// a lower chance to win does not count as better.
fn reconcile(best: Value, played: Value, is_fixed: bool) -> (Value, Value) {
    let no_better = Value { expected: played.expected.max(best.expected), ..played };
    let seems_better = played.win_chance > best.win_chance
        || played.win_chance == best.win_chance && played.expected < best.expected;
    match seems_better {
        false => (best, no_better),
        true if best.exact || is_fixed => {
            (best, Value { guess: played.guess, exact: false, ..best })
        }
        true => (Value { exact: false, ..played }, played),
    }
}
