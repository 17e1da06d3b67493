//! Turns key presses into commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::editor::{Command, Editor, Shortcut};

/// With Ctrl, these belong to a text field that has the focus.
const TEXT_KEYS: [Key; 8] = [Key::A, Key::C, Key::V, Key::X, Key::Y, Key::Z, Key::Backspace, Key::Delete];

fn resolve(shortcut: Shortcut) -> Option<KeyboardShortcut> {
    let modifiers =
        Modifiers { command: shortcut.ctrl, shift: shortcut.shift, alt: shortcut.alt, ..Modifiers::NONE };
    Some(KeyboardShortcut::new(modifiers, Key::from_name(shortcut.key)?))
}

/// A shortcut as this platform writes it.
pub(super) fn shortcut_text(ctx: &Context, shortcut: Shortcut) -> String {
    let modifiers = resolve(shortcut).map(|keys| ctx.format_modifiers(keys.modifiers)).unwrap_or_default();
    let joiner = if modifiers.ends_with(char::is_alphabetic) { "+" } else { "" };
    format!("{modifiers}{joiner}{}", shortcut.key)
}

/// Every shortcut of every command.
pub(super) struct Keymap {
    bindings: Vec<(KeyboardShortcut, Command)>,
    /// Commands that wait for a text field to hand in what was typed, so that Save includes it.
    deferred: Vec<Command>,
}

impl Keymap {
    pub fn new() -> Self {
        let bindings = |command: Command| {
            command.spec().shortcuts.into_iter().filter_map(resolve).map(move |keys| (keys, command))
        };
        Self { bindings: Command::all().into_iter().flat_map(bindings).collect(), deferred: Vec::new() }
    }

    /// Returns whether the event was a shortcut, which the widgets must then not see.
    pub fn dispatch(&mut self, ctx: &Context, event: &Event, editor: &mut Editor) -> bool {
        let Some((modifiers, key)) = key_press(event, ctx.input(|input| input.modifiers)) else {
            return false;
        };
        let Some(command) = self.find(modifiers, key) else { return false };
        if !ctx.text_edit_focused() {
            editor.pasted = if let Event::Paste(text) = event { Some(text.clone()) } else { None };
            editor.run(command);
            editor.pasted = None;
        } else if modifiers.command && !modifiers.alt && !TEXT_KEYS.contains(&key) {
            ctx.memory_mut(egui::Memory::stop_text_input);
            self.deferred.push(command);
        } else {
            return false;
        }
        true
    }

    /// To be called once the frame's widgets have run.
    pub fn run_deferred(&mut self, editor: &mut Editor) {
        self.deferred.drain(..).for_each(|command| editor.run(command));
    }

    fn find(&self, modifiers: Modifiers, key: Key) -> Option<Command> {
        let exactly = |modifiers: Modifiers| {
            let mut bindings = self.bindings.iter();
            bindings.find(|(keys, _)| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
        };
        // Some layouts need Shift or Option to type a digit or a sign.
        let is_symbol = !key.symbol_or_name().starts_with(char::is_alphabetic);
        let unshifted = Modifiers { shift: false, ..modifiers };
        let readings = [modifiers, unshifted, Modifiers { alt: false, ..unshifted }];
        readings
            .into_iter()
            .take(if is_symbol { 3 } else { 1 })
            .find_map(exactly)
            .map(|&(_, command)| command)
    }
}

/// The system turns the clipboard's shortcuts into events of their own, which this turns back.
fn key_press(event: &Event, held: Modifiers) -> Option<(Modifiers, Key)> {
    match *event {
        Event::Key { key, pressed: true, modifiers, .. } => Some((modifiers, key)),
        Event::Cut => Some((Modifiers::COMMAND, Key::X)),
        Event::Copy => Some((Modifiers::COMMAND, Key::C)),
        Event::Paste(_) => {
            Some((Modifiers { shift: held.command && held.shift, ..Modifiers::COMMAND }, Key::V))
        }
        _ => None,
    }
}
