//! A row while it is being entered: the text of the guess, and the selectors for its reply.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::app::reply_selectors::WIN;
use crate::app::store::{Document, Format};
use crate::app::{EntryKind, Parser, Refusal, Setup};
use crate::rules::{Clue, Replies};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct RowInput {
    pub text: String,
    /// The value of each selector, once the player has set any of them.
    pub counts: Option<Vec<u8>>,
    /// In a line dialogue: a guess whose feedback has not been typed yet.
    pub own_guess: Option<String>,
}

impl Format for RowInput {
    const NAME: &str = "mastermind-entry";
    const LATEST_VERSION: u64 = 2;

    fn version(&self) -> u64 {
        let is_two_counts = |counts: &Vec<u8>| matches!(counts[..], [..WIN, ..WIN]);
        if self.counts.as_ref().is_none_or(is_two_counts) { 1 } else { 2 }
    }
}

impl Document for RowInput {
    const KIND: EntryKind = EntryKind::Notes;
}

impl RowInput {
    /// The input for an existing row. If the selectors cannot show the reply, the text holds it.
    pub fn of(setup: &Setup, row: &Clue) -> Self {
        let text =
            match setup.read_selectors(&setup.selector_values(row.replies)) == Ok(row.replies) {
                true => setup.rules.format(row.guess),
                false => setup.rules.format_clues(&[*row]),
            };
        Self { text, ..Self::default() }
    }

    /// `old` is the reply of the row that is being corrected.
    pub fn selector_values(&self, setup: &Setup, old: Option<Replies>) -> Vec<u8> {
        let values = self.counts.clone().or(old.map(|replies| setup.selector_values(replies)));
        let mut values = values.unwrap_or_default();
        values.resize(setup.selectors().len(), 0);
        values
    }

    /// Reorders the counts for another game's legend. They are dropped if the scoring differs.
    pub fn translated(self, from: &Setup, to: &Setup) -> Self {
        let reordered = |counts: Vec<u8>| {
            from.read_selectors(&counts).map_or(counts, |it| to.selector_values(it))
        };
        let counts = self.counts.filter(|_| from.rules.scoring() == to.rules.scoring());
        Self { counts: counts.map(reordered), ..self }
    }

    /// The text may be a guess, or a whole row in any notation that agrees with the selectors.
    ///
    /// `old` is the reply of the row that is being corrected. Only a text that clearly holds
    /// another reply overrules it, so that a stray `-` or `0` does not.
    pub fn read(
        &self,
        setup: &Setup,
        parser: &Parser,
        old: Option<Replies>,
    ) -> Result<Clue, Refusal> {
        let is_plainly_a_row = self.text.contains(['=', ':', '|']);
        let selected = self.counts.as_ref().map(|counts| setup.read_selectors(counts));
        let chosen = selected.or(old.filter(|_| !is_plainly_a_row).map(Ok));
        let text = self.guess_text();
        if text.is_empty() {
            return Err(Refusal::new("wrong-length", "the guess is missing"));
        }
        let alone = match setup.rules.parse_played(text) {
            Ok(guess) => {
                let missing = || Refusal::new("no-reply", "choose the reply that this guess got");
                return Ok(Clue { guess, replies: chosen.ok_or_else(missing)?? });
            }
            Err(alone) => alone,
        };
        let row = parser.row(setup, &self.text);
        let row = row.map_err(|whole| if is_plainly_a_row { whole } else { alone.into() })?;
        if chosen.is_some_and(|replies| replies != Ok(row.replies)) {
            let typed = setup.dialect().describe_replies(row.replies);
            let message =
                format!("the text says {typed}, but other counts are chosen; change one of them");
            return Err(Refusal::new("ambiguous", message));
        }
        Ok(row)
    }

    pub fn put(&mut self, setup: &Setup, symbol: u8) -> Result<(), Refusal> {
        let rules = &setup.rules;
        if rules.names().is_some() && rules.parse_graphemes(self.guess_text()).is_err() {
            // A short form cannot follow a name without a gap.
            let symbols = rules.parse_symbols(self.guess_text())?;
            self.text = symbols.into_iter().map(|symbol| rules.text_of(symbol)).collect();
        }
        if rules.parse_graphemes(self.guess_text()).is_ok_and(|pegs| pegs.len() >= rules.pegs()) {
            return Err(Refusal::new(
                "row-full",
                "the guess is complete; erase a peg to change it",
            ));
        }
        self.text.extend(rules.alphabet().nth(symbol.into()));
        Ok(())
    }

    pub fn erase(&mut self) {
        let last = self.text.trim_end().grapheme_indices(true).next_back();
        self.text.truncate(last.map_or(0, |(at, _)| at));
    }

    /// A phone turns a double space into a full stop, which must not be read as an empty key peg.
    fn guess_text(&self) -> &str {
        self.text.trim_end_matches(|c: char| c.is_whitespace() || ".。".contains(c)).trim_start()
    }
}
