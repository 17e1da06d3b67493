//! A position on the command line: a cell or, with `--world`, world coordinates.

use std::{ffi::OsString, str::FromStr};

use anyhow::Context;

use crate::{grid::Cell, map::Map};

const POINT_FLAGS: [&str; 4] = ["--from", "--via", "--to", "--through"];

#[derive(Clone, Copy, Debug)]
pub struct PointFlag([f64; 2]);

impl FromStr for PointFlag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let pair = text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        pair.map(Self).ok_or("write a point as two numbers with a comma between them, like 3,4")
    }
}

impl PointFlag {
    /// The cells that a flag's points name.
    pub fn cells(points: &[Self], flag: &str, map: &Map, in_world: bool) -> anyhow::Result<Vec<Cell>> {
        let cell = |point: &Self| {
            let cell = if in_world { point.world_cell(map) } else { point.plain_cell(map) };
            cell.with_context(|| format!("{flag} {},{}", point.0[0], point.0[1]))
        };
        points.iter().map(cell).collect()
    }

    fn plain_cell(self, map: &Map) -> anyhow::Result<Cell> {
        let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
        let Some(cell) = whole(self.0[0]).zip(whole(self.0[1])) else {
            let last = map.size().last_cell();
            let hint = if map.frame().is_some() { "; for world coordinates add --world" } else { "" };
            anyhow::bail!("this is outside the map, whose cells are whole numbers from 0,0 to {last}{hint}");
        };
        Ok(map.size().check(cell.into())?)
    }

    fn world_cell(self, map: &Map) -> anyhow::Result<Cell> {
        let frame = map.frame().context("--world needs a map with a world frame, and this one has none")?;
        frame.cell_at(self.0, map.size()).with_context(|| {
            let [[x0, y0], [x1, y1]] =
                [Cell::default(), map.size().last_cell()].map(|at| frame.centre(at, map.size()));
            format!("this is outside the map, whose corner cells lie at {x0:.3},{y0:.3} and {x1:.3},{y1:.3}")
        })
    }
}

/// Rewrites `--to 1,2 -3,4` as `--to=1,2 --to=-3,4`. The parser alone would take a negative point for a flag,
/// or the map's name for one more point.
pub fn attach_points(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut attached: Vec<OsString> = Vec::new();
    let mut flag = None;
    for argument in arguments {
        let text = argument.to_str().unwrap_or_default();
        match flag {
            Some(flag) if text.parse::<PointFlag>().is_ok() => {
                attached.pop_if(|last| last == flag);
                attached.push(format!("{flag}={text}").into());
            }
            _ => {
                flag = POINT_FLAGS.into_iter().find(|&flag| flag == text);
                attached.push(argument);
            }
        }
    }
    attached
}
