//! Terrains in the making, and the palette that they end up as.

use std::cmp::Ordering;

use super::{Colour, Cost, MapError, Palette, Terrain};

/// Dark shades, so that several blocked terrains can be told apart.
const WALLS: [Colour; 5] = [
    Colour::WALL,
    Colour([0x2c, 0x4f, 0x72]),
    Colour([0x5a, 0x36, 0x4e]),
    Colour([0x27, 0x4d, 0x45]),
    Colour([0x1f, 0x20, 0x26]),
];

/// A terrain whose price, and so whose colour and place in the palette, may still change.
#[derive(Clone, Debug)]
pub(crate) struct Class {
    pub name: String,
    pub cost: Cost,
    /// Without one, it is coloured by how dear it is.
    pub colour: Option<Colour>,
    pub symbol: Option<char>,
}

impl Class {
    pub fn new(name: impl Into<String>, cost: Cost) -> Self {
        Self { name: name.into(), cost, colour: None, symbol: None }
    }

    /// Cheapest first, and at one cost those named by a number in its order.
    pub(super) fn palette_order(&self, other: &Self) -> Ordering {
        let number = |class: &Self| class.name.parse().unwrap_or(f64::NEG_INFINITY);
        self.cost
            .value()
            .total_cmp(&other.cost.value())
            .then_with(|| f64::total_cmp(&number(self), &number(other)))
    }
}

/// Colours and names classes, which are in order of cost.
pub(super) fn palette_of(classes: &[Class]) -> Result<Palette, MapError> {
    let mut costs: Vec<_> =
        classes.iter().map(|class| class.cost).filter(|cost| !cost.is_blocked()).collect();
    costs.dedup();
    let mut walls = 0..;
    let mut by_dearness = |cost| match costs.iter().position(|&each| each == cost) {
        Some(rank) => Colour::for_dearness(rank as f32 / (costs.len() - 1).max(1) as f32),
        None => WALLS[walls.next().unwrap_or(0) % WALLS.len()],
    };
    let mut terrains: Vec<Terrain> = Vec::new();
    for class in classes {
        let numbered = (2..).map(|number| format!("{} ({number})", class.name));
        let mut names = std::iter::once(class.name.clone()).chain(numbered);
        let name =
            names.find(|name| terrains.iter().all(|terrain| terrain.name != *name)).unwrap_or_default();
        terrains.push(Terrain::new(
            name,
            class.colour.unwrap_or_else(|| by_dearness(class.cost)),
            class.cost,
        ));
    }
    // A symbol that the palette picks for one terrain may be the one that a later terrain asks for.
    let symbols = classes.iter().map(|class| class.symbol);
    Palette::with_symbols(symbols.zip(terrains.clone())).or_else(|_| Palette::new(terrains))
}
