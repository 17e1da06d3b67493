//! Why this path, or why none: the analyses that the window shows, kept up to date in the background.

mod breakdown;
mod command;
mod computed;
mod overlay;
mod scene;
mod state;

pub use breakdown::{Band, Breakdown, Stretch};
pub use command::ExplainCommand;
pub use computed::Shown;
pub use overlay::{Claim, Ends, Overlay, OverlayChoice, Shading, round_up};
pub use state::{Blockage, ExplainState, LoadedPath, Probe, TabExplain};
pub(super) use state::{is_busy, poll};
