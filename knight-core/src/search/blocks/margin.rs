//! A block's margin: what keeps the search inside it, and passing it on to a neighbour.

use core::ops::Range;

use super::frame::{FIRST_ROW, Frame};
use super::width::RowTask;
use super::workspace::{Workspace, buffer};
use crate::kernel::{ROW, Totals, Vector};
use crate::model::Layout;
use crate::tiles::Plane;

/// Fills the buffers that are the same for every block of a search.
pub struct Prepare<'a> {
    pub frame: &'a Frame,
    pub layout: Layout,
    pub workspace: &'a mut [Plane],
}

impl RowTask for Prepare<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) {
        let (frame, workspace, none) = (self.frame, Workspace::<T>::new(self.workspace), T::splat(u32::MAX));
        let (outer, inner, left) = (frame.outer(), frame.inner(), -i64::from(frame.across.margin));
        // A merge reads whole rows of lanes, shifted by up to a row, so it may go two rows past the margin.
        let guards = frame.reach.max(2);
        for row in (outer.start - guards..inner.start).chain(inner.end..outer.end + guards) {
            for buffer in [buffer::OFFERS[0], buffer::OFFERS[1], buffer::TOTALS] {
                workspace.set(buffer, row * ROW, none);
            }
        }
        if !frame.is_one_block() {
            let (all, margin) = (u32::MAX >> (32 - frame.across.lines), frame.across.margin);
            for (buffer, cols) in buffer::MASKS.into_iter().zip([all & !(all >> margin), all, !(u32::MAX << margin)]) {
                let mask = T::outside(cols << margin);
                for line in 0..frame.down.lines.into() {
                    workspace.set(buffer, frame.lane(line, left), mask);
                    if frame.stride > ROW {
                        workspace.set(buffer, frame.lane(line, left) + ROW, none);
                    }
                }
                workspace.set(buffer, frame.lane(frame.down.lines.into(), left), none);
            }
        }
        if self.layout.shifts_cols() {
            let (above, even_cols) = (i64::from(frame.down.margin), 0x5555_5555_u32.rotate_left(frame.across.margin));
            let parities = T::outside(even_cols).and(T::splat(1)).saturating_add(T::splat(1));
            for line in -above..i64::from(frame.down.lines) + above {
                workspace.set(buffer::PARITY, frame.lane(line, left), parities);
            }
        }
    }
}

/// Lowers a neighbour's totals to those that the last visit brought to its margin. Gives the least that changed, and its
/// rows of lanes that may have.
pub struct Merge<'a> {
    pub frame: &'a Frame,
    /// How many blocks down and to the right it is.
    pub direction: (i32, i32),
    pub workspace: &'a mut [Plane],
    pub totals: &'a mut [Plane],
}

impl RowTask for Merge<'_> {
    type Output = Option<(u32, Range<usize>)>;

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) -> Self::Output {
        let Self { frame, direction: (down, right), workspace, totals } = self;
        let (workspace, totals) =
            (Workspace::<T>::new(workspace), bytemuck::cast_slice_mut::<_, T::Lane>(totals).as_chunks_mut::<ROW>().0);
        let (lines, margin) = (frame.down.lines as usize, frame.down.margin as usize);
        let lines = [lines - margin..lines, 0..lines, 0..margin][(down + 1) as usize].clone();
        let rows =
            frame.line(lines.start as isize) as usize / ROW..(frame.line(lines.end as isize) as usize).div_ceil(ROW);
        let shift =
            down as isize * frame.line(frame.down.lines as isize) + (right * frame.across.lines as i32) as isize;
        let (mask, none) = (buffer::MASKS[(right + 1) as usize], T::splat(u32::MAX));
        let mut least = none;
        let own = FIRST_ROW + rows.start..FIRST_ROW + rows.end;
        let (margin, mask) = (workspace.rows(buffer::TOTALS, &own, shift), workspace.rows(mask, &own, 0));
        for (row, totals) in totals[rows.start..][..own.len()].iter_mut().enumerate() {
            let brought = margin.get(row).or(mask.get(row));
            let (old, new) = (T::load(totals), T::load(totals).min(brought));
            (*totals, least) = (new.lanes(), least.min(new.or(new.equal(old))));
        }
        if least.below(none) == 0 { None } else { Some((least.least(), rows)) }
    }
}
