//! Other pathfinders, given the same work.

use std::{
    f64::consts::SQRT_2,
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

/// The `pathfinding` crate's A*, given every help: nodes are indices, each cell's legal steps are worked out
/// beforehand, and a step costs the entered cell's price in whole millionths.
pub fn pathfinding_astar(grid: &Grid, queries: &[(Cell, Cell)], rounds: usize) -> Duration {
    let (size, directions) = (grid.size(), grid.rules().moves.directions());
    let prices = |cost: f64| [cost, cost * SQRT_2].map(|cost| (cost * 1e6) as u32);
    let legal_steps = |cell| {
        let bit = |&direction: &Direction| u8::from(grid.step(cell, direction).is_some()) << direction as u8;
        directions.iter().map(bit).sum()
    };
    let cells: Vec<([u32; 2], u8)> =
        size.rect().cells().map(|cell| (prices(grid.cost(cell)), legal_steps(cell))).collect();
    let offsets =
        Direction::ALL.map(|direction| direction.offset()).map(|(dx, dy)| dy * size.width() as i32 + dx);
    let [straight, diagonal] = prices(grid.min_cost()).map(u64::from);
    let diagonal = if directions.len() == 8 { diagonal } else { 2 * straight };
    let (cells, offsets) = (&cells, &offsets);
    mean_of_best(rounds, queries, |&(start, goal)| {
        let steps = |&node: &u32| {
            let legal = cells[node as usize].1;
            (0..8).filter(move |step| legal >> step & 1 == 1).map(move |step| {
                let next = node.wrapping_add_signed(offsets[step]);
                (next, u64::from(cells[next as usize].0[step / 4]))
            })
        };
        let estimate = |&node: &u32| {
            let (x, y) = (node % size.width(), node / size.width());
            let (dx, dy) = (u64::from(x.abs_diff(goal.x)), u64::from(y.abs_diff(goal.y)));
            dx.abs_diff(dy) * straight + dx.min(dy) * diagonal
        };
        let [start, end] = [start, goal].map(|cell| size.index(cell) as u32);
        astar(&start, steps, estimate, |&node| node == end).expect("every query has a path")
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
