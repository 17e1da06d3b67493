//! The side panel's section for the reference image.

use egui::{DragValue, Label, Slider, SliderClamping, Ui};

use crate::{
    editor::{
        Editor, Severity,
        files::file_name,
        workspace::{WorkspaceCommand, fitted_reference},
    },
    gui::{Icon, canvas::ReferenceLayer, widgets},
    map::ReferenceImage,
};

/// Shows nothing for a map without a picture.
pub fn reference_section(ui: &mut Ui, editor: &mut Editor, pictures: &ReferenceLayer) {
    let Some(before) = editor.map().reference.clone() else { return };
    let (mut reference, map_size) = (before.clone(), editor.map().size());
    let actions = |ui: &mut Ui, editor: &mut Editor| {
        widgets::command_icon(ui, editor, WorkspaceCommand::RemoveReference);
        widgets::command_icon(ui, editor, WorkspaceCommand::AddReference);
    };
    widgets::section_with(ui, "Reference image", true, editor, actions, |ui, _| {
        widgets::row(ui, "Picture", |ui| ui.add(Label::new(file_name(&before.path)).truncate()));
        match pictures.get(&before.path) {
            Some(Ok(picture)) => {
                placement(ui, &mut reference);
                if widgets::row(ui, "", |ui| widgets::button(ui, Icon::Scaling, "Fit to map")).clicked() {
                    reference = fitted_reference(before.clone(), picture.size, map_size);
                }
            }
            Some(Err(error)) => _ = widgets::message(ui, Severity::Error, error.to_string()),
            None => {}
        }
    });
    if reference != before {
        editor.set_reference("Adjust reference image", Some(reference));
    }
}

fn placement(ui: &mut Ui, reference: &mut ReferenceImage) {
    let sides = [
        (false, "Under", "It shows through the background terrain, and what you paint covers it."),
        (true, "Over", "It covers every terrain."),
    ];
    widgets::row(ui, "Place", |ui| widgets::segmented(ui, &mut reference.above, sides));
    let opacity = Slider::new(&mut reference.opacity, 0.0..=1.0).clamping(SliderClamping::Edits);
    widgets::slider(ui, "Opacity", opacity.fixed_decimals(2));
    let speed = reference.scale / 500.0;
    let scale = DragValue::new(&mut reference.scale).range(1e-4..=1e4).clamp_existing_to_range(false);
    widgets::field(ui, "Scale", |ui| ui.add(scale.speed(speed).suffix(" cells a pixel")));
    widgets::row(ui, "Offset", |ui| {
        for (offset, axis) in reference.offset.iter_mut().zip(["x", "y"]) {
            let input = DragValue::new(offset).range(-1e6..=1e6).clamp_existing_to_range(false).speed(0.1);
            ui.add(input.prefix(format!("{axis} "))).accessible_name(format!("Offset {axis}"));
        }
    });
}
