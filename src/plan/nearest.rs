//! Finds the cells closest to a goal in a straight line.

use crate::{
    grid::{Cell, Rect, Size},
    search::{Cancelled, Control},
};

/// All accepted cells that are as close to a goal as any. It looks outward from the goals, so the work
/// depends on how far away they turn out to be and not on the map.
pub(super) fn closest_cells(
    size: Size,
    goals: &[Cell],
    accepts: impl Fn(Cell) -> bool,
    control: &Control,
) -> Result<Vec<Cell>, Cancelled> {
    let (mut closest, mut least) = (Vec::new(), u64::MAX);
    for radius in 0..size.width().max(size.height()) {
        if u64::from(radius).pow(2) > least {
            break;
        }
        for &goal in goals {
            control.check()?;
            for cell in ring(goal, radius, size).filter(|&cell| accepts(cell)) {
                let squared =
                    u64::from(cell.x.abs_diff(goal.x)).pow(2) + u64::from(cell.y.abs_diff(goal.y)).pow(2);
                if squared < least {
                    closest.clear();
                    least = squared;
                }
                if squared == least {
                    closest.push(cell);
                }
            }
        }
    }
    closest.sort_unstable();
    closest.dedup();
    Ok(closest)
}

/// The map's cells on the outline of the square that reaches `radius` cells from `centre`, some of them twice.
fn ring(centre: Cell, radius: u32, size: Size) -> impl Iterator<Item = Cell> {
    let square = Rect::spanning(centre, centre).grown(radius).intersection(size.rect());
    let sides = move |middle: u32, limit: u32| {
        [middle.checked_sub(radius), Some(middle + radius).filter(|&side| side < limit)].into_iter().flatten()
    };
    let rows = sides(centre.y, size.height()).map(move |y| Rect { top: y, bottom: y + 1, ..square });
    let columns = sides(centre.x, size.width()).map(move |x| Rect { left: x, right: x + 1, ..square });
    rows.chain(columns).flat_map(Rect::cells)
}
