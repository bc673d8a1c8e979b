//! The moves that rows of totals cannot make, which the graph makes a cell at a time: across a wrapped edge, through a
//! portal, and from a seed that could not otherwise be left.

use allocator_api2::alloc::Allocator;

use super::driver::Blocks;
use super::frame::Place;
use super::front::Front;
use crate::graph::Edge;
use crate::model::{Cell, Side, ones};
use crate::search::Stop;

impl<A: Allocator + Clone> Blocks<'_, A> {
    /// Makes a cell's moves by the rules that have a bit in `wanted`, and through its portals.
    #[inline(never)]
    pub fn expand(&mut self, front: &Front, wanted: u64, cell: Cell, total: u32, is_goal: bool) -> Result<(), Stop> {
        let (graph, mut lowered) = (self.graph, Ok(()));
        let ground = if front.start == Some(cell) { graph.ground(cell).as_start() } else { graph.ground(cell) };
        let is_goal = |other: Cell| {
            if front.side == Side::Forward { front.targets.contains(&other) } else { is_goal && other == cell }
        };
        graph.each_move_by(wanted, front.side, cell, &is_goal, &mut |Edge { cell, ground: there, cost, .. }| {
            let total = front.after(total, ground, cost);
            // On the way back to a target, a cell that cannot be left is of no use.
            let is_of_use = front.side == Side::Forward
                || front.targets.is_empty()
                || front.can_leave(there)
                || front.targets.contains(&cell);
            if lowered.is_ok() && is_of_use && total < self.total(cell, front.is_probe).min(front.ceiling) {
                lowered = if self.is_confined { Err(Stop::Declined) } else { self.lower(front, cell, total) };
            }
        });
        lowered
    }

    #[inline(never)]
    pub fn make_far_moves(&mut self, front: &Front, place: Place) -> Result<(), Stop> {
        let (graph, frame, corner) = (self.graph, self.frame, self.frame.corner(place));
        let (size, topology, radius) = (graph.size(), graph.settings.topology, frame.radius as i64);
        let lines = |first: i64, lines: u32, count: i32| first.max(0)..(first + i64::from(lines)).min(count.into());
        let is_at_seam =
            |line: i64, count: i32, wraps: bool| wraps && !(radius..i64::from(count) - radius).contains(&line);
        let (portal_bits, cols) = (graph.portal_bits(), lines(corner.col, frame.across.lines, size.cols()));
        let (count, first_lane) = ((cols.end - cols.start) as usize, self.first_lane(place, front.is_probe));
        let (all, below) =
            (u32::MAX >> (32 - count), |col: i64| ((1_u64 << (col - cols.start).clamp(0, 32)) - 1) as u32);
        let seam =
            if topology.wraps_cols { all & (below(radius) | !below(i64::from(size.cols()) - radius)) } else { 0 };
        for row in lines(corner.row, frame.down.lines, size.rows()) {
            let first = Cell::new(row as i32, cols.start as i32);
            let (seam, mut portals) = (if is_at_seam(row, size.rows(), topology.wraps_rows) { all } else { seam }, 0);
            if portal_bits != 0 {
                portals =
                    all & any_of(super::load::bytes_from(graph.links.ends(), size.index(first) as i64), portal_bits);
            }
            for col in ones(seam | portals) {
                let cell = Cell::new(first.row, first.col + col as i32);
                let lane =
                    frame.line((row - corner.row) as isize) as usize + (i64::from(cell.col) - corner.col) as usize;
                let total = frame.width.get(self.pool.read(), first_lane + lane);
                if total < front.ceiling {
                    let wanted = if seam >> col & 1 == 1 { self.rules_across_the_seam(front, cell, total) } else { 0 };
                    if (wanted != 0 || portals >> col & 1 == 1)
                        && (front.can_leave(graph.ground(cell)) || front.start == Some(cell))
                    {
                        self.expand(front, wanted, cell, total, false)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// A bit for each rule that may lower a total by a move or a leg that crosses a wrapped edge.
    #[inline(always)]
    fn rules_across_the_seam(&mut self, front: &Front, cell: Cell, total: u32) -> u64 {
        let (graph, mut wanted) = (self.graph, 0);
        for (index, rule) in graph.piece.oriented(front.side).iter().enumerate() {
            if (!graph.size().contains(cell.offset(self.steps(front.side, cell)[index])) || !rule.legs().is_empty())
                && let Some(other) = graph.step(cell, rule.step)
            {
                let (from, to) = if front.side == Side::Forward { (cell, other) } else { (other, cell) };
                let is_of_use = front.is_probe
                    || total + self.least_cost(rule, from, to, true) < self.total_nearby(other).min(front.ceiling);
                wanted |= u64::from(is_of_use) << index;
            }
        }
        wanted
    }
}

/// A bit for each byte that has any of some bits.
#[inline(always)]
fn any_of(bytes: [u8; 32], bits: u8) -> u32 {
    let is_blank = bytes.iter().fold(0, |any, &byte| any | byte) & bits == 0;
    if is_blank { 0 } else { bytes.iter().rev().fold(0, |any, &byte| any << 1 | u32::from(byte & bits != 0)) }
}
