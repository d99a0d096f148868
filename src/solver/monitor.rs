use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A search was cancelled or ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Tells a search when to stop.
///
/// Work is counted by the searches themselves, in units of very roughly a nanosecond. The count
/// is the same on every machine, so an answer under a budget is too.
pub(crate) enum Monitor<'a> {
    Cancel(&'a AtomicBool),
    Budget(AtomicU64),
}

impl Monitor<'_> {
    pub fn budget(work: u64) -> Self {
        Self::Budget(AtomicU64::new(work))
    }

    /// Runs `task` under a budget of at most `most`, and pays for what it used.
    pub fn lend<R>(&self, most: u64, task: impl FnOnce(&Monitor) -> R) -> R {
        let Self::Budget(left) = self else { return task(self) };
        let kept = left.load(Relaxed).saturating_sub(most);
        left.fetch_sub(kept, Relaxed);
        let result = task(self);
        left.fetch_add(kept, Relaxed);
        result
    }

    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), Stopped> {
        let stopped = match self {
            Self::Cancel(flag) => flag.load(Relaxed),
            // A search under a budget runs on one thread, so this needs no exchange.
            Self::Budget(left) => {
                let now_left = left.load(Relaxed).saturating_sub(work as u64);
                left.store(now_left, Relaxed);
                now_left == 0
            }
        };
        if stopped { Err(Stopped) } else { Ok(()) }
    }
}
