//! Opening, saving, watching and recovering maps, so that no work is lost.

mod chooser;
mod close;
mod command;
mod open;
mod outside_change;
mod question;
mod recent;
mod recovery;
mod save;
mod stamp;
mod state;
mod watcher;

pub use chooser::{FileRequest, Purpose};
pub use command::FilesCommand;
pub(super) use outside_change::SETTLING_TIME;
pub use question::Question;
use stamp::Stamp;
pub use state::{FilesState, TabFile, file_name};
pub(super) use state::{is_busy, poll};
