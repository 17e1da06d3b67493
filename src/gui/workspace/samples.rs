//! The gallery of built-in maps.

use egui::{Context, Frame, Label, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::{
    editor::Editor,
    gui::{
        canvas::MapPreview,
        theme::{self, space},
        widgets,
    },
    map::Map,
    samples::{self, Sample},
};

const COLUMNS: usize = 5;
const WIDTH: f32 = 1060.0;

struct Entry {
    sample: &'static Sample,
    map: Map,
    preview: MapPreview,
}

/// Holds the samples and their pictures only while it is open.
#[derive(Default)]
pub(super) struct Gallery(Vec<Entry>);

impl Gallery {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        if self.0.is_empty() {
            self.0.extend(samples::ALL.iter().filter_map(|sample| {
                Some(Entry { sample, map: Map::from_ron(sample.ron).ok()?, preview: MapPreview::default() })
            }));
        }
        let mut chosen = None;
        let dismissed = widgets::dialog(ctx, "Samples", WIDTH, |ui| {
            for row in self.0.chunks_mut(COLUMNS) {
                ui.columns(COLUMNS, |columns| {
                    for (ui, entry) in columns.iter_mut().zip(row) {
                        chosen = entry.show(ui).then_some(entry.sample).or(chosen);
                    }
                });
            }
        });
        if let Some(sample) = chosen {
            editor.open_sample(sample);
        }
        if dismissed || chosen.is_some() {
            self.0.clear();
            editor.workspace.dialog = None;
        }
    }
}

impl Entry {
    /// Returns whether it was clicked.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let tile = UiBuilder::new().sense(Sense::click()).layout(egui::Layout::top_down(egui::Align::Min));
        let shown = ui.scope_builder(tile, |ui| {
            let response = ui.response();
            let visuals = *ui.style().interact(&response);
            let fill = if response.hovered() || response.has_focus() {
                visuals.bg_fill
            } else {
                theme::colours(ui).raised
            };
            Frame::new().fill(fill).corner_radius(theme::CARD_RADIUS).inner_margin(space::M).show(ui, |ui| {
                let width = ui.available_width();
                self.preview.show(ui, &self.map, vec2(width, width * 0.72));
                let title =
                    RichText::new(self.sample.title).font(theme::bold_font(theme::TEXT_SIZE)).strong();
                ui.add(Label::new(title).truncate());
                widgets::note(ui, &self.map.description);
            });
        });
        let name = format!("Open {}", self.sample.title);
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        shown.response.clicked()
    }
}
