use super::shell::{LEVEL, Shell};

const QUERIES: &str = "note,from_x,from_y,to_x,to_y\na,0,0,4,0\nb,0,0,2,1\nc,1,0,2,0\nd,3,2,3,2\n";

#[test]
fn answers_come_in_input_order_however_they_are_found() {
    let shell = Shell::with(&[("level.ron", LEVEL), ("queries.csv", QUERIES)]);
    for flags in ["", "--threads 1 --prepare never", "--threads 3 --prepare always", "--algorithm dijkstra"] {
        let ran = shell.run(&format!("batch level.ron queries.csv {flags}"));
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{flags}");
        let rows: Vec<_> =
            ran.out.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(",")).collect();
        let header = "from_x,from_y,to_x,to_y,status,cost";
        assert_eq!(
            rows,
            [header, "0,0,4,0,found,8", "0,0,2,1,goal-blocked,", "1,0,2,0,found,9", "3,2,3,2,found,0"]
        );
    }
}

#[test]
fn bad_queries_are_refused_and_inputs_kept() {
    let outside = QUERIES.replace("c,1,0", "c,7,0");
    let shell = Shell::with(&[("level.ron", LEVEL), ("queries.csv", QUERIES), ("outside.csv", &outside)]);
    shell.assert_refuses("batch level.ron outside.csv", &["outside.csv", "line 4", "outside"]);
    shell.assert_refuses("batch level.ron queries.csv -o queries.csv", &["not overwritten"]);
    assert_eq!(shell.read("queries.csv"), QUERIES);
}
