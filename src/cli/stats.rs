//! `--stats`: where the time went.

use std::{
    io::{self, Write},
    time::Instant,
};

use serde::Serialize;

/// Milliseconds spent in each phase of a command.
#[derive(Default, Serialize)]
pub struct Stats {
    pub load_ms: Phase,
    pub prepare_ms: Phase,
    pub search_ms: Phase,
    pub write_ms: Phase,
}

#[derive(Default, Serialize)]
pub struct Phase(f64);

impl Phase {
    /// Runs `work` and adds its time to the phase.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        // Whole microseconds keep the line short.
        self.0 = ((self.0 + start.elapsed().as_secs_f64() * 1e3) * 1e3).round() / 1e3;
        result
    }
}

impl Stats {
    pub fn print(&self) -> io::Result<()> {
        writeln!(io::stderr(), "{}", serde_json::to_string(self)?)
    }
}
