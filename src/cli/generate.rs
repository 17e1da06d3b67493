//! `wayfield generate`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::{Outcome, flags::one_of, stats::Stats};
use crate::{
    edit::{Generator, Recipe},
    grid::Size,
    map::Map,
    search::Control,
};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  wayfield generate landscape island.ron --size 256x192 --seed 7")]
pub struct Generate {
    /// The kind of map
    #[arg(value_parser = one_of::<Generator>(), ignore_case = true)]
    kind: Generator,
    /// The .ron file to write
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Columns and rows
    #[arg(long, value_name = "WxH", default_value = "128x96", value_parser = parse_size)]
    size: Size,
    /// The same seed and settings always give the same map
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A landscape's sea, the openness of caves, or the loops in rooms and mazes, as a percentage
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    amount: Option<u8>,
    /// The width of corridors and tunnels, in cells
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Recipe::MAX_PASSAGE)))]
    passage: Option<u32>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let name = self.output.display();
        anyhow::ensure!(
            Map::is_native_path(&self.output),
            "{name}: name a .ron file; `convert` writes other formats"
        );
        anyhow::ensure!(
            self.force || !self.output.exists(),
            "{name}: the file exists; give --force to replace it"
        );
        let usual = Recipe::new(self.kind, self.size, self.seed);
        let amount = self.amount.map_or(usual.amount, |percent| f32::from(percent) / 100.0);
        let recipe = Recipe { amount, passage: self.passage.unwrap_or(usual.passage), ..usual };
        let map = stats.prepare_ms.time(|| recipe.generate(&Control::default()))?;
        stats.write_ms.time(|| map.save(&self.output))?;
        Ok(Outcome::Yes)
    }
}

fn parse_size(text: &str) -> anyhow::Result<Size> {
    let (width, height) = text.split_once(['x', 'X', '×', ',']).context("write it like 128x96")?;
    Ok(Size::new(width.trim().parse()?, height.trim().parse()?)?)
}
