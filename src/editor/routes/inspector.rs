//! The selected route's search, recorded to be watched, with a second method beside it if wanted.

use std::time::Instant;

use super::Playback;
use crate::{
    map::Map,
    plan::Query,
    search::Method,
    worker::{JobError, Planners, Question, Recording, Take, Trace, Waker},
};

/// One or two recorded searches on one timeline.
#[derive(Debug, Default)]
pub struct Inspector {
    pub playback: Playback,
    /// The method that runs beside the side panel's.
    pub rival: Option<Method>,
    runs: Vec<Run>,
    /// Whether the last poll brought steps, so that more are likely to be waiting.
    streaming: bool,
}

#[derive(Debug)]
struct Run {
    /// The stamp of the question, and the method, that it records.
    subject: Option<(u64, Method)>,
    recording: Recording,
}

impl Inspector {
    /// The search that a view shows, and its method. The rival's is the second.
    pub fn run(&self, pane: usize) -> Option<(&Recording, Method)> {
        self.runs.get(pane).and_then(|run| Some((&run.recording, run.subject?.1)))
    }

    /// The number of steps of the longer search, so far.
    pub fn steps(&self) -> u32 {
        self.recordings().map(|recording| recording.trace.steps()).max().unwrap_or(0)
    }

    /// The step that the timeline is at.
    pub fn step(&self) -> u32 {
        self.playback.step(self.steps())
    }

    /// Whether a view has reached the end of its search, where the path is known.
    pub fn shows_end(&self, pane: usize) -> bool {
        let ended = |recording: &Recording| !recording.is_running() && self.step() >= recording.trace.steps();
        self.playback.is_live() || self.run(pane).is_none_or(|(recording, _)| ended(recording))
    }

    /// Whether a search took more steps than could be kept.
    pub fn is_cut_short(&self) -> bool {
        self.recordings().any(Recording::is_cut_short)
    }

    pub fn is_recording(&self) -> bool {
        self.runs.len() != self.panes() || self.recordings().any(Recording::is_running)
    }

    /// How many searches it shows side by side.
    pub const fn panes(&self) -> usize {
        1 + self.rival.is_some() as usize
    }

    /// Whether the next frame will differ from this one.
    pub(super) const fn is_moving(&self) -> bool {
        self.streaming || self.playback.is_playing()
    }

    /// Takes in new steps, and moves the timeline on.
    pub(super) fn poll(&mut self, now: Instant) -> Result<(), JobError> {
        self.streaming = false;
        for run in &mut self.runs {
            self.streaming |= run.recording.poll()?;
        }
        self.playback.advance(now, self.steps(), self.is_recording());
        let step = self.step();
        self.runs.iter_mut().for_each(|run| run.recording.trace.seek(step));
        Ok(())
    }

    /// Records afresh whatever no longer matches the question.
    pub(super) fn follow(&mut self, map: &Map, question: &Question, planners: &Planners, waker: &Waker) {
        let idle = || Run { subject: None, recording: Recording::new(Trace::DEFAULT_BYTES) };
        self.runs.resize_with(self.panes(), idle);
        for (run, method) in self.runs.iter_mut().zip([question.query.method].into_iter().chain(self.rival)) {
            if run.subject.replace((question.stamp, method)) != run.subject {
                let query = Query { method, ..question.query.clone() };
                run.recording.start(
                    Take { map: map.clone(), unit: question.unit.clone(), query },
                    planners,
                    waker,
                );
            }
        }
    }

    /// Frees the recordings, which are made again when next needed.
    pub(super) fn rest(&mut self) {
        self.runs.clear();
        self.playback.pause();
    }

    fn recordings(&self) -> impl Iterator<Item = &Recording> {
        self.runs.iter().map(|run| &run.recording)
    }
}
