//! The Routes section: every route with its cost, its latest change and its expectation.

use egui::{Align, Color32, Layout, RichText, ScrollArea, Ui};

use super::{details, fields, inks, result};
use crate::{
    editor::{
        Editor, Tab,
        routes::{Change, RoutesCommand, Standing},
    },
    gui::{
        Icon,
        theme::{self, Colours},
        widgets::{self, figure, number},
    },
    map::Route,
    search::Status,
};

const MOST_ROWS_IN_SIGHT: f32 = 8.5;

/// The list, which scrolls to a route when it is selected by other means.
#[derive(Default)]
pub struct RouteList {
    revealed: usize,
}

impl RouteList {
    pub fn section(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let actions = |ui: &mut Ui, editor: &mut Editor| {
            for command in [RoutesCommand::NewRoute, RoutesCommand::Units, RoutesCommand::SelectedOnly] {
                widgets::command_icon(ui, editor, command);
            }
        };
        widgets::section_with(ui, "Routes", true, editor, actions, |ui, editor| {
            if let Some((selected, _)) = editor.tab().selected_route() {
                self.rows(ui, editor.tab_mut(), selected);
                tally(ui, editor.tab());
                details::rows(ui, editor);
            } else {
                widgets::note(ui, "Routes that you place are listed here, and follow every stroke.");
            }
        });
    }

    fn rows(&mut self, ui: &mut Ui, tab: &mut Tab, selected: usize) {
        let (mut clicked, count) = (None, tab.map().routes().len());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = MOST_ROWS_IN_SIGHT * theme::ROW_HEIGHT;
            let mut list =
                ScrollArea::vertical().id_salt("routes").max_height(height).min_scrolled_height(height);
            if std::mem::replace(&mut self.revealed, selected) != selected {
                list = list
                    .vertical_scroll_offset((selected as f32 * theme::ROW_HEIGHT - height / 2.0).max(0.0));
            }
            list.show_rows(ui, theme::ROW_HEIGHT, count, |ui, rows| {
                for (index, route) in rows.clone().zip(&tab.map().routes()[rows]) {
                    let contents = |ui: &mut Ui| row(ui, index, route, &tab.standing(index));
                    if widgets::list_row(ui, &route.name, index == selected, contents).clicked() {
                        clicked = Some(index);
                    }
                }
            });
        });
        if let Some(index) = clicked {
            tab.select_route(index);
            self.revealed = index;
        }
    }
}

fn row(ui: &mut Ui, index: usize, route: &Route, standing: &Standing) {
    let colours = theme::colours(ui);
    widgets::swatch(ui, inks::route(index));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.scope(|ui| {
            ui.multiply_opacity(result::strength(ui, index, standing.current));
            fields::column(ui, theme::ICON_SIZE, Align::Max, |ui| expectation_mark(ui, route, standing));
            ui.label(figure(cost(standing)).color(colours.strong));
            if let Some((text, colour)) = standing.change.map(|change| change_words(change, colours)) {
                ui.label(figure(text).color(colour)).on_hover_text("Since the last edit began");
            }
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(&route.name));
    });
}

fn cost(standing: &Standing) -> String {
    match standing.solution {
        Some(solution) if solution.answer.status == Status::Partial => "partial".to_owned(),
        Some(solution) => solution.cost().map_or("no path".to_owned(), number),
        None if standing.failure.is_some() => "no answer".to_owned(),
        None => "…".to_owned(),
    }
}

fn change_words(change: Change, colours: &Colours) -> (String, Color32) {
    match change {
        Change::By(amount) => {
            (fields::signed(amount), if amount > 0.0 { colours.warning } else { colours.good })
        }
        Change::Opened => ("opened".to_owned(), colours.good),
        Change::CutOff => ("cut off".to_owned(), colours.bad),
    }
}

fn expectation_mark(ui: &mut Ui, route: &Route, standing: &Standing) {
    let Some((expectation, passes)) = route.expectation.zip(standing.passes) else { return };
    let colours = theme::colours(ui);
    let (symbol, colour, verb) = if passes {
        (Icon::CircleCheck, colours.good, "passes")
    } else {
        (Icon::CircleX, colours.bad, "fails")
    };
    let words = format!("{} {verb}: {expectation}", route.name);
    let mark = ui.add(egui::Label::new(widgets::icon(symbol).color(colour)).extend());
    mark.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
    mark.on_hover_text(words);
}

/// Counts the failures, which a long list may have scrolled out of sight.
fn tally(ui: &mut Ui, tab: &Tab) {
    let count = tab.map().routes().len();
    if count as f32 > MOST_ROWS_IN_SIGHT {
        let verdicts: Vec<_> = (0..count).filter_map(|index| tab.standing(index).passes).collect();
        let (passing, colours) = (verdicts.iter().filter(|&&passes| passes).count(), theme::colours(ui));
        if !verdicts.is_empty() {
            let colour = if passing == verdicts.len() { colours.good } else { colours.bad };
            ui.label(
                RichText::new(format!("{passing} of {} expectations pass", verdicts.len()))
                    .small()
                    .color(colour),
            );
        }
    }
}
