//! No export harms the files that are there already.

use std::{fs, path::Path};

use wayfield::{
    format::{
        export::{self, Export, MapFormat},
        import,
    },
    map::ImportOptions,
    search::Control,
};

use super::fixtures::*;

fn contents(folder: &Path) -> Vec<(std::ffi::OsString, Option<Vec<u8>>)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut contents: Vec<_> =
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).ok())).collect();
    contents.sort();
    contents
}

#[test]
fn an_input_is_never_replaced_even_by_a_companion() {
    for (format, input, attempts) in [
        (MapFormat::Ros, "depot.yaml", &[(MapFormat::Ros, "depot.yml"), (MapFormat::Pgm, "depot.pgm")][..]),
        (MapFormat::Pgm, "depot.pgm", &[(MapFormat::Ros, "depot.yaml")]),
        (MapFormat::Asc, "hill.asc", &[(MapFormat::Asc, "sub/../hill.asc"), (MapFormat::Asc, "hill.txt")]),
        (MapFormat::Tiled, "a.tmx", &[(MapFormat::TiledJson, "a.tmj"), (MapFormat::Png, "a-tiles.png")]),
    ] {
        let (original, folder) = (oblong(Some(utm())), tempfile::tempdir().unwrap());
        fs::create_dir(folder.path().join("sub")).unwrap();
        let input = saved(&Export::map(&original, &original.default_unit(), format), folder.path(), input);
        let mut map = import::open(&input, &ImportOptions::default()).unwrap();
        map.set_weight((0, 0).into(), 2.0).unwrap();
        let (before, inputs) = (contents(folder.path()), export::inputs(&map, None));
        for &(format, name) in attempts {
            let result =
                Export::map(&map, &map.default_unit(), format).save(&folder.path().join(name), &inputs);
            assert!(result.is_err_and(|error| error.to_string().contains("not overwritten")), "{name}");
            assert_eq!(contents(folder.path()), before, "{name}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_an_input_is_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let (input, link) = (folder.path().join("map.csv"), folder.path().join("link.csv"));
    fs::write(&input, "1,2\n").unwrap();
    std::os::unix::fs::symlink(&input, &link).unwrap();
    assert!(export::check_not_input(&link, std::slice::from_ref(&input)).is_err());
    assert!(export::check_not_input(&input, &[link]).is_err());
}

#[test]
fn a_companion_that_fails_leaves_the_main_file_as_it_was() {
    let (map, folder) = (oblong(None), tempfile::tempdir().unwrap());
    let path = folder.path().join("mask.yaml");
    fs::write(&path, "old").unwrap();
    fs::create_dir(folder.path().join("mask.pgm")).unwrap();
    let before = contents(folder.path());
    let error = Export::map(&map, &map.default_unit(), MapFormat::Ros).save(&path, &[]).unwrap_err();
    assert!(error.to_string().contains("mask.pgm"), "{error}");
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_cancelled_export_leaves_nothing() {
    let (map, folder, control) = (oblong(None), tempfile::tempdir().unwrap(), Control::default());
    control.cancel();
    let unit = map.default_unit();
    assert!(
        Export::map(&map, &unit, MapFormat::Ros)
            .watched_by(&control)
            .save(&folder.path().join("a.yaml"), &[])
            .is_err()
    );
    assert_eq!(contents(folder.path()), []);
}

#[test]
fn a_file_cannot_be_its_own_companion() {
    let (map, folder) = (oblong(None), tempfile::tempdir().unwrap());
    assert!(
        Export::map(&map, &map.default_unit(), MapFormat::Ros)
            .save(&folder.path().join("a.pgm"), &[])
            .is_err()
    );
    assert_eq!(contents(folder.path()), []);
}
