use std::collections::HashMap;

use eframe::{App as _, Storage};
use egui::{Color32, Context, Rgba, Theme};
use wayfield::{
    editor::workspace::WorkspaceCommand,
    gui::{App, theme},
    samples,
};

use crate::harness::{Window, blank_map};

#[derive(Default)]
struct Memory(HashMap<String, String>);

impl Storage for Memory {
    fn get_string(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set_string(&mut self, key: &str, value: String) {
        self.0.insert(key.to_owned(), value);
    }

    fn remove_string(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn flush(&mut self) {}
}

#[test]
fn the_next_launch_has_the_same_theme_scale_and_view_options() {
    let (mut window, mut memory) = (Window::new(blank_map(4, 4)), Memory::default());
    for command in
        [WorkspaceCommand::LightTheme, WorkspaceCommand::LargerInterface, WorkspaceCommand::Minimap]
    {
        window.command(command);
    }
    assert_eq!(window.ctx.zoom_factor(), 1.1);
    window.state_mut().save(&mut memory);

    let ctx = Context::default();
    let settings = App::new(&ctx, Some(&memory), window.path("data")).editor.settings;
    assert_eq!((ctx.theme(), settings.ui_scale, settings.minimap), (Theme::Light, 110, false));
}

/// As WCAG 2 defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn text_has_enough_contrast_in_both_themes() {
    let ctx = Context::default();
    for choice in [Theme::Dark, Theme::Light] {
        ctx.set_theme(choice);
        let it = theme::colours(&ctx);
        let inks = [it.strong, it.text, it.weak, it.accent_text, it.good, it.warning, it.bad];
        let pairs =
            inks.into_iter().flat_map(|ink| [it.frame, it.panel, it.raised].map(|paper| (ink, paper)));
        for (ink, paper) in pairs.chain([(it.accent_text, it.selected), (theme::HIGHLIGHT, it.accent)]) {
            assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?} in {choice:?}");
        }
    }
}

#[test]
fn the_welcome_leads_to_every_sample_and_is_not_shown_again() {
    let mut window = Window::new(blank_map(4, 4));
    window.editor_mut().workspace.welcoming = true;
    window.frames();
    window.click("Browse samples");
    assert!(!window.editor().settings.welcome);
    for sample in samples::ALL {
        window.click(&format!("Open {}", sample.title));
        assert_eq!(*window.map(), wayfield::Map::from_ron(sample.ron).unwrap());
        window.click("Samples…");
    }
}
