//! The skill and the luck in each guess of a game.

use std::collections::HashMap;
use std::rc::Rc;

use super::census::Count;
use super::position::Position;
use crate::notation::counted;
use crate::rules::{Code, Row, Rules};
use crate::solver::{Analyst, Budget, Value};

/// The opening gets a budget of its own, so that a board's par is the same in every review.
pub(super) const PAR_BUDGET: Budget = Budget::millis(160);
const GAME_BUDGET: Budget = Budget::millis(300);

/// A game, guess by guess. It serializes to the JSON of `mastermind review`.
///
/// A won game's length is `par`, plus the sum of the costs, less the sum of the luck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The guesses that best play needs on average.
    pub par: f64,
    /// Whether every figure comes from a finished exact search.
    pub proven: bool,
    /// One for each row.
    pub turns: Vec<Turn>,
    /// The game in a sentence or two.
    pub summary: String,
    pub(super) rules: Rules,
}

/// One guess of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The guess and its feedback.
    pub row: Row,
    /// The codes that were possible before it.
    pub before: Count,
    /// Those that were possible after it.
    pub after: Count,
    /// Whether the guess could have been the secret.
    pub possible: bool,
    /// If not, the first earlier row that ruled it out, counted from 0. A guess that repeats a
    /// symbol where secrets may not needs no such row.
    pub ruled_out_by: Option<usize>,
    /// The best guess there was.
    pub best: Code,
    /// The guesses that this choice adds to the game on average, compared with the best. Never negative.
    pub cost: f64,
    /// The guesses that this feedback saved, compared with the average for this guess.
    pub luck: f64,
    /// Whether `best`, `cost` and `luck` come from finished exact searches.
    pub proven: bool,
    /// The turn in plain words.
    pub comment: String,
}

/// `positions` has the one before each row, and the one after the last.
pub(super) fn review(rules: &Rules, rows: &[Row], positions: &[Position]) -> Review {
    let analyst = Analyst::new(rules);
    let open = positions.iter().filter(|position| position.codes().len() > 30).count();
    let budget = GAME_BUDGET.share(2 * open).min(Budget::millis(60));

    // V and Q of the manual: the best value of each position, and that of the guess made there.
    let mut values: Vec<(Value, Value)> = Vec::with_capacity(positions.len());
    let mut worths = HashMap::new();
    for (index, position) in positions.iter().enumerate() {
        let budget = if index == 0 { PAR_BUDGET } else { budget };
        let is_unchanged = index > 0 && Rc::ptr_eq(&position.census, &positions[index - 1].census);
        let best = match values.last() {
            Some(&(best, _)) if is_unchanged => best,
            _ => {
                worths.clear();
                position.best(&analyst, budget)
            }
        };
        values.push(
            match rows.get(index).map(|row| row.guess).filter(|&guess| guess != best.guess) {
                None => (best, best),
                Some(guess) => {
                    let worth = || position.worth_beside(&analyst, guess, best, budget);
                    reconcile(best, *worths.entry(guess).or_insert_with(worth), index == 0)
                }
            },
        );
    }
    if let (Some(true), Some((end, _))) = (rows.last().map(Row::is_win), values.last_mut()) {
        end.expected = 0.0;
    }

    let turns = rows.iter().enumerate().map(|(index, &row)| {
        let ((best, played), (next, _)) = (values[index], values[index + 1]);
        let mut turn = Turn {
            row,
            before: positions[index].census.count,
            after: positions[index + 1].census.count,
            possible: positions[index].is_possible(row.guess),
            ruled_out_by: rows[..index].iter().position(|earlier| !earlier.fits(row.guess)),
            best: best.guess,
            cost: played.expected - best.expected,
            luck: played.expected - (1.0 + next.expected),
            proven: best.exact && played.exact && next.exact,
            comment: String::new(),
        };
        turn.comment = comment(rules, &turn, best.exact && played.exact);
        turn
    });
    let turns: Vec<Turn> = turns.collect();
    let par = values[0].0;
    let proven = par.exact && turns.iter().all(|turn| turn.proven);
    let summary = summary(&turns, par, proven);
    Review { par: par.expected, proven, turns, summary, rules: rules.clone() }
}

/// A guess that seems better than the best one found is the new best, unless that one is proven or
/// sets the par.
fn reconcile(best: Value, played: Value, is_fixed: bool) -> (Value, Value) {
    match played.expected < best.expected {
        false => (best, played),
        true if best.exact || is_fixed => {
            (best, Value { expected: best.expected, exact: false, ..played })
        }
        true => (Value { exact: false, ..played }, played),
    }
}

fn comment(rules: &Rules, turn: &Turn, cost_is_exact: bool) -> String {
    let best = rules.format(turn.best);
    let amount =
        if cost_is_exact { format!("{:.2}", turn.cost) } else { format!("about {:.1}", turn.cost) };
    let mut sentences = vec![match turn.cost {
        _ if turn.before.value == 1 && turn.possible => {
            "The only code left, and you found it.".to_owned()
        }
        _ if turn.before.value == 1 => format!("By now only {best} was left."),
        ..1e-9 if cost_is_exact => "No guess was better.".to_owned(),
        ..0.05 if cost_is_exact => format!("Very nearly the best; {best} had a slight edge."),
        ..0.05 => "As good as any guess the coach found.".to_owned(),
        ..0.3 => format!("A fair choice; {best} saves {amount} guesses on average."),
        _ => format!("There was more to learn: {best} saves {amount} guesses on average."),
    }];
    match (turn.possible, turn.ruled_out_by) {
        (true, _) => {}
        (false, Some(row)) if turn.cost < 0.05 => {
            sentences.push(format!("Row {} had ruled it out, but it was a useful test.", row + 1));
        }
        (false, Some(row)) => sentences.push(format!("Row {} had already ruled it out.", row + 1)),
        (false, None) => sentences.push("It repeats a symbol, so it could not win.".to_owned()),
    }
    match turn.luck {
        0.25.. if turn.row.is_win() => sentences.push("And luck was with you.".to_owned()),
        0.25.. => sentences.push("The reply was a lucky one.".to_owned()),
        ..-0.25 => sentences.push("The reply was unlucky.".to_owned()),
        _ => {}
    }
    sentences.join(" ")
}

fn summary(turns: &[Turn], par: Value, proven: bool) -> String {
    let figure =
        |value: f64, exact| if exact { format!("{value:.2}") } else { format!("about {value:.1}") };
    let par = format!("Best play averages {} guesses.", figure(par.expected, par.exact));
    let Some(last) = turns.last() else { return par };
    let guesses = counted(turns.len() as u64, "guess");
    let result = match last.row.is_win() {
        true => format!("Won in {guesses}."),
        false => format!("Not won after {guesses}, with {} left.", last.after),
    };
    let (cost, luck) =
        turns.iter().fold((0.0, 0.0), |(cost, luck), turn| (cost + turn.cost, luck + turn.luck));
    let skill = match cost {
        ..1e-9 if proven => "Your choices were flawless".to_owned(),
        _ => format!("Your choices added {}", figure(cost, proven)),
    };
    let fortune = if luck < 0.0 { "bad luck added" } else { "luck saved you" };
    format!("{result} {par} {skill}, and {fortune} {}.", figure(luck.abs(), proven))
}
