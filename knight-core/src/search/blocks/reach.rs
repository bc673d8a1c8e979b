//! The cells in reach of one turn. They are gathered in row-major order, and a radix sort by total keeps that order.

use allocator_api2::alloc::Allocator;

use super::driver::{Blocks, attempt};
use super::frame::{Extent, Frame};
use crate::board::{Corner, Layer, SIDE};
use crate::graph::{Estimate, Graph};
use crate::kernel::{self, ROW, Task, Totals, Vector};
use crate::model::{Cell, Error, Side, ones};
use crate::search::{Listing, Scratch, Stop};
use crate::tiles::Plane;
use crate::tuning::blocks as tuning;

/// An entry is a total, and then a byte each for the rows and the columns from the first block's corner.
const TOTAL_SHIFT: u32 = 16;

/// Counts the cells that a turn can end on, and lists them by total, then row, then column. `None` if it leaves that to the
/// general search.
#[inline(never)]
pub fn reach<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    let (settings, limit) = (graph.settings, graph.settings.limit());
    if settings.overdraw || limit >= u16::MAX.into() || graph.is_large() && graph.view.has_allies() {
        return Ok(None);
    }
    // Most turns cross no wrapped edge and take no portal, so the cells round the start are tried first.
    for moves in [limit / graph.cheapest_leap(&[]), u32::MAX] {
        let count = attempt(graph, scratch, Extent::Within(from, moves), 0, |blocks| {
            let Frame { down, across, .. } = blocks.frame;
            if (down.blocks * down.lines).max(across.blocks * across.lines) > tuning::WIDEST_REACH {
                return Err(Stop::Declined);
            }
            let blind = Estimate::default();
            let mut front = blocks.front(Side::Forward, &[], &blind, limit);
            blocks.seed(&front, from, 0)?;
            while blocks.advance(&mut front)? {}
            list(blocks, limit, listing)
        })?;
        if count.is_some() || !graph.has_short_cuts() {
            return Ok(count);
        }
    }
    Ok(None)
}

#[inline(always)]
fn list<A: Allocator + Clone>(blocks: &mut Blocks<A>, limit: u32, listing: &mut dyn Listing) -> Result<usize, Stop> {
    let (frame, stoppable, mut pages) = (blocks.frame, blocks.graph.view.stoppable(), 0);
    blocks.each_block(|_, _, _| pages += 1);
    let planes = (pages * frame.rows * ROW * size_of::<u32>()).div_ceil(size_of::<Plane>());
    let (first, mut count) = (blocks.make_room(2 * planes)?, 0);
    for down in 0..frame.down.blocks {
        let (mut band, mut width) = ([(0, 0); tuning::WIDEST_REACH as usize / 8], 0);
        for across in 0..frame.across.blocks {
            if let Some(span) = blocks.totals_span((down, across)) {
                (band[width], width) = ((across, span.start), width + 1);
            }
        }
        let (pool, entries) = blocks.pool.planes()[..first + planes].split_at_mut(first);
        let entries = &mut bytemuck::cast_slice_mut(entries)[count..];
        count += gather(Gather { frame: &frame, stoppable: &stoppable, down, band: &band[..width], pool, entries });
    }
    let (entries, spare) = bytemuck::cast_slice_mut(&mut blocks.pool.planes()[first..][..2 * planes])
        .split_at_mut(planes * size_of::<Plane>() / size_of::<u32>());
    let (cells, totals) = listing.room(count)?;
    sort(&entries[..count], &mut spare[..count], limit, frame.corner((0, 0)), cells, totals);
    Ok(count)
}

#[inline(never)]
fn gather(task: Gather) -> usize {
    kernel::run(task)
}

/// Writes an entry for each cell to stop on in one row of blocks, and counts them.
struct Gather<'a> {
    frame: &'a Frame,
    stoppable: &'a Layer<'a>,
    down: u32,
    /// The column of each block, and the first plane of its totals.
    band: &'a [(u32, usize)],
    pool: &'a [Plane],
    entries: &'a mut [u32],
}

impl Task for Gather<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Self { frame, stoppable, down, band, pool, entries } = self;
        let (lanes, mut count) = (bytemuck::cast_slice::<_, u16>(pool), 0);
        let (cols, none, zero) =
            (u32::MAX >> (SIDE as u32 - frame.across.lines), V::Narrow::splat(u32::MAX), V::Narrow::splat(0));
        for line in 0..frame.down.lines {
            for &(across, page) in band {
                let first = page * size_of::<Plane>() / size_of::<u16>()
                    + frame.line(line as isize) as usize
                    + frame.across.margin as usize;
                let totals: &[u16; ROW] = lanes[first..].first_chunk().expect("a page ends with a plane of its own");
                let mut wanted =
                    cols & !V::Narrow::load(totals).equal(none).or(V::Narrow::load(totals).equal(zero)).bits();
                if !stoppable.is_plain() {
                    wanted &= stoppable.row::<V>(frame.corner((down, across)).offset(line.into(), 0));
                }
                let place = (down * frame.down.lines + line) << 8 | (across * frame.across.lines);
                for col in ones(wanted) {
                    entries[count] = u32::from(totals[col as usize % ROW]) << TOTAL_SHIFT | (place + col);
                    count += 1;
                }
            }
        }
        count
    }
}

/// Sorts by a total's low bits and then by its high ones, or in one pass if there are few.
#[inline(never)]
fn sort(entries: &[u32], spare: &mut [u32], limit: u32, corner: Corner, cells: &mut [Cell], totals: &mut [u32]) {
    let bits = u32::BITS - limit.leading_zeros();
    let low_bits = if tuning::is_sorted_at_once(bits, entries.len()) { 0 } else { bits / 2 };
    if low_bits > 0 {
        distribute(entries, TOTAL_SHIFT, (1 << low_bits) - 1, |place, entry| spare[place] = entry);
    }
    let (entries, most) =
        (if low_bits > 0 { &*spare } else { entries }, ((limit >> low_bits) + 1).next_power_of_two() - 1);
    distribute(entries, TOTAL_SHIFT + low_bits, most, |place, entry| {
        cells.get_mut(place).into_iter().for_each(|cell| *cell = corner.cell(entry >> 8 & 0xff, entry & 0xff));
        totals.get_mut(place).into_iter().for_each(|total| *total = entry >> TOTAL_SHIFT);
    });
}

/// One pass of a counting sort, by the digit that a shift and a mask of at most a byte leave.
#[inline(always)]
fn distribute(entries: &[u32], shift: u32, mask: u32, mut put: impl FnMut(usize, u32)) {
    let (mut places, digit) = ([0_u16; 256], |entry: u32| usize::from((entry >> shift & mask) as u8));
    entries.iter().for_each(|&entry| places[digit(entry)] += 1);
    places[..=mask as usize].iter_mut().fold(0, |first, place| first + core::mem::replace(place, first));
    for &entry in entries {
        put(places[digit(entry)].into(), entry);
        places[digit(entry)] += 1;
    }
}
