//! Finds phrases and counts in a program's output, whatever its spacing.
//!
//! To pass a check, the words must be exact. To be understood, far less is needed, so that a fault in
//! the wording hides no other fault.

use std::ops::Range;

use crate::referee::maker::scoring_bugs::PrintedCounts;

/// Where `phrase` stands in `text`, with white space left out of both.
fn places<'a>(text: &'a str, phrase: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let printed = |text: &'a str| text.char_indices().filter(|(_, it)| !it.is_whitespace());
    printed(text).filter_map(move |(start, _)| {
        let mut rest = printed(&text[start..]);
        let end = printed(phrase).try_fold(start, |_, (_, wanted)| {
            rest.next().filter(|&(_, it)| it == wanted).map(|(at, it)| start + at + it.len_utf8())
        });
        Some(start..end?)
    })
}

/// Whether `phrase` takes up one or more whole lines.
pub fn says(text: &str, phrase: &str) -> bool {
    let is_blank = |line: Option<&str>| line.is_none_or(|line| line.trim().is_empty());
    places(text, phrase).any(|place| {
        is_blank(text[..place.start].rsplit('\n').next())
            && is_blank(text[place.end..].split('\n').next())
    })
}

/// Whether `word`, given in lower case, occurs in any letter case.
pub fn mentions(text: &str, word: &str) -> bool {
    text.to_lowercase().contains(word)
}

/// The text with each `phrase` replaced by a line break, and whether the text ended with `phrase`.
pub fn without(text: &str, phrase: &str) -> (String, bool) {
    let (mut rest, mut end) = (String::new(), 0);
    for place in places(text, phrase) {
        rest += text.get(end..place.start).unwrap_or_default();
        rest.push('\n');
        end = place.end;
    }
    (rest + &text[end..], end > 0 && text[end..].trim().is_empty())
}

enum Token {
    Number(i64),
    Word(String),
}

fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|it: char| it.is_ascii_alphanumeric()) {
        let sign = if rest[..start].ends_with('-') { -1 } else { 1 };
        let is_number = rest.as_bytes()[start].is_ascii_digit();
        let belongs =
            |it: char| if is_number { it.is_ascii_digit() } else { it.is_ascii_alphabetic() };
        let end = rest[start..].find(|it| !belongs(it)).map_or(rest.len(), |length| start + length);
        tokens.push(match is_number {
            true => Token::Number(sign * i64::from(rest[start..end].parse().unwrap_or(u32::MAX))),
            false => Token::Word(rest[start..end].to_ascii_lowercase()),
        });
        rest = &rest[end..];
    }
    tokens
}

pub fn numbers(text: &str) -> Vec<i64> {
    let number = |token| if let Token::Number(number) = token { Some(number) } else { None };
    tokens(text).into_iter().filter_map(number).collect()
}

/// The hits and the matches, also from `Hits: 1`, from one of them alone, or from two bare numbers.
pub fn hits_and_matches(text: &str) -> Option<PrintedCounts> {
    let tokens = tokens(text);
    let find = |noun: &str, is_number_first: bool| {
        tokens.windows(2).rev().find_map(|pair| match (pair, is_number_first) {
            ([Token::Number(count), Token::Word(word)], true)
            | ([Token::Word(word), Token::Number(count)], false) => {
                word.starts_with(noun).then_some(*count)
            }
            _ => None,
        })
    };
    let wordings = [true, false].map(|first| [find("hit", first), find("match", first)]);
    let both = wordings.iter().find_map(|&[hits, matches]| Some([hits?, matches?]));
    let one = wordings.iter().find(|counts| counts.iter().any(Option::is_some));
    both.or_else(|| numbers(text).try_into().ok())
        .or(one.map(|counts| counts.map(|it| it.unwrap_or(0))))
}

/// The first two numbers of the lines that start with a number.
pub fn two_numbers(text: &str) -> Option<PrintedCounts> {
    let starts_with_number = |line: &&str| matches!(tokens(line).first(), Some(Token::Number(_)));
    let lines: Vec<&str> = text.lines().filter(starts_with_number).collect();
    numbers(&lines.join("\n")).first_chunk().copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_may_be_spaced_in_any_way_but_must_fill_its_lines() {
        for text in ["1 hit\n2 matches", "Well:\n\n  1  hit 2 matches \r\nmore"] {
            assert!(says(text, "1 hit 2 matches"), "{text}");
        }
        for text in
            ["1 hits\n2 matches", "11 hit\n2 matches", "1 hit\n2 matches!", "1 Hit\n2 matches"]
        {
            assert!(!says(text, "1 hit 2 matches"), "{text}");
        }
        assert_eq!(without("é> 1\né >  ", "é>"), ("\n 1\n\n  ".to_owned(), true));
    }

    #[test]
    fn counts_are_understood_in_other_words_too() {
        for text in ["1 hit\n2 matches", "2 matchs, 1 hits", "Hits: 1\nMatches: 2", "1, 2"] {
            assert_eq!(hits_and_matches(text), Some([1, 2]), "{text}");
        }
        assert_eq!(hits_and_matches("-1 matches"), Some([0, -1]));
        assert_eq!(hits_and_matches("Enter exactly 3 letters!"), None);
        assert_eq!(two_numbers("rrbb\n4 4 - solved!"), Some([4, 4]));
        assert_eq!(two_numbers("Type 4 of the 3 colours."), None);
    }
}
