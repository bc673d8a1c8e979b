//! The buffers that a visit works in.

use core::cell::Cell;
use core::ops::Range;

use crate::kernel::{BUFFER_BYTES, Lane, ROW, TERMS, Totals, shared_rows};
use crate::model::Flags;
use crate::tiles::Plane;

pub mod buffer {
    /// Each cell's cost, with [its flags](super::bits_of) above that. A blocked cell has every bit.
    pub const GROUND: usize = 0;
    /// A bit for each direction in which the cell has a link of the sort that was read last. On the odd rows of
    /// shifted hexes those are in the high byte, since the directions mean other moves there.
    pub const LINKS: usize = 1;
    pub const ENTRY: usize = 2;
    /// What turns a move's offer into the cell's own, and no way outside the block.
    pub const THROUGH: usize = 3;
    /// The offers before a round and after it, in turn.
    pub const OFFERS: [usize; 2] = [4, 5];
    /// The totals that a visit ends with, for the block and its margin.
    pub const TOTALS: usize = 6;
    /// No way but in the block's last columns, in all of them, and in its first.
    pub const MASKS: [usize; 3] = [7, 8, 9];
    /// 1 on the even columns of shifted hexes, and 2 on the odd ones.
    pub const PARITY: usize = 10;
    /// One for each term. Until they are filled, room to work in.
    pub const WEIGHTS: usize = 11;
    pub const COUNT: usize = WEIGHTS + super::TERMS;
}

pub const WORKSPACE_PLANES: usize = buffer::COUNT * BUFFER_BYTES / size_of::<Plane>();

/// Where a lane of [`buffer::GROUND`] has these flags.
#[inline(always)]
pub fn bits_of(flags: Flags) -> u32 {
    u32::from(flags.bits()) << 8
}

/// The buffers as rows of totals, any number of which can be read and written at once.
#[derive(Clone, Copy)]
pub struct Workspace<'a, T: Totals>(&'a [Cell<T::Lane>]);

/// Some rows of a buffer.
#[derive(Clone, Copy)]
pub struct Rows<'a, T: Totals>(&'a [Cell<[T::Lane; ROW]>]);

impl<'a, T: Totals> Workspace<'a, T> {
    pub const BUFFER: usize = BUFFER_BYTES / size_of::<T::Lane>();

    #[inline(always)]
    pub fn new(planes: &'a mut [Plane]) -> Self {
        Self(Cell::from_mut(bytemuck::cast_slice_mut(&mut planes[..WORKSPACE_PLANES])).as_slice_of_cells())
    }

    /// These rows of lanes, each read or written a `distance` further on.
    #[inline(always)]
    pub fn rows(self, buffer: usize, rows: &Range<usize>, distance: isize) -> Rows<'a, T> {
        let first = (buffer * Self::BUFFER + rows.start * ROW).wrapping_add_signed(distance);
        Rows(shared_rows(self.0, first, rows.len()))
    }

    /// Writes the 32 lanes from any lane of a buffer on.
    #[inline(always)]
    pub fn set(self, buffer: usize, lane: usize, row: T) {
        Rows(shared_rows(self.0, buffer * Self::BUFFER + lane, 1)).set(0, row);
    }

    #[inline(always)]
    pub fn lane(self, buffer: usize, lane: usize) -> u32 {
        self.0[buffer * Self::BUFFER + lane].get().into()
    }

    #[inline(always)]
    pub fn set_lane(self, buffer: usize, lane: usize, value: u32) {
        self.0[buffer * Self::BUFFER + lane].set(T::Lane::saturating_from(value));
    }
}

impl<T: Totals> Rows<'_, T> {
    #[inline(always)]
    pub fn get(self, row: usize) -> T {
        T::load(&self.0[row].get())
    }

    #[inline(always)]
    pub fn set(self, row: usize, totals: T) {
        self.0[row].set(totals.lanes());
    }
}
