//! The timeline's position and speed.

use std::{ops::RangeInclusive, time::Instant};

/// Until the user picks a speed, a search plays in about this many seconds.
const USUAL_SECONDS: f64 = 6.0;
const SLOWEST_USUAL_SPEED: f64 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Head {
    /// At the newest step, whatever that is.
    #[default]
    Live,
    Paused(u32),
    /// With the time of the last frame, once there has been one.
    Playing(f64, Option<Instant>),
}

/// Where the timeline is. Methods take the number of steps that there are, since that grows as a search runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    head: Head,
    speed: Option<f64>,
}

impl Playback {
    /// In steps a second.
    pub const SPEEDS: RangeInclusive<f64> = 1.0..=1e6;

    pub fn step(&self, steps: u32) -> u32 {
        match self.head {
            Head::Live => steps,
            Head::Paused(step) => step.min(steps),
            Head::Playing(position, _) => (position as u32).min(steps),
        }
    }

    /// Whether it keeps to the end of the search as the map is painted.
    pub const fn is_live(&self) -> bool {
        matches!(self.head, Head::Live)
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.head, Head::Playing(..))
    }

    /// In steps a second.
    pub fn speed(&self, steps: u32) -> f64 {
        self.speed.unwrap_or_else(|| (f64::from(steps) / USUAL_SECONDS).max(SLOWEST_USUAL_SPEED).round())
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = Some(speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end()));
    }

    /// Plays on or, from the end, starts again.
    pub fn play(&mut self, steps: u32) {
        let step = self.step(steps);
        self.head = Head::Playing(if step < steps { step.into() } else { 0.0 }, None);
    }

    pub const fn pause(&mut self) {
        if let Head::Playing(position, _) = self.head {
            self.head = Head::Paused(position as u32);
        }
    }

    /// Pauses at a step. The last one is live.
    pub const fn go_to(&mut self, step: u32, steps: u32) {
        self.head = if step < steps || step == 0 { Head::Paused(step) } else { Head::Live };
    }

    /// Moves on to the time `now`. While the search is `unfinished`, it waits at the end for more.
    pub fn advance(&mut self, now: Instant, steps: u32, unfinished: bool) {
        if let Head::Playing(position, last) = self.head {
            let seconds = last.map_or(0.0, |last| now.duration_since(last).as_secs_f64());
            let next = position + seconds * self.speed(steps);
            self.head = match (next < f64::from(steps), unfinished) {
                (true, _) => Head::Playing(next, Some(now)),
                (false, true) => Head::Playing(position.max(steps.into()), Some(now)),
                (false, false) => Head::Live,
            };
        }
    }
}
