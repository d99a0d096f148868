//! Plays somebody's codebreaker against many secrets.

mod game;
mod losses;
mod standards;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mastermind::app::Setup;
use mastermind::{Clue, Code, Secrets, Variant};

use super::pool::Gauge;
use super::session::Program;
pub use game::Fault;
use game::Table;
pub use losses::{Worst, worst_game};
pub use standards::{Standard, Standards};

/// So many of the longest games are kept, each with up to so many rows.
const KEPT_GAMES: usize = 8192;
const KEPT_ROWS: usize = 30;

/// The games that every program plays.
pub struct Trial {
    pub setup: Setup,
    pub secrets: Vec<Code>,
    pub max_guesses: Option<u32>,
    /// Whether replies are plain lines, not JSON events.
    pub is_plain: bool,
}

pub struct Report {
    pub command: String,
    pub result: Result<Record, Fault>,
}

/// A program's games, all of them won.
#[derive(Default)]
pub struct Record {
    /// How many took 1 guess, 2 guesses, and so on.
    pub distribution: Vec<u64>,
    /// The longest first.
    games: Vec<Game>,
}

#[derive(Clone)]
pub struct Game {
    pub secret: Code,
    pub guesses: usize,
    /// The first of them.
    pub rows: Vec<Clue>,
}

impl Trial {
    pub fn is_sample(&self) -> bool {
        (self.secrets.len() as u64) < self.setup.rules.secret_count()
    }

    pub fn test(&self, program: &Program, gauge: &Gauge) -> Report {
        Report { command: program.command.to_owned(), result: self.play_all(program, gauge) }
    }

    fn play_all(&self, program: &Program, gauge: &Gauge) -> Result<Record, Fault> {
        let (mut table, mut record) = (Table::new(self, program), Record::default());
        for (&secret, done) in self.secrets.iter().zip(1..) {
            record.add(table.play(secret)?);
            gauge.set(done, self.secrets.len() as u64);
        }
        table.leave();
        record.keep_longest();
        Ok(record)
    }
}

impl Record {
    fn add(&mut self, game: Game) {
        self.distribution.resize(self.distribution.len().max(game.guesses), 0);
        self.distribution[game.guesses - 1] += 1;
        self.games.push(game);
        if self.games.len() == 2 * KEPT_GAMES {
            self.keep_longest();
        }
    }

    fn keep_longest(&mut self) {
        self.games.sort_by_key(|game| Reverse(game.guesses));
        self.games.truncate(KEPT_GAMES);
    }

    pub fn games(&self) -> u64 {
        self.distribution.iter().sum()
    }

    pub fn total(&self) -> u64 {
        self.distribution.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    pub fn average(&self) -> f64 {
        self.total() as f64 / self.games() as f64
    }
}

/// So many different secrets, or all if there are no more, in their order.
pub fn sample(rules: &Variant, size: u64, seed: u64) -> Vec<Code> {
    if size >= rules.secret_count() {
        return rules.secrets().collect();
    }
    let (mut supply, mut secrets) = (Secrets::for_variant(rules, seed), BTreeSet::new());
    while (secrets.len() as u64) < size {
        secrets.insert(supply.draw());
    }
    secrets.into_iter().collect()
}
