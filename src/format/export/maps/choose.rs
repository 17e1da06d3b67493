//! Picks the writer for a map.

use super::{greys, letters, losses, ros};
use crate::{
    format::export::{
        Export, MapFormat,
        picture::{draw_map, write_picture},
        raster::{self, NpyType, Raster},
        tiled::{self, Dialect},
    },
    map::{Map, Unit},
};

impl<'a> Export<'a> {
    /// A map, with the costs that `unit` pays for each cell.
    pub fn map(map: &'a Map, unit: &'a Unit, format: MapFormat) -> Self {
        let costs = Raster::of_costs(map, unit);
        let blocked_as = |mark: &str| format!("Each number is a cell's cost; {mark} is blocked.");
        let export = match format {
            MapFormat::Csv => raster::delimited(costs, b',', "0").saying(blocked_as("0")),
            MapFormat::Tsv => raster::delimited(costs, b'\t', "0").saying(blocked_as("0")),
            MapFormat::Json => raster::json(costs, "0").saying(blocked_as("0")),
            MapFormat::Npy => raster::npy(costs, NpyType::Float64).saying(blocked_as("inf")),
            MapFormat::Asc => raster::asc(costs, map).saying(blocked_as("NODATA")),
            MapFormat::MovingAi => letters::moving_ai(map, unit),
            MapFormat::Text => letters::text(map, unit),
            MapFormat::Png => greys::png(map, unit),
            MapFormat::Pgm => greys::pgm(map, unit),
            MapFormat::Picture => Self::new(|out| write_picture(out, &draw_map(map, 1.0)))
                .saying("One pixel a cell, in its terrain's colour; weights are shading.")
                .losing(["Costs are left out: each colour needs a price when it is read.".to_owned()]),
            MapFormat::Tiled => tiled::map(map, unit, Dialect::Xml),
            MapFormat::TiledJson => tiled::map(map, unit, Dialect::Json),
            MapFormat::Ros => ros::ros(map, unit),
        };
        export.losing(losses::beyond_costs(map, unit, format))
    }
}
