//! An answer that follows its question, worked out in the background.

use super::scene::Scene;
use crate::{
    editor::{Notices, Tab},
    search::{Control, SearchError},
    worker::{Job, Waker},
};

/// The last answer to come in.
pub struct Shown<'a, A> {
    pub answer: &'a A,
    /// Changes with each new answer, for whatever is cached from it.
    pub serial: u64,
    /// False while a newer one is being worked out. It must then be drawn as stale.
    pub is_current: bool,
}

pub(super) type Work<Q, A> = fn(&Scene, &Q, &Control) -> Result<A, SearchError>;
type Pending<A> = Job<Result<A, SearchError>>;

struct Asked<Q> {
    scene: Scene,
    question: Q,
}

pub(super) struct Computed<Q, A> {
    /// Starts a sentence, as in "Drawing the overlay".
    name: &'static str,
    work: Work<Q, A>,
    running: Option<(Asked<Q>, Pending<A>)>,
    /// A failure is kept as no answer, so that it is not tried again.
    done: Option<(Asked<Q>, Option<A>)>,
    /// Whether `done` answers what was last asked.
    is_current: bool,
    serial: u64,
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Computed<Q, A> {
    pub const fn new(name: &'static str, work: Work<Q, A>) -> Self {
        Self { name, work, running: None, done: None, is_current: false, serial: 0 }
    }

    /// Takes in a finished answer, and starts work unless this question on this scene has one coming.
    /// With no question, it stops and frees everything.
    pub fn follow(&mut self, scene: &Scene, question: Option<Q>, waker: &Waker, notices: &mut Notices) {
        let Some(question) = question else {
            (self.running, self.done) = (None, None);
            return;
        };
        self.collect(notices);
        let is_this = |asked: &Asked<Q>| asked.question == question && asked.scene.is_same(scene);
        self.is_current = self.done.as_ref().is_some_and(|(asked, _)| is_this(asked));
        // Starting afresh at every dab of a stroke would never finish anything on a large map.
        let is_worth_waiting = |(asked, _): &(Asked<Q>, _)| is_this(asked) || scene.is_changing;
        if self.is_current {
            self.running = None;
        } else if !self.running.as_ref().is_some_and(is_worth_waiting) {
            let (work, asked) = (self.work, Asked { scene: scene.clone(), question: question.clone() });
            let scene = scene.clone();
            let job = Job::spawn(self.name, waker, move |control| work(&scene, &question, control));
            self.running = Some((asked, job));
        }
    }

    /// Marks the answer as stale, while the next question is not yet known.
    pub fn outdate(&mut self, notices: &mut Notices) {
        self.collect(notices);
        self.is_current = false;
    }

    /// The last answer with its question, unless it was for another map.
    pub fn shown(&self, tab: &Tab) -> Option<(&Q, Shown<'_, A>)> {
        let (Asked { scene, question }, answer) =
            self.done.as_ref().filter(|(asked, _)| asked.scene.fits(tab))?;
        let is_current = self.is_current && scene.is_latest(tab);
        Some((question, Shown { answer: answer.as_ref()?, serial: self.serial, is_current }))
    }

    pub const fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// The share of the work that is done, while any is under way.
    pub fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(|(_, job)| job.control().progress().unwrap_or(0.0))
    }

    fn collect(&mut self, notices: &mut Notices) {
        let Some(outcome) = self.running.as_mut().and_then(|(_, job)| job.poll()) else { return };
        let answer = notices.report(outcome).and_then(|result| notices.report(result));
        self.done = self.running.take().map(|(asked, _)| (asked, answer));
        self.serial += 1;
    }
}
