//! Names and colours for terrains that join a palette.

use crate::map::{Colour, Cost, Palette, Terrain};

/// A terrain with a name of its own and a colour that stands out from the others.
pub fn fresh_terrain(palette: &Palette) -> Terrain {
    let distance = |a: Colour, b: Colour| -> u32 {
        a.0.iter().zip(b.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let nearest =
        |&colour: &Colour| palette.terrains().iter().map(|other| distance(colour, other.colour)).min();
    let colour = colorous::TABLEAU10.iter().map(|colour| Colour(colour.into_array())).max_by_key(nearest);
    Terrain::new(
        unused_name("terrain", |name| palette.find(name).is_some()),
        colour.unwrap_or(Colour::GROUND),
        Cost::ONE,
    )
}

/// The name itself, or else with the lowest number that makes it unique.
pub fn unused_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
