//! The names of entries.
//!
//! A game that a link can name has that link's query as its id, so opening the link again finds the
//! game. If an unreadable entry or another game has taken a name, the spare names `NAME~1`,
//! `NAME~2` and so on are used.

use crate::game::Date;
use crate::rules::{self, Preset, Variant};

const GUEST: &str = "&guest&";
const RETRY: &str = "&retry=";

pub(in crate::app) fn of_rules(rules: &Variant) -> String {
    match Preset::from_rules(rules) {
        Some(preset) => format!("game={}", preset.name()),
        None if !rules.fits_format_version_1() => {
            let summary = serde_json::to_string(&rules.summary()).expect("rules always serialize");
            format!("rules={}", digest(&format!("{summary} {:x}", rules.daily_key()[2])))
        }
        None => {
            let rules = rules.base();
            let (pegs, symbols) = (rules.pegs(), rules.symbols().concat());
            let flags = [rules.distinct_secrets(), rules.distinct_guesses()].map(u8::from);
            format!("rules={}", digest(&format!("{pegs} {symbols} {}{}", flags[0], flags[1])))
        }
    }
}

/// `round` is the number of secrets that the seed has given before.
pub(in crate::app) fn of_seeded(rules: &Variant, seed: u64, round: usize) -> String {
    let round = if round == 0 { String::new() } else { format!("&round={}", round + 1) };
    format!("{}&seed={seed}{round}", of_rules(rules))
}

pub(in crate::app) fn of_daily(rules: &Variant, date: Date) -> String {
    format!("{}&daily={date}", of_rules(rules))
}

pub(in crate::app) fn of_challenge(rules: &Variant, number: u32) -> String {
    format!("{}&challenge={number:x}", of_rules(rules))
}

/// For someone else who plays the code at the setter's own device.
pub(in crate::app) fn of_guests_challenge(rules: &Variant, number: u32) -> String {
    format!("{}{GUEST}challenge={number:x}", of_rules(rules))
}

pub(in crate::app) fn is_guests(id: &str) -> bool {
    id.contains(GUEST)
}

pub(in crate::app) fn challenge_in(id: &str) -> Option<u32> {
    u32::from_str_radix(first_attempt(id).rsplit_once("&challenge=")?.1, 16).ok()
}

/// The seed, if the game has that seed's first secret.
pub(in crate::app) fn seed_in(id: &str) -> Option<u64> {
    first_attempt(id).rsplit_once("&seed=")?.1.parse().ok()
}

pub(in crate::app) fn of_unrepeatable(rules: &Variant, random: u64) -> String {
    format!("{}&id={random:x}", of_rules(rules))
}

pub(in crate::app) fn of_retry(id: &str, random: u64) -> String {
    format!("{}{RETRY}{random:x}", portable(first_attempt(id)))
}

/// The id that the first attempt at the same secret has.
pub(in crate::app) fn first_attempt(id: &str) -> &str {
    id.split_once(RETRY).map_or(without_spare(id), |(first, _)| first)
}

/// The part of an id that all attempts at the same secret share. It does not apply to daily
/// puzzles.
pub(super) fn origin(id: &str) -> &str {
    let first = first_attempt(id);
    first.find("&seed=").map_or(first, |seed| &first[seed..])
}

/// The name and then its spare names, in the order in which to try them.
pub(super) fn with_spares(name: &str) -> impl Iterator<Item = String> {
    let spares = (1..).map(move |number| format!("{name}~{number}"));
    [name.to_owned()].into_iter().chain(spares)
}

pub(super) fn without_spare(name: &str) -> &str {
    name.rsplit_once('~').filter(|(_, tail)| tail.parse::<u32>().is_ok()).map_or(name, |it| it.0)
}

/// Whether this id can belong to a daily puzzle whose date starts with `date`. Any id from release
/// 1.0 can.
pub(super) fn may_be_daily(id: &str, date: &str) -> bool {
    !(id.starts_with("game=") || id.starts_with("rules="))
        || id.split_once("&daily=").is_some_and(|(_, rest)| rest.starts_with(date))
}

/// The id itself if it is valid in every storage, and otherwise a digest of it.
pub(super) fn portable(id: &str) -> String {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'=' | b'&' | b'~');
    if (1..=120).contains(&id.len()) && id.bytes().all(is_plain) {
        id.to_owned()
    } else {
        format!("id={}", digest(id))
    }
}

pub(in crate::app) fn digest(text: &str) -> String {
    format!("{:016x}", rules::digest(text))
}
