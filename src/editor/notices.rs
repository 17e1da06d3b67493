//! Short messages that need no answer.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    Warning,
    Error,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub severity: Severity,
    pub text: String,
    /// An error stays until it is dismissed.
    expires: Option<Instant>,
}

/// The notices on show, oldest first.
#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    const MOST_SHOWN: usize = 4;

    pub fn info(&mut self, text: impl Display) {
        self.push(Severity::Info, text.to_string(), Some(Duration::from_secs(4)));
    }

    pub fn warn(&mut self, text: impl Display) {
        self.push(Severity::Warning, text.to_string(), Some(Duration::from_secs(12)));
    }

    pub fn error(&mut self, text: impl Display) {
        self.push(Severity::Error, text.to_string(), None);
    }

    /// Passes on a result's value, or shows its error.
    pub fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.error(error)).ok()
    }

    pub fn shown(&self) -> &[Notice] {
        &self.0
    }

    pub fn dismiss(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    pub fn dismiss_all(&mut self) {
        self.0.clear();
    }

    /// Drops those whose time is up, and tells how long the next has left.
    pub(super) fn expire(&mut self, now: Instant) -> Option<Duration> {
        self.0.retain(|notice| notice.expires.is_none_or(|end| end > now));
        self.0.iter().filter_map(|notice| notice.expires).min().map(|end| end - now)
    }

    fn push(&mut self, severity: Severity, text: String, lifetime: Option<Duration>) {
        self.0.retain(|notice| notice.text != text);
        while self.0.len() >= Self::MOST_SHOWN {
            // Good news must not push an unread error off the screen.
            let passing = self.0.iter().position(|notice| notice.expires.is_some());
            let Some(oldest) = passing.or(lifetime.is_none().then_some(0)) else { break };
            self.0.remove(oldest);
        }
        self.0.push(Notice { severity, text, expires: lifetime.map(|lifetime| Instant::now() + lifetime) });
    }
}
