//! The colours of explanations. All stay apart for colour-blind eyes.

use std::sync::LazyLock;

use egui::{Color32, Context};

use crate::{
    editor::explain::Shown,
    gui::{canvas::Canvas, routes},
};

/// Okabe and Ito's palette, less its black.
const CLASSES: [Color32; 7] = [ORANGE, BLUE, PINK, YELLOW, GREEN, VERMILION, SKY];
pub const ORANGE: Color32 = Color32::from_rgb(0xe6, 0x9f, 0x00);
pub const BLUE: Color32 = Color32::from_rgb(0x00, 0x72, 0xb2);
const PINK: Color32 = Color32::from_rgb(0xcc, 0x79, 0xa7);
pub const YELLOW: Color32 = Color32::from_rgb(0xf0, 0xe4, 0x42);
const GREEN: Color32 = Color32::from_rgb(0x00, 0x9e, 0x73);
pub const VERMILION: Color32 = Color32::from_rgb(0xd5, 0x5e, 0x00);
pub const SKY: Color32 = Color32::from_rgb(0x56, 0xb4, 0xe9);

/// Where the unit does not fit: far from any terrain and from the first route.
pub const TOO_TIGHT: Color32 = Color32::from_rgb(0x8a, 0x2b, 0xe2);

/// Of a path that is no route, in points.
pub const LINE_WIDTH: f32 = 2.5;

/// How many classes have a colour of their own.
pub const CLASS_COUNT: usize = CLASSES.len();

pub const fn class(index: usize) -> Color32 {
    CLASSES[index % CLASS_COUNT]
}

/// A perceptually even run of colours, bright at 0 and dark at 1.
pub struct Ramp([Color32; 256]);

impl Ramp {
    pub fn costs() -> &'static Self {
        static RAMP: LazyLock<Ramp> = LazyLock::new(|| Ramp::new(colorous::VIRIDIS));
        &RAMP
    }

    pub fn excess() -> &'static Self {
        static RAMP: LazyLock<Ramp> = LazyLock::new(|| Ramp::new(colorous::PLASMA));
        &RAMP
    }

    fn new(gradient: colorous::Gradient) -> Self {
        Self(std::array::from_fn(|step| {
            let colour = gradient.eval_rational(255 - step, 256);
            Color32::from_rgb(colour.r, colour.g, colour.b)
        }))
    }

    /// Shares beyond either end, and NaN, take an end's colour.
    pub const fn at(&self, share: f32) -> Color32 {
        self.0[(share * 255.0) as u8 as usize]
    }
}

/// How strongly to draw an answer, so that a stale one never looks current.
pub fn strength<A>(ctx: &Context, shown: &Shown<A>) -> f32 {
    routes::strength(ctx, std::any::type_name::<A>(), shown.is_current)
}

/// The canvas, drawing as strongly as suits an answer.
pub fn canvas_for<A>(canvas: &Canvas, shown: &Shown<A>) -> Canvas {
    faded(canvas, strength(canvas.painter.ctx(), shown))
}

/// The canvas, drawing at this opacity.
pub fn faded(canvas: &Canvas, opacity: f32) -> Canvas {
    let mut canvas = canvas.clone();
    canvas.painter.multiply_opacity(opacity);
    canvas
}
