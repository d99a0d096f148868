//! The first two stages of a hint: a nudge, and then one reason.

use super::sentences::in_sentence_case;
use super::{text, word_steps};
use crate::coach::phrases::{Phrases, be, number, verb};
use crate::deduce::{Argument, Count, Fact, Inference, Lesson, Measure, Rule, lesson};
use crate::rules::{Clue, Code};
use crate::solver::{Budget, bits};

/// Small, since a player is waiting.
const BUDGET: Budget = Budget::millis(25);

/// What a player can learn after the latest row of a game. No turn has the lesson of the turn before.
pub(crate) struct TurnLesson {
    /// The rows to look at.
    pub rows: Vec<usize>,
    /// A question that leads to the reason without giving it away.
    pub nudge: String,
    pub reason: String,
}

impl TurnLesson {
    /// `fitting` are some of the `left` codes that fit the rows. `None` before the first row.
    pub fn of(phrases: &Phrases, rows: &[Clue], fitting: &[Code], left: Count) -> Option<Self> {
        let latest = rows.len().checked_sub(1)?;
        let found = match phrases.rules.has_words() {
            true => Self::of_words(phrases, rows),
            false => lesson(phrases.rules, rows, fitting, &BUDGET.monitor())
                .map(|lesson| Self::of_deduction(phrases, rows, &lesson)),
        };
        Some(found.unwrap_or_else(|| Self::of_reading(phrases, rows, latest, left)))
    }

    fn new(phrases: &Phrases, rows: Vec<usize>, question: &str, reason: &str) -> Self {
        let together = if rows.len() > 1 { " together" } else { "" };
        let nudge = format!("Look at {}{together}. {question}", phrases.rows(&rows));
        Self { rows, nudge, reason: in_sentence_case(reason) }
    }

    fn of_words(phrases: &Phrases, rows: &[Clue]) -> Option<Self> {
        let step =
            word_steps(phrases, rows).pop().filter(|it| it.rows.contains(&(rows.len() - 1)))?;
        let question = "What does it tell you about its letters?";
        Some(Self::new(phrases, vec![rows.len() - 1], question, &step.text))
    }

    fn of_deduction(
        phrases: &Phrases,
        rows: &[Clue],
        &Lesson { ref proof, start }: &Lesson,
    ) -> Self {
        let reason = summary(phrases, &proof[..start]) + &text(phrases, rows, &[], proof, start);
        Self::new(
            phrases,
            rows_of(&proof[start..]),
            &question(phrases, rows, &proof[start]),
            &reason,
        )
    }

    /// Where nothing follows about any one symbol, says what the row means.
    fn of_reading(phrases: &Phrases, rows: &[Clue], index: usize, left: Count) -> Self {
        let (row, noun) = (rows[index], phrases.rules.code_noun());
        let meaning = match rows[..index].iter().position(|it| it.guess == row.guess) {
            Some(first) => format!("repeats {}, so it tells you nothing new", phrases.row(first)),
            None if phrases.rules.scoring().marks_each_peg() => {
                "tells you nothing that is quick to use".to_owned()
            }
            None => format!("means that {}", meaning(phrases, row)),
        };
        let only = if left == Count::exactly(1) { "only " } else { "" };
        let reason =
            format!("{} {meaning}. that leaves {only}{}.", phrases.row(index), phrases.count(left));
        Self::new(
            phrases,
            vec![index],
            &format!("What must the {noun} have to earn that reply?"),
            &reason,
        )
    }
}

fn rows_of(inferences: &[Inference]) -> Vec<usize> {
    bits(inferences.iter().fold(0, |all, it| all | it.rows())).collect()
}

/// What some inferences show, without their reasons. Empty if there are none.
fn summary(phrases: &Phrases, inferences: &[Inference]) -> String {
    let (Some(known), rows) = (inferences.last().map(Inference::after), rows_of(inferences)) else {
        return String::new();
    };
    let is_strongest = |&fact: &Fact| match fact {
        Fact::At(..) => true,
        Fact::AtLeast(symbol, copies) => {
            copies == known.least(symbol)
                && copies > (known.open_pegs(symbol) & !known.empty_pegs()).count_ones() as usize
        }
        Fact::AtMost(symbol, copies) => copies == known.most(symbol),
        Fact::NotAt(symbol, peg) => known.most(symbol) > 0 && known.symbol_at(peg).is_none(),
    };
    let facts = inferences.iter().flat_map(|it| &it.conclusions).copied().filter(is_strongest);
    let facts = phrases.facts(&Vec::from_iter(facts));
    format!("{} already {} that {facts}. ", phrases.rows(&rows), verb("show", rows.len()))
}

/// What a row with counts says of the secret.
fn meaning(phrases: &Phrases, row: Clue) -> String {
    let has = |measure: Measure, count: usize| {
        let mut all = Vec::from_iter(measure.statements(phrases.rules, row));
        all.retain(|it| count > 1 || !matches!(it, Fact::AtLeast(_, 2..)));
        let how_many =
            if count == 0 { "none".to_owned() } else { format!("exactly {}", number(count)) };
        format!(
            "the {} has {how_many} of {}",
            phrases.rules.code_noun(),
            phrases.statements(&all, "and")
        )
    };
    match [Measure::Right, Measure::InPlace].map(|it| it.count(row.replies)) {
        [Some(total), exact] => {
            let them = if total > 1 { "them" } else { "it" };
            let placed = match exact.filter(|_| total > 0) {
                None => String::new(),
                Some(0) => format!(", but not where the row has {them}"),
                Some(exact) if exact == total => format!(", just where the row has {them}"),
                Some(exact) => format!(", and {} of those {} in place", number(exact), be(exact)),
            };
            has(Measure::Right, total) + &placed
        }
        [None, Some(exact)] => has(Measure::InPlace, exact),
        [None, None] => {
            format!("it has {} misplaced", phrases.counted(row.replies.counts().misplaced.into()))
        }
    }
}

fn question(phrases: &Phrases, rows: &[Clue], step: &Inference) -> String {
    let noun = phrases.noun;
    match (&step.argument, step.conclusions[0]) {
        (Argument::Supposition(supposed, _), _) => {
            format!("What goes wrong if {}?", phrases.facts(&[*supposed]))
        }
        (Argument::Rule(rule), _) if rule.rules_out_a_row(rows) => {
            format!("Which {noun}s can you cross out?")
        }
        (Argument::Rule(Rule::Marks(_)), _) => {
            format!("What do the marks tell you about each {noun}?")
        }
        (Argument::Rule(Rule::FullCode(..) | Rule::Overlap(..) | Rule::RestOfCode(_)), _) => {
            format!("Count the right {noun}s. How much room does that leave?")
        }
        (Argument::Rule(Rule::Shortfall(..) | Rule::UsedUp(..)), _) => {
            "What do they have in common?".to_owned()
        }
        (_, Fact::At(..) | Fact::NotAt(..)) => format!("Can you tell where a {noun} goes?"),
        (_, Fact::AtLeast(..)) => format!("Which {noun} must be in the code?"),
        (_, Fact::AtMost(..)) => format!("Which {noun} can you cross out?"),
    }
}
