//! The inner loop of the search with costs: the least of a few rows, each read at its own distance from the one that is
//! written.

use core::cell::Cell;
use core::ops::Range;

use super::{ROW, Totals, unrolled};

/// The most rows that are read for one.
pub const TERMS: usize = 8;

/// The bytes of one of the buffers that a stencil works on. They lie one after the other.
pub const BUFFER_BYTES: usize = 3200;

/// The first `PLAIN` terms are read as they are, and each of the next `WEIGHTED` has a buffer of weights.
pub struct Reads<'a, T: Totals, const PLAIN: usize, const WEIGHTED: usize> {
    lanes: &'a mut [T::Lane],
    offsets: [isize; TERMS],
    /// The buffer of the first weighted term. The others follow it.
    weights: usize,
    /// The rows that may be written.
    rows: Range<usize>,
}

impl<'a, T: Totals, const PLAIN: usize, const WEIGHTED: usize> Reads<'a, T, PLAIN, WEIGHTED> {
    const BUFFER: usize = BUFFER_BYTES / size_of::<T::Lane>();

    /// Panics if a read from one of the rows would leave its buffer.
    #[inline(always)]
    pub fn new(lanes: &'a mut [T::Lane], offsets: [isize; TERMS], weights: usize, rows: Range<usize>) -> Self {
        let reach = offsets.iter().fold(0, |reach, offset| offset.unsigned_abs().max(reach));
        assert!(
            rows.end <= Self::BUFFER / ROW
                && reach <= (rows.start.min(Self::BUFFER) * ROW).min(Self::BUFFER - rows.end * ROW)
        );
        assert!(weights < lanes.len() / Self::BUFFER && WEIGHTED <= lanes.len() / Self::BUFFER - weights);
        Self { lanes, offsets, weights, rows }
    }

    #[inline(always)]
    pub fn lanes(&mut self) -> &mut [T::Lane] {
        self.lanes
    }

    /// For each row, gives `combine` the row of the buffer `from`, the least of its terms there, and the rows of the
    /// two `tolls`. Writes the result to the buffer `to`. `weigh` is given each term that has a weight, and that weight.
    #[inline(always)]
    pub fn apply(
        &mut self,
        [from, to]: [usize; 2],
        tolls: [usize; 2],
        rows: Range<usize>,
        weigh: impl Fn(T, T) -> T,
        mut combine: impl FnMut(T, T, [T; 2]) -> T,
    ) {
        assert!(
            from.max(to).max(tolls[0]).max(tolls[1]) < self.lanes.len() / Self::BUFFER
                && self.rows.start <= rows.start
                && rows.end <= self.rows.end
        );
        let first = self.lanes.as_mut_ptr();
        for row in rows {
            // SAFETY: the buffers lie within the lanes, and each read and write within its buffer, by the checks here and in
            // `new`. An array of lanes needs no more alignment than one lane.
            unsafe {
                let [source, one, other, target, weights] = [from, tolls[0], tolls[1], to, self.weights]
                    .map(|buffer| first.add(buffer * Self::BUFFER + row * ROW));
                let mut least = T::splat(u32::MAX);
                unrolled!(term < PLAIN => least = least.min(T::load(&*source.offset(self.offsets[term]).cast())));
                unrolled!(term < WEIGHTED => {
                    let weight = T::load(&*weights.add(term * Self::BUFFER).cast());
                    least = least.min(weigh(T::load(&*source.offset(self.offsets[(PLAIN + term) % TERMS]).cast()), weight));
                });
                *target.cast() =
                    combine(T::load(&*source.cast()), least, [T::load(&*one.cast()), T::load(&*other.cast())]).lanes();
            }
        }
    }
}

/// So many rows from any lane on. They may overlap others that are read or written meanwhile.
#[inline(always)]
pub fn shared_rows<L>(lanes: &[Cell<L>], first: usize, count: usize) -> &[Cell<[L; ROW]>] {
    let rows = lanes[first..][..count.checked_mul(ROW).expect("they fit in memory")].as_ptr();
    // SAFETY: a cell has the layout of its value, so an array of cells has that of a cell of the array, and is as mutable.
    unsafe { core::slice::from_raw_parts(rows.cast(), count) }
}
