//! Other pathfinders, given the same work.

use std::{
    io::{Seek, Write},
    process::{Command, Stdio},
    time::Duration,
};

use pathfinding::prelude::astar;
use wayfield::{
    Cell, Map,
    grid::{Direction, Grid},
};

use crate::support::mean_of_best;

/// The `pathfinding` crate's A*, used as its manual shows, with steps priced in whole millionths.
pub fn pathfinding_astar(grid: &Grid, queries: &[(Cell, Cell)], rounds: usize) -> Duration {
    let whole = |cost: f64| (cost * 1e6) as u64;
    let directions = grid.rules().moves.directions();
    let straight = whole(grid.min_cost());
    let diagonal = if directions.len() == 8 { whole(grid.min_cost() * 2_f64.sqrt()) } else { 2 * straight };
    mean_of_best(rounds, queries, |&(start, goal)| {
        let steps = |&cell: &Cell| {
            let step = move |&direction: &Direction| {
                Some((cell.step(direction)?, whole(grid.step(cell, direction)?)))
            };
            directions.iter().filter_map(step)
        };
        let estimate = |cell: &Cell| {
            let (dx, dy) = (u64::from(cell.x.abs_diff(goal.x)), u64::from(cell.y.abs_diff(goal.y)));
            dx.abs_diff(dy) * straight + dx.min(dy) * diagonal
        };
        astar(&start, steps, estimate, |&cell| cell == goal).expect("every query has a path")
    })
}

/// Times the program that `WAYFIELD_PEER` names, if there is one and it does this job.
///
/// It gets the job (`query` or `field`), the number of neighbours and the rounds as arguments. Its input is a
/// line of `width height`, a line of `from_x from_y to_x to_y` for all the queries, and each cell's cost as a
/// little-endian `f64`. It prints a name and its mean time in seconds.
pub fn external(job: &str, map: &Map, queries: &[(Cell, Cell)], rounds: usize) -> Option<(String, Duration)> {
    let program = std::env::var_os("WAYFIELD_PEER")?;
    let (size, unit) = (map.size(), map.default_unit());
    let ends: Vec<_> =
        queries.iter().map(|(from, to)| format!("{} {} {} {}", from.x, from.y, to.x, to.y)).collect();
    let mut bytes = format!("{} {}\n{}\n", size.width(), size.height(), ends.join(" ")).into_bytes();
    bytes.extend(size.rect().cells().flat_map(|cell| map.cost(cell, &unit).to_le_bytes()));
    let mut input = tempfile::tempfile().expect("a temporary file");
    input.write_all(&bytes).and_then(|()| input.rewind()).expect("room for the peer's input");

    let arguments = [job.to_owned(), map.rules().moves.to_string(), rounds.to_string()];
    let output = Command::new(program).args(arguments).stdin(input).stderr(Stdio::inherit()).output();
    let output = output.ok().filter(|output| output.status.success()).expect("the peer should run");
    let (name, seconds) = str::from_utf8(&output.stdout).ok()?.trim().rsplit_once(' ')?;
    Some((name.to_owned(), Duration::from_secs_f64(seconds.parse().ok()?)))
}
