use crate::rules::Rules;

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

/// Beyond eight no palette is safe, and it is the symbol that tells pegs apart.
const PALETTE: [Rgb; 10] =
    [RED, SKY_BLUE, YELLOW, GREEN, PURPLE, BLUE, ORANGE, GREY, [51, 34, 136], [136, 34, 85]];

const NAMED: [(&str, Rgb); 10] = [
    ("R", [200, 40, 30]),
    ("G", GREEN),
    ("B", BLUE),
    ("Y", YELLOW),
    ("O", ORANGE),
    ("P", PURPLE),
    ("C", SKY_BLUE),
    ("M", [170, 51, 153]),
    ("W", [245, 245, 240]),
    ("K", [40, 40, 40]),
];

/// The colours of one symbol's peg, each as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PegColor {
    /// The peg.
    pub fill: [u8; 3],
    /// Its symbol: black or white, whichever is easier to read on it.
    pub ink: [u8; 3],
}

impl Rules {
    /// A colour for each symbol, or `None` for an emoji, which brings its own.
    ///
    /// Where most symbols are initials such as R, G, B and Y, those get the colour that they name.
    #[doc(hidden)]
    pub fn peg_colors(&self) -> Vec<Option<PegColor>> {
        let named = |symbol: &String| {
            NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(symbol)).map(|pair| pair.1)
        };
        let taken: Vec<Rgb> = self.symbols().iter().filter_map(named).collect();
        let by_name = 2 * taken.len() > self.symbols().len();
        let mut others =
            PALETTE.into_iter().filter(|fill| !(by_name && taken.contains(fill))).cycle();
        let colors = self.symbols().iter().map(|symbol| {
            if symbol.contains(|c| {
                matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{fe0f}' | '⚪' | '⚫' | '⬛' | '⬜')
            }) {
                return None;
            }
            let fill = named(symbol).filter(|_| by_name).or_else(|| others.next())?;
            // Squares stand in for the sRGB curve; the line is where both inks contrast equally.
            let light: u32 =
                fill.iter().zip([21, 72, 7]).map(|(&c, weight)| u32::from(c).pow(2) * weight).sum();
            Some(PegColor { fill, ink: [if light > 1_350_000 { 0 } else { 255 }; 3] })
        });
        colors.collect()
    }
}
