//! The table of units: a column for each, with its terrain costs, rules and footprint.

use egui::{Align, Context, RichText, ScrollArea, Ui};

use super::rules::{self, Choice};
use crate::{
    editor::Editor,
    grid::{Footprint, RuleOverrides},
    gui::{
        Icon,
        theme::{self, space},
        widgets::{self, column, text_column},
    },
    map::{Cost, Map, Profile, Terrain, TerrainId},
};

const LABEL_WIDTH: f32 = 110.0;
const STANDARD_WIDTH: f32 = 100.0;
const UNIT_WIDTH: f32 = 150.0;
const AS_STANDARD: &str = "As standard";

pub fn dialog(ctx: &Context, editor: &mut Editor) {
    let map = editor.map().clone();
    let width =
        LABEL_WIDTH + STANDARD_WIDTH + (UNIT_WIDTH + space::M) * map.profiles().len() as f32 + space::XL;
    let mut done = false;
    let dismissed = widgets::dialog(ctx, "Units", width.max(420.0), |ui| {
        widgets::note(
            ui,
            "Give a unit only what differs from the standard: a cost, “blocked”, a rule or a size.",
        );
        ScrollArea::horizontal().show(ui, |ui| Table { editor, map: &map }.show(ui));
        widgets::dialog_buttons(ui, |ui| {
            done = widgets::primary_button(ui, "Done").clicked();
            if widgets::button(ui, Icon::Plus, "Add unit").clicked() {
                editor.add_profile();
            }
        });
    });
    editor.routes.editing_units = !(dismissed || done);
}

/// Shows `map`, which is the editor's as this frame began, and sends changes to the editor.
struct Table<'a> {
    editor: &'a mut Editor,
    map: &'a Map,
}

impl Table<'_> {
    fn show(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = space::S;
        self.names(ui);
        for (id, terrain) in self.map.palette().iter() {
            self.costs(ui, id, terrain);
        }
        ui.add_space(space::M);
        let rules = self.map.rules();
        self.rule(ui, rules.moves, |own| &mut own.moves);
        self.rule(ui, rules.corners, |own| &mut own.corners);
        self.rule(ui, rules.diagonal, |own| &mut own.diagonal);
        self.rule(ui, rules.step, |own| &mut own.step);
        self.footprints(ui);
        self.extents(ui);
        ui.add_space(space::S);
    }

    /// A row's label and standard value, then a cell for each unit.
    fn row(
        &mut self,
        ui: &mut Ui,
        label: impl FnOnce(&mut Ui),
        standard: impl Into<RichText>,
        mut cell: impl FnMut(&mut Ui, &mut Editor, usize, &Profile),
    ) {
        ui.horizontal(|ui| {
            column(ui, LABEL_WIDTH, Align::Min, label);
            text_column(ui, STANDARD_WIDTH, Align::Min, standard.into());
            for (index, profile) in self.map.profiles().iter().enumerate() {
                column(ui, UNIT_WIDTH, Align::Min, |ui| cell(ui, self.editor, index, profile));
            }
        });
    }

    fn names(&mut self, ui: &mut Ui) {
        let map = self.map;
        let unused = |name: &str| (!name.is_empty() && map.profile(name).is_err()).then(|| name.to_owned());
        self.row(
            ui,
            |_| {},
            RichText::new("Standard").strong(),
            |ui, editor, index, profile| {
                ui.spacing_mut().item_spacing.x = space::XS;
                let (width, field) =
                    (UNIT_WIDTH - theme::ROW_HEIGHT - space::XS, format!("Name of unit {}", index + 1));
                if let Some(name) =
                    column(ui, width, Align::Min, |ui| widgets::typed(ui, &field, &profile.name, "", unused))
                {
                    editor.change_profile("Rename unit", index, |profile| profile.name = name);
                }
                if widgets::icon_button(ui, Icon::Trash2, &format!("Remove {}", profile.name)).clicked() {
                    editor.remove_profile(index);
                }
            },
        );
    }

    fn costs(&mut self, ui: &mut Ui, id: TerrainId, terrain: &Terrain) {
        let label = |ui: &mut Ui| {
            widgets::swatch(ui, theme::colour32(terrain.colour));
            ui.add(egui::Label::new(&terrain.name).truncate());
        };
        let standard = terrain.cost.to_string();
        let parse =
            |text: &str| if text.is_empty() { Some(None) } else { text.parse::<Cost>().ok().map(Some) };
        self.row(ui, label, &standard, |ui, editor, index, profile| {
            ui.visuals_mut().override_text_color = Some(theme::colours(ui).accent_text);
            let own = profile.costs.get(&id).map(Cost::to_string).unwrap_or_default();
            let name = format!("Cost of {} for {}", terrain.name, profile.name);
            if let Some(cost) = widgets::typed(ui, &name, &own, &standard, parse) {
                editor.change_profile("Change unit's cost", index, |profile| match cost {
                    Some(cost) => _ = profile.costs.insert(id, cost),
                    None => _ = profile.costs.remove(&id),
                });
            }
        });
    }

    fn rule<T: Choice>(&mut self, ui: &mut Ui, standard: T, own: fn(&mut RuleOverrides) -> &mut Option<T>) {
        self.row(
            ui,
            |ui| _ = ui.weak(T::NAME),
            standard.label(),
            |ui, editor, index, profile| {
                let choices = T::choices().map(|(choice, label, hint)| (Some(choice), label, hint));
                let (mut rules, name) = (profile.rules, format!("{} for {}", T::NAME, profile.name));
                widgets::combo(
                    ui,
                    &name,
                    own(&mut rules),
                    [(None, AS_STANDARD, "")].into_iter().chain(choices),
                );
                set_rules(editor, index, profile, rules);
            },
        );
    }

    fn footprints(&mut self, ui: &mut Ui) {
        let (map, label) = (self.map, |ui: &mut Ui| _ = ui.weak("Footprint"));
        self.row(ui, label, map.rules().footprint.to_string(), |ui, editor, index, profile| {
            let mut rules = profile.rules;
            let (square, round) = match rules.footprint {
                Some(round @ Footprint::Round(_)) => (Footprint::Square(2), round),
                own => (own.unwrap_or(Footprint::Square(2)), Footprint::Round(1.0)),
            };
            let shapes = [(square, "Square"), (round, "Round")]
                .map(|(shape, name)| (Some(shape), name, shape.explanation()));
            let choices = [(None, AS_STANDARD, "")].into_iter().chain(shapes);
            widgets::combo(ui, &format!("Footprint for {}", profile.name), &mut rules.footprint, choices);
            set_rules(editor, index, profile, rules);
        });
    }

    fn extents(&mut self, ui: &mut Ui) {
        let (frame, label) = (self.map.frame(), |ui: &mut Ui| _ = ui.weak("Size or radius"));
        self.row(ui, label, "", |ui, editor, index, profile| {
            let mut rules = profile.rules;
            ui.spacing_mut().item_spacing.x = space::S;
            if let Some(footprint) = &mut rules.footprint {
                rules::extent(ui, &format!("Size of {}", profile.name), footprint);
            }
            if let (Some(Footprint::Round(radius)), Some(frame)) = (&mut rules.footprint, frame) {
                rules::world_radius(ui, &format!("Radius of {} in world units", profile.name), radius, frame);
            }
            set_rules(editor, index, profile, rules);
        });
    }
}

fn set_rules(editor: &mut Editor, index: usize, profile: &Profile, rules: RuleOverrides) {
    if rules != profile.rules {
        editor.change_profile("Change unit's rules", index, |profile| profile.rules = rules);
    }
}
