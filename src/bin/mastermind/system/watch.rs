//! Runs a search while watching the clock and signals, saving checkpoints and showing progress.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use mastermind::Variant;
use mastermind::solver::{Job, Options, Progress, Solution, SolveError};

use crate::system::checkpoint::Checkpoint;
use crate::system::failure::{Result, Status};
use crate::system::progress::{BAR_DELAY, ProgressDisplay};
use crate::system::signals::StopRequests;

const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum StopCause {
    Signal(Status),
    TimeLimit,
}

pub struct SearchRunner<'a> {
    pub rules: &'a Variant,
    pub options: &'a Options,
    pub time_limit: Option<Duration>,
    pub checkpoint: Option<Checkpoint>,
    /// Whether progress is written as lines, not as a bar.
    pub logs_progress: bool,
}

pub struct SearchOutcome {
    pub result: std::result::Result<Solution, SolveError>,
    /// What cut the search short, if anything did.
    pub stop: Option<StopCause>,
    /// The result of saving the final checkpoint.
    pub saved: Result,
}

#[derive(Default)]
struct SharedState {
    cancel: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

impl SearchRunner<'_> {
    pub fn run(mut self, job: &Arc<Job>) -> SearchOutcome {
        let (requests, shared) = (StopRequests::listen(), Arc::new(SharedState::default()));
        let (sender, results) = mpsc::channel();
        std::thread::spawn({
            let (job, shared) = (Arc::clone(job), Arc::clone(&shared));
            move || {
                let record = |progress| {
                    if let Ok(mut latest) = shared.progress.try_lock() {
                        *latest = Some(progress);
                    }
                };
                // The receiver is gone if a one-step strategy was stopped.
                let _ = sender.send(job.run(&shared.cancel, record));
            }
        });

        let latest = || shared.progress.lock().map_or(None, |latest| *latest);
        let mut display = ProgressDisplay::new(
            self.rules,
            self.options,
            threads(self.options),
            self.logs_progress,
        );
        let (start, mut stop) = (Instant::now(), None);
        let result = loop {
            let is_late = self.time_limit.is_some_and(|limit| start.elapsed() >= limit);
            stop = requests
                .status()
                .map(StopCause::Signal)
                .or(is_late.then_some(StopCause::TimeLimit))
                .or(stop);
            shared.cancel.store(stop.is_some() && start.elapsed() >= TICK, Relaxed);
            // Half a one-step strategy is no use, so there is nothing to wait for.
            if shared.cancel.load(Relaxed) && !self.options.strategy.is_search() {
                break Err(SolveError::Cancelled);
            }
            // With a checkpoint, the proof can go on in another run.
            let is_half_over = self.time_limit.is_some_and(|limit| start.elapsed() >= limit / 2);
            if is_half_over && self.checkpoint.is_none() {
                job.wind_down();
            }
            if let (Some(checkpoint), None) = (&mut self.checkpoint, stop) {
                checkpoint.save_if_due(job);
            }
            match results.recv_timeout(TICK) {
                Ok(result) => break result,
                Err(RecvTimeoutError::Disconnected) => panic!("the solver's thread failed"),
                Err(RecvTimeoutError::Timeout) => display.show(latest(), start.elapsed()),
            }
        };
        display.finish(latest(), start.elapsed());
        let saved = self.checkpoint.map_or(Ok(()), |mut checkpoint| checkpoint.save(job));
        SearchOutcome { result, stop, saved }
    }
}

/// Runs a job for at most `time`, without showing progress.
pub fn run_for(time: Duration, job: &Job) -> std::result::Result<Solution, SolveError> {
    let (cancel, (running, ended)) = (&AtomicBool::new(false), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || cancel.store(ended.recv_timeout(time).is_err(), Relaxed));
        let _running = running;
        job.run(cancel, |_| {})
    })
}

pub fn threads(options: &Options) -> usize {
    options.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from)
}

/// Shows that work without a measure of progress is still going on.
pub fn with_spinner<R>(work: impl FnOnce() -> R) -> R {
    with_labelled_spinner("thinking", work)
}

pub fn with_labelled_spinner<R>(label: &'static str, work: impl FnOnce() -> R) -> R {
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(BAR_DELAY) == Err(RecvTimeoutError::Timeout) {
                let spinner = ProgressBar::new_spinner().with_message(label);
                while ended.recv_timeout(2 * TICK) == Err(RecvTimeoutError::Timeout) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        let _running = running;
        work()
    })
}
