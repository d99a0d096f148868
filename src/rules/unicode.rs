//! Unicode's normal forms. The page asks the browser, which spares it 40 KB of tables in each module.

#[cfg(all(target_family = "wasm", feature = "_browser"))]
use browser as tables;
#[cfg(not(all(target_family = "wasm", feature = "_browser")))]
use built_in as tables;

/// The form NFD, in which each accent is a character of its own.
pub(crate) fn decomposed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { tables::decomposed(text) }
}

/// The form NFC, in which an accent is joined to its letter where Unicode has such a character.
pub(super) fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { tables::composed(text) }
}

/// Whether the character is an accent or another mark that belongs to the letter before it.
pub(crate) fn is_combining_mark(character: char) -> bool {
    character >= '\u{300}' && tables::is_combining_mark(character)
}

#[cfg(not(all(target_family = "wasm", feature = "_browser")))]
mod built_in {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }
}

#[cfg(all(target_family = "wasm", feature = "_browser"))]
mod browser {
    use js_sys::{JsString, RegExp};

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn is_combining_mark(character: char) -> bool {
        thread_local!(static MARK: RegExp = RegExp::new(r"\p{M}", "u"));
        MARK.with(|mark| mark.test(character.encode_utf8(&mut [0; 4])))
    }
}
