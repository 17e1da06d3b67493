//! `.ldtk` projects, with their levels inside or in files of their own.

use std::{collections::HashSet, path::Path};

use serde::Deserialize;

use super::int_grid::{self, Definition, IntGrid};
use crate::{
    format::{
        FormatError, Place,
        import::{Choice, SourceFormat, Survey, decode_text, json, linked},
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
    let (level, levels) = project.choose_level(options)?;
    let (grids, layers, open_choice) = level.into_grids(path, &project.defs, options)?;
    Ok(Survey { levels, layers, open_choice, ..int_grid::read(SourceFormat::Ldtk, &grids, options)? })
}

/// Checks the sizes of the chosen layers in a project or a level's own file, which need not have their values.
pub(in super::super) fn measure(outline: &str, options: &ImportOptions) -> Result<(), FormatError> {
    let in_project = |_| json::parse::<Project>(outline)?.choose_level(options).map(|(level, _)| level);
    let level: Level = json::parse(outline).or_else(in_project)?;
    level.into_grids(None, &Definitions::default(), options).map(drop)
}

pub(in super::super) fn level_files(text: &str) -> Result<Vec<String>, FormatError> {
    let levels = json::parse::<Project>(text)?.take_levels();
    Ok(levels.into_iter().filter_map(|level| level.external_rel_path).collect())
}

impl Project {
    fn choose_level(&mut self, options: &ImportOptions) -> Result<(Level, Choice), FormatError> {
        let all = self.take_levels();
        let names = all.iter().map(|level| level.identifier.clone()).collect();
        let mut levels = Choice::pick("level", names, options.level.as_slice())?;
        let level =
            all.into_iter().find(|level| levels.chosen.first().is_none_or(|name| *name == level.identifier));
        let level = level.ok_or_else(|| FormatError::unsupported("the project has no levels"))?;
        levels.chosen = vec![level.identifier.clone()];
        Ok((level, levels))
    }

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
    /// The chosen IntGrid layers from the bottom up, their names, and the question that is left open, if any.
    fn into_grids(
        self,
        project: Option<&Path>,
        definitions: &Definitions,
        options: &ImportOptions,
    ) -> Result<(Vec<IntGrid>, Choice, Option<String>), FormatError> {
        let (place, corner) =
            (Place::Part(format!("level `{}`", self.identifier)), [self.world_x, self.world_y]);
        let mut instances = self.into_layers(project, options)?;
        instances.retain(|layer| layer.kind == "IntGrid");
        let names = instances.iter().map(|layer| layer.name.clone()).collect();
        let (layers, open_choice) = int_grid::choose(names, options).map_err(|error| error.at(place))?;
        let chosen = instances.into_iter().rev().filter(|layer| layers.chosen.contains(&layer.name));
        let grids = chosen.map(|layer| layer.into_grid(corner, definitions)).collect::<Result<_, _>>()?;
        Ok((grids, layers, open_choice))
    }

    fn into_layers(
        self,
        project: Option<&Path>,
        options: &ImportOptions,
    ) -> Result<Vec<LayerInstance>, FormatError> {
        let (None, Some(name)) = (&self.layer_instances, &self.external_rel_path) else {
            return Ok(self.layer_instances.unwrap_or_default());
        };
        let file = linked::locate(project, name)?;
        let bytes = linked::read_cells(&file, "level", options)?;
        let level: Self = json::parse(&decode_text(&bytes)).map_err(|error| error.in_file(&file))?;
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
