//! Paths as `nav_msgs/Path` messages in YAML, a document a route.

use std::io::{self, Write};

use super::PathSet;
use crate::{
    format::export::{
        Export,
        conventions::{not_metres_loss, rules_text},
        syntax::{decimal, quoted, tidy},
    },
    map::YAxis,
};

const HEADER: &str = "header: {frame_id: map}";

pub fn ros(set: PathSet<'_>) -> Export<'_> {
    let placement = set.placement(YAxis::Up);
    let legend = format!("Positions: {}. Each pose faces the next.", placement.axes());
    let loss = placement.frame.as_ref().and_then(not_metres_loss);
    Export::new(move |out| {
        for route in set.routes {
            if set.is_list() {
                writeln!(out, "---")?;
            }
            let cost = route.answer.path.cost().map(|cost| format!(", cost {cost}")).unwrap_or_default();
            writeln!(out, "# nav_msgs/Path {}: {}{cost}", quoted(&route.name), route.answer.status)?;
            writeln!(
                out,
                "# axes: {}\n# rules: {}",
                quoted(&placement.axes()),
                rules_text(route.unit.rules)
            )?;
            let positions: Vec<_> =
                set.points(route).iter().map(|point| placement.position(point.cell)).collect();
            write_message(out, &positions)?;
        }
        Ok(())
    })
    .saying(legend)
    .losing(loss)
}

fn write_message(out: &mut dyn Write, positions: &[[f64; 2]]) -> io::Result<()> {
    writeln!(out, "{HEADER}\nposes:{}", if positions.is_empty() { " []" } else { "" })?;
    // The last pose keeps the heading that it arrives with.
    let mut heading = 0.0;
    for (index, &[x, y]) in positions.iter().enumerate() {
        if let Some([next_x, next_y]) = positions.get(index + 1) {
            heading = f64::atan2(next_y - y, next_x - x);
        }
        let (z, w) = (heading / 2.0).sin_cos();
        let [x, y, z, w] = [x, y, tidy(z, 1e-3), tidy(w, 1e-3)].map(decimal);
        writeln!(out, "- {HEADER}\n  pose:\n    position: {{x: {x}, y: {y}, z: 0.0}}")?;
        writeln!(out, "    orientation: {{x: 0.0, y: 0.0, z: {z}, w: {w}}}")?;
    }
    Ok(())
}
