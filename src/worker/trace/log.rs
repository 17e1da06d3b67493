//! The record of a search.

use std::iter::successors;

use super::{Shade, departures::Departures, tiles::Tiles};
use crate::{
    grid::{Cell, Rect},
    search::{Side, Visit},
};

/// Something that a search did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Opened(Visit),
    Expanded(Visit),
}

/// Stands for no opening.
const NONE: u32 = u32::MAX;

/// One stay of a cell on the open list. There are millions, so it is packed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    column_and_row: [u16; 2],
    pub side: Side,
    /// Whether it left the list by being expanded, rather than replaced.
    pub expanded: bool,
    pub step: u32,
    pub parent: u32,
    /// The same cell's opening before this one.
    earlier: u32,
    pub g: f32,
    pub h: f32,
    pub f: f32,
}

impl Opening {
    pub fn cell(&self) -> Cell {
        Cell::new(self.column_and_row[0].into(), self.column_and_row[1].into())
    }
}

/// A search that can be looked at as it was after any step. A step is one cell expanded; step 0 is the start.
#[derive(Debug)]
pub struct Trace {
    pub(super) openings: Vec<Opening>,
    pub(super) departures: Departures,
    /// The opening that each step expanded.
    pub(super) expansions: Vec<u32>,
    pub(super) shown_step: u32,
    tiles: Tiles,
    /// The first opening and the first step of the last leg of the route.
    leg: (usize, u32),
    most_bytes: usize,
}

impl Trace {
    /// Room for a million steps of any algorithm.
    pub const DEFAULT_BYTES: usize = 192 << 20;

    /// An empty trace that stops recording once it holds about `most_bytes`.
    pub fn new(most_bytes: usize) -> Self {
        // Memory that is only reserved costs nothing, while moving a long list would cost several frames.
        let most_openings = most_bytes / size_of::<Opening>();
        Self {
            openings: Vec::with_capacity(most_openings),
            departures: Departures::with_capacity(most_openings),
            expansions: Vec::with_capacity(most_openings),
            shown_step: 0,
            tiles: Tiles::default(),
            leg: (0, 0),
            most_bytes,
        }
    }

    /// Makes way for another search.
    pub fn clear(&mut self) {
        self.openings.clear();
        self.departures.clear();
        self.expansions.clear();
        self.tiles.clear();
        (self.shown_step, self.leg) = (0, (0, 0));
    }

    /// Appends what a search did next. False if the trace is full, in which case it ends on a whole step.
    pub fn record(&mut self, events: &[Event]) -> bool {
        for event in events {
            match event {
                Event::Opened(visit) => self.open(visit),
                Event::Expanded(_) if self.bytes() >= self.most_bytes => return false,
                Event::Expanded(visit) => self.expand(visit),
            }
        }
        true
    }

    /// The number of steps recorded.
    pub const fn steps(&self) -> u32 {
        self.expansions.len() as u32
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.openings)
            + size_of_val(&*self.expansions)
            + self.departures.bytes()
            + self.tiles.bytes()
    }

    /// Shows the search as it was after a step, or after the last one recorded.
    pub fn seek(&mut self, step: u32) {
        self.shown_step = step.min(self.steps());
        self.tiles.seek(self.shown_step);
    }

    /// The step that it shows.
    pub const fn step(&self) -> u32 {
        self.shown_step
    }

    /// The shades of a run of cells from `start` rightward. There is at least one.
    pub fn shades_from(&self, start: Cell) -> &[Shade] {
        self.tiles.shown_from(start)
    }

    /// Grows whenever the shades may have changed.
    pub const fn revision(&self) -> u64 {
        self.tiles.revision()
    }

    /// The parts of the map whose shades may differ from those of an earlier revision; `None` if all may.
    pub fn redrawn_since(&self, revision: u64) -> Option<impl Iterator<Item = Rect>> {
        self.tiles.redrawn_since(revision)
    }

    /// A cell's openings, newest first.
    pub(super) fn openings_of(&self, cell: Cell) -> impl Iterator<Item = (usize, &Opening)> {
        let at = |index: u32| Some((index as usize, self.openings.get(index as usize)?));
        successors(self.tiles.newest(cell).and_then(at), move |(_, opening)| at(opening.earlier))
    }

    fn newest_in_leg(&self, cell: Cell, side: Side) -> Option<usize> {
        let mut in_leg = self.openings_of(cell).take_while(|&(index, _)| index >= self.leg.0);
        in_leg.find(|(_, opening)| opening.side == side).map(|(index, _)| index)
    }

    fn waiting(&self, visit: &Visit) -> Option<usize> {
        self.newest_in_leg(visit.cell, visit.side).filter(|&index| self.departures.step_of(index).is_none())
    }

    fn open(&mut self, visit: &Visit) {
        if visit.parent.is_none() && self.steps() > self.leg.1 {
            self.begin_leg();
        }
        if let Some(replaced) = self.waiting(visit) {
            self.departures.leave(replaced, self.steps());
        }
        self.tiles.shade_from(self.steps(), visit.cell, Shade::frontier(visit.side));
        self.push(visit);
    }

    fn push(&mut self, visit: &Visit) -> usize {
        let index = self.openings.len();
        let parent = visit.parent.and_then(|parent| self.newest_in_leg(parent, visit.side));
        self.openings.push(Opening {
            column_and_row: [visit.cell.x as u16, visit.cell.y as u16],
            side: visit.side,
            expanded: false,
            step: self.steps(),
            parent: parent.map_or(NONE, |parent| parent as u32),
            earlier: self.tiles.newest(visit.cell).unwrap_or(NONE),
            g: visit.g as f32,
            h: visit.h as f32,
            f: visit.f as f32,
        });
        self.departures.push();
        self.tiles.set_newest(visit.cell, index as u32);
        index
    }

    fn expand(&mut self, visit: &Visit) {
        let index = self.waiting(visit).unwrap_or_else(|| self.push(visit));
        self.expansions.push(index as u32);
        self.departures.leave(index, self.steps());
        self.openings[index].expanded = true;
        self.tiles.shade_from(self.steps(), visit.cell, Shade::visited(visit.side));
    }

    /// The search from a waypoint starts afresh, so what the last one left on its list is dropped.
    fn begin_leg(&mut self) {
        let step = self.steps();
        for (index, opening) in self.openings.iter().enumerate().skip(self.leg.0) {
            if self.departures.leave(index, step) {
                self.tiles.shade_from(step, opening.cell(), Shade::Unseen);
            }
        }
        self.leg = (self.openings.len(), step);
    }
}
