//! Seeded random use of the whole window. Background work lands when it will, so two runs of one seed may differ.

mod invariants;
mod monkey;

use monkey::Monkey;

/// Far above what a few small maps need, and far below what a leak of a map or a trace per action would reach.
const MEMORY_ALLOWANCE: u64 = 600 << 20;

fn soak(seed: u64, actions: usize, mut every_thousand: impl FnMut(usize)) {
    let mut monkey = Monkey::new(seed);
    let mut paths_checked = 0;
    for action in 1..=actions {
        monkey.act();
        paths_checked += invariants::check(monkey.editor());
        if action % 1000 == 0 {
            every_thousand(action);
        }
    }
    println!("{paths_checked} shown paths were checked, and {} files imported", monkey.imports);
    assert!(paths_checked > actions / 20, "only {paths_checked} paths were ever shown");
}

/// The memory that this process holds, in bytes.
fn resident_memory() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
}

#[test]
fn a_short_soak_shows_no_wrong_path() {
    soak(1, 800, |_| ());
}

/// `WAYFIELD_SEED` picks another run.
#[test]
#[ignore = "takes minutes, needs Linux, and is best run with --release"]
fn a_long_soak_stays_right_in_bounded_memory() {
    let seed = std::env::var("WAYFIELD_SEED").map_or(2, |seed| seed.parse().unwrap());
    soak(seed, 100_000, |action| {
        let memory = resident_memory();
        println!("{action} actions, {} MB", memory >> 20);
        assert!(memory < MEMORY_ALLOWANCE);
    });
}
