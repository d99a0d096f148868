use mastermind::game::Game;
use mastermind::{Preset, Secrets};

use crate::board::{GuessLimit, RulesArgs};
use crate::console::Console;
use crate::dialogue::{self, Table};
use crate::failure::{Failure, Result};

#[derive(clap::Args, Default)]
#[command(after_help = "\
Examples:
  mastermind play --game alphabetic
  mastermind play --game super --max-guesses none
  mastermind play --symbols RGBYOP --distinct --seed 7
  printf '1122\\n3632\\n' | mastermind play --secret 3632 --json")]
pub struct Args {
    /// Fix the first game's secret
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Fix every secret of the run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Guesses allowed, or `none` [default: the preset's, unless its board is changed]
    #[arg(long, value_name = "N")]
    max_guesses: Option<GuessLimit>,
    /// Play one game for a program: a guess a line in, a JSON event a line out
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Args {
    pub fn of(preset: Preset) -> Self {
        Self { rules: RulesArgs::of(preset), ..Self::default() }
    }
}

pub fn run(args: &Args) -> Result {
    let board = args.rules.board()?;
    let rules = &board.rules;
    let first_game = match &args.secret {
        Some(text) => {
            let secret = rules.parse_secret(text);
            Some(Game::new(rules, secret.map_err(|error| Failure::from(error).about("--secret"))?)?)
        }
        None => None,
    };
    let preset_limit = board.unchanged_preset().and_then(Preset::max_guesses);
    let table = &mut Table {
        console: if args.json { Console::plain() } else { Console::open() },
        first_game,
        secrets: Secrets::new(rules, args.seed.map_or_else(fresh_seed, Ok)?),
        max_guesses: args.max_guesses.map_or(preset_limit, |limit| limit.0),
        board,
    };
    match table.board.preset {
        _ if args.json => dialogue::json::play(table),
        Preset::Alphabetic => dialogue::alphabetic::play(table),
        Preset::Gotw => dialogue::gotw::play(table),
        _ => dialogue::standard::play(table),
    }
}

pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(|error| {
        Failure::bad_input("io", format!("the system has no random numbers ({error}); use --seed"))
    })
}
