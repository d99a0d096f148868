//! Plays a codebreaker of your own against every secret, and compares it with the optimum.
//!
//! Rewrite `next_guess`, then run `cargo run --release --example codebreaker -- [GAME]`.

use std::error::Error;

use mastermind::game::Game;
use mastermind::solver::{Options, Strategy, solve};
use mastermind::{Code, Preset, Row, Rules};

/// The strategy on trial: of the codes that fit every row, guess the middle one.
fn next_guess(rules: &Rules, rows: &[Row]) -> Code {
    let fits = |code: &Code| rows.iter().all(|row| row.fits(*code));
    let possible: Vec<Code> = rules.secrets().filter(fits).collect();
    possible[possible.len() / 2]
}

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or("classic".to_owned());
    let rules =
        Preset::from_name(&name).ok_or("no such game; try gotw, classic or bulls-cows")?.rules();

    let (mut total, mut longest) = (0, 0);
    for secret in rules.secrets() {
        // The limit ends the game of a codebreaker that goes round in circles.
        let mut game = Game::new(&rules, secret)?.with_max_guesses(Some(100));
        while !game.guess(next_guess(&rules, game.rows()))?.is_win() {}
        total += game.rows().len();
        longest = longest.max(game.rows().len());
    }
    let average = total as f64 / rules.secret_count() as f64;
    println!("{rules}\nyours    {average:.4} guesses on average, at most {longest}");

    // The optimum of `super` is out of reach, so there a good one-step rule stands in.
    let strategy = if name == "super" { Strategy::Entropy } else { Strategy::Optimal };
    let best = solve(&rules, &Options::new(strategy))?.lengths;
    println!(
        "{}  {:.4} guesses on average, at most {}",
        strategy.name(),
        best.average(),
        best.max()
    );
    Ok(())
}
