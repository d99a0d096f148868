//! Guesses that must be refused, and those that must be taken in either case.

use super::findings::{Check, Fault};
use super::hunt::Pace;
use super::reading::{Expect, Heard};
use super::{Examiner, Stop, speech};
use crate::dialogue::alphabetic::{ILLEGAL, NOT_DISTINCT};

/// A line of the right length that is no legal guess.
#[derive(Clone, Copy)]
pub struct Probe {
    pub check: Check,
    line: &'static str,
}

/// A digit and a capital in each place, and the neighbours of a and z.
const ILLEGAL_LINES: &[&str] =
    &["1df", "d1f", "df1", "Def", "dEf", "deF", "`df", "d{f", "df!", "DEF"];
const REPEATED_LINES: &[&str] = &["ddf", "dfd", "fdd", "ddd"];
const UNKNOWN_COLOURS: &[&str] = &["XRGB", "RXGB", "RGXB", "RGB1"];
/// Each holds every colour, so its first number is never 0.
const COLOURFUL: [&str; 3] = ["RGBR", "GBRG", "BRGB"];

const ONE_OF_EACH: [Probe; 2] = [
    Probe { check: Check::DistinctLetters, line: "ddf" },
    Probe { check: Check::IllegalCharacter, line: "d1f" },
];

impl Examiner<'_> {
    pub(super) fn check_refusals(&mut self) -> Result<(), Stop> {
        let kinds: &[_] = match self.exam.is_alphabetic() {
            true => &[
                (Check::IllegalCharacter, ILLEGAL_LINES),
                (Check::DistinctLetters, REPEATED_LINES),
            ],
            false => &[(Check::IllegalCharacter, UNKNOWN_COLOURS)],
        };
        for &(check, lines) in kinds {
            self.check_series(&Vec::from_iter(lines.iter().map(|&line| Probe { check, line })))?;
            self.findings.pass(check);
        }
        // A program with a loop for each kind may forget the first while it is in the second.
        if kinds.len() > 1 && kinds.iter().all(|&(check, _)| !self.findings.has_failed(check)) {
            self.check_series(&[ONE_OF_EACH[0], ONE_OF_EACH[1], ONE_OF_EACH[0]])?;
        }
        Ok(())
    }

    /// This also shows whether refused guesses are counted.
    pub(super) fn check_refusals_in_a_game(&mut self) -> Result<(), Stop> {
        self.win_first_game(Pace::Quick, &ONE_OF_EACH).map(drop)
    }

    /// Returns whether all were refused.
    pub(super) fn try_in_game(&mut self, probes: &[Probe]) -> bool {
        let failure =
            probes.iter().find_map(|&probe| Some((probe.check, self.try_probe(probe).0?)));
        failure.map(|(check, fault)| self.findings.fail(check, fault)).is_none()
    }

    /// After a failure, it looks for fewer lines that show it.
    fn check_series(&mut self, probes: &[Probe]) -> Result<(), Stop> {
        let Some((failed, has_halted)) = self.try_series(probes)? else { return Ok(()) };
        for first in (1..=failed).rev().take(if has_halted { 0 } else { 2 }) {
            if self.try_series(&probes[first..=failed])?.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Returns the probe that failed, if one did, and whether that took a long wait.
    fn try_series(&mut self, probes: &[Probe]) -> Result<Option<(usize, bool)>, Stop> {
        self.start()?;
        for (index, &probe) in probes.iter().enumerate() {
            if let (Some(fault), heard) = self.try_probe(probe) {
                self.findings.fail(probe.check, fault);
                return Ok(Some((index, heard.halt.is_some_and(|halt| halt.is_slow()))));
            }
        }
        let known = self.won.iter().find_map(|(_, rows)| rows.first());
        let (Some(known), Some(last)) = (known, probes.last()) else { return Ok(None) };
        let heard = self.talk.ask(&self.typed(known.guess), Expect::Score);
        let may_lack_counts = self.findings.has_failed(Check::Feedback)
            && heard.lacks_counts()
            && self.refusal_in(&heard).is_none();
        if heard.is_score() || may_lack_counts {
            return Ok(None);
        }
        let detail = "After a refusal it does not score a legal guess.".to_owned();
        self.findings.fail(last.check, self.talk.log.fault_since(1, detail, "the counts"));
        Ok(Some((probes.len() - 1, heard.halt.is_some_and(|halt| halt.is_slow()))))
    }

    fn try_probe(&mut self, Probe { check, line }: Probe) -> (Option<Fault>, Heard) {
        let typed = if self.talk.types_lower_case { line.to_lowercase() } else { line.to_owned() };
        let heard = self.talk.ask(&typed, Expect::Refusal);
        let (expected, other) = match check {
            Check::IllegalCharacter => (ILLEGAL, NOT_DISTINCT),
            _ => (NOT_DISTINCT, ILLEGAL),
        };
        let is_free = !self.exam.is_alphabetic();
        let is_said = match is_free {
            true => !heard.body.trim().is_empty(),
            false => speech::says(&heard.body, expected) && !speech::says(&heard.body, other),
        };
        let detail = match &heard.halt {
            _ if heard.is_score() => Some(format!("It scores {typed} and does not refuse it.")),
            Some(halt) => Some(format!("On {typed} it {halt}.")),
            None => {
                (!is_said).then(|| format!("It does not refuse {typed} in the words asked for."))
            }
        };
        let expected = if is_free { "a line that says what is allowed" } else { expected };
        (detail.map(|detail| self.talk.log.fault_since(1, detail, expected)), heard)
    }

    /// Also finds a case in which the other checks can be made.
    pub(super) fn check_letter_case(&mut self) -> Result<(), Stop> {
        for upper in COLOURFUL {
            self.start()?;
            let first = self.talk.ask(upper, Expect::Score);
            if first.halt.is_some() && !first.is_win && first.counts.is_none() {
                return self.check_unscored(&first);
            }
            if first.halt.is_some() || first.is_win {
                continue;
            }
            let second = self.talk.ask(&upper.to_lowercase(), Expect::Score);
            if second.counts == first.counts {
                if first.counts.is_some() {
                    self.findings.pass(Check::LetterCase);
                }
                return Ok(());
            }
            let detail = "It does not read a guess in upper and in lower case alike.".to_owned();
            let fault = self.talk.log.fault_since(1, detail, "the same counts for both");
            // Replies that differ anyway are a fault of the feedback.
            if second.halt.is_some() || self.talk.ask(upper, Expect::Score).counts == first.counts {
                self.findings.fail(Check::LetterCase, fault);
                self.talk.types_lower_case = first.counts.is_none_or(|counts| counts == [0, 0]);
            }
            break;
        }
        Ok(())
    }
}
