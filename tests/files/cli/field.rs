use super::shell::Shell;

fn costs(flags: &str) -> Vec<f64> {
    let shell = Shell::with(&[("strip.csv", "1,9,3,2,0,1\n")]);
    let ran = shell.run(&format!("field strip.csv {flags} -o field.csv"));
    assert_eq!(ran.code, 0, "{}", ran.err);
    shell.read("field.csv").trim().split(',').map(|cost| cost.parse().unwrap()).collect()
}

#[test]
fn costs_run_from_or_to_the_nearest_source() {
    const NONE: f64 = f64::INFINITY;
    assert_eq!(costs("--from 0,0"), [0.0, 9.0, 12.0, 14.0, NONE, NONE]);
    assert_eq!(costs("--from 0,0 --towards"), [0.0, 1.0, 10.0, 13.0, NONE, NONE]);
    assert_eq!(costs("--from 0,0 3,0 --from 5,0"), [0.0, 9.0, 3.0, 0.0, NONE, 0.0]);
    assert_eq!(costs("--from 0,0 --max-cost 12"), [0.0, 9.0, 12.0, NONE, NONE, NONE]);
}

#[test]
fn a_field_that_reaches_nothing_exits_1() {
    let shell = Shell::with(&[("strip.csv", "0,1\n")]);
    assert_eq!(shell.run("field strip.csv --from 0,0 -o field.npy").code, 1);
    shell.assert_refuses("field strip.csv --from 1,0 -o field.bin", &["field.bin", ".npy"]);
}
