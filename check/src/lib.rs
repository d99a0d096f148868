//! Checks a certificate, whose format and rules of inference are in `docs/certificates.md`.
//! It shares no code with the solver.

mod claims;
mod game;
mod inference;
mod lines;

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use claims::Claims;
use flate2::read::MultiGzDecoder;
use game::Game;
pub use lines::{FALSE_CLAIM, Refusal};
use lines::{Lines, Result};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Value, json};

pub const LARGEST_FILE: u64 = 1 << 30;
const LONGEST_TEXT: u64 = 4 << 30;

/// Checks the content of a certificate's file, and returns what it has proved.
pub fn check(file: &[u8]) -> Result<Value> {
    let text = || MultiGzDecoder::new(file);
    Game::read_version(&mut Lines::new(&mut text()))?;
    // The checksum comes last. Damage must not pass for a false claim, nor wait for the proofs.
    match io::copy(&mut text().take(LONGEST_TEXT), &mut io::sink()) {
        Ok(LONGEST_TEXT) => Err(Refusal::new("too-large", "the text must be under 4 GiB")),
        Ok(_) => check_text(text()),
        Err(error) => Err(Refusal::new("malformed-file", &format!("the file is damaged: {error}"))),
    }
}

pub fn check_text(mut text: impl Read + Send) -> Result<Value> {
    let lines = &mut Lines::new(&mut text);
    Game::read_version(lines)?;
    let mut game = Game::read(lines)?;
    let total = lines.expect("total")?.bound()?;
    check_strategy(lines, &game, total)?;
    game.tabulate_replies();
    check_proofs(lines.advance()?, &game, total)?;
    lines.expect("end")?.advance()?;
    lines.require(lines.keyword().is_empty(), "there is text after the end")?;
    let (secrets, guesses) = (game.secrets.len(), game.codes.len());
    Ok(json!({ "rules": game.to_json(), "total": total, "secrets": secrets, "guesses": guesses }))
}

/// Plays the strategy against all secrets at once. A guess counts once for each code that is left.
fn check_strategy(lines: &mut Lines, game: &Game, total: u64) -> Result<()> {
    let false_total = lines.refusal(FALSE_CLAIM, "the strategy has another total than this");
    let (mut unplayed, mut played) = (vec![game.secrets.clone()], 0);
    while let Some(set) = unplayed.pop().filter(|_| played <= total) {
        let guess = lines.advance()?.expect("play")?.number(game.codes.len())?;
        played += set.len() as u64;
        unplayed.extend(game.open_parts(&set, guess as u16).into_iter().rev());
    }
    if played == total { Ok(()) } else { Err(false_total) }
}

/// The proofs are read in order, and checked side by side.
fn check_proofs(lines: &mut Lines, game: &Game, total: u64) -> Result<()> {
    let (mut claims, has_failed) = (Claims::new(game, total), AtomicBool::new(false));
    let proofs = std::iter::from_fn(|| claims.read_proof(lines).transpose());
    let refusals = proofs.take_while(|_| !has_failed.load(Relaxed)).par_bridge();
    let refusals = refusals.filter_map(|proof| proof.and_then(|it| it.check(game)).err());
    let refusals = refusals.inspect(|_| has_failed.store(true, Relaxed));
    refusals.min_by_key(|it| (it.line, it.code == FALSE_CLAIM)).map_or(Ok(()), Err)
}
