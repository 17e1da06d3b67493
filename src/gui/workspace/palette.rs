//! The command palette: any command, found by typing a few letters of it.

use egui::{
    Align, Align2, Context, Frame, Id, Key, Layout, Modal, Modifiers, RichText, ScrollArea, TextEdit, Ui,
    vec2,
};

use crate::{
    editor::{Command, Editor, Spec},
    gui::{
        Icon,
        icons::icon_of,
        keys::shortcut_text,
        theme::{self, space},
        widgets,
    },
};

const WIDTH: f32 = 480.0;
const LIST_HEIGHT: f32 = 12.0 * theme::ROW_HEIGHT;

#[derive(Default)]
pub(super) struct Palette {
    query: String,
    selected: usize,
}

impl Palette {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        let id = Id::unique("palette");
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 2.0 * theme::BAR_HEIGHT));
        let frame = Frame::window(&ctx.global_style()).inner_margin(space::M);
        let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| self.contents(ui, editor));
        if shown.inner.is_some() || shown.should_close() {
            *self = Self::default();
            editor.workspace.dialog = None;
            ctx.memory_mut(egui::Memory::stop_text_input);
        }
        if let Some(command) = shown.inner {
            editor.run(command);
        }
    }

    fn contents(&mut self, ui: &mut Ui, editor: &Editor) -> Option<Command> {
        ui.set_width(WIDTH.min(ui.content_rect().width() * 0.9));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let [down, up, enter] = [Key::ArrowDown, Key::ArrowUp, Key::Enter].map(presses);
        let retyped = self.search_field(ui);
        let found = search(&self.query, editor);
        let wanted = if retyped { 0 } else { (self.selected + down).saturating_sub(up) };
        self.selected = wanted.min(found.len().saturating_sub(1));
        ui.separator();
        let Some((selected, spec)) = found.get(self.selected) else {
            widgets::empty_state(ui, Icon::SearchX, "No command matches. Try fewer letters.", |_| {});
            return None;
        };
        let mut chosen = (enter > 0).then_some(*selected);
        ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (command, spec) in &found {
                let row = entry(ui, editor, *command, spec, command == selected);
                if command == selected && (retyped || up + down > 0) {
                    row.scroll_to_me(None);
                }
                chosen = chosen.or(row.clicked().then_some(*command));
            }
        });
        ui.separator();
        widgets::note(ui, spec.hint);
        chosen.filter(|command| command.is_enabled(editor))
    }

    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let line = ui.horizontal(|ui| {
            ui.add_space(space::S);
            ui.label(widgets::icon(Icon::Search).weak());
            let field = TextEdit::singleline(&mut self.query)
                .hint_text("Type a command")
                .frame(Frame::NONE)
                .align(Align2::LEFT_CENTER);
            ui.add(field.desired_width(f32::INFINITY)).accessible_name("Find a command")
        });
        if !line.inner.has_focus() {
            line.inner.request_focus();
        }
        line.inner.changed()
    }
}

fn entry(ui: &mut Ui, editor: &Editor, command: Command, spec: &Spec, selected: bool) -> egui::Response {
    let label = command.label(editor);
    let contents = |ui: &mut Ui| {
        let symbol =
            if command.is_checked(editor) == Some(true) { Some(Icon::Check) } else { icon_of(command) };
        match symbol {
            Some(symbol) => _ = ui.label(widgets::icon(symbol).weak()),
            None => _ = ui.allocate_space(vec2(theme::ICON_SIZE, 0.0)),
        }
        ui.label(&label);
        ui.label(RichText::new(place(spec)).small().weak());
        if let Some(&shortcut) = spec.shortcuts.first() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(space::S);
                widgets::key_cap(ui, &shortcut_text(ui, shortcut))
            });
        }
    };
    let name = format!("Run {label}");
    ui.add_enabled(command.is_enabled(editor), |ui: &mut Ui| widgets::list_row(ui, &name, selected, contents))
}

/// The submenu or menu that also holds the command.
fn place(spec: &Spec) -> &'static str {
    spec.submenu.or(spec.menu.map(Into::into)).unwrap_or_default()
}

/// The commands that match, the best first, and those that cannot run now last.
fn search(query: &str, editor: &Editor) -> Vec<(Command, Spec)> {
    let query = query.trim().to_lowercase();
    let specs = Command::all().into_iter().map(|command| (command, command.spec()));
    let mut found: Vec<_> =
        specs.filter_map(|(command, spec)| Some((rank(&query, &spec)?, command, spec))).collect();
    found.sort_by_key(|(rank, command, spec)| {
        (!command.is_enabled(editor), *rank, spec.menu.is_none(), spec.menu, spec.group)
    });
    found.into_iter().map(|(_, command, spec)| (command, spec)).collect()
}

/// Lower is better: the label itself, its start, words of it, words of its menu or hint, scattered letters.
fn rank(query: &str, spec: &Spec) -> Option<usize> {
    let label = spec.label.to_lowercase();
    let described = format!("{label} {} {}", place(spec), spec.hint).to_lowercase();
    let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let mut letters = label.chars();
    let has_letters = query.chars().all(|wanted| letters.any(|letter| letter == wanted));
    let is_label = label.trim_end_matches('…') == query;
    [is_label, label.starts_with(query), has_words(&label), has_words(&described), has_letters]
        .iter()
        .position(|&holds| holds)
}
