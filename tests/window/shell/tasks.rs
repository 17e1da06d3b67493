use std::sync::mpsc;

use egui::Key;

use crate::harness::{Window, blank_map};

#[test]
fn a_result_comes_back_to_the_editor() {
    let mut window = Window::new(blank_map(4, 4));
    window.editor_mut().spawn("Adding", |_| 2 + 2, |editor, sum| editor.notices.info(format!("It is {sum}")));
    window.settle();
    assert!(window.shows("It is 4"));
    window.key(Key::Escape);
    assert!(!window.shows("It is 4"));
}

#[test]
fn long_work_shows_and_can_be_cancelled() {
    let mut window = Window::new(blank_map(4, 4));
    let (sender, stopped) = mpsc::channel();
    let work = move |control: &wayfield::search::Control| {
        while !control.is_cancelled() {
            std::thread::yield_now();
        }
        sender.send(()).unwrap();
    };
    window.editor_mut().spawn("Counting", work, |editor, ()| editor.notices.info("Counted"));
    while !window.shows("Counting…") {
        window.step();
    }
    window.click("Cancel: Counting");
    stopped.recv().unwrap();
    window.settle();
    assert_eq!(window.notices(), [""; 0]);
}

#[test]
fn a_panic_is_reported_and_later_news_does_not_hide_it() {
    let mut window = Window::new(blank_map(4, 4));
    window.editor_mut().spawn("Guessing", |_| panic!("no idea"), |_, ()| {});
    window.settle();
    (0..10).for_each(|number| window.editor_mut().notices.info(number));
    assert_eq!(window.notices()[0], "Guessing stopped on an internal error: no idea");
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut window = Window::new(blank_map(300, 200));
    window.hover((5, 5));
    window.run_steps(20);
    assert!(!window.ctx.has_requested_repaint(), "{:?}", window.ctx.repaint_causes());
}

#[test]
fn news_hides_no_error_when_the_notices_are_all_errors() {
    let mut window = Window::new(blank_map(4, 4));
    let notices = &mut window.editor_mut().notices;
    (1..=4).for_each(|number| notices.error(number));
    ["old", "new"].iter().for_each(|news| notices.info(news));
    assert_eq!(window.notices(), ["1", "2", "3", "4", "new"]);
}
