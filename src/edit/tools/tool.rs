//! The list of tools.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Replace,
    Weight,
    Eyedropper,
    Select,
    Wand,
    SameTerrain,
    Move,
}

impl Tool {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Brush => "Brush",
            Self::Eraser => "Eraser",
            Self::Line => "Line",
            Self::Rectangle => "Rectangle",
            Self::Ellipse => "Ellipse",
            Self::Fill => "Bucket fill",
            Self::Replace => "Replace terrain",
            Self::Weight => "Weight brush",
            Self::Eyedropper => "Eyedropper",
            Self::Select => "Rectangle select",
            Self::Wand => "Magic wand",
            Self::SameTerrain => "Select same terrain",
            Self::Move => "Move selection",
        }
    }

    /// How to use it, for the status bar.
    pub const fn hint(self) -> &'static str {
        match self {
            Self::Brush => "Drag to paint. Shift-click draws a line. Right-click picks a terrain.",
            Self::Eraser => "Drag to erase to the first terrain. Shift-click erases a line.",
            Self::Line => "Drag to draw a line. Shift keeps it level, upright or diagonal.",
            Self::Rectangle => "Drag from corner to corner. Shift makes a square.",
            Self::Ellipse => "Drag from corner to corner. Shift makes a circle.",
            Self::Fill => "Click to fill the joined cells of one terrain.",
            Self::Replace => "Click a terrain to replace it everywhere.",
            Self::Weight => "Drag to make cells dearer or cheaper. Ctrl swaps raise and lower.",
            Self::Eyedropper => "Click to pick a cell's terrain. Alt-click does so with any tool.",
            Self::Select => "Drag to select, click to deselect. Shift adds, Ctrl subtracts.",
            Self::Wand => "Click to select joined cells of one terrain. Shift adds, Ctrl subtracts.",
            Self::SameTerrain => "Click to select every cell of a terrain. Shift adds, Ctrl subtracts.",
            Self::Move => "Drag to move the selected cells. Ctrl moves a copy. X and Y flip, Z rotates.",
        }
    }

    /// Whether it puts down the chosen terrain.
    pub const fn uses_terrain(self) -> bool {
        matches!(
            self,
            Self::Brush | Self::Line | Self::Rectangle | Self::Ellipse | Self::Fill | Self::Replace
        )
    }

    /// Whether it changes cells, and so obeys the mirror, the selection and "only over".
    pub const fn paints(self) -> bool {
        self.uses_terrain() || matches!(self, Self::Eraser | Self::Weight)
    }

    pub const fn is_freehand(self) -> bool {
        matches!(self, Self::Brush | Self::Eraser | Self::Weight)
    }

    pub const fn works_on_selection(self) -> bool {
        self.selects() || matches!(self, Self::Move)
    }

    pub const fn selects(self) -> bool {
        matches!(self, Self::Select | Self::Wand | Self::SameTerrain)
    }
}

/// The modifier keys held during a pointer event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
}
