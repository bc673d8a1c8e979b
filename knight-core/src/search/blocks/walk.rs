//! Reads the totals round one cell, for the walk along a route or a plan.

use allocator_api2::alloc::Allocator;

use super::driver::Blocks;
use crate::graph::Edge;
use crate::kernel::TERMS;
use crate::model::{Cell, CompactRule, Error, Flags, LinkMeaning, Side};
use crate::search::{Listing, Request};

/// The part of one block that is on the board, and the lane of its first cell in the pool.
#[derive(Clone, Copy, Default)]
pub struct Nearby {
    first: Cell,
    rows: u32,
    cols: u32,
    lane: usize,
}

impl Nearby {
    #[inline(always)]
    fn lane_of(self, cell: Cell, stride: usize) -> Option<usize> {
        let (row, col) = (cell.row.wrapping_sub(self.first.row) as u32, cell.col.wrapping_sub(self.first.col) as u32);
        (row < self.rows && col < self.cols).then(|| self.lane + row as usize * stride + col as usize)
    }
}

/// A bit for each rule whose move passed a quick test, and one above those if an ally or a portal may give other moves.
#[derive(Clone, Copy)]
pub struct Candidates(pub u64);

impl<A: Allocator + Clone> Blocks<'_, A> {
    /// The lane in the pool of a cell of the frame. It remembers a block, so it is quick for cells that are near each other.
    #[inline(always)]
    pub fn lane_nearby(&mut self, cell: Cell) -> Option<usize> {
        self.nearby.lane_of(cell, self.frame.stride).or_else(|| self.come_to(cell))
    }

    #[inline(always)]
    pub fn total_nearby(&mut self, cell: Cell) -> u32 {
        self.lane_nearby(cell).map_or(u32::MAX, |lane| self.frame.width.get(self.pool.read(), lane))
    }

    #[inline(never)]
    fn come_to(&mut self, cell: Cell) -> Option<usize> {
        let (frame, size, place) = (&self.frame, self.graph.size(), self.frame.locate(cell)?.0);
        let corner = frame.corner(place);
        let (first, end) = (
            Cell::new(corner.row.max(0) as i32, corner.col.max(0) as i32),
            corner.offset(frame.down.lines.into(), frame.across.lines.into()),
        );
        let (rows, cols) =
            (end.row.min(size.rows().into()) as i32 - first.row, end.col.min(size.cols().into()) as i32 - first.col);
        let skipped = (-corner.row).max(0) as usize * frame.stride + (-corner.col).max(0) as usize;
        self.nearby =
            Nearby { first, rows: rows as u32, cols: cols as u32, lane: self.first_lane(place, false) + skipped };
        self.nearby.lane_of(cell, frame.stride)
    }

    /// A rule pays no less for a step. `may_be_linked` is false if it is known to have no road.
    #[inline(always)]
    pub fn least_cost(&self, rule: &CompactRule, from: Cell, to: Cell, may_be_linked: bool) -> u32 {
        let mut cost = self.graph.view.cost_at(self.graph.size().index(to));
        if may_be_linked & self.has_roads {
            cost = self.road_or(from, to, cost);
        }
        u32::from(rule.cost) * u32::from(cost)
    }

    #[inline(never)]
    fn road_or(&self, from: Cell, to: Cell, cost: u8) -> u8 {
        let link = self.graph.link(from, to);
        if link.meaning == LinkMeaning::Road { link.cost } else { cost }
    }

    /// The moves at a cell that `wants` takes, legal or not. It is given the total at the other end, and the least that the
    /// move costs. It should have no branch, since no CPU could predict one.
    #[inline(always)]
    pub fn candidates(
        &mut self,
        side: Side,
        cell: Cell,
        has_allies: bool,
        wants: impl Fn(u32, u32) -> bool,
    ) -> Candidates {
        self.lane_nearby(cell);
        let (graph, nearby, planes, frame) = (self.graph, self.nearby, self.pool.read(), &self.frame);
        let is_linked = graph.links.ends().get(graph.size().index(cell)).is_some_and(|&ends| ends != 0);
        let (mut wanted, mut is_unsure) = (0, is_linked && graph.may_have_portal(cell));
        for rule in graph.piece.oriented(side).iter().rev() {
            let mut other = graph.beside(cell, rule.step);
            let total = match nearby.lane_of(other, frame.stride) {
                Some(lane) => frame.width.get(planes, lane),
                None => self.total_elsewhere(cell, rule, &mut other),
            };
            let (from, to) = if side == Side::Forward { (cell, other) } else { (other, cell) };
            let is_ally = has_allies && graph.view.terrain(other).flags.contains(Flags::NO_STOPPING);
            wanted = 2 * wanted + u64::from(wants(total, self.least_cost(rule, from, to, is_linked)) | is_ally);
            is_unsure |= is_ally;
        }
        Candidates(wanted | u64::from(is_unsure) << TERMS)
    }

    /// The total where a rule leads out of the block. That cell is put in `other`, or the first if it is off the board.
    #[inline(never)]
    fn total_elsewhere(&self, cell: Cell, rule: &CompactRule, other: &mut Cell) -> u32 {
        let landing = self.graph.step(cell, rule.step);
        *other = landing.unwrap_or(cell);
        landing.map_or(self.frame.width.top(), |landing| self.total(landing, false).min(self.frame.width.top()))
    }

    /// Where the one candidate leads, if there is no other. It needs no test, where some move is known to be right.
    #[inline(always)]
    pub fn only(&self, side: Side, cell: Cell, Candidates(wanted): Candidates) -> Option<Cell> {
        let rule = self.graph.piece.oriented(side).get(wanted.trailing_zeros() as usize);
        self.graph.step(cell, rule.filter(|_| wanted.is_power_of_two())?.step)
    }

    /// Lists the route of a request whose limit is its distance, after a search from its goal, and gives its moves.
    #[inline(never)]
    pub fn descend(&mut self, Request { from, to, limit }: Request, listing: &mut dyn Listing) -> Result<usize, Error> {
        let (graph, mut here, mut left, mut moves) = (self.graph, from, limit, 0);
        while here != to {
            let candidates =
                self.candidates(Side::Forward, here, false, |total, cost| total.saturating_add(cost) <= left);
            here = self.only(Side::Forward, here, candidates).unwrap_or_else(|| {
                let mut best = (u64::MAX, here);
                graph.each_move_by(
                    candidates.0,
                    Side::Forward,
                    here,
                    &|cell| cell == to,
                    &mut |Edge { cell, ground, cost, .. }| {
                        if left.checked_sub(cost) == Some(self.total(cell, false))
                            && (ground.is_transit() || cell == to)
                        {
                            best = best.min(graph.nearness(cell, to));
                        }
                    },
                );
                assert!(best.0 != u64::MAX, "a cell of a cheapest route has a move that keeps it so");
                best.1
            });
            left = self.total_nearby(here);
            listing.room(moves + 1)?.0.get_mut(moves).into_iter().for_each(|cell| *cell = here);
            moves += 1;
        }
        Ok(moves)
    }
}
