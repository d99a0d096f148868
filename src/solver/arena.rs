//! What the searches may assume about one variant.

use std::sync::OnceLock;

use super::one_step::Catalogue;
use super::partition::most_parts;
use super::replies::Columns;
use super::symmetry::{Group, Profile, Symmetry};
use crate::rules::{Code, Rules, Scoring, Variant};

/// Anagrams that only a win tells apart make a game as long as they are many.
pub(super) const MOST_ANAGRAMS: u64 = 720;
/// The most guesses that are laid out for a table of replies.
pub(super) const MOST_COLUMNS: u64 = 1 << 20;

pub(crate) struct Arena {
    pub rules: Variant,
    /// Whether the kernels for plain rules apply. Everything else goes by a table of replies.
    is_plain: bool,
    /// No guess makes more parts, the win included.
    pub most_parts: usize,
    pub(super) group: Option<Group>,
    columns: OnceLock<Columns>,
    catalogue: OnceLock<Option<Catalogue>>,
}

impl Arena {
    pub fn new(rules: &Variant) -> Self {
        Self {
            rules: rules.clone(),
            is_plain: rules.is_plain(),
            most_parts: most_parts(rules.scoring(), rules.pegs()),
            group: Group::of(rules),
            columns: OnceLock::new(),
            catalogue: OnceLock::new(),
        }
    }

    /// Plain rules too can go by a table of replies, and must come out the same.
    #[cfg(test)]
    pub fn tabled(rules: &Variant) -> Self {
        Self { is_plain: false, ..Self::new(rules) }
    }

    pub fn plain(&self) -> Option<&Rules> {
        self.is_plain.then(|| self.rules.base())
    }

    /// Every legal guess. There must be at most `MOST_COLUMNS`.
    pub(super) fn columns(&self) -> &Columns {
        self.columns.get_or_init(|| Columns::new(&self.rules, self.rules.guesses().collect()))
    }

    /// Every multiset that may be guessed, on a plain board that has few enough.
    pub(super) fn catalogue(&self) -> Option<&Catalogue> {
        self.catalogue.get_or_init(|| self.plain().and_then(Catalogue::of)).as_ref()
    }

    /// `codes` must be sorted. Reorderings of pegs cost more to find, and are sought on request.
    pub(super) fn symmetry(&self, codes: &[Code], reorder_pegs: bool) -> Symmetry {
        self.group.as_ref().map_or_else(Symmetry::none, |group| {
            Symmetry::of(group, codes, &Profile::of(codes, self.rules.pegs()), reorder_pegs)
        })
    }

    /// No more secrets than this give the same reply to every guess that does not win.
    pub(super) fn most_anagrams(&self) -> u64 {
        let (rules, pegs) = (&self.rules, self.rules.pegs() as u64);
        if rules.scoring() != Scoring::Total {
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
