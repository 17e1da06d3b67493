//! The controls for how a unit moves.

use egui::{DragValue, RichText, Ui};
use strum::VariantArray;

use crate::{
    editor::Editor,
    grid::{Corners, Diagonal, Footprint, Moves, Rules, Size, Step},
    gui::{theme, widgets},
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
    let (own, unit) = (editor.map().rules(), editor.tab().selected_unit().rules);
    overruled(ui, unit.moves != own.moves);
    widgets::fold(ui, "More rules", |ui| {
        overruled(ui, Rules { moves: own.moves, ..unit } != own);
        further_rows(ui, &mut rules, editor.map().frame());
    });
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
    widgets::row(ui, measure, |ui| extent(ui, measure, &mut rules.footprint));
    if let (Footprint::Round(radius), Some(frame)) = (&mut rules.footprint, frame) {
        widgets::row(ui, "In the world", |ui| world_radius(ui, "Radius in world units", radius, frame));
    }
    widgets::explanation(ui, rules.footprint.explanation());
}

fn row<T: Choice>(ui: &mut Ui, rule: &mut T) {
    widgets::row(ui, T::NAME, |ui| widgets::combo(ui, T::NAME, rule, T::choices()));
    widgets::explanation(ui, rule.hint());
}

/// Explains why a control seems to do nothing to the selected route.
fn overruled(ui: &mut Ui, is_overruled: bool) {
    if is_overruled {
        let text = RichText::new("This route's unit overrides this: see Units.");
        ui.label(text.small().color(theme::colours(ui).accent_text));
    }
}

/// A square's side or a radius, in cells.
pub fn extent(ui: &mut Ui, name: &str, footprint: &mut Footprint) {
    let suffix =
        if matches!(footprint, Footprint::Square(1) | Footprint::Round(1.0)) { " cell" } else { " cells" };
    let field = match footprint {
        Footprint::Square(side) => DragValue::new(side).range(1..=Size::MAX_SIDE),
        Footprint::Round(radius) => DragValue::new(radius).range(0..=Size::MAX_SIDE),
    };
    ui.add(field.speed(0.05).suffix(suffix)).accessible_name(name);
}

/// A radius in cells, shown and typed in the frame's unit.
pub fn world_radius(ui: &mut Ui, name: &str, radius: &mut f64, frame: &WorldFrame) {
    // Where cells are oblong, the shorter side keeps the unit clear in both directions.
    let side = frame.cell_size[0].min(frame.cell_size[1]);
    let mut world = *radius * side;
    let field = DragValue::new(&mut world).speed(0.05 * side).suffix(format!(" {}", frame.unit));
    if ui.add(field).accessible_name(name).changed() {
        *radius = without_rounding_error(world / side).clamp(0.0, Size::MAX_SIDE.into());
    }
}

/// 0.3 m over 0.05 m is 5.999…, which would let a unit pass a wall exactly 6 cells away.
fn without_rounding_error(cells: f64) -> f64 {
    (cells * 1e9).round() / 1e9
}
