//! The dialog that compares every method on the selected route.

use egui::{Align, Context, RichText, Ui};

use super::method;
use crate::{
    analysis::{Outcome, Trial},
    editor::{Editor, routes::MethodTable},
    gui::{
        Icon, theme,
        widgets::{self, count, figure, number, text_column},
    },
    search::Method,
};

const TITLES: [&str; 5] = ["Method", "Cost", "Excess", "Expanded", "Time"];
const WIDTHS: [f32; 5] = [226.0, 76.0, 76.0, 90.0, 76.0];

/// What a row was clicked for.
enum Pick {
    Use(Method),
    Beside(Method),
}

pub fn dialog(ctx: &Context, editor: &mut Editor) {
    let Some(table) = &editor.routes.table else { return };
    let route = editor.tab().selected_route().map_or("", |(_, route)| &route.name);
    let mut picked = None;
    let dismissed = widgets::dialog(ctx, "Compare all methods", 620.0, |ui| {
        let limit = MethodTable::TIME_LIMIT.as_secs();
        widgets::note(
            ui,
            format!("On {route}, with {limit} seconds for each. Click a row to use its method."),
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.add_space(theme::space::S);
            columns(ui, TITLES.map(|title| RichText::new(title).weak()));
        });
        picked = table.rows().filter_map(|(method, trial)| row(ui, method, trial)).last();
    });
    if dismissed || picked.is_some() {
        editor.routes.table = None;
    }
    let routes = &mut editor.tab_mut().routes;
    match picked {
        Some(Pick::Use(method)) => routes.method = method,
        Some(Pick::Beside(method)) => routes.inspector.get_or_insert_default().rival = Some(method),
        None => {}
    }
}

fn row(ui: &mut Ui, method: Method, trial: Option<&Trial>) -> Option<Pick> {
    let (title, mut beside) = (method::title(method), false);
    let mut row = widgets::list_row(ui, &title, false, |ui| {
        let [cost, excess, expanded, time] = figures(ui, trial);
        columns(ui, [RichText::new(&title), cost, excess, expanded, time]);
        ui.add_space(theme::space::M);
        beside = widgets::icon_button(ui, Icon::Columns2, &format!("Watch {title} side by side")).clicked();
    });
    if let Some(Trial { outcome: Outcome::Refused(refusal), .. }) = trial {
        row = row.on_hover_text(refusal.to_string());
    }
    if beside { Some(Pick::Beside(method)) } else { row.clicked().then_some(Pick::Use(method)) }
}

fn figures(ui: &Ui, trial: Option<&Trial>) -> [RichText; 4] {
    let (colours, blank) = (theme::colours(ui), RichText::default);
    let only = |words: &str| [blank(), blank(), blank(), RichText::new(words).weak()];
    let Some(trial) = trial else { return only("…") };
    match &trial.outcome {
        Outcome::TimedOut => only("timed out"),
        Outcome::Refused(_) => only("refused"),
        Outcome::Finished { answer, excess } => [
            figure(answer.path.cost().map_or("no path".to_owned(), number)),
            match excess {
                Some(excess) if excess.is_none() => RichText::new("cheapest").color(colours.good),
                Some(excess) => figure(widgets::percent(excess.percent)).color(colours.warning),
                None => blank(),
            },
            figure(count(answer.expanded)),
            figure(widgets::duration(trial.time)),
        ],
    }
}

fn columns(ui: &mut Ui, texts: [RichText; 5]) {
    for (place, (text, width)) in texts.into_iter().zip(WIDTHS).enumerate() {
        text_column(ui, width, if place == 0 { Align::Min } else { Align::Max }, text);
    }
}
