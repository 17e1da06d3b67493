//! Paths as CSV: a header, then a row a point.

use super::{PathSet, record::axes};
use crate::format::export::{Export, syntax::stream_error};

pub fn csv(set: PathSet<'_>) -> Export<'_> {
    Export::new(move |out| {
        let world = set.extra_placement();
        let mut table = csv::Writer::from_writer(out);
        let mut header = vec!["x", "y", "cost"];
        header.extend(world.iter().flat_map(|_| ["world_x", "world_y"]));
        header.extend(set.is_list().then_some("route"));
        table.write_record(header).map_err(stream_error)?;
        for route in set.routes {
            for point in set.points(route) {
                let numbers = [point.cell.x.into(), point.cell.y.into(), point.cost].into_iter();
                let numbers = numbers.chain(world.iter().flat_map(|world| world.position(point.cell)));
                let name = set.is_list().then(|| inert(&route.name));
                table
                    .write_record(numbers.map(|number| number.to_string()).chain(name))
                    .map_err(stream_error)?;
            }
        }
        Ok(table.flush()?)
    })
    .saying(format!("{}.", axes(set)))
}

/// Puts an apostrophe before a name that a spreadsheet would run as a formula.
fn inert(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}
