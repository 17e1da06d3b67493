//! The choices for a new map, and the map that they make.

use std::time::Duration;

use crate::{
    edit::{EditError, Generator, Recipe},
    grid::Size,
    map::Map,
    worker::{Job, Waker},
};

/// Generates in the background whenever its choices change, so the preview is the very map that is opened.
pub struct NewMap {
    pub generator: Generator,
    /// The width and height as typed, which may be past the limits.
    pub sides: [u32; 2],
    pub seed: u64,
    pub amount: f32,
    pub passage: u32,
    /// The recipe that the job or the outcome is for.
    cooking: Option<Recipe>,
    job: Option<Job<Result<Map, EditError>>>,
    outcome: Option<Result<Map, String>>,
    waker: Waker,
}

impl NewMap {
    const USUAL_SIDES: [u32; 2] = [128, 96];
    const BLINK: Duration = Duration::from_millis(150);
    const SEEDS: u64 = 100_000;

    /// Starts from the choices that made the last new map, if there was one.
    pub(super) fn new(last: Option<Recipe>, waker: Waker) -> Self {
        let sides = last.map_or(Self::USUAL_SIDES, |last| [last.size.width(), last.size.height()]);
        let (generator, seed) = last.map_or((Generator::default(), 1), |last| (last.generator, last.seed));
        let (amount, passage) = last.map_or(generator.usual_settings(), |last| (last.amount, last.passage));
        let mut new_map =
            Self { generator, sides, seed, amount, passage, cooking: None, job: None, outcome: None, waker };
        new_map.poll();
        new_map
    }

    /// Switches to a generator with the settings that suit it.
    pub fn choose(&mut self, generator: Generator) {
        self.generator = generator;
        (self.amount, self.passage) = generator.usual_settings();
    }

    pub fn shuffle(&mut self) {
        self.seed = (self.seed + fastrand::u64(1..Self::SEEDS)) % Self::SEEDS;
    }

    /// The last map made. While [`is_generating`](Self::is_generating), it is for earlier choices.
    pub fn preview(&self) -> Option<&Map> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// The map for the present choices, once it is made.
    pub fn ready(&self) -> Option<&Map> {
        self.preview().filter(|_| self.job.is_none() && self.cooking == self.recipe().ok())
    }

    /// Why there is no map.
    pub fn problem(&self) -> Option<&str> {
        self.outcome.as_ref()?.as_ref().err().map(String::as_str)
    }

    pub const fn is_generating(&self) -> bool {
        self.job.is_some()
    }

    /// The share that is done, once generating has taken long enough to notice.
    pub fn progress(&self) -> Option<f32> {
        let job = self.job.as_ref().filter(|job| job.elapsed() > Self::BLINK)?;
        Some(job.control().progress().unwrap_or(0.0))
    }

    /// Takes in a finished map, and starts on the choices if they have changed. Only one job runs at a time,
    /// so a dragged slider piles up no work.
    pub fn poll(&mut self) {
        self.take_outcome();
        match (self.recipe(), &self.job) {
            (Err(error), _) => {
                (self.cooking, self.job, self.outcome) = (None, None, Some(Err(error.to_string())))
            }
            (Ok(recipe), _) if self.cooking == Some(recipe) => {}
            (Ok(_), Some(outdated)) if outdated.elapsed() > Self::BLINK => outdated.cancel(),
            (Ok(_), Some(_)) => {}
            (Ok(recipe), None) => {
                self.outcome.take_if(|outcome| outcome.is_err());
                self.cooking = Some(recipe);
                self.job = Some(Job::spawn("Generating the map", &self.waker, move |control| {
                    recipe.generate(control)
                }));
            }
        }
    }

    fn take_outcome(&mut self) {
        let Some(outcome) = self.job.as_mut().and_then(Job::poll) else { return };
        if self.job.take().is_some_and(|job| job.control().is_cancelled()) {
            self.cooking = None;
        } else {
            let outcome = outcome.map_err(|error| error.to_string());
            self.outcome = Some(outcome.and_then(|map| map.map_err(|error| error.to_string())));
        }
    }

    pub(super) fn recipe(&self) -> Result<Recipe, EditError> {
        let Self { generator, sides: [width, height], seed, amount, passage, .. } = *self;
        Ok(Recipe { generator, size: Size::new(width.into(), height.into())?, seed, amount, passage })
    }
}
