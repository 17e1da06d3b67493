//! Placing and dragging stops on the canvas. Each is one undo step, and routes follow while it lasts.

use super::{
    Stop,
    roster::{change_route, numbered_name},
};
use crate::{
    edit::OpenEdit,
    editor::Tab,
    grid::Cell,
    map::{Map, MapError, Route},
};

/// What the next press on the map adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Route,
    Waypoint,
    Goal,
}

/// What the pointer is doing to the routes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Hand {
    #[default]
    Empty,
    Armed(Placement),
    Holding(Hold),
    /// A new route's start was clicked, and its goal follows the pointer until the next click.
    Leading(Hold),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    edit: OpenEdit,
    route: usize,
    stop: Stop,
    at: Cell,
    /// The start of a new route, where letting go means that the goal is still to be chosen.
    new_start: Option<Cell>,
}

impl Tab {
    /// What the next press on the map places, if anything.
    pub const fn placement(&self) -> Option<Placement> {
        match self.routes.hand {
            Hand::Armed(placement) => Some(placement),
            Hand::Leading(_) => Some(Placement::Goal),
            Hand::Empty | Hand::Holding(_) => None,
        }
    }

    /// The stop that moves with the pointer, and its route.
    pub const fn held_stop(&self) -> Option<(usize, Stop)> {
        match self.routes.hand {
            Hand::Holding(hold) | Hand::Leading(hold) => Some((hold.route, hold.stop)),
            Hand::Empty | Hand::Armed(_) => None,
        }
    }

    pub fn arm(&mut self, placement: Placement) {
        self.cancel_placing();
        self.routes.hand = Hand::Armed(placement);
    }

    /// A press while there is a [`placement`](Self::placement). What it adds is held until `drop_stop`.
    pub fn place(&mut self, cell: Cell) -> Result<(), MapError> {
        match std::mem::take(&mut self.routes.hand) {
            Hand::Armed(placement) => self.routes.hand = Hand::Holding(self.add(placement, cell)?),
            Hand::Leading(hold) | Hand::Holding(hold) => {
                self.routes.hand = Hand::Holding(Hold { new_start: None, ..hold });
                self.carry_stop(cell);
            }
            Hand::Empty => {}
        }
        Ok(())
    }

    /// Takes hold of a stop, and selects its route.
    pub fn grab_stop(&mut self, route: usize, stop: Stop) {
        let found =
            self.map().routes().get(route).and_then(|route| Stop::all(route).find(|&(each, _)| each == stop));
        if let Some((stop, at)) = found {
            self.select_route(route);
            let edit = self.document.begin(format!("Move {}", stop.noun()));
            self.routes.hand = Hand::Holding(Hold { edit, route, stop, at, new_start: None });
        }
    }

    /// Moves the held stop. A cell outside the map leaves it where it is.
    pub fn carry_stop(&mut self, cell: Cell) {
        if let Hand::Holding(hold) | Hand::Leading(hold) = &mut self.routes.hand
            && hold.at != cell
        {
            let moved = |map: &mut Map| change_route(map, hold.route, |route| hold.stop.move_to(route, cell));
            if self.document.amend(hold.edit, moved).is_ok() {
                hold.at = cell;
            }
        }
    }

    pub fn drop_stop(&mut self) {
        match self.routes.hand {
            Hand::Holding(hold) if hold.new_start == Some(hold.at) => self.routes.hand = Hand::Leading(hold),
            Hand::Holding(hold) => {
                self.document.commit(hold.edit);
                self.routes.hand = Hand::Empty;
            }
            _ => {}
        }
    }

    /// Puts back whatever is being placed or moved. True if there was anything.
    pub fn cancel_placing(&mut self) -> bool {
        let hand = std::mem::take(&mut self.routes.hand);
        if let Hand::Holding(hold) | Hand::Leading(hold) = hand {
            self.document.abort(hold.edit);
        }
        !matches!(hand, Hand::Empty)
    }

    /// Undo, or any other edit, ends the lead.
    pub(super) fn follow_pointer(&mut self, hovered: Option<Cell>) {
        match (self.routes.hand, hovered) {
            (Hand::Leading(hold), _) if !self.document.is_open(hold.edit) => self.routes.hand = Hand::Empty,
            (Hand::Leading(_), Some(cell)) => self.carry_stop(cell),
            _ => {}
        }
    }

    fn add(&mut self, placement: Placement, cell: Cell) -> Result<Hold, MapError> {
        let selected = self.selected_route().map(|(index, route)| (index, route.clone()));
        let (name, index, stop, route) = match (placement, selected) {
            (Placement::Waypoint, Some((index, mut route))) => {
                ("Add waypoint", Some(index), Stop::add_waypoint(&mut route, cell), route)
            }
            (Placement::Goal, Some((index, mut route))) => {
                ("Add goal", Some(index), Stop::add_goal(&mut route, cell), route)
            }
            _ => {
                let name = numbered_name("Route", self.map().routes().iter().map(|route| &route.name));
                ("Add route", None, Stop::Goal(0), Route::new(name, cell, cell))
            }
        };
        let edit = self.document.begin(name);
        self.document
            .amend(edit, |map| map.set_route(index, route))
            .inspect_err(|_| self.document.abort(edit))?;
        let route = index.unwrap_or(self.map().routes().len() - 1);
        self.select_route(route);
        Ok(Hold { edit, route, stop, at: cell, new_start: index.is_none().then_some(cell) })
    }
}
