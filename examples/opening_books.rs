//! Regenerates the coach's opening books, or the one that is named:
//! `cargo run --release --example opening_books [GAME]`.

#[path = "../src/coach/book_size.rs"]
mod book_size;

use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;

use book_size::LAST_SIZE;
use mastermind::solver::{Node, Options, Strategy, solve};
use mastermind::{Code, Preset, Rules};

/// `super` is beyond proof. This width takes about ten minutes of processor time.
const SUPER_WIDTH: u32 = 32;
/// The opening that the usual width finds best.
const SUPER_OPENING: &str = "11234";

fn main() -> Result<(), Box<dyn Error>> {
    let (proof, mut deep) = (Options::new(Strategy::Optimal), Options::new(Strategy::Deep));
    deep.width = NonZeroU32::new(SUPER_WIDTH);
    deep.first = Some(Preset::Super.rules().parse_guess(SUPER_OPENING)?);
    let mut books =
        vec![(Preset::Alphabetic, &proof), (Preset::BullsCows, &proof), (Preset::Super, &deep)];
    if let Some(name) = std::env::args().nth(1) {
        books.retain(|(preset, _)| preset.name() == name);
        books.first().ok_or("the books are alphabetic, bulls-cows and super")?;
    }
    for (preset, options) in books {
        let rules = preset.rules();
        let solution = solve(&rules, options)?;
        let mut lines = Vec::new();
        describe(
            &rules,
            solution.tree.root(),
            &rules.secrets().collect::<Vec<_>>(),
            "",
            &mut lines,
        );
        lines.sort();
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("src/coach/books/{}.txt", preset.name()));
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
fn describe(
    rules: &Rules,
    node: &Node,
    codes: &[Code],
    path: &str,
    lines: &mut Vec<String>,
) -> usize {
    let mut total = codes.len();
    for (feedback, next) in node.branches() {
        let part: Vec<Code> =
            codes.iter().copied().filter(|code| code.score(node.guess()) == feedback).collect();
        let path = format!("{path}{},{} ", feedback.exact, feedback.misplaced);
        total += describe(rules, next, &part, &path, lines);
    }
    if codes.len() > LAST_SIZE {
        lines.push(format!("{path}-> {} {total}\n", rules.format(node.guess())));
    }
    total
}
