//! Writes a map line by line, so that a small edit is a small diff and no copy of the file is held.

use std::{io::Write, path::Path};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{
    links,
    pairs::Pairs,
    schema::{
        ExpectEntry, FIRST_VERSION, FrameEntry, ProfileEntry, ReferenceEntry, RouteEntry, RulesEntry,
        SourceEntry, TerrainEntry, VERSION, YAxisEntry, ron_options,
    },
    text::Text,
    word::Word,
    write_cells,
};
use crate::{
    format::FormatError,
    grid::{Cell, Footprint, RuleOverrides, Rules},
    map::{Expectation, Map, Palette, Profile, ReferenceImage, Route, Source, WorldFrame, YAxis},
};

/// Linked files are named relative to `folder`, where one is given.
pub(super) fn write(map: &Map, folder: Option<&Path>, out: &mut dyn Write) -> Result<(), FormatError> {
    let (palette, imported) = (map.palette(), map.imported_cells());
    writeln!(out, "#![enable(implicit_some)]\n// A Wayfield map.\n(")?;
    field(out, "version", Some(if imported.is_some() { VERSION } else { FIRST_VERSION }))?;
    field(out, "description", Some(&map.description).filter(|text| !text.is_empty()))?;
    field(out, "size", Some((map.size().width(), map.size().height())))?;
    field(out, "rules", Some(rules_entry(all_of(map.rules()))))?;
    list(out, "terrains", terrain_entries(palette))?;
    list(out, "profiles", map.profiles().iter().map(|profile| profile_entry(profile, palette)))?;
    list(out, "routes", map.routes().iter().map(route_entry))?;
    field(out, "frame", map.frame().cloned().map(frame_entry))?;
    field(out, "source", map.source.clone().map(|source| source_entry(source, map, folder)))?;
    field(out, "reference", map.reference.as_ref().map(|image| reference_entry(image, folder)))?;
    write_cells::terrain_rows(map, imported, out)?;
    write_cells::weight_rows(map, imported, out)?;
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

fn source_entry(source: Source, map: &Map, folder: Option<&Path>) -> SourceEntry {
    let Source { path, options, terrains, frame, cells: _ } = source;
    let named = |(id, (name, cost))| Some((map.palette().get(id)?.name.clone(), (name, Word(cost))));
    SourceEntry {
        path: links::stored(&path, folder),
        costs: Pairs(options.costs.into_iter().map(|(name, cost)| (name, Word(cost))).collect()),
        layers: options.layers,
        level: options.level,
        property: options.property,
        invert: options.invert,
        terrains: Pairs(terrains.into_iter().filter_map(named).collect()),
        frame: frame.map(frame_entry),
        knows_cells: map.imported_cells().is_some(),
    }
}

fn reference_entry(image: &ReferenceImage, folder: Option<&Path>) -> ReferenceEntry {
    let ReferenceImage { ref path, opacity, scale, offset, above } = *image;
    ReferenceEntry { path: links::stored(path, folder), opacity, scale, offset, above }
}
