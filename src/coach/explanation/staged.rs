//! The first two stages of a hint: a nudge, and then one reason.

use super::sentences::in_sentence_case;
use super::{text, word_steps};
use crate::coach::conflict::conflict;
use crate::coach::phrases::{Phrases, be, number};
use crate::deduce::{Argument, Count, Fact, Inference, Measure, Rule, lesson};
use crate::rules::{Clue, Code};
use crate::solver::{Budget, bits};

/// Small, since a player is waiting.
const BUDGET: Budget = Budget::millis(25);
/// Of a longer proof, the start is only summed up.
const TOLD_INFERENCES: usize = 3;

/// What the latest row of a game has to teach. It is always about that row, so no turn has the lesson
/// of the turn before.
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
                .map(|proof| Self::of_proof(phrases, rows, &proof)),
        };
        let found = found.filter(|it| it.rows.contains(&latest));
        Some(
            found
                .or_else(|| Self::of_oversight(phrases, rows))
                .unwrap_or_else(|| Self::of_reading(phrases, rows, left)),
        )
    }

    fn new(phrases: &Phrases, rows: Vec<usize>, question: &str, reason: &str) -> Self {
        let together = if rows.len() > 1 { " together" } else { "" };
        let nudge = format!("Look at {}{together}. {question}", phrases.rows(&rows));
        Self { rows, nudge, reason: in_sentence_case(reason) }
    }

    fn of_words(phrases: &Phrases, rows: &[Clue]) -> Option<Self> {
        let step = word_steps(phrases, rows).pop()?;
        let question = "What does it tell you about its letters?";
        Some(Self::new(phrases, vec![*step.rows.last()?], question, &step.text))
    }

    fn of_proof(phrases: &Phrases, rows: &[Clue], proof: &[Inference]) -> Self {
        let is_new = |it: &Inference| it.rows() >> (rows.len() - 1) == 1;
        let first_new = proof.iter().position(is_new).unwrap_or(0);
        let start = if proof.len() > TOLD_INFERENCES { first_new } else { 0 };
        let rows_of = |part: &[Inference]| {
            Vec::from_iter(bits(part.iter().fold(0, |all, it| all | it.rows())))
        };
        let (earlier, told) = proof.split_at(start);
        let known = (!rows_of(earlier).is_empty()).then(|| {
            let known = proof[start].earlier;
            let facts =
                earlier.iter().flat_map(|it| it.conclusions.iter().copied()).filter(|&fact| {
                    let is_placed = known.open_pegs(fact.symbol()) & !known.empty_pegs() != 0;
                    !matches!(fact, Fact::NotAt(..))
                        && !(is_placed && fact == Fact::AtLeast(fact.symbol(), 1))
                });
            let facts = Some(phrases.facts(&Vec::from_iter(facts))).filter(|it| !it.is_empty())?;
            Some(format!("you know from {} that {facts}. ", phrases.rows(&rows_of(earlier))))
        });
        let reason = known.flatten().unwrap_or_default() + &text(phrases, rows, &[], proof, start);
        Self::new(phrases, rows_of(told), &question(phrases, rows, &proof[first_new]), &reason)
    }

    /// Points out that the latest guess could not have won, unless the turn before may have said so.
    fn of_oversight(phrases: &Phrases, rows: &[Clue]) -> Option<Self> {
        let ruling_out = |at: usize| rows[..at].iter().position(|row| !row.fits(rows[at].guess));
        let latest = rows.len() - 1;
        let row = ruling_out(latest)
            .filter(|&row| row + 1 < latest && ruling_out(latest - 1) != Some(row))?;
        let (guess, spelt) = (rows[latest].guess, phrases.rules.spell(rows[latest].guess));
        let reason = format!(
            "your last guess, {spelt}, could not be the secret: {}.",
            conflict(phrases, guess, row, rows[row])
        );
        Some(Self::new(
            phrases,
            vec![row, latest],
            "Could your last guess have been the secret?",
            &reason,
        ))
    }

    /// Where nothing new follows about any one symbol, says what the row means.
    fn of_reading(phrases: &Phrases, rows: &[Clue], left: Count) -> Self {
        let (index, row) = (rows.len() - 1, rows[rows.len() - 1]);
        let those = |measure: Measure| {
            phrases.statements(&Vec::from_iter(measure.statements(phrases.rules, row)), "and")
        };
        let counts = [Measure::Right, Measure::InPlace].map(|it| it.count(row.replies));
        let how_many = |count: usize| {
            if count == 0 { "none".to_owned() } else { format!("exactly {}", number(count)) }
        };
        let noun = phrases.rules.code_noun();
        let meaning = match counts {
            _ if phrases.rules.scoring().marks_each_peg() => {
                "only repeats what you knew".to_owned()
            }
            [Some(total), exact] => {
                let placed = match exact.filter(|_| total > 0) {
                    None => String::new(),
                    Some(0) => ", in another place than here".to_owned(),
                    Some(exact) if exact == total => ", in the same place as here".to_owned(),
                    Some(exact) => format!(
                        ", and {} of them {} in the same place as here",
                        number(exact),
                        be(exact)
                    ),
                };
                format!(
                    "means that the {noun} has {} of {}{placed}",
                    how_many(total),
                    those(Measure::Right)
                )
            }
            [None, Some(exact)] => format!(
                "means that the {noun} has {} of {}",
                how_many(exact),
                those(Measure::InPlace)
            ),
            [None, None] => {
                format!("means that the {noun} gives {} here", phrases.reply(row.replies))
            }
        };
        let reason =
            format!("{} {meaning}. that leaves {}.", phrases.row(index), phrases.count(left));
        Self::new(
            phrases,
            vec![index],
            &format!("What must the {noun} have to earn that reply?"),
            &reason,
        )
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
