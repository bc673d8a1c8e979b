//! The search from one end: its queue, and its jumps.

use allocator_api2::alloc::Allocator;

use super::pages::{Pages, Spot};
use super::{HEADINGS, STRAIGHT, forced, legal};
use crate::model::{Cell, Side, ones};
use crate::search::{Request, Stop};
use crate::tiles::Heap;
use crate::tuning::{blocks::most_pages, jumps as tuning};

/// A key of the queue is a bound, a heading and a cell.
const BOUND_SHIFT: u32 = 35;

pub struct Front<'a, A: Allocator> {
    side: Side,
    seed: Cell,
    target: Cell,
    /// Of a straight step, and of a diagonal one.
    costs: [u32; 2],
    queue: &'a mut Heap<A>,
    /// A jump that comes to a higher bound waits in the queue, so that open ground is not swept to its far edges.
    horizon: u32,
    /// No higher bound is of use.
    ceiling: u32,
    /// The target's least total so far, if that is within the limit.
    pub best: Option<u32>,
    pub runs: usize,
}

impl<'a, A: Allocator + Clone> Front<'a, A> {
    #[inline(always)]
    pub fn new(side: Side, Request { from, to, limit }: Request, costs: [u32; 2], queue: &'a mut Heap<A>) -> Self {
        queue.clear();
        let (seed, target) = if side == Side::Forward { (from, to) } else { (to, from) };
        Self { side, seed, target, costs, queue, horizon: 0, ceiling: limit.min(u32::MAX - 1), best: None, runs: 0 }
    }

    /// The cost of some route between a cell and the seed, or the largest number.
    #[inline(never)]
    pub fn total(&self, pages: &Pages<A>, cell: Cell) -> u32 {
        pages.find(self.side, cell).map_or(u32::MAX, |spot| pages.total(spot))
    }

    /// Expands the most promising cell, and gives it. `None` if none is left that could be on a cheapest route.
    #[inline(never)]
    pub fn advance(&mut self, pages: &mut Pages<A>) -> Result<Option<Cell>, Stop> {
        let (mut cell, mut bound, mut heading) = (self.seed, self.estimate(self.seed), None);
        if self.runs > 0 {
            let Some(entry) = self.queue.least().filter(|entry| entry >> BOUND_SHIFT <= self.ceiling.into()) else {
                return Ok(None);
            };
            (cell, bound, heading) =
                (pages.size().cell(entry as u32), (entry >> BOUND_SHIFT) as u32, Some((entry >> 32) as usize % 8));
            self.queue.pop();
        }
        if bound >> (u64::BITS - BOUND_SHIFT) != 0 {
            return Err(Stop::Declined);
        }
        self.horizon = tuning::horizon(bound, self.estimate(self.seed), self.costs[0]).min(self.ceiling);
        let (spot, total) = (pages.come_to(self.side, cell)?, bound - self.estimate(cell));
        match heading {
            None => self.branch(pages, spot, total, u8::MAX)?,
            Some(heading) if heading % 2 == 1 => self.sweep(pages, spot, total, heading)?,
            // Any one of a cell's cheapest arrivals leads to all that the others would.
            Some(_) if pages.total(spot) <= total => {}
            Some(heading) => {
                self.branch(pages, spot, total, 1 << heading | forced(pages.around(spot), 1 << heading))?
            }
        }
        let total = self.total(pages, self.target);
        if total <= self.ceiling {
            (self.best, self.ceiling) = (Some(total), total);
        }
        Ok(Some(cell))
    }

    /// Leaves a cell by each of some headings.
    #[inline(never)]
    fn branch(&mut self, pages: &mut Pages<A>, spot: Spot, total: u32, headings: u8) -> Result<(), Stop> {
        for heading in ones(headings & STRAIGHT).map(|heading| heading as usize) {
            match heading % 4 {
                0 => self.jump::<1>(pages, spot, total, heading < 4)?,
                _ => self.jump::<0>(pages, spot, total, heading < 4)?,
            }
        }
        for heading in ones(headings & !STRAIGHT & legal(pages.around(spot))).map(|heading| heading as usize % 8) {
            let next = pages.step(self.side, spot, HEADINGS[heading])?;
            self.sweep(pages, next, total + self.costs[1], heading)?;
        }
        Ok(())
    }

    /// Follows a diagonal from a cell on, and jumps both ways from each.
    #[inline(never)]
    fn sweep(&mut self, pages: &mut Pages<A>, mut spot: Spot, mut total: u32, heading: usize) -> Result<(), Stop> {
        let offset = HEADINGS[heading % 8];
        while self.is_within_horizon(spot.cell, total) {
            if pages.total(spot) <= total {
                return Ok(());
            }
            self.jump::<0>(pages, spot, total, offset.0 > 0)?;
            self.jump::<1>(pages, spot, total, offset.1 > 0)?;
            if legal(pages.around(spot)) >> heading & 1 == 0 {
                return Ok(());
            }
            (spot, total) = (pages.step(self.side, spot, offset)?, total + self.costs[1]);
        }
        self.offer(pages, spot.cell, total, heading)
    }

    /// Runs down a column or along a row, up to a wall, or up to a cell beside the end of one, which it queues.
    #[inline(always)]
    fn jump<const AXIS: usize>(
        &mut self,
        pages: &mut Pages<A>,
        mut spot: Spot,
        mut total: u32,
        is_forward: bool,
    ) -> Result<(), Stop> {
        let heading = 2 - 2 * AXIS + 4 * usize::from(!is_forward);
        loop {
            let ([before, own, after], origin) = (pages.lines(spot, AXIS), spot.place[AXIS]);
            let wall_ends = |side: u32| side & !side.rotate_left(if is_forward { 1 } else { 31 });
            let stops = !own | wall_ends(before) | wall_ends(after);
            // It ends in the margin at the latest.
            let end = match is_forward {
                true => (stops & !1 << origin | 1 << 31).trailing_zeros(),
                false => (stops & !(u32::MAX << origin) | 1).ilog2(),
            };
            pages.add_run(spot, AXIS, total, if is_forward { end - 1 } else { end + 1 })?;
            self.runs += 1;
            if own >> end & 1 == 0 {
                return Ok(());
            }
            let (steps, mut cell) = (end as i32 - origin as i32, spot.cell);
            *[&mut cell.row, &mut cell.col][AXIS] += steps;
            total += steps.unsigned_abs() * self.costs[0];
            if stops >> end & 1 == 1 {
                return self.offer(pages, cell, total, heading);
            }
            spot = match pages.find(self.side, cell) {
                Some(spot) => spot,
                None if self.is_within_horizon(cell, total) => pages.come_to(self.side, cell)?,
                None => return self.offer(pages, cell, total, heading),
            };
        }
    }

    #[inline(never)]
    fn offer(&mut self, pages: &mut Pages<A>, cell: Cell, total: u32, heading: usize) -> Result<(), Stop> {
        let bound = total.saturating_add(self.estimate(cell));
        if bound > self.ceiling {
            return Ok(());
        }
        if self.queue.len() == most_pages(pages.size()) || bound >> (u64::BITS - BOUND_SHIFT) != 0 {
            return Err(Stop::Declined);
        }
        Ok(self
            .queue
            .push(u64::from(bound) << BOUND_SHIFT | (heading as u64) << 32 | pages.size().index(cell) as u64)?)
    }

    #[inline(always)]
    fn is_within_horizon(&self, cell: Cell, total: u32) -> bool {
        total.saturating_add(self.estimate(cell)) <= self.horizon
    }

    /// The cost between a cell and the target on open ground.
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        let (rows, cols) =
            (u64::from(cell.row.abs_diff(self.target.row)), u64::from(cell.col.abs_diff(self.target.col)));
        let [straight, diagonal] = self.costs.map(u64::from);
        (straight * rows.max(cols) + (diagonal - straight) * rows.min(cols)).min(u32::MAX.into()) as u32
    }
}
