/// A set of the numbers from 0 to 255, laid out for a CPU's byte shuffle: a number's low four bits and its top bit pick
/// the byte, and the three between pick the bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ByteSet(pub [u8; 32]);

impl ByteSet {
    pub const EMPTY: Self = Self([0; 32]);
    pub const ALL: Self = Self([!0; 32]);

    #[inline(always)]
    const fn locate(number: u8) -> (usize, u8) {
        ((number & 15 | number >> 3 & 16) as usize, 1 << (number >> 4 & 7))
    }

    #[inline(always)]
    pub fn contains(&self, number: u8) -> bool {
        let (byte, bit) = Self::locate(number);
        self.0[byte] & bit != 0
    }

    pub const fn set(&mut self, number: u8, is_member: bool) {
        let (byte, bit) = Self::locate(number);
        self.0[byte] = if is_member { self.0[byte] | bit } else { self.0[byte] & !bit };
    }

    #[inline(always)]
    pub fn intersects(&self, other: &Self) -> bool {
        self.words().zip(other.words()).fold(0, |both, (a, b)| both | a & b) != 0
    }

    #[inline(always)]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.words().zip(other.words()).fold(0, |extra, (a, b)| extra | a & !b) == 0
    }

    #[inline(always)]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    /// How many runs of 16 numbers, from 0 on, hold all the members.
    #[inline(always)]
    pub fn sixteens(&self) -> usize {
        let [a, b, c, d] = bytemuck::cast::<_, [u64; 4]>(self.0);
        let runs = |word: u64| [32, 16, 8].into_iter().fold(word, |word, shift| word | word >> shift) as u8;
        16 - u16::from_le_bytes([runs(a | b), runs(c | d)]).leading_zeros() as usize
    }

    /// Visits the members, in no useful order.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        for (first, word) in (0..).step_by(64).zip(self.words()) {
            ones(word)
                .map(|bit| first + bit)
                .for_each(|place| visit((place >> 3 & 15 | place & 128 | (place & 7) << 4) as u8));
        }
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        bytemuck::cast::<_, [u64; 4]>(self.0).into_iter().map(u64::from_le)
    }
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut bits = bits.into();
    core::iter::from_fn(move || {
        let place = core::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(place)
    })
}
