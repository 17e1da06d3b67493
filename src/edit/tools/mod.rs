//! The tools, as state machines that turn pointer events on cells into edits.

mod drag;
mod options;
mod stroke;
mod tool;
mod toolbox;

pub use drag::Guide;
pub use options::{Target, ToolOptions};
pub use tool::{Keys, Tool};
pub use toolbox::{Request, ToolEvent, Toolbox};
