//! The bits that describe a map's rows, or its columns.

use std::ops::Range;

use super::bit_lines::BitLines;

/// The bits in a word.
pub(super) const WORD: u32 = 64;

/// Each pair is for going to lower bits, and to higher ones.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    lines: u32,
    /// The bits in a line.
    pub stride: usize,
    pub open: BitLines,
    /// Open, and priced like all eight neighbours.
    pub flat: BitLines,
    /// Open, and no corner: not just past the end of a wall at either side.
    pub clear: [BitLines; 2],
    /// The first cell ahead that is not clear is a corner.
    pub leads_to_corner: [BitLines; 2],
}

impl Axis {
    pub fn new(lines: u32, length: u32) -> Self {
        let stride = ((length / WORD + 1) * WORD) as usize;
        let zeros = || BitLines::zeros((lines as usize + 4) * stride);
        let pair = || [zeros(), zeros()];
        Self { lines, stride, open: zeros(), flat: zeros(), clear: pair(), leads_to_corner: pair() }
    }

    /// Two empty lines come first, so that the first cell has all its neighbours.
    #[inline]
    pub const fn bit(&self, line: u32, along: u32) -> usize {
        (line as usize + 2) * self.stride + along as usize
    }

    /// Sets the word that `bit` begins.
    pub fn write(&mut self, bit: usize, open: u64, flat: u64) {
        self.open.write(bit, open);
        self.flat.write(bit, flat);
    }

    /// Works out the corners along some lines, each only once.
    pub fn find_corners(&mut self, spans: impl Iterator<Item = Range<u32>>) {
        let mut is_stale = vec![false; self.lines as usize];
        spans.flatten().filter(|&line| line < self.lines).for_each(|line| is_stale[line as usize] = true);
        for line in (0..self.lines).filter(|&line| is_stale[line as usize]) {
            let words = (self.bit(line, 0)..self.bit(line + 1, 0)).step_by(WORD as usize);
            words.clone().for_each(|bit| self.find_clear(bit));
            self.find_leads(0, words.clone(), |word| word);
            self.find_leads(1, words.rev(), u64::reverse_bits);
        }
    }

    fn find_clear(&mut self, bit: usize) {
        let mut clear = [self.open.read(bit); 2];
        for side in [bit - self.stride, bit + self.stride] {
            let beside = self.open.read(side);
            clear[0] &= !beside | beside >> 1 | u64::from(self.open.get(side + 64)) << 63;
            clear[1] &= !beside | beside << 1 | u64::from(self.open.get(side - 1));
        }
        self.clear.iter_mut().zip(clear).for_each(|(lines, word)| lines.write(bit, word));
    }

    /// Spreads each corner back over the clear cells before it, as an addition spreads a carry. `mirror` puts a
    /// word in the order where back is upward.
    fn find_leads(&mut self, way: usize, words: impl Iterator<Item = usize>, mirror: impl Fn(u64) -> u64) {
        let mut carry = false;
        for bit in words {
            let open = mirror(self.open.read(bit));
            let corners = open & !mirror(self.clear[way].read(bit));
            let sum;
            (sum, carry) = open.carrying_add(corners, carry);
            self.leads_to_corner[way].write(bit, mirror(sum ^ open ^ corners));
        }
    }
}
