//! The Routes section: every route with its cost, its latest change and its expectation.

use egui::{Align, FontSelection, Layout, RichText, ScrollArea, Ui, text::LayoutJob};

use super::{details, inks, result};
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
    worker::Solution,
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
            widgets::column(ui, theme::ICON_SIZE, Align::Max, |ui| expectation_mark(ui, route, standing));
            ui.label(cost(standing, colours));
            if let Some(change) = standing.change {
                ui.label(change_text(change, colours)).on_hover_text("Since the last edit began");
            }
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(title(ui, route)));
    });
}

/// One text, so that the unit is cut short before the name is.
fn title(ui: &Ui, route: &Route) -> LayoutJob {
    let unit = route.profile.as_ref().map(|unit| RichText::new(format!("  {unit}")).small().weak());
    let mut title = LayoutJob::default();
    for part in [RichText::new(&route.name)].into_iter().chain(unit) {
        part.append_to(&mut title, ui.style(), FontSelection::Default, Align::Center);
    }
    title
}

fn cost(standing: &Standing, colours: &Colours) -> RichText {
    let word = |word: &str| RichText::new(word).weak();
    match standing.solution.map(|solution| (solution.cost(), solution.answer.status)) {
        Some((Some(cost), _)) => figure(number(cost)).color(colours.strong),
        Some((None, Status::Partial)) => word("partial"),
        Some((None, _)) => word("no path"),
        None if standing.failure.is_some() => word("no answer"),
        None => word("…"),
    }
}

fn change_text(change: Change, colours: &Colours) -> RichText {
    match change {
        Change::By(rise) => {
            figure(widgets::signed(rise)).color(if rise > 0.0 { colours.warning } else { colours.good })
        }
        Change::Opened => RichText::new("opened").color(colours.good),
        Change::CutOff => RichText::new("cut off").color(colours.bad),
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
    let best = standing.solution.and_then(Solution::best_cost).filter(|_| expectation.bound().is_some());
    let grounds = best.map(|best| format!(". The cheapest path costs {}.", number(best))).unwrap_or_default();
    let words = format!("{} {verb}: {expectation}{grounds}", route.name);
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
