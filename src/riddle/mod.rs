//! Lock riddles: solving one step by step, and making new ones.
//!
//! ```
//! use mastermind::riddle::{Level, Riddle, RiddleGenerator};
//!
//! let riddle = Riddle::parse(
//!     "391: one digit is right and in its place
//!      375: one is right but in the wrong place
//!      183: two are right but in the wrong places",
//! )?;
//! let solution = riddle.solve()?;
//! assert_eq!(riddle.variant.format(solution.candidates[0]), "851");
//! for step in &solution.steps {
//!     println!("{}", step.text);
//! }
//!
//! let made = RiddleGenerator::for_variant(&riddle.variant, Level::Easy, 7).generate()?;
//! println!("{}", made.riddle);
//! assert_eq!(made.riddle.solve()?.candidates, [made.answer]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A later release may find other steps, and so grade a riddle differently. A seed's riddles may then
//! change too.

mod clue_text;
mod conditions;
mod deduction;
mod definition;
mod explanation;
mod generator;
mod json;
mod sheet;
mod solution;

pub use crate::coach::explanation::Step;
pub use crate::deduce::Level;
pub use crate::rules::Condition;
pub use deduction::Deduction;
pub use definition::Riddle;
pub use generator::{GeneratedRiddle, NoRiddle, RiddleGenerator};
pub use sheet::sheet;
pub use solution::{RiddleError, Solution};

// For this project's own front ends.
#[doc(hidden)]
pub use {
    clue_text::{assumptions, clue_text, misprint},
    definition::split,
};
