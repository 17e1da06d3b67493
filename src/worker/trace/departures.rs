//! When each opening left the open list, kept so that those still on it at any step are quick to find.

/// Neighbouring openings tend to leave at about the same time, so most blocks can be passed over whole.
const BLOCK: usize = 64;
const STILL_THERE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Departures {
    steps: Vec<u32>,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    remaining: u32,
    last_departure: u32,
}

impl Departures {
    pub fn with_capacity(openings: usize) -> Self {
        Self { steps: Vec::with_capacity(openings), blocks: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.blocks.clear();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.steps) + size_of_val(&*self.blocks)
    }

    /// Adds an opening that has not left.
    pub fn push(&mut self) {
        let block = self.steps.len() / BLOCK;
        self.blocks.resize(block + 1, Block::default());
        self.blocks[block].remaining += 1;
        self.steps.push(STILL_THERE);
    }

    /// Takes an opening off the list. False if it had left already.
    pub fn leave(&mut self, opening: usize, step: u32) -> bool {
        let leaves = self.step_of(opening).is_none();
        if leaves {
            let block = &mut self.blocks[opening / BLOCK];
            *block = Block { remaining: block.remaining - 1, last_departure: step };
            self.steps[opening] = step;
        }
        leaves
    }

    /// The step at which an opening left, if it has.
    pub fn step_of(&self, opening: usize) -> Option<u32> {
        Some(self.steps[opening]).filter(|&step| step != STILL_THERE)
    }

    pub fn outlasts(&self, opening: usize, step: u32) -> bool {
        self.steps[opening] > step
    }

    /// Those of the first `count` openings that were still on the list after a step.
    pub fn outlasting(&self, count: usize, step: u32) -> impl Iterator<Item = usize> {
        let blocks = self.blocks.iter().take(count.div_ceil(BLOCK)).enumerate();
        blocks
            .filter(move |(_, block)| block.remaining > 0 || block.last_departure > step)
            .flat_map(move |(number, _)| number * BLOCK..count.min((number + 1) * BLOCK))
            .filter(move |&opening| self.outlasts(opening, step))
    }
}
