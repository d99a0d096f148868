use super::history;
use crate::options::rows::{RowsArgs, parse_secret};
use crate::options::rules::RulesArgs;
use crate::system::failure::{Failure, Result, Status};
use crate::system::store::{DataFolder, report_notices};
use crate::text::reading::Rows;
use crate::text::review;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mastermind review 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0
  mastermind review 1122 1344 3526 3632
  mastermind review --secret 3632 1122 1344 5566
  mastermind review --game alphabetic --file game.txt
  mastermind review --last")]
pub struct Args {
    #[command(flatten)]
    rows: RowsArgs,
    /// The secret; guesses may then come without their replies [default for guesses alone: the last]
    #[arg(long, value_name = "CODE", conflicts_with_all = ["last", "id"])]
    secret: Option<String>,
    /// Add each guess's cost and luck as figures, and what they mean
    #[arg(long)]
    details: bool,
    /// Review the game that you last played on a terminal, under its own rules
    #[arg(long, conflicts_with_all = ["rows", "file", "guesses_left", "adversary", "RulesArgs"])]
    last: bool,
    /// Review the saved game with this id, which `mastermind history` lists
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["last", "rows", "file", "guesses_left", "adversary", "RulesArgs"])]
    id: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result {
    let mut rows = match &args.id {
        Some(id) => Rows::of(&history::find(id, &mut DataFolder::open().store())?.record),
        None if args.last => last_game()?,
        None => given_game(args)?,
    };
    rows.terms.possible_only = args.rows.possible_only;
    let (setup, clues) = (&rows.setup, &rows.read.clues);
    let usage = if clues.is_empty() {
        "To review a game, give its rows or its guesses, --file or --last.\n"
    } else {
        ""
    };
    let review = rows.coach().position(clues).with_secret(rows.secret).review();
    rows.print_answer(review, args.json, |it| review::text(&setup.rules, it, args.details) + usage)
}

fn given_game(args: &Args) -> Result<Rows> {
    if let Some(rows) = args.rows.read_guesses(&args.rules, args.secret.as_deref())? {
        return Ok(rows);
    }
    let rows = args.rows.read(&args.rules)?;
    let Some(text) = &args.secret else { return Ok(rows) };
    let secret = parse_secret(&rows.setup.rules, text)?;
    match rows.read.clues.iter().position(|row| !row.fits(secret)) {
        Some(row) => Err(Failure::bad_input(
            "bad-feedback",
            format!("row {} has another reply than that secret gives", row + 1),
        )),
        None => Ok(Rows { secret: Some(secret), ..rows }),
    }
}

fn last_game() -> Result<Rows> {
    let mut store = DataFolder::open().store();
    let last = store.last_played();
    report_notices(&mut store);
    let none = "no game is saved yet; play one on a terminal first";
    let record = last.ok_or_else(|| Failure::new(Status::Negative, "no-saved-game", none))?.record;
    Ok(Rows::of(&record))
}
