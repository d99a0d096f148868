//! The input and output of one run, from which the transcripts of faults are cut.

use std::ops::Range;

use mastermind::notation::counted;

use super::verdicts::MakerFault;
use crate::referee::quoting::excerpt;

/// Of a longer stretch, only the ends are shown.
const MAX_SHOWN: usize = 16;
/// So many characters of each response are kept, to be searched for the secret.
const MAX_KEPT: usize = 2000;

/// The first exchange is the program's opening text. Each later one is a line with its response.
#[derive(Default)]
pub struct RunLog(Vec<Exchange>);

struct Exchange {
    typed: String,
    said: String,
    /// The letters and digits of the whole response.
    characters: String,
}

fn characters(text: &str) -> String {
    let kept = text.chars().filter(|it| it.is_alphanumeric()).take(MAX_KEPT);
    kept.flat_map(char::to_lowercase).collect()
}

impl RunLog {
    /// `said` is what a transcript shows of `text`.
    pub fn push(&mut self, typed: &str, text: &str, said: String) {
        self.0.push(Exchange { typed: excerpt(typed), said, characters: characters(text) });
    }

    /// Whether one of these responses holds the code, however its symbols are set off.
    pub fn shows(&self, exchanges: Range<usize>, code: &str) -> bool {
        let code = characters(code);
        let holds = |it: &Exchange| !code.is_empty() && it.characters.contains(&code);
        exchanges.filter_map(|index| self.0.get(index)).any(holds)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The index of the last exchange.
    pub fn last(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Shows the exchanges from `first` on, of which the last is at fault.
    pub fn fault_since(&self, first: usize, detail: &str, expected: &str) -> MakerFault {
        let last = self.last();
        let is_shown = |&it: &usize| last - first < MAX_SHOWN || it < first + 2 || it + 2 >= last;
        self.fault(&Vec::from_iter((first..=last).filter(is_shown)), last, detail, expected)
    }

    /// Shows these exchanges, one of which is at fault.
    pub fn fault(
        &self,
        shown: &[usize],
        faulty: usize,
        detail: &str,
        expected: &str,
    ) -> MakerFault {
        let (mut transcript, mut next) = (String::new(), 1);
        for &index in shown {
            let Some(Exchange { typed, said, .. }) = self.0.get(index) else { continue };
            if index > next {
                transcript += &format!("({} left out)\n", counted((index - next) as u64, "line"));
            }
            next = index + 1;
            transcript += &if index == 0 { "(start)\n".to_owned() } else { format!("> {typed}\n") };
            transcript += &match index == faulty {
                true => format!("  expected: {expected}\n  got:      {said}\n"),
                false => format!("  {said}\n"),
            };
        }
        MakerFault { detail: detail.to_owned(), transcript, length: faulty }
    }
}
