//! Regenerates the coach's opening books, or the one that is named:
//! `cargo run --release --example opening_books [GAME]`.

#[path = "../src/coach/book_size.rs"]
mod book_size;

use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;

use book_size::LARGEST_UNLISTED_POSITION;
use mastermind::solver::{Node, Options, Solver, Strategy};
use mastermind::{Code, Preset, Variant};

/// `super` is beyond proof. This width takes about ten minutes of processor time.
const SUPER_WIDTH: u32 = 32;
/// The opening that the usual width finds best.
const SUPER_OPENING: &str = "11234";

/// The best of the two dozen openings that were tried. Slate, the best outside hard mode, cannot always
/// win within six.
const HARD_OPENING: &str = "salet";

fn main() -> Result<(), Box<dyn Error>> {
    let (proof, mut deep) = (Options::new(Strategy::Optimal), Options::new(Strategy::Deep));
    deep.width = NonZeroU32::new(SUPER_WIDTH);
    deep.first = Some(Preset::Super.variant().parse_guess(SUPER_OPENING)?);
    let hard = Preset::Words.variant().with_hard(true);
    let mut within_six = Options::new(Strategy::Optimal);
    within_six.max_guesses = Preset::Words.max_guesses_for_variant(&hard);
    within_six.first = Some(hard.parse_guess(HARD_OPENING)?);
    let presets = [
        (Preset::Alphabetic, &proof),
        (Preset::BullsCows, &proof),
        (Preset::Super, &deep),
        (Preset::Words, &proof),
    ];
    let presets = presets.map(|(preset, options)| (preset.name(), preset.variant(), options));
    let mut books = Vec::from_iter(presets.into_iter().chain([("words-hard", hard, &within_six)]));
    if let Some(wanted) = std::env::args().nth(1) {
        books.retain(|(name, ..)| *name == wanted);
        books.first().ok_or("the books are alphabetic, bulls-cows, super, words and words-hard")?;
    }
    for (name, rules, options) in books {
        let solution = Solver::for_variant(&rules, options).solve()?;
        let mut lines = Vec::new();
        let secrets: Vec<Code> = rules.secrets().collect();
        add_lines(&rules, solution.tree.root(), &secrets, "", &mut lines);
        lines.sort();
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/coach/books/{name}.txt"));
        let heading = "# Written by `cargo run --release --example opening_books`.\n";
        std::fs::write(&path, heading.to_owned() + &lines.concat())?;
        println!(
            "{}: {} positions, total {}",
            path.display(),
            lines.len(),
            solution.lengths.total()
        );
    }
    Ok(())
}

/// Adds the lines for a position and all below it, and returns its total.
fn add_lines(
    rules: &Variant,
    node: &Node,
    codes: &[Code],
    path: &str,
    lines: &mut Vec<String>,
) -> usize {
    let mut total = codes.len();
    for (reply, next) in node.replies() {
        let part: Vec<Code> = codes
            .iter()
            .copied()
            .filter(|&code| rules.reply(code, node.guess()) == reply)
            .collect();
        let path = format!("{path}{reply} ");
        total += add_lines(rules, next, &part, &path, lines);
    }
    if codes.len() > LARGEST_UNLISTED_POSITION {
        lines.push(format!("{path}-> {} {total}\n", rules.format(node.guess())));
    }
    total
}
