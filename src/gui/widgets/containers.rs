//! Sections, folds, bars, cards and dialogs.

use egui::{
    Align, Align2, CollapsingHeader, Color32, Context, Frame, Id, Layout, Margin, Modal, Panel, Response,
    RichText, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo,
    collapsing_header::CollapsingState, vec2,
};

use super::icon_button;
use crate::gui::{
    Icon,
    theme::{self, space},
};

/// A titled part of the side panel, which folds away and remembers that.
pub fn section(ui: &mut Ui, title: &str, open_at_first: bool, body: impl FnOnce(&mut Ui)) {
    section_with(ui, title, open_at_first, &mut (), |_, ()| {}, |ui, ()| body(ui));
}

/// A section with icon buttons in its header, added from the right. Both closures are lent `state`.
pub fn section_with<S>(
    ui: &mut Ui,
    title: &str,
    open_at_first: bool,
    state: &mut S,
    actions: impl FnOnce(&mut Ui, &mut S),
    body: impl FnOnce(&mut Ui, &mut S),
) {
    let mut fold = CollapsingState::load_with_default_open(ui, Id::unique(("section", title)), open_at_first);
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    ui.push_id(title, |ui| {
        let header = section_header(ui, title, fold.is_open());
        if header.clicked() {
            fold.toggle(ui);
        }
        let corner = UiBuilder::new().max_rect(header.rect.shrink2(vec2(space::M, 0.0)));
        let mut corner = ui.new_child(corner.layout(Layout::right_to_left(Align::Center)));
        corner.spacing_mut().item_spacing.x = space::XS;
        actions(&mut corner, state);
        let margin = Margin { top: 0, ..Margin::same(space::L as i8) };
        fold.show_body_unindented(ui, |ui| {
            ui.spacing_mut().item_spacing.y = gap;
            Frame::new().inner_margin(margin).show(ui, |ui| body(ui, state))
        });
    });
    ui.spacing_mut().item_spacing.y = gap;
    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top() - 0.5, (1.0, theme::colours(ui).line));
}

fn section_header(ui: &mut Ui, title: &str, open: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), theme::BAR_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::DisclosureTriangle, true, open, title));
    let (colours, painter) = (theme::colours(ui), ui.painter());
    let outline = ui.style().interact(&response).bg_stroke;
    painter.rect_stroke(rect.shrink(space::XS), theme::RADIUS, outline, StrokeKind::Inside);
    let chevron = if open { Icon::ChevronDown } else { Icon::ChevronRight }.unicode();
    let ink = if response.hovered() { colours.strong } else { colours.weak };
    let start = rect.left_center() + vec2(space::L - space::XS, 0.0);
    let chevron = painter.text(start, Align2::LEFT_CENTER, chevron, theme::icon_font(theme::TEXT_SIZE), ink);
    let font = theme::bold_font(theme::TEXT_SIZE);
    painter.text(
        chevron.right_center() + vec2(space::S, 0.0),
        Align2::LEFT_CENTER,
        title,
        font,
        colours.strong,
    );
    response
}

/// A bar one row high along the bottom of the canvas, laid out from left to right.
pub fn bar_below(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = theme::bar_frame().fill(theme::colours(ui).panel);
    Panel::bottom(name)
        .exact_size(theme::BAR_HEIGHT)
        .frame(frame)
        .show(ui, |ui| ui.horizontal_centered(contents));
}

/// A raised box that floats over the map.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::popup(ui.style()).inner_margin(space::M).show(ui, |ui| ui.vertical(contents).inner).inner
}

/// A modal dialog, which scrolls if the window is too low for it. Returns whether the user dismissed it
/// with Escape or its close button; a stray click outside does nothing.
pub fn dialog(ctx: &Context, title: &str, width: f32, body: impl FnOnce(&mut Ui)) -> bool {
    const SMALLEST: egui::Vec2 = vec2(320.0, 160.0);
    let room = (ctx.content_rect().size() - vec2(4.0 * space::XL, 6.0 * space::XL)).max(SMALLEST);
    let frame = Frame::window(&ctx.global_style()).inner_margin(space::XL - space::S);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame);
    let shown = modal.backdrop_color(Color32::from_black_alpha(110)).show(ctx, |ui| {
        raise_when_new(ui);
        ui.set_width(width.min(room.x));
        let heading = |ui: &mut Ui| ui.heading(RichText::new(title).strong());
        let close = |ui: &mut Ui| icon_button(ui, Icon::X, "Close dialog").clicked();
        let (_, closed) = egui::Sides::new().shrink_left().truncate().show(ui, heading, close);
        ui.add_space(space::M);
        ui.spacing_mut().item_spacing.y = 6.0;
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .auto_shrink([false, true])
            .show(ui, body);
        closed
    });
    let escaped = || ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    shown.inner || (shown.is_top_modal && !shown.any_popup_open && escaped())
}

/// Brings a list or dialog to the top in its second frame. egui does so in the first, but a tap that is pressed
/// and released within that frame raises the dialog that was tapped as well, and their old order then holds.
pub(super) fn raise_when_new(ui: &Ui) {
    let layer = ui.layer_id();
    let is_new = !ui.memory(|memory| memory.areas().visible_last_frame(&layer));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(layer.id.with("new"), false), is_new)) {
        ui.move_to_top(layer);
    }
}

/// A dialog's last row. Buttons are added from the right, so the primary one comes first.
pub fn dialog_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(space::M);
    let size = vec2(ui.available_width(), theme::TOOL_SIZE);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = theme::TOOL_SIZE;
        ui.spacing_mut().button_padding.x = space::L;
        buttons(ui)
    });
    row.inner
}

/// Settings that are folded away until wanted.
pub fn fold(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    let chevron = |ui: &mut Ui, openness: f32, response: &Response| {
        let symbol = if openness > 0.5 { Icon::ChevronDown } else { Icon::ChevronRight };
        let (font, ink) = (theme::icon_font(theme::TEXT_SIZE), theme::colours(ui).weak);
        ui.painter().text(
            response.rect.center() - vec2(space::XS, 0.0),
            Align2::CENTER_CENTER,
            symbol.unicode(),
            font,
            ink,
        );
    };
    CollapsingHeader::new(RichText::new(title).weak()).icon(chevron).show_unindented(ui, body);
}
