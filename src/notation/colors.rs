//! The colours of pegs.

use std::sync::LazyLock;

use super::vocabulary;
use crate::rules::{MAX_SYMBOLS, Variant, fold};

/// Red, green and blue.
type Rgb = [u8; 3];

/// Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
const ORANGE: Rgb = [230, 159, 0];
const SKY_BLUE: Rgb = [86, 180, 233];
const GREEN: Rgb = [0, 158, 115];
const YELLOW: Rgb = [240, 228, 66];
const BLUE: Rgb = [0, 114, 178];
const RED: Rgb = [213, 94, 0];
const PURPLE: Rgb = [204, 121, 167];
const GREY: Rgb = [187, 187, 187];

const BROWN: Rgb = [125, 75, 20];
const BLACK: Rgb = [40, 40, 40];
const WHITE: Rgb = [245, 245, 240];

/// Beyond eight no palette is safe, and it is the symbol that tells pegs apart.
const PALETTE: [Rgb; 12] = [
    RED,
    SKY_BLUE,
    YELLOW,
    GREEN,
    PURPLE,
    BLUE,
    ORANGE,
    GREY,
    [51, 34, 136],
    [136, 34, 85],
    [165, 240, 195],
    BROWN,
];

/// The colours that editions of the board game come with.
pub const BOX_COLORS: [&str; 12] = [
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "black", "grey",
    "white",
];

/// Each colour with its initial, if it has one, and the name under which the vocabulary lists its
/// words and pictures.
const NAMED: [(Rgb, &str, &str); 16] = [
    ([200, 40, 30], "r", "red"),
    (GREEN, "g", "green"),
    (BLUE, "b", "blue"),
    (YELLOW, "y", "yellow"),
    (ORANGE, "o", "orange"),
    (PURPLE, "p", ""),
    ([125, 60, 170], "", "purple"),
    ([250, 160, 200], "", "pink"),
    (SKY_BLUE, "c", "cyan"),
    ([170, 51, 153], "m", "magenta"),
    (WHITE, "w", "white"),
    (BLACK, "k", "black"),
    (BROWN, "", "brown"),
    ([150, 150, 150], "", "grey"),
    ([160, 215, 60], "", "lime"),
    ([25, 40, 110], "", "navy"),
];

/// The colour with this initial, word or picture, and its name.
fn entry_named(word: &str) -> Option<(Rgb, &'static str)> {
    static WORDS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
        vocabulary::color_words().map(|(word, color)| (fold(word), color)).collect()
    });
    let word = Some(fold(word)).filter(|it| !it.is_empty())?;
    let name = WORDS.iter().find(|it| it.0 == word).map(|it| it.1);
    NAMED.iter().find(|it| it.1 == word || Some(it.2) == name).map(|it| (it.0, it.2))
}

/// A letter of a word has no colour of its own.
const LETTER: Rgb = [215, 215, 210];

/// The colours of one symbol's peg, each as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PegColor {
    /// The peg.
    pub fill: [u8; 3],
    /// The symbol on the peg: black or white, whichever is easier to read.
    pub ink: [u8; 3],
}

impl PegColor {
    fn on(fill: Rgb) -> Self {
        // Squares stand in for the sRGB curve; at the threshold both inks contrast equally.
        let light: u32 =
            fill.iter().zip([21, 72, 7]).map(|(&c, weight)| u32::from(c).pow(2) * weight).sum();
        Self { fill, ink: [if light > 1_350_000 { 0 } else { 255 }; 3] }
    }

    /// The colour with this name or initial.
    pub(crate) fn named(name: &str) -> Option<Self> {
        entry_named(name).map(|(fill, _)| Self::on(fill))
    }
}

/// The palette, then the same lighter, then darker: enough for 36 symbols.
fn shades() -> impl Iterator<Item = Rgb> {
    let tints: [fn(u8) -> u8; 3] = [|c| c, |c| c / 2 + 127, |c| c / 2];
    tints.into_iter().flat_map(|tint| PALETTE.map(|fill| fill.map(tint)))
}

fn is_emoji(symbol: &str) -> bool {
    symbol.contains(|c| {
        matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{fe0f}' | '⚪' | '⚫' | '⬛' | '⬜')
    })
}

impl Variant {
    /// Other words and pictures for the colours among the symbols, each with its symbol.
    pub(super) fn color_words(&self) -> Vec<(&'static str, u8)> {
        let names = self.names().unwrap_or(self.symbols());
        // Most boxes have purple, and few have pink.
        let entry_of = |name: &String| {
            entry_named(if name.eq_ignore_ascii_case("p") { "purple" } else { name })
        };
        let entries: Vec<_> = names.iter().take(MAX_SYMBOLS).map(entry_of).collect();
        let are_colors =
            self.names().is_some() || 2 * entries.iter().flatten().count() > names.len();
        if !are_colors || self.has_words() {
            return Vec::new();
        }
        let symbol = |color| entries.iter().position(|it| it.is_some_and(|it| it.1 == color));
        vocabulary::color_words()
            .filter_map(|(word, color)| Some((word, symbol(color)? as u8)))
            .collect()
    }

    /// A colour for each symbol, or `None` for an emoji, which brings its own.
    ///
    /// A colour's name gets that colour. So do initials such as R, G, B and Y, if most symbols are.
    pub fn peg_colors(&self) -> Vec<Option<PegColor>> {
        if self.has_words() {
            return vec![Some(PegColor::on(LETTER)); self.symbols().len()];
        }
        let names = self.names().unwrap_or(self.symbols());
        let mut named: Vec<_> = names.iter().map(|name| PegColor::named(name)).collect();
        if self.names().is_none() && 2 * named.iter().flatten().count() <= names.len() {
            named.fill(None);
        }
        let mut others = shades().map(PegColor::on).filter(|&color| !named.contains(&Some(color)));
        let colors =
            self.symbols().iter().zip(&named).enumerate().map(|(index, (symbol, &own))| {
                let own = own.filter(|_| !named[..index].contains(&own));
                (!is_emoji(symbol)).then(|| own.or_else(|| others.next()))?
            });
        colors.collect()
    }
}
