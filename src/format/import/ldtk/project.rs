//! `.ldtk` projects, with their levels inside or in files of their own.

use std::{collections::HashSet, path::Path};

use serde::Deserialize;

use super::int_grid::{self, Definition, IntGrid};
use crate::{
    format::{
        FormatError, Place,
        import::{Choice, SourceFormat, Survey, json, linked},
    },
    grid::Size,
    map::ImportOptions,
};

#[derive(Deserialize)]
struct Project {
    #[serde(default)]
    defs: Definitions,
    #[serde(default)]
    worlds: Vec<World>,
    /// A project with one world holds that world's fields itself.
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(rename = "worldLayout")]
    layout: Option<String>,
}

#[derive(Default, Deserialize)]
struct Definitions {
    #[serde(default)]
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    identifier: Option<String>,
    uid: Option<i64>,
    #[serde(default)]
    int_grid_values: Vec<Definition>,
}

#[derive(Deserialize)]
struct World {
    #[serde(default)]
    identifier: String,
    levels: Vec<Level>,
    #[serde(rename = "worldLayout")]
    layout: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    #[serde(default)]
    world_x: f64,
    #[serde(default)]
    world_y: f64,
    /// From the top down.
    layer_instances: Option<Vec<LayerInstance>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerInstance {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: u64,
    #[serde(rename = "__cHei")]
    height: u64,
    #[serde(rename = "__gridSize")]
    grid_size: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    layer_def_uid: Option<i64>,
    #[serde(default)]
    int_grid_csv: Vec<u32>,
}

pub(in super::super) fn read_project(
    text: &str,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let mut project: Project = json::parse(text)?;
    let all = project.take_levels();
    let names = all.iter().map(|level| level.identifier.clone()).collect();
    let mut levels = Choice::pick("level", names, options.level.as_slice())?;
    let level =
        all.into_iter().find(|level| levels.chosen.first().is_none_or(|name| *name == level.identifier));
    let level = level.ok_or_else(|| FormatError::unsupported("the project has no levels"))?;
    levels.chosen = vec![level.identifier.clone()];

    let (place, corner) =
        (Place::Part(format!("level `{}`", level.identifier)), [level.world_x, level.world_y]);
    let mut instances = level.into_layers(path)?;
    instances.retain(|layer| layer.kind == "IntGrid");
    let names = instances.iter().map(|layer| layer.name.clone()).collect();
    let (layers, open_choice) = int_grid::choose(names, options).map_err(|error| error.at(place))?;
    let chosen = instances.into_iter().rev().filter(|layer| layers.chosen.contains(&layer.name));
    let grids = chosen.map(|layer| layer.into_grid(corner, &project.defs)).collect::<Result<Vec<_>, _>>()?;
    Ok(Survey { levels, layers, open_choice, ..int_grid::read(SourceFormat::Ldtk, &grids, options)? })
}

pub(in super::super) fn level_files(text: &str) -> Result<Vec<String>, FormatError> {
    let levels = json::parse::<Project>(text)?.take_levels();
    Ok(levels.into_iter().filter_map(|level| level.external_rel_path).collect())
}

impl Project {
    /// The levels of all worlds. One whose name is taken gets its world's name in front.
    fn take_levels(&mut self) -> Vec<Level> {
        let own = World {
            identifier: String::new(),
            levels: std::mem::take(&mut self.levels),
            layout: self.layout.take(),
        };
        let (mut levels, mut names) = (Vec::new(), HashSet::new());
        for world in std::iter::once(own).chain(self.worlds.drain(..)) {
            for mut level in world.levels {
                // Levels in a row have no position, which the file writes as -1.
                if world.layout.as_ref().is_some_and(|layout| layout.starts_with("Linear")) {
                    (level.world_x, level.world_y) = (0.0, 0.0);
                }
                if !names.insert(level.identifier.clone()) {
                    level.identifier = format!("{}/{}", world.identifier, level.identifier);
                }
                levels.push(level);
            }
        }
        levels
    }
}

impl Level {
    fn into_layers(self, project: Option<&Path>) -> Result<Vec<LayerInstance>, FormatError> {
        let (None, Some(name)) = (&self.layer_instances, &self.external_rel_path) else {
            return Ok(self.layer_instances.unwrap_or_default());
        };
        let file = linked::locate(project, name)?;
        let level: Self =
            json::parse(&linked::read_text(&file, "level")?).map_err(|error| error.in_file(&file))?;
        Ok(level.layer_instances.unwrap_or_default())
    }
}

impl LayerInstance {
    fn into_grid(self, [x, y]: [f64; 2], definitions: &Definitions) -> Result<IntGrid, FormatError> {
        let definition = definitions.layers.iter().find(|definition| match self.layer_def_uid {
            Some(uid) => definition.uid == Some(uid),
            None => definition.identifier.as_ref() == Some(&self.name),
        });
        Ok(IntGrid {
            size: Size::new(self.width, self.height)?,
            grid_size: self.grid_size,
            origin: [x + self.offset_x, y + self.offset_y],
            definitions: definition.map(|definition| definition.int_grid_values.clone()).unwrap_or_default(),
            name: self.name,
            values: self.int_grid_csv,
        })
    }
}
