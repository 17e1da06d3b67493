//! The `.prj` file beside a grid: a coordinate system in well-known text.

use std::path::{Path, PathBuf};

use super::linked;
use crate::{
    format::{FormatError, systems::code_of_esri_name},
    map::WorldFrame,
};

pub(super) fn file_beside(grid: &Path) -> Option<PathBuf> {
    ["prj", "PRJ"].into_iter().map(|extension| grid.with_extension(extension)).find(|path| path.is_file())
}

/// Gives a frame the file's text, and the unit and EPSG code if it states them.
pub(super) fn read_into(frame: &mut WorldFrame, file: &Path) -> Result<(), FormatError> {
    let text = linked::read_text(file, "coordinate system")?;
    let text = text.trim();
    let nodes = top_nodes(text);
    let find = |keywords: &[&str]| nodes.iter().find(|(keyword, _)| keywords.contains(&keyword.as_str()));
    frame.epsg = match find(&["AUTHORITY", "ID"]).map(|(_, values)| values.as_slice()) {
        Some([authority, code, ..]) if authority.eq_ignore_ascii_case("EPSG") => code.parse().ok(),
        _ => nodes.first().and_then(|(_, values)| code_of_esri_name(values.first()?)),
    };
    let unit = find(&["UNIT", "LENGTHUNIT", "ANGLEUNIT"]).and_then(|(_, values)| values.first());
    frame.unit = unit.map(|name| unit_symbol(name)).unwrap_or_default();
    frame.projection = Some(text.to_owned()).filter(|text| !text.is_empty());
    Ok(())
}

/// The keyword and plain values of the root node, and then of each of its children. Deeper nodes have their
/// own units and codes, such as the datum's, which are not those of the coordinates.
fn top_nodes(text: &str) -> Vec<(String, Vec<String>)> {
    let (mut nodes, mut word) = (Vec::<(String, Vec<String>)>::new(), String::new());
    let (mut depth, mut is_quoted) = (0_usize, false);
    for c in text.chars() {
        match c {
            '"' => is_quoted = !is_quoted,
            '[' | '(' if !is_quoted => {
                let keyword = std::mem::take(&mut word).trim().to_uppercase();
                depth += 1;
                if depth <= 2 {
                    nodes.push((keyword, Vec::new()));
                }
            }
            ',' | ']' | ')' if !is_quoted => {
                let value = std::mem::take(&mut word).trim().to_owned();
                if let Some((_, values)) = nodes.last_mut().filter(|_| depth <= 2) {
                    values.push(value);
                }
                depth = depth.saturating_sub(usize::from(c != ','));
            }
            _ => word.push(c),
        }
    }
    nodes
}

fn unit_symbol(name: &str) -> String {
    match name.to_lowercase().as_str() {
        "meter" | "metre" => "m".to_owned(),
        "foot" => "ft".to_owned(),
        name => name.to_owned(),
    }
}
