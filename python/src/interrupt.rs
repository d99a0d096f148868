//! Runs long work without the interpreter's lock, and stops it at Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::error::Result;

const TICK: Duration = Duration::from_millis(50);
/// A search recurses deeply. Only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// `work` gets a flag that is set at a signal, or once `time_limit` has passed.
///
/// It runs on another thread, because Python handles signals only on its main one.
pub fn run<T: Send>(
    py: Python,
    time_limit: Option<Duration>,
    work: impl FnOnce(Arc<AtomicBool>) -> Result<T> + Send,
) -> Result<T> {
    let (cancel, start) = (Arc::new(AtomicBool::new(false)), Instant::now());
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the work ends.
            let ((working, ended), flag) = (mpsc::channel::<()>(), cancel.clone());
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                let _working = working;
                work(flag)
            });
            let (worker, mut signal) = (worker.map_err(PyErr::from)?, Ok(()));
            while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                signal = signal.and_then(|()| Python::attach(|py| py.check_signals()));
                let is_late = time_limit.is_some_and(|limit| start.elapsed() >= limit);
                cancel.store(signal.is_err() || is_late, Relaxed);
            }
            signal?;
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
