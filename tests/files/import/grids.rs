//! ESRI ASCII grids and their coordinate systems.

use wayfield::{
    Cell,
    grid::{Corners, Step},
};

use super::{samples::ASC, support::*};

#[test]
fn headers_come_in_any_order_and_lines_mean_nothing() {
    let other = "NROWS 2\r\nNCOLS\t3\r\nnodata_value 7\r\nDX 30 DY 30\r\nXLLCENTER 500015\r\nYLLCENTER 4000015,0\r\n1 2,5\r\n7 4 5 -1";
    for (name, text) in [("a.asc", ASC), ("a.txt", ASC), ("a.asc", other)] {
        let map = open(name, text, "").unwrap();
        assert_eq!(costs(&map), [[1.0, 2.5, X], [4.0, 5.0, X]]);
        assert_eq!(map.frame().unwrap().centre(Cell::new(2, 0), map.size()), [500_075.0, 4_000_045.0]);
        assert_eq!((map.rules().corners, map.rules().step), (Corners::Always, Step::Average));
    }
    assert_eq!(read("a.asc", ASC, "nodata=9")[0], [1.0, 2.5, 9.0]);
    assert_eq!(read("a.asc", ASC, "7=9")[0], [1.0, 2.5, 9.0]);
}

#[test]
fn a_grid_must_match_its_header() {
    assert_refused("a.asc", ASC.replace(" -1", ""), &["line 8", "5 of the 6"]);
    assert_refused("a.asc", ASC.to_owned() + "3\n", &["line 9", "more values"]);
    assert_refused("a.asc", ASC.replace("4 5", "4 five"), &["line 8", "`five`"]);
    assert_refused("a.asc", ASC.replace("cellsize 30\n", ""), &["`cellsize`"]);
    assert_refused("a.asc", ASC.replace("cellsize 30", "cellsize 0"), &["cell sizes above 0"]);
}

#[test]
fn the_code_and_unit_are_those_of_the_whole_system() {
    let datum = r#"GEOGCS["WGS 84",UNIT["degree",0.017],AUTHORITY["EPSG","4326"]]"#;
    for (text, epsg, unit) in [
        (
            format!(
                r#"PROJCS["UTM [13N]",{datum},UNIT["metre",1,AUTHORITY["EPSG","9001"]],AUTHORITY["EPSG","32613"]]"#
            ),
            Some(32613),
            "m",
        ),
        (format!(r#"PROJCS["WGS_1984_UTM_Zone_33S",{datum},UNIT["Meter",1.0]]"#), Some(32733), "m"),
        (format!(r#"PROJCS["Site grid",{datum},UNIT["Foot",0.3048]]"#), None, "ft"),
        (r#"PROJCRS["OSGB",BASEGEOGCRS["x",ID["EPSG",4277]],ID["EPSG",27700]]"#.to_owned(), Some(27700), ""),
        (datum.to_owned(), Some(4326), "degree"),
    ] {
        let folder = Folder::new();
        folder.write("a.prj", &text);
        let frame = folder.open("a.asc", ASC, "").unwrap().frame().cloned().unwrap();
        assert_eq!((frame.epsg, frame.unit.as_str(), frame.projection), (epsg, unit, Some(text)));
    }
}
