//! The bar under the canvas that plays and scrubs a watched search.

use egui::{Align, DragValue, Label, Layout, RichText, Slider, Ui};

use crate::{
    editor::{
        Command, Editor,
        routes::{Inspector, Playback, RoutesCommand},
    },
    gui::{
        Icon,
        theme::{self, space},
        widgets::{self, count, figure},
    },
};

pub fn bar(ui: &mut Ui, editor: &mut Editor) {
    widgets::bar_below(ui, "timeline", |ui| {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            widgets::command_icon(ui, editor, RoutesCommand::FirstStep);
            widgets::command_icon(ui, editor, RoutesCommand::StepBack);
            play_button(ui, editor);
            widgets::command_icon(ui, editor, RoutesCommand::StepForward);
            widgets::command_icon(ui, editor, RoutesCommand::LastStep);
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::icon_button(ui, Icon::X, "Stop watching").clicked() {
                editor.run(RoutesCommand::Watch);
            }
            if let Some(inspector) = &mut editor.tab_mut().routes.inspector {
                speed(ui, inspector);
                position(ui, inspector);
            }
        });
    });
}

fn play_button(ui: &mut Ui, editor: &mut Editor) {
    if editor.tab().routes.inspector.as_ref().is_some_and(|inspector| inspector.playback.is_playing()) {
        if widgets::icon_toggle(ui, Icon::Pause, &Command::from(RoutesCommand::Play).label(editor), true)
            .clicked()
        {
            editor.run(RoutesCommand::Play);
        }
    } else {
        widgets::command_icon(ui, editor, RoutesCommand::Play);
    }
}

fn speed(ui: &mut Ui, inspector: &mut Inspector) {
    let mut speed = inspector.playback.speed(inspector.steps());
    let pace = (speed * 0.02).max(0.1);
    let field =
        DragValue::new(&mut speed).range(Playback::SPEEDS).speed(pace).max_decimals(0).suffix(" steps/s");
    let field = ui
        .add_sized([104.0, theme::ROW_HEIGHT], field.clamp_existing_to_range(false))
        .accessible_name("Speed");
    if widgets::tooltip(field, "Speed", "", "Drag, or click and type.").changed() {
        inspector.playback.set_speed(speed);
    }
}

fn position(ui: &mut Ui, inspector: &mut Inspector) {
    let (mut step, steps) = (inspector.step(), inspector.steps());
    if steps == 0 && !inspector.is_recording() {
        let why = "No steps: the answer was plain without expanding a cell.";
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(why).weak()).truncate())
        });
        return;
    }
    let total = count(steps.into());
    // Padded, so that the slider keeps its length under the pointer.
    ui.label(figure(format!("{:>width$} of {total}", count(step.into()), width = total.len())));
    ui.spacing_mut().slider_width = ui.available_width().max(space::XL);
    let slider = Slider::new(&mut step, 0..=steps).show_value(false).smart_aim(false);
    if ui.add(slider).accessible_name("Step").changed() {
        inspector.playback.go_to(step, steps);
    }
}
