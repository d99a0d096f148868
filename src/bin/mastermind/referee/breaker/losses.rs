//! The game in which a codebreaker gave most away: whose guesses cost most against the best ones.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mastermind::coach::Review;
use mastermind::solver::{Analyst, Budget};
use mastermind::{Clue, Code, Variant};

use super::{Game, Record, Trial};

/// Games are weighed from the longest down, for so long but no fewer than so many.
const TIME: Duration = Duration::from_secs(1);
const LEAST_GAMES: u64 = 5;
const BUDGET: Budget = Budget::millis(200);
/// On a larger board, a longest game stands in.
const MOST_SECRETS: u64 = 1 << 18;

pub struct Worst {
    pub game: Game,
    /// The number of games among which it was found, or `None` if it is just a longest.
    pub among: Option<u64>,
    pub review: Option<Review>,
}

pub fn worst_game(trial: &Trial, record: &Record) -> Option<Worst> {
    let rules = &trial.setup.rules;
    let (mut game, mut among) = (record.games.first()?, None);
    if rules.secret_count() <= MOST_SECRETS {
        let (mut scales, start, mut most) = (Scales::new(rules), Instant::now(), 0.0);
        for (other, count) in record.games.iter().zip(1..) {
            let cost = scales.cost(&other.rows);
            // Rounding must not put a shorter game first.
            if cost > most + 1e-9 {
                (game, most) = (other, cost);
            }
            among = Some(count);
            if count >= LEAST_GAMES && start.elapsed() > TIME {
                break;
            }
        }
    }
    Some(Worst {
        game: game.clone(),
        among,
        review: trial.setup.coach().review_of(&game.rows).ok(),
    })
}

/// Games share their first rows, so each position and each guess in it is weighed once.
struct Scales<'a> {
    analyst: Analyst,
    positions: HashMap<&'a [Clue], Rc<Position>>,
    costs: HashMap<(&'a [Clue], Code), f64>,
}

struct Position {
    codes: Vec<Code>,
    /// The guesses that best play needs on average.
    par: f64,
}

impl<'a> Scales<'a> {
    fn new(rules: &Variant) -> Self {
        let (analyst, positions, costs) =
            (Analyst::for_variant(rules), HashMap::new(), HashMap::new());
        let mut scales = Self { analyst, positions, costs };
        scales.enter(&[], rules.secrets().collect());
        scales
    }

    fn enter(&mut self, rows: &'a [Clue], codes: Vec<Code>) {
        let par = self.analyst.position(&codes, BUDGET).map_or(f64::INFINITY, |best| best.expected);
        self.positions.insert(rows, Rc::new(Position { codes, par }));
    }

    fn cost(&mut self, rows: &'a [Clue]) -> f64 {
        let mut sum = 0.0;
        for (played, row) in rows.iter().enumerate() {
            let position = Rc::clone(&self.positions[&rows[..played]]);
            sum += *self.costs.entry((&rows[..played], row.guess)).or_insert_with(|| {
                let worth = self.analyst.guess(&position.codes, row.guess, BUDGET);
                worth.map_or(0.0, |worth| (worth.expected - position.par).max(0.0))
            });
            if played + 1 < rows.len() && !self.positions.contains_key(&rows[..=played]) {
                let left = position.codes.iter().copied().filter(|&code| row.fits(code));
                self.enter(&rows[..=played], left.collect());
            }
        }
        sum
    }
}
