//! The lines of a certificate.

use std::fmt::{Arguments, Write};

use super::super::bounds::Total;
use super::claims::KnownSet;
use crate::rules::{Code, Variant};
use crate::solver::lanes::bits;
use crate::solver::partition::open_parts;
use crate::solver::symmetry::Relabelling;
use crate::solver::tree::{Node, Tree};
use crate::sort;

const FIRST_LINE: &str = "mastermind-certificate 1";
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const PIECE_BYTES: usize = 1 << 16;

pub(super) struct Text {
    rules: Variant,
    /// A code is written as its place in this list.
    guesses: Vec<Code>,
    unsent: String,
}

impl Text {
    /// Starts with the rules and the strategy.
    pub fn begin(tree: &Tree, total: Total) -> Self {
        let rules = tree.variant();
        let (guesses, secrets) = (rules.guesses().collect(), Vec::from_iter(rules.secrets()));
        let mut text = Self { rules: rules.clone(), guesses, unsent: String::new() };
        let kind = match () {
            () if rules.has_words() => "words",
            () if rules.base().distinct_secrets() => "distinct",
            () => "repeats",
        };
        let (pegs, symbols) = (rules.pegs(), rules.symbols().join(" "));
        text.line(format_args!("{FIRST_LINE}\ngame {kind} {pegs}\nsymbols {symbols}"));
        for word in rules.has_words().then(|| rules.guesses()).into_iter().flatten() {
            let role = if secrets.binary_search(&word).is_ok() { "secret" } else { "guess" };
            let letters = Vec::from_iter(word.symbols().iter().map(|&it| rules.text_of(it)));
            text.line(format_args!("{role} {}", letters.join(" ")));
        }
        text.line(format_args!("total {total}"));
        text.strategy(tree.root(), &secrets);
        text
    }

    fn strategy(&mut self, node: &Node, codes: &[Code]) {
        let guess = self.number(node.guess());
        self.line(format_args!("play {guess}"));
        let mut parts = open_parts(self.rules.scoring(), codes, node.guess());
        sort::by_key(&mut parts, |(_, part)| part[0]);
        for (reply, part) in parts {
            node.after_reply(reply).into_iter().for_each(|next| self.strategy(next, &part));
        }
    }

    pub fn begin_guesses(&mut self, set: u32, branching: u32, symmetries: &[Relabelling]) {
        self.line(format_args!("guesses {set} {branching}"));
        for symmetry in symmetries {
            let symmetry = self.relabelling(symmetry);
            self.line(format_args!("symmetry {symmetry}"));
        }
    }

    pub fn begin_sum(&mut self, set: u32) {
        self.line(format_args!("sum {set}"));
    }

    pub fn cite(&mut self, KnownSet { number, relabelling }: KnownSet, bound: Total) {
        if relabelling == Relabelling::identity() {
            return self.line(format_args!("cite {bound} {number}"));
        }
        let relabelling = self.relabelling(&relabelling);
        self.line(format_args!("cite {bound} {number} {relabelling}"));
    }

    pub fn new_part(&mut self, guess: Code, member: Code, bound: Total) {
        let [guess, member] = [guess, member].map(|code| self.number(code));
        self.line(format_args!("part {bound} {guess} {member}"));
    }

    /// The codes with or without any of the symbols, of which `class` has a bit each.
    pub fn new_stratum(&mut self, has_class: bool, class: u64, bound: Total) {
        let symbols = String::from_iter(bits(class).map(|symbol| char::from(DIGITS[symbol])));
        self.line(format_args!("{} {bound} {symbols}", if has_class { "with" } else { "without" }));
    }

    pub fn take_if_long(&mut self) -> Option<String> {
        (self.unsent.len() >= PIECE_BYTES).then(|| std::mem::take(&mut self.unsent))
    }

    pub fn end(self) -> String {
        self.unsent + "end\n"
    }

    fn number(&self, code: Code) -> usize {
        self.guesses.partition_point(|&guess| guess < code)
    }

    fn relabelling(&self, Relabelling { pegs, symbols }: &Relabelling) -> String {
        let digits = |numbers: &[u8]| {
            String::from_iter(numbers.iter().map(|&it| char::from(DIGITS[usize::from(it)])))
        };
        digits(&pegs[..self.rules.pegs()]) + " " + &digits(&symbols[..self.rules.symbols().len()])
    }

    fn line(&mut self, line: Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.unsent, "{line}");
    }
}
