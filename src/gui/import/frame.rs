//! The dialog that says where a map lies in the world.

use egui::{Align, Context, Layout, Ui};

use crate::{
    editor::Editor,
    grid::{Cell, Size},
    gui::widgets,
    map::{WorldFrame, YAxis},
};

const WIDTH: f32 = 400.0;

pub fn dialog(ctx: &Context, editor: &mut Editor) {
    let Some(draft) = &mut editor.import.frame else { return };
    let Some(map) = editor.tabs.get(draft.tab).map(|tab| tab.map()) else {
        return editor.import.frame = None;
    };
    let (mut outcome, mut cancelled, confirm) = (None, false, widgets::Confirm::new(ctx));
    let dismissed = widgets::dialog(ctx, "World frame", WIDTH, |ui| {
        widgets::explanation(
            ui,
            "Sets the coordinates and lengths that are shown and exported. Costs stay as they are.",
        );
        placement(ui, &mut draft.frame);
        coordinate_system(ui, &mut draft.frame);
        widgets::note(ui, corners(&draft.frame, map.size()));
        widgets::dialog_buttons(ui, |ui| {
            if confirm.show(ui, "Apply", true) {
                outcome = Some(Some(draft.frame.clone()));
            }
            cancelled = ui.button("Cancel").clicked();
            let remove = |ui: &mut Ui| map.frame().is_some() && ui.button("Remove frame").clicked();
            if ui.with_layout(Layout::left_to_right(Align::Center), remove).inner {
                outcome = Some(None);
            }
        });
    });
    match outcome {
        Some(frame) => editor.set_world_frame(frame),
        None if cancelled || dismissed => editor.import.frame = None,
        None => {}
    }
}

fn placement(ui: &mut Ui, frame: &mut WorldFrame) {
    pair(ui, "Cell size", ["Cell width", "Cell height"], &mut frame.cell_size, |side| {
        side.is_normal() && side > 0.0
    });
    let directions = [
        (YAxis::Down, "Down", "As in Tiled and Godot. The origin is the map's top-left corner."),
        (YAxis::Up, "Up", "As in ROS and GIS. The origin is the map's bottom-left corner."),
    ];
    widgets::row(ui, "World y grows", |ui| widgets::segmented(ui, &mut frame.y_axis, directions));
    let corner = if frame.y_axis == YAxis::Down { "Top-left corner" } else { "Bottom-left corner" };
    pair(ui, corner, ["Origin x", "Origin y"], &mut frame.origin, f64::is_finite);
    // Hides the last digits, which differ between degrees and radians.
    let degrees = (frame.rotation.to_degrees() * 1e9).round() / 1e9;
    if let Some(degrees) =
        widgets::row(ui, "Rotation in degrees", |ui| number(ui, "Rotation", degrees, f64::is_finite))
    {
        frame.rotation = degrees.to_radians();
    }
}

fn coordinate_system(ui: &mut Ui, frame: &mut WorldFrame) {
    let unit =
        |ui: &mut Ui| widgets::typed(ui, "Unit", &frame.unit, "m, px…", |unit| Some(unit.to_owned()));
    if let Some(unit) = widgets::row(ui, "Unit", unit) {
        frame.unit = unit;
    }
    let code = frame.epsg.map(|code| code.to_string()).unwrap_or_default();
    let parse = |text: &str| match text.to_uppercase().trim_start_matches("EPSG:") {
        "" => Some(None),
        code => code.parse().ok().filter(|&code| code > 0).map(Some),
    };
    let placeholder = if frame.projection.is_some() { "none in the .prj file" } else { "none" };
    if let Some(epsg) =
        widgets::row(ui, "EPSG code", |ui| widgets::typed(ui, "EPSG code", &code, placeholder, parse))
    {
        // A projection that had a code describes that code, and no other.
        if frame.epsg.is_some() && epsg != frame.epsg {
            frame.projection = None;
        }
        frame.epsg = epsg;
    }
}

/// Where two cells come out, to check against the other program.
fn corners(frame: &WorldFrame, size: Size) -> String {
    let place = |cell: Cell| format!("{cell} is at {}", widgets::position(frame.centre(cell, size)));
    format!("The centre of cell {}, and that of {}.", place(Cell::new(0, 0)), place(size.last_cell()))
}

fn pair(ui: &mut Ui, label: &str, names: [&str; 2], values: &mut [f64; 2], is_valid: impl Fn(f64) -> bool) {
    widgets::row(ui, label, |ui| {
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        for (name, value) in names.into_iter().zip(values) {
            *value = widgets::column(ui, width, Align::Min, |ui| number(ui, name, *value, &is_valid))
                .unwrap_or(*value);
        }
    });
}

/// Typed rather than dragged, since map coordinates need every digit.
fn number(ui: &mut Ui, name: &str, value: f64, is_valid: impl Fn(f64) -> bool) -> Option<f64> {
    widgets::typed(ui, name, &value.to_string(), "", |text| {
        text.parse().ok().filter(|&value| is_valid(value))
    })
}
