//! Paths as SVG polylines over a picture of the map. One user unit is one cell.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{
    PathSet,
    drawing::{LEGEND, Line, OUTLINE, Pen, lines},
};
use crate::format::export::{
    Export,
    conventions::rules_text,
    picture::{draw_map, viewing_scale, write_picture},
    syntax::{brief, xml},
};

pub fn svg(set: PathSet<'_>) -> Export<'_> {
    Export::new(move |out| {
        let size = set.map.size();
        let (picture, mut png) = (draw_map(set.map, viewing_scale(size)), Vec::new());
        write_picture(&mut png, &picture)?;
        let (columns, rows, (width, height)) = (size.width(), size.height(), picture.dimensions());
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#
        )?;
        writeln!(out, r#" width="{width}" height="{height}" viewBox="0 0 {columns} {rows}">"#)?;
        writeln!(out, "<desc>One unit is one cell, from the top-left corner; y grows down.</desc>")?;
        writeln!(out, r#"<image width="{columns}" height="{rows}" preserveAspectRatio="none""#)?;
        writeln!(out, r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#)?;
        writeln!(out, r#" xlink:href="data:image/png;base64,{}"/>"#, BASE64_STANDARD.encode(png))?;
        lines(set).try_for_each(|line| write_line(out, &line, Pen::for_set(set)))?;
        Ok(writeln!(out, "</svg>")?)
    })
    .saying(LEGEND)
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
