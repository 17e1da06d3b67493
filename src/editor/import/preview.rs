//! A file on show before it is imported. Each change of a choice reads it again, off the UI thread.

use std::{collections::BTreeMap, path::PathBuf};

use super::Reading;
use crate::{
    editor::{TabId, files::file_name},
    format::FormatError,
    map::{Cost, ImportOptions, Map},
    worker::{Job, Waker},
};

pub struct Preview {
    pub(super) path: PathBuf,
    /// The tab whose cells it will replace; without one, it opens a new tab.
    pub target: Option<TabId>,
    /// Whether to import as soon as the reading under way is done.
    pub(super) is_accepted: bool,
    /// What the user calls the source's values in a new map.
    pub names: BTreeMap<String, String>,
    options: ImportOptions,
    /// Whether the options have changed since the last reading began.
    is_stale: bool,
    job: Option<Job<Result<Reading, FormatError>>>,
    reading: Option<Reading>,
    error: Option<String>,
}

impl Preview {
    pub(super) const fn new(path: PathBuf, options: ImportOptions, target: Option<TabId>) -> Self {
        Self {
            path,
            target,
            is_accepted: false,
            names: BTreeMap::new(),
            options,
            is_stale: true,
            job: None,
            reading: None,
            error: None,
        }
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    pub const fn options(&self) -> &ImportOptions {
        &self.options
    }

    pub fn choose(&mut self, change: impl FnOnce(&mut ImportOptions)) {
        change(&mut self.options);
        (self.is_stale, self.is_accepted) = (true, false);
    }

    /// Prices a source value, or with `None` leaves it to the file again.
    pub fn set_price(&mut self, name: &str, cost: Option<Cost>) {
        self.choose(|options| {
            options.costs.retain(|(priced, _)| priced != name);
            options.costs.extend(cost.map(|cost| (name.to_owned(), cost)));
        });
    }

    /// The price that the user gave a source value, which the reading on show may not have yet.
    pub fn price(&self, name: &str) -> Option<Cost> {
        self.options.costs.iter().find(|(priced, _)| priced == name).map(|&(_, cost)| cost)
    }

    /// Prices the labels on show by name, so that one added to the source later is asked about, not guessed.
    pub fn price_the_rest(&mut self, cost: Cost) {
        let unpriced = self.reading.iter().flat_map(|reading| reading.survey.unpriced());
        let names: Vec<_> = unpriced.filter(|name| self.price(name).is_none()).map(str::to_owned).collect();
        names.iter().for_each(|name| self.set_price(name, Some(cost)));
    }

    /// The last reading that succeeded.
    pub const fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }

    /// Why the file cannot be read with the present choices.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub const fn is_reading(&self) -> bool {
        self.is_stale || self.job.is_some()
    }

    /// The map for the present choices, if they leave nothing open.
    pub fn finished_map(&self) -> Option<&Map> {
        self.reading.as_ref().filter(|_| !self.is_reading() && self.error.is_none())?.finished_map()
    }

    /// An error that no choice caused, and so no choice can mend.
    pub(super) fn dead_end(&self) -> Option<&str> {
        self.error().filter(|_| {
            self.reading.is_none() && !self.is_reading() && self.options == ImportOptions::default()
        })
    }

    /// A reading cannot be interrupted, so the next waits for it, and typing never piles them up.
    pub(super) fn poll(&mut self, waker: &Waker) {
        if let Some(outcome) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            match outcome {
                Ok(Ok(reading)) => (self.reading, self.error) = (Some(reading), None),
                Ok(Err(error)) => self.error = Some(error.to_string()),
                Err(failure) => self.error = Some(failure.to_string()),
            }
        }
        if self.job.is_none() && std::mem::take(&mut self.is_stale) {
            let (path, options) = (self.path.clone(), self.options.clone());
            self.job = Some(Job::spawn("Reading the file", waker, move |_| Reading::of(&path, &options)));
        }
    }
}
