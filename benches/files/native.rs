//! Opening and saving a large painted map as RON.

use std::{error::Error, fs, path::Path};

use wayfield::Map;

use crate::support::{Landscape, Table, best_of, is_selected, show};

const SIDE: u32 = 8192;

pub fn run(folder: &Path) -> Result<(), Box<dyn Error>> {
    if !is_selected("ron open save 8192") {
        return Ok(());
    }
    let (map, path) = (Landscape::Fractional.map(SIDE), folder.join("map.ron"));
    map.save(&path)?;
    let save = best_of(3, || map.save(&path));
    drop(map);
    Map::load(&path)?;
    let open = best_of(3, || Map::load(&path));
    let megabytes = |bytes: u64| format!("{:.0} MB", bytes as f64 / 1e6);
    Table::new("A painted map as RON", &["Map", "File", "Open", "Save", "Peak memory"]).row(&[
        format!("{SIDE}²"),
        megabytes(fs::metadata(&path)?.len()),
        show(open),
        show(save),
        peak_memory().map_or_else(|| "unknown".to_owned(), megabytes),
    ]);
    Ok(())
}

/// The most that this process has held, where the system tells.
fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}
