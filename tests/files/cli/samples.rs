use std::fs;

use wayfield::{Map, samples};

use super::shell::Shell;

#[test]
fn every_map_in_the_folder_is_built_in_and_passes_its_checks() {
    assert_eq!(
        samples::ALL.len(),
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap().count()
    );
    for sample in samples::ALL {
        let text = Shell::with(&[]).run(&format!("sample {}", sample.name)).out;
        assert_eq!(
            Map::from_ron(&text).unwrap().to_ron().unwrap(),
            text,
            "{} is as the editor saves it",
            sample.name
        );
        let results = Shell::with(&[("map.ron", &text)]).run("check map.ron --format json").json(0);
        assert!(results["passed"].as_u64().unwrap() > 0, "{} expects something", sample.name);
    }
}

#[test]
fn the_teaching_samples_show_what_they_claim() {
    for (name, flags) in
        [("two-roads", "--algorithm greedy --heuristic local-cost"), ("maze", "--algorithm bfs")]
    {
        let shell = Shell::with(&[("map.ron", &Shell::with(&[]).run(&format!("sample {name}")).out)]);
        let cost =
            |flags: &str| shell.run(&format!("solve map.ron {flags}")).json(0)["cost"].as_f64().unwrap();
        assert!(cost(flags) > 1.2 * cost("--algorithm dijkstra"), "{name}");
    }
}
