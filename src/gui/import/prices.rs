//! The table from a file's values to terrains and costs.

use egui::{Align, RichText, ScrollArea, Ui};

use crate::{
    editor::import::{Preview, SourceValue},
    gui::{
        Icon,
        theme::{self, ROW_HEIGHT, space},
        widgets,
    },
    map::Cost,
};

const CELLS_WIDTH: f32 = 76.0;
const NAME_WIDTH: f32 = 96.0;
const COST_WIDTH: f32 = 84.0;
/// The swatch, the button that blocks, the gaps between columns, and the scroll bar.
const FIXED_WIDTH: f32 = CELLS_WIDTH + NAME_WIDTH + COST_WIDTH + 2.0 * ROW_HEIGHT + 3.0 * space::XL;

pub fn table(ui: &mut Ui, preview: &mut Preview, values: &[SourceValue], height: f32) {
    let value_width = (ui.available_width() - FIXED_WIDTH).max(CELLS_WIDTH);
    ui.horizontal(|ui| {
        let heading = |text| RichText::new(text).small().weak();
        widgets::text_column(
            ui,
            value_width + space::L + ui.spacing().item_spacing.x,
            Align::Min,
            heading("In the file"),
        );
        widgets::text_column(ui, CELLS_WIDTH, Align::Max, heading("Cells"));
        ui.add_space(space::M);
        if preview.target.is_none() {
            widgets::text_column(ui, NAME_WIDTH, Align::Min, heading("Terrain"));
        }
        widgets::text_column(ui, COST_WIDTH, Align::Min, heading("Cost"));
    });
    ui.spacing_mut().item_spacing.y = space::S;
    let height = (height - ROW_HEIGHT).max(5.0 * ROW_HEIGHT);
    let list = ScrollArea::vertical().id_salt("prices").max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show(ui, |ui| {
        for value in values {
            ui.push_id(&value.name, |ui| ui.horizontal(|ui| row(ui, preview, value, value_width)));
        }
    });
}

fn row(ui: &mut Ui, preview: &mut Preview, value: &SourceValue, value_width: f32) {
    let (name, cost) = (&value.name, preview.price(&value.name).or(value.cost));
    widgets::swatch(ui, theme::colour32(value.colour));
    let mut title = RichText::new(match value.range {
        Some((low, high)) => format!("{name}, {} to {}", widgets::number(low), widgets::number(high)),
        None => name.clone(),
    });
    if cost.is_none() {
        title = title.color(theme::colours(ui).warning);
    }
    widgets::text_column(ui, value_width, Align::Min, title);
    widgets::text_column(ui, CELLS_WIDTH, Align::Max, widgets::figure(widgets::count(value.cells)).weak());
    ui.add_space(space::S);
    if preview.target.is_none() {
        widgets::column(ui, NAME_WIDTH, Align::Min, |ui| name_field(ui, preview, name));
    }

    let field = |ui: &mut Ui| widgets::typed_cost(ui, &format!("Cost of {name}"), cost, "no cost yet");
    if let Some(typed) = widgets::column(ui, COST_WIDTH, Align::Min, field) {
        preview.set_price(name, typed);
    }
    let is_blocked = cost.is_some_and(Cost::is_blocked);
    if widgets::icon_toggle(ui, Icon::Ban, &format!("Block {name}"), is_blocked).clicked() {
        preview.set_price(name, Some(if is_blocked { Cost::ONE } else { Cost::BLOCKED }));
    }
}

fn name_field(ui: &mut Ui, preview: &mut Preview, value: &str) {
    let given = preview.names.get(value).cloned().unwrap_or_default();
    match widgets::typed(ui, &format!("Name of {value}"), &given, value, |text| Some(text.to_owned())) {
        Some(name) if name.is_empty() => _ = preview.names.remove(value),
        Some(name) => _ = preview.names.insert(value.to_owned(), name),
        None => {}
    }
}
