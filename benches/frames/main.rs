//! The time that the window's thread spends on a frame: `cargo bench --bench frames [FILTER]`.

mod canvas;
mod driver;
mod overlays;
mod routes;
#[path = "../support/mod.rs"]
pub mod support;

fn main() {
    canvas::run();
    routes::run();
    overlays::run();
}
