//! The sample maps that are built into the program.

/// A built-in map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Its file's name without the extension.
    pub name: &'static str,
    /// Its name in a menu.
    pub title: &'static str,
    /// The text of its file.
    pub ron: &'static str,
}

macro_rules! sample {
    ($name:literal, $title:literal) => {
        Sample { name: $name, title: $title, ron: include_str!(concat!("../maps/", $name, ".ron")) }
    };
}

/// Every sample. A first launch opens the first.
pub const ALL: &[Sample] = &[
    sample!("valley", "Valley"),
    sample!("arena", "Fair arena"),
    sample!("castle", "Castle"),
    sample!("archipelago", "Archipelago"),
    sample!("caves", "Lava caves"),
    sample!("warehouse", "Warehouse"),
    sample!("wildlife", "Wildlife corridor"),
    sample!("two-roads", "Two roads"),
    sample!("maze", "Muddy maze"),
];
