//! The overlays, and the work behind each.

use std::cmp::Reverse;

use strum::VariantArray;

use super::scene::Scene;
use crate::{
    analysis::{Raster, corridor, movement_range, overestimates},
    grid::Cell,
    map::Route,
    plan::Planner,
    search::{Control, Field, Flow, Heuristic, Regions, SearchError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Overlay {
    CostField,
    Arrows,
    Range,
    Corridor,
    FirstSource,
    Regions,
    Fit,
    Overestimates,
}

impl Overlay {
    pub const fn label(self) -> &'static str {
        match self {
            Self::CostField => "Cost field",
            Self::Arrows => "Flow arrows",
            Self::Range => "Movement range",
            Self::Corridor => "Corridor",
            Self::FirstSource => "First to reach",
            Self::Regions => "Connected regions",
            Self::Fit => "Where the unit fits",
            Self::Overestimates => "Overestimates",
        }
    }

    pub const fn explanation(self) -> &'static str {
        match self {
            Self::CostField => "What each cell costs to reach from the start, or to leave for the goal.",
            Self::Arrows => "The best step toward the goal from every cell.",
            Self::Range => "The cells that the unit can reach from the start on a budget.",
            Self::Corridor => "The cells on paths that are nearly as cheap as the best.",
            Self::FirstSource => "Which route's start reaches each cell first, or which goal is nearest.",
            Self::Regions => "The areas within which the unit can go anywhere.",
            Self::Fit => "Shades the open cells where the unit is too wide to stand.",
            Self::Overestimates => "Where the heuristic exceeds the true cost, which can mislead A*.",
        }
    }

    pub const fn needs_route(self) -> bool {
        !matches!(self, Self::Regions | Self::Fit)
    }
}

/// The ends of routes that an overlay spreads from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ends {
    #[default]
    Starts,
    Goals,
}

impl Ends {
    /// Units leave starts and head for goals.
    const fn flow(self) -> Flow {
        match self {
            Self::Starts => Flow::Outward,
            Self::Goals => Flow::Towards,
        }
    }

    fn among<'a>(self, start: &'a Cell, goals: &'a [Cell]) -> &'a [Cell] {
        match self {
            Self::Starts => std::slice::from_ref(start),
            Self::Goals => goals,
        }
    }
}

/// An overlay with the settings that its numbers depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OverlayChoice {
    pub overlay: Overlay,
    pub ends: Ends,
    pub budget: f64,
}

/// A source, and the cells that it reaches first.
pub struct Claim {
    pub name: String,
    pub cell: Cell,
    pub area: u64,
}

/// The numbers that an overlay draws.
pub enum Shading {
    /// `top` is a round cost that hardly any cell exceeds, and a multiple of `interval`.
    Costs {
        field: Field,
        top: f64,
        interval: f64,
    },
    Arrows(Field),
    Range {
        field: Field,
        area: u64,
    },
    /// Each cell's excess in percent, unless there is no path.
    Corridor(Option<Raster>),
    /// For each cell, row by row, a place among the claims or else `u32::MAX`.
    FirstSource {
        owners: Vec<u32>,
        claims: Vec<Claim>,
    },
    /// For each region, its place in order of size.
    Regions {
        regions: Regions,
        ranks: Vec<u32>,
    },
    /// The unit can stand wherever there is a region.
    Fit(Regions),
    /// `area` cells are overestimated, hardly any by more than `top` percent.
    Overestimates {
        heuristic: Heuristic,
        percentages: Raster,
        area: u64,
        top: f64,
    },
}

impl Shading {
    pub(super) fn of(scene: &Scene, choice: &OverlayChoice, control: &Control) -> Result<Self, SearchError> {
        scene.with_planner(control, |planner| {
            let field = |ends: Ends| {
                let query = scene.query()?;
                Field::new(planner.grid(), ends.among(&query.start, &query.goals), ends.flow(), control)
            };
            Ok(match choice.overlay {
                Overlay::CostField => Self::costs(field(choice.ends)?),
                Overlay::Arrows => Self::Arrows(field(Ends::Goals)?),
                Overlay::Range => {
                    let field = movement_range(planner, scene.query()?.start, choice.budget, control)?;
                    Self::Range { area: field.reachable().count() as u64, field }
                }
                Overlay::Corridor => Self::Corridor(corridor(planner, scene.query()?, control)?),
                Overlay::FirstSource => Self::first_source(planner, choice.ends, control)?,
                Overlay::Regions => Self::regions(planner.regions().clone()),
                Overlay::Fit => Self::Fit(planner.regions().clone()),
                Overlay::Overestimates => {
                    let query = scene.query()?;
                    let percentages = overestimates(planner, query.method, &query.goals, control)?;
                    let (area, top) = bulk(percentages.values().filter(|&percent| percent > 0.0));
                    let heuristic = query.method.heuristic.resolved(scene.unit.rules);
                    Self::Overestimates { heuristic, percentages, area, top: round_up(top) }
                }
            })
        })
    }

    fn costs(field: Field) -> Self {
        const MOST_CONTOURS: f64 = 20.0;
        let (_, top) = bulk(field.reachable().map(|(_, cost)| cost as f32).filter(|&cost| cost > 0.0));
        let interval = round_up(top / MOST_CONTOURS);
        Self::Costs { field, top: (top / interval).ceil() * interval, interval }
    }

    fn first_source(planner: &Planner, ends: Ends, control: &Control) -> Result<Self, SearchError> {
        let mut claims: Vec<Claim> = Vec::new();
        for Route { name, start, goals, .. } in planner.map().routes() {
            let cells = ends.among(start, goals);
            for &cell in cells {
                let name = if cells.len() > 1 { format!("{name} at {cell}") } else { name.clone() };
                if claims.iter().all(|claim| claim.cell != cell) {
                    claims.push(Claim { name, cell, area: 0 });
                }
            }
        }
        let sources: Vec<_> = claims.iter().map(|claim| claim.cell).collect();
        let owners = Field::new(planner.grid(), &sources, ends.flow(), control)?.nearest_sources(control)?;
        for &owner in &owners {
            if let Some(claim) = claims.get_mut(owner as usize) {
                claim.area += 1;
            }
        }
        Ok(Self::FirstSource { owners, claims })
    }

    fn regions(regions: Regions) -> Self {
        let mut by_size: Vec<_> = (0..regions.count()).collect();
        by_size.sort_by_key(|&label| Reverse(regions.areas()[label]));
        let mut ranks = vec![0; regions.count()];
        (0..).zip(by_size).for_each(|(rank, label)| ranks[label] = rank);
        Self::Regions { regions, ranks }
    }
}

/// How many positive values there are, and a bound on all but a hundredth of them, so that a few very dear
/// cells do not flatten a ramp. The bound is 1 if there are none.
fn bulk(values: impl Iterator<Item = f32>) -> (u64, f64) {
    // The leading bits of positive numbers sort them into classes a few percent wide.
    const DROPPED_BITS: u32 = 18;
    let mut classes = vec![0_u64; 1 << (u32::BITS - DROPPED_BITS)];
    values.for_each(|value| classes[(value.to_bits() >> DROPPED_BITS) as usize] += 1);
    let (count, mut above) = (classes.iter().sum::<u64>(), 0);
    let last = classes.iter().rposition(|&class| {
        above += class;
        above > count / 100
    });
    (count, last.map_or(1.0, |class| f32::from_bits((class as u32 + 1) << DROPPED_BITS).min(f32::MAX).into()))
}

/// The next of 1, 2, 5, 10, 20 and so on, in either direction from 1, that is no less than a positive value.
pub fn round_up(value: f64) -> f64 {
    let power = 10_f64.powf(value.log10().floor());
    [1.0, 2.0, 5.0].map(|step| step * power).into_iter().find(|&round| round >= value).unwrap_or(10.0 * power)
}
