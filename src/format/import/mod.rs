//! Reads maps, queries and paths that other tools made.
//!
//! [`open`] gives a map or says what the file leaves unsaid; [`survey`] shows the file either way.

mod asc;
mod cells;
mod columns;
mod detect;
mod json;
mod ldtk;
mod letters;
mod limits;
mod linked;
mod moving_ai;
mod npy;
mod number;
mod open;
mod path;
mod picture;
mod pixels;
mod pricing;
mod projection;
mod queries;
mod reimport;
mod ros;
mod stack;
mod survey;
mod table;
mod text;
mod text_map;
mod tiled;

pub use detect::SourceFormat;
pub use linked::files_read;
pub(crate) use open::read as survey_as;
pub use open::{from_bytes, open, survey, survey_bytes};
pub use path::read_path;
pub use queries::read_queries;
#[cfg(feature = "editor")]
pub(crate) use reimport::survey_source;
pub(crate) use reimport::{Painting, merge};
pub use reimport::{Reimport, reimport};
pub use survey::{Choice, Survey};
pub(crate) use table::SURE_NUMBERING;
pub(crate) use text::decode_text;
pub(crate) use tiled::is_xml;
#[cfg(feature = "cli")]
pub(crate) use {limits::read_stream, pricing::reprice};
