//! Rules together with the preset that gives them their wording, and the views of codes and rows.

use serde::{Deserialize, Serialize};

use crate::coach::Coach;
use crate::game::Record;
use crate::notation::{Dialect, Legend, PegColor, Reader};
use crate::rules::{Clue, Code, Mark, Preset, Secrets, Variant, VariantError};
use crate::solver::TooLarge;

/// Checked rules, with the preset that they started from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(rename = "game")]
    pub preset: Preset,
    pub rules: Variant,
}

impl From<Preset> for Setup {
    fn from(preset: Preset) -> Self {
        Self { preset, rules: preset.variant() }
    }
}

impl From<&Record> for Setup {
    fn from(record: &Record) -> Self {
        Self { preset: record.preset, rules: record.game.variant().clone() }
    }
}

impl Setup {
    /// Rules that started from `preset`. Other words than the built-in ones make another game.
    pub fn from_preset(preset: Preset, rules: Variant) -> Self {
        let is_other_game = preset == Preset::Words && !rules.has_built_in_words();
        Self { preset: if is_other_game { Preset::Classic } else { preset }, rules }
    }

    /// Fails where the page has not got the preset's word lists.
    pub(super) fn load(preset: Preset) -> Result<Self, VariantError> {
        Ok(Self { preset, rules: Variant::new(&preset.options())? })
    }

    pub fn hard_words() -> Self {
        Self { preset: Preset::Words, rules: Preset::Words.variant().with_hard(true) }
    }

    /// Whether the rules are the preset's own, in or out of hard mode.
    pub(super) fn is_preset(&self) -> bool {
        self.preset.has(&self.rules.with_hard(false))
    }

    pub fn title(&self) -> &'static str {
        self.preset.title_for_variant(&self.rules)
    }

    pub fn usual_limit(&self) -> Option<u32> {
        self.preset.max_guesses_for_variant(&self.rules)
    }

    pub fn has_adversary(&self) -> bool {
        self.rules.secret_count() <= TooLarge::LISTING_LIMIT
    }

    /// A secret, and a guess that earns as many kinds of mark against it as a short search finds.
    pub(super) fn example(&self) -> RulesExample {
        let mut random = Secrets::for_variant(&self.rules, 7);
        let secret = random.draw();
        let row = |guess| Clue { guess, replies: self.rules.reply(secret, guess).into() };
        let kinds = |row: &Clue| "●○·".chars().filter(|&it| row.key_pegs().contains(it)).count();
        let rows = (0..200).map(|_| row(random.draw()));
        let best = rows.max_by_key(|row| (kinds(row), row.guess.different_symbols().count()));
        RulesExample {
            secret: self.code_view(secret),
            row: self.row_view(&best.unwrap_or(row(secret))),
        }
    }

    /// What the player should know before a game under these rules.
    pub fn caution(&self) -> Option<&'static str> {
        (!self.has_adversary())
            .then_some("These rules are too large for a review or the adversary. Hints still work.")
    }

    /// The preset whose line dialogue is an exact protocol. The protocols do not cover variants.
    pub fn protocol(&self) -> Option<Preset> {
        let has_protocol = matches!(self.preset, Preset::Alphabetic | Preset::Gotw);
        (has_protocol && self.rules.fits_format_version_1()).then_some(self.preset)
    }

    pub fn dialect(&self) -> Dialect {
        self.preset.into()
    }

    pub fn reader(&self) -> Reader {
        Reader::for_variant(&self.rules).with_dialect(self.dialect())
    }

    pub fn coach(&self) -> Coach {
        Coach::for_variant(&self.rules).with_dialect(self.dialect())
    }

    pub fn view(&self) -> SetupView {
        let rules = &self.rules;
        let symbol = |(color, symbol): (Option<PegColor>, u8)| SymbolView {
            text: rules.text_of(symbol).to_owned(),
            name: rules.name_of(symbol).to_owned(),
            color: color.map(|color| [color.fill, color.ink]),
        };
        let blank =
            rules.blank().map(|blank| SymbolView { name: "empty".into(), ..symbol((None, blank)) });
        SetupView {
            title: self.title(),
            description: rules.to_string(),
            pegs: rules.pegs(),
            symbols: rules.peg_colors().into_iter().zip(0..).map(symbol).chain(blank).collect(),
            other_letters: rules.alphabet().skip(rules.choices()).collect(),
            has_words: rules.has_words(),
            has_built_in_words: rules.has_built_in_words(),
            keyboard: self.keyboard(),
            code_noun: rules.code_noun(),
            symbol_noun: rules.symbol_noun(),
            has_marks: rules.scoring().marks_each_peg(),
            earns: rules.scoring().reply_summary(),
            legend: self.legend(),
            can_repeat: !rules.has_words() && !rules.base().distinct_guesses(),
            selectors: self.selectors(),
        }
    }

    /// A list with few letters, or with letters of another script, is better off without one.
    fn keyboard(&self) -> Vec<Vec<u8>> {
        const LINES: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
        let rules = &self.rules;
        let is_key = |symbol: &str| LINES.iter().any(|line| line.contains(symbol));
        let others = rules.symbols().iter().zip(0..).filter(|(symbol, _)| !is_key(symbol));
        let others = Vec::from_iter(others.map(|(_, number)| number));
        if !rules.has_words() || rules.symbols().len() - others.len() < 20 {
            return Vec::new();
        }
        let number = |key: char| rules.alphabet().position(|it| it.chars().eq([key]));
        let keys = |line: &&str| line.chars().filter_map(number).map(|it| it as u8).collect();
        LINES.iter().map(keys).chain(others.chunks(10).map(Vec::from)).collect()
    }

    /// The colour of a count's key pegs, for games whose symbols have names, as boxed games do.
    pub(super) fn key_color(&self, count: &Legend) -> Option<&'static str> {
        let color = match count.name {
            "exact" => "black or red",
            "misplaced" => "white",
            _ => return None,
        };
        self.rules.names().map(|_| color)
    }

    fn legend(&self) -> Vec<LegendView> {
        let view = |count: Legend| {
            let color = self.key_color(&count).map_or(String::new(), |color| format!(" ({color})"));
            LegendView {
                name: count.name.to_owned() + &color,
                marks: count.marks,
                meaning: count.meaning,
            }
        };
        self.dialect().legend_for(self.rules.scoring()).into_iter().map(view).collect()
    }

    /// About how many characters a reply takes in words.
    pub fn reply_width(&self) -> usize {
        self.read_selectors(&[]).map_or(0, |nothing| self.dialect().describe_replies(nothing).len())
    }

    /// For each symbol, the key peg of the best mark that it has earned in these rows.
    pub(super) fn earned(&self, rows: &[Clue]) -> Vec<Option<char>> {
        let mut best = vec![None; self.rules.alphabet().count()];
        for row in rows {
            let marks = row.replies.only().and_then(|reply| reply.marks()).unwrap_or_default();
            for (&symbol, mark) in row.guess.symbols().iter().zip(marks) {
                best[usize::from(symbol)] = best[usize::from(symbol)].max(Some(mark));
            }
        }
        best.into_iter().map(|mark| mark.map(Mark::key_peg)).collect()
    }

    pub fn code_view(&self, code: Code) -> CodeView {
        CodeView { symbols: code.symbols().to_vec(), text: self.rules.spell(code) }
    }

    pub fn row_view(&self, row: &Clue) -> RowView {
        RowView {
            guess: self.code_view(row.guess),
            key_pegs: row.key_pegs(),
            words: self.dialect().words(row.replies),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct SetupView {
    pub title: &'static str,
    pub description: String,
    pub pegs: usize,
    /// Every symbol that a guess may hold, indexed by its number.
    pub symbols: Vec<SymbolView>,
    /// The letters for the numbers after those. Only a word that is not in the list has them.
    pub other_letters: String,
    pub has_words: bool,
    pub has_built_in_words: bool,
    /// The symbols in the lines of a QWERTY keyboard. Empty unless they are its letters.
    pub keyboard: Vec<Vec<u8>>,
    /// Such as `word` and `letter`.
    pub code_noun: &'static str,
    pub symbol_noun: &'static str,
    /// Whether each key peg belongs to the peg in its place.
    pub has_marks: bool,
    /// What a guess earns, such as `two counts`.
    pub earns: &'static str,
    pub legend: Vec<LegendView>,
    /// Whether a guess may be filled with one symbol.
    pub can_repeat: bool,
    pub selectors: Vec<SelectorView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct SelectorView {
    pub name: String,
    /// Each value with its label.
    pub options: Vec<(u8, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct SymbolView {
    pub text: String,
    /// The name to speak or write out, such as `red`.
    pub name: String,
    /// The background and the text colour, as RGB. Emoji and the blank have none.
    pub color: Option<[[u8; 3]; 2]>,
}

/// What a count or a mark means.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct LegendView {
    pub name: String,
    pub marks: &'static str,
    pub meaning: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct CodeView {
    pub symbols: Vec<u8>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RowView {
    pub guess: CodeView,
    pub key_pegs: String,
    /// The parts of the reply in words, in the order of the legend.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct RulesExample {
    pub secret: CodeView,
    pub row: RowView,
}
