//! Every method tried on the selected route, one row at a time.

use std::time::Duration;

use crossbeam_channel::{Receiver, bounded, never};

use crate::{
    analysis::{Trial, all_methods, compare},
    editor::{Tab, TabId},
    search::{Method, SearchError},
    worker::{Job, JobError, Question, Waker},
};

/// The table of all methods. It runs again if its route changes.
pub struct MethodTable {
    methods: Vec<Method>,
    trials: Vec<Trial>,
    /// The tab, and the stamp of the question, that the trials answer.
    subject: Option<(TabId, u64)>,
    job: Option<Job<Result<(), SearchError>>>,
    finished: Receiver<Trial>,
}

impl Default for MethodTable {
    fn default() -> Self {
        Self { methods: all_methods(), trials: Vec::new(), subject: None, job: None, finished: never() }
    }
}

impl MethodTable {
    /// A method that takes longer is stopped.
    pub const TIME_LIMIT: Duration = Duration::from_secs(2);

    /// Each method, with its trial once that has ended.
    pub fn rows(&self) -> impl Iterator<Item = (Method, Option<&Trial>)> {
        self.methods.iter().enumerate().map(|(row, &method)| (method, self.trials.get(row)))
    }

    pub const fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn poll(&mut self, tab: &Tab, waker: &Waker) -> Result<(), JobError> {
        let question = tab.selected_question();
        let subject = question.map(|question| (tab.id(), question.stamp));
        if subject != self.subject {
            *self = Self { subject, ..Self::default() };
            if let Some(question) = question {
                self.start(tab, question.clone(), waker);
            }
        }
        let outcome = self.job.as_mut().and_then(Job::poll);
        self.trials.extend(self.finished.try_iter());
        if outcome.is_some() {
            self.job = None;
        }
        outcome.transpose().map(drop)
    }

    fn start(&mut self, tab: &Tab, question: Question, waker: &Waker) {
        let (sender, finished) = bounded(self.methods.len());
        self.finished = finished;
        let (map, planners, methods) = (tab.map().clone(), tab.planners(), self.methods.clone());
        self.job = Some(Job::spawn("The comparison", waker, move |control| {
            let hand_in = |trial: &Trial| _ = sender.send(trial.clone());
            planners.with(&map, &question.unit, control, |planner| {
                compare(planner, &question.query, &methods, Self::TIME_LIMIT, control, hand_in).map(drop)
            })?
        }));
    }
}
