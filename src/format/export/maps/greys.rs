//! Maps as grey images, on the scale by which such images are read.

use std::io::Write;

use image::ExtendedColorType;

use super::losses::changed_costs;
use crate::{
    format::{
        FormatError,
        export::{Export, output::Output, picture::write_png, raster::Raster},
    },
    grid::Size,
    map::{Map, Unit},
};

const COST_PER_GREY: f64 = 9.0 / 255.0;

pub fn png<'a>(map: &'a Map, unit: &'a Unit) -> Export<'a> {
    let costs = Raster::of_costs(map, unit);
    let export = Export::new(move |out| {
        let size = costs.size;
        let pixels = out.collect_rows(size, |y, line| line.extend(costs.row(y).into_iter().map(grey)))?;
        write_png(out, &pixels, (size.width(), size.height()), ExtendedColorType::L8)
    });
    described(export, map, unit)
}

pub fn pgm<'a>(map: &'a Map, unit: &'a Unit) -> Export<'a> {
    let costs = Raster::of_costs(map, unit);
    let export = Export::new(move |out| {
        write_pgm(out, costs.size, |y, line| line.extend(costs.row(y).into_iter().map(grey)))
    });
    described(export, map, unit)
}

pub fn write_pgm(
    out: &mut Output<'_>,
    size: Size,
    encode: impl Fn(u32, &mut Vec<u8>) + Sync,
) -> Result<(), FormatError> {
    writeln!(out, "P5\n{} {}\n255", size.width(), size.height())?;
    out.write_rows(size, encode)
}

fn described<'a>(export: Export<'a>, map: &Map, unit: &Unit) -> Export<'a> {
    export
        .saying("One pixel a cell. Black is blocked; any other grey costs 1 + 9 × (255 − grey) / 255.")
        .losing(changed_costs(map, unit, |cost| 1.0 + f64::from(u8::MAX - grey(cost)) * COST_PER_GREY))
}

fn grey(cost: f64) -> u8 {
    if cost.is_finite() { ((255.5 - (cost - 1.0) / COST_PER_GREY) as u8).max(1) } else { 0 }
}
