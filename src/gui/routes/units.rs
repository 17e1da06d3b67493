//! The table of units: a column for each, with its terrain costs, rules and footprint.

use egui::{Align, Context, Label, RichText, ScrollArea, Ui};

use super::rules::{self, Choice};
use crate::{
    editor::Editor,
    grid::{Footprint, RuleOverrides},
    gui::{
        Icon,
        theme::{self, space},
        widgets::{self, column, text_column},
    },
    map::{Colour, Map, Profile, Terrain, TerrainId, WorldFrame},
};

const LABEL_WIDTH: f32 = 110.0;
const STANDARD_WIDTH: f32 = 100.0;
const UNIT_WIDTH: f32 = 150.0;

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

/// What stands to the left of a row's cells.
struct Heading {
    swatch: Option<Colour>,
    label: RichText,
    standard: RichText,
}

impl Heading {
    fn new(label: &str, standard: impl Into<RichText>) -> Self {
        Self { swatch: None, label: RichText::new(label).weak(), standard: standard.into() }
    }
}

/// Shows `map`, which is the editor's as this frame began, and sends changes to the editor.
struct Table<'a> {
    editor: &'a mut Editor,
    map: &'a Map,
}

impl Table<'_> {
    fn show(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = space::S;
        self.row(ui, Heading::new("", RichText::new("Standard").strong()), name);
        for (id, terrain) in self.map.palette().iter() {
            self.costs(ui, id, terrain);
        }
        ui.add_space(space::M);
        let (rules, frame) = (self.map.rules(), self.map.frame());
        self.rule(ui, rules.moves, |own| &mut own.moves);
        self.rule(ui, rules.corners, |own| &mut own.corners);
        self.rule(ui, rules.diagonal, |own| &mut own.diagonal);
        self.rule(ui, rules.step, |own| &mut own.step);
        self.rules_row(ui, Heading::new("Footprint", rules.footprint.to_string()), shape);
        self.rules_row(ui, Heading::new("Size or radius", ""), |ui, unit, own| extent(ui, unit, own, frame));
        ui.add_space(space::S);
    }

    fn row(&mut self, ui: &mut Ui, heading: Heading, cell: impl Fn(&mut Ui, &mut Editor, usize, &Profile)) {
        ui.horizontal(|ui| {
            column(ui, LABEL_WIDTH, Align::Min, |ui| {
                if let Some(colour) = heading.swatch {
                    widgets::swatch(ui, theme::colour32(colour));
                }
                ui.add(Label::new(heading.label).truncate());
            });
            text_column(ui, STANDARD_WIDTH, Align::Min, heading.standard);
            for (index, profile) in self.map.profiles().iter().enumerate() {
                column(ui, UNIT_WIDTH, Align::Min, |ui| cell(ui, self.editor, index, profile));
            }
        });
    }

    /// A row whose cells are given the unit's name, and its own rules to change.
    fn rules_row(&mut self, ui: &mut Ui, heading: Heading, cell: impl Fn(&mut Ui, &str, &mut RuleOverrides)) {
        self.row(ui, heading, |ui, editor, index, profile| {
            let mut rules = profile.rules;
            cell(ui, &profile.name, &mut rules);
            if rules != profile.rules {
                editor.change_profile("Change unit's rules", index, |profile| profile.rules = rules);
            }
        });
    }

    fn costs(&mut self, ui: &mut Ui, id: TerrainId, terrain: &Terrain) {
        let standard = terrain.cost.to_string();
        let (swatch, label) = (Some(terrain.colour), RichText::new(&terrain.name));
        self.row(
            ui,
            Heading { swatch, label, standard: (&standard).into() },
            |ui, editor, index, profile| {
                ui.visuals_mut().override_text_color = Some(theme::colours(ui).accent_text);
                let name = format!("Cost of {} for {}", terrain.name, profile.name);
                if let Some(cost) = widgets::typed_cost(ui, &name, profile.costs.get(&id).copied(), &standard)
                {
                    editor.change_profile("Change unit's cost", index, |profile| match cost {
                        Some(cost) => _ = profile.costs.insert(id, cost),
                        None => _ = profile.costs.remove(&id),
                    });
                }
            },
        );
    }

    fn rule<T: Choice>(&mut self, ui: &mut Ui, standard: T, own: fn(&mut RuleOverrides) -> &mut Option<T>) {
        self.rules_row(ui, Heading::new(T::NAME, standard.label()), |ui, unit, rules| {
            own_or_standard(ui, &format!("{} for {unit}", T::NAME), own(rules), T::choices());
        });
    }
}

fn name(ui: &mut Ui, editor: &mut Editor, index: usize, profile: &Profile) {
    ui.spacing_mut().item_spacing.x = space::XS;
    let is_taken = |name: &str| editor.map().profile(name).is_ok();
    let label = format!("Name of unit {}", index + 1);
    let field = |ui: &mut Ui| widgets::typed_name(ui, &label, &profile.name, is_taken);
    if let Some(name) = column(ui, UNIT_WIDTH - theme::ROW_HEIGHT - space::XS, Align::Min, field) {
        editor.change_profile("Rename unit", index, |profile| profile.name = name);
    }
    if widgets::icon_button(ui, Icon::Trash2, &format!("Remove {}", profile.name)).clicked() {
        editor.remove_profile(index);
    }
}

fn shape(ui: &mut Ui, unit: &str, rules: &mut RuleOverrides) {
    let (square, round) = match rules.footprint {
        Some(round @ Footprint::Round(_)) => (Footprint::Square(2), round),
        own => (own.unwrap_or(Footprint::Square(2)), Footprint::Round(1.0)),
    };
    let shapes = [(square, "Square", square.explanation()), (round, "Round", round.explanation())];
    own_or_standard(ui, &format!("Footprint for {unit}"), &mut rules.footprint, shapes.into_iter());
}

fn extent(ui: &mut Ui, unit: &str, rules: &mut RuleOverrides, frame: Option<&WorldFrame>) {
    let Some(footprint) = &mut rules.footprint else { return };
    ui.spacing_mut().item_spacing.x = space::S;
    rules::extent(ui, &format!("Size of {unit}"), footprint);
    if let (Footprint::Round(radius), Some(frame)) = (footprint, frame) {
        rules::world_radius(ui, &format!("Radius of {unit} in world units"), radius, frame);
    }
}

fn own_or_standard<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    own: &mut Option<T>,
    choices: impl Iterator<Item = (T, &'static str, &'static str)>,
) {
    let choices = choices.map(|(choice, label, hint)| (Some(choice), label, hint));
    widgets::combo(ui, name, own, [(None, "As standard", "")].into_iter().chain(choices));
}
