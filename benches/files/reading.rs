//! Reading each of the other tools' formats, at two sizes.

use std::{error::Error, fs, path::Path, process::Command, time::Duration};

use serde_json::json;
use wayfield::{
    Cell, Cost, Map,
    format::{
        export::{Export, MapFormat},
        import,
    },
    map::{ImportOptions, Terrain},
};

use crate::support::{Landscape, Table, best_of, is_selected, show};

const SIDES: [u32; 2] = [1024, 4096];

/// What a file's cells hold.
#[derive(Clone, Copy, Debug)]
enum Values {
    Digits,
    Fractions,
    Continuous,
}

/// A file's name, its format unless it is LDtk's, its values, and the program to compare with.
type Case = (&'static str, Option<MapFormat>, Values, Option<&'static str>);

const CASES: [Case; 14] = [
    ("digits.csv", Some(MapFormat::Csv), Values::Digits, Some("NumPy")),
    ("fractions.csv", Some(MapFormat::Csv), Values::Fractions, Some("NumPy")),
    ("continuous.csv", Some(MapFormat::Csv), Values::Continuous, Some("NumPy")),
    ("digits.asc", Some(MapFormat::Asc), Values::Digits, Some("GDAL")),
    ("continuous.asc", Some(MapFormat::Asc), Values::Continuous, Some("GDAL")),
    ("tiles.tmx", Some(MapFormat::Tiled), Values::Fractions, Some("Tiled")),
    ("tiles.tmj", Some(MapFormat::TiledJson), Values::Fractions, Some("Tiled")),
    ("fractions.json", Some(MapFormat::Json), Values::Fractions, None),
    ("continuous.npy", Some(MapFormat::Npy), Values::Continuous, None),
    ("maze.txt", Some(MapFormat::Text), Values::Digits, None),
    ("moving-ai.map", Some(MapFormat::MovingAi), Values::Digits, None),
    ("greys.png", Some(MapFormat::Png), Values::Digits, None),
    ("ros.yaml", Some(MapFormat::Ros), Values::Digits, None),
    ("level.ldtk", None, Values::Digits, None),
];

pub fn run(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut table =
        Table::new("Reading", &["File", "Map", "Wayfield", "A cell", "Peer", "Its time", "Ratio"]);
    let options = ImportOptions { costs: vec![("*".to_owned(), Cost::ONE)], ..ImportOptions::default() };
    for (name, format, values, peer) in CASES {
        for side in SIDES.into_iter().filter(|side| is_selected(&format!("read {name} {side}"))) {
            let (map, path) = (values.map(side)?, folder.join(name));
            match format {
                Some(format) => Export::map(&map, &map.default_unit(), format).save(&path, &[])?,
                None => fs::write(&path, ldtk_project(&map))?,
            }
            assert_eq!(import::open(&path, &options)?.size(), map.size());
            let time = best_of(5, || import::open(&path, &options));
            let per_cell = format!("{:.1} ns", time.as_secs_f64() * 1e9 / map.size().area() as f64);
            let beside = match peer.map(|peer| peer_time(peer, &path)).transpose()?.flatten().zip(peer) {
                Some((other, peer)) => {
                    [peer.to_owned(), show(other), format!("{:.1}×", other.div_duration_f64(time))]
                }
                None => Default::default(),
            };
            table.row(&[&[name.to_owned(), format!("{side}²"), show(time), per_cell][..], &beside].concat());
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

impl Values {
    fn map(self, side: u32) -> Result<Map, Box<dyn Error>> {
        let mut map =
            if matches!(self, Self::Continuous) { Landscape::Continuous } else { Landscape::Fractional }
                .map(side);
        if matches!(self, Self::Digits) {
            for (id, terrain) in map.palette().clone().iter() {
                let cost = Cost::from_table(terrain.cost.value().ceil())?;
                map.palette_mut().set(id, Terrain { cost, ..terrain.clone() })?;
            }
        }
        Ok(map)
    }
}

fn ldtk_project(map: &Map) -> String {
    let size = map.size();
    let value = |cell: Cell| map.terrain().get(cell).unwrap_or_default().0.to_string();
    let values = size.rect().cells().map(value).fold(String::new(), |list, value| list + &value + ",");
    let layer = json!({"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 16,
        "__cWid": size.width(), "__cHei": size.height(), "intGridCsv": ["VALUES"]});
    let project = json!({"levels": [{"identifier": "Level", "layerInstances": [layer]}]});
    project.to_string().replace("\"VALUES\"", values.trim_end_matches(','))
}

/// Asks the script that `WAYFIELD_READERS` names how long another program takes over the same file.
fn peer_time(peer: &str, path: &Path) -> Result<Option<Duration>, Box<dyn Error>> {
    let Some(script) = std::env::var_os("WAYFIELD_READERS") else { return Ok(None) };
    let output = Command::new(script).args(["--time", peer]).arg(path).output()?;
    if !output.status.success() {
        return Err(format!("{peer} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(Some(Duration::from_secs_f64(String::from_utf8(output.stdout)?.trim().parse()?)))
}
