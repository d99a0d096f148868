//! Steps under a word list. A person reads each row, and then goes through the words that are left.

use super::Step;
use super::sentences::in_sentence_case;
use crate::coach::phrases::{Phrases, number};
use crate::deduce::{Fact, Measure, marked_facts};
use crate::rules::{Clue, Code};

/// A step for each row that rules a word out. Some word must fit the rows.
pub(crate) fn word_steps(phrases: &Phrases, rows: &[Clue]) -> Vec<Step> {
    let rules = phrases.rules;
    // `allowed` are the words that the last step's places and letters allow, which may be more.
    let mut fitting = Vec::from_iter(rules.secrets());
    let (mut allowed, mut told, mut steps) = (fitting.clone(), Vec::new(), Vec::<Step>::new());
    for (index, &row) in rows.iter().enumerate() {
        let before = fitting.len();
        fitting.retain(|&word| row.fits(word));
        if fitting.len() == before {
            continue;
        }
        let mut facts = stated_facts(phrases, row);
        facts.retain(|fact| !told.contains(fact));
        told.extend(&facts);
        let mut shown = Vec::from_iter(allowed.iter().copied().filter(|&word| row.fits(word)));
        let mut cited = vec![index];
        // The last word, or a step that would show nothing otherwise, takes the earlier rows too.
        let adds_nothing = steps.last().is_some_and(|it| it.places == places(&shown, rules.pegs()));
        if (fitting.len() == 1 || adds_nothing) && shown.len() > fitting.len() {
            cited = steps.iter().filter_map(|it| it.rows.last().copied()).chain([index]).collect();
            shown.clone_from(&fitting);
        }
        let (places, present) = (places(&shown, rules.pegs()), present(&shown, &told));
        allowed.retain(|word| {
            let has = |&letter: &u8| {
                word.copies_of(letter) >= present.iter().filter(|&&it| it == letter).count()
            };
            places.iter().zip(word.symbols()).all(|(open, it)| open.contains(it))
                && present.iter().all(has)
        });
        let text = format!(
            "{} that leaves {}.",
            reading(phrases, index, row, &facts),
            phrases.codes_or_count(&fitting)
        );
        steps.push(Step {
            rows: cited,
            conditions: Vec::new(),
            text: in_sentence_case(&text),
            places,
            present,
        });
    }
    steps
}

/// What a row says of single letters.
fn stated_facts(phrases: &Phrases, row: Clue) -> Vec<Fact> {
    match row.replies.total() {
        Some(0) => row.guess.different_symbols().map(|it| Fact::AtMost(it, 0)).collect(),
        _ if row.is_win() => Measure::InPlace.statements(phrases.rules, row).collect(),
        _ => marked_facts(row),
    }
}

fn reading(phrases: &Phrases, index: usize, row: Clue, facts: &[Fact]) -> String {
    let (name, word) = (phrases.row(index), phrases.rules.spell(row.guess));
    let in_place = |count: u8| if count == 0 { "none".to_owned() } else { number(count.into()) };
    let shows = match (row.replies.total(), row.replies.exact()) {
        _ if !facts.is_empty() => phrases.facts(facts),
        (Some(total), Some(exact)) => format!(
            "the word shares {} with {word}, {} in the same place",
            phrases.counted(total.into()),
            in_place(exact)
        ),
        (Some(total), None) => {
            format!("the word shares {} with {word}", phrases.counted(total.into()))
        }
        (None, Some(exact)) => {
            format!("the word has {} in the same place as {word}", phrases.counted(exact.into()))
        }
        (None, None) => format!(
            "{word} has {} misplaced",
            phrases.counted(row.replies.counts().misplaced.into())
        ),
    };
    format!("{name} shows that {shows}.")
}

fn places(words: &[Code], pegs: usize) -> Vec<Vec<u8>> {
    let on_peg = |peg| {
        let mut is_seen = [false; 256];
        words.iter().for_each(|word| is_seen[usize::from(word.at(peg))] = true);
        (0..=u8::MAX).filter(|&letter| is_seen[usize::from(letter)]).collect()
    };
    (0..pegs).map(on_peg).collect()
}

/// The letters that have been named as in the word, each as often as all the `words` have it.
fn present(words: &[Code], told: &[Fact]) -> Vec<u8> {
    let first = words[0].sorted();
    let is_named = |letter: &u8| {
        words.len() == 1 || told.iter().any(|it| it.is_positive() && it.symbol() == *letter)
    };
    let copies = |letter: u8| words.iter().map(|word| word.copies_of(letter)).min().unwrap_or(0);
    first
        .different_symbols()
        .filter(is_named)
        .flat_map(|it| std::iter::repeat_n(it, copies(it)))
        .collect()
}
