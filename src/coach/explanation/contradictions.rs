//! The end of a supposition: what a clue needs, and what it lacks.

use super::premises::Telling;
use crate::coach::phrases::number;
use crate::deduce::{Argument, Measure, Rule, marked_facts};

impl Telling<'_> {
    pub fn contradiction(&self) -> String {
        let reason = match &self.step.argument {
            Argument::Rule(rule) => self.broken(*rule),
            Argument::Conditions(used) => self.unmet_condition(used),
            Argument::Supposition(..) => unreachable!("a supposition always has a conclusion"),
        };
        let tells_its_own = matches!(
            self.step.rule(),
            Some(
                Rule::AllNeeded(..)
                    | Rule::MustBeInPlace(_)
                    | Rule::CannotBeInPlace(_)
                    | Rule::PlacesForSymbol(_)
                    | Rule::OnlySymbol(_)
            )
        );
        format!("{}but {reason}.", if tells_its_own { String::new() } else { self.small_facts() })
    }

    fn broken(&self, rule: Rule) -> String {
        let (phrases, facts) = (self.phrases, &self.step.before);
        match rule {
            Rule::Marks(row) => {
                let mut denied = marked_facts(self.rows[row]);
                denied.retain(|it| facts.knows(it.negated()));
                format!("{} shows that {}", phrases.row(row), phrases.facts(&denied[..1]))
            }
            Rule::CopiesNeeded(..) | Rule::CopiesLimited(_) => {
                unreachable!("these never find a contradiction")
            }
            Rule::AllFound(measure, row) => {
                let tally = self.tally(measure, row);
                let allowed = if tally.count > 0 {
                    format!("only {}", number(tally.count))
                } else {
                    "no".to_owned()
                };
                let allowed = self.counted_as(measure, &allowed, tally.count);
                let had = match measure {
                    Measure::Right => self.the_symbols(&tally.known),
                    Measure::InPlace => phrases.statements(&tally.known, "and"),
                };
                format!("{} has {allowed}, and would then have {had}", phrases.row(row))
            }
            Rule::AllNeeded(measure, row) => {
                let tally = self.tally(measure, row);
                let needed = self.counted_as(measure, &number(tally.count), tally.count);
                format!(
                    "{} needs {needed}, and {}",
                    phrases.row(row),
                    self.why_closed(&tally.closed, true)
                )
            }
            Rule::MustBeInPlace(row) | Rule::CannotBeInPlace(row) => {
                let ((symbols, closed), name) = (self.misplaced_in(row), phrases.row(row));
                let why = self.why_closed(&closed, false);
                let allowed = match self.rows[row].replies.counts().misplaced {
                    0 => "nothing".to_owned(),
                    count => format!("only {}", number(count.into())),
                };
                let symbols = phrases.the(&phrases.symbols(&symbols, "and"));
                format!(
                    "with {why}, {symbols} would be misplaced in {name}, which has {allowed} misplaced"
                )
            }
            Rule::PlacesForRow(row) => {
                format!(
                    "{}, and too few places are open to them",
                    self.needs(Measure::Right, 1 << row)
                )
            }
            Rule::PlacesForSymbol(symbol) | Rule::NoPlace(symbol) => match facts.least(symbol) {
                1 => self.without_a_place(symbol) + ", so it has nowhere to go",
                copies => format!(
                    "{} {}s have too few places: they are {}",
                    number(copies),
                    phrases.symbol(symbol),
                    Some(self.not_on(symbol, u16::MAX))
                        .filter(|it| !it.is_empty())
                        .unwrap_or("more than the places left".into())
                ),
            },
            Rule::OnlySymbol(peg) => match self.barred_from(peg) {
                barred if barred.is_empty() => {
                    format!("nothing is left for the {} place", phrases.place(peg))
                }
                barred => {
                    format!("{} is not {barred}, and nothing else is left for it", phrases.peg(peg))
                }
            },
            Rule::Shortfall(measure, needing, limiting)
            | Rule::UsedUp(measure, needing, limiting) => {
                format!(
                    "{}, while {}",
                    self.needs(measure, needing),
                    self.limit(measure, needing, limiting)
                )
            }
            Rule::FullCode(_, 0) => {
                format!("{} are too many for the code", phrases.symbols(&facts.present(), "and"))
            }
            Rule::FullCode(measure, rows) => {
                format!("{}, and the code has no room for that", self.joint_need(measure, rows))
            }
            Rule::Overlap(measure, rows) => {
                let excess = self.excess(measure, rows).replace(", but ", ", while ");
                format!("{excess}, and they share too little to make up for that")
            }
            Rule::RestOfCode(rows) => {
                format!("{}, and too few others are left to fill the code", self.allowance(rows))
            }
            Rule::Condition(_) | Rule::TwoConditions(..) => {
                unreachable!("a condition has its own argument")
            }
        }
    }
}
