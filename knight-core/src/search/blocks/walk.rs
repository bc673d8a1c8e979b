//! Reads the totals round one cell, for the walk along a route or a plan.

use core::hint::select_unpredictable;

use allocator_api2::alloc::Allocator;

use super::driver::Blocks;
use super::frame::Frame;
use crate::graph::Edge;
use crate::kernel::TERMS;
use crate::model::{Cell, CompactRule, Error, Flags, LinkMeaning, Offset, Side, ones};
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
    fn lane_of(self, cell: Cell, frame: &Frame) -> Option<usize> {
        let (row, col) = (cell.row.wrapping_sub(self.first.row) as u32, cell.col.wrapping_sub(self.first.col) as u32);
        (row < self.rows && col < self.cols).then(|| self.lane + frame.line(row as isize) as usize + col as usize)
    }

    /// Whether it holds every cell within so many lines of one of its own.
    #[inline(always)]
    fn is_inside(self, cell: Cell, lines: u32) -> bool {
        let (row, col) = ((cell.row - self.first.row) as u32, (cell.col - self.first.col) as u32);
        (row.min(col) >= lines) & (row + lines < self.rows) & (col + lines < self.cols)
    }
}

/// The moves at a cell that have passed a quick test.
#[derive(Clone, Copy)]
pub struct Candidates {
    /// A bit for each rule.
    pub rules: u64,
    /// They are all legal, and cost what the test took them to.
    are_exact: bool,
    /// There are no others, by a portal or over an ally.
    are_all: bool,
}

impl Candidates {
    /// Their rules, if they need no further test. Where some move is known to be right, a single one needs none either.
    #[inline(always)]
    pub fn certain(self) -> Option<impl Iterator<Item = usize>> {
        (self.are_all & (self.are_exact | self.rules.is_power_of_two()))
            .then(|| ones(self.rules).map(|index| index as usize))
    }
}

/// What holds for a whole walk.
pub struct Walker {
    side: Side,
    /// Whether a move's legality and cost follow from the terrain of its two ends and a road between them.
    is_simple: bool,
    has_flags: bool,
    /// The flags of a cell that a move may cross whatever its total.
    allies: u8,
}

impl<A: Allocator + Clone> Blocks<'_, A> {
    /// The lane in the pool of a cell of the frame. It remembers a block, so it is quick for cells that are near each other.
    #[inline(always)]
    pub fn lane_nearby(&mut self, cell: Cell) -> Option<usize> {
        self.nearby.lane_of(cell, &self.frame).or_else(|| self.come_to(cell))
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
        let skipped = frame.line((-corner.row).max(0) as isize) as usize + (-corner.col).max(0) as usize;
        self.nearby =
            Nearby { first, rows: rows as u32, cols: cols as u32, lane: self.first_lane(place, false) + skipped };
        self.nearby.lane_of(cell, frame)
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

    #[inline]
    fn road_or(&self, from: Cell, to: Cell, cost: u8) -> u8 {
        let link = self.graph.link(from, to);
        if link.meaning == LinkMeaning::Road { link.cost } else { cost }
    }

    #[inline(always)]
    pub fn walker(&self, side: Side, has_allies: bool) -> Walker {
        let (graph, properties) = (self.graph, self.graph.piece.properties());
        let has_hurdles =
            graph.has_links(LinkMeaning::Wall) || graph.has_links(LinkMeaning::Toll) || properties.leg_sets[0] > 0;
        let is_simple = !has_hurdles && !graph.is_large() && !properties.is_divergent;
        let allies = if has_allies { Flags::NO_STOPPING.bits() } else { 0 };
        Walker { side, is_simple, has_flags: !self.terrain[1].is_empty(), allies }
    }

    /// The moves at a cell that `wants` takes, legal or not. It is given the total at the other end, and the least that the
    /// move costs. It should have no branch, since no CPU could predict one.
    #[inline(always)]
    pub fn candidates(&mut self, walker: &Walker, cell: Cell, wants: impl Fn(u32, u32) -> bool) -> Candidates {
        let lane = self.lane_nearby(cell).expect("a walk's frame is the whole board");
        let (graph, nearby, planes, frame) = (self.graph, self.nearby, self.pool.read(), &self.frame);
        let (index, rules, is_forward) =
            (graph.size().index(cell), graph.piece.oriented(walker.side), walker.side == Side::Forward);
        let is_linked = graph.links.ends().get(index).is_some_and(|&ends| ends != 0);
        let (kinds, table) = (graph.view.kinds(), graph.view.table());
        let kind_at = |index: usize| usize::from(kinds.get(index).copied().unwrap_or(0));
        let (mut wanted, mut flags) = (0, table.flags()[kind_at(index)]);
        let mut add = |total: u32, cost: u32, other: usize| {
            let mut is_wanted = wants(total, cost);
            if walker.has_flags {
                let other = table.flags()[kind_at(other)];
                is_wanted |= other & walker.allies != 0;
                flags |= other * u8::from(is_wanted);
            }
            wanted = 2 * wanted + u64::from(is_wanted);
        };
        let steps = self.steps(walker.side, cell);
        if nearby.is_inside(cell, frame.radius as u32) && !(is_linked & self.has_roads) {
            let (width, is_axial) = (graph.size().cols() as isize, !graph.settings.topology.layout.shifts_cols());
            for (&step, rule) in steps.iter().zip(rules).rev() {
                let (lanes, cost) = (frame.distance(if is_axial { rule.step } else { step }), u32::from(rule.cost));
                let other = index.wrapping_add_signed(isize::from(step.0) * width + isize::from(step.1));
                let landing = table.costs()[kind_at(if is_forward { other } else { index })];
                add(frame.width.get(planes, lane.wrapping_add_signed(lanes)), cost * u32::from(landing), other);
            }
        } else {
            for (&step, rule) in steps.iter().zip(rules).rev() {
                let mut other = cell.offset(step);
                let total = match nearby.lane_of(other, frame) {
                    Some(lane) => frame.width.get(planes, lane),
                    None => self.total_elsewhere(cell, rule, &mut other),
                };
                let (from, to) = if is_forward { (cell, other) } else { (other, cell) };
                add(total, self.least_cost(rule, from, to, is_linked), graph.size().index(other));
            }
        }
        let are_all = flags & walker.allies == 0 && !(is_linked && graph.may_have_portal(cell));
        Candidates { rules: wanted, are_exact: walker.is_simple & (flags == 0), are_all }
    }

    /// The total where a rule leads out of the block. That cell is put in `other`, or the first if it is off the board.
    #[inline(never)]
    fn total_elsewhere(&self, cell: Cell, rule: &CompactRule, other: &mut Cell) -> u32 {
        let landing = self.graph.step(cell, rule.step);
        *other = landing.unwrap_or(cell);
        landing.map_or(self.frame.width.top(), |landing| self.total(landing, false).min(self.frame.width.top()))
    }

    /// Where a rule that is known to stay on the board leads.
    #[inline(always)]
    pub fn other_end(&self, side: Side, cell: Cell, index: usize) -> Cell {
        let other = cell.offset(self.steps(side, cell)[index % TERMS]);
        if self.graph.size().contains(other) { other } else { self.across_the_seam(side, cell, index) }
    }

    #[inline(never)]
    fn across_the_seam(&self, side: Side, cell: Cell, index: usize) -> Cell {
        self.graph.step(cell, self.graph.piece.oriented(side)[index].step).expect("a cell with a total is on the board")
    }

    /// Where each rule leads from a cell, if no edge wraps.
    #[inline(always)]
    pub fn steps(&self, side: Side, cell: Cell) -> &[Offset; TERMS] {
        let line = if self.graph.settings.topology.layout.shifts_cols() { cell.col } else { cell.row };
        &self.stencils[side].steps[line as usize % 2]
    }

    /// The landing that the tie-break takes, of those by some rules.
    #[inline(always)]
    pub fn nearest_landing(&self, from: Cell, goal: Cell, mut rules: impl Iterator<Item = usize>) -> Cell {
        let first =
            self.other_end(Side::Forward, from, rules.next().expect("a cell of a route has a move that keeps to it"));
        rules.map(|index| self.other_end(Side::Forward, from, index)).fold(first, |best, other| {
            select_unpredictable(self.graph.nearness(other, goal) < self.graph.nearness(best, goal), other, best)
        })
    }

    /// Lists the route of a request whose limit is its distance, after a search from its goal, and gives its moves.
    #[inline(never)]
    pub fn descend(&mut self, Request { from, to, limit }: Request, listing: &mut dyn Listing) -> Result<usize, Error> {
        let (graph, mut here, mut left, mut moves) = (self.graph, from, limit, 0);
        let walker = &self.walker(Side::Forward, false);
        while here != to {
            let candidates = self.candidates(walker, here, |total, cost| total.saturating_add(cost) <= left);
            here = candidates.certain().map(|rules| self.nearest_landing(here, to, rules)).unwrap_or_else(|| {
                let mut best = (u64::MAX, here);
                graph.each_move_by(
                    candidates.rules,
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
            listing.write(moves, here, 0)?;
            moves += 1;
        }
        Ok(moves)
    }
}
