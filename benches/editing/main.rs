//! Times edits of whole maps, and the widest brushes on a huge one.

mod strokes;
#[path = "../support/mod.rs"]
pub mod support;
mod whole_map;

use wayfield::{
    Map, Size,
    edit::{Generator, Recipe},
    search::Control,
};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    whole_map::run()?;
    strokes::run()
}

/// A square map with the narrowest passages, which are the hardest to fill.
fn generated(generator: Generator, side: u64) -> Outcome<Map> {
    let recipe = Recipe { passage: 1, ..Recipe::new(generator, Size::new(side, side)?, 1) };
    Ok(recipe.generate(&Control::default())?)
}
