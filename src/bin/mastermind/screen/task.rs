use std::sync::mpsc::{self, Receiver};

/// Work on a thread of its own, so that thinking never blocks the keys. Replacing or dropping a
/// task abandons its answer; the coach's budgets see to it that the thread ends soon after.
pub struct Task<T>(Option<Receiver<T>>);

impl<T: Send + 'static> Task<T> {
    pub fn idle() -> Self {
        Self(None)
    }

    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        std::thread::spawn(move || sender.send(work()));
        Self(Some(answer))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, once.
    pub fn finished(&mut self) -> Option<T> {
        let answer = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        Some(answer)
    }
}
