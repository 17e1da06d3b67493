//! Turns key presses into commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::editor::{Command, Editor, Shortcut};

/// With Ctrl, these belong to a text field that has the focus.
const TEXT_KEYS: [Key; 6] = [Key::A, Key::C, Key::V, Key::X, Key::Y, Key::Z];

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
pub(super) struct Keymap(Vec<(KeyboardShortcut, Command)>);

impl Keymap {
    pub fn new() -> Self {
        let bindings = |command: Command| {
            command.spec().shortcuts.into_iter().filter_map(resolve).map(move |keys| (keys, command))
        };
        Self(Command::all().into_iter().flat_map(bindings).collect())
    }

    /// Runs the commands whose keys were pressed, and keeps those presses from the widgets.
    pub fn dispatch(&self, ctx: &Context, editor: &mut Editor) {
        let typing = ctx.text_edit_focused();
        let mut pressed = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = key_press(event)
                    .filter(|(modifiers, key)| !typing || (modifiers.command && !TEXT_KEYS.contains(key)))
                    .and_then(|(modifiers, key)| self.find(modifiers, key));
                let pasted = if let Event::Paste(text) = event { Some(text.clone()) } else { None };
                pressed.extend(command.map(|command| (command, pasted)));
                command.is_none()
            });
        });
        for (command, pasted) in pressed {
            editor.pasted = pasted;
            editor.run(command);
        }
        editor.pasted = None;
    }

    fn find(&self, modifiers: Modifiers, key: Key) -> Option<Command> {
        let exactly = |modifiers: Modifiers| {
            let mut bindings = self.0.iter();
            bindings.find(|(keys, _)| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
        };
        // Some layouts need Shift to type a digit or a sign.
        let is_symbol = !key.symbol_or_name().starts_with(char::is_alphabetic);
        let unshifted = || exactly(Modifiers { shift: false, ..modifiers }).filter(|_| is_symbol);
        exactly(modifiers).or_else(unshifted).map(|&(_, command)| command)
    }
}

fn key_press(event: &Event) -> Option<(Modifiers, Key)> {
    match *event {
        Event::Key { key, pressed: true, modifiers, .. } => Some((modifiers, key)),
        Event::Cut => Some((Modifiers::COMMAND, Key::X)),
        Event::Copy => Some((Modifiers::COMMAND, Key::C)),
        Event::Paste(_) => Some((Modifiers::COMMAND, Key::V)),
        _ => None,
    }
}
