//! A random web over a grid of nodes that joins them all: the plan of a maze, or of rooms.

use fastrand::Rng;

use crate::{
    grid::{Cell, Direction, Moves, Size},
    search::{Cancelled, Control},
};

pub struct Lattice {
    size: Size,
    /// For each node, a bit for each direction in which it is linked.
    links: Vec<u8>,
}

impl Lattice {
    /// Links the nodes by a random depth-first walk. Then `loops`, from 0 to 1, adds further links.
    pub fn carve(size: Size, loops: f32, rng: &mut Rng, control: &Control) -> Result<Self, Cancelled> {
        let mut lattice = Self { size, links: vec![0; size.area()] };
        let (mut node, mut trail) = (Cell::default(), Vec::<Direction>::new());
        for step in 0_usize.. {
            if step.is_multiple_of(1 << 16) {
                control.set_progress(step as f32 / (2 * size.area()) as f32);
                control.check()?;
            }
            let mut ways = [Direction::Down; 4];
            let unvisited = |&way: &Direction| {
                lattice.neighbour(node, way).is_some_and(|next| lattice.links[size.index(next)] == 0)
            };
            let count = ways
                .iter_mut()
                .zip(Moves::Four.directions().iter().copied().filter(unvisited))
                .map(|(slot, way)| *slot = way)
                .count();
            let way = match rng.choice(&ways[..count]) {
                Some(&onward) => {
                    lattice.link(node, onward);
                    trail.push(onward);
                    onward
                }
                None => match trail.pop() {
                    Some(came) => came.opposite(),
                    None => break,
                },
            };
            node = node.step(way).unwrap_or(node);
        }
        for node in size.rect().cells() {
            if rng.f32() < loops * 0.7 {
                lattice.link(node, if rng.bool() { Direction::Right } else { Direction::Down });
            }
        }
        Ok(lattice)
    }

    pub fn is_linked(&self, node: Cell, way: Direction) -> bool {
        self.size.contains(node) && self.links[self.size.index(node)] & (1 << way as u8) != 0
    }

    fn neighbour(&self, node: Cell, way: Direction) -> Option<Cell> {
        node.step(way).filter(|&next| self.size.contains(next))
    }

    fn link(&mut self, node: Cell, way: Direction) {
        if let Some(next) = self.neighbour(node, way) {
            self.links[self.size.index(node)] |= 1 << way as u8;
            self.links[self.size.index(next)] |= 1 << way.opposite() as u8;
        }
    }
}
