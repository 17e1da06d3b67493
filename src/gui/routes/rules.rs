//! The controls for how a unit moves.

use egui::{DragValue, Ui};
use strum::VariantArray;

use super::fields;
use crate::{
    editor::Editor,
    grid::{Corners, Diagonal, Footprint, Moves, Rules, Size, Step},
    gui::widgets,
    map::WorldFrame,
};

/// A rule that is one of a few choices.
pub trait Choice: VariantArray + Copy + PartialEq {
    const NAME: &str;

    fn label(self) -> &'static str;

    fn hint(self) -> &'static str;

    fn choices() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        Self::VARIANTS.iter().map(|&choice| (choice, choice.label(), choice.hint()))
    }
}

macro_rules! choice {
    ($rule:ident, $name:literal, $($variant:ident => $label:literal),*) => {
        impl Choice for $rule {
            const NAME: &str = $name;

            fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label),*
                }
            }

            fn hint(self) -> &'static str {
                self.explanation()
            }
        }
    };
}

choice!(Moves, "Moves", Four => "4 ways", Eight => "8 ways");
choice!(Corners, "Cut corners", Never => "Never", OneOpen => "If one is open", Always => "Always");
choice!(Diagonal, "Diagonal", Sqrt2 => "Costs 1.41", One => "Costs 1");
choice!(Step, "Step cost", Enter => "Cell entered", Average => "Mean of both");

/// The map's own rules.
pub fn rows(ui: &mut Ui, editor: &mut Editor) {
    let mut rules = editor.map().rules();
    row(ui, &mut rules.moves);
    overruled(ui, editor, rules);
    fields::fold(ui, "More rules", |ui| further_rows(ui, &mut rules, editor.map().frame()));
    if rules != editor.map().rules() {
        editor.set_rules(rules);
    }
}

fn further_rows(ui: &mut Ui, rules: &mut Rules, frame: Option<&WorldFrame>) {
    if rules.moves == Moves::Eight {
        row(ui, &mut rules.corners);
        row(ui, &mut rules.diagonal);
    }
    row(ui, &mut rules.step);
    widgets::row(ui, "Footprint", |ui| {
        let mut round = matches!(rules.footprint, Footprint::Round(_));
        if widgets::segmented(ui, &mut round, [(false, "Square", ""), (true, "Round", "")]).changed() {
            rules.footprint = if round { Footprint::Round(0.0) } else { Footprint::Square(1) };
        }
    });
    let measure = if matches!(rules.footprint, Footprint::Round(_)) { "Radius" } else { "Size" };
    widgets::row(ui, measure, |ui| extent(ui, measure, &mut rules.footprint, frame));
    fields::explanation(ui, rules.footprint.explanation());
}

fn row<T: Choice>(ui: &mut Ui, rule: &mut T) {
    widgets::row(ui, T::NAME, |ui| widgets::combo(ui, T::NAME, rule, T::choices()));
    fields::explanation(ui, rule.hint());
}

/// Says so where these controls would seem to do nothing, because the selected route's unit has its own rules.
fn overruled(ui: &mut Ui, editor: &Editor, rules: Rules) {
    let name = editor.tab().selected_route().and_then(|(_, route)| route.profile.as_deref());
    let Some(profile) = name.and_then(|name| editor.map().profile(name).ok()) else { return };
    if rules.with(profile.rules) != rules {
        fields::explanation(ui, format!("On this route, {} has rules of its own: see Units.", profile.name));
    }
}

/// A square's side, or a radius in cells and, where the map has a frame, in world units.
pub fn extent(ui: &mut Ui, name: &str, footprint: &mut Footprint, frame: Option<&WorldFrame>) {
    let widest = f64::from(Size::MAX_SIDE);
    match footprint {
        Footprint::Square(side) => {
            let suffix = if *side == 1 { " cell" } else { " cells" };
            ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(0.05).suffix(suffix))
                .accessible_name(name);
        }
        Footprint::Round(radius) => {
            ui.add(DragValue::new(radius).range(0.0..=widest).speed(0.05).suffix(" cells"))
                .accessible_name(name);
            let Some(frame) = frame else { return };
            // Where cells are oblong, the shorter side keeps the unit clear in both directions.
            let side = frame.cell_size[0].min(frame.cell_size[1]);
            let mut world = *radius * side;
            let field = DragValue::new(&mut world).speed(0.05 * side).suffix(format!(" {}", frame.unit));
            if ui.add(field).accessible_name(format!("{name} in world units")).changed() {
                *radius = without_rounding_error(world / side).clamp(0.0, widest);
            }
        }
    }
}

/// 0.3 m over 0.05 m is 5.999…, which would let a unit pass a wall exactly 6 cells away.
fn without_rounding_error(cells: f64) -> f64 {
    (cells * 1e9).round() / 1e9
}
