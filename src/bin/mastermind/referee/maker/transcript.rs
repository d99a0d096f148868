//! The lines of one run, and the few of them that show a fault.

use mastermind::notation::counted;

use super::findings::Fault;
use crate::referee::session::{Halt, excerpt};

/// Of a longer stretch, only the ends are shown.
const MOST_SHOWN: usize = 16;

/// What a program said at its start, and then to each line.
#[derive(Default)]
pub struct Log(Vec<Exchange>);

struct Exchange {
    typed: String,
    said: String,
}

/// A program's lines as one that fits a report.
pub fn quote(text: &str, halt: Option<&Halt>) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let said = excerpt(&lines[lines.len().saturating_sub(3)..].join(" / "));
    match halt {
        Some(halt) => format!("{said} (it {halt})").trim_start().to_owned(),
        None if said.is_empty() => "(nothing)".to_owned(),
        None => said,
    }
}

impl Log {
    pub fn push(&mut self, typed: &str, said: String) {
        self.0.push(Exchange { typed: typed.to_owned(), said });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Shows the exchanges from `first` on, of which the last is at fault.
    pub fn fault_since(&self, first: usize, detail: String, expected: &str) -> Fault {
        let last = self.last();
        let is_shown = |&it: &usize| last - first < MOST_SHOWN || it < first + 2 || it + 2 >= last;
        self.fault(Vec::from_iter((first..=last).filter(is_shown)), last, detail, expected)
    }

    /// Shows these exchanges, one of which is at fault.
    pub fn fault(&self, shown: Vec<usize>, faulty: usize, detail: String, expected: &str) -> Fault {
        let (mut transcript, mut next) = (String::new(), 1);
        for (index, Exchange { typed, said }) in
            shown.into_iter().filter_map(|it| Some((it, self.0.get(it)?)))
        {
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
        Fault { detail, transcript, length: faulty }
    }
}
