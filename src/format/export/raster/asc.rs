//! ESRI ASCII grids, and the `.prj` that places them on the Earth.

use std::io::Write;

use super::Raster;
use crate::{
    format::export::{
        Export,
        conventions::{frame_or_unit, y_down_loss},
        syntax::brief,
    },
    format::systems,
    map::{Map, WorldFrame, YAxis},
};

const NO_DATA: &str = "-9999";

/// A grid that lies where `map` does.
pub fn asc<'a>(raster: Raster<'a>, map: &Map) -> Export<'a> {
    let frame = frame_or_unit(map, YAxis::Up);
    let (size, [left, bottom], [dx, dy]) = (raster.size, frame.origin, frame.cell_size);
    let mut export = Export::new(move |out| {
        writeln!(out, "ncols {}\nnrows {}", size.width(), size.height())?;
        writeln!(out, "xllcorner {left}\nyllcorner {bottom}")?;
        if dx == dy { writeln!(out, "cellsize {dx}") } else { writeln!(out, "dx {dx}\ndy {dy}") }?;
        writeln!(out, "NODATA_value {NO_DATA}")?;
        out.write_rows(size, |y, line| {
            raster.push_row(y, b' ', NO_DATA, line);
            line.push(b'\n');
        })
    });
    let projection = frame.projection.clone().or_else(|| frame.epsg.and_then(systems::esri_text));
    let system_loss = frame.epsg.filter(|_| projection.is_none()).map(|code| {
        format!("EPSG:{code} is left out, as its definition is not known here: assign it in your GIS.")
    });
    if let Some(text) = projection {
        export = export.with_companion(".prj", move |out| Ok(out.write_all(text.as_bytes())?));
    }
    export
        .saying("The first row is north, and the origin is the lower-left corner.")
        .losing([rotation_loss(&frame), y_down_loss(&frame), system_loss].into_iter().flatten())
}

fn rotation_loss(frame: &WorldFrame) -> Option<String> {
    let degrees = brief(frame.rotation.to_degrees());
    (frame.rotation != 0.0)
        .then(|| format!("The rotation of {degrees}° is left out: the grid lies north up."))
}
