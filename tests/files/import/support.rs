//! Writes files, reads them, and lays maps out for comparing.

use std::{fs, path::PathBuf};

use tempfile::TempDir;
use wayfield::{
    Cell, Map,
    format::import::{self, Survey},
    map::ImportOptions,
};

/// The cost of a blocked cell in [`costs`].
pub const X: f64 = f64::INFINITY;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn open(&self, name: &str, bytes: impl AsRef<[u8]>, flags: &str) -> Result<Map, String> {
        import::open(&self.write(name, bytes), &options(flags)).map_err(|error| error.to_string())
    }

    pub fn survey(&self, name: &str, bytes: impl AsRef<[u8]>, flags: &str) -> Survey {
        import::survey(&self.write(name, bytes), &options(flags)).unwrap()
    }
}

/// Options in short: `wall=blocked layer:Ground level:Two property:toll invert`.
pub fn options(flags: &str) -> ImportOptions {
    let mut options = ImportOptions::default();
    for flag in flags.split_whitespace() {
        match (flag.split_once('='), flag.split_once(':')) {
            (Some((name, cost)), _) => options.costs.push((name.to_owned(), cost.parse().unwrap())),
            (_, Some(("layer", name))) => options.layers.push(name.to_owned()),
            (_, Some(("level", name))) => options.level = Some(name.to_owned()),
            (_, Some(("property", name))) => options.property = Some(name.to_owned()),
            _ if flag == "invert" => options.invert = true,
            _ => panic!("`{flag}` is not a flag"),
        }
    }
    options
}

pub fn open(name: &str, bytes: impl AsRef<[u8]>, flags: &str) -> Result<Map, String> {
    Folder::new().open(name, bytes, flags)
}

/// The costs of a file's cells, row by row.
#[track_caller]
pub fn read(name: &str, bytes: impl AsRef<[u8]>, flags: &str) -> Vec<Vec<f64>> {
    costs(&open(name, bytes, flags).unwrap())
}

pub fn costs(map: &Map) -> Vec<Vec<f64>> {
    let (unit, rect) = (map.default_unit(), map.size().rect());
    rect.rows().map(|y| rect.columns().map(|x| map.cost(Cell::new(x, y), &unit)).collect()).collect()
}

pub fn names(map: &Map) -> Vec<&str> {
    map.palette().terrains().iter().map(|terrain| terrain.name.as_str()).collect()
}

#[track_caller]
pub fn assert_says<T: std::fmt::Debug>(result: Result<T, String>, parts: &[&str]) {
    let message = result.unwrap_err();
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} should hold each of {parts:?}");
}

/// Checks that a file is refused with its name and these words.
#[track_caller]
pub fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, parts: &[&str]) {
    assert_says(open(name, bytes, ""), &[&[name], parts].concat());
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
