//! Writes a map's rows of terrain and of weights, a line each.

use std::io::Write;

use super::rows;
use crate::{
    format::FormatError,
    grid::Cell,
    map::{ImportedCells, Layer, Map, MapError, TerrainId},
};

pub(super) fn terrain_rows(
    map: &Map,
    imported: Option<&ImportedCells>,
    out: &mut dyn Write,
) -> Result<(), FormatError> {
    let symbol = |id: TerrainId| map.palette().symbols().get(id.index()).copied();
    let old_symbol = |id| if id == ImportedCells::REMOVED { Some(rows::REMOVED_SYMBOL) } else { symbol(id) };
    let mut row = RowPair::new(map.terrain(), imported.map(|cells| &cells.terrain), TerrainId(0));
    writeln!(out, "    rows: [")?;
    for y in 0..map.size().height() {
        row.read(y);
        let text = row.spell(
            |cells, text| rows::write_terrain(cells, symbol, text),
            |cells, text| rows::write_terrain(cells, old_symbol, text),
        )?;
        writeln!(out, "        {text},")?;
    }
    Ok(writeln!(out, "    ],")?)
}

/// The braces are there even with no weights, so that the first painted weight adds just one line.
pub(super) fn weight_rows(
    map: &Map,
    imported: Option<&ImportedCells>,
    out: &mut dyn Write,
) -> Result<(), FormatError> {
    let (plain, imported) = (vec![1.0; map.size().width() as usize], imported.map(|cells| &cells.weights));
    let is_unused = map.weights().is_all(1.0) && imported.is_none_or(|weights| weights.is_all(1.0));
    let mut row = RowPair::new(map.weights(), imported, 1.0);
    writeln!(out, "    weights: {{")?;
    for y in 0..if is_unused { 0 } else { map.size().height() } {
        row.read(y);
        if row.now != plain || row.is_painted() {
            writeln!(out, "        {y}: {},", row.spell(rows::write_weights, rows::write_weights)?)?;
        }
    }
    Ok(writeln!(out, "    }},")?)
}

/// One row of a layer as it is now and as it was imported, which share a line.
struct RowPair<'a, T> {
    layers: (&'a Layer<T>, Option<&'a Layer<T>>),
    now: Vec<T>,
    imported: Vec<T>,
}

impl<'a, T: Copy + PartialEq> RowPair<'a, T> {
    fn new(now: &'a Layer<T>, imported: Option<&'a Layer<T>>, blank: T) -> Self {
        let row = vec![blank; now.size().width() as usize];
        Self { layers: (now, imported), now: row.clone(), imported: row }
    }

    fn read(&mut self, y: u32) {
        self.layers.0.read_row(Cell::new(0, y), &mut self.now);
        self.layers.1.iter().for_each(|layer| layer.read_row(Cell::new(0, y), &mut self.imported));
    }

    fn is_painted(&self) -> bool {
        self.layers.1.is_some() && self.now != self.imported
    }

    /// No terrain's symbol needs an escape, so the row as it is now goes between quotes as it is.
    fn spell(
        &self,
        write_now: impl Fn(&[T], &mut String) -> Result<(), MapError>,
        write_imported: impl Fn(&[T], &mut String) -> Result<(), MapError>,
    ) -> Result<String, MapError> {
        let (mut now, mut imported) = (String::from('"'), String::new());
        write_now(&self.now, &mut now)?;
        now.push('"');
        if !self.is_painted() {
            return Ok(now);
        }
        write_imported(&self.imported, &mut imported)?;
        Ok(format!("({now}, \"{}\")", imported.replace('\\', "\\\\")))
    }
}
