//! Rows of 32 numbers, for the search with costs.

use core::fmt::Debug;
use core::marker::PhantomData;

use super::arithmetic::Arithmetic;
use super::unrolled;

/// The numbers in a row of [`Totals`].
pub const ROW: usize = 32;

/// One number of a row: `u16` or `u32`.
pub trait Lane: Copy + Ord + Debug + Into<u32> + bytemuck::Pod {
    const IS_WIDE: bool = size_of::<Self>() == 4;

    /// Gives the largest lane for anything larger.
    fn saturating_from(value: u32) -> Self;
}

impl Lane for u16 {
    #[inline(always)]
    fn saturating_from(value: u32) -> Self {
        value.min(Self::MAX.into()) as Self
    }
}

impl Lane for u32 {
    #[inline(always)]
    fn saturating_from(value: u32) -> Self {
        value
    }
}

/// A row of unsigned numbers. A *mask* is a row in which each lane is 0 or all ones.
pub trait Totals: Copy {
    type Lane: Lane;
    const IS_NARROW: bool = !Self::Lane::IS_WIDE;

    fn load(lanes: &[Self::Lane; ROW]) -> Self;
    fn lanes(self) -> [Self::Lane; ROW];

    /// The same number, or the largest lane if it is larger, in every lane.
    fn splat(value: u32) -> Self;

    /// Extends each byte by its sign, so that bytes of 0 and 255 give a mask.
    fn widen(bytes: &[u8; ROW]) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn not(self) -> Self;
    fn saturating_add(self, other: Self) -> Self;

    /// The products, which must fit in 16 bits.
    fn times(self, other: Self) -> Self;

    /// The mask of the lanes that are equal.
    fn equal(self, other: Self) -> Self;

    /// A bit for each lane that is set in a mask.
    fn bits(self) -> u32;

    /// The mask of the lanes whose bit is clear.
    fn outside(bits: u32) -> Self;

    /// Each byte's entry in a table of at most 256, or 0 past its end.
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW];

    /// Runs `work` in a function of its own that has the kernel's instructions.
    fn out_of_line<T>(work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn least(self) -> u32 {
        self.lanes().into_iter().fold(Self::Lane::saturating_from(u32::MAX), Ord::min).into()
    }

    /// The mask of the lanes that share a bit with `bits`.
    #[inline(always)]
    fn has(self, bits: Self) -> Self {
        self.and(bits).equal(Self::splat(0)).not()
    }

    /// The mask of the lanes that are no less than in `other`.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.min(other).equal(other)
    }

    /// A bit for each lane that is less than in `other`.
    #[inline(always)]
    fn below(self, other: Self) -> u32 {
        !self.at_least(other).bits()
    }
}

/// [`Totals`] in `M` vectors of `N` registers.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Row<L, R, const N: usize, const M: usize>([[R; N]; M], PhantomData<L>);

/// Converts between a row and an array. Unlike a pointer's read, it leaves a debug build no checks to compile.
#[repr(C)]
union Convert<A: Copy, T: Copy> {
    array: A,
    row: T,
}

/// A row of `$register` for each `$i`. Not a closure, which would not share the kernel's instructions.
macro_rules! each {
    ($like:expr, $i:ident => $register:expr) => {{
        let mut row = $like;
        unrolled!($i < N * M => row.0[$i / N][$i % N] = $register);
        row
    }};
}

impl<L: Lane, R: Arithmetic, const N: usize, const M: usize> Row<L, R, N, M> {
    const LANES_IN_REGISTER: usize = size_of::<R>() / size_of::<L>();

    /// In each half of the row, lane `i` has bit `i`.
    const OWN_BITS: Self = {
        let (mut narrow, mut wide, mut lane) = ([0_u16; 2 * ROW], [0_u32; ROW], 0);
        while lane < ROW {
            (narrow[lane], wide[lane]) = (1 << (lane % 16), 1 << (lane % 16));
            lane += 1;
        }
        // SAFETY: each array is as large as the widest row, and a register takes any bits.
        unsafe { if L::IS_WIDE { Convert { array: wide }.row } else { Convert { array: narrow }.row } }
    };

    /// One number in the first 16 lanes, and another in the rest. Each must fit a lane.
    #[inline(always)]
    fn from_halves(first: u32, second: u32) -> Self {
        const { assert!(size_of::<Self>() <= size_of::<[u32; ROW]>()) };
        let (a, b) = if L::IS_WIDE { (first, second) } else { (first * 0x1_0001, second * 0x1_0001) };
        // Written out for the reason that `unrolled` gives.
        let (a, b) = ([a, a, a, a, a, a, a, a], [b, b, b, b, b, b, b, b]);
        // SAFETY: the array is at least as large as the row, and a register takes any bits.
        unsafe { Convert { array: if L::IS_WIDE { [a, a, b, b] } else { [a, b, a, b] } }.row }
    }

    #[inline(always)]
    fn register(&self, index: usize) -> R {
        self.0[index / N][index % N]
    }
}

impl<L: Lane, R: Arithmetic, const N: usize, const M: usize> Totals for Row<L, R, N, M> {
    type Lane = L;

    #[inline(always)]
    fn load(lanes: &[L; ROW]) -> Self {
        const { assert!(size_of::<Self>() == size_of::<[L; ROW]>()) };
        // SAFETY: the sizes are equal, and a register takes any bits.
        unsafe { Convert { array: *lanes }.row }
    }

    #[inline(always)]
    fn lanes(self) -> [L; ROW] {
        const { assert!(size_of::<Self>() == size_of::<[L; ROW]>()) };
        // SAFETY: the sizes are equal, and a lane takes any bits.
        unsafe { Convert { row: self }.array }
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        let lane = L::saturating_from(value).into();
        Self::from_halves(lane, lane)
    }

    #[inline(always)]
    fn widen(bytes: &[u8; ROW]) -> Self {
        each!(Self::OWN_BITS, i => R::widen::<L>(&bytes[i * Self::LANES_IN_REGISTER..]))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each!(self, i => self.register(i).and(other.register(i)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each!(self, i => self.register(i).or(other.register(i)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        each!(self, i => self.register(i).min::<L>(other.register(i)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        each!(self, i => self.register(i).max::<L>(other.register(i)))
    }

    #[inline(always)]
    fn not(self) -> Self {
        let ones = Self::splat(u32::MAX).register(0);
        each!(self, i => self.register(i).xor(ones))
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        if const { !L::IS_WIDE } {
            return each!(self, i => self.register(i).saturating_add_16(other.register(i)));
        }
        // x86 has no such instruction for 32 bits. The complement of a number is the most that can be added to it.
        let ones = Self::splat(u32::MAX).register(0);
        each!(self, i => self.register(i).add_32(other.register(i).min::<L>(self.register(i).xor(ones))))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        each!(self, i => self.register(i).multiply_16(other.register(i)))
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        each!(self, i => self.register(i).equal::<L>(other.register(i)))
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        R::bits::<L>(self.0.as_flattened())
    }

    #[inline(always)]
    fn outside(bits: u32) -> Self {
        // Each half of the row takes 16 of the bits, so that they fit a lane of either width.
        Self::from_halves(bits & 0xffff, bits >> 16).and(Self::OWN_BITS).equal(Self::splat(0))
    }

    #[inline(always)]
    fn look_up(table: &[[u8; 16]], bytes: &[u8; ROW]) -> [u8; ROW] {
        R::look_up(table, bytes)
    }

    #[inline(always)]
    fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
        R::out_of_line(work)
    }
}
