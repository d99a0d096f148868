//! Finds the game that an address stands for.

use crate::app::store::secret_identity;
use crate::app::{Board, GameSpec, Link, Refusal, SecretSource, Store, StoredGame};
use crate::rules::Preset;

/// The game that a link names, and the query to show for it. If `shown` is an attempt at that game,
/// that attempt is opened.
pub(super) fn linked(
    link: &Link,
    shown: Option<&StoredGame>,
    store: &mut Store,
) -> Result<Option<(Board, String)>, Refusal> {
    let spec = link.spec().map_err(|error| error.about("that link does not name a game"))?;
    let Some(spec) = spec else { return Ok(None) };
    let fresh = spec.fresh(store)?;
    let is_attempt = |game: &&StoredGame| {
        !game.record.discarded
            && secret_identity(game) == secret_identity(&fresh)
            && game.record.is_same_game(&fresh.record)
    };
    // Midnight does not take a half-played puzzle off the board.
    let is_unfinished_puzzle = |StoredGame { record, .. }: &StoredGame| {
        let is_begun =
            !record.is_untouched() && !record.discarded && record.game.outcome().is_none();
        spec.source == SecretSource::Daily(None)
            && record.daily.is_some()
            && is_begun
            && *record.game.variant() == spec.setup.rules
    };
    let board = match shown.filter(|game| is_attempt(game) || is_unfinished_puzzle(game)) {
        Some(game) => Board::new(game.clone(), true, store),
        None => Board::open(&spec, store)?,
    };
    let query = match spec.source {
        // A bookmark of today's puzzle must not be tied to one date.
        SecretSource::Daily(None) => Link::of_todays_puzzle(spec.setup.preset),
        _ => board.saved().spec().query().unwrap_or_default(),
    };
    Ok(Some((board, query)))
}

/// The game that this tab showed, or else the last game of any tab, or else a new classic game.
pub(super) fn last(shown: Option<StoredGame>, store: &mut Store) -> Board {
    match shown.filter(|game| !game.record.discarded).or_else(|| store.current_game()) {
        Some(game) => Board::new(game, true, store),
        None => Board::open(&GameSpec::new(Preset::Classic.into(), SecretSource::Random), store)
            .expect("a preset can be played"),
    }
}
