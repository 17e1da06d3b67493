//! The parts of a Tiled map that bear on cost.

use super::data::Data;
use crate::{format::FormatError, grid::Size};

/// Names and values, all as text: Tiled's untyped properties hold numbers and booleans too.
pub(super) type Properties = Vec<(String, String)>;

/// Whether a property says that nothing may pass, or that anything may. `None` where none speaks of it.
pub(super) fn blocks(properties: &Properties) -> Option<bool> {
    let is_about_blocking = |name: &str| {
        ["collide", "collides", "solid", "blocked"].iter().any(|word| name.trim().eq_ignore_ascii_case(word))
    };
    let is_true =
        |value: &str| ["true", "1", "yes"].iter().any(|word| value.trim().eq_ignore_ascii_case(word));
    properties.iter().filter(|(name, _)| is_about_blocking(name)).map(|(_, value)| is_true(value)).max()
}

pub(super) struct TiledMap<'a> {
    pub header: Header,
    pub tilesets: Vec<TilesetLink>,
    /// The tile layers, from the bottom up.
    pub layers: Vec<TileLayer<'a>>,
}

pub(super) struct Header {
    pub is_isometric: bool,
    /// `None` for an infinite map, whose stated size means nothing.
    pub size: Option<Size>,
    /// In pixels.
    pub tile_size: [f64; 2],
}

impl Header {
    pub fn new(
        orientation: &str,
        is_infinite: bool,
        [width, height]: [u64; 2],
        tile_size: [f64; 2],
    ) -> Result<Self, FormatError> {
        if !matches!(orientation, "orthogonal" | "isometric") {
            let message =
                format!("this map is {orientation}, and only orthogonal and isometric maps are square grids");
            return Err(FormatError::unsupported(message));
        }
        let size = if is_infinite { None } else { Some(Size::new(width, height)?) };
        Ok(Self { is_isometric: orientation == "isometric", size, tile_size })
    }
}

pub(super) struct TilesetLink {
    pub first_gid: u32,
    /// The file that holds the tiles, unless they are in `tiles`.
    pub source: Option<String>,
    pub tiles: Vec<Tile>,
}

/// A tile that its tileset says something about.
#[derive(Default)]
pub(super) struct Tile {
    pub id: u32,
    pub class: String,
    pub properties: Properties,
}

/// What a layer takes from the groups around it, together with its own.
#[derive(Clone, Default)]
pub(super) struct Nesting {
    /// The groups' names, outermost first, and then its own.
    pub names: Vec<String>,
    /// In pixels.
    pub offset: [f64; 2],
    pub blocks: Option<bool>,
}

impl Nesting {
    pub fn enter(&self, name: &str, [x, y]: [f64; 2], properties: &Properties) -> Self {
        let name = if name.trim().is_empty() { "unnamed" } else { name };
        Self {
            names: self.names.iter().cloned().chain([name.to_owned()]).collect(),
            offset: [self.offset[0] + x, self.offset[1] + y],
            blocks: blocks(properties).or(self.blocks),
        }
    }

    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }
}

pub(super) struct TileLayer<'a> {
    pub nesting: Nesting,
    /// One for a finite map.
    pub chunks: Vec<Chunk<'a>>,
}

/// A rectangle of tiles, not yet decoded.
pub(super) struct Chunk<'a> {
    /// The top-left tile.
    pub corner: [i32; 2],
    pub size: Size,
    pub data: Data<'a>,
}
