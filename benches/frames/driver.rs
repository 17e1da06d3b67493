//! Runs the real window without a display, and times its frames.

use std::time::Duration;

use eframe::App as _;
use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use tempfile::TempDir;
use wayfield::{
    Map,
    gui::{App, canvas::Transform},
};

use crate::support::timed;

const FRAME_INTERVAL: Duration = Duration::from_micros(16_667);

/// A window of 1600×1000 points.
pub struct Driver {
    pub app: App,
    ctx: Context,
    frame: eframe::Frame,
    frames_run: u32,
    _data_folder: TempDir,
}

impl Driver {
    pub fn new(map: Map) -> Self {
        let (ctx, folder) = (Context::default(), TempDir::new().expect("a temporary folder"));
        let mut app = App::new(&ctx, None, folder.path().to_owned());
        app.editor.tabs.open("benchmark", map);
        let mut driver =
            Self { app, ctx, frame: eframe::Frame::_new_kittest(), frames_run: 0, _data_folder: folder };
        driver.settle();
        driver
    }

    /// Runs a frame at 60 a second, so that the workers get the time that they would really have. Returns
    /// how long it took from input to triangles: all but the graphics driver's part.
    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.frames_run += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1600.0, 1000.0))),
            time: Some((FRAME_INTERVAL * self.frames_run).as_secs_f64()),
            events,
            ..Default::default()
        };
        let (_, time) = timed(|| {
            let mut output = self.ctx.run_ui(input, |ui| {
                self.app.logic(ui, &mut self.frame);
                self.app.ui(ui, &mut self.frame);
            });
            let triangles = self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
            output.drop_without_applying_deltas();
            triangles
        });
        std::thread::sleep(FRAME_INTERVAL.saturating_sub(time));
        time
    }

    /// Runs frames until the workers are done and the textures have caught up.
    pub fn settle(&mut self) {
        self.frame(Vec::new());
        while self.app.editor.is_busy() {
            self.frame(Vec::new());
        }
        self.catch_up();
    }

    /// Runs enough frames for the textures in sight to be made.
    pub fn catch_up(&mut self) {
        (0..20).for_each(|_| _ = self.frame(Vec::new()));
    }

    pub fn transform(&self) -> Transform {
        self.app.canvas.transform().expect("a frame has been drawn")
    }

    /// Holds a button while the pointer goes round a figure of eight on the canvas, and times each frame.
    pub fn drag(&mut self, button: PointerButton, frames: usize) -> Vec<Duration> {
        self.drag_events(button, frames).into_iter().map(|event| self.frame(vec![event])).collect()
    }

    /// The events of such a drag, one for each frame.
    pub fn drag_events(&mut self, button: PointerButton, frames: usize) -> Vec<Event> {
        let canvas = self.transform().viewport();
        let at = |frame: usize| {
            let turn = frame as f32 / 25.0 + 0.3;
            canvas.center() + vec2(turn.sin(), (2.0 * turn).sin()) * canvas.height() * 0.4
        };
        let click = |frame, pressed| Event::PointerButton {
            pos: at(frame),
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(at(0))]);
        let moves = (1..=frames).map(|frame| Event::PointerMoved(at(frame)));
        [click(0, true)].into_iter().chain(moves).chain([click(frames, false)]).collect()
    }
}
