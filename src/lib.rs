//! Mastermind and its relatives: the rules, a game, a coach, and a fast solver with proven answers.
//!
//! The library touches no terminal, file, clock or system randomness. You hand it seeds and budgets,
//! so the same call gives the same result on any machine, with two exceptions. What a cancelled
//! search returns depends on when it saw the flag. And a [`solver::Analyst`], or a coach with a
//! memory, keeps its work, so under a budget its answer depends on what it was asked before. The order of
//! [`solver::Progress`] reports also depends on the threads.
//!
//! For the library alone, turn the default features off, and add `threads` to let
//! a [`solver::Solver`] use every core.
//!
//! # One rule
//!
//! Make each object from a [`Variant`] with `for_variant`, and then call plain verbs, which take and
//! give [`Clue`]s and [`Reply`]s. A variant is all the rules of a game. Get one from
//! [`Preset::variant`], or make your own with [`Variant::new`].
//!
//! # Play
//!
//! ```
//! use mastermind::game::{Game, Outcome};
//! use mastermind::{Preset, Secrets};
//!
//! let variant = Preset::Classic.variant();
//! let mut game = Game::for_variant(&variant, Secrets::for_variant(&variant, 1).draw())?;
//!
//! let clue = game.play(variant.parse_guess("3456")?)?;
//! assert_eq!(clue.replies.to_string(), "0,2");
//!
//! game.play(variant.parse_guess("4334")?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Hint
//!
//! ```
//! use mastermind::Preset;
//! use mastermind::coach::Coach;
//! use mastermind::notation::Reader;
//!
//! let variant = Preset::Classic.variant();
//! let (reader, coach) = (Reader::for_variant(&variant), Coach::for_variant(&variant));
//! let clues = [reader.clue("1122=1,0")?, reader.clue("1344: 1 white")?];
//!
//! let position = coach.position(&clues);
//! assert_eq!(position.remaining()?.value, 44);
//! let hint = position.hint()?;
//! println!("Guess {}. {}", variant.format(hint.guess), hint.reason);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`coach::Position::review`] judges the guesses so far, and [`riddle`] solves and makes riddles.
//!
//! # Solve
//!
//! ```
//! use mastermind::Preset;
//! use mastermind::solver::{Options, Solver, Strategy};
//!
//! let variant = Preset::Classic.variant();
//! let solution = Solver::for_variant(&variant, &Options::new(Strategy::Optimal)).solve()?;
//! assert_eq!((solution.lengths.total(), solution.proven), (5625, true));
//!
//! let opening = solution.tree.root();
//! let reply = variant.reply(variant.parse_secret("3632")?, opening.guess());
//! let second = opening.after_reply(reply).ok_or("the opening won")?;
//! println!("After {reply}, guess {}.", variant.format(second.guess()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`solver::Solver::with_cancel`] and [`solver::Solver::with_progress`] serve long searches.
//! [`solver::Node::replies`] lists every branch, and [`solver::Tree::from_variant_json`] reads a
//! stored strategy.
//! `examples/codebreaker.rs` plays a codebreaker of your own against every secret.
//!
//! # Older calls
//!
//! These keep working, and each points to its successor. Those built on [`Rules`], [`Row`] and
//! [`Feedback`] know only the two counts, so under other rules they lose information or refuse.
//!
//! | Older | General |
//! |---|---|
//! | `Preset::rules`, `title_for`, `max_guesses_for` | `variant`, `title_for_variant`, `max_guesses_for_variant` |
//! | `new(&rules)` | `for_variant(&variant)` |
//! | `Game::against_adversary`, `Record::daily` | `adversary_for_variant`, `daily_for_variant` |
//! | `Game::guess`, `rows`, `rules` | `play`, `clues`, `variant` |
//! | `Reader::row`, `feedback`, `history` | `clue`, `replies`, `clues` |
//! | `Coach::remaining`, `remaining_after` | `position(&clues).remaining()` |
//! | `Coach::hint`, `hint_with`, `hint_after` | `position(&clues).hint()`, `.hint_with(&options)` |
//! | `Coach::review`, `review_of` | `position(&clues).review()` |
//! | `Choice::parts`, `Repair::feedback`, `Turn::row`, `Tally::rules` | `replies`, `replies`, `clue`, `variant` |
//! | `solve`, `solve_with`, `solve_variant`, `solve_variant_with` | `Solver::for_variant(&variant, &options).solve()` |
//! | `Node::after`, `branches` | `after_reply`, `replies` |
//! | `Record::from_json`, `Tree::from_json` | `from_variant_json` |
//!
//! # Stability
//!
//! A program written against one release works with every later one. Sentences meant for people,
//! such as error messages and [`coach::Hint::reason`], may be reworded; each error's `code()` stays.
//! Items hidden from this documentation serve the project's own front ends and may change.

#[doc(hidden)]
pub mod app;
pub mod coach;
mod deduce;
pub mod game;
pub mod notation;
pub mod riddle;
mod rules;
pub mod solver;
mod sort;

pub use rules::{
    Clue, Code, CodeError, Feedback, Mark, Pieces, Preset, Repeats, Replies, Reply, Row, Rules,
    RulesError, Scoring, Secrets, Variant, VariantError, VariantOptions, VariantOverrides,
    WordList,
};

// The unit tests share the integration tests' generators, which name the crate from outside.
#[cfg(test)]
extern crate self as mastermind;
#[cfg(test)]
#[path = "../tests/library/support.rs"]
mod test_support;
