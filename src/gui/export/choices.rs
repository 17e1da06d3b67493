//! The export dialog's controls.

use egui::Ui;

use crate::{
    editor::export::{Detail, ExportSettings, Subject},
    format::export::{Coordinates, FileFormat},
    gui::{
        theme::space,
        widgets::{combo, row, segmented},
    },
    map::Map,
};

const SUBJECTS: [(Subject, &str, &str); 5] = [
    (Subject::Paths, "Paths", "The way that one route takes, or all of them."),
    (Subject::Map, "Map", "What each cell costs."),
    (Subject::CostField, "Cost field", "The cost between every cell and one end of a route."),
    (Subject::FlowField, "Flow field", "The best step from every cell, for any number of units to follow."),
    (Subject::Corridor, "Corridor", "How much dearer a route gets by passing through each cell."),
];
const DETAILS: [(Detail, &str, &str); 3] = [
    (Detail::EveryCell, "Every cell", "Each cell from start to goal."),
    (Detail::TurningPoints, "Turning points", "The ends, the waypoints and the cells where the path turns."),
    (Detail::Smoothed, "Smoothed", "The corners of straight segments at any angle."),
];
const COORDINATES: [(Coordinates, &str, &str); 2] = [
    (Coordinates::World, "World", "Cells' centres in the map's world frame."),
    (Coordinates::Cell, "Cell", "Columns and rows."),
];
const ENDS: [(bool, &str, &str); 2] = [
    (false, "To the goals", "For units that travel from any cell to the nearest goal."),
    (true, "From the start", "For a unit that travels from the start to any cell."),
];

pub fn show(ui: &mut Ui, map: &Map, settings: &mut ExportSettings) {
    segmented(ui, &mut settings.subject, SUBJECTS);
    ui.add_space(space::S);
    match settings.subject {
        Subject::Paths => path_choices(ui, map, settings),
        Subject::Map => map_choices(ui, map, settings),
        Subject::CostField | Subject::FlowField | Subject::Corridor => field_choices(ui, map, settings),
    }
}

fn path_choices(ui: &mut Ui, map: &Map, settings: &mut ExportSettings) {
    format_row(ui, &mut settings.path_format);
    let mut route = (!settings.all_routes).then_some(settings.route.as_str());
    let each = map.routes().iter().map(|route| (Some(route.name.as_str()), route.name.as_str(), ""));
    row(ui, "Route", |ui| {
        combo(ui, "Route to export", &mut route, [(None, "All routes", "")].into_iter().chain(each))
    });
    settings.all_routes = route.is_none();
    if let Some(name) = route.map(str::to_owned) {
        settings.route = name;
    }
    row(ui, "Points", |ui| combo(ui, "Points", &mut settings.detail, DETAILS));
    if settings.path_format.offers_coordinates(map) {
        row(ui, "Coordinates", |ui| segmented(ui, &mut settings.coordinates, COORDINATES));
    }
}

fn map_choices(ui: &mut Ui, map: &Map, settings: &mut ExportSettings) {
    format_row(ui, &mut settings.map_format);
    if !map.profiles().is_empty() {
        let each =
            map.profiles().iter().map(|profile| (Some(profile.name.clone()), profile.name.as_str(), ""));
        let choices = [(None, "The map's own", "")].into_iter().chain(each);
        row(ui, "Costs", |ui| combo(ui, "Whose costs", &mut settings.profile, choices));
    }
}

fn field_choices(ui: &mut Ui, map: &Map, settings: &mut ExportSettings) {
    format_row(ui, &mut settings.field_format);
    let routes = map.routes().iter().map(|route| (route.name.clone(), &route.name, ""));
    row(ui, "Route", |ui| combo(ui, "Route to export", &mut settings.route, routes));
    if settings.subject != Subject::Corridor {
        row(ui, "Travel", |ui| segmented(ui, &mut settings.from_start, ENDS));
    }
}

fn format_row<F: FileFormat>(ui: &mut Ui, format: &mut F) {
    let choices =
        F::VARIANTS.iter().map(|&each| (each, format!("{} (.{})", each.label(), each.extensions()[0]), ""));
    row(ui, "Format", |ui| combo(ui, "Format", format, choices));
}
