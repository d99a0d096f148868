//! Facts in words.

use super::phrases::{Phrases, be, list, number, ordinal};
use crate::deduce::Fact;
use crate::sort;

impl Phrases<'_> {
    /// What a row counts, as things: `1, 1 and 2`, `a second 1 or 3`, or `3 first and 4 last`.
    pub fn statements(&self, statements: &[Fact], last: &str) -> String {
        let name = |&fact: &Fact| match fact {
            Fact::AtLeast(symbol, copies @ 2..)
                if !statements.contains(&Fact::AtLeast(symbol, copies - 1)) =>
            {
                format!("a {} {}", ordinal(copies - 1), self.symbol(symbol))
            }
            Fact::At(symbol, peg) => format!("{} {}", self.symbol(symbol), self.place(peg)),
            _ => self.symbol(fact.symbol()),
        };
        // The copies of a symbol stand together.
        let mut ordered = statements.to_vec();
        sort::by_key(&mut ordered, |fact| match *fact {
            Fact::At(_, peg) => Some(peg),
            _ => statements.iter().position(|it| it.symbol() == fact.symbol()),
        });
        list(ordered.iter().map(name), last)
    }

    /// Symbols that are all in the code: `two 1s`, `7` or `a second 3`. `article` goes before each
    /// that stands alone.
    pub fn things(&self, statements: &[Fact], article: &dyn Fn(&str) -> String) -> String {
        let name = |&fact: &Fact| {
            let symbol = self.symbol(fact.symbol());
            let copies = statements.iter().filter(|it| it.symbol() == fact.symbol()).count();
            match fact {
                Fact::AtLeast(_, 1) if copies > 1 => Some(format!("{} {symbol}s", number(copies))),
                Fact::AtLeast(_, 1) => Some(article(&symbol)),
                _ if statements.contains(&Fact::AtLeast(fact.symbol(), 1)) => None,
                _ => Some(self.statements(&[fact], "")),
            }
        };
        list(statements.iter().filter_map(name), "and")
    }

    /// `a 3 or 4`, `3 first or 4 last`, `two 1s`, or `two of 1, 2 and 5`.
    pub fn choice(&self, count: usize, among: &[Fact]) -> String {
        let is_repeat = |fact: &Fact| matches!(*fact, Fact::AtLeast(symbol, copies @ 2..) if among.contains(&Fact::AtLeast(symbol, copies - 1)));
        let different = Vec::from_iter(among.iter().copied().filter(|it| !is_repeat(it)));
        match (count, &different[..]) {
            (2.., &[Fact::AtLeast(symbol, 1)]) => {
                format!("{} {}s", number(count), self.symbol(symbol))
            }
            (2.., _) => format!("{} of {}", number(count), self.statements(among, "and")),
            (_, [Fact::AtLeast(_, 1), ..]) => self.a(&self.statements(&different, "or")),
            _ => self.statements(&different, "or"),
        }
    }

    /// One clause or several: `7 is last, and there is no 3 or 4`.
    pub fn facts(&self, facts: &[Fact]) -> String {
        let symbols = |wanted: &dyn Fn(Fact) -> bool| {
            let mut symbols = Vec::new();
            for fact in facts.iter().filter(|&&it| wanted(it)) {
                symbols.extend(Some(fact.symbol()).filter(|it| !symbols.contains(it)));
            }
            symbols
        };
        let placed = by_peg(facts)
            .into_iter()
            .map(|(peg, symbol)| format!("{} is {}", self.symbol(symbol), self.place(peg)));
        let mut clauses = Vec::from_iter(placed);

        let present = symbols(&|it| matches!(it, Fact::AtLeast(..)));
        let is_plain = |&symbol: &u8| {
            facts.iter().all(|&it| it.symbol() != symbol || it == Fact::AtLeast(symbol, 1))
        };
        let (plain, others): (Vec<u8>, Vec<u8>) = present.iter().copied().partition(is_plain);
        if !plain.is_empty() {
            let (symbols, code) = (self.symbols(&plain, "and"), self.rules.code_noun());
            clauses.push(format!("{symbols} {} in the {code}", be(plain.len())));
        }
        clauses.extend(others.into_iter().map(|symbol| self.presence(symbol, facts)));

        let is_told = |fact: Fact| present.contains(&fact.symbol());
        let elsewhere = Vec::from_iter(facts.iter().copied().filter(|&it| !is_told(it)));
        clauses.extend(self.not_there(&elsewhere));
        for copies in 0..self.rules.pegs() {
            let mut limited =
                symbols(&|it| it == Fact::AtMost(it.symbol(), copies) && !is_told(it));
            // The letters of a word stay in its order.
            if !self.rules.has_words() {
                sort::ascending(&mut limited);
            }
            let which = if copies > 0 { format!("{} ", ordinal(copies)) } else { String::new() };
            let symbols = Some(self.symbols(&limited, "or")).filter(|it| !it.is_empty());
            let lead = if clauses.last().is_some_and(|it| it.starts_with("there is ")) {
                "no"
            } else {
                "there is no"
            };
            clauses.extend(symbols.map(|it| format!("{lead} {which}{it}")));
        }
        let has_lists = clauses
            .iter()
            .any(|it| [", ", " and ", " but "].iter().any(|joint| it.contains(joint)));
        match clauses.split_last() {
            Some((last, others @ [_, ..])) if has_lists => {
                format!("{}, and {last}", others.join(", "))
            }
            _ => list(clauses, "and"),
        }
    }

    /// `there is an E but not last`, with all that `facts` say of how many there are and where.
    fn presence(&self, symbol: u8, facts: &[Fact]) -> String {
        let copies = |it: &Fact| match *it {
            Fact::AtLeast(own, copies) if own == symbol => Some(copies),
            _ => None,
        };
        let (least, name) =
            (facts.iter().filter_map(copies).max().unwrap_or(1), self.symbol(symbol));
        let how_many = match (least, facts.contains(&Fact::AtMost(symbol, least))) {
            (1, false) => format!("is {}", self.a(&name)),
            (1, true) => format!("is just one {name}"),
            (_, false) => format!("are at least {} {name}s", number(least)),
            (_, true) => format!("are just {} {name}s", number(least)),
        };
        match self.places(&self.closed_pegs(symbol, facts), "or") {
            places if places.is_empty() => format!("there {how_many}"),
            places => format!("there {how_many} but not {places}"),
        }
    }

    fn closed_pegs(&self, symbol: u8, facts: &[Fact]) -> Vec<usize> {
        (0..self.rules.pegs()).filter(|&peg| facts.contains(&Fact::NotAt(symbol, peg))).collect()
    }

    /// Where symbols are not: by the peg if it loses several, and otherwise by the symbol.
    fn not_there(&self, facts: &[Fact]) -> Vec<String> {
        let (mut clauses, mut single) = (Vec::new(), Vec::new());
        for peg in 0..self.rules.pegs() {
            let here = facts.iter().filter(|it| **it == Fact::NotAt(it.symbol(), peg));
            match Vec::from_iter(here.map(|it| it.symbol()))[..] {
                [] => {}
                [symbol] => single.push(Fact::NotAt(symbol, peg)),
                ref symbols => clauses.push(format!(
                    "{} is not {}",
                    self.peg(peg),
                    self.symbols(symbols, "or")
                )),
            }
        }
        while let Some(symbol) = single.first().map(|it| it.symbol()) {
            let places = self.places(&self.closed_pegs(symbol, &single), "or");
            clauses.push(format!("{} is not {places}", self.symbol(symbol)));
            single.retain(|it| it.symbol() != symbol);
        }
        clauses
    }
}

/// The pegs that the facts fill, from the left, each with its symbol.
pub(super) fn by_peg(facts: &[Fact]) -> Vec<(usize, u8)> {
    let placed = facts
        .iter()
        .filter_map(|&it| if let Fact::At(symbol, peg) = it { Some((peg, symbol)) } else { None });
    let mut placed = Vec::from_iter(placed);
    sort::ascending(&mut placed);
    placed
}
