//! One run of the solver, held in a value so that another thread can save its progress.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::context::Context;
use super::exact::{self, BestSoFar, CheckpointError, NoCertificate, SearchCache};
use super::machine::Machine;
use super::monitor::Monitor;
use super::one_step::OneStep;
use super::search_space::{MOST_ANAGRAMS, MOST_COLUMN_GUESSES, SearchSpace};
use super::tree::Tree;
use super::{Options, Progress, Solution, SolveError, Strategy, TooLarge, footprint, prices};
use crate::rules::Variant;

/// Rules and options that have been checked, with the state of their search.
pub struct Job {
    space: SearchSpace,
    options: Options,
    /// `None` for a one-step strategy.
    search: Option<(SearchCache, BestSoFar)>,
}

impl Job {
    /// Does no work yet, and takes little memory.
    pub fn new(variant: &Variant, options: &Options) -> Result<Self, SolveError> {
        Self::on(SearchSpace::new(variant), options)
    }

    pub(super) fn on(space: SearchSpace, options: &Options) -> Result<Self, SolveError> {
        check(&space, options)?;
        let search = (options.strategy.is_search())
            .then(|| (SearchCache::new(&space, options.memory_bytes), BestSoFar::new(options)));
        Ok(Self { space, options: options.clone(), search })
    }

    /// About the bytes that a job needs on so many threads, beside [`Options::memory_bytes`].
    pub fn footprint(
        variant: &Variant,
        options: &Options,
        threads: usize,
    ) -> Result<u64, SolveError> {
        let space = SearchSpace::new(variant);
        check(&space, options)?;
        Ok(footprint::bytes(&space, options, threads as u64))
    }

    /// Goes on from what [`save`](Self::save) wrote. A one-step strategy has no use for it.
    pub fn resume(&self, checkpoint: &[u8]) -> Result<(), CheckpointError> {
        let Some((cache, so_far)) = &self.search else { return Ok(()) };
        exact::read_checkpoint((&self.space.rules, cache, so_far), &self.options, checkpoint)
    }

    /// Writes a checkpoint of a search, which may be running. Pass a buffered writer.
    pub fn save(&self, out: impl Write) -> io::Result<()> {
        let Some((cache, so_far)) = &self.search else { return Ok(()) };
        exact::write_checkpoint((&self.space.rules, cache, so_far), &self.options, out)
    }

    /// Whether [`write_certificate`](Self::write_certificate) covers these rules and options.
    pub fn check_certifiable(&self) -> Result<(), NoCertificate> {
        exact::check_certifiable(&self.space, &self.options)
    }

    /// Writes the text of a certificate for the proven solution that [`run`](Self::run) has given.
    pub fn write_certificate(&self, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
        self.check_certifiable().map_err(io::Error::other)?;
        let (cache, _) = self.search.as_ref().ok_or(io::ErrorKind::InvalidInput)?;
        let (threads, monitor) = (self.options.threads.map(usize::from), Monitor::new(None, None));
        // The search has the threads, and this one writes what it sends.
        let (text, received) = std::sync::mpsc::sync_channel(4);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                Machine::single_threaded().with_threads(threads, |machine| {
                    let context = Context { machine, ..Context::new(&self.space, &monitor) };
                    exact::write_certificate(context, cache, solution, text)
                })
            });
            received.into_iter().try_for_each(|text: String| out.write_all(text.as_bytes()))
        })
    }

    /// Says that the job is soon to be stopped for good. A proof that has not yet solved an opening
    /// then leaves the remaining time to a deep search.
    pub fn wind_down(&self) {
        if let Some((_, so_far)) = &self.search {
            so_far.is_near_deadline.store(true, Relaxed);
        }
    }

    /// Does the work of [`Solver::solve`](super::Solver::solve).
    pub fn run(
        &self,
        cancel: &AtomicBool,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Solution, SolveError> {
        self.run_on(Machine::single_threaded(), &Monitor::new(Some(cancel), None), &progress)
    }

    pub(super) fn run_on(
        &self,
        machine: Machine,
        monitor: &Monitor,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Solution, SolveError> {
        let Self { space, options, search } = self;
        machine.with_threads(options.threads.map(usize::from), |machine| {
            let context = Context { space, possible_only: options.possible_only, machine, monitor };
            match search {
                Some((cache, so_far)) => exact::solve(context, (cache, so_far), options, progress),
                None => self.follow_rule(context, progress),
            }
        })
    }

    fn follow_rule(
        &self,
        context: Context,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Solution, SolveError> {
        let Self { space, options, .. } = self;
        let (done, total) = (AtomicU64::new(0), space.rules.secret_count());
        let mut codes = Vec::with_capacity(total as usize);
        for secret in space.rules.secrets() {
            context.spend(prices::SECRET).map_err(|_| SolveError::Cancelled)?;
            codes.push(secret);
        }
        let solved = |more: usize| {
            let done = done.fetch_add(more as u64, Relaxed) + more as u64;
            progress(Progress::Secrets { done, total });
        };
        let solver = OneStep::new(context, options.strategy.measure());
        let plan = solver
            .plan(codes, solver.context.rules().constraint_after(&[]), options.first, &solved)
            .map_err(|_| SolveError::Cancelled)?;
        Ok(Solution {
            tree: Tree::new(&space.rules, plan.root),
            lengths: plan.lengths,
            proven: false,
            lower_bound: None,
            width: None,
        })
    }
}

fn check(space: &SearchSpace, options: &Options) -> Result<(), SolveError> {
    let rules = &space.rules;
    let guesses = if options.possible_only { rules.secret_count() } else { rules.guess_count() };
    if options.strategy.is_search() {
        TooLarge::check_exact(guesses)?;
    } else if options.max_guesses.is_some() {
        return Err(SolveError::LimitNeedsExactStrategy);
    }
    TooLarge::check(guesses, TooLarge::LISTING_LIMIT, "solving")?;
    if space.plain().is_none() && options.strategy != Strategy::Simple {
        TooLarge::check(guesses, MOST_COLUMN_GUESSES, "solving a variant")?;
    }
    let anagrams = space.most_anagrams();
    if anagrams > MOST_ANAGRAMS {
        return Err(SolveError::TooManyAnagrams(anagrams));
    }
    match options.first {
        Some(first) if options.possible_only => rules.secret(first.symbols())?,
        Some(first) => rules.guess(first.symbols())?,
        None => return Ok(()),
    };
    Ok(())
}
