use super::shell::{LEVEL, Shell};

#[test]
fn a_table_survives_the_way_through_ron_with_its_rules() {
    let shell = Shell::with(&[("costs.csv", "1,0.25\n0,7\n")]);
    assert_eq!(shell.run("convert costs.csv level.ron --moves 8").code, 0);
    assert!(shell.read("level.ron").contains("moves: 8"));
    assert_eq!(shell.run("convert level.ron - --format csv").out, "1,0.25\n0,7\n");
    assert_eq!(shell.run("convert level.ron again.ron").code, 0);
    assert_eq!(shell.read("again.ron"), shell.read("level.ron"));

    shell.assert_refuses("convert level.ron costs.csv", &["costs.csv", "not overwritten"]);
    assert_eq!(shell.run("convert level.ron costs.csv --force").code, 0);
}

#[test]
fn losses_and_unknown_extensions_are_named() {
    let shell = Shell::with(&[("level.ron", LEVEL)]);
    let ran = shell.run("convert level.ron level.map");
    assert!(ran.code == 0 && ran.err.contains("Costs change"), "{}", ran.err);
    shell.assert_refuses("convert level.ron level.xyz", &["level.xyz", "ron, asc"]);
}
