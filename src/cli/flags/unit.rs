//! Who travels, and by which rules.

use clap::Args;

use super::one_of;
use crate::{
    grid::{Corners, Diagonal, Footprint, Moves, RuleOverrides, Step},
    map::{Map, Unit},
};

#[derive(Args, Debug)]
#[command(next_help_heading = "Rules (each overrides the map's and the profile's own)")]
pub struct UnitFlags {
    /// Use this profile's costs, rules and footprint
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    /// The neighbours that a step can reach
    #[arg(long, value_parser = one_of::<Moves>())]
    moves: Option<Moves>,
    /// When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open
    #[arg(long, value_parser = one_of::<Corners>(), ignore_case = true)]
    corners: Option<Corners>,
    /// A step costs the cell entered (games) or the mean of both cells (GIS)
    #[arg(long, value_parser = one_of::<Step>(), ignore_case = true)]
    step: Option<Step>,
    /// The factor on a diagonal step's cost
    #[arg(long, value_parser = one_of::<Diagonal>(), ignore_case = true)]
    diagonal: Option<Diagonal>,
    /// A square unit of N×N cells, placed by its top-left cell; it pays the dearest
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Footprint>,
    /// A round unit that keeps more than R cells from the centre of any blocked cell
    #[arg(long, value_name = "R", value_parser = parse_radius)]
    radius: Option<Footprint>,
}

impl UnitFlags {
    pub fn overrides(&self) -> anyhow::Result<RuleOverrides> {
        // `--size 1` and `--radius 0` are the defaults, so either may stand beside the other flag.
        let footprint = match (self.size, self.radius) {
            (Some(size), Some(radius)) if size.is_one_cell() => Some(radius),
            (Some(_), Some(radius)) if !radius.is_one_cell() => {
                anyhow::bail!("a unit is square or round: give --size or --radius, not both")
            }
            (size, radius) => size.or(radius),
        };
        let Self { moves, corners, step, diagonal, .. } = *self;
        Ok(RuleOverrides { moves, corners, step, diagonal, footprint })
    }

    /// The profile in force: the flag's, or else the one that a route names.
    pub fn profile_or<'a>(&'a self, of_route: Option<&'a str>) -> Option<&'a str> {
        self.profile.as_deref().or(of_route)
    }

    pub fn unit(&self, map: &Map, route_profile: Option<&str>) -> anyhow::Result<Unit> {
        let mut unit = map.unit(self.profile_or(route_profile))?;
        unit.rules = unit.rules.with(self.overrides()?);
        Ok(unit)
    }
}

fn parse_size(text: &str) -> anyhow::Result<Footprint> {
    Ok(Footprint::Square(text.parse()?).check()?)
}

fn parse_radius(text: &str) -> anyhow::Result<Footprint> {
    Ok(Footprint::Round(text.parse()?).check()?)
}
