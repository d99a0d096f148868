//! The sentences for what a riddle's conditions show.

use super::premises::Telling;
use crate::coach::phrases::list;
use crate::deduce::{Fact, UsedCondition};
use crate::rules::inert_line;

impl Telling<'_> {
    /// One condition, or two of which the second is tried on the cases of the first.
    pub fn by_conditions(&self, used: &[UsedCondition]) -> String {
        let (last, lead) =
            (&used[used.len() - 1], self.small_facts() + &self.with_known(&used[used.len() - 1]));
        let so = self.outcome(last);
        let cases = match used {
            [only] if only.cases.is_empty() => {
                return format!("{lead}{} means that {so}.", self.quoted(only));
            }
            [first, second] => format!("{}. of those, {}", self.leaves(first), self.leaves(second)),
            _ => self.leaves(last),
        };
        let is_told = last.cases.len() == 1 && self.step.after().is_solved();
        if is_told { format!("{lead}{cases}.") } else { format!("{lead}{cases}. so {so}.") }
    }

    pub fn unmet_condition(&self, used: &[UsedCondition]) -> String {
        let last = &used[used.len() - 1];
        match used {
            [first, _] => {
                format!("{}, and none of those meets {}", self.leaves(first), self.quoted(last))
            }
            _ => {
                format!("{}nothing that is left meets {}", self.with_known(last), self.quoted(last))
            }
        }
    }

    /// `"The code is odd" (condition 1)`
    fn quoted(&self, used: &UsedCondition) -> String {
        let text = inert_line(self.conditions[used.index].text.trim_end_matches(['.', '!']));
        format!("\"{text}\" (condition {})", used.index + 1)
    }

    /// What is known of the pegs that a condition is about: `with 4 first and 7 in the code, `.
    fn with_known(&self, used: &UsedCondition) -> String {
        let (phrases, facts) = (self.phrases, &self.step.before);
        let placed = used.pegs.iter().filter_map(|&peg| Some(Fact::At(facts.symbol_at(peg)?, peg)));
        let mut unplaced = facts.present();
        unplaced.retain(|&it| {
            used.pegs.len() == phrases.rules.pegs()
                && facts.open_pegs(it) & !facts.empty_pegs() == 0
        });
        let unplaced =
            (!unplaced.is_empty()).then(|| phrases.symbols(&unplaced, "and") + " in the code");
        match list(placed.map(|it| phrases.statements(&[it], "")).chain(unplaced), "and") {
            known if known.is_empty() => known,
            known => format!("with {known}, "),
        }
    }

    fn leaves(&self, used: &UsedCondition) -> String {
        let rules = self.phrases.rules;
        let cases = used
            .cases
            .iter()
            .map(|code| used.pegs.iter().map(|&peg| rules.text_of(code.at(peg))).collect());
        let only = if used.cases.len() == 1 { "only " } else { "" };
        let text = format!("{} leaves {only}{}", self.quoted(used), list(cases, "or"));
        match used.pegs.len() < rules.pegs() {
            true => format!("{text} for the {} places", self.phrases.places(&used.pegs, "and")),
            false => text,
        }
    }

    /// The conclusions. Where a peg loses most of its symbols, it is shorter to name those left.
    fn outcome(&self, used: &UsedCondition) -> String {
        let (phrases, after) = (self.phrases, self.step.after());
        let (mut facts, mut clauses) = (self.step.conclusions.clone(), Vec::new());
        for &peg in &used.pegs {
            let is_here = |it: &Fact| *it == Fact::NotAt(it.symbol(), peg);
            let left = Vec::from_iter(after.open_symbols(peg));
            if left.len() <= facts.iter().filter(|it| is_here(it)).count() {
                facts.retain(|it| !is_here(it));
                clauses.push(format!("{} is {}", phrases.peg(peg), phrases.symbols(&left, "or")));
            }
        }
        clauses.extend((!facts.is_empty()).then(|| phrases.facts(&facts)));
        clauses.join(", and ")
    }
}
