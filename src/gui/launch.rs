//! Opens the real window.

use std::path::PathBuf;

use directories::ProjectDirs;
use egui::ViewportBuilder;

use super::App;

const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Why there is no window. The message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(
        "the editor needs a display, and none could be opened.\n\
         Start it from a desktop session (on Linux, with DISPLAY or WAYLAND_DISPLAY set), or over SSH with `ssh -X`.\n\
         The subcommands need no display: see `wayfield --help`."
    )]
    NoDisplay,
    #[error(
        "the editor needs OpenGL 2.0 or later, which could not be started ({0}).\n\
         Update the graphics driver. On Linux, install Mesa (libgl1, libegl1 and libgl1-mesa-dri), and \
         set LIBGL_ALWAYS_SOFTWARE=1 if there is no GPU.\n\
         The subcommands need no graphics: see `wayfield --help`."
    )]
    NoOpenGl(String),
    #[error(
        "the editor keeps its settings and recovery copies in your home folder, which is unknown: set HOME"
    )]
    NoHome,
}

impl From<eframe::Error> for LaunchError {
    fn from(error: eframe::Error) -> Self {
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::NoDisplay,
            _ => Self::NoOpenGl(error.to_string()),
        }
    }
}

/// Shows the editor with these files open, until the user closes it.
pub fn run(files: Vec<PathBuf>) -> Result<(), LaunchError> {
    let folders = ProjectDirs::from("", "", "Wayfield").ok_or(LaunchError::NoHome)?;
    let data_folder = folders.data_dir().to_owned();
    let viewport = ViewportBuilder::default()
        .with_title("Wayfield")
        .with_app_id("wayfield")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([1360.0, 850.0])
        .with_min_inner_size([800.0, 500.0]);
    let options = eframe::NativeOptions {
        viewport,
        persistence_path: Some(data_folder.join("window.ron")),
        // It would speckle the terrains' flat colours.
        dithering: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let mut app = App::new(&creation.egui_ctx, creation.storage, data_folder);
        app.editor.workspace.welcoming = files.is_empty() && app.editor.settings.welcome;
        app.editor.start(files);
        Ok(Box::new(app))
    });
    Ok(eframe::run_native("Wayfield", options, create)?)
}
