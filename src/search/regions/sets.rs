//! Union-find over numbered items.

/// Items in sets that can be merged. An item's parent is never greater than the item.
pub(super) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Each item's set, numbered from 0 in the order of their first items, and the number of sets.
    pub fn numbered(self) -> (Vec<u32>, usize) {
        let (mut numbers, mut count) = (self.parents, 0);
        for item in 0..numbers.len() {
            let parent = numbers[item] as usize;
            numbers[item] = if parent == item { count } else { numbers[parent] };
            count += u32::from(parent == item);
        }
        (numbers, count as usize)
    }

    fn root(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            self.parents[item as usize] = self.parents[self.parents[item as usize] as usize];
            item = self.parents[item as usize];
        }
        item
    }
}
