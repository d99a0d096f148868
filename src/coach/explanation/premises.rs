//! The phrases that say what an inference starts from.

use crate::coach::phrases::{Phrases, be, list, number, ordinal, plural};
use crate::deduce::{Fact, Inference, Measure, RowSet, known_misplaced};
use crate::rules::{Clue, Condition};
use crate::solver::bits;

/// An inference, with what is needed to put it in words.
#[derive(Clone, Copy)]
pub(super) struct Telling<'a> {
    pub phrases: &'a Phrases<'a>,
    pub rows: &'a [Clue],
    pub conditions: &'a [Condition],
    pub step: &'a Inference,
    /// The inference that was told just before.
    pub previous: Option<&'a Inference>,
}

/// The statements of a row, by whether they are known to be true, are open, or are known to be false.
pub(super) struct Tally {
    pub count: usize,
    pub known: Vec<Fact>,
    pub open: Vec<Fact>,
    pub closed: Vec<Fact>,
}

impl Tally {
    pub fn needed(&self) -> usize {
        self.count.saturating_sub(self.known.len())
    }
}

impl Telling<'_> {
    pub fn tally(&self, measure: Measure, row: usize) -> Tally {
        let (facts, row) = (&self.step.before, self.rows[row]);
        let those = |test: &dyn Fn(Fact) -> bool| {
            measure.statements(self.phrases.rules, row).filter(|&it| test(it)).collect()
        };
        Tally {
            count: measure.count(row.replies).unwrap_or_default(),
            known: those(&|it| facts.knows(it)),
            open: those(&|it| facts.is_open(it)),
            closed: those(&|it| facts.knows(it.negated())),
        }
    }

    pub fn row_names(&self, rows: RowSet) -> String {
        self.phrases.rows(&Vec::from_iter(bits(rows)))
    }

    pub fn conclusions(&self) -> String {
        self.phrases.facts(&self.step.conclusions)
    }

    /// `the 7 and 9` or `a second 7`, whether the facts are about being in the code or in place.
    pub fn the_symbols(&self, facts: &[Fact]) -> String {
        let copies =
            |at: usize| facts[..=at].iter().filter(|it| it.symbol() == facts[at].symbol()).count();
        let right = |(at, &fact): (usize, &Fact)| match fact {
            Fact::At(symbol, _) => Fact::AtLeast(symbol, copies(at)),
            _ => fact,
        };
        let names = self
            .phrases
            .things(&Vec::from_iter(facts.iter().enumerate().map(right)), &str::to_owned);
        if names.starts_with("a ") { names } else { self.phrases.the(&names) }
    }

    /// `two right digits` or `digit in place`. `how_many` goes before the noun.
    pub fn counted_as(&self, measure: Measure, how_many: &str, count: usize) -> String {
        let noun = format!("{}{}", self.phrases.noun, plural(count));
        let words = match measure {
            Measure::Right => [how_many, "right", &noun],
            Measure::InPlace => [how_many, &noun, "in place"],
        };
        words.join(" ").trim_start().to_owned()
    }

    /// What a row has yet to find: `clue 3's right digit` or `clue 3's other two right digits`.
    pub fn still_sought(&self, measure: Measure, row: usize) -> String {
        let tally = self.tally(measure, row);
        let other = if tally.known.is_empty() { "" } else { "other " };
        let count = if tally.needed() > 1 { number(tally.needed()) } else { String::new() };
        let sought = self.counted_as(measure, format!("{other}{count}").trim_end(), tally.needed());
        format!("{}'s {sought}", self.phrases.row(row))
    }

    /// `clues 2 and 3`, or `besides the 7, clue 3`.
    pub fn rows_beyond_known(&self, measure: Measure, rows: RowSet) -> String {
        match &self.of_all(measure, rows, |it| it.known)[..] {
            [] => self.row_names(rows),
            known => format!("besides {}, {}", self.the_symbols(known), self.row_names(rows)),
        }
    }

    /// `clue 3 needs a 3 or 4, and clue 4 needs a 9 or 0`
    pub fn needs(&self, measure: Measure, rows: RowSet) -> String {
        let need = |row| {
            let tally = self.tally(measure, row);
            let choice = self.phrases.choice(tally.needed(), &tally.open);
            format!("{} needs {choice}", self.rows_beyond_known(measure, 1 << row))
        };
        Vec::from_iter(bits(rows).map(need)).join(", and ")
    }

    /// The open statements of some rows, each once.
    pub fn open_in(&self, measure: Measure, rows: RowSet) -> Vec<Fact> {
        self.of_all(measure, rows, |it| it.open)
    }

    fn of_all(&self, measure: Measure, rows: RowSet, part: fn(Tally) -> Vec<Fact>) -> Vec<Fact> {
        let mut all = Vec::new();
        for fact in bits(rows).flat_map(|row| part(self.tally(measure, row))) {
            all.extend(Some(fact).filter(|it| !all.contains(it)));
        }
        all
    }

    pub fn needed_by(&self, measure: Measure, rows: RowSet) -> usize {
        bits(rows).map(|row| self.tally(measure, row).needed()).sum()
    }

    /// `three right digits`, or `two more right digits` if the rows have some that are known.
    pub fn total_need(&self, measure: Measure, rows: RowSet) -> String {
        let has_known = bits(rows).any(|row| !self.tally(measure, row).known.is_empty());
        let count = self.needed_by(measure, rows);
        self.counted_as(measure, &(number(count) + if has_known { " more" } else { "" }), count)
    }

    /// `second`, with the row that rules it out for the symbol if that is told only now.
    pub fn closed_place(&self, symbol: u8, peg: usize) -> String {
        let source = self.step.given.iter().find(|it| it.0 == Fact::NotAt(symbol, peg));
        self.phrases.place(peg).to_owned() + &self.citing(source)
    }

    pub fn citing(&self, source: Option<&(Fact, usize)>) -> String {
        source.map_or(String::new(), |it| format!(" ({})", self.phrases.row(it.1)))
    }

    /// `not second (clue 1) or first (clue 2)`, of the pegs that are not filled. Empty without any.
    pub fn not_on(&self, symbol: u8, pegs: u16) -> String {
        let closed = pegs & self.step.before.empty_pegs() & !self.step.before.open_pegs(symbol);
        // A row that is cited last would seem to be the reason for every place before it.
        let (cited, known): (Vec<usize>, Vec<usize>) = bits(closed.into())
            .partition(|&peg| self.step.given.iter().any(|it| it.0 == Fact::NotAt(symbol, peg)));
        let places =
            list(cited.into_iter().chain(known).map(|peg| self.closed_place(symbol, peg)), "or");
        if closed == 0 { places } else { format!("not {places}") }
    }

    /// Why some statements are false: `6 out, 4 not last (clue 2) and the first place taken`. With
    /// `has_verbs`, each reason is a clause.
    pub fn why_closed(&self, closed: &[Fact], has_verbs: bool) -> String {
        let (phrases, facts) = (self.phrases, &self.step.before);
        let (mut out, mut taken, mut elsewhere, mut reasons) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let is = |count| if has_verbs { format!(" {}", be(count)) } else { String::new() };
        for &fact in closed {
            match fact {
                _ if facts.most(fact.symbol()) == 0 => {
                    out.extend(Some(fact.symbol()).filter(|it| !out.contains(it)))
                }
                Fact::At(_, peg) if facts.symbol_at(peg).is_some() => taken.push(peg),
                Fact::At(symbol, peg) => elsewhere.push((symbol, peg)),
                Fact::AtLeast(symbol, copies) if copies == facts.most(symbol) + 1 => {
                    let lead = if has_verbs { "there is " } else { "" };
                    reasons.push(format!(
                        "{lead}no {} {}",
                        ordinal(copies - 1),
                        phrases.symbol(fact.symbol())
                    ))
                }
                _ => {}
            }
        }
        while let Some(&(symbol, _)) = elsewhere.first() {
            let pegs =
                elsewhere.extract_if(.., |it| it.0 == symbol).fold(0, |pegs, it| pegs | 1 << it.1);
            reasons.push(format!(
                "{}{} {}",
                phrases.symbol(symbol),
                is(1),
                self.not_on(symbol, pegs)
            ));
        }
        let out = (!out.is_empty())
            .then(|| format!("{}{} out", phrases.symbols(&out, "and"), is(out.len())));
        let taken = (!taken.is_empty()).then(|| {
            format!(
                "the {} place{}{} taken",
                phrases.places(&taken, "and"),
                plural(taken.len()),
                is(taken.len())
            )
        });
        list(out.into_iter().chain(reasons).chain(taken), "and")
    }

    /// The small facts as sentences of their own, for an argument that has no place for them.
    pub fn small_facts(&self) -> String {
        let mut symbols = Vec::from_iter(self.step.given.iter().map(|it| it.0.symbol()));
        symbols.dedup();
        let clause = |symbol: u8| {
            let given = self.step.given.iter().map(|it| it.0).filter(|it| it.symbol() == symbol);
            let pegs =
                given.fold(
                    0,
                    |pegs, it| if let Fact::NotAt(_, peg) = it { pegs | 1 << peg } else { pegs },
                );
            format!(
                "{} is {}",
                self.phrases.the(&self.phrases.symbol(symbol)),
                self.not_on(symbol, pegs)
            )
        };
        match list(symbols.into_iter().map(clause), "and") {
            clauses if clauses.is_empty() => clauses,
            clauses => clauses + ". ",
        }
    }

    /// The row's pegs on which it has one of these symbols, and the code does not.
    pub fn closed_in(&self, row: usize, symbols: &[u8]) -> Vec<Fact> {
        let mut closed = self.tally(Measure::InPlace, row).closed;
        closed.retain(|it| symbols.contains(&it.symbol()));
        closed
    }

    /// The symbols that are known to be misplaced in a row, and the pegs where it has them in vain.
    pub fn misplaced_in(&self, row: usize) -> (Vec<u8>, Vec<Fact>) {
        let symbols = Vec::from_iter(known_misplaced(&self.step.before, self.rows[row].guess));
        let closed = self.closed_in(row, &symbols);
        (symbols, closed)
    }
}
