//! What the page can ask.

use std::error::Error;

use mastermind::coach::{Coach, CoachError, Stats};
use mastermind::game::{Game, Record};
use mastermind::notation::Reader;
use mastermind::{Preset, Repeats, Rules, Secrets};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::view;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Presets {},
    Custom {
        pegs: usize,
        colors: usize,
        symbols: String,
        distinct: bool,
        free_guesses: bool,
    },
    Board(Board),
    /// The seed is text, since JavaScript's numbers cannot hold all of them.
    Seeded {
        board: Board,
        seed: String,
        max_guesses: Option<u32>,
    },
    Daily {
        board: Board,
        date: String,
    },
    Adversary {
        board: Board,
        max_guesses: Option<u32>,
    },
    Open {
        saved: String,
    },
    Change {
        saved: String,
        change: Change,
        now: u64,
    },
    Symbols {
        board: Board,
        text: String,
    },
    Row {
        board: Board,
        text: String,
    },
    History {
        board: Board,
        text: String,
    },
    Remaining {
        board: Board,
        rows: String,
    },
    Hint {
        board: Board,
        rows: String,
    },
    Review {
        board: Board,
        rows: String,
    },
    Stats {
        saved: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Guess(Vec<u8>),
    Retry(usize),
    Hinted,
    GiveUp,
}

#[derive(Deserialize)]
pub struct Board {
    game: Preset,
    rules: Rules,
}

impl Board {
    fn reader(&self) -> Reader {
        Reader::new(&self.rules).with_dialect(self.game.into())
    }

    /// A dead end is an answer, not an error.
    fn ask<T>(
        &self,
        rows: &str,
        question: impl FnOnce(&Coach, &[mastermind::Row]) -> std::result::Result<T, CoachError>,
        show: impl FnOnce(T) -> Value,
    ) -> Result<Value> {
        let rows = self.reader().history(rows.as_bytes())?.rows;
        match question(&Coach::new(&self.rules).with_dialect(self.game.into()), &rows) {
            Err(CoachError::DeadEnd(dead_end)) => Ok(json!(dead_end)),
            answer => Ok(show(answer?)),
        }
    }

    fn start(&self, game: Game, max_guesses: Option<u32>) -> Value {
        view::game(&Record::new(self.game, game.with_max_guesses(max_guesses)))
    }
}

pub fn answer(request: Request) -> Result<Value> {
    Ok(match request {
        Request::Presets {} => {
            Preset::ALL.iter().map(|&preset| view::board(preset, &preset.rules())).collect()
        }
        Request::Custom { pegs, colors, symbols, distinct, free_guesses } => {
            let repeats = Repeats::from_flags(distinct, free_guesses);
            let rules = match symbols.as_str() {
                "" => Rules::with_colors(pegs, colors, repeats),
                symbols => Rules::new(pegs, symbols, repeats),
            };
            view::board(Preset::Classic, &rules?)
        }
        Request::Board(board) => view::board(board.game, &board.rules),
        Request::Seeded { board, seed, max_guesses } => {
            let seed = seed
                .parse()
                .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?;
            board.start(
                Game::new(&board.rules, Secrets::new(&board.rules, seed).draw())?,
                max_guesses,
            )
        }
        Request::Daily { board, date } => {
            view::game(&Record::daily(board.game, &board.rules, date.parse()?))
        }
        Request::Adversary { board, max_guesses } => {
            board.start(Game::against_adversary(&board.rules)?, max_guesses)
        }
        Request::Open { saved } => view::game(&Record::from_json(saved.as_bytes())?),
        Request::Change { saved, change, now } => {
            let mut record = Record::from_json(saved.as_bytes())?;
            match change {
                Change::Guess(symbols) => {
                    record.game.guess(record.game.rules().guess(&symbols)?)?;
                }
                Change::Retry(rows) => record = record.retry(rows),
                Change::Hinted => record.hinted = true,
                Change::GiveUp => record.game.give_up(),
            }
            record.played_at = now;
            view::game(&record)
        }
        Request::Symbols { board, text } => json!(board.rules.parse_symbols(&text)?),
        Request::Row { board, text } => {
            view::row(board.game, &board.rules, &board.reader().row(&text)?)
        }
        Request::History { board, text } => {
            let history = board.reader().history(text.as_bytes())?;
            let rows: Value =
                history.rows.iter().map(|row| view::row(board.game, &board.rules, row)).collect();
            json!({ "rows": rows, "notices": history.notices })
        }
        Request::Remaining { board, rows } => {
            board.ask(&rows, Coach::remaining, |count| json!(count.to_string()))?
        }
        Request::Hint { board, rows } => board.ask(&rows, Coach::hint, |hint| {
            let mut view = json!(hint);
            view["count"] = json!(hint.remaining.to_string());
            view
        })?,
        Request::Review { board, rows } => {
            board.ask(&rows, Coach::review, |review| json!(review))?
        }
        Request::Stats { saved } => {
            let records: Vec<Record> =
                saved.iter().filter_map(|text| Record::from_json(text.as_bytes()).ok()).collect();
            json!(Stats::of(&records))
        }
    })
}
