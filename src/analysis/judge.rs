//! Judges a path that another program found.

use std::fmt;

use strum::IntoStaticStr;

use super::Excess;
use crate::{
    grid::{Cell, Direction, Grid, Moves},
    plan::{Planner, Query},
    search::{Control, Path, SearchError},
};

/// Why a step is illegal. As a `&str` it is a short name in kebab case; displayed, it is a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Offence {
    /// The map has no such cell.
    Outside,
    /// The cell is blocked.
    Blocked,
    /// The cell is open, but the unit's footprint is not.
    TooWide,
    /// The cell is the one before.
    Repeated,
    /// The cell is no neighbour of the one before.
    Jump,
    /// A diagonal step under four-way rules.
    Diagonal,
    /// A diagonal step past a corner that the rules forbid.
    Corner,
}

impl fmt::Display for Offence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Outside => "the cell is outside the map",
            Self::Blocked => "the cell is blocked",
            Self::TooWide => "the unit is too wide to stand there",
            Self::Repeated => "it stays on the same cell",
            Self::Jump => "the cells are not neighbours",
            Self::Diagonal => "it is diagonal, and the rules allow only 4 moves",
            Self::Corner => "it cuts a corner that the rules forbid",
        })
    }
}

/// The first place where a path breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalStep {
    /// The index of the point that it arrives at: 1 for the first step, and 0 if the start itself is illegal.
    pub index: usize,
    /// The column and row that it leaves; the same as `to` at index 0.
    pub from: [i64; 2],
    /// The column and row that it arrives at.
    pub to: [i64; 2],
    /// What is wrong.
    pub offence: Offence,
}

impl fmt::Display for IllegalStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, from: [from_x, from_y], to: [x, y], offence } = self;
        match index {
            0 => write!(f, "the start at {x},{y} is illegal: {offence}"),
            _ => write!(f, "step {index}, from {from_x},{from_y} to {x},{y}, is illegal: {offence}"),
        }
    }
}

/// What [`judge`] makes of a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The path with its true costs, up to the first illegal step.
    pub walked: Path,
    /// Where it breaks the rules, if it does.
    pub illegal: Option<IllegalStep>,
    /// A cheapest path between the same two ends; empty if there is none.
    pub best: Path,
}

impl Verdict {
    /// The true cost, if the path is legal.
    pub fn cost(&self) -> Option<f64> {
        self.walked.cost().filter(|_| self.illegal.is_none())
    }

    /// How much dearer than the best it is, if it is legal.
    pub fn excess(&self) -> Option<Excess> {
        Some(Excess::of(self.cost()?, self.best.cost()?))
    }

    /// Whether it is legal and no path is cheaper.
    pub fn passes(&self) -> bool {
        self.excess().is_some_and(Excess::is_none)
    }
}

/// Walks a path, given as the column and row of its every cell, under the planner's rules, and finds the best
/// between its first and last.
///
/// ```
/// use wayfield::{Map, Size, analysis::judge, plan::Planner, search::Control};
/// let map = Map::from_costs(Size::new(3, 2)?, &[1, 9, 1, 1, 1, 1])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let verdict = judge(&planner, &[[0, 0], [1, 0], [2, 0]], &Control::default())?;
/// assert_eq!((verdict.cost(), verdict.best.cost()), (Some(10.0), Some(4.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(planner: &Planner, points: &[[i64; 2]], control: &Control) -> Result<Verdict, SearchError> {
    let size = planner.grid().size();
    let on_map = |&[x, y]: &[i64; 2]| size.check(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).ok();
    let illegal = points.iter().enumerate().find_map(|(index, &to)| {
        let from = points[index.saturating_sub(1)];
        let offence = match on_map(&from).zip(on_map(&to)) {
            None => Offence::Outside,
            Some((_, cell)) if index == 0 => offence_at(planner, cell)?,
            Some((left, cell)) => {
                offence_at(planner, cell).or(offence_between(planner.grid(), left, cell))?
            }
        };
        Some(IllegalStep { index, from, to, offence })
    });
    let legal = &points[..illegal.map_or(points.len(), |step| step.index)];
    let walked = Path::priced(planner.grid(), legal.iter().filter_map(on_map));
    let best = match points.first().and_then(on_map).zip(points.last().and_then(on_map)) {
        Some((start, goal)) => planner.solve_with(&Query::new(start, goal), control, &mut ())?.path,
        None => Path::default(),
    };
    Ok(Verdict { walked, illegal, best })
}

/// Why the unit cannot stand on a cell of the map.
fn offence_at(planner: &Planner, cell: Cell) -> Option<Offence> {
    let is_blocked = planner.map().cost(cell, planner.unit()).is_infinite();
    (!planner.grid().is_open(cell)).then_some(if is_blocked { Offence::Blocked } else { Offence::TooWide })
}

fn offence_between(grid: &Grid, from: Cell, to: Cell) -> Option<Offence> {
    match Direction::between(from, to) {
        None if from == to => Some(Offence::Repeated),
        None => Some(Offence::Jump),
        Some(step) if step.is_diagonal() && grid.rules().moves == Moves::Four => Some(Offence::Diagonal),
        Some(step) => grid.step(from, step).is_none().then_some(Offence::Corner),
    }
}
