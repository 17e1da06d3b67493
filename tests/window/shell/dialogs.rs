//! What opens from a dialog must lie over it, however often that dialog has been raised before.

use egui::{Event, Key, LayerId, Modifiers, PointerButton, Pos2};
use wayfield::editor::export::ExportCommand;

use crate::harness::{Queryable, Window, blank_map};

fn centre(window: &Window, name: &str) -> Pos2 {
    window.get_all_by_label(name).next_back().unwrap().rect().center()
}

fn top_dialog(window: &Window) -> Option<LayerId> {
    window.ctx.memory(|memory| memory.top_modal_layer())
}

/// Presses and releases within one frame, as a tap on a trackpad does.
fn tap(window: &mut Window, name: &str) {
    let (pos, button, modifiers) = (centre(window, name), PointerButton::Primary, Modifiers::NONE);
    window.hover_at(pos);
    window.frames();
    window.input_mut().events.extend([true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }));
    window.settle();
}

#[test]
fn a_tapped_list_opens_on_top_every_time() {
    let mut window = Window::new(blank_map(8, 8));
    for round in 0..3 {
        window.command(ExportCommand::Map);
        window.settle();
        let export = top_dialog(&window);
        tap(&mut window, "Format");
        assert_ne!(window.ctx.layer_id_at(centre(&window, "Text map (.txt)")), export, "round {round}");
        (0..2).for_each(|_| window.key(Key::Escape));
        assert_eq!(top_dialog(&window), None);
    }
}
