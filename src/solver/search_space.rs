//! The rules of a game, with all that searches work out from them once.

use std::sync::OnceLock;

use super::multisets::MultisetIndex;
use super::replies::GuessColumns;
use super::symmetry::{SymbolCounts, Symmetry, SymmetryGroup};
use crate::rules::{Code, Rules, Variant};

/// Where only a win tells anagrams apart, a game can take one guess for each of them.
pub(super) const MOST_ANAGRAMS: u64 = 720;
/// The most guesses that are laid out for a table of replies.
pub(super) const MOST_COLUMN_GUESSES: u64 = 1 << 20;

pub(super) struct SearchSpace {
    pub rules: Variant,
    /// Whether the fast kernels apply. They need the two counts, and all strings of symbols as codes.
    /// Any other rules get their replies from a table.
    is_plain: bool,
    /// No guess makes more parts, the win included.
    pub most_parts: usize,
    pub group: Option<SymmetryGroup>,
    columns: OnceLock<GuessColumns>,
    multiset_index: OnceLock<Option<MultisetIndex>>,
}

impl SearchSpace {
    pub fn new(rules: &Variant) -> Self {
        Self {
            rules: rules.clone(),
            is_plain: rules.is_plain(),
            most_parts: rules.scoring().most_replies(rules.pegs()),
            // In hard mode a relabelling would have to keep the constraint too.
            group: SymmetryGroup::of(rules).filter(|_| !rules.is_hard()),
            columns: OnceLock::new(),
            multiset_index: OnceLock::new(),
        }
    }

    /// Uses a table of replies even for plain rules, which must give the same results.
    #[cfg(test)]
    pub fn without_plain_kernels(rules: &Variant) -> Self {
        Self { is_plain: false, ..Self::new(rules) }
    }

    pub fn plain(&self) -> Option<&Rules> {
        self.is_plain.then(|| self.rules.base())
    }

    /// Every legal guess. There must be at most `MOST_COLUMN_GUESSES`.
    pub fn columns(&self) -> &GuessColumns {
        self.columns.get_or_init(|| GuessColumns::new(&self.rules, self.rules.guesses().collect()))
    }

    /// Every multiset that may be guessed, if the rules are plain and have few enough.
    pub fn multiset_index(&self) -> Option<&MultisetIndex> {
        self.multiset_index.get_or_init(|| self.plain().and_then(MultisetIndex::of)).as_ref()
    }

    /// `codes` must be sorted. Reorderings of pegs cost more to find, and are sought on request.
    pub fn symmetry(&self, codes: &[Code], reorder_pegs: bool) -> Symmetry {
        self.group.as_ref().map_or_else(Symmetry::none, |group| {
            Symmetry::of(group, codes, &SymbolCounts::of(codes, self.rules.pegs()), reorder_pegs)
        })
    }

    /// No more secrets than this give the same reply to every guess that does not win.
    pub fn most_anagrams(&self) -> u64 {
        let (rules, pegs) = (&self.rules, self.rules.pegs() as u64);
        if !rules.scoring().scores_anagrams_alike() {
            return 1;
        }
        if rules.has_words() {
            let mut sorted: Vec<Code> = rules.secrets().map(Code::sorted).collect();
            sorted.sort_unstable();
            return sorted.chunk_by(Code::eq).map(|class| class.len() as u64).fold(1, u64::max);
        }
        // The arrangements of a code that uses the symbols as evenly as it can.
        let symbols = rules.symbols().len() as u64;
        (0..pegs).fold(1, |ways, peg| ways * (peg + 1) / (peg / symbols + 1))
    }
}
