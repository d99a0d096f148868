//! A sentence or two for each deduction, which gives its reason. Nothing is decided here.
//!
//! A text is built without capitals. [`in_sentence_case`] adds them.

use super::premises::Telling;
use crate::coach::fact_phrases::by_peg;
use crate::coach::phrases::{be, list, number, plural, verb};
use crate::deduce::{Argument, Fact, Inference, Measure, RowSet, Rule};
use crate::notation::capitalised;
use crate::solver::bits;
use crate::sort;

pub(super) fn in_sentence_case(text: &str) -> String {
    text.split_inclusive(". ").map(capitalised).collect()
}

impl Telling<'_> {
    pub fn text(&self) -> String {
        match &self.step.argument {
            _ if self.step.conclusions.is_empty() => self.contradiction(),
            Argument::Rule(rule) => self.deduction(*rule),
            Argument::Conditions(used) => self.by_conditions(used),
            Argument::Supposition(supposed, chain) => self.supposition(*supposed, chain),
        }
    }

    fn deduction(&self, rule: Rule) -> String {
        let (small, so) = (self.small_facts(), self.conclusions());
        match rule {
            Rule::Marks(row) => format!("{} shows that {so}.", self.phrases.row(row)),
            Rule::AllFound(measure, row) => self.all_found(measure, row),
            Rule::AllNeeded(measure, row) => self.all_needed(measure, row),
            Rule::CopiesNeeded(measure, row) => small + &self.copies_needed(measure, row),
            Rule::CopiesLimited(row) => {
                let needed = self.total_need(Measure::Right, 1 << row);
                format!(
                    "{} has only {needed}, so {so}.",
                    self.rows_beyond_known(Measure::Right, 1 << row)
                )
            }
            Rule::MustBeInPlace(row) => self.must_be_in_place(row),
            Rule::CannotBeInPlace(row) => self.cannot_be_in_place(row),
            Rule::PlacesForRow(row) => small + &self.places_for_row(row),
            Rule::PlacesForSymbol(symbol) => self.places_for_symbol(symbol),
            Rule::NoPlace(symbol) => format!("{}, so {so}.", self.without_a_place(symbol)),
            Rule::OnlySymbol(peg) => self.only_symbol(peg),
            Rule::Shortfall(measure, needing, limiting) => {
                small + &self.shortfall(measure, needing, limiting)
            }
            Rule::UsedUp(measure, needing, limiting) => {
                small + &self.used_up(measure, needing, limiting)
            }
            Rule::FullCode(measure, rows) => small + &self.full_code(measure, rows),
            Rule::Overlap(measure, rows) => small + &self.overlap(measure, rows),
            Rule::RestOfCode(rows) => format!(
                "{}, so the code needs all the others that are left: {}.",
                self.allowance(rows),
                self.the_symbols(&self.step.conclusions)
            ),
            Rule::Condition(_) | Rule::TwoConditions(..) => {
                unreachable!("a condition has its own argument")
            }
        }
    }

    fn all_found(&self, measure: Measure, row: usize) -> String {
        let (name, tally, so) =
            (self.phrases.row(row), self.tally(measure, row), self.conclusions());
        match (measure, tally.count) {
            (Measure::Right, 0) => self.ruled_out(&[self.step]),
            (Measure::InPlace, 0) => format!("{name} has nothing in place, so {so}."),
            (_, count) => format!(
                "{} {} {name}'s {}, so {so}.",
                self.the_symbols(&tally.known),
                be(count),
                self.counted_as(measure, &number(count), count)
            ),
        }
    }

    /// One sentence for several rows with nothing right.
    pub fn ruled_out(&self, steps: &[&Inference]) -> String {
        let rows = steps.iter().fold(0, |rows, it| rows | it.rows());
        let out = steps
            .iter()
            .flat_map(|it| &it.conclusions)
            .filter(|it| matches!(it, Fact::AtMost(_, 0)));
        let mut out = Vec::from_iter(out.map(|it| it.symbol()));
        sort::ascending(&mut out);
        let out = self.phrases.symbols(&out, "and");
        format!("{} {} out {out}.", self.row_names(rows), verb("rule", steps.len()))
    }

    fn all_needed(&self, measure: Measure, row: usize) -> String {
        let tally = self.tally(measure, row);
        let was_just_said = |fact: &Fact| {
            let is_out = |it: &Inference| it.conclusions.contains(&Fact::AtMost(fact.symbol(), 0));
            self.previous.is_some_and(|it| it.rule().is_some() && is_out(it))
        };
        let lead = match &tally.closed[..] {
            [] => String::new(),
            closed if closed.iter().all(was_just_said) => "so ".to_owned(),
            closed => format!("with {}, ", self.why_closed(closed, false)),
        };
        let (sought, found) = (self.still_sought(measure, row), self.the_symbols(&tally.open));
        match (measure, &tally.open[..]) {
            (Measure::Right, open) => format!("{lead}{sought} {} {found}.", be(open.len())),
            _ if self.rows[row].replies.counts().misplaced == 0 => {
                format!("{lead}{} puts {}.", self.phrases.row(row), self.placements())
            }
            (_, &[Fact::At(_, peg)]) => {
                format!("{lead}{sought} is {found}, {}.", self.phrases.place(peg))
            }
            _ => format!("{lead}{sought} are {}.", self.placements()),
        }
    }

    fn copies_needed(&self, measure: Measure, row: usize) -> String {
        let (symbol, mut others) =
            (self.step.conclusions[0].symbol(), self.tally(measure, row).open);
        others.retain(|it| it.symbol() != symbol);
        let name = self.phrases.symbol(symbol);
        let left = match others.is_empty() {
            true => format!("has only {name}s left"),
            false => {
                format!("apart from its {name}s it has only {} left", self.the_symbols(&others))
            }
        };
        let (row, needed) =
            (self.rows_beyond_known(measure, 1 << row), self.total_need(measure, 1 << row));
        format!("{row} needs {needed}, and {left}, so {}.", self.conclusions())
    }

    /// `the 1 second and the 0 last`
    fn placements(&self) -> String {
        let placed = |(peg, symbol)| {
            format!(
                "{} {}",
                self.phrases.the(&self.phrases.symbol(symbol)),
                self.phrases.place(peg)
            )
        };
        list(by_peg(&self.step.conclusions).into_iter().map(placed), "and")
    }

    /// Says that the row has nothing misplaced beyond what is known.
    fn no_more_misplaced(&self, row: usize) -> String {
        let (name, (symbols, closed)) = (self.phrases.row(row), self.misplaced_in(row));
        let (count, noun) = (symbols.len(), self.phrases.noun);
        let symbols = self.phrases.the(&self.phrases.symbols(&symbols, "and"));
        let lead = if closed.is_empty() {
            String::new()
        } else {
            format!("with {}, ", self.why_closed(&closed, false))
        };
        match count {
            0 => format!("{name} has nothing misplaced"),
            _ => format!(
                "{lead}{name}'s {} misplaced {noun}{} {} {symbols}",
                number(count),
                plural(count),
                be(count)
            ),
        }
    }

    fn must_be_in_place(&self, row: usize) -> String {
        let subject = if self.misplaced_in(row).0.is_empty() {
            "it".to_owned()
        } else {
            self.phrases.row(row)
        };
        format!("{}, so {subject} puts {}.", self.no_more_misplaced(row), self.placements())
    }

    fn cannot_be_in_place(&self, row: usize) -> String {
        let (phrases, Inference { given, conclusions, .. }) = (self.phrases, self.step);
        let symbols = Vec::from_iter(conclusions.iter().map(|it| it.symbol()));
        let closed = self.closed_in(row, &symbols);
        if let (&[(Fact::NotAt(symbol, peg), other)], [Fact::AtMost(_, 0)]) =
            (&given[..], &conclusions[..])
            && closed == [Fact::At(symbol, peg)]
            && self.misplaced_in(row).0.is_empty()
        {
            return format!(
                "{} is {} in {} but cannot be both in place and misplaced, so it is out.",
                phrases.the(&phrases.symbol(symbol)),
                phrases.place(peg),
                self.row_names(1 << row | 1 << other)
            );
        }
        let (lead, why) = (self.no_more_misplaced(row), self.why_closed(&closed, true));
        match why.is_empty() {
            true => format!("{lead}, so {}.", self.conclusions()),
            false => format!("{lead}, and {why}, so {}.", self.conclusions()),
        }
    }

    fn places_for_row(&self, row: usize) -> String {
        let (tally, facts) = (self.tally(Measure::Right, row), &self.step.before);
        let pegs = tally.open.iter().fold(0, |pegs, it| pegs | facts.open_pegs(it.symbol()));
        let pegs = Vec::from_iter(bits((pegs & facts.empty_pegs()).into()));
        let (places, sought) =
            (self.phrases.places(&pegs, "and"), self.still_sought(Measure::Right, row));
        match pegs.len() {
            1 => format!(
                "only the {places} place is left for {sought}, {}.",
                self.phrases.choice(1, &tally.open)
            ),
            _ => format!(
                "only the {places} places are left for {sought}, so nothing else goes there."
            ),
        }
    }

    /// Whether the inference before has found this symbol and nothing else.
    pub fn has_just_found(&self, symbol: u8) -> bool {
        self.previous.is_some_and(|it| it.conclusions == [Fact::AtLeast(symbol, 1)])
    }

    fn places_for_symbol(&self, symbol: u8) -> String {
        let (phrases, facts) = (self.phrases, &self.step.before);
        let pegs = Vec::from_iter(bits((facts.open_pegs(symbol) & facts.empty_pegs()).into()));
        let subject = match facts.least(symbol) {
            _ if self.has_just_found(symbol) => "it".to_owned(),
            1 => phrases.the(&phrases.symbol(symbol)),
            all => {
                let other = if all > pegs.len() { "other " } else { "" };
                format!("the {other}{}{}", phrases.symbol(symbol), plural(pegs.len()))
            }
        };
        let (is, places) = (be(pegs.len()), phrases.places(&pegs, "and"));
        let told = self.previous.map_or(&[][..], |it| &it.conclusions);
        let is_just_told = bits((facts.empty_pegs() & !facts.open_pegs(symbol)).into())
            .all(|peg| told.contains(&Fact::NotAt(symbol, peg)));
        match self.not_on(symbol, u16::MAX) {
            _ if is_just_told => format!("{subject} can only be {places}."),
            closed => {
                let they = if pegs.len() > 1 { "they" } else { "it" };
                format!("{subject} {is} {closed}, so {they} {is} {places}.")
            }
        }
    }

    /// Says that the symbol has no place that is not filled.
    pub fn without_a_place(&self, symbol: u8) -> String {
        let facts = &self.step.before;
        let name = self.phrases.the(&self.phrases.symbol(symbol));
        let has_filled = (facts.empty_pegs().count_ones() as usize) < self.phrases.rules.pegs();
        match self.not_on(symbol, u16::MAX) {
            closed if closed.is_empty() => "every place is taken".to_owned(),
            closed if has_filled => format!("{name} is {closed}, and no other place is free"),
            closed => format!("{name} is {closed}"),
        }
    }

    /// The symbols that a peg has just lost, or that the inference before offered it in vain:
    /// `9 (clue 4) or 3`.
    pub fn barred_from(&self, peg: usize) -> String {
        let offered = match self.previous.and_then(Inference::rule) {
            Some(Rule::PlacesForRow(row)) => self.tally(Measure::Right, row).open,
            _ => Vec::new(),
        };
        let barred = self.step.before.symbols().filter_map(|symbol| {
            let source = self.step.given.iter().find(|it| it.0 == Fact::NotAt(symbol, peg));
            let is_in_vain = offered.iter().any(|it| it.symbol() == symbol)
                && self.step.before.knows(Fact::NotAt(symbol, peg));
            (source.is_some() || is_in_vain)
                .then(|| self.phrases.symbol(symbol) + &self.citing(source))
        });
        list(barred, "or")
    }

    fn only_symbol(&self, peg: usize) -> String {
        let (phrases, barred) = (self.phrases, self.barred_from(peg));
        let only = phrases.symbol(self.step.conclusions[0].symbol());
        let is_about_one_peg = |it: &Inference| {
            matches!(it.rule(), Some(Rule::PlacesForRow(_)))
                && it.conclusions.iter().all(|fact| *fact == Fact::NotAt(fact.symbol(), peg))
        };
        match self.previous {
            _ if barred.is_empty() => {
                format!("only {} is left for the {} place.", phrases.the(&only), phrases.place(peg))
            }
            Some(it) if is_about_one_peg(it) => format!("it is not {barred}, so it is {only}."),
            _ => format!("{} is not {barred}, which leaves only {only}.", phrases.peg(peg)),
        }
    }

    /// `row 3 allows only one of 5 and 6`, of the statements that the `needing` rows have too.
    pub fn limit(&self, measure: Measure, needing: RowSet, limiting: RowSet) -> String {
        let (mut shared, theirs) =
            (self.open_in(measure, needing), self.open_in(measure, limiting));
        shared.retain(|it| theirs.contains(it));
        let allow = if limiting.count_ones() > 1 { "between them allow" } else { "allows" };
        let subject = format!("{} {allow}", self.rows_beyond_known(measure, limiting));
        let (count, shared) =
            (self.needed_by(measure, limiting), self.phrases.statements(&shared, "and"));
        format!("{subject} only {} of {shared}", number(count))
    }

    fn shortfall(&self, measure: Measure, needing: RowSet, limiting: RowSet) -> String {
        let limit = self.limit(measure, needing, limiting);
        if needing.count_ones() > 1 {
            return format!(
                "{}. {limit}, so {}.",
                self.needs(measure, needing),
                self.conclusions()
            );
        }
        let sought = self.still_sought(measure, needing.trailing_zeros() as usize);
        let found = match measure {
            Measure::Right => self.the_symbols(&self.step.conclusions),
            Measure::InPlace => self.phrases.statements(&self.step.conclusions, "and"),
        };
        format!("{limit}, so {sought} must include {found}.")
    }

    fn used_up(&self, measure: Measure, needing: RowSet, limiting: RowSet) -> String {
        let (open, theirs) = (self.open_in(measure, needing), self.open_in(measure, limiting));
        let shared = Vec::from_iter(open.iter().copied().filter(|it| theirs.contains(it)));
        let count = self.needed_by(measure, limiting);
        let need = match shared.len() < open.len() {
            true => format!(
                "{} must include {}",
                self.still_sought(measure, needing.trailing_zeros() as usize),
                self.phrases.choice(count, &shared)
            ),
            false => self.needs(measure, needing),
        };
        let so = self.conclusions();
        if limiting.count_ones() > 1 {
            let (rows, count) = (self.rows_beyond_known(measure, limiting), number(count));
            return format!(
                "{need}. {rows} have all of those, and allow only {count} between them, so {so}."
            );
        }
        let sought = self.still_sought(measure, limiting.trailing_zeros() as usize);
        format!("{need}. {} {sought}, so {so}.", if count > 1 { "those are" } else { "that is" })
    }

    /// What rows that share nothing need between them.
    pub fn joint_need(&self, measure: Measure, rows: RowSet) -> String {
        if rows.count_ones() == 1 || self.needed_by(measure, rows) == 2 && measure == Measure::Right
        {
            return self.needs(measure, rows);
        }
        let all = bits(rows).flat_map(|row| measure.statements(self.phrases.rules, self.rows[row]));
        let all = Vec::from_iter(all);
        let now = if (0..all.len()).any(|at| all[..at].contains(&all[at])) { "now " } else { "" };
        let apart = match measure {
            Measure::Right => format!("share no {}", self.phrases.noun),
            Measure::InPlace => "agree nowhere".to_owned(),
        };
        format!("{} {now}{apart} and need {}", self.row_names(rows), self.total_need(measure, rows))
    }

    fn full_code(&self, measure: Measure, rows: RowSet) -> String {
        let (known, so) = (self.step.before.present(), self.conclusions());
        let known_names = self.phrases.symbols(&known, "and");
        match measure {
            Measure::InPlace => format!(
                "{}. that fills the code, so each open place has {}.",
                self.joint_need(measure, rows),
                if rows.count_ones() > 1 {
                    "what one of them has there"
                } else {
                    "what it has there"
                }
            ),
            _ if rows == 0 => format!("{} fill the code, so {so}.", self.phrases.the(&known_names)),
            _ if known.is_empty() => {
                format!("{}. that fills the code, so {so}.", self.joint_need(measure, rows))
            }
            _ => format!(
                "{}. with {known_names} that fills the code, so {so}.",
                self.joint_need(measure, rows)
            ),
        }
    }

    /// `clues 1 and 2 need four right digits, but the code has room for three`
    pub fn excess(&self, measure: Measure, rows: RowSet) -> String {
        let facts = &self.step.before;
        let room = match measure {
            Measure::Right => facts.missing().max(0) as usize,
            Measure::InPlace => facts.empty_pegs().count_ones() as usize,
        };
        let room = match room {
            0 => "is full".to_owned(),
            _ if room < self.phrases.rules.pegs() => {
                format!("has room for only {} more", number(room))
            }
            _ => format!("has only {}", number(room)),
        };
        format!(
            "{} need {} in all, but the code {room}",
            self.row_names(rows),
            self.total_need(measure, rows)
        )
    }

    fn overlap(&self, measure: Measure, rows: RowSet) -> String {
        let (excess, found) = (self.excess(measure, rows), &self.step.conclusions);
        let (shared, result) = match (measure, found.len()) {
            (Measure::Right, 1) => (self.the_symbols(found), "it is in the code".to_owned()),
            (Measure::Right, _) => (self.the_symbols(found), "they are in the code".to_owned()),
            (Measure::InPlace, _) => (self.phrases.statements(found, "and"), self.conclusions()),
        };
        format!("{excess}. only {shared} can count twice to make up for that, so {result}.")
    }

    /// `rows 1 and 2 allow only two of 1, 2, 3, 4 and 5`
    pub fn allowance(&self, rows: RowSet) -> String {
        self.limit(Measure::Right, rows, rows)
    }

    fn supposition(&self, supposed: Fact, chain: &[Inference]) -> String {
        let mut text =
            format!("{}suppose {}.", self.small_facts(), self.phrases.facts(&[supposed]));
        for (index, step) in chain.iter().enumerate() {
            let previous = chain[..index].last();
            text += &format!(" {}", Telling { step, previous, ..*self }.text());
        }
        format!("{text} so {}.", self.conclusions())
    }
}
