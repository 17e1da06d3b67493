//! ROS maps: a YAML file and an image. With the source's resolution and origin, one serves as a keep-out mask.

use std::io::Write;

use super::{greys::write_pgm, letters::terrain_row, losses::changed_costs};
use crate::{
    format::{
        FormatError,
        export::{
            Export,
            conventions::{frame_or_unit, not_metres_loss, y_down_loss},
            output::Output,
            raster::Raster,
            syntax::{decimal, quoted},
        },
    },
    map::{Map, Unit, WorldFrame, YAxis},
};

const IMAGE_SUFFIX: &str = ".pgm";

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    /// Free, occupied or unknown, in the greys that Nav2's map saver uses.
    Trinary,
    /// The grey is the occupancy. Of the modes that hold values between, only this needs no alpha for unknown.
    Raw,
}

impl Mode {
    fn grey(self, cost: f64, unknown: bool) -> u8 {
        match (self, cost.is_finite(), unknown) {
            (Self::Trinary, true, _) => 254,
            (Self::Trinary, false, false) => 0,
            (Self::Trinary, false, true) => 205,
            (Self::Raw, true, _) => occupancy(cost),
            (Self::Raw, false, false) => 100,
            (Self::Raw, false, true) => 255,
        }
    }

    const fn legend(self) -> &'static str {
        match self {
            Self::Trinary => "Grey 254 is free, 0 occupied and 205 unknown.",
            Self::Raw => "A grey from 0 to 99 costs 1 + grey / 10; 100 is occupied and 255 unknown.",
        }
    }
}

pub fn ros<'a>(map: &'a Map, unit: &'a Unit) -> Export<'a> {
    let (frame, costs) = (frame_or_unit(map, YAxis::Up), Raster::of_costs(map, unit));
    let is_graded = |y| costs.row(y).into_iter().any(|cost| cost.is_finite() && occupancy(cost) > 0);
    let mode = if (0..map.size().height()).any(is_graded) { Mode::Raw } else { Mode::Trinary };
    let unknown = map.palette().find("unknown");
    let losses = [oblong_loss(&frame), y_down_loss(&frame), not_metres_loss(&frame)];
    let system_loss = (frame.epsg.is_some() || frame.projection.is_some())
        .then(|| "The coordinate system is left out.".to_owned());
    Export::new(move |out| write_yaml(out, &frame, mode))
        .with_companion(IMAGE_SUFFIX, move |out| {
            write_pgm(out, costs.size, |y, line| {
                let cells = costs.row(y).into_iter().zip(terrain_row(map, y));
                line.extend(cells.map(|(cost, terrain)| mode.grey(cost, Some(terrain) == unknown)));
            })
        })
        .saying("The origin is the outer corner of the bottom-left pixel, and y grows up.")
        .saying(mode.legend())
        .saying("A keep-out filter ignores unknown cells.")
        .losing(changed_costs(map, unit, |cost| 1.0 + f64::from(occupancy(cost)) / 10.0))
        .losing(losses.into_iter().flatten().chain(system_loss))
}

fn occupancy(cost: f64) -> u8 {
    (((cost - 1.0) * 10.0 + 0.5) as u8).min(99)
}

fn oblong_loss(frame: &WorldFrame) -> Option<String> {
    let [width, height] = frame.cell_size;
    (width != height).then(|| format!("Cells of {width} × {height} become squares of {width}."))
}

fn write_yaml(out: &mut Output<'_>, frame: &WorldFrame, mode: Mode) -> Result<(), FormatError> {
    let image = (out.companion_name(IMAGE_SUFFIX))
        .ok_or_else(|| FormatError::unsupported("a ROS map is two files, so it needs a file name"))?;
    let [x, y, yaw] = [frame.origin[0], frame.origin[1], frame.rotation].map(decimal);
    writeln!(out, "image: {}\nmode: {mode}", quoted(&image))?;
    writeln!(out, "resolution: {}\norigin: [{x}, {y}, {yaw}]", decimal(frame.cell_size[0]))?;
    Ok(writeln!(out, "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196")?)
}
