//! Openings for the presets that are too slow to solve while a player waits. Those of `super` and of
//! words in hard mode are the best found, and the others are optimal.
//!
//! A line holds the replies that lead to a position, its best guess and its total. The books
//! end where so few codes are left that a live search takes no time. `examples/opening_books.rs`
//! writes them, and `solve` never reads them.

use crate::rules::{Clue, Code, MAX_SYMBOLS, Preset, Repeats, Rules, Variant};

/// The best guess in a position, and the total of guesses from there over all its codes.
pub(super) struct BookMove {
    pub guess: Code,
    pub total: u64,
}

pub(super) struct Book {
    rules: Variant,
    lines: &'static str,
    /// No game that follows the hints from the start takes more guesses. A test replays them all.
    pub longest: u32,
    pub is_proven: bool,
}

impl Book {
    /// The book for the built-in words, or for plain rules of this shape, whatever their symbols.
    pub fn of(rules: &Variant) -> Option<Self> {
        if rules.has_built_in_words() {
            let (lines, longest, is_proven) = match rules.is_hard() {
                false => (include_str!("books/words.txt"), 6, true),
                true => (include_str!("books/words-hard.txt"), 6, false),
            };
            let book = Self { rules: rules.clone(), lines, longest, is_proven };
            return Preset::Words.has(&rules.with_hard(false)).then_some(book);
        }
        let rules = rules.is_plain().then(|| rules.base())?;
        let shape = |rules: &Rules| (rules.pegs(), rules.symbols().len(), rules.repeats());
        [
            (Preset::Alphabetic, include_str!("books/alphabetic.txt"), 12, true),
            (Preset::BullsCows, include_str!("books/bulls-cows.txt"), 7, true),
            (Preset::Super, include_str!("books/super.txt"), 8, false),
        ]
        .into_iter()
        .map(|(preset, lines, longest, is_proven)| Self {
            rules: preset.variant(),
            lines,
            longest,
            is_proven,
        })
        .find(|book| shape(book.rules.base()) == shape(rules))
    }

    /// The move after `rows`, in the player's symbols and peg order. `None` unless some renaming of
    /// symbols and reordering of pegs turns the book's guesses into the player's.
    pub fn look_up(&self, rows: &[Clue]) -> Option<BookMove> {
        let mut path = String::new();
        let mut line = vec![self.entry(&path)?];
        for row in rows {
            path += &format!("{} ", row.replies.only()?);
            line.push(self.entry(&path)?);
        }
        let next = line.pop()?;
        if self.rules.has_words() {
            return line
                .iter()
                .zip(rows)
                .all(|(entry, row)| entry.guess == row.guess)
                .then_some(next);
        }
        let pegs = self.rules.pegs();
        let mut orders = Rules::with_colors(pegs, pegs, Repeats::Barred).ok()?.secrets();
        orders.find_map(|order| {
            let book_symbol = |entry: &BookMove, peg: usize| {
                usize::from(entry.guess.symbols()[usize::from(order.symbols()[peg])])
            };
            let mut names = [None; MAX_SYMBOLS];
            for (entry, row) in line.iter().zip(rows) {
                for (peg, &played) in row.guess.symbols().iter().enumerate() {
                    let is_taken = names.contains(&Some(played));
                    match names[book_symbol(entry, peg)] {
                        None if !is_taken => names[book_symbol(entry, peg)] = Some(played),
                        name if name == Some(played) => {}
                        _ => return None,
                    }
                }
            }
            // Symbols that no guess has used yet are interchangeable.
            let guess = Code::from_fn(pegs, |peg| {
                let unused =
                    (0..).find(|&symbol| !names.contains(&Some(symbol))).unwrap_or_default();
                *names[book_symbol(&next, peg)].get_or_insert(unused)
            });
            Some(BookMove { guess, total: next.total })
        })
    }

    fn entry(&self, path: &str) -> Option<BookMove> {
        let line =
            self.lines.lines().find_map(|line| line.strip_prefix(path)?.strip_prefix("-> "))?;
        let (guess, total) = line.split_once(' ')?;
        Some(BookMove { guess: self.rules.parse_guess(guess).ok()?, total: total.parse().ok()? })
    }
}
