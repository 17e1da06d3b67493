//! What to generate.

use fastrand::Rng;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{caves, landscape, maze, rooms};
use crate::{
    edit::EditError,
    grid::Size,
    map::{Map, Palette},
    search::Control,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Generator {
    #[default]
    Empty,
    Landscape,
    Caves,
    Rooms,
    Maze,
}

impl Generator {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Empty => "Empty",
            Self::Landscape => "Landscape",
            Self::Caves => "Caves",
            Self::Rooms => "Rooms",
            Self::Maze => "Maze",
        }
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Empty => "Grass from edge to edge, ready to paint.",
            Self::Landscape => "Coasts, rivers, woods and hills, with roads between walled towns.",
            Self::Caves => "Chambers and winding tunnels, with rubble and pools.",
            Self::Rooms => "Rooms with doors, joined by corridors.",
            Self::Maze => "A maze with one way through, or with loops.",
        }
    }

    /// What [`Recipe::amount`] sets.
    pub const fn amount_label(self) -> Option<&'static str> {
        match self {
            Self::Empty => None,
            Self::Landscape => Some("Sea"),
            Self::Caves => Some("Openness"),
            Self::Rooms | Self::Maze => Some("Loops"),
        }
    }

    /// The [`Recipe::amount`] and [`Recipe::passage`] that suit it.
    pub const fn usual_settings(self) -> (f32, u32) {
        match self {
            Self::Empty | Self::Landscape | Self::Caves => (0.4, 2),
            Self::Rooms => (0.3, 1),
            Self::Maze => (0.0, 3),
        }
    }

    /// Whether [`Recipe::passage`] applies.
    pub const fn has_passages(self) -> bool {
        matches!(self, Self::Caves | Self::Rooms | Self::Maze)
    }
}

/// All that decides a generated map: the same recipe always gives the same map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub generator: Generator,
    pub size: Size,
    pub seed: u64,
    /// From 0 to 1; [`Generator::amount_label`] says of what.
    pub amount: f32,
    /// The width of corridors and tunnels, from 1 to [`Recipe::MAX_PASSAGE`] cells.
    pub passage: u32,
}

impl Recipe {
    pub const MAX_PASSAGE: u32 = 16;

    /// A recipe with the settings that suit its generator.
    pub const fn new(generator: Generator, size: Size, seed: u64) -> Self {
        let (amount, passage) = generator.usual_settings();
        Self { generator, size, seed, amount, passage }
    }

    /// Makes the map. Unless it is empty or tiny, it has a route that can be walked.
    pub fn generate(self, control: &Control) -> Result<Map, EditError> {
        let recipe = Self {
            amount: self.amount.clamp(0.0, 1.0),
            passage: self.passage.clamp(1, Self::MAX_PASSAGE),
            ..self
        };
        let rng = &mut Rng::with_seed(self.seed);
        match self.generator {
            Generator::Empty => Ok(Map::new(self.size, Palette::default())),
            Generator::Landscape => landscape::generate(recipe, rng, control),
            Generator::Caves => caves::generate(recipe, rng, control),
            Generator::Rooms => rooms::generate(recipe, rng, control),
            Generator::Maze => maze::generate(recipe, rng, control),
        }
    }
}
