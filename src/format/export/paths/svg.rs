//! Paths as SVG polylines over a picture of the map. One user unit is one cell.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{
    PathSet,
    drawing::{LEGEND, Line, OUTLINE, Pen, lines, shrinking_loss},
};
use crate::format::export::{
    Export,
    conventions::rules_text,
    picture::{draw_map, viewing_scale, write_picture},
    syntax::{brief, xml},
};

/// Keeps even a picture of noise under the 10 MB that libxml2, and so many viewers, allow an attribute.
const MAX_PICTURE_SIDE: u32 = 1500;

pub fn svg(set: PathSet<'_>) -> Export<'_> {
    let size = set.map.size();
    let scale = viewing_scale(size, MAX_PICTURE_SIDE);
    Export::new(move |out| {
        let (picture, mut png) = (draw_map(set.map, scale), Vec::new());
        write_picture(&mut png, &picture)?;
        let (columns, rows, (width, height)) = (size.width(), size.height(), picture.dimensions());
        // The last pixels of a shrunk picture may reach past the map.
        let [right, bottom] = [width, height].map(|pixels| (f64::from(pixels) / scale).round());
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#
        )?;
        writeln!(out, r#" width="{width}" height="{height}" viewBox="0 0 {columns} {rows}">"#)?;
        writeln!(out, "<desc>One unit is one cell, from the top-left corner; y grows down.</desc>")?;
        writeln!(out, r#"<image width="{right}" height="{bottom}" preserveAspectRatio="none""#)?;
        writeln!(out, r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#)?;
        writeln!(out, r#" xlink:href="data:image/png;base64,{}"/>"#, BASE64_STANDARD.encode(png))?;
        lines(set).try_for_each(|line| write_line(out, &line, Pen::for_set(set)))?;
        Ok(writeln!(out, "</svg>")?)
    })
    .saying(LEGEND)
    .losing(shrinking_loss(scale))
}

fn write_line(out: &mut dyn Write, line: &Line<'_>, pen: Pen) -> io::Result<()> {
    let (route, cost) = (line.route, line.route.answer.path.cost().unwrap_or_default());
    let points = line.corners.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
    writeln!(out, r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
    writeln!(out, " <title>{}</title>", xml(&route.name))?;
    writeln!(out, " <desc>{}, cost {cost}; {}</desc>", route.answer.status, rules_text(route.unit.rules))?;
    for (colour, width) in [(OUTLINE, pen.width + 2.0 * pen.outline), (line.colour, pen.width)] {
        writeln!(out, r#" <polyline stroke="{colour}" stroke-width="{}" points="{points}"/>"#, brief(width))?;
    }
    let (radius, outline) = (brief(pen.dot_radius + pen.outline / 2.0), brief(pen.outline));
    for ([x, y], fill) in line.dots() {
        let paint = format!(r#"fill="{fill}" stroke="{OUTLINE}" stroke-width="{outline}""#);
        writeln!(out, r#" <circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)?;
    }
    writeln!(out, "</g>")
}
