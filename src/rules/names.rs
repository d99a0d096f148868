//! Symbols that go by names, such as `red,green,blue`.

use unicode_segmentation::UnicodeSegmentation;

use super::symbols::{check_distinguishable, is_usable};
use super::{MAX_SYMBOLS, RulesError, fold, narrow, quote};
use crate::sort;

const LONGEST_NAME: usize = 24;
/// By custom these leave their initials to blue, green and purple.
const LOW_PRIORITY_NAMES: [&str; 5] = ["black", "brown", "grey", "gray", "pink"];
const FALLBACK_SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The one-grapheme symbols that a list gives, and the names if any is longer than one grapheme.
pub(super) fn read(list: &str) -> Result<(String, Option<Vec<String>>), RulesError> {
    // A full-width comma could be a symbol in release 1.0, so it does not separate names.
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let names: Vec<String> =
        list.split(is_gap).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    if names.len() == 1 && list.contains(',') {
        return Err(RulesError::SymbolCount(1));
    }
    if names.len() < 2 || names.iter().all(|name| is_one_grapheme(name)) {
        return Ok((names.concat(), None));
    }
    check(&names)?;
    Ok((short_forms(&names).concat(), Some(names)))
}

pub(super) fn check(names: &[String]) -> Result<(), RulesError> {
    if names.len() > MAX_SYMBOLS {
        return Err(RulesError::SymbolCount(names.len()));
    }
    let is_word = |word: &str| !word.is_empty() && word.graphemes(true).all(is_usable);
    let is_name = |name: &str| {
        let has_punctuation = name.contains(|c| c != '-' && narrow(c).is_ascii_punctuation());
        name.graphemes(true).count() <= LONGEST_NAME
            && name.split('-').all(is_word)
            && (!has_punctuation || is_one_grapheme(name))
    };
    match names.iter().find(|name| !is_name(name)) {
        Some(name) => Err(RulesError::UnusableName(quote(name))),
        None => check_distinguishable(names),
    }
}

/// A name of one grapheme is its own form. The others take their initial if it is free, or else
/// the last of their letters that is, which makes black K.
fn short_forms(names: &[String]) -> Vec<String> {
    let mut order: Vec<usize> = (0..names.len()).collect();
    sort::by_key(&mut order, |&index| {
        (!is_one_grapheme(&names[index]), LOW_PRIORITY_NAMES.contains(&&*fold(&names[index])))
    });
    let mut forms = vec![String::new(); names.len()];
    for initials_only in [true, false] {
        for &index in &order {
            let name = &names[index];
            let others = name.graphemes(true).rev().chain(FALLBACK_SYMBOLS.graphemes(true));
            let letters = name.graphemes(true).take(1).chain(others.filter(|_| !initials_only));
            let mut candidates = letters.filter(|&letter| letter != "-").map(|letter| {
                let capital = letter.to_uppercase();
                let is_kept = is_one_grapheme(name) || !is_one_grapheme(&capital);
                if is_kept { letter.to_owned() } else { capital }
            });
            if forms[index].is_empty() {
                let is_free = |form: &String| forms.iter().all(|taken| fold(taken) != fold(form));
                forms[index] = candidates.find(is_free).unwrap_or_default();
            }
        }
    }
    forms
}

fn is_one_grapheme(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}
