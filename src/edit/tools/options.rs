//! The chosen tool and its settings.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Keys, Tool};
use crate::{
    edit::{Combine, Ink, Mirror, SoftBrush, SoftMode, Tip, TipShape},
    map::Map,
};

/// The layer that the hard-edged tools paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Target {
    #[default]
    Terrain,
    Weight,
}

/// The settings that stay the same from map to map. Those that would be a surprise at the next launch, such
/// as a mirror left on, are not remembered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ToolOptions {
    #[serde(skip)]
    pub tool: Tool,
    #[serde(skip)]
    pub target: Target,
    /// What the hard-edged tools paint on the weight layer.
    pub weight: f32,
    #[serde(skip)]
    pub mirror: Mirror,
    #[serde(skip)]
    pub combine: Combine,
    /// The width of the brush and the eraser.
    pub brush_size: u32,
    /// The width of lines and outlines.
    pub line_width: u32,
    pub tip_shape: TipShape,
    /// Whether rectangles and ellipses are solid.
    pub filled: bool,
    #[serde(skip)]
    pub soft_mode: SoftMode,
    pub soft_size: u32,
    /// The strength of raising and lowering.
    pub shading_strength: f32,
    /// The strength of smoothing and resetting.
    pub mending_strength: f32,
    pub falloff: f32,
}

impl Default for ToolOptions {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            target: Target::default(),
            weight: 2.0,
            mirror: Mirror::default(),
            combine: Combine::default(),
            brush_size: 3,
            line_width: 1,
            tip_shape: TipShape::default(),
            filled: false,
            soft_mode: SoftMode::default(),
            soft_size: 15,
            shading_strength: 0.5,
            mending_strength: 1.0,
            falloff: 0.7,
        }
    }
}

impl ToolOptions {
    /// The width of the chosen tool, if it has one.
    pub const fn size_mut(&mut self) -> Option<&mut u32> {
        match self.tool {
            Tool::Brush | Tool::Eraser => Some(&mut self.brush_size),
            Tool::Line => Some(&mut self.line_width),
            Tool::Rectangle | Tool::Ellipse if !self.filled => Some(&mut self.line_width),
            Tool::Weight => Some(&mut self.soft_size),
            _ => None,
        }
    }

    /// The strength of the weight brush in its present mode.
    pub const fn strength_mut(&mut self) -> &mut f32 {
        match self.soft_mode {
            SoftMode::Raise | SoftMode::Lower => &mut self.shading_strength,
            SoftMode::Smooth | SoftMode::Reset => &mut self.mending_strength,
        }
    }

    /// Takes the width to the next larger or smaller step: cell by cell at first, then faster.
    pub fn step_size(&mut self, larger: bool) {
        const STEPS: [u32; 24] = [
            1,
            2,
            3,
            4,
            5,
            6,
            7,
            8,
            9,
            11,
            13,
            15,
            19,
            25,
            32,
            40,
            48,
            64,
            96,
            128,
            192,
            256,
            384,
            Tip::MAX_SIZE,
        ];
        let Some(size) = self.size_mut() else { return };
        let mut steps = STEPS.into_iter();
        let next = if larger { steps.find(|step| step > size) } else { steps.rfind(|step| step < size) };
        *size = next.unwrap_or(*size);
    }

    /// The cells under the pointer that the chosen tool would touch first.
    pub const fn tip(&self) -> Tip {
        match self.tool {
            Tool::Brush | Tool::Eraser => Tip { size: self.brush_size, shape: self.tip_shape },
            Tool::Line => Tip { size: self.line_width, shape: self.tip_shape },
            Tool::Weight => Tip::round(self.soft_size),
            _ => Tip::round(1),
        }
    }

    pub fn soft_brush(mut self, keys: Keys) -> SoftBrush {
        let mode = match self.soft_mode {
            SoftMode::Raise if keys.command => SoftMode::Lower,
            SoftMode::Lower if keys.command => SoftMode::Raise,
            mode => mode,
        };
        SoftBrush { mode, size: self.soft_size, strength: *self.strength_mut(), falloff: self.falloff }
    }

    pub(super) const fn combine_with(&self, keys: Keys) -> Combine {
        match (keys.shift, keys.command) {
            (true, true) => Combine::Intersect,
            (true, false) => Combine::Add,
            (false, true) => Combine::Subtract,
            (false, false) => self.combine,
        }
    }

    /// What the history calls a use of the chosen tool.
    pub(super) fn step_name(&self, keys: Keys, ink: Ink, map: &Map) -> String {
        let ink = match ink {
            Ink::Terrain(id) => map.palette().get(id).map(|terrain| terrain.name.clone()).unwrap_or_default(),
            Ink::Weight(weight) => format!("weight {weight}"),
        };
        match self.tool {
            Tool::Brush => format!("Paint {ink}"),
            Tool::Eraser => "Erase".to_owned(),
            Tool::Line => format!("Draw {ink} line"),
            Tool::Rectangle => format!("Draw {ink} rectangle"),
            Tool::Ellipse => format!("Draw {ink} ellipse"),
            Tool::Fill => format!("Fill with {ink}"),
            Tool::Replace => format!("Replace with {ink}"),
            Tool::Weight => format!("{} weights", self.soft_brush(keys).mode),
            Tool::Move if keys.command => "Duplicate selection".to_owned(),
            other => other.label().to_owned(),
        }
    }
}
