//! What a person notes about a code: which symbols are in it, and where.

use crate::rules::{Code, LONGEST_CODE, MAX_SYMBOLS, Variant};

/// For each peg, its open symbols in order.
pub(crate) type Places = Vec<Vec<u8>>;

/// A statement about one symbol, which is the first field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    /// It is on this peg.
    At(u8, usize),
    /// The code has at least so many of it.
    AtLeast(u8, usize),
    /// The code has at most so many of it. With 0, the symbol is out.
    AtMost(u8, usize),
    NotAt(u8, usize),
}

impl Fact {
    pub fn symbol(self) -> u8 {
        let (Self::At(symbol, _)
        | Self::AtLeast(symbol, _)
        | Self::AtMost(symbol, _)
        | Self::NotAt(symbol, _)) = self;
        symbol
    }

    pub fn negated(self) -> Self {
        match self {
            Self::At(symbol, peg) => Self::NotAt(symbol, peg),
            Self::NotAt(symbol, peg) => Self::At(symbol, peg),
            Self::AtLeast(symbol, copies) => Self::AtMost(symbol, copies - 1),
            Self::AtMost(symbol, copies) => Self::AtLeast(symbol, copies + 1),
        }
    }

    pub fn is_positive(self) -> bool {
        matches!(self, Self::At(..) | Self::AtLeast(..))
    }

    pub fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::At(symbol, peg) => code.at(peg) == symbol,
            Self::AtLeast(symbol, copies) => code.copies_of(symbol) >= copies,
            Self::AtMost(..) | Self::NotAt(..) => !self.negated().is_true_of(code),
        }
    }
}

/// All that has been said so far.
///
/// It draws only the conclusions that a reader would draw unasked: a filled place takes no other
/// symbol, and a symbol whose copies are all placed is nowhere else. Anything more needs a rule, and
/// so gets a sentence. Even a peg with one open symbol is not filled until a rule says so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Facts {
    pegs: usize,
    symbols: usize,
    /// For each symbol, a bit for each peg on which it may be.
    open: [u16; MAX_SYMBOLS],
    least: [u8; MAX_SYMBOLS],
    most: [u8; MAX_SYMBOLS],
    /// A bit for each peg whose symbol is known.
    filled: u16,
}

impl Facts {
    /// What the rules alone say. They must not have a word list.
    pub fn of(rules: &Variant) -> Self {
        let (pegs, symbols) = (rules.pegs(), rules.symbols().len());
        let most = if rules.base().distinct_secrets() { 1 } else { pegs as u8 };
        let (open, most) = ([u16::MAX >> (LONGEST_CODE - pegs); MAX_SYMBOLS], [most; MAX_SYMBOLS]);
        let mut facts = Self { pegs, symbols, open, least: [0; MAX_SYMBOLS], most, filled: 0 };
        facts.extend(rules.barred_lead().map(|zero| Fact::NotAt(zero, 0)));
        facts
    }

    pub fn symbols(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        0..self.symbols as u8
    }

    pub fn least(&self, symbol: u8) -> usize {
        self.least[usize::from(symbol)].into()
    }

    pub fn most(&self, symbol: u8) -> usize {
        self.most[usize::from(symbol)].into()
    }

    /// A bit for each peg on which the symbol is or may be.
    pub fn open_pegs(&self, symbol: u8) -> u16 {
        self.open[usize::from(symbol)]
    }

    /// A bit for each peg whose symbol is not known.
    pub fn empty_pegs(&self) -> u16 {
        !self.filled & u16::MAX >> (LONGEST_CODE - self.pegs)
    }

    pub fn open_symbols(&self, peg: usize) -> impl Iterator<Item = u8> + Clone {
        self.symbols().filter(move |&symbol| self.open_pegs(symbol) >> peg & 1 == 1)
    }

    pub fn symbol_at(&self, peg: usize) -> Option<u8> {
        self.open_symbols(peg).next().filter(|_| self.filled >> peg & 1 == 1)
    }

    /// The symbols that are known to be in the code, each as often as it is.
    pub fn present(&self) -> Vec<u8> {
        self.symbols().flat_map(|symbol| std::iter::repeat_n(symbol, self.least(symbol))).collect()
    }

    /// How many of the code's symbols are not known to be in it. It is negative in a contradiction.
    pub fn missing(&self) -> isize {
        self.pegs as isize - self.least.iter().map(|&it| isize::from(it)).sum::<isize>()
    }

    pub fn places(&self) -> Places {
        (0..self.pegs).map(|peg| self.open_symbols(peg).collect()).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.empty_pegs() == 0
    }

    /// About how many words it takes to find the code from here.
    pub fn distance(&self) -> usize {
        let missing = self.missing().max(0) as usize;
        let unsettled = self.symbols().filter(|&it| self.least(it) == 0 && self.most(it) > 0);
        let choices = if missing > 0 { unsettled.count() } else { 0 };
        9 * self.empty_pegs().count_ones() as usize + 10 * missing + 3 * choices
    }

    pub fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::At(symbol, peg) => (self.open_pegs(symbol) & self.filled) >> peg & 1 == 1,
            Fact::NotAt(symbol, peg) => self.open_pegs(symbol) >> peg & 1 == 0,
            Fact::AtLeast(symbol, copies) => self.least(symbol) >= copies,
            Fact::AtMost(symbol, copies) => self.most(symbol) <= copies,
        }
    }

    pub fn is_open(&self, fact: Fact) -> bool {
        !self.knows(fact) && !self.knows(fact.negated())
    }

    /// Adds the facts that are open. One that contradicts what is known is left out.
    pub fn extend(&mut self, facts: impl IntoIterator<Item = Fact>) {
        facts.into_iter().for_each(|fact| self.add(fact));
    }

    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.extend(facts);
        self
    }

    fn add(&mut self, fact: Fact) {
        if !self.is_open(fact) {
            return;
        }
        let index = usize::from(fact.symbol());
        match fact {
            Fact::At(_, peg) => {
                self.open.iter_mut().for_each(|pegs| *pegs &= !(1 << peg));
                self.open[index] |= 1 << peg;
                self.filled |= 1 << peg;
            }
            Fact::NotAt(_, peg) => self.open[index] &= !(1 << peg),
            Fact::AtLeast(_, copies) => self.least[index] = copies as u8,
            Fact::AtMost(_, copies) => self.most[index] = copies as u8,
        }
        let placed = (self.open[index] & self.filled).count_ones() as u8;
        self.least[index] = self.least[index].max(placed);
        if placed == self.most[index] {
            self.open[index] &= self.filled;
        }
    }

    /// Forgets each limit on a symbol's copies that [`places`](Self::places) does not show.
    pub fn without_limits(mut self, rules: &Variant) -> Self {
        for (index, most) in Self::of(rules).most.into_iter().enumerate() {
            self.most[index] = if self.most[index] == 0 { 0 } else { most };
        }
        self
    }
}
