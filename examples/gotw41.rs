//! Our answer to Guru of the Week #41: the whole game as one expression, from `std` alone and
//! without a built-in control construct. `"RGBYOP"` and `4` below make it the full game.
//!
//! Play it with `cargo run --example gotw41`.

use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, Read, Write, stdin, stdout};
use std::iter::{from_fn, once, repeat_with};

const COLOURS: &str = "RGB";
const LENGTH: usize = 4;

fn main() {
    once(
        // Random bytes, less those that name no colour: every secret is equally likely.
        repeat_with(|| RandomState::new().hash_one(0) as u8)
            .filter_map(|byte| COLOURS.as_bytes().get(usize::from(byte)).copied())
            .take(LENGTH)
            .collect::<Vec<u8>>(),
    )
    .flat_map(|secret| {
        // Prompt, then read a line. The end of input or of output ends the game.
        from_fn(|| {
            write!(stdout(), "\nguess--> ")
                .and(stdout().flush())
                .ok()
                .and_then(|()| stdin().lock().take(1 << 16).split(b'\n').next()?.ok())
        })
        // Skip what is left of a line that was too long to keep, and do not take it as a guess.
        .map(|line| {
            Some(line.trim_ascii().to_ascii_uppercase()).filter(|_| {
                line.len() < 1 << 16
                    || stdin().lock().skip_until(b'\n').map(|_| false).unwrap_or(false)
            })
        })
        // Score each legal guess: pegs of a right colour, then pegs in the right place.
        .map(move |line| {
            line.filter(|guess| guess.len() == LENGTH)
                .filter(|guess| guess.iter().all(|peg| COLOURS.as_bytes().contains(peg)))
                .map(|guess| {
                    (
                        COLOURS
                            .bytes()
                            .filter_map(|colour| {
                                [&guess, &secret]
                                    .map(|code| code.iter().filter(|&&peg| peg == colour).count())
                                    .into_iter()
                                    .min()
                            })
                            .sum::<usize>(),
                        guess.iter().zip(&secret).filter(|(ours, theirs)| ours == theirs).count(),
                    )
                })
        })
    })
    // Reply, and stop at the first win.
    .try_for_each(|score| {
        writeln!(
            stdout(),
            "{}",
            score.map_or(
                format!("Type {LENGTH} pegs, each one of {COLOURS}."),
                |(right, placed)| {
                    format!("{right} {placed}{}", " - solved!".repeat(placed / LENGTH))
                }
            )
        )
        .ok()
        .filter(|()| score != Some((LENGTH, LENGTH)))
    })
    .unwrap_or_default()
}
