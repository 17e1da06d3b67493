//! The system sends no event for a paste while its clipboard holds no text, though the editor may hold cells.

use egui::{Context, Event, Key};

/// Notices such a paste, and adds the missing event.
#[derive(Default)]
pub(super) struct EmptyPaste {
    /// Only the release of V arrives from an empty Ctrl+V, so one with no press before it gives that away.
    saw_press: bool,
    /// The frame in which the clipboard was asked for. Any answer comes with the next.
    asked_in: Option<u64>,
}

impl EmptyPaste {
    pub fn await_answer(&mut self, ctx: &Context) {
        self.asked_in = Some(ctx.cumulative_frame_nr());
        ctx.request_repaint();
    }

    /// To be called before the frame's events are read.
    pub fn add_event(&mut self, ctx: &Context) {
        let released = ctx.input(|input| input.events.iter().filter(|event| self.gives_away(event)).count());
        let unanswered = self.asked_in.take_if(|frame| *frame < ctx.cumulative_frame_nr()).is_some();
        if (released > 0 || unanswered) && !ctx.text_edit_focused() {
            ctx.input_mut(|input| input.events.push(Event::Paste(String::new())));
        }
    }

    fn gives_away(&mut self, event: &Event) -> bool {
        match *event {
            Event::Paste(_) => {
                self.saw_press = self.asked_in.take().is_none();
                false
            }
            Event::Key { key: Key::V, pressed, modifiers, .. } => {
                !std::mem::replace(&mut self.saw_press, pressed) && !pressed && modifiers.command
            }
            _ => false,
        }
    }
}
