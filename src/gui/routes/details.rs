//! The selected route's name, unit, expectation and stops.

use egui::{DragValue, Ui};

use crate::{
    editor::{
        Editor,
        routes::{RoutesCommand, Stop},
    },
    grid::{Cell, Size},
    gui::{Icon, theme::space, widgets},
    map::{Expectation, Route, WorldFrame},
};

pub fn rows(ui: &mut Ui, editor: &mut Editor) {
    let Some((index, route)) = editor.tab().selected_route() else { return };
    let route = route.clone();
    ui.horizontal(|ui| {
        use RoutesCommand::{AddGoal, AddWaypoint, Duplicate, MakeDefault, Remove, Reverse};
        ui.spacing_mut().item_spacing.x = space::XS;
        for command in [AddWaypoint, AddGoal, Reverse, Duplicate, MakeDefault, Remove] {
            widgets::command_icon(ui, editor, command);
        }
    });
    ui.push_id((editor.tab().id(), index), |ui| {
        name(ui, editor, &route);
        unit(ui, editor, &route);
        expectation(ui, editor, index, &route);
    });
    widgets::fold(ui, "Stops", |ui| {
        ui.push_id((editor.tab().id(), index), |ui| {
            Stop::all(&route).for_each(|(stop, cell)| stop_row(ui, editor, index, &route, stop, cell));
        });
    });
}

fn name(ui: &mut Ui, editor: &mut Editor, route: &Route) {
    let is_taken = |name: &str| editor.map().route(name).is_ok();
    if let Some(name) =
        widgets::row(ui, "Name", |ui| widgets::typed_name(ui, "Route name", &route.name, is_taken))
    {
        editor.change_route("Rename route", |route| route.name = name);
    }
}

fn unit(ui: &mut Ui, editor: &mut Editor, route: &Route) {
    let profiles =
        editor.map().profiles().iter().map(|profile| (Some(profile.name.clone()), &*profile.name, ""));
    let choices = [(None, "Standard", "The map's own costs and rules.")].into_iter().chain(profiles);
    let mut profile = route.profile.clone();
    if widgets::row(ui, "Unit", |ui| widgets::combo(ui, "Unit", &mut profile, choices)).changed() {
        editor.change_route("Change route's unit", |route| route.profile = profile);
    }
}

fn expectation(ui: &mut Ui, editor: &mut Editor, index: usize, route: &Route) {
    // A new bound starts at a whole number that the route meets.
    let cost =
        editor.tab().standing(index).solution.and_then(|solution| solution.best_cost()).unwrap_or(100.0);
    let bound = route.expectation.and_then(Expectation::bound);
    let kinds = [
        (None, "Nothing"),
        (Some(Expectation::Reachable), "Reachable"),
        (Some(Expectation::Unreachable), "Unreachable"),
        (Some(Expectation::CostAtMost(bound.unwrap_or(cost.ceil()))), "Cost at most"),
        (Some(Expectation::CostAtLeast(bound.unwrap_or(cost.floor()))), "Cost at least"),
    ];
    let mut expected = route.expectation;
    let choices = kinds.map(|(kind, label)| (kind, label, ""));
    widgets::row(ui, "Expect", |ui| widgets::combo(ui, "Expectation", &mut expected, choices))
        .on_hover_text("Passes or fails as you paint, and in “wayfield check”.");
    if let Some(Expectation::CostAtMost(bound) | Expectation::CostAtLeast(bound)) = &mut expected {
        let speed = (cost / 200.0).max(0.01);
        let field = DragValue::new(bound).range(0.0..=f64::MAX).speed(speed);
        widgets::field(ui, "Bound", |ui| ui.add(field.custom_formatter(|bound, _| bound.to_string())));
    }
    if expected != route.expectation {
        editor.change_route("Change expectation", |route| route.expectation = expected);
    }
}

fn stop_row(ui: &mut Ui, editor: &mut Editor, index: usize, route: &Route, stop: Stop, cell: Cell) {
    let (last, mut moved) = (editor.map().size().last_cell(), cell);
    let removed = widgets::row(ui, &stop.to_string(), |ui| {
        ui.spacing_mut().item_spacing.x = space::S;
        for (axis, value, most) in [("column", &mut moved.x, last.x), ("row", &mut moved.y, last.y)] {
            ui.add(DragValue::new(value).range(0..=most).speed(0.2))
                .accessible_name(format!("{stop} {axis}"));
        }
        let remove = |ui: &mut Ui| widgets::icon_button(ui, Icon::X, &format!("Remove {stop}")).clicked();
        stop.is_removable(route) && remove(ui)
    });
    if let Some(frame) = editor.map().frame() {
        moved = world_row(ui, stop, cell, frame, editor.map().size()).unwrap_or(moved);
    }
    if removed {
        editor.remove_stop(index, stop);
    } else if moved != cell {
        editor.move_stop(stop, moved);
    }
}

/// The stop in world coordinates, and the cell that holds any that are typed.
fn world_row(ui: &mut Ui, stop: Stop, cell: Cell, frame: &WorldFrame, size: Size) -> Option<Cell> {
    let current = widgets::position(frame.centre(cell, size));
    let parse = |text: &str| {
        let (x, y) = text.split_once([',', ' '])?;
        frame.cell_at([x.trim().parse().ok()?, y.trim().parse().ok()?], size)
    };
    let label = if frame.unit.is_empty() { "in the world".to_owned() } else { format!("in {}", frame.unit) };
    widgets::row(ui, &label, |ui| {
        widgets::typed(ui, &format!("{stop} in the world"), &current, "x, y", parse)
    })
}
