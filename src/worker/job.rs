//! One piece of work on a thread of its own.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, bounded};

use super::Waker;
use crate::search::Control;

/// Why background work gave no result. The message is fit to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{job} stopped on an internal error: {cause}")]
pub struct JobError {
    job: String,
    cause: String,
}

impl JobError {
    fn new(job: &str, cause: impl ToString) -> Self {
        Self { job: job.to_owned(), cause: cause.to_string() }
    }
}

/// Runs `work`, turning a panic into an error that names the job.
fn guarded<T>(job: &str, work: impl FnOnce() -> T) -> Result<T, JobError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| JobError::new(job, panic_message(&*payload)))
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    payload.downcast_ref::<&str>().copied().or_else(owned).unwrap_or("no reason was given")
}

/// Work that runs off the window's thread. Dropping it cancels the work without waiting for it.
#[derive(Debug)]
pub struct Job<T> {
    name: String,
    control: Control,
    started: Instant,
    outcome: Receiver<Result<T, JobError>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and wakes the window once it ends. The name starts a sentence, as in "Saving".
    pub fn spawn(name: &str, waker: &Waker, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let (sender, outcome) = bounded(1);
        let control = Control::default();
        let run = {
            let (name, control, waker, sender) =
                (name.to_owned(), control.clone(), waker.clone(), sender.clone());
            move || {
                if sender.send(guarded(&name, || work(&control))).is_ok() {
                    waker.wake();
                }
            }
        };
        // A job's name may hold a file's, and the name of a thread must not hold a NUL.
        if let Err(refusal) = thread::Builder::new().name("wayfield job".to_owned()).spawn(run) {
            sender.send(Err(JobError::new(name, refusal))).ok();
            waker.wake();
        }
        Self { name: name.to_owned(), control, started: Instant::now(), outcome }
    }
}

impl<T> Job<T> {
    /// The outcome, once, as soon as the work has ended.
    pub fn poll(&mut self) -> Option<Result<T, JobError>> {
        self.outcome.try_recv().ok()
    }

    /// Asks the work to stop. It still gives an outcome.
    pub fn cancel(&self) {
        self.control.cancel();
    }

    /// The work's progress, and whether it was cancelled.
    pub const fn control(&self) -> &Control {
        &self.control
    }

    /// What it is doing.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long ago it started.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
