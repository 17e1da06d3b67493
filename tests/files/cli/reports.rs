use serde_json::json;

use super::shell::{LEVEL, Shell};

#[test]
fn info_counts_cells_and_costs() {
    let info = Shell::with(&[("level.ron", LEVEL)]).run("info level.ron --format json").json(0);
    let keys = ["width", "height", "open_cells", "blocked_cells", "min_cost", "max_cost"];
    assert_eq!(keys.map(|key| info[key].as_f64().unwrap()), [5.0, 3.0, 14.0, 1.0, 1.0, 9.0]);
    assert_eq!([&info["terrains"][1]["name"], &info["terrains"][1]["cells"]], [&json!("mud"), &json!(1)]);
    assert_eq!(info["routes"][2]["name"], "Haul");
}

#[test]
fn info_lists_the_labels_that_other_commands_refuse_to_guess() {
    let shell = Shell::with(&[("odd.map", "type octile\nheight 1\nwidth 3\nmap\n.Q@\n")]);
    shell.assert_refuses("solve odd.map --from 0,0 --to 1,0", &["Q", "--cost"]);
    let info = shell.run("info odd.map");
    assert!(info.code == 0 && info.out.contains("no price") && info.out.contains("--cost"), "{}", info.out);
    assert_eq!(shell.run("solve odd.map --from 0,0 --to 1,0 --cost Q=4").json(0)["cost"], 4.0);
}

#[test]
fn compare_shows_which_methods_miss_the_cheapest_path() {
    let table =
        Shell::with(&[("level.ron", LEVEL)]).run("compare level.ron --format json --time-limit 60").json(0);
    let excess = |algorithm: &str| {
        let row = table["rows"].as_array().unwrap().iter().find(|row| row["algorithm"] == algorithm);
        row.unwrap()["excess"].clone()
    };
    assert_eq!(["dijkstra", "floyd", "bfs"].map(excess), [0.0, 0.0, 4.0]);
}

#[test]
fn completions_know_the_subcommands() {
    assert!(Shell::with(&[]).run("completions bash").out.contains("--fewest-turns"));
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn with_no_display_the_editor_says_what_to_do() {
    Shell::with(&[]).assert_refuses("", &["display"]);
}
