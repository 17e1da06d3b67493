//! What the size of a map does to time, memory and cancelling.

use std::{
    thread,
    time::{Duration, Instant},
};

use wayfield::{
    Cell, Rules,
    grid::Moves,
    plan::Planner,
    search::{Control, Method, Searcher},
};

use crate::support::{Landscape, Table, best_of, is_selected, show, timed};

pub fn run() {
    let columns = ["map", "reading it", "short query", "corner to corner", "state a cell", "cancelling"];
    let mut table = Table::new("size 8-way", &columns);
    for landscape in [Landscape::Fractional, Landscape::Continuous] {
        for side in [512, 8192] {
            let name = format!("{landscape:?}_{side}").to_lowercase();
            if is_selected(&format!("size 8-way {name}")) {
                table.row(&[vec![name], measure(landscape, side)].concat());
            }
        }
    }
}

fn measure(landscape: Landscape, side: u32) -> Vec<String> {
    let mut map = landscape.map(side);
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).expect("valid rules");
    let (planner, reading) = timed(|| Planner::new(&map, map.default_unit()));
    let (mut searcher, control) = (Searcher::default(), Control::default());
    let mut find = |goal: Cell, control: &Control| {
        searcher.find(&planner, Cell::new(0, 0), &[goal], Method::default(), control, &mut ())
    };
    let short = best_of(100, || find(Cell::new(30, 0), &control));
    let before = resident_bytes();
    let (answer, across) = timed(|| find(map.size().last_cell(), &control));
    assert!(answer.is_ok_and(|answer| answer.path.cost().is_some()));
    let state =
        resident_bytes().zip(before).map(|(after, before)| (after - before) / map.size().area() as f64);
    let cancelling = (1..=5).map(|tenths| {
        cancelling_time(across * tenths / 10, |control| drop(find(map.size().last_cell(), control)))
    });
    let cancelling = cancelling.max().unwrap_or_default();
    let state = state.map_or("unknown".to_owned(), |bytes| format!("{bytes:.1} bytes"));
    vec![show(reading), show(short), show(across), state, show(cancelling)]
}

/// How long work goes on after it is cancelled, `delay` into it.
fn cancelling_time(delay: Duration, work: impl FnOnce(&Control)) -> Duration {
    let control = Control::default();
    thread::scope(|scope| {
        let canceller = scope.spawn(|| {
            thread::sleep(delay);
            control.cancel();
            Instant::now()
        });
        work(&control);
        Instant::now().saturating_duration_since(canceller.join().expect("the thread only sleeps"))
    })
}

/// The memory that this process holds, where Linux tells.
fn resident_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<f64>().ok()? * 1024.0)
}
