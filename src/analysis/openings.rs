//! The fewest blocked cells to open so that a unit can get through.

use std::collections::{BTreeSet, VecDeque};

use crate::{
    grid::{Cell, Corners, Direction, Footprint, Moves, Rect, disc_spans},
    map::Layer,
    plan::Planner,
    search::{Cancelled, Control},
};

/// Blocked cells that, once opened, let a unit through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings {
    /// The cells to open.
    pub cells: Vec<Cell>,
    /// Whether no smaller set would do. That is certain for a unit of one cell. A wider one can brush the
    /// same cell twice on its way, and is then charged for it twice while its way is chosen.
    pub fewest: bool,
}

/// The cells to open between `start` and any goal; `None` if the map's edge alone keeps the unit out.
pub(super) fn openings(
    planner: &Planner,
    start: Cell,
    goals: &[Cell],
    control: &Control,
) -> Result<Option<Openings>, Cancelled> {
    let Some(digger) = Digger::new(planner) else { return Ok(None) };
    // Digging out of the smaller side spares a walk over all of the larger.
    let regions = planner.regions();
    let area =
        |&cell: &Cell| regions.label(cell).map_or(0, |label| u64::from(regions.areas()[label as usize]));
    let (from, to) = if area(&start) <= goals.iter().map(area).sum() {
        (&[start][..], goals)
    } else {
        (goals, &[start][..])
    };
    Ok(digger.dig(from, to, control)?.map(|places| {
        let cells: BTreeSet<_> =
            places.into_iter().flat_map(|(place, step)| digger.newly_blocked(place, step)).collect();
        let fewest = planner.unit().rules.footprint.is_one_cell() || cells.len() == 1;
        Openings { cells: cells.into_iter().collect(), fewest }
    }))
}

/// A place for the unit, and the step that took it there unless it began there.
type Arrival = (Cell, Option<Direction>);

/// Cells `left..=right` of row `row`, all counted from the unit's own cell.
#[derive(Clone, Copy)]
struct Span {
    row: i32,
    left: i32,
    right: i32,
}

/// A search in which a step costs the number of blocked cells that the unit newly covers.
struct Digger<'a> {
    planner: &'a Planner,
    /// Where the unit can stand without reaching past the map's edge.
    room: Rect,
    directions: &'static [Direction],
    body: Vec<Span>,
    /// For each direction, the part of the body that a step that way moves onto new cells.
    edges: [Vec<Span>; 8],
}

impl<'a> Digger<'a> {
    fn new(planner: &'a Planner) -> Option<Self> {
        let (rules, size) = (planner.grid().rules(), planner.grid().size());
        let body = body(rules.footprint);
        let (before, after) = (body.first()?.row.unsigned_abs(), body.last()?.row.unsigned_abs());
        let (right, bottom) = (size.width().checked_sub(after)?, size.height().checked_sub(after)?);
        // A diagonal that needs an open side cell joins nothing that two straight steps do not.
        let moves = if rules.corners == Corners::Always { rules.moves } else { Moves::Four };
        Some(Self {
            planner,
            room: Rect { left: before, top: before, right, bottom },
            directions: moves.directions(),
            edges: Direction::ALL.map(|direction| leading_edge(&body, direction)),
            body,
        })
    }

    /// The way that opens least from a source to a target or its region, last place first.
    fn dig(
        &self,
        sources: &[Cell],
        targets: &[Cell],
        control: &Control,
    ) -> Result<Option<Vec<Arrival>>, Cancelled> {
        let regions = self.planner.regions();
        let target_regions: BTreeSet<_> = targets.iter().filter_map(|&cell| regions.label(cell)).collect();
        let targets: BTreeSet<_> = targets.iter().collect();
        let is_target = |place| match regions.label(place) {
            Some(label) => target_regions.contains(&label),
            None => targets.contains(&place),
        };
        // `Some` once a place is settled. Bucket `n` holds the arrivals that open `n` more than the first.
        let mut settled = Layer::filled(self.planner.grid().size(), None);
        let mut buckets = VecDeque::new();
        sources.iter().for_each(|&source| self.enqueue(&mut buckets, (source, None)));
        while let Some(bucket) = buckets.front_mut() {
            control.check()?;
            let Some((place, step)) = bucket.pop_front() else {
                buckets.pop_front();
                continue;
            };
            if settled.get(place) != Some(None) {
                continue;
            }
            settled.set(place, Some(step));
            if is_target(place) {
                let back = |&(cell, step): &Arrival| {
                    let before = cell.step(step?.opposite())?;
                    Some((before, settled.get(before)??))
                };
                return Ok(Some(std::iter::successors(Some((place, step)), back).collect()));
            }
            for &step in self.directions {
                if let Some(next) = place.step(step).filter(|&next| settled.get(next) == Some(None)) {
                    self.enqueue(&mut buckets, (next, Some(step)));
                }
            }
        }
        Ok(None)
    }

    fn enqueue(&self, buckets: &mut VecDeque<VecDeque<Arrival>>, (place, step): Arrival) {
        if self.room.contains(place) {
            let opened = self.newly_blocked(place, step).count();
            buckets.resize_with(buckets.len().max(opened + 1), VecDeque::new);
            buckets[opened].push_back((place, step));
        }
    }

    /// The blocked cells under a unit at `place` that were not under it before the step.
    fn newly_blocked(&self, place: Cell, step: Option<Direction>) -> impl Iterator<Item = Cell> {
        let spans = match step {
            _ if self.planner.grid().is_open(place) => &[][..],
            Some(step) => &self.edges[step as usize],
            None => &self.body,
        };
        let cells = spans.iter().flat_map(move |span| {
            let y = place.y.saturating_add_signed(span.row);
            (span.left..=span.right).map(move |dx| Cell::new(place.x.saturating_add_signed(dx), y))
        });
        cells.filter(|&cell| self.planner.map().cost(cell, self.planner.unit()).is_infinite())
    }
}

/// The cells that must be open, one span for each row from the top.
fn body(footprint: Footprint) -> Vec<Span> {
    match footprint {
        Footprint::Square(side) => {
            (0..side as i32).map(|row| Span { row, left: 0, right: side as i32 - 1 }).collect()
        }
        Footprint::Round(radius) => {
            let spans = disc_spans(radius);
            let span = |row: i32| {
                let right = spans[row.unsigned_abs() as usize] as i32 - 1;
                Span { row, left: -right, right }
            };
            (-(radius as i32)..=radius as i32).map(span).collect()
        }
    }
}

/// The part of a body that lies on cells which it did not cover before a step in this direction.
fn leading_edge(body: &[Span], direction: Direction) -> Vec<Span> {
    let (dx, dy) = direction.offset();
    let parts = body.iter().enumerate().flat_map(|(index, &span)| {
        match index.checked_add_signed(dy as isize).and_then(|earlier| body.get(earlier)) {
            None => vec![span],
            Some(earlier) => vec![
                Span { right: span.right.min(earlier.left - dx - 1), ..span },
                Span { left: span.left.max(earlier.right - dx + 1), ..span },
            ],
        }
    });
    parts.filter(|span| span.left <= span.right).collect()
}
