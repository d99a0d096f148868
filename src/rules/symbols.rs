use unicode_segmentation::UnicodeSegmentation;

use super::quote::{is_invisible, quote};
use super::{MAX_SYMBOLS, RulesError, decomposed};

pub(super) fn standard(colors: usize) -> Result<&'static str, RulesError> {
    match colors {
        2..=9 => Ok(&"123456789"[..colors]),
        10 => Ok("0123456789"),
        11..=26 => Ok(&"abcdefghijklmnopqrstuvwxyz"[..colors]),
        _ => Err(RulesError::ColorCount(colors)),
    }
}

/// Splits a list of symbols into graphemes and checks that codes made of them can be read back.
pub(super) fn split(text: &str) -> Result<Vec<String>, RulesError> {
    let count = text.graphemes(true).count();
    if !(2..=MAX_SYMBOLS).contains(&count) {
        return Err(RulesError::SymbolCount(count));
    }
    let symbols: Vec<String> = text.graphemes(true).map(str::to_owned).collect();
    for symbol in &symbols {
        if !is_usable(symbol) || symbols.iter().any(|other| merges(other, symbol)) {
            return Err(RulesError::UnusableSymbol(quote(symbol)));
        }
    }
    check_distinguishable(&symbols)?;
    Ok(symbols)
}

/// Refuses symbols that differ only in case or width. An accented letter and its decomposed form
/// count as different, because release 1.0 accepted such lists.
pub(super) fn check_distinguishable(symbols: &[String]) -> Result<(), RulesError> {
    let forms: Vec<String> = symbols.iter().map(|symbol| fold_case(symbol)).collect();
    for (index, symbol) in symbols.iter().enumerate() {
        let earlier = forms[..index].iter().position(|other| *other == forms[index]);
        match earlier.map(|earlier| &symbols[earlier]) {
            Some(other) if other == symbol => return Err(RulesError::SymbolTwice(quote(symbol))),
            Some(other) => return Err(RulesError::SymbolsAlike(quote(other), quote(symbol))),
            None => {}
        }
    }
    Ok(())
}

pub(super) fn is_usable(symbol: &str) -> bool {
    let reserved = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || character.is_ascii_punctuation()
            || character == char::REPLACEMENT_CHARACTER
    };
    !symbol.starts_with(is_invisible) && !symbol.contains(reserved)
}

/// Whether two symbols fuse when written side by side, as halves of a flag emoji do.
fn merges(left: &str, right: &str) -> bool {
    let is_plain = left.is_ascii() && right.is_ascii();
    !is_plain && !format!("{left}{right}").graphemes(true).eq([left, right])
}

/// The form under which two spellings of a symbol are equal: decomposed, and without case, width or
/// emoji style.
pub(crate) fn fold(symbol: &str) -> String {
    if symbol.is_ascii() {
        return symbol.to_ascii_lowercase();
    }
    // Unicode's own rules pair neither İ with i nor ẞ with ß.
    decomposed(&fold_case(&decomposed(symbol).replace("I\u{307}", "i").replace('ẞ', "ß")))
}

fn fold_case(symbol: &str) -> String {
    if symbol.is_ascii() {
        return symbol.to_ascii_lowercase();
    }
    symbol
        .chars()
        .filter(|character| !matches!(character, '\u{fe0e}' | '\u{fe0f}'))
        .map(narrow)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}

/// Maps a full-width form, as East Asian keyboards type it, to its ASCII character.
pub(crate) fn narrow(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}
