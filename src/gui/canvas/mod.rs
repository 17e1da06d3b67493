//! The map on the screen: its textures, the view's transform and the pointer.

mod cell_marks;
mod input;
mod map_canvas;
mod minimap;
mod navigation;
mod patch;
mod pointer;
mod preview;
mod reference;
mod surface;
mod terrain;
mod tiles;
mod transform;

pub use map_canvas::MapCanvas;
pub use patch::Patch;
pub use pointer::Pointer;
pub use preview::MapPreview;
pub(super) use reference::ReferenceLayer;
pub use surface::Canvas;
pub use tiles::TiledLayer;
pub use transform::Transform;
