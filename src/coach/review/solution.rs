//! How the secret of a game that was not won could have been found.

use super::Review;
use crate::coach::counted_position::CountedPosition;
use crate::coach::explanation::{steps, word_steps};
use crate::coach::phrases::Phrases;
use crate::deduce::{Deductions, Level};
use crate::notation::counted;
use crate::rules::{Clue, Code};
use crate::solver::Budget;

const EXPLANATION_BUDGET: Budget = Budget::millis(200);
/// The coach gives up on a line of play that is longer.
const LONGEST_LINE: usize = 30;

/// Paragraphs, or none if the game is won or its secret is not known. `next_guess` gives the hint
/// after some rows.
pub(super) fn solution(
    phrases: &Phrases,
    review: &Review,
    positions: &[CountedPosition],
    secret: Option<Code>,
    next_guess: &dyn Fn(&[Clue]) -> Option<Code>,
) -> Vec<String> {
    let last = &positions[positions.len() - 1];
    let only_code =
        |it: &CountedPosition| it.codes().first().copied().filter(|_| it.fitting.count.value == 1);
    let secret =
        secret.filter(|&it| last.is_possible(it) && !last.terms.adversary).or(only_code(last));
    let Some(secret) = secret.filter(|_| last.rows.last().is_some_and(|row| !row.is_win())) else {
        return Vec::new();
    };
    // The last row of a game that reached its limit came too late to be of use.
    let is_out_of_guesses =
        last.terms.max_guesses.is_some_and(|limit| last.rows.len() >= limit as usize);
    let in_time = &positions[..positions.len() - usize::from(is_out_of_guesses)];
    if let Some(settled) = in_time.iter().find(|it| only_code(it).is_some()) {
        return by_deduction(phrases, settled.rows, secret);
    }
    let starts = match is_out_of_guesses {
        true => [review.key_turn.unwrap_or(0), 0],
        false => [last.rows.len(), review.key_turn.unwrap_or(0)],
    };
    let line = by_play(phrases, last, secret, starts, next_guess);
    let late = only_code(last).map(|_| by_deduction(phrases, last.rows, secret));
    line.into_iter().chain(late.into_iter().flatten()).collect()
}

fn by_deduction(phrases: &Phrases, rows: &[Clue], secret: Code) -> Vec<String> {
    let monitor = EXPLANATION_BUDGET.monitor();
    let steps = match phrases.rules.has_words() {
        true => word_steps(phrases, rows),
        false => {
            let found =
                Deductions::of(phrases.rules, (rows, &[]), &[secret], Level::Hard, &monitor);
            found.level().map_or(Vec::new(), |_| steps(phrases, rows, &[], &found))
        }
    };
    let lead = format!("After row {}, only {} was left.", rows.len(), phrases.rules.spell(secret));
    [lead].into_iter().chain(steps.into_iter().map(|step| step.text)).collect()
}

/// The coach's own guesses from the first of the `starts` from which they win in time.
fn by_play(
    phrases: &Phrases,
    last: &CountedPosition,
    secret: Code,
    starts: [usize; 2],
    next_guess: &dyn Fn(&[Clue]) -> Option<Code>,
) -> Option<String> {
    let play_from = |start: usize| {
        let mut rows = last.rows[..start].to_vec();
        while !rows.last().is_some_and(Clue::is_win) {
            let guess = next_guess(&rows).filter(|_| rows.len() < start + LONGEST_LINE)?;
            rows.push(Clue { guess, replies: phrases.rules.reply(secret, guess).into() });
        }
        Some((start, rows))
    };
    let is_in_time =
        |rows: &[Clue]| last.terms.max_guesses.is_none_or(|limit| rows.len() <= limit as usize);
    let first = play_from(starts[0])?;
    let (start, rows) =
        if is_in_time(&first.1) || starts[0] == starts[1] { first } else { play_from(starts[1])? };
    let told = |row: &Clue| match row.is_win() {
        true => phrases.rules.spell(row.guess),
        false => format!("{} ({})", phrases.rules.spell(row.guess), phrases.reply(row.replies)),
    };
    let guesses = Vec::from_iter(rows[start..].iter().map(told)).join(", then ");
    let ending = match is_in_time(&rows) {
        true => format!("That wins in {}.", counted(rows.len() as u64, "guess")),
        false => format!("That takes {} guesses, so this secret needed luck.", rows.len()),
    };
    Some(format!("From row {} on, the coach would have played {guesses}. {ending}", start + 1))
}
