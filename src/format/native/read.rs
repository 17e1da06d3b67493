//! Builds a map from a parsed file, naming the line of whatever is wrong.

use std::collections::BTreeMap;

use ron::error::SpannedError;

use super::{
    rows::{self, RowError, Symbols},
    schema::{
        ExpectEntry, FrameEntry, MapFile, ProfileEntry, ReferenceEntry, RouteEntry, RulesEntry, SourceEntry,
        TerrainEntry, YAxisEntry, ron_options,
    },
    text::{Row, Text},
};
use crate::{
    format::{FormatError, Place},
    grid::{Cell, Footprint, RuleOverrides, Rules, Size},
    map::{
        Colour, Expectation, ImportOptions, ImportedCells, Map, Palette, Profile, ReferenceImage, Route,
        Source, Terrain, TerrainId, WorldFrame, YAxis,
    },
};

pub(super) fn read(text: &str) -> Result<Map, FormatError> {
    if text.trim().is_empty() {
        return Err(FormatError::malformed("the file is empty"));
    }
    // A RON comment ends only at a line feed.
    if text.contains('\r') && !text.contains('\n') {
        return read(&text.replace('\r', "\n"));
    }
    let file: MapFile = ron_options().from_str(text).map_err(|error| syntax_error(&error, text))?;
    Reader { text }.map(file)
}

pub(super) fn syntax_error(error: &SpannedError, text: &str) -> FormatError {
    let at = error.span.start;
    let cut_short = if text.trim_end().ends_with(')') { "" } else { "; the file seems to be cut short" };
    FormatError::malformed(format_args!("{}{cut_short}", error.code))
        .at(Place::LineColumn(at.line as u64, at.col as u64))
}

/// The size that the rows of `file` have, which was parsed from `text`.
pub(super) fn size_of_rows(file: &MapFile, text: &str) -> Result<Size, FormatError> {
    let reader = Reader { text };
    reader.implied_size(&file.rows, &Symbols::new(&reader.palette(&file.terrains)?))
}

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn map(&self, mut file: MapFile) -> Result<Map, FormatError> {
        let mut map = self.cells(file.size, self.palette(&file.terrains)?, &file.rows)?;
        self.weights(&mut map, &mut file.weights.0)?;
        let knows_cells = file.source.as_ref().is_some_and(|source| source.knows_cells);
        let imported = knows_cells.then(|| self.imported(&map, &file.rows, &file.weights.0)).transpose()?;
        let rules = overrides(&file.rules).and_then(|rules| Ok(map.set_rules(Rules::default().with(rules))?));
        rules.map_err(|error| error.at(part("rules")))?;
        for entry in &file.profiles {
            let added = profile(entry, &map).and_then(|profile| Ok(map.set_profile(None, profile)?));
            added.map_err(|error| self.locate(error, &entry.name))?;
        }
        self.routes(&mut map, &file.routes)?;
        map.set_frame(file.frame.map(frame)).map_err(|error| FormatError::from(error).at(part("frame")))?;
        map.description = file.description;
        map.source = file
            .source
            .map(|entry| source(entry, &map, imported))
            .transpose()
            .map_err(|error| error.at(part("source")))?;
        map.reference = file.reference.map(reference).transpose()?;
        Ok(map)
    }

    fn palette(&self, entries: &[TerrainEntry]) -> Result<Palette, FormatError> {
        let mut last_taken = None;
        let terrains = entries.iter().enumerate().map(|(rank, entry)| {
            last_taken = Some(&entry.name);
            let by_rank = Colour::for_dearness(rank as f32 / entries.len() as f32);
            let usual = if entry.cost.0.is_blocked() { Colour::WALL } else { by_rank };
            let colour = entry.colour.map_or(usual, |colour| colour.0);
            (Some(entry.symbol), Terrain::new(&*entry.name.0, colour, entry.cost.0))
        });
        Palette::with_symbols(terrains).map_err(|error| self.locate_or(error.into(), last_taken, "terrains"))
    }

    fn cells(&self, stated: Option<Size>, palette: Palette, rows: &[Row]) -> Result<Map, FormatError> {
        let symbols = Symbols::new(&palette);
        let size = stated.map_or_else(|| self.implied_size(rows, &symbols), Ok)?;
        if rows.len() != size.height() as usize {
            let message = format!("there are {} rows, but the map's size is {size}", rows.len());
            return Err(FormatError::malformed(message).at(part("rows")));
        }
        let mut map = Map::new(size, palette);
        let mut cells = vec![TerrainId(0); size.width() as usize];
        for (y, row) in (0..).zip(rows) {
            self.terrain_row(y, &row.now, &symbols, &mut cells)?;
            map.terrain_mut().append_row(y, &cells);
        }
        Ok(map)
    }

    /// A map typed by hand may leave its size to its rows.
    fn implied_size(&self, rows: &[Row], symbols: &Symbols) -> Result<Size, FormatError> {
        let mut cells = vec![TerrainId(0); Size::MAX_SIDE as usize];
        let width = rows.first().map_or(Ok(0), |Row { now: row, .. }| {
            rows::read_terrain(&row.0, symbols, &mut cells).map_err(self.row_error("row", 0, row))
        })?;
        Size::new(width as u64, rows.len() as u64).map_err(|error| FormatError::from(error).at(part("rows")))
    }

    fn weights(&self, map: &mut Map, rows: &mut [(u32, Row)]) -> Result<(), FormatError> {
        let size = map.size();
        let mut cells = vec![1.0; size.width() as usize];
        let mut previous = None;
        rows.sort_by_key(|&(y, _)| y);
        for &(y, Row { now: ref row, .. }) in &*rows {
            if y >= size.height() || previous.replace(y) == Some(y) {
                let fault = if y >= size.height() { "is below the map's last row" } else { "is given twice" };
                return Err(self.locate(FormatError::malformed(format_args!("weight row {y} {fault}")), row));
            }
            self.weight_row(y, row, &mut cells)?;
            map.weights_mut().append_row(y, &cells);
        }
        Ok(())
    }

    /// The map's cells with the second row of each pair in place of the first. Other chunks stay shared.
    fn imported(
        &self,
        map: &Map,
        rows: &[Row],
        weights: &[(u32, Row)],
    ) -> Result<ImportedCells, FormatError> {
        let (mut imported, width) = (ImportedCells::of(map), map.size().width() as usize);
        let (symbols, mut cells) = (Symbols::new(map.palette()).with_removed(), vec![TerrainId(0); width]);
        for (y, text) in (0..).zip(rows).filter_map(|(y, row)| Some((y, row.imported.as_ref()?))) {
            self.terrain_row(y, text, &symbols, &mut cells)?;
            imported.terrain.write_row(Cell::new(0, y), &cells);
        }
        let mut cells = vec![1.0; width];
        for (y, text) in weights.iter().filter_map(|(y, row)| Some((*y, row.imported.as_ref()?))) {
            self.weight_row(y, text, &mut cells)?;
            imported.weights.write_row(Cell::new(0, y), &cells);
        }
        Ok(imported)
    }

    fn terrain_row(
        &self,
        y: u32,
        row: &Text,
        symbols: &Symbols,
        cells: &mut [TerrainId],
    ) -> Result<(), FormatError> {
        let read = rows::read_terrain(&row.0, symbols, cells);
        read.and_then(|found| rows::check_width(found, cells.len())).map_err(self.row_error("row", y, row))
    }

    fn weight_row(&self, y: u32, row: &Text, cells: &mut [f32]) -> Result<(), FormatError> {
        let read = rows::read_weights(&row.0, cells).and_then(|found| rows::check_width(found, cells.len()));
        read.map_err(self.row_error("weight row", y, row))
    }

    fn routes(&self, map: &mut Map, entries: &[RouteEntry]) -> Result<(), FormatError> {
        let mut last_taken = None;
        let routes = entries.iter().inspect(|entry| last_taken = Some(&entry.name)).map(route);
        map.take_routes(routes).map_err(|error| self.locate_or(error.into(), last_taken, "routes"))
    }

    fn row_error(&self, kind: &str, y: u32, row: &Text) -> impl FnOnce(RowError) -> FormatError {
        move |error| self.locate(FormatError::malformed(format_args!("{kind} {y} {error}")), row)
    }

    fn locate_or(&self, error: FormatError, name: Option<&Text>, field: &str) -> FormatError {
        match name {
            Some(name) => self.locate(error, name),
            None => error.at(part(field)),
        }
    }

    /// Adds the line of a string, which is known unless escapes made the parser copy it.
    fn locate(&self, error: FormatError, string: &Text) -> FormatError {
        let offset = string.0.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        match self.text.get(..offset) {
            Some(before) => error.at(Place::Line(before.matches('\n').count() as u64 + 1)),
            None => error,
        }
    }
}

fn part(field: &str) -> Place {
    Place::Part(format!("`{field}`"))
}

fn overrides(entry: &RulesEntry) -> Result<RuleOverrides, FormatError> {
    if entry.size.is_some() && entry.radius.is_some() {
        return Err(FormatError::malformed("a unit is square or round: give `size` or `radius`, not both"));
    }
    Ok(RuleOverrides {
        moves: entry.moves.map(|word| word.0),
        corners: entry.corners.map(|word| word.0),
        step: entry.step.map(|word| word.0),
        diagonal: entry.diagonal.map(|word| word.0),
        footprint: entry.size.map(Footprint::Square).or(entry.radius.map(Footprint::Round)),
    })
}

fn profile(entry: &ProfileEntry, map: &Map) -> Result<Profile, FormatError> {
    let mut costs = BTreeMap::new();
    for (terrain, cost) in &entry.costs.0 {
        if costs.insert(map.terrain_named(terrain)?, cost.0).is_some() {
            return Err(FormatError::malformed(format_args!("the profile prices `{terrain}` twice")));
        }
    }
    Ok(Profile { name: entry.name.0.to_string(), costs, rules: overrides(&entry.rules)? })
}

fn route(entry: &RouteEntry) -> Route {
    let cells = |pairs: &[(u32, u32)]| pairs.iter().copied().map(Cell::from).collect();
    Route {
        name: entry.name.0.to_string(),
        profile: entry.profile.clone(),
        start: entry.start.into(),
        waypoints: cells(&entry.waypoints),
        goals: cells(&entry.goals),
        expectation: entry.expect.map(|expect| match expect {
            ExpectEntry::Reachable => Expectation::Reachable,
            ExpectEntry::Unreachable => Expectation::Unreachable,
            ExpectEntry::CostAtMost(bound) => Expectation::CostAtMost(bound),
            ExpectEntry::CostAtLeast(bound) => Expectation::CostAtLeast(bound),
        }),
    }
}

fn frame(entry: FrameEntry) -> WorldFrame {
    let FrameEntry { cell_size, origin, y_axis, rotation, unit, epsg, projection } = entry;
    let y_axis = match y_axis {
        YAxisEntry::Down => YAxis::Down,
        YAxisEntry::Up => YAxis::Up,
    };
    WorldFrame { cell_size, origin, y_axis, rotation, unit, epsg, projection }
}

fn source(entry: SourceEntry, map: &Map, cells: Option<ImportedCells>) -> Result<Source, FormatError> {
    let SourceEntry { path, costs, layers, level, property, invert, terrains: given, frame: own, .. } = entry;
    let costs = costs.0.into_iter().map(|(name, cost)| (name, cost.0)).collect();
    let mut terrains = BTreeMap::new();
    for (terrain, (name, cost)) in given.0 {
        terrains.insert(map.terrain_named(&terrain)?, (name, cost.0));
    }
    let options = ImportOptions { costs, layers, level, property, invert };
    Ok(Source { path: path.into(), options, terrains, frame: own.map(frame), cells })
}

fn reference(entry: ReferenceEntry) -> Result<ReferenceImage, FormatError> {
    let ReferenceEntry { path, opacity, scale, offset, above } = entry;
    let placed = scale > 0.0 && offset.iter().chain([&scale]).all(|number| number.is_finite());
    if !placed || !(0.0..=1.0).contains(&opacity) {
        let message = "the picture needs an opacity from 0 to 1, a scale above 0 and a finite offset";
        return Err(FormatError::malformed(message).at(part("reference")));
    }
    Ok(ReferenceImage { path: path.into(), opacity, scale, offset, above })
}
