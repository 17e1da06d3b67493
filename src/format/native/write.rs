//! Writes a map line by line, so that a small edit is a small diff and no copy of the file is held.

use std::{io::Write, path::Path};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{
    links, rows,
    schema::{
        ExpectEntry, FrameEntry, Pairs, ProfileEntry, ReferenceEntry, RouteEntry, RulesEntry, SourceEntry,
        TerrainEntry, Text, VERSION, YAxisEntry, ron_options,
    },
    word::Word,
};
use crate::{
    format::FormatError,
    grid::{Cell, Footprint, RuleOverrides, Rules},
    map::{Expectation, Map, Palette, Profile, ReferenceImage, Route, Source, TerrainId, WorldFrame, YAxis},
};

/// Linked files are named relative to `folder`, where one is given.
pub(super) fn write(map: &Map, folder: Option<&Path>, out: &mut dyn Write) -> Result<(), FormatError> {
    let palette = map.palette();
    writeln!(out, "#![enable(implicit_some)]\n// A Wayfield map.\n(")?;
    field(out, "version", Some(VERSION))?;
    field(out, "description", Some(&map.description).filter(|text| !text.is_empty()))?;
    field(out, "size", Some((map.size().width(), map.size().height())))?;
    field(out, "rules", Some(rules_entry(all_of(map.rules()))))?;
    list(out, "terrains", terrain_entries(palette))?;
    list(out, "profiles", map.profiles().iter().map(|profile| profile_entry(profile, palette)))?;
    list(out, "routes", map.routes().iter().map(route_entry))?;
    field(out, "frame", map.frame().cloned().map(frame_entry))?;
    field(out, "source", map.source.clone().map(|source| source_entry(source, palette, folder)))?;
    field(out, "reference", map.reference.as_ref().map(|image| reference_entry(image, folder)))?;
    terrain_rows(map, out)?;
    weight_rows(map, out)?;
    Ok(writeln!(out, ")")?)
}

fn inline(value: &impl Serialize) -> Result<String, FormatError> {
    let one_line = PrettyConfig::new().depth_limit(0);
    ron_options().to_string_pretty(value, one_line).map_err(FormatError::unsupported)
}

fn field(out: &mut dyn Write, name: &str, value: Option<impl Serialize>) -> Result<(), FormatError> {
    value.map_or(Ok(()), |value| Ok(writeln!(out, "    {name}: {},", inline(&value)?)?))
}

fn list(out: &mut dyn Write, name: &str, items: impl Iterator<Item: Serialize>) -> Result<(), FormatError> {
    writeln!(out, "    {name}: [")?;
    for item in items {
        writeln!(out, "        {},", inline(&item)?)?;
    }
    Ok(writeln!(out, "    ],")?)
}

/// No symbol needs an escape, so rows go between quotes as they are.
fn terrain_rows(map: &Map, out: &mut dyn Write) -> Result<(), FormatError> {
    let (mut cells, mut text) = (vec![TerrainId(0); map.size().width() as usize], String::new());
    writeln!(out, "    rows: [")?;
    for y in 0..map.size().height() {
        map.terrain().read_row(Cell::new(0, y), &mut cells);
        text.clear();
        rows::write_terrain(&cells, map.palette().symbols(), &mut text)?;
        writeln!(out, "        \"{text}\",")?;
    }
    Ok(writeln!(out, "    ],")?)
}

/// The braces are there even with no weights, so that the first painted weight adds just one line.
fn weight_rows(map: &Map, out: &mut dyn Write) -> Result<(), FormatError> {
    let plain = vec![1.0; map.size().width() as usize];
    let (mut cells, mut text) = (plain.clone(), String::new());
    let height = if map.weights().is_all(1.0) { 0 } else { map.size().height() };
    writeln!(out, "    weights: {{")?;
    for y in 0..height {
        map.weights().read_row(Cell::new(0, y), &mut cells);
        if cells != plain {
            text.clear();
            rows::write_weights(&cells, &mut text)?;
            writeln!(out, "        {y}: \"{text}\",")?;
        }
    }
    Ok(writeln!(out, "    }},")?)
}

fn all_of(rules: Rules) -> RuleOverrides {
    RuleOverrides {
        moves: Some(rules.moves),
        corners: Some(rules.corners),
        step: Some(rules.step),
        diagonal: Some(rules.diagonal),
        footprint: Some(rules.footprint),
    }
}

fn rules_entry(rules: RuleOverrides) -> RulesEntry {
    let (size, radius) = match rules.footprint {
        None => (None, None),
        Some(Footprint::Square(side)) => (Some(side), None),
        Some(Footprint::Round(radius)) => (None, Some(radius)),
    };
    RulesEntry {
        moves: rules.moves.map(Word),
        corners: rules.corners.map(Word),
        step: rules.step.map(Word),
        diagonal: rules.diagonal.map(Word),
        size,
        radius,
    }
}

fn terrain_entries(palette: &Palette) -> impl Iterator<Item = TerrainEntry<'_>> {
    palette.terrains().iter().zip(palette.symbols()).map(|(terrain, &symbol)| TerrainEntry {
        symbol,
        name: Text(terrain.name.as_str().into()),
        cost: Word(terrain.cost),
        colour: Some(Word(terrain.colour)),
    })
}

fn profile_entry<'a>(profile: &'a Profile, palette: &Palette) -> ProfileEntry<'a> {
    let costs =
        profile.costs.iter().filter_map(|(&id, &cost)| Some((palette.get(id)?.name.clone(), Word(cost))));
    ProfileEntry {
        name: Text(profile.name.as_str().into()),
        costs: Pairs(costs.collect()),
        rules: rules_entry(profile.rules),
    }
}

fn route_entry(route: &Route) -> RouteEntry<'_> {
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.x, cell.y)).collect();
    RouteEntry {
        name: Text(route.name.as_str().into()),
        profile: route.profile.clone(),
        start: (route.start.x, route.start.y),
        waypoints: pairs(&route.waypoints),
        goals: pairs(&route.goals),
        expect: route.expectation.map(|expectation| match expectation {
            Expectation::Reachable => ExpectEntry::Reachable,
            Expectation::Unreachable => ExpectEntry::Unreachable,
            Expectation::CostAtMost(bound) => ExpectEntry::CostAtMost(bound),
            Expectation::CostAtLeast(bound) => ExpectEntry::CostAtLeast(bound),
        }),
    }
}

fn frame_entry(frame: WorldFrame) -> FrameEntry {
    let WorldFrame { cell_size, origin, y_axis, rotation, unit, epsg, projection } = frame;
    let y_axis = match y_axis {
        YAxis::Down => YAxisEntry::Down,
        YAxis::Up => YAxisEntry::Up,
    };
    FrameEntry { cell_size, origin, y_axis, rotation, unit, epsg, projection }
}

fn source_entry(source: Source, palette: &Palette, folder: Option<&Path>) -> SourceEntry {
    let Source { path, options, terrains, frame } = source;
    let named = |(id, (name, cost))| Some((palette.get(id)?.name.clone(), (name, Word(cost))));
    SourceEntry {
        path: links::stored(&path, folder),
        costs: Pairs(options.costs.into_iter().map(|(name, cost)| (name, Word(cost))).collect()),
        layers: options.layers,
        level: options.level,
        property: options.property,
        invert: options.invert,
        terrains: Pairs(terrains.into_iter().filter_map(named).collect()),
        frame: frame.map(frame_entry),
    }
}

fn reference_entry(image: &ReferenceImage, folder: Option<&Path>) -> ReferenceEntry {
    let ReferenceImage { ref path, opacity, scale, offset, above } = *image;
    ReferenceEntry { path: links::stored(path, folder), opacity, scale, offset, above }
}
