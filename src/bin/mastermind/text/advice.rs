//! The coach's answers as text.

use std::collections::BTreeSet;

use mastermind::Variant;
use mastermind::app::{DeadEndView, RowView, Setup, SuggestedGuess, mark_estimate};
use mastermind::coach::{Choice, Hint};
use mastermind::notation::{counted, grouped};

use crate::system::output::bold;
use crate::text::layout::{hanging, table, wrap};

pub fn hint(setup: &Setup, hint: &Hint, has_details: bool) -> String {
    if hint.solved {
        return format!("Solved: {}\n", hint.reason);
    }
    let mut text = suggestion(&SuggestedGuess::of(setup, hint));
    if has_details && !hint.details.is_empty() {
        text += &format!("\n{}", wrap(&hint.details, 0));
    }
    if !hint.top.is_empty() {
        text += &format!("\n{}", comparison(&setup.rules, &hint.top));
    }
    text
}

pub fn suggestion(suggestion: &SuggestedGuess) -> String {
    let SuggestedGuess { guess, reason, fitting, places, .. } = suggestion;
    let places: String = places.iter().map(|place| wrap(place, 3)).collect();
    let reason = wrap(reason, 0).replacen(&guess.text, &bold(&guess.text), 1);
    format!("{reason}\n{}{places}", wrap(fitting, 0))
}

pub fn hint_in_game(hint: &SuggestedGuess) -> String {
    wrap(&format!("Hint: {}", hint.reason), 0) + &wrap(&hint.fitting, 0)
}

/// A row on one line: the guess, its key pegs, and the game's words for them.
pub fn row(row: &RowView) -> String {
    format!("{}  {}  {}", bold(&row.guess.text), row.key_pegs, row.words.join(", "))
}

/// A table with a column for each guess and a line for each reply, cut into blocks that fit the
/// page.
fn comparison(rules: &Variant, choices: &[Choice]) -> String {
    let corner = if rules.scoring().has_two_counts() { "exact,misplaced" } else { "reply" };
    let replies: BTreeSet<_> =
        choices.iter().flat_map(|choice| &choice.replies).map(|part| part.0).collect();
    let blocks = choices.chunks((60 / (rules.pegs().max(5) + 2)).max(1)).map(|choices| {
        let line = |name: &str, cell: &dyn Fn(&Choice) -> String| {
            [name.to_owned()].into_iter().chain(choices.iter().map(cell)).collect::<Vec<_>>()
        };
        let mut lines = vec![line(corner, &|choice| rules.format(choice.value.guess))];
        lines.extend(replies.iter().map(|&reply| {
            line(&reply.to_string(), &|choice| {
                let part = choice.replies.iter().find(|part| part.0 == reply);
                part.map_or(".".to_owned(), |(_, size)| {
                    mark_estimate(grouped(size.value), size.exact)
                })
            })
        }));
        lines.push(line("replies", &|choice| choice.parts.len().to_string()));
        lines.push(line("could win", &|choice| {
            if choice.possible { "yes" } else { "no" }.to_owned()
        }));
        lines.push(line("guesses to go", &|choice| {
            mark_estimate(format!("{:.3}", choice.value.expected), choice.value.exact)
        }));
        if choices.iter().any(|choice| choice.value.win_chance.is_some()) {
            lines.push(line("chance to win", &|choice| {
                mark_estimate(
                    format!("{:.3}", choice.value.win_chance.unwrap_or(1.0)),
                    choice.value.exact,
                )
            }));
        }
        table(&lines)
    });
    let note = if choices.iter().all(|choice| choice.value.exact) { "" } else { ESTIMATE_NOTE };
    blocks.collect::<Vec<_>>().join("\n") + note
}

pub const ESTIMATE_NOTE: &str = "~ marks an estimate.\n";

/// With up to `most` repairs, numbered.
pub fn dead_end(dead_end: &DeadEndView, most: usize) -> String {
    let gap = if dead_end.repairs.is_empty() { "" } else { "\n" };
    let mut text = format!("{}{gap}{}\n", wrap(&dead_end.reason, 0), dead_end.lead);
    for (repair, number) in dead_end.repairs.iter().zip(1..).take(most) {
        text += &format!("{number:>3}. {}\n", repair.description);
    }
    if dead_end.repairs.len() > most {
        text += &format!(
            "     and {}\n",
            counted((dead_end.repairs.len() - most) as u64, "less likely repair")
        );
    }
    text
}

pub const STEPS_HEADING: &str = "How to work it out:\n";

pub fn steps(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let step =
        |(text, number): (_, usize)| hanging(&format!("Step {number}: "), AsRef::as_ref(&text));
    texts.into_iter().zip(1..).map(step).collect()
}

/// The command that a player passes on with a result.
pub fn invitation(token: &str) -> String {
    format!("Play it: mastermind --challenge {token}\n")
}
