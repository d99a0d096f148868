//! The words of a condition as terms, which are the same in every language.

use crate::notation::tokens::Token;
use crate::notation::vocabulary::Meaning::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Number(i64),
    /// A number in words, which may count the number after it, as in "two 7s".
    Count(i64),
    Range(i64, i64),
    /// Some pegs by their places, counted from 0.
    Pegs(Vec<usize>),
    Factor(i64),
    /// A word with this meaning. Every word for a denial is `Not`.
    Word(Meaning),
}

/// The meanings that only conditions have, and those that replies share. Of a word's meanings the
/// first in these lists counts, unless [`term`] finds otherwise.
const SPECIFIC_MEANINGS: [Meaning; 26] = [
    Sum, Product, Difference, Odd, Even, Prime, Square, Divisible, AtLeast, AtMost, Greater, Less,
    Plus, Minus, Times, Half, Equal, Lacks, Contains, Starts, Ends, Rising, Falling, Different,
    Repeat, Palindrome,
];
const SHARED_MEANINGS: [Meaning; 8] = [Or, Not, No, All, Other, Code, Thing, Article];

/// Whether the word can only belong to a condition.
pub(super) fn is_specific(token: &Token) -> bool {
    let is_common = token.is_any(&[Filler, Hedge, Right, Wrong]);
    token.is_word()
        && !is_common
        && (token.is_any(&SPECIFIC_MEANINGS) || token.meanings.factor.is_some())
}

/// `None` if a word is not known, or means something that no condition says.
pub(super) fn terms(tokens: &[Token], pegs: usize) -> Option<Vec<Term>> {
    let (mut terms, mut rest) = (Vec::new(), tokens);
    while !rest.is_empty() {
        let previous = tokens[..tokens.len() - rest.len()].last();
        let is_after_place =
            previous.is_some_and(|it| it.meanings.ordinal.is_some() || it.is_any(&[Last, Middle]));
        let (term, length) = term(rest, terms.last(), is_after_place, pegs)?;
        rest = &rest[length..];
        match (terms.last_mut(), term) {
            (_, None) => {}
            (Some(Term::Pegs(before)), Some(Term::Pegs(more)))
                if joins(tokens, rest.len() + length) =>
            {
                before.extend(more)
            }
            // "The first digit" and "the digits of the code" say no more than their first words.
            (Some(Term::Pegs(_) | Term::Word(Thing)), Some(Term::Word(Thing | Code))) => {}
            (Some(last @ Term::Word(Thing)), Some(pegs @ Term::Pegs(_)))
                if !joins_sentence(tokens, rest.len() + length) =>
            {
                *last = pegs
            }
            (_, Some(term)) => terms.push(term),
        }
    }
    Some(terms)
}

/// Whether "and" or a comma comes shortly before the last `rest` tokens.
fn joins(tokens: &[Token], rest: usize) -> bool {
    let before = tokens[..tokens.len() - rest].iter().rev();
    let between = before.take_while(|it| it.is_punctuation() || it.is_any(&[Filler, And]));
    // Without their accents, the words for "and" and "is" are the same in some languages.
    between.clone().any(|it| it.is(And) && it.text.is_ascii() || it.is_one_of(",&"))
}

/// Whether other words stand between the last `rest` tokens and the word for "digit" before them.
fn joins_sentence(tokens: &[Token], rest: usize) -> bool {
    tokens[..tokens.len() - rest].iter().rev().take(2).all(|it| !it.is(Thing))
}

/// The term at the start, if it is more than a filler, and how many tokens it takes.
fn term(
    tokens: &[Token],
    before: Option<&Term>,
    is_after_place: bool,
    pegs: usize,
) -> Option<(Option<Term>, usize)> {
    let (token, next) = (&tokens[0], tokens.get(1));
    let next_is = |meanings: &[Meaning]| next.is_some_and(|it| it.is_any(meanings));
    let number = |at: usize| {
        tokens
            .get(at)?
            .number()
            .filter(|&it| it > 0 || tokens[at].is_digits() || tokens[at].is(Zero))
    };
    let places = |first: usize, count: usize| {
        (first + count <= pegs).then(|| Term::Pegs((first..first + count).collect()))
    };
    let from_end = |word: &Token, count: u32| match word.meanings.ordinal {
        Some(1) => places(0, count as usize),
        _ if word.is(Last) => places(pegs.checked_sub(count as usize)?, count as usize),
        _ => None,
    };
    let is_until = |at: usize| {
        tokens.get(at).is_some_and(|it| it.is(Until) || token.is(Between) && it.is(And))
    };
    let after_a_count = matches!(
        before,
        Some(Term::Count(_) | Term::Number(_) | Term::Pegs(_) | Term::Word(All | Not | Article))
    );
    let (term, length) = match (number(0), number(1)) {
        (_, Some(low)) if token.is(Between) && is_until(2) => {
            (Term::Range(low.into(), number(3)?.into()), 4)
        }
        (Some(low), _) if is_until(1) && number(2) > Some(low) => {
            (Term::Range(low.into(), number(2)?.into()), 3)
        }
        (Some(place), _) if next_is(&[OrdinalEnding]) => {
            (places((place as usize).checked_sub(1)?, 1)?, 2)
        }
        (Some(factor), _) if next_is(&[Times]) => (Term::Factor(factor.into()), 2),
        (Some(count @ 2..), _)
            if token.is_word()
                && let Some(some) = next.and_then(|it| from_end(it, count)) =>
        {
            (some, 2)
        }
        (_, Some(count @ 2..))
            if tokens[1].is_word()
                && let Some(some) = from_end(token, count) =>
        {
            (some, 2)
        }
        // The length of the code, as in "all 3 digits" and "a 3-digit code".
        (Some(count), _)
            if count as usize == pegs
                && tokens[1..]
                    .iter()
                    .find(|it| !it.is_one_of("-"))
                    .is_some_and(|it| it.is(Thing)) =>
        {
            let thing = tokens.iter().position(|it| it.is(Thing))?;
            let is_adjective = tokens[thing + 1..].iter().take(2).any(|it| it.is(Code));
            return Some(((!is_adjective).then_some(Term::Word(Thing)), thing + 1));
        }
        // As in "the first one".
        (Some(1), _) if token.is_word() && is_after_place => return Some((None, 1)),
        (Some(count), _) if token.is_word() && count > 0 => (Term::Count(count.into()), 1),
        (Some(number), _) => (Term::Number(number.into()), 1),
        _ if let Some(place) = token.meanings.ordinal => (places(usize::from(place) - 1, 1)?, 1),
        _ if let Some(factor) = token.meanings.factor => (Term::Factor(factor.into()), 1),
        _ if token.is(Last) => (places(pegs - 1, 1)?, 1),
        _ if token.is_any(&[Tens, Hundreds]) => {
            (places(pegs.checked_sub(2 + usize::from(token.is(Hundreds)))?, 1)?, 1)
        }
        _ if token.is(Middle) && pegs % 2 == 1 => (places(pegs / 2, 1)?, 1),
        _ if token.number() == Some(0) => (Term::Word(Not), 1),
        // "Number" is the code, but "one number" is a digit.
        _ if token.is(Thing) && after_a_count
            || token.is(Place) && matches!(before, Some(Term::Pegs(_))) =>
        {
            (Term::Word(Thing), 1)
        }
        _ if token.is(It) && before.is_none() && !next_is(&[Contains]) => (Term::Word(Code), 1),
        _ if token.is(Plus)
            && matches!(before, Some(Term::Pegs(_)))
            && !next_is(&[Linking, Filler]) =>
        {
            (Term::Word(Plus), 1)
        }
        // The Portuguese "the" is the Spanish "or".
        _ if token.is(Or) && token.is(Filler) && number(1).is_none() => return Some((None, 1)),
        _ if token.is_one_of("-") && token.gap == 0 => return Some((None, 1)),
        _ => match SPECIFIC_MEANINGS.into_iter().chain(SHARED_MEANINGS).find(|&it| token.is(it)) {
            Some(No) => (Term::Word(Not), 1),
            Some(meaning) => (Term::Word(meaning), 1),
            None => {
                let is_idle =
                    token.is_any(&[Filler, Linking, A, And, Of, Subset, May, Between, Until, It]);
                return (is_idle || token.is_punctuation()).then_some((None, 1));
            }
        },
    };
    Some((Some(term), length))
}
