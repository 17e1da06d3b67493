//! The choices for a new map, and the map that they make.

use std::time::Duration;

use crate::{
    edit::{EditError, Generator, Recipe},
    format::import,
    grid::Size,
    map::{ImportOptions, Map},
    search::Control,
    worker::{Job, Waker},
};

const USUAL_TEXT: &str = "\
. . . . . . . . .
. # # # # # # # .
S . . # . . . # E
# # . # . # . # .
# # . . . # . . .
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    Generated(Generator),
    Typed,
}

/// They outlast the dialog, so that closing it loses nothing that was typed.
#[derive(Clone)]
pub struct MapChoices {
    pub kind: MapKind,
    /// The width and height as typed, which may be past the limits.
    pub sides: [u32; 2],
    pub seed: u64,
    pub amount: f32,
    pub passage: u32,
    pub text: String,
}

impl Default for MapChoices {
    fn default() -> Self {
        let generator = Generator::default();
        let (kind, (amount, passage)) = (MapKind::Generated(generator), generator.usual_settings());
        Self { kind, sides: [128, 96], seed: 1, amount, passage, text: USUAL_TEXT.to_owned() }
    }
}

impl MapChoices {
    const SEEDS: u64 = 100_000;

    /// Switches to a kind with the settings that suit it.
    pub const fn choose(&mut self, kind: MapKind) {
        self.kind = kind;
        if let MapKind::Generated(generator) = kind {
            (self.amount, self.passage) = generator.usual_settings();
        }
    }

    pub fn shuffle(&mut self) {
        self.seed = (self.seed + fastrand::u64(1..Self::SEEDS)) % Self::SEEDS;
    }

    fn order(&self) -> Result<Order, EditError> {
        let Self { kind, sides: [width, height], seed, amount, passage, .. } = *self;
        let MapKind::Generated(generator) = kind else { return Ok(Order::Text(self.text.clone())) };
        let size = Size::new(width.into(), height.into())?;
        Ok(Order::Recipe(Recipe { generator, size, seed, amount, passage }))
    }
}

/// The choices that decide the map.
#[derive(Clone, PartialEq)]
enum Order {
    Recipe(Recipe),
    Text(String),
}

impl Order {
    fn make(&self, control: &Control) -> Result<Map, String> {
        match self {
            Self::Recipe(recipe) => recipe.generate(control).map_err(|error| error.to_string()),
            Self::Text(text) => import::from_bytes(text.as_bytes(), &ImportOptions::default())
                .map_err(|error| error.to_string()),
        }
    }
}

/// Generates in the background whenever its choices change, so the preview is the very map that is opened.
pub struct NewMap {
    pub choices: MapChoices,
    /// What the job or the outcome is for.
    cooking: Option<Order>,
    job: Option<Job<Result<Map, String>>>,
    outcome: Option<Result<Map, String>>,
    waker: Waker,
}

impl NewMap {
    const BLINK: Duration = Duration::from_millis(150);

    pub(super) fn new(choices: MapChoices, waker: Waker) -> Self {
        let mut new_map = Self { choices, cooking: None, job: None, outcome: None, waker };
        new_map.poll();
        new_map
    }

    /// The last map made. While [`is_generating`](Self::is_generating), it is for earlier choices.
    pub fn preview(&self) -> Option<&Map> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// The map for the present choices, once it is made.
    pub fn ready(&self) -> Option<&Map> {
        self.preview().filter(|_| self.job.is_none() && self.cooking == self.choices.order().ok())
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
        match (self.choices.order(), &self.job) {
            (Err(error), _) => {
                (self.cooking, self.job, self.outcome) = (None, None, Some(Err(error.to_string())))
            }
            (Ok(order), _) if self.cooking.as_ref() == Some(&order) => {}
            (Ok(_), Some(outdated)) if outdated.elapsed() > Self::BLINK => outdated.cancel(),
            (Ok(_), Some(_)) => {}
            (Ok(order), None) => {
                self.outcome.take_if(|outcome| outcome.is_err());
                self.cooking = Some(order.clone());
                self.job =
                    Some(Job::spawn("Generating the map", &self.waker, move |control| order.make(control)));
            }
        }
    }

    fn take_outcome(&mut self) {
        let Some(outcome) = self.job.as_mut().and_then(Job::poll) else { return };
        if self.job.take().is_some_and(|job| job.control().is_cancelled()) {
            self.cooking = None;
        } else {
            self.outcome = Some(outcome.unwrap_or_else(|error| Err(error.to_string())));
        }
    }
}
