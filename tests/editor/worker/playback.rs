//! The timeline's clock, fed with made-up times.

use std::time::{Duration, Instant};

use wayfield::editor::routes::Playback;

#[test]
fn it_plays_at_its_speed_waits_for_a_running_search_and_ends_live() {
    let (mut playback, start) = (Playback::default(), Instant::now());
    playback.set_speed(10.0);
    playback.play(50);
    let mut step_at = |seconds, steps, unfinished| {
        playback.advance(start + Duration::from_secs(seconds), steps, unfinished);
        (playback.step(steps), playback.is_playing())
    };
    assert_eq!(step_at(0, 50, true), (0, true));
    assert_eq!(step_at(2, 50, true), (20, true));
    assert_eq!(step_at(9, 50, true), (50, true));
    assert_eq!(step_at(10, 80, false), (60, true));
    assert_eq!(step_at(20, 80, false), (80, false));
    assert!(playback.is_live());
}

#[test]
fn a_pause_keeps_its_step_as_the_search_changes_and_takes_no_time() {
    let (mut playback, start) = (Playback::default(), Instant::now());
    playback.go_to(30, 50);
    assert_eq!([20, 90].map(|steps| playback.step(steps)), [20, 30]);
    playback.play(90);
    playback.advance(start + Duration::from_secs(100), 90, false);
    assert_eq!(playback.step(90), 30);
}
