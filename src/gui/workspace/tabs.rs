//! The strip of open maps.

use egui::{Button, Frame, Id, Margin, RichText, ScrollArea, Ui, scroll_area::ScrollBarVisibility};

use crate::{
    editor::{Editor, Tab, TabId},
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
};

const WIDEST_NAME: f32 = 180.0;

enum Click {
    Activate(TabId),
    Close(TabId),
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    let active = editor.tab().id();
    let last_active =
        ui.data_mut(|data| data.get_temp_mut_or(Id::unique("active tab"), None).replace(active));
    let mut clicked = None;
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
        for tab in editor.tabs.iter() {
            let shown = ui.push_id(tab.id(), |ui| show_tab(ui, tab, tab.id() == active));
            if tab.id() == active && last_active != Some(active) {
                shown.response.scroll_to_me(None);
            }
            clicked = clicked.take().or(shown.inner);
            ui.add_space(space::XS);
        }
    });
    match clicked {
        Some(Click::Activate(tab)) => editor.tabs.activate(tab),
        Some(Click::Close(tab)) => editor.request_close(tab),
        None => {}
    }
}

fn show_tab(ui: &mut Ui, tab: &Tab, active: bool) -> Option<Click> {
    let colours = theme::colours(ui);
    let (fill, ink) = if active { (colours.hovered, colours.strong) } else { (colours.panel, colours.weak) };
    let frame = Frame::new().fill(fill).corner_radius(theme::RADIUS);
    let shown = frame.inner_margin(Margin { left: space::M as i8, ..Margin::ZERO }).show(ui, |ui| {
        ui.set_max_width(WIDEST_NAME);
        let name = Button::new(RichText::new(tab.title()).color(ink)).frame(false).truncate();
        let name = ui.add(name).accessible_name(format!("Tab {}", tab.title()));
        let place = tab.file.path().map_or("Not saved to a file".into(), std::path::Path::to_string_lossy);
        let name = widgets::tooltip(name, &tab.name, &tab.map().size().to_string(), &place);
        ui.add_space(space::XS);
        let close = widgets::icon_button(ui, Icon::X, &format!("Close {}", tab.name));
        if close.clicked() || name.middle_clicked() {
            Some(Click::Close(tab.id()))
        } else {
            name.clicked().then(|| Click::Activate(tab.id()))
        }
    });
    shown.inner
}
