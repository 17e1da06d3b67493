//! The coordinate systems that are known by both their EPSG code and the name that Esri's `.prj` files give them.

use std::ops::RangeInclusive;

const WGS84: Datum =
    Datum { name: "WGS_1984", system: "WGS_1984", spheroid: "\"WGS_1984\",6378137.0,298.257223563" };
const GRS80: &str = "\"GRS_1980\",6378137.0,298.257222101";
const NAD83: Datum = Datum { name: "NAD_1983", system: "North_American_1983", spheroid: GRS80 };
const ETRS89: Datum = Datum { name: "ETRS_1989", system: "ETRS_1989", spheroid: GRS80 };

/// Each run of codes ends in the numbers of its UTM zones.
const ZONES: [(RangeInclusive<u32>, Datum, char); 4] = [
    (32601..=32660, WGS84, 'N'),
    (32701..=32760, WGS84, 'S'),
    (26901..=26923, NAD83, 'N'),
    (25828..=25837, ETRS89, 'N'),
];

struct Datum {
    /// What begins the names of its zones.
    name: &'static str,
    /// What ends the name of its longitude and latitude.
    system: &'static str,
    spheroid: &'static str,
}

impl Datum {
    fn zone_name(&self, code: u32, hemisphere: char) -> String {
        format!("{}_UTM_Zone_{}{hemisphere}", self.name, code % 100)
    }

    fn text(&self) -> String {
        let Self { system, spheroid, .. } = self;
        format!(
            "GEOGCS[\"GCS_{system}\",DATUM[\"D_{system}\",SPHEROID[{spheroid}]],PRIMEM[\"Greenwich\",0.0],\
             UNIT[\"Degree\",0.0174532925199433]]"
        )
    }
}

/// Esri's files, and those that GDAL writes beside a grid, give no code, but name these systems exactly.
pub(super) fn code_of_esri_name(name: &str) -> Option<u32> {
    match name {
        "GCS_WGS_1984" => Some(4326),
        "WGS_1984_Web_Mercator_Auxiliary_Sphere" => Some(3857),
        _ => ZONES.into_iter().find_map(|(mut codes, datum, hemisphere)| {
            codes.find(|&code| datum.zone_name(code, hemisphere) == name)
        }),
    }
}

/// Longitude and latitude on WGS 84, or a UTM zone, in the well-known text that Esri writes.
pub(super) fn esri_text(epsg: u32) -> Option<String> {
    if epsg == 4326 {
        return Some(WGS84.text());
    }
    let (_, datum, hemisphere) = ZONES.into_iter().find(|(codes, ..)| codes.contains(&epsg))?;
    let (name, datum) = (datum.zone_name(epsg, hemisphere), datum.text());
    let (meridian, false_northing) =
        (i64::from(epsg % 100) * 6 - 183, if hemisphere == 'S' { 10_000_000 } else { 0 });
    Some(format!(
        "PROJCS[\"{name}\",{datum},PROJECTION[\"Transverse_Mercator\"],\
         PARAMETER[\"False_Easting\",500000.0],PARAMETER[\"False_Northing\",{false_northing}.0],\
         PARAMETER[\"Central_Meridian\",{meridian}.0],PARAMETER[\"Scale_Factor\",0.9996],\
         PARAMETER[\"Latitude_Of_Origin\",0.0],UNIT[\"Meter\",1.0]]"
    ))
}
