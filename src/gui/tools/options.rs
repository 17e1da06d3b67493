//! The bar above the canvas, with the settings of the tool in hand.

use std::fmt::Display;

use egui::{DragValue, Response, RichText, Slider, Ui, Vec2};
use strum::VariantArray;

use super::palette::factor_field;
use crate::{
    edit::{Combine, Mirror, SoftMode, Target, Tip, TipShape, Tool, ToolOptions, Turn},
    editor::{Editor, tools::ToolsCommand},
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
};

/// A narrower bar leaves out what it can do without.
const ROOMY: f32 = 880.0;
const REACH_WIDTH: f32 = 296.0;
const TERRAIN_LIST: Vec2 = Vec2::new(100.0, theme::ROW_HEIGHT);
const MODE_LIST: Vec2 = Vec2::new(84.0, theme::ROW_HEIGHT);

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (tool, roomy) = (editor.settings.tools.tool, ui.available_width() >= ROOMY);
    ui.spacing_mut().item_spacing.x = 6.0;
    let stamp = editor.tab().tools.toolbox.stamp.as_ref().map(|clip| format!("Stamp {}", clip.size()));
    if roomy || stamp.is_some() {
        ui.label(
            RichText::new(stamp.as_deref().unwrap_or(tool.label()))
                .font(theme::bold_font(theme::TEXT_SIZE))
                .strong(),
        );
        ui.add_space(space::S);
    }
    if stamp.is_some() {
        turns(ui, editor);
    } else if tool.works_on_selection() {
        selecting(ui, editor);
    } else if tool == Tool::Weight {
        soft_brush(ui, &mut editor.settings.tools, roomy);
    } else {
        shape(ui, &mut editor.settings.tools, roomy);
        target(ui, &mut editor.settings.tools);
    }
    if stamp.is_none() && tool.paints() {
        // At the far end, these stay in one place from tool to tool.
        if roomy {
            ui.add_space((ui.available_width() - REACH_WIDTH).max(0.0));
            ui.weak("Mirror");
        } else {
            ui.separator();
        }
        reach(ui, editor);
    }
}

/// Every value of an enum, with its name and hint.
fn described<T: VariantArray + Copy + Display>(
    hint: fn(T) -> &'static str,
) -> impl Iterator<Item = (T, String, &'static str)> {
    T::VARIANTS.iter().map(move |&each| (each, each.to_string(), hint(each)))
}

fn choice<T: VariantArray + Copy + PartialEq + Display>(
    ui: &mut Ui,
    value: &mut T,
    hint: fn(T) -> &'static str,
) {
    widgets::segmented(ui, value, described(hint));
}

fn labelled(ui: &mut Ui, label: &str, hint: &str, input: impl egui::Widget) -> Response {
    let name = ui.weak(label).id;
    widgets::tooltip(ui.add(input).labelled_by(name), label, "", hint)
}

fn icons(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        add(ui);
    });
}

fn size(ui: &mut Ui, size: &mut u32, with_slider: bool) {
    let speed = f64::from(*size).sqrt() / 10.0;
    let field = DragValue::new(size).range(1..=Tip::MAX_SIZE).speed(speed);
    labelled(ui, "Size", "The width in cells. The keys [ and ] change it.", field);
    if with_slider {
        ui.add(Slider::new(size, 1..=Tip::MAX_SIZE).logarithmic(true).show_value(false))
            .accessible_name("Size slider");
    }
}

fn shape(ui: &mut Ui, options: &mut ToolOptions, roomy: bool) {
    let is_figure = matches!(options.tool, Tool::Rectangle | Tool::Ellipse);
    if is_figure {
        widgets::segmented(
            ui,
            &mut options.filled,
            [(false, "Outline", "Paint only the edge."), (true, "Filled", "Paint the inside too.")],
        );
    }
    if let Some(width) = options.size_mut() {
        size(ui, width, roomy && !is_figure);
    }
    if options.tool.is_freehand() || options.tool == Tool::Line {
        icons(ui, |ui| {
            for (shape, icon) in [(TipShape::Round, Icon::Circle), (TipShape::Square, Icon::Square)] {
                if widgets::icon_toggle(ui, icon, &format!("{shape} tip"), options.tip_shape == shape)
                    .clicked()
                {
                    options.tip_shape = shape;
                }
            }
        });
    }
}

fn target(ui: &mut Ui, options: &mut ToolOptions) {
    ui.add_space(space::S);
    choice(ui, &mut options.target, |target| match target {
        Target::Terrain => "Work on terrains, and leave weights as they are.",
        Target::Weight => "Work on weights, which multiply the terrain's cost.",
    });
    if options.target == Target::Weight && options.tool != Tool::Eraser {
        let field = ui.add(factor_field(&mut options.weight).prefix("× ")).accessible_name("Weight to paint");
        field.on_hover_text("The weight to paint: above 1 is dearer, below 1 cheaper.");
    }
}

fn soft_brush(ui: &mut Ui, options: &mut ToolOptions, roomy: bool) {
    let modes = described(|mode| match mode {
        SoftMode::Raise => "Make cells dearer, as for a danger zone.",
        SoftMode::Lower => "Make cells cheaper, as for a preferred lane.",
        SoftMode::Smooth => "Even out neighbouring weights.",
        SoftMode::Reset => "Bring weights back to 1.",
    });
    if roomy {
        widgets::segmented(ui, &mut options.soft_mode, modes);
    } else {
        ui.allocate_ui(MODE_LIST, |ui| widgets::combo(ui, "Mode", &mut options.soft_mode, modes));
    }
    size(ui, &mut options.soft_size, false);
    labelled(
        ui,
        "Strength",
        "At 100%, a stroke raises or lowers four times over.",
        percentage(options.strength_mut()),
    );
    labelled(ui, "Falloff", "How much of the radius fades out.", percentage(&mut options.falloff));
}

fn percentage(share: &mut f32) -> DragValue<'_> {
    let percent = move |set: Option<f64>| {
        *share = set.map_or(*share, |percent| percent as f32 / 100.0);
        f64::from(*share * 100.0).round()
    };
    DragValue::from_get_set(percent).range(0..=100).max_decimals(0).suffix("%")
}

/// The mirror and "only over".
fn reach(ui: &mut Ui, editor: &mut Editor) {
    icons(ui, |ui| {
        for &mirror in Mirror::VARIANTS.iter().filter(|&&mirror| mirror != Mirror::Off) {
            widgets::command_icon(ui, editor, ToolsCommand::Mirror(mirror));
        }
    });
    ui.separator();
    ui.weak("Over");
    let tab = editor.tabs.active_mut();
    let terrains =
        tab.document.map().palette().iter().map(|(id, terrain)| (Some(id), terrain.name.as_str(), ""));
    let choices = std::iter::once((None, "anything", "")).chain(terrains);
    let list = ui.allocate_ui(TERRAIN_LIST, |ui| {
        widgets::combo(ui, "Paint only over", &mut tab.tools.toolbox.only_over, choices)
    });
    widgets::tooltip(
        list.inner,
        "Paint only over",
        "",
        "Leave the cells of every other terrain as they are.",
    );
}

fn turns(ui: &mut Ui, editor: &mut Editor) {
    icons(ui, |ui| {
        for &turn in Turn::VARIANTS.iter().filter(|&&turn| turn != Turn::Half) {
            widgets::command_icon(ui, editor, ToolsCommand::TurnCells(turn));
        }
    });
}

fn selecting(ui: &mut Ui, editor: &mut Editor) {
    use ToolsCommand as C;
    if editor.settings.tools.tool.selects() {
        choice(ui, &mut editor.settings.tools.combine, |combine| match combine {
            Combine::Replace => "Start a new selection.",
            Combine::Add => "Add to the selection, as Shift does.",
            Combine::Subtract => "Take from the selection, as Ctrl does.",
            Combine::Intersect => "Keep what is in both, as Ctrl and Shift do.",
        });
        ui.separator();
    }
    turns(ui, editor);
    for group in [
        [C::Cut, C::Copy, C::Paste, C::Delete],
        [C::FillSelection, C::Crop, C::InvertSelection, C::SelectNone],
    ] {
        ui.separator();
        icons(ui, |ui| {
            for command in group {
                widgets::command_icon(ui, editor, command);
            }
        });
    }
}
