use mastermind::app::{GameLine, Store, StoredGame};
use mastermind::game::Outcome;
use mastermind::notation::counted;
use serde_json::{Value, json};

use crate::system::failure::{Failure, Result, Status};
use crate::system::output::{self, bold};
use crate::system::store::{DataFolder, report_notices};

const USUAL_LINES: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mastermind history
  mastermind review --id 3f2a90c41b
  mastermind history --unfinished
  mastermind history --discard 3f2a90c41b")]
pub struct Args {
    /// List the latest N games [default: 20, and all with --json]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// List only the games that can be continued
    #[arg(long)]
    unfinished: bool,
    /// Take this unfinished game out of the history first
    #[arg(long, value_name = "ID")]
    discard: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result {
    let mut store = DataFolder::open().store();
    store.check_listing()?;
    if let Some(id) = &args.discard {
        let game = find(id, &mut store)?;
        store.discard(&game.id)?;
        game.discard_warning().into_iter().for_each(|it| output::notice(&format!("note: {it}")));
        store.warning().map_or(Ok(()), Err)?;
    }
    let mut games = store.history();
    report_notices(&mut store);
    games.retain(|game| !args.unfinished || game.record.game.outcome().is_none());
    let limit = args.limit.unwrap_or(if args.json { usize::MAX } else { USUAL_LINES });
    let (listed, older) = games.split_at(limit.min(games.len()));
    if args.json {
        let games: Value = listed.iter().map(game_json).collect();
        return Ok(output::print_json(&json!({ "games": games }))?);
    }
    let line = |game: &StoredGame| {
        let GameLine { title, detail, when, .. } = GameLine::of(game, store.clock());
        format!("{}  {when:<16}  {title}: {detail}\n", bold(&game.short_id()))
    };
    let end = match older.len() {
        0 if listed.is_empty() => {
            "No games to list. Those played on a terminal are saved.\n".into()
        }
        0 => String::new(),
        more => format!("and {}; --limit lists more\n", counted(more as u64, "older game")),
    };
    Ok(output::print(&(listed.iter().map(line).collect::<String>() + &end))?)
}

/// The game with this id, long or short.
pub fn find(id: &str, store: &mut Store) -> Result<StoredGame> {
    let game = store.find_game(id);
    report_notices(store);
    let none = "no saved game has that id; `mastermind history` lists them";
    game.ok_or_else(|| Failure::new(Status::Negative, "no-saved-game", none))
}

/// Leaves out the secret, since the game may be unfinished.
fn game_json(saved: &StoredGame) -> Value {
    let (record, game) = (&saved.record, &saved.record.game);
    json!({
        "id": saved.id,
        "short_id": saved.short_id(),
        "title": saved.title(),
        "rules": game.variant().summary(),
        "max_guesses": game.max_guesses(),
        "daily": record.daily.map(|date| date.to_string()),
        "adversary": game.is_against_adversary(),
        "turns": game.rows().len(),
        "finished": game.outcome().is_some(),
        "won": game.outcome() == Some(Outcome::Won),
        "hinted": record.hinted,
        "retried": record.retried,
        "played_at": record.played_at,
    })
}
