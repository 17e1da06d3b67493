//! Decides what each tile means, and turns the tiles that end up on top into terrains.

use std::collections::HashMap;

use super::{model::Nesting, tiles::Tiles};
use crate::{
    format::{
        FormatError,
        import::{
            SourceFormat, Survey,
            cells::{Cells, Label},
            pricing::is_named,
            stack::{EMPTY, Kind, Rank, Stack},
        },
    },
    grid::{Cell, Size},
    map::{Colour, Cost, ImportOptions, Map, cost_table::MAX_COST_CLASSES},
};

/// What a tile makes of its cell.
#[derive(Clone)]
struct Meaning {
    /// `None` for a tile that is known only by its cost.
    name: Option<String>,
    /// `None` for a label that the user must price.
    cost: Option<Cost>,
    colour: Option<Colour>,
    rank: Rank,
}

/// The layers laid so far, and the meaning of each kind of tile in them.
pub(super) struct Kinds<'a> {
    tiles: &'a Tiles,
    options: &'a ImportOptions,
    /// Whether the file gives costs, so that a tile with none is plain ground rather than a label.
    is_priced: bool,
    size: Size,
    stack: Stack,
    meanings: Vec<Meaning>,
    by_meaning: HashMap<(Option<String>, Option<u64>, Rank), Kind>,
}

/// The kinds of one layer's tiles, by global id.
pub(super) struct LayerKinds<'a> {
    layer: &'a Nesting,
    /// The last id met with each remainder, which answers nearly every look-up.
    recent: Vec<(u32, Kind)>,
    row: Vec<Kind>,
}

impl<'a> LayerKinds<'a> {
    const REMEMBERED: usize = 1 << 15;

    pub fn new(layer: &'a Nesting) -> Self {
        Self { layer, recent: vec![(0, EMPTY); Self::REMEMBERED], row: Vec::new() }
    }
}

impl<'a> Kinds<'a> {
    pub fn new(size: Size, tiles: &'a Tiles, is_priced: bool, options: &'a ImportOptions) -> Self {
        let meanings = vec![Meaning {
            name: Some("empty".to_owned()),
            cost: Some(Cost::ONE),
            colour: None,
            rank: Rank::Empty,
        }];
        Self {
            tiles,
            options,
            is_priced,
            size,
            stack: Stack::new(size),
            meanings,
            by_meaning: HashMap::new(),
        }
    }

    /// Lays a run of a layer's tiles from `start` rightward.
    pub fn lay(&mut self, layer: &mut LayerKinds, start: [i64; 2], gids: &[u32]) -> Result<(), FormatError> {
        layer.row.resize(gids.len(), EMPTY);
        for (kind, &gid) in layer.row.iter_mut().zip(gids) {
            let recent = &mut layer.recent[gid as usize % LayerKinds::REMEMBERED];
            if recent.0 != gid {
                *recent = (gid, self.kind_of(gid, layer.layer)?);
            }
            *kind = recent.1;
        }
        self.stack.lay(start, &layer.row);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Survey, FormatError> {
        let mut cells = Cells::new(self.size, self.options);
        let (values, weights) = self.define_terrains(&mut cells)?;
        self.stack.fill(&mut cells, &values)?;
        let mut survey = cells.finish(SourceFormat::Tiled)?;
        if weights.iter().any(|&weight| weight != 1.0) {
            self.apply_weights(&mut survey.map, &weights);
        }
        Ok(survey)
    }

    #[inline(never)]
    fn kind_of(&mut self, gid: u32, layer: &Nesting) -> Result<Kind, FormatError> {
        if gid == 0 {
            return Ok(EMPTY);
        }
        let meaning = self.meaning_of(gid, layer)?;
        let key = (meaning.name.clone(), meaning.cost.map(|cost| cost.value().to_bits()), meaning.rank);
        if let Some(&kind) = self.by_meaning.get(&key) {
            return Ok(kind);
        }
        let kind = self.stack.add_kind(meaning.rank)?;
        self.by_meaning.insert(key, kind);
        self.meanings.push(meaning);
        Ok(kind)
    }

    fn meaning_of(&self, gid: u32, layer: &Nesting) -> Result<Meaning, FormatError> {
        let by_id = Some(format!("gid:{gid}")).filter(|name| is_named(self.options, name));
        let class = by_id.or_else(|| self.tiles.class(gid).map(str::to_owned));
        let class_or = |name: &str| Some(class.clone().unwrap_or_else(|| name.to_owned()));
        let (name, cost, rank) = match self.tiles.cost(gid)? {
            _ if self.tiles.blocks(gid) => (class_or("blocked"), Some(Cost::BLOCKED), Rank::Blocking),
            _ if layer.blocks == Some(true) => (class_or(layer.name()), Some(Cost::BLOCKED), Rank::Blocking),
            Some(cost) => (class, Some(cost), Rank::Priced),
            None => {
                let name = class_or(layer.name());
                let is_scenery =
                    self.is_priced && !name.as_ref().is_some_and(|name| is_named(self.options, name));
                (
                    name,
                    self.is_priced.then_some(Cost::ONE),
                    if is_scenery { Rank::Scenery } else { Rank::Priced },
                )
            }
        };
        Ok(Meaning { name, cost, colour: self.tiles.colour(gid), rank })
    }

    /// The value and the weight of each kind. Where a class has several costs, each is a terrain; but where
    /// that would make too many, the class is one terrain and its costs become weights.
    fn define_terrains(&mut self, cells: &mut Cells) -> Result<(Vec<f64>, Vec<f32>), FormatError> {
        let shown = self.stack.shown_kinds();
        let is_crowded =
            self.meanings.iter().filter(|meaning| meaning.name.is_some()).count() > MAX_COST_CLASSES;
        let (mut values, mut weights) = (vec![0.0; shown.len()], vec![1.0; shown.len()]);
        let mut classes: HashMap<&str, (f64, Option<Cost>)> = HashMap::new();
        for (kind, meaning) in self.meanings.iter().enumerate() {
            let Some(name) = &meaning.name else {
                let cost = meaning.cost.unwrap_or(Cost::ONE);
                let number = if cost.is_blocked() { 0.0 } else { cost.value() };
                let is_named = is_named(self.options, &number.to_string());
                values[kind] =
                    if is_named { cells.label(Label::new(number.to_string(), Some(cost)))? } else { number };
                continue;
            };
            if !shown[kind] && !is_named(self.options, name) {
                continue;
            }
            let first = classes.get(name.as_str()).copied();
            (values[kind], weights[kind]) = match (first, meaning.cost) {
                (Some((value, cost)), own) if cost == own => (value, 1.0),
                (Some((value, Some(cost))), Some(own))
                    if is_crowded && !cost.is_blocked() && !own.is_blocked() =>
                {
                    (value, Map::check_weight((own.value() / cost.value()) as f32)?)
                }
                _ => (cells.label(meaning.label(name, first.is_some()))?, 1.0),
            };
            classes.entry(name).or_insert((values[kind], meaning.cost));
        }
        Ok((values, weights))
    }

    fn apply_weights(&mut self, map: &mut Map, by_kind: &[f32]) {
        let mut row = vec![1.0; self.size.width() as usize];
        for y in 0..self.size.height() {
            let start = Cell::new(0, y);
            map.weights().read_row(start, &mut row);
            row.iter_mut()
                .zip(self.stack.row(y))
                .for_each(|(weight, &kind)| *weight *= by_kind[usize::from(kind)]);
            map.weights_mut().write_row(start, &row);
        }
    }
}

impl Meaning {
    /// A class that already has a terrain at another cost is told apart by this one's.
    fn label(&self, name: &str, is_taken: bool) -> Label {
        let label = match self.cost {
            Some(cost) if is_taken => Label::new(format!("{name} {cost}"), self.cost).alias(name),
            Some(cost) if self.rank == Rank::Priced && !cost.is_blocked() => {
                Label::new(name, self.cost).alias(cost)
            }
            _ => Label::new(name, self.cost),
        };
        Label { colour: self.colour, ..label }
    }
}
