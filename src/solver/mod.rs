//! Whole strategies for a board: one-step rules, deep and exact search, and the trees they make.

mod analyst;
mod arena;
mod bitsets;
mod exact;
mod footprint;
mod job;
mod lanes;
mod machine;
mod monitor;
mod one_step;
mod options;
mod outcome;
mod partition;
pub(crate) mod prices;
mod replies;
mod slices;
mod symmetry;
mod tree;

use std::sync::atomic::AtomicBool;

pub use analyst::{Analyst, Value};
pub use monitor::Budget;
pub use options::{Options, Strategy};
pub use outcome::{Progress, Solution, SolveError, TooLarge};
pub use tree::{Lengths, Node, Tree, TreeError, Unsolved};
#[doc(hidden)]
pub use {exact::CheckpointError, job::Job, tree::Departure};

pub(crate) use lanes::bits;
pub(crate) use monitor::{Monitor, Stopped};
pub(crate) use partition::partition;

use crate::rules::{Rules, Variant};

/// Builds a strategy for every secret of a board.
///
/// The result never depends on the thread count, the instruction set or the platform.
pub fn solve(rules: &Rules, options: &Options) -> Result<Solution, SolveError> {
    solve_with(rules, options, &AtomicBool::new(false), |_| {})
}

/// [`solve`], with a flag that stops it and a callback that hears of its progress.
///
/// The callback is called often and from any thread, so keep it quick. A cancelled search
/// returns the best strategy so far, if it has one.
///
/// ```
/// use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
///
/// use mastermind::Preset;
/// use mastermind::solver::{Options, Progress, SolveError, Strategy, solve_with};
///
/// let (rules, options) = (Preset::Classic.rules(), Options::new(Strategy::Knuth));
/// let (cancel, placed) = (AtomicBool::new(false), AtomicU64::new(0));
/// let solution = solve_with(&rules, &options, &cancel, |progress| {
///     if let Progress::Secrets { done, .. } = progress {
///         placed.fetch_max(done, Relaxed);
///     }
/// })?;
/// assert_eq!((solution.lengths.total(), placed.load(Relaxed)), (5801, 1296));
///
/// cancel.store(true, Relaxed);
/// assert_eq!(solve_with(&rules, &options, &cancel, |_| {}).unwrap_err(), SolveError::Cancelled);
/// # Ok::<(), SolveError>(())
/// ```
pub fn solve_with(
    rules: &Rules,
    options: &Options,
    cancel: &AtomicBool,
    progress: impl Fn(Progress) + Sync,
) -> Result<Solution, SolveError> {
    solve_variant_with(&rules.into(), options, cancel, progress)
}

/// [`solve`] for any game of the family.
///
/// ```
/// use mastermind::solver::{Options, Strategy, solve_variant};
/// use mastermind::{Preset, Scoring, Variant, VariantOptions};
///
/// let mut rules = VariantOptions::from(&Preset::Gotw.rules());
/// rules.scoring = Scoring::Exact;
/// let solution = solve_variant(&Variant::new(&rules)?, &Options::new(Strategy::Optimal))?;
/// assert_eq!((solution.lengths.total(), solution.proven), (331, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_variant(variant: &Variant, options: &Options) -> Result<Solution, SolveError> {
    solve_variant_with(variant, options, &AtomicBool::new(false), |_| {})
}

/// [`solve_with`] for any game of the family.
pub fn solve_variant_with(
    variant: &Variant,
    options: &Options,
    cancel: &AtomicBool,
    progress: impl Fn(Progress) + Sync,
) -> Result<Solution, SolveError> {
    Job::new(variant, options)?.run(cancel, progress)
}

/// The vector instructions that the solver uses on this processor.
#[doc(hidden)]
pub fn instruction_set() -> String {
    let level = format!("{:?}", machine::Machine::single_threaded().level);
    level.split('(').next().unwrap_or_default().to_owned()
}
