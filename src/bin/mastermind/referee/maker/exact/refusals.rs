//! Guesses that must be refused, and those that must be accepted in either letter case.

use super::ExactTester;
use super::response::{Response, ResponseKind};
use super::wording;
use crate::dialogue::alphabetic::{ILLEGAL, NOT_DISTINCT};
use crate::referee::maker::secret_search::PlayStyle;
use crate::referee::maker::tester::Aborted;
use crate::referee::maker::verdicts::{Check, MakerFault};

/// A line of the right length that is no legal guess.
#[derive(Clone, Copy)]
pub struct IllegalGuess {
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

const ONE_OF_EACH: [IllegalGuess; 2] = [
    IllegalGuess { check: Check::DistinctLetters, line: "ddf" },
    IllegalGuess { check: Check::IllegalCharacter, line: "d1f" },
];

impl ExactTester<'_> {
    pub(super) fn check_refusals(&mut self) -> Result<(), Aborted> {
        let kinds: &[_] = match self.settings.is_alphabetic() {
            true => &[
                (Check::IllegalCharacter, ILLEGAL_LINES),
                (Check::DistinctLetters, REPEATED_LINES),
            ],
            false => &[(Check::IllegalCharacter, UNKNOWN_COLOURS)],
        };
        for &(check, lines) in kinds {
            self.check_series(&Vec::from_iter(
                lines.iter().map(|&line| IllegalGuess { check, line }),
            ))?;
            self.verdicts.pass(check);
        }
        // A program with a loop for each kind may forget the first while it is in the second.
        if kinds.len() > 1 && kinds.iter().all(|&(check, _)| !self.verdicts.has_failed(check)) {
            self.check_series(&[ONE_OF_EACH[0], ONE_OF_EACH[1], ONE_OF_EACH[0]])?;
        }
        Ok(())
    }

    /// Types illegal guesses in the middle of a game. This also shows whether refused guesses are counted.
    pub(super) fn check_refusals_in_a_game(&mut self) -> Result<(), Aborted> {
        self.win_first_game(PlayStyle::Quick, &ONE_OF_EACH).map(drop)
    }

    /// Returns whether the program refused all the `probes`.
    pub(super) fn try_in_game(&mut self, probes: &[IllegalGuess]) -> bool {
        let failure =
            probes.iter().find_map(|&probe| Some((probe.check, self.try_probe(probe).0?)));
        failure.map(|(check, fault)| self.verdicts.fail(check, fault)).is_none()
    }

    /// After a failure, looks for a shorter series that shows the same fault.
    fn check_series(&mut self, probes: &[IllegalGuess]) -> Result<(), Aborted> {
        let Some((failed, timed_out)) = self.try_series(probes)? else { return Ok(()) };
        for first in (1..=failed).rev().take(if timed_out { 0 } else { 2 }) {
            if self.try_series(&probes[first..=failed])?.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Returns the index of the probe that failed, if any, and whether it timed out.
    fn try_series(&mut self, probes: &[IllegalGuess]) -> Result<Option<(usize, bool)>, Aborted> {
        self.start()?;
        for (index, &probe) in probes.iter().enumerate() {
            if let (Some(fault), response) = self.try_probe(probe) {
                self.verdicts.fail(probe.check, fault);
                return Ok(Some((index, response.halt.is_some_and(|halt| halt.is_timeout()))));
            }
        }
        let known = self.won.iter().find_map(|game| game.rows.first());
        let (Some(known), Some(last)) = (known, probes.last()) else { return Ok(None) };
        let response = self.conversation.ask(&self.typed(known.guess), ResponseKind::Score);
        let may_lack_counts = self.verdicts.has_failed(Check::Feedback)
            && response.lacks_counts()
            && self.refusal_in(&response).is_none();
        if response.is_score() || may_lack_counts {
            return Ok(None);
        }
        let detail = "After a refusal it does not score a legal guess.";
        self.verdicts.fail(last.check, self.fault_since(1, detail, "the counts"));
        Ok(Some((probes.len() - 1, response.halt.is_some_and(|halt| halt.is_timeout()))))
    }

    fn try_probe(
        &mut self,
        IllegalGuess { check, line }: IllegalGuess,
    ) -> (Option<MakerFault>, Response) {
        let typed =
            if self.conversation.types_lower_case { line.to_lowercase() } else { line.to_owned() };
        let response = self.conversation.ask(&typed, ResponseKind::Refusal);
        let (expected, other) = match check {
            Check::IllegalCharacter => (ILLEGAL, NOT_DISTINCT),
            _ => (NOT_DISTINCT, ILLEGAL),
        };
        let is_any_wording = !self.settings.is_alphabetic();
        let is_said = match is_any_wording {
            true => !response.body.trim().is_empty(),
            false => {
                wording::says(&response.body, expected) && !wording::says(&response.body, other)
            }
        };
        let detail = match &response.halt {
            _ if response.is_score() => Some(format!("It scores {typed} and does not refuse it.")),
            Some(halt) => Some(format!("On {typed} it {halt}.")),
            None => {
                (!is_said).then(|| format!("It does not refuse {typed} in the words asked for."))
            }
        };
        let expected = if is_any_wording { "a line that says what is allowed" } else { expected };
        (detail.map(|detail| self.fault_since(1, &detail, expected)), response)
    }

    /// Also chooses the letter case in which the other checks type their guesses.
    pub(super) fn check_letter_case(&mut self) -> Result<(), Aborted> {
        for upper in COLOURFUL {
            self.start()?;
            let first = self.conversation.ask(upper, ResponseKind::Score);
            if first.halt.is_some() && !first.is_win && first.counts.is_none() {
                return self.check_unscored(&first);
            }
            if first.halt.is_some() || first.is_win {
                continue;
            }
            let second = self.conversation.ask(&upper.to_lowercase(), ResponseKind::Score);
            if second.counts == first.counts {
                if first.counts.is_some() {
                    self.verdicts.pass(Check::LetterCase);
                }
                return Ok(());
            }
            let detail = "It does not read a guess in upper and in lower case alike.";
            let fault = self.fault_since(1, detail, "the same counts for both");
            // Replies that differ anyway are a fault of the feedback.
            if second.halt.is_some()
                || self.conversation.ask(upper, ResponseKind::Score).counts == first.counts
            {
                self.verdicts.fail(Check::LetterCase, fault);
                self.conversation.types_lower_case =
                    first.counts.is_none_or(|counts| counts == [0, 0]);
            }
            break;
        }
        Ok(())
    }
}
