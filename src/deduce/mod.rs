//! What some rows imply: how many codes fit, which they are and why, or why none does.
//! The results are values. The coach puts them into words.

mod choice_tree;
mod contradiction;
mod count;
mod fitting_codes;
mod narrowing;
mod pegwise;
mod per_row;
mod repairs;
mod restrictions;
mod secret_list;
mod steps;
mod symbol_counts;
mod traversal;
mod tree_selection;

pub use count::Count;
pub use steps::Level;

pub(crate) use contradiction::Contradiction;
pub(crate) use fitting_codes::FittingCodes;
pub(crate) use narrowing::open_codes;
pub(crate) use repairs::{Correction, Mistake};
pub(crate) use steps::{
    Argument, Deductions, Fact, Facts, Inference, Lesson, Measure, RowSet, Rule, UsedCondition,
    known_misplaced, lesson, marked_facts,
};
