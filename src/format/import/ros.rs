//! ROS maps: a YAML file and its image, read as Nav2's map server reads them.

use std::path::Path;

use serde::Deserialize;

use super::{
    SourceFormat, Survey,
    cells::{Cells, Label},
    linked,
    pixels::{LEVEL, Pixels, Rgba},
    text::quote,
};
use crate::{
    format::{FormatError, Place},
    map::{Colour, Cost, ImportOptions, WorldFrame, YAxis},
};

/// Occupancy runs from free to occupied, as in a `nav_msgs/OccupancyGrid`.
const FREE: u8 = 0;
const OCCUPIED: u8 = 100;
const UNKNOWN: u8 = 101;

#[derive(Deserialize)]
struct Description {
    image: String,
    resolution: f64,
    origin: [f64; 3],
    occupied_thresh: f64,
    free_thresh: f64,
    negate: Option<Switch>,
    mode: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "`negate` must be 0, 1, true or false")]
enum Switch {
    Bool(bool),
    Number(i64),
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub(super) fn read(text: &str, path: Option<&Path>, options: &ImportOptions) -> Result<Survey, FormatError> {
    let description = parse(text)?;
    let rule = Rule::new(&description, options.invert)?;
    let image = linked::locate(path, &description.image)?;
    let pixels = Pixels::decode(&linked::read_cells(&image, "image", options)?);
    let mut survey = classify(&pixels.map_err(|error| error.in_file(&image))?, &rule, options)?;
    let [x, y, rotation] = description.origin;
    survey.map.set_frame(Some(WorldFrame {
        cell_size: [description.resolution; 2],
        origin: [x, y],
        y_axis: YAxis::Up,
        rotation,
        unit: "m".to_owned(),
        ..WorldFrame::default()
    }))?;
    Ok(survey)
}

pub(super) fn image_file(text: &str) -> Result<String, FormatError> {
    parse(text).map(|description| description.image)
}

fn parse(text: &str) -> Result<Description, FormatError> {
    serde_saphyr::from_str(text).map_err(|error| {
        let message = error.without_snippet().to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let place = error.location().map(|at| Place::LineColumn(at.line(), at.column()));
        FormatError { place, ..FormatError::malformed(format!("it cannot be read as a ROS map: {cause}")) }
    })
}

fn classify(pixels: &Pixels, rule: &Rule, options: &ImportOptions) -> Result<Survey, FormatError> {
    let (mut cells, mut is_defined) = (Cells::new(pixels.size, options), [false; 256]);
    let mut define = |cells: &mut Cells, occupancies: &[u8]| {
        for &occupancy in occupancies {
            if !std::mem::replace(&mut is_defined[usize::from(occupancy)], true) {
                let value = cells.label(label(occupancy))?;
                cells.define_code(occupancy, value);
            }
        }
        Ok::<_, FormatError>(())
    };
    define(&mut cells, &[FREE, OCCUPIED, UNKNOWN])?;
    let of_grey: Vec<_> = (0..=u8::MAX).map(|grey| rule.occupancy(grey.into(), true)).collect();
    let mut occupancies = Vec::new();
    pixels.each_row(|row| {
        occupancies.clear();
        occupancies.extend(row.iter().map(|&pixel| match pixel {
            [red, green, blue, u16::MAX] if red == green && green == blue && red.is_multiple_of(LEVEL) => {
                of_grey[usize::from(red / LEVEL)]
            }
            _ => rule.occupancy(mean_grey(pixel), pixel[3] == u16::MAX),
        }));
        define(&mut cells, &occupancies)?;
        cells.push_codes(&occupancies)
    })?;
    cells.finish(SourceFormat::Ros)
}

fn mean_grey([red, green, blue, _]: Rgba) -> f64 {
    (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0 / f64::from(LEVEL)
}

fn label(occupancy: u8) -> Label {
    match occupancy {
        FREE => Label::new("free", Some(Cost::ONE)).alias(FREE),
        OCCUPIED => Label::new("occupied", Some(Cost::BLOCKED)).alias(OCCUPIED),
        UNKNOWN => Label::new("unknown", Some(Cost::BLOCKED)).alias(-1).colour(Colour([0x8a, 0x93, 0x9e])),
        value => Label::new(value.to_string(), Cost::new(f64::from(10 + value) / 10.0).ok()),
    }
}

/// How a grey becomes an occupancy.
struct Rule {
    mode: Mode,
    free: f64,
    occupied: f64,
    /// Whether a brighter pixel is more occupied.
    rises_with_grey: bool,
}

impl Rule {
    fn new(description: &Description, invert: bool) -> Result<Self, FormatError> {
        let name = description.mode.as_deref().unwrap_or("trinary");
        let unknown =
            |_| FormatError::malformed(format!("{} is not a mode: use trinary, scale or raw", quote(name)));
        let mode = name.parse().map_err(unknown)?;
        let (free, occupied) = (description.free_thresh, description.occupied_thresh);
        if mode != Mode::Raw && free.partial_cmp(&occupied).is_none_or(|order| order.is_gt()) {
            return Err(FormatError::malformed(format!(
                "`free_thresh` {free} is not below `occupied_thresh` {occupied}"
            )));
        }
        let negate = !matches!(description.negate, None | Some(Switch::Bool(false) | Switch::Number(0)));
        Ok(Self { mode, free, occupied, rises_with_grey: (negate || mode == Mode::Raw) != invert })
    }

    fn occupancy(&self, grey: f64, is_opaque: bool) -> u8 {
        let chance = if self.rises_with_grey { grey / 255.0 } else { 1.0 - grey / 255.0 };
        match self.mode {
            Mode::Raw => ((chance * 255.0).round() as u8).min(UNKNOWN),
            _ if !is_opaque => UNKNOWN,
            _ if chance >= self.occupied => OCCUPIED,
            _ if chance <= self.free => FREE,
            Mode::Trinary => UNKNOWN,
            Mode::Scale => (100.0 * (chance - self.free) / (self.occupied - self.free)).round() as u8,
        }
    }
}
