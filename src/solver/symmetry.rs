//! Relabellings of symbols and pegs that map a set of codes onto itself.
//!
//! Scoring does not change when secret and guess are relabelled alike. So if a relabelling keeps
//! the set, a guess and its image split it into parts that are relabellings of each other, and are
//! equally good by every measure. Only the earlier of the two need be tried.
//!
//! A relabelling is checked against every code, except where it must keep the set: a swap of two
//! symbols that no code holds, a product of relabellings that keep it, and any relabelling of a
//! set with as many codes as there are secrets. That last case, and skipping a guess for its image,
//! rest on the rules: the image of a legal secret or guess must be legal too. So only relabellings
//! of the rules' [`SymmetryGroup`] are tried. A symmetry that goes unnoticed costs time and nothing else.

use std::cell::OnceCell;

use super::lanes::{bits, unroll_pegs};
use crate::rules::{Code, MAX_PEGS, MAX_SYMBOLS, Variant};

/// Steps allowed to the search for one reordering of the pegs, and guesses in one orbit.
const MOST_STEPS: usize = 200;

/// The relabellings that keep every reply, and map the secrets and the guesses onto themselves.
pub(super) struct SymmetryGroup {
    pub pegs: usize,
    /// The blank comes after these, and keeps its name.
    pub symbols: usize,
    secrets: u64,
    /// A symbol that keeps its name.
    pub pinned_symbol: Option<usize>,
    /// How many pegs, from the first on, keep their places.
    pub pinned_pegs: usize,
}

impl SymmetryGroup {
    /// A word list has none, and that of very long codes is left unused.
    pub fn of(rules: &Variant) -> Option<Self> {
        let (pegs, pinned_symbol) = (rules.pegs(), rules.barred_lead().map(usize::from));
        let fits = pegs <= MAX_PEGS && rules.alphabet().count() <= MAX_SYMBOLS;
        (fits && !rules.has_words()).then(|| Self {
            pegs,
            symbols: rules.symbols().len(),
            secrets: rules.secret_count(),
            pinned_symbol,
            pinned_pegs: match rules.scoring().allows_reordering_pegs() {
                true => pinned_symbol.is_some().into(),
                false => pegs,
            },
        })
    }

    fn may_rename(&self, symbol: usize, to: usize) -> bool {
        (self.pinned_symbol == Some(symbol)) == (self.pinned_symbol == Some(to))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Relabelling {
    /// The peg from which each peg of the image takes its symbol.
    pub pegs: [u8; MAX_PEGS],
    /// The new name of each symbol.
    pub symbols: [u8; MAX_SYMBOLS],
}

impl Relabelling {
    pub fn identity() -> Self {
        Self { pegs: std::array::from_fn(|p| p as u8), symbols: std::array::from_fn(|s| s as u8) }
    }

    pub fn swapping(first: u8, second: u8) -> Self {
        let mut swap = Self::identity();
        swap.symbols.swap(first.into(), second.into());
        swap
    }

    /// The relabelling that applies this one and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self {
            pegs: next.pegs.map(|peg| self.pegs[usize::from(peg)]),
            symbols: self.symbols.map(|symbol| next.symbols[usize::from(symbol)]),
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        self.pegs.iter().zip(0..).for_each(|(&from, to)| inverse.pegs[usize::from(from)] = to);
        self.symbols
            .iter()
            .zip(0..)
            .for_each(|(&to, from)| inverse.symbols[usize::from(to)] = from);
        inverse
    }

    #[inline(always)]
    pub fn symbol_at(&self, code: &Code, peg: usize) -> u8 {
        self.symbols[usize::from(code.padded()[usize::from(self.pegs[peg])])]
    }

    #[inline(always)]
    pub fn apply(&self, code: &Code) -> Code {
        Code::from_fn(code.symbols().len(), |peg| self.symbol_at(code, peg))
    }
}

/// How often each symbol stands on each peg in a set of codes.
pub(super) struct SymbolCounts {
    pub counts: [[u32; MAX_PEGS]; MAX_SYMBOLS],
}

impl SymbolCounts {
    pub fn of(codes: &[Code], pegs: usize) -> Self {
        let mut counts = [[0; MAX_PEGS]; MAX_SYMBOLS];
        unroll_pegs!(pegs in [3, 4, 5, 6] => for code in codes {
            for (peg, &symbol) in code.padded()[..pegs].iter().enumerate() {
                counts[usize::from(symbol)][peg] += 1;
            }
        });
        Self { counts }
    }
}

pub(super) struct Symmetry {
    /// For each symbol, the one before it in its class of interchangeable symbols, or itself.
    pub previous: [u8; MAX_SYMBOLS],
    /// One bit for each symbol that no code holds. These form a class of their own.
    pub dead: u64,
    /// Relabellings that move pegs.
    pub reorderings: Vec<Relabelling>,
    /// Without a group, codes may be too long or their symbols too many for the arrays here.
    has_group: bool,
}

impl Symmetry {
    pub fn none() -> Self {
        let previous = Relabelling::identity().symbols;
        Self { previous, dead: 0, reorderings: Vec::new(), has_group: false }
    }

    /// `codes` must be sorted. Reorderings of pegs cost more to find, and are sought on request.
    pub fn of(
        group: &SymmetryGroup,
        codes: &[Code],
        profile: &SymbolCounts,
        reorder_pegs: bool,
    ) -> Self {
        let finder = SymmetryFinder { group, codes, profile, members: OnceCell::new() };
        let counts = &profile.counts[..group.symbols];
        let mut previous = Relabelling::identity().symbols;
        let (mut dead, mut has_successor) = (0u64, 0u64);
        for (symbol, on_pegs) in counts.iter().enumerate() {
            let is_dead = *on_pegs == [0; MAX_PEGS];
            dead |= u64::from(is_dead) << symbol;
            // Being interchangeable is transitive, so only the latest member of a class is checked.
            let twin = (0..symbol).rev().find(|&other| {
                has_successor >> other & 1 == 0
                    && counts[other] == *on_pegs
                    && group.may_rename(other, symbol)
                    && (is_dead || finder.keeps(&Relabelling::swapping(other as u8, symbol as u8)))
            });
            if let Some(twin) = twin {
                previous[symbol] = twin as u8;
                has_successor |= 1 << twin;
            }
        }
        let reorderings = if reorder_pegs { finder.reorderings() } else { Vec::new() };
        Self { previous, dead, reorderings, has_group: true }
    }

    /// Whether no single step turns `guess` into an earlier one: a quick, weaker `is_first`.
    pub fn is_locally_first(&self, guess: Code) -> bool {
        if !self.has_group {
            return true;
        }
        let mut used = 0u64;
        let classes_in_order = guess.symbols().iter().all(|&symbol| {
            used |= 1 << symbol;
            used >> self.previous[usize::from(symbol)] & 1 == 1
        });
        classes_in_order && self.reorderings.iter().all(|map| map.apply(&guess) >= guess)
    }

    /// Whether no guess that is known to be equivalent comes before `guess`.
    pub fn is_first(&self, guess: Code) -> bool {
        self.is_locally_first(guess)
            && (self.reorderings.is_empty() || self.orbit(guess).all(|image| image >= guess))
    }

    /// The earliest guess that is known to be equivalent.
    pub fn earliest(&self, guess: Code) -> Code {
        let earliest = || self.orbit(self.earliest_renaming(guess)).min();
        self.has_group.then(earliest).flatten().unwrap_or(guess)
    }

    /// What reorderings lead to from `start`, breadth first, each under its earliest renaming.
    fn orbit(&self, start: Code) -> impl Iterator<Item = Code> {
        let mut found = vec![start];
        (0..MOST_STEPS).map_while(move |next| {
            if let Some(&previous) = next.checked_sub(1).and_then(|index| found.get(index)) {
                for reordering in &self.reorderings {
                    let image = self.earliest_renaming(reordering.apply(&previous));
                    if !found.contains(&image) {
                        found.push(image);
                    }
                }
            }
            found.get(next).copied()
        })
    }

    /// Renames symbols within their classes so that each class is used from its start.
    pub fn earliest_renaming(&self, code: Code) -> Code {
        let mut names = [u8::MAX; MAX_SYMBOLS];
        let mut taken = 0u64;
        Code::from_fn(code.symbols().len(), |peg| {
            let symbol = code.padded()[peg];
            let name = &mut names[usize::from(symbol)];
            if *name == u8::MAX {
                *name = self.earliest_free(symbol, taken);
                taken |= 1 << *name;
            }
            *name
        })
    }

    fn earliest_free(&self, mut symbol: u8, taken: u64) -> u8 {
        while self.previous[usize::from(symbol)] != symbol {
            symbol = self.previous[usize::from(symbol)];
        }
        while taken >> symbol & 1 == 1 {
            let after = (symbol + 1..).find(|&later| self.previous[usize::from(later)] == symbol);
            symbol = after.expect("a code uses no more of a class than it has");
        }
        symbol
    }
}

struct SymmetryFinder<'a> {
    group: &'a SymmetryGroup,
    codes: &'a [Code],
    profile: &'a SymbolCounts,
    /// One bit for each string of symbols, unless that would dwarf the set.
    members: OnceCell<Option<Vec<u64>>>,
}

impl SymmetryFinder<'_> {
    /// Whether every code's image is in the set. Images differ, so then they fill it.
    fn keeps(&self, relabelling: &Relabelling) -> bool {
        if self.codes.len() as u64 == self.group.secrets {
            return true;
        }
        let (pegs, base) = (self.group.pegs, self.group.symbols);
        let Some(members) = self.members.get_or_init(|| self.member_bits()) else {
            return self
                .codes
                .iter()
                .all(|code| self.codes.binary_search(&relabelling.apply(code)).is_ok());
        };
        unroll_pegs!(pegs in [3, 4, 5, 6] => self.codes.iter().all(|code| {
            let digits = (0..pegs).map(|peg| usize::from(relabelling.symbol_at(code, peg)));
            let rank = digits.fold(0, |rank, digit| rank * base + digit);
            members[rank / 64] >> (rank % 64) & 1 == 1
        }))
    }

    fn member_bits(&self) -> Option<Vec<u64>> {
        let base = self.group.symbols;
        let words = (base as u64).pow(self.group.pegs as u32).div_ceil(64);
        (words <= 512 + 16 * self.codes.len() as u64).then(|| {
            let mut members = vec![0u64; words as usize];
            for code in self.codes {
                let rank = code.symbols().iter().fold(0, |rank, &s| rank * base + usize::from(s));
                members[rank / 64] |= 1 << (rank % 64);
            }
            members
        })
    }

    /// For each pair of pegs, a symmetry that leaves the pegs before the first alone and puts the
    /// second in its place. Together these generate every reordering.
    fn reorderings(&self) -> Vec<Relabelling> {
        let pegs = self.group.pegs;
        let pairs = (self.group.pinned_pegs..pegs)
            .flat_map(|first| (first + 1..pegs).map(move |second| (first, second)));
        pairs
            .filter_map(|(first, second)| {
                let mut order = Relabelling::identity().pegs;
                order.swap(first, second);
                self.complete(order, first + 1, &mut { MOST_STEPS })
            })
            .collect()
    }

    /// Extends the first `fixed` entries of `order` to a symmetry.
    fn complete(
        &self,
        order: [u8; MAX_PEGS],
        fixed: usize,
        steps: &mut usize,
    ) -> Option<Relabelling> {
        *steps = steps.checked_sub(1)?;
        let symbols = self.renaming_for(&order[..fixed])?;
        if fixed == self.group.pegs {
            return Some(Relabelling { pegs: order, symbols }).filter(|found| self.keeps(found));
        }
        (fixed..self.group.pegs).find_map(|peg| {
            let mut order = order;
            order.swap(fixed, peg);
            self.complete(order, fixed + 1, steps)
        })
    }

    /// Pairs each symbol with one whose counts on the first pegs are its own on the pegs of `order`.
    fn renaming_for(&self, order: &[u8]) -> Option<[u8; MAX_SYMBOLS]> {
        let counts = &self.profile.counts[..self.group.symbols];
        let mut names = Relabelling::identity().symbols;
        let mut free = (1u64 << counts.len()) - 1;
        for (symbol, (name, own)) in names.iter_mut().zip(counts).enumerate() {
            let partner = bits(free).find(|&other| {
                self.group.may_rename(symbol, other)
                    && order
                        .iter()
                        .zip(&counts[other])
                        .all(|(&peg, &count)| own[usize::from(peg)] == count)
            })?;
            free &= !(1 << partner);
            *name = partner as u8;
        }
        Some(names)
    }
}
