//! Streams a search from a background thread into a trace.

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

use super::{Event, Trace};
use crate::{
    map::{Map, Unit},
    plan::Query,
    search::{Answer, Observer, SearchError, Visit},
    worker::{Job, JobError, Planners, Waker},
};

const EVENTS_IN_A_BATCH: usize = 1_024;
/// The search waits when it is this far ahead of the window.
const MOST_UNREAD_BATCHES: usize = 32;
/// How long one poll may spend on batches. The window polls twice a frame.
const POLL_BUDGET: Duration = Duration::from_micros(220);

/// A search to record.
#[derive(Clone, Debug)]
pub struct Take {
    pub map: Map,
    pub unit: Unit,
    pub query: Query,
}

/// A search that runs in the background and is recorded as it goes.
#[derive(Debug)]
pub struct Recording {
    pub trace: Trace,
    job: Option<Job<Result<Answer, SearchError>>>,
    batches: Option<Receiver<Vec<Event>>>,
    outcome: Option<Result<Answer, SearchError>>,
    /// The trace is still that of the search before, which looks calmer than an empty one for a frame.
    stale: bool,
    cut_short: bool,
}

impl Recording {
    /// Records nothing until [`start`](Self::start), and never more than `most_bytes`.
    pub fn new(most_bytes: usize) -> Self {
        Self {
            trace: Trace::new(most_bytes),
            job: None,
            batches: None,
            outcome: None,
            stale: true,
            cut_short: false,
        }
    }

    /// Cancels the running search, and starts another.
    pub fn start(&mut self, take: Take, planners: &Planners, waker: &Waker) {
        // Cancelled before the next one asks for a planner, so that it waits for this one's.
        self.job = None;
        let (sender, batches) = bounded(MOST_UNREAD_BATCHES);
        let mut recorder = Recorder { batch: Vec::new(), batches: Some(sender), waker: waker.clone() };
        let planners = planners.clone();
        self.job = Some(Job::spawn("The recorded search", waker, move |control| {
            let Take { map, unit, query } = take;
            let outcome = planners
                .with(&map, &unit, control, |planner| planner.solve_with(&query, control, &mut recorder));
            recorder.flush();
            outcome?
        }));
        (self.batches, self.outcome, self.stale, self.cut_short) = (Some(batches), None, true, false);
    }

    /// Takes in what has come, for a small part of a frame. True if the trace changed, in which case more may be waiting.
    pub fn poll(&mut self) -> Result<bool, JobError> {
        let (deadline, received) = (Instant::now() + POLL_BUDGET, self.receive());
        while Instant::now() < deadline && self.receive() {}
        if self.batches.is_none()
            && let Some(outcome) = self.job.as_mut().and_then(Job::poll)
        {
            self.job = None;
            self.outcome = Some(outcome?);
        }
        Ok(received)
    }

    /// Whether the search has more to tell.
    pub const fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the trace is that of an earlier search.
    pub const fn is_stale(&self) -> bool {
        self.stale
    }

    /// Whether the search took more steps than the trace has room for.
    pub const fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// How the search ended, once it has.
    pub const fn outcome(&self) -> Option<&Result<Answer, SearchError>> {
        self.outcome.as_ref()
    }

    fn receive(&mut self) -> bool {
        let batch = match self.batches.as_ref().map(Receiver::try_recv) {
            Some(Ok(batch)) => batch,
            Some(Err(TryRecvError::Empty)) => return false,
            Some(Err(TryRecvError::Disconnected)) | None => {
                self.batches = None;
                return false;
            }
        };
        if std::mem::take(&mut self.stale) {
            self.trace.clear();
        }
        if !self.trace.record(&batch) {
            (self.batches, self.cut_short) = (None, true);
        }
        true
    }
}

/// Stops watching once nobody listens, and the search then runs on at full speed.
struct Recorder {
    batch: Vec<Event>,
    batches: Option<Sender<Vec<Event>>>,
    waker: Waker,
}

impl Recorder {
    fn push(&mut self, event: Event) {
        self.batch.push(event);
        if self.batch.len() == EVENTS_IN_A_BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let batch = std::mem::replace(&mut self.batch, Vec::with_capacity(EVENTS_IN_A_BATCH));
        self.batches.take_if(|batches| batches.send(batch).is_err());
        self.waker.wake();
    }
}

impl Observer for Recorder {
    fn opened(&mut self, visit: Visit) {
        self.push(Event::Opened(visit));
    }

    fn expanded(&mut self, visit: Visit) {
        self.push(Event::Expanded(visit));
    }

    fn is_watching(&self) -> bool {
        self.batches.is_some()
    }
}
