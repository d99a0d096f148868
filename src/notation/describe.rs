//! Rules in words.

use std::fmt;

use super::dialect::{counted, grouped};
use crate::rules::{Pieces, Repeats, Rules, Scoring, Variant, VariantOptions};

const HARD_MODE: &str = ", hard mode";

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pegs, secrets) = (self.pegs() as u64, self.secret_count());
        let codes = match self.guess_count() - secrets {
            _ if !self.has_words() => {
                format!("{}, symbols {}", counted(pegs, "peg"), self.describe_symbols())
            }
            0 => format!("{} of {}", counted(secrets, "word"), counted(pegs, "letter")),
            more => format!(
                "{} of {} and {} more to guess",
                counted(secrets, "word"),
                counted(pegs, "letter"),
                grouped(more)
            ),
        };
        let repeats = match self.base().repeats() {
            Repeats::Allowed if self.has_words() => "",
            Repeats::Allowed => ", repeats allowed",
            Repeats::Barred => ", no repeats",
            Repeats::InGuessesOnly => ", repeats in guesses only",
        };
        let zero = match self.barred_lead() {
            None => "",
            Some(_) if self.has_free_guesses() => ", a leading zero in guesses only",
            Some(_) => ", no leading zero",
        };
        let blanks = if self.blank().is_some() { ", blanks allowed" } else { "" };
        let scoring = scoring_phrase(self.scoring());
        let hard = if self.is_hard() { HARD_MODE } else { "" };
        write!(formatter, "{codes}{repeats}{zero}{blanks}{scoring}{hard}")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Variant::from(self).fmt(formatter)
    }
}

impl Variant {
    /// What a player calls a code of this game.
    #[doc(hidden)]
    pub fn code_noun(&self) -> &'static str {
        if self.has_words() { "word" } else { "code" }
    }

    /// What a player calls a symbol of this game.
    #[doc(hidden)]
    pub fn symbol_noun(&self) -> &'static str {
        let all = |test: fn(char) -> bool| self.symbols().iter().all(|it| it.chars().all(test));
        match () {
            () if self.has_words() => "letter",
            () if self.names().is_some() => "colour",
            () if all(|c| c.is_ascii_digit()) => "digit",
            () if !self.color_words().is_empty() => "colour",
            () if all(char::is_alphabetic) => "letter",
            () => "symbol",
        }
    }
}

/// The rules of the first line that states them as `Display` does. Those with words are not found.
pub(super) fn stated_in(text: &str) -> Option<VariantOptions> {
    text.lines().find_map(|line| {
        let (before, after) = line.split_once(", symbols ")?;
        let pegs =
            before.trim_end_matches('s').strip_suffix(" peg")?.rsplit(' ').next()?.parse().ok()?;
        let (symbols, rest) = after.split_once(", ")?;
        let symbols = match symbols.as_bytes() {
            &[first, b' ', b't', b'o', b' ', last] => (first..=last).map(char::from).collect(),
            _ => symbols.to_owned(),
        };
        let says = |scoring: &Scoring| rest.contains(&scoring_phrase(*scoring));
        Some(VariantOptions {
            pegs: Some(pegs),
            scoring: Scoring::ALL.iter().copied().rfind(says).unwrap_or_default(),
            distinct: !rest.starts_with("repeats allowed"),
            no_leading_zero: rest.contains("leading zero"),
            free_guesses: rest.contains("in guesses only"),
            blanks: rest.contains("blanks allowed"),
            hard: rest.contains(HARD_MODE),
            ..VariantOptions::new(Pieces::Symbols(symbols))
        })
    })
}

/// The options that turn one game into another.
pub(super) fn options_between(from: &Variant, to: &Variant) -> String {
    let count = to.symbols().len();
    let is_standard =
        Rules::with_colors(1, count, Repeats::Allowed).is_ok_and(|it| it.symbols() == to.symbols());
    let symbols = match to.names() {
        Some(names) => format!("--symbols {}", names.join(",")),
        None if is_standard => format!("--colors {count}"),
        None => format!("--symbols {}", to.symbols().concat()),
    };
    let options = [
        (from.pegs() != to.pegs(), format!("--pegs {}", to.pegs())),
        ((from.symbols(), from.names()) != (to.symbols(), to.names()), symbols),
        (from.has_free_guesses() != to.has_free_guesses(), "--free-guesses".to_owned()),
        (from.blank().is_some() != to.blank().is_some(), "--blanks".to_owned()),
        (from.scoring() != to.scoring(), format!("--scoring {}", to.scoring().name())),
    ];
    Vec::from_iter(options.into_iter().filter_map(|(differs, option)| differs.then_some(option)))
        .join(" ")
}

/// The usual two counts go without saying.
fn scoring_phrase(scoring: Scoring) -> String {
    if scoring.has_two_counts() { String::new() } else { format!(", {}", scoring.label()) }
}
