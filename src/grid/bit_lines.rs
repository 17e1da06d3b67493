//! One bit for each cell, read many at a time.

use super::Direction;

/// The whole bytes' worth of bits that one unaligned read is sure to hold.
const WINDOW: u32 = 56;

/// Lines of bits, each padded to whole words. The padding, and a line at each end, hold zeros, so every run of
/// ones ends by itself.
#[derive(Clone, Debug)]
pub(super) struct BitLines(Vec<u8>);

impl BitLines {
    pub fn zeros(bits: usize) -> Self {
        Self(vec![0; bits / 8])
    }

    #[inline]
    pub fn get(&self, bit: usize) -> bool {
        self.0[bit / 8] >> (bit % 8) & 1 != 0
    }

    /// The bits from `bit` upward: 64 if it begins a byte, and never fewer than [`WINDOW`].
    #[inline]
    pub fn read(&self, bit: usize) -> u64 {
        self.word_at(bit / 8) >> (bit % 8)
    }

    /// Sets the word that `bit` begins.
    pub fn write(&mut self, bit: usize, word: u64) {
        self.0[bit / 8..][..8].copy_from_slice(&word.to_le_bytes());
    }

    /// How many ones follow each other from `bit` upward. It may stop counting once past `enough`.
    #[inline]
    pub fn ones_upward(&self, bit: usize, enough: u32) -> u32 {
        count_by_windows(enough, |passed| self.read(bit + passed).trailing_ones())
    }

    /// How many ones follow each other from `bit` downward. It may stop counting once past `enough`.
    #[inline]
    pub fn ones_downward(&self, bit: usize, enough: u32) -> u32 {
        count_by_windows(enough, |passed| {
            (self.word_at((bit - passed) / 8 - 7) << (7 - bit % 8)).leading_ones()
        })
    }

    #[inline]
    fn word_at(&self, byte: usize) -> u64 {
        self.0.get(byte..byte + 8).and_then(|bytes| bytes.try_into().ok()).map_or(0, u64::from_le_bytes)
    }
}

/// Each window's place is known without the last one's count, so their reads overlap.
#[inline]
fn count_by_windows(enough: u32, ones_after: impl Fn(usize) -> u32) -> u32 {
    let mut passed = 0;
    loop {
        let ones = ones_after(passed as usize);
        if ones < WINDOW || passed + WINDOW >= enough {
            return passed + ones;
        }
        passed += WINDOW;
    }
}

/// The directions in a set that has the bit `1 << direction` for each.
#[inline]
pub(crate) fn directions_in(mut set: u8) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let lowest = Direction::ALL.get(set.trailing_zeros() as usize).copied();
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A word with a bit for each of up to 64 flags, the first lowest.
#[inline]
pub(super) fn pack(flags: impl Iterator<Item = bool>) -> u64 {
    let mut bytes = [0; 64];
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = u8::from(flag));
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | gather(eight))
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller blocks.
pub(super) fn transpose(square: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for block in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & low_halves;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
    }
}
