//! Finds a secret, whatever is wrong with the replies.
//!
//! It trusts them in one way after another, for as long as some code fits: as they are, under each
//! usual slip, and by one count alone. At last it tries every code, the best fitting first.

use std::collections::{HashMap, HashSet};

use mastermind::{Code, Secrets};

use super::Exam;
use super::slips::{Numbers, Slip, Told};

/// How many guesses are weighed for each turn, and on how many codes.
const OPTIONS: usize = 24;
const SAMPLE: usize = 100;
/// More replies than this hardly change which codes fit best.
const RANKED_ROWS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Quick,
    /// Before it wins, it plays every way in which a guess can meet the secret.
    Thorough,
}

/// One way to trust the replies.
#[derive(Clone, Copy)]
struct View {
    slip: Slip,
    trusted: fn(Numbers) -> Numbers,
}

pub struct Hunt<'a> {
    exam: &'a Exam,
    pace: Pace,
    pub rows: Vec<Told>,
    tried: HashSet<Code>,
    /// The one in use is the last.
    views: Vec<View>,
    /// The untried codes that fit under that view, in order.
    fitting: Vec<Code>,
    /// The next guesses, from the end.
    planned: Vec<Code>,
}

impl<'a> Hunt<'a> {
    pub fn new(exam: &'a Exam, pace: Pace, planned: Vec<Code>) -> Self {
        let parts: [fn(Numbers) -> Numbers; 3] = [
            |[first, _]| [first, 0],
            |[_, second]| [0, second],
            |[first, second]| [first + second, 0],
        ];
        let whole = Slip::all().map(|slip| View { slip, trusted: |numbers| numbers });
        let mut views: Vec<View> =
            whole.chain(parts.map(|trusted| View { slip: Slip::None, trusted })).collect();
        views.reverse();
        let (rows, tried, fitting) = (Vec::new(), HashSet::new(), exam.codes.clone());
        Self { exam, pace, rows, tried, views, fitting, planned }
    }

    /// `None` once every code has been tried.
    pub fn next(&mut self, supply: &mut Secrets) -> Option<Code> {
        loop {
            let guess = match (self.planned.pop(), self.views.last(), self.fitting.len()) {
                (Some(guess), ..) => guess,
                (None, None, _) => {
                    let mut ranked = self.ranking();
                    ranked.retain(|code| !self.tried.contains(code));
                    ranked.first()?;
                    if self.rows.len() < RANKED_ROWS {
                        ranked.truncate(self.tried.len().div_ceil(4));
                    }
                    self.planned = ranked.into_iter().rev().collect();
                    continue;
                }
                (None, Some(_), 0) => {
                    self.trust_less();
                    continue;
                }
                (None, Some(_), 1) if self.pace == Pace::Thorough => {
                    (self.planned, self.pace) = (self.patterns(self.fitting[0]), Pace::Quick);
                    continue;
                }
                (None, Some(&view), _) => self.choose(view, supply),
            };
            if let Ok(place) = self.fitting.binary_search(&guess) {
                self.fitting.remove(place);
            }
            if self.tried.insert(guess) {
                return Some(guess);
            }
        }
    }

    pub fn hear(&mut self, row: Told) {
        self.rows.push(row);
        if let Some(view) = self.views.last() {
            self.fitting.retain(|&code| view.agrees(self.exam, code, &row));
        }
    }

    /// All codes, those that contradict the fewest counts first.
    pub fn ranking(&self) -> Vec<Code> {
        let misses = |&code: &Code| -> usize {
            let wrong = |row: &Told| {
                let right = Slip::None.numbers(self.exam.dialect, code, row.guess);
                usize::from(right[0] != row.numbers[0]) + usize::from(right[1] != row.numbers[1])
            };
            self.rows.iter().take(RANKED_ROWS).map(wrong).sum()
        };
        let mut codes = self.exam.codes.clone();
        codes.sort_by_cached_key(misses);
        codes
    }

    fn trust_less(&mut self) {
        self.views.pop();
        if let Some(view) = self.views.last() {
            let fits = |&code: &Code| {
                self.rows.iter().all(|row| view.agrees(self.exam, code, row))
                    && !self.tried.contains(&code)
            };
            self.fitting = self.exam.codes.iter().copied().filter(fits).collect();
        }
    }

    /// One guess for each way to place the secret's symbols and others, but for the secret itself.
    fn patterns(&self, secret: Code) -> Vec<Code> {
        let place_of = |symbol: &u8| {
            secret.symbols().iter().position(|own| own == symbol).map_or(0, |it| it + 1)
        };
        let pattern =
            |code: &Code| code.symbols().iter().fold(0, |digits, it| digits * 8 + place_of(it));
        let mut is_seen = vec![false; 1 << (3 * secret.symbols().len())];
        is_seen[pattern(&secret)] = true;
        let is_new = |code: &Code| !std::mem::replace(&mut is_seen[pattern(code)], true);
        self.exam.codes.iter().copied().filter(is_new).collect()
    }

    fn choose(&self, view: View, supply: &mut Secrets) -> Code {
        let spread =
            |most: usize| self.fitting.iter().copied().step_by(self.fitting.len().div_ceil(most));
        let sample: Vec<Code> = spread(SAMPLE).collect();
        let cost = |&guess: &Code| {
            let mut sizes = HashMap::<Numbers, usize>::new();
            for &code in sample.iter().filter(|&&code| code != guess) {
                *sizes.entry(view.expects(self.exam, code, guess)).or_default() += 1;
            }
            sizes.values().map(|size| size * size).sum::<usize>()
        };
        // A thorough game must not be won by chance.
        let is_allowed = |guess: &Code| {
            !self.tried.contains(guess)
                && (self.pace == Pace::Quick || self.fitting.binary_search(guess).is_err())
        };
        let splits = |guess: &Code| cost(guess) < sample.len().pow(2);
        let drawn = std::iter::repeat_with(|| supply.draw()).take(OPTIONS);
        let best = spread(OPTIONS).chain(drawn).filter(is_allowed).min_by_key(cost).filter(splits);
        let any = || self.exam.codes.iter().copied().filter(is_allowed).find(splits);
        best.or_else(any).unwrap_or(self.fitting[0])
    }
}

impl View {
    fn expects(&self, exam: &Exam, secret: Code, guess: Code) -> Numbers {
        (self.trusted)(self.slip.numbers(exam.dialect, secret, guess))
    }

    fn agrees(&self, exam: &Exam, secret: Code, row: &Told) -> bool {
        self.expects(exam, secret, row.guess) == (self.trusted)(row.numbers)
    }
}
