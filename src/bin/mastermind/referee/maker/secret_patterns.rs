//! Remarks on what a program's secrets have in common beyond chance. A remark fails no check.

use std::collections::{BTreeSet, HashSet};

use mastermind::notation::grouped;
use mastermind::{Code, Preset, Secrets};

use super::tester::{Dialogue, MakerTester, WonGame};
use super::verdicts::Check;

/// An honest generator gets a remark less often than this.
const CHANCE: f64 = 1e-4;
/// The share of codes with a pattern is worked out from about this many.
const SAMPLE: usize = 1 << 15;
/// An opening text may hold a code or two by chance.
const MIN_SHOWN: usize = 3;

#[derive(Clone, Copy)]
enum Pattern {
    Rising,
    Falling,
    NoRepeat,
    Lacks(u8),
    LacksAt(u8, usize),
}

impl Pattern {
    fn all(symbols: usize, pegs: usize) -> Vec<Self> {
        let symbols = 0..symbols as u8;
        let in_places = |symbol| (0..pegs).map(move |peg| Self::LacksAt(symbol, peg));
        let lacks = symbols.clone().map(Self::Lacks).chain(symbols.flat_map(in_places));
        [Self::Rising, Self::Falling, Self::NoRepeat].into_iter().chain(lacks).collect()
    }

    fn holds(self, code: &Code) -> bool {
        let symbols = code.symbols();
        match self {
            Self::Rising => symbols.is_sorted(),
            Self::Falling => symbols.iter().rev().is_sorted(),
            Self::NoRepeat => HashSet::<&u8>::from_iter(symbols).len() == symbols.len(),
            Self::Lacks(symbol) => !symbols.contains(&symbol),
            Self::LacksAt(symbol, peg) => symbols[peg] != symbol,
        }
    }
}

impl<D: Dialogue> MakerTester<'_, D> {
    pub(super) fn remark_on_secrets(&mut self) {
        if !self.verdicts.has_passed(Check::Random) {
            return;
        }
        // A program that seeds from the clock repeats its secrets, so each counts once.
        let secrets = BTreeSet::from_iter(self.won.iter().map(|game| game.secret));
        let is_shown = |game: &WonGame| game.was_shown || game.rows.is_empty();
        let shown =
            BTreeSet::from_iter(self.won.iter().filter(|it| it.was_shown).map(|it| it.secret));
        let prints = shown.len() >= MIN_SHOWN && self.won.iter().all(is_shown);
        let remarks = [
            prints.then(|| "It prints the secret as each game begins.".to_owned()),
            self.unlikely_pattern(&secrets).map(|it| self.describe(it, secrets.len())),
        ];
        let remark = Vec::from_iter(remarks.into_iter().flatten()).join(" ");
        if !remark.is_empty() {
            self.verdicts.remark(Check::Random, &remark);
        }
    }

    /// The least likely pattern that all these secrets have, if it is too unlikely for chance.
    fn unlikely_pattern(&self, secrets: &BTreeSet<Code>) -> Option<Pattern> {
        let (rules, codes) = (&self.settings.rules, &self.settings.codes);
        let patterns = Pattern::all(rules.symbols().len(), rules.pegs());
        let mut random = Secrets::for_variant(rules, 0);
        let sample = match codes.len() <= SAMPLE {
            true => codes.clone(),
            false => Vec::from_iter((0..SAMPLE).map(|_| random.draw())),
        };
        let chance = |pattern: Pattern| {
            let others = sample.iter().filter(|code| !pattern.holds(code)).count();
            let mut share = others as f64 / sample.len() as f64;
            // The formula in the assignment of Alphabetic Mastermind draws z half as often.
            if self.settings.setup.preset == Preset::Alphabetic
                && matches!(pattern, Pattern::Lacks(_) | Pattern::LacksAt(..))
            {
                share /= 2.0;
            }
            (1.0 - share).powi(secrets.len() as i32) * patterns.len() as f64
        };
        let shared = patterns.iter().filter(|it| secrets.iter().all(|secret| it.holds(secret)));
        let unlikely = shared.map(|&it| (it, chance(it))).filter(|&(_, chance)| chance < CHANCE);
        unlikely.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pattern, _)| pattern)
    }

    fn describe(&self, pattern: Pattern, secrets: usize) -> String {
        let (name, secrets) = (|it| self.settings.rules.name_of(it), grouped(secrets as u64));
        let noun = self.settings.setup.view().symbol_noun;
        let fact = match pattern {
            Pattern::Rising => format!("All {secrets} of its secrets were sorted"),
            Pattern::Falling => format!("All {secrets} of its secrets were sorted backwards"),
            Pattern::NoRepeat => format!("None of its {secrets} secrets repeated a {noun}"),
            Pattern::Lacks(symbol) => format!("None of its {secrets} secrets had {}", name(symbol)),
            Pattern::LacksAt(symbol, peg) => {
                format!("None of its {secrets} secrets had {} in place {}", name(symbol), peg + 1)
            }
        };
        format!("{fact}, which is too unlikely for chance.")
    }
}
