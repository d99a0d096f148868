//! Tests programs side by side, with a progress bar, and leaves nothing running.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use mastermind::notation::counted;

use super::session::Program;
use super::strays;
use crate::system::failure::Status;
use crate::system::progress::BAR_DELAY;
use crate::system::signals::Requests;

const TICK: Duration = Duration::from_millis(50);
const STEPS: u64 = 1000;

pub struct Pool<'a> {
    pub commands: &'a [String],
    pub timeout: Duration,
    /// How many programs run at once for each core.
    pub per_core: usize,
}

pub struct Results<R> {
    /// In the order of the commands. After an interruption, only those that were finished.
    pub reports: Vec<R>,
    pub interruption: Option<Status>,
}

/// How far the test of one program has come.
#[derive(Default)]
pub struct Gauge(AtomicU64);

impl Gauge {
    pub fn set(&self, done: u64, all: u64) {
        self.0.store(done * STEPS / all.max(1), Relaxed);
    }
}

impl Pool<'_> {
    pub fn run<R: Send>(&self, test: impl Fn(&Program, &Gauge) -> R + Sync) -> Results<R> {
        let requests = Requests::listen();
        strays::adopt();
        let (cancel, next) = (AtomicBool::new(false), AtomicUsize::new(0));
        let gauges: Vec<Gauge> = self.commands.iter().map(|_| Gauge::default()).collect();
        let (sender, finished) = mpsc::channel();
        let work = |sender: mpsc::Sender<(usize, R)>| loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(command) = self.commands.get(number) else { return };
            let report =
                test(&Program::new(command, number, self.timeout, &cancel), &gauges[number]);
            gauges[number].set(1, 1);
            if cancel.load(Relaxed) || sender.send((number, report)).is_err() {
                return;
            }
        };

        let style = ProgressStyle::with_template("{bar:24} {elapsed:>4}  {wide_msg}");
        let bar = ProgressBar::new(STEPS * gauges.len() as u64)
            .with_style(style.expect("the template is valid"));
        let (start, mut reports) = (Instant::now(), Vec::new());
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            for sender in vec![sender; (cores * self.per_core).min(gauges.len())] {
                scope.spawn(|| work(sender));
            }
            loop {
                match finished.recv_timeout(TICK) {
                    Ok(report) => reports.push(report),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                cancel.store(requests.heard().is_some(), Relaxed);
                if start.elapsed() >= BAR_DELAY {
                    bar.set_position(gauges.iter().map(|gauge| gauge.0.load(Relaxed)).sum());
                    let all = counted(gauges.len() as u64, "program");
                    bar.set_message(format!("{} of {all} done", reports.len()));
                }
            }
        });
        bar.finish_and_clear();
        strays::end(None);
        reports.sort_by_key(|(number, _)| *number);
        let reports = reports.into_iter().map(|(_, report)| report).collect();
        Results { reports, interruption: requests.heard() }
    }
}
