//! Cancelling long work and following its progress.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

/// Work that was stopped through its [`Control`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// A handle on long work. Clones share one state, so another thread can cancel the work or read its progress.
///
/// ```
/// use wayfield::search::{Cancelled, Control};
/// let control = Control::default();
/// control.clone().cancel();
/// assert_eq!(control.check(), Err(Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    /// Millionths done, plus one; 0 until the first report.
    progress: AtomicU32,
}

const PROGRESS_STEPS: f32 = 1e6;

impl Control {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether the work was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Fails once the work was asked to stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// Reports the share of the work that is done, from 0 to 1.
    pub fn set_progress(&self, done: f32) {
        self.0.progress.store((done.clamp(0.0, 1.0) * PROGRESS_STEPS).round() as u32 + 1, Relaxed);
    }

    /// The share of the work that is done, if it has said.
    pub fn progress(&self) -> Option<f32> {
        self.0.progress.load(Relaxed).checked_sub(1).map(|done| done as f32 / PROGRESS_STEPS)
    }
}
