//! Where the editor leaves its newest order, and the worker says what it is doing.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use super::Order;
use crate::search::Control;

/// What the route worker is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Idle,
    Searching,
    /// Placing landmarks, for the heuristic of that name or to speed up later searches.
    Preparing,
    /// Working ahead, so that routes can follow the next edit.
    Warming,
}

#[derive(Debug, Default)]
pub(super) struct Desk {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    order: Option<Order>,
    closed: bool,
    activity: Activity,
    control: Control,
    /// Until then, a newer order leaves the work in hand alone.
    spared_until: Option<Instant>,
}

/// The editor no longer wants answers.
pub(super) struct Closed;

impl Desk {
    /// Replaces any order that the worker has not taken yet.
    pub fn leave(&self, order: Order) {
        self.lock().order = Some(order);
        self.changed.notify_one();
        self.cancel_outdated();
    }

    /// Cancels the work in hand if a newer order is waiting and its grace has run out.
    pub fn cancel_outdated(&self) {
        let state = self.lock();
        if state.order.is_some() && state.spared_until.is_none_or(|until| until <= Instant::now()) {
            state.control.cancel();
        }
    }

    pub fn close(&self) {
        let mut state = self.lock();
        state.closed = true;
        state.control.cancel();
        self.changed.notify_one();
    }

    /// What the worker is doing, and the share of it that is done.
    pub fn activity(&self) -> (Activity, Option<f32>) {
        let state = self.lock();
        match state.activity {
            Activity::Idle if state.order.is_some() => (Activity::Searching, None),
            activity => (activity, state.control.progress()),
        }
    }

    /// The newest order, waiting for one for up to `patience`.
    pub fn take(&self, patience: Duration) -> Result<Option<Order>, Closed> {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, State::is_empty);
        waited.unwrap_or_else(PoisonError::into_inner).0.take()
    }

    /// Sleeps until there is an order.
    pub fn rest(&self) -> Result<Option<Order>, Closed> {
        let mut state = self.lock();
        state.activity = Activity::Idle;
        self.changed.wait_while(state, State::is_empty).unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Announces a piece of work, which a newer order cancels once `grace` has passed.
    pub fn begin(&self, activity: Activity, grace: Duration) -> Control {
        let mut state = self.lock();
        (state.activity, state.control) = (activity, Control::default());
        state.spared_until = Some(Instant::now() + grace);
        if state.closed || (state.order.is_some() && grace.is_zero()) {
            state.control.cancel();
        }
        state.control.clone()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_empty(&mut self) -> bool {
        self.order.is_none() && !self.closed
    }

    fn take(&mut self) -> Result<Option<Order>, Closed> {
        if self.closed {
            return Err(Closed);
        }
        self.activity = Activity::Searching;
        Ok(self.order.take())
    }
}
