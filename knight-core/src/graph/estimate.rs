//! The heuristic of A*: a lower bound on the cost between any cell and the nearest of some targets.
//!
//! It is the piece's [`Norm`](crate::model::Norm) on the cheapest ground or road. A portal that is a short cut to a target
//! counts as one more target, with the cost of the rest of the way added.

use super::Graph;
use crate::model::{Cell, Layout, LinkMeaning, Side, TOO_FAR};
use crate::tuning::estimate::{self as tuning, MOST_PORTALS, MOST_TARGETS};

/// One move never lowers it by more than that move costs. The default is 0 everywhere.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// Each with the least that is left to pay from there.
    targets: [(Cell, u32); MOST_TARGETS],
    count: usize,
    /// The way through any portal that is not among the targets costs at least this.
    ceiling: u32,
    /// The norm is multiplied by this, and then shifted right.
    factor: u32,
    shift: u32,
}

impl Estimate {
    /// For a search from `origin` that goes to `side`. A route that lands on `goals` may pay less there than anywhere else.
    pub fn new(graph: &Graph, side: Side, origin: Cell, targets: &[Cell], goals: &[Cell]) -> Self {
        Self { factor: graph.cheapest_landing(goals), ..Self::default() }.aimed(graph, side, origin, targets, u8::MAX)
    }

    /// As [`Self::new`], for points that may be overdrawn, so that any move may use up as little as 1.
    pub fn of_moves(graph: &Graph, origin: Cell, targets: &[Cell]) -> Self {
        let shift = u32::from(graph.piece.properties().dearest).next_power_of_two().ilog2();
        Self { factor: 1, shift, ..Self::default() }.aimed(graph, Side::Forward, origin, targets, 1)
    }

    fn aimed(mut self, graph: &Graph, side: Side, origin: Cell, targets: &[Cell], dearest_portal: u8) -> Self {
        if targets.len() > MOST_TARGETS || graph.piece.properties().has_unlimited_slides {
            return self;
        }
        (self.count, self.ceiling) = (targets.len(), TOO_FAR);
        self.targets.iter_mut().zip(targets).for_each(|(entry, &target)| *entry = (target, 0));
        if graph.has_links(LinkMeaning::Portal) {
            self.add_portals(graph, side, origin, dearest_portal);
        }
        self
    }

    /// Dijkstra's algorithm over the portals, from the targets. It stops at those too far away to matter.
    #[inline(never)]
    fn add_portals(&mut self, graph: &Graph, side: Side, origin: Cell, dearest: u8) {
        // Each has the end that the search comes to, the other end, its cost, and the least that is left from the first.
        let (mut portals, mut count) = ([(origin, origin, 0, 0); MOST_PORTALS], 0);
        graph.link_kinds(LinkMeaning::Portal).for_each(|kind| {
            let cost = u32::from(graph.settings.links.get(kind).cost.min(dearest));
            for (from, to) in graph.links.of_kind(kind).take((MOST_PORTALS + 1).saturating_sub(count)) {
                let (near, far) = if side == Side::Forward { (from, to) } else { (to, from) };
                portals
                    .get_mut(count)
                    .into_iter()
                    .for_each(|portal| *portal = (near, far, cost, cost + self.at(graph, far)));
                count += 1;
            }
        });
        if count > MOST_PORTALS {
            return *self = Self::default();
        }
        let mut horizon = tuning::horizon(self.at(graph, origin));
        while let Some(next) = (0..count).min_by_key(|&index| portals[index].3) {
            let (near, _, _, left) = portals[next];
            if left >= horizon || self.count == MOST_TARGETS {
                self.ceiling = left.min(TOO_FAR);
                return;
            }
            count -= 1;
            portals[next] = portals[count];
            if left < self.at(graph, near) {
                (self.targets[self.count], self.count) = ((near, left), self.count + 1);
                horizon = horizon.min(tuning::horizon(self.between(graph, origin, near, None).saturating_add(left)));
                for (_, far, cost, least) in &mut portals[..count] {
                    *least = (*cost + left).saturating_add(self.between(graph, *far, near, None)).min(*least);
                }
            }
        }
    }

    /// Whether it is 0 everywhere.
    #[inline(always)]
    pub fn is_blind(&self) -> bool {
        self.count == 0
    }

    /// It is at most 2³¹.
    #[inline(always)]
    pub fn at(&self, graph: &Graph, cell: Cell) -> u32 {
        self.least(graph, cell, None)
    }

    /// The least for any cell within so many rows and columns of this one, which need not be on the board.
    #[inline(always)]
    pub fn near(&self, graph: &Graph, cell: Cell, slack: (i64, i64)) -> u32 {
        self.least(graph, cell, Some(slack))
    }

    #[inline(always)]
    fn least(&self, graph: &Graph, cell: Cell, slack: Option<(i64, i64)>) -> u32 {
        let mut least = self.ceiling;
        for &(target, left) in self.targets.iter().take(self.count) {
            least = least.min(self.between(graph, cell, target, slack).saturating_add(left));
        }
        least
    }

    #[inline(always)]
    fn between(&self, graph: &Graph, cell: Cell, target: Cell, slack: Option<(i64, i64)>) -> u32 {
        let (topology, norm) = (graph.settings.topology, &graph.settings.norm);
        let offset = match () {
            () if graph.is_classic => cell.offset_to(target),
            () if topology.wraps() => wrapped_gaps(graph, cell, target),
            () => topology.layout.offset(cell.place(), target.place()),
        };
        let cost = slack.map_or_else(
            || norm.of(offset),
            |(rows, cols)| {
                let shift = |is_shifted: bool, lines: i64| if is_shifted { lines / 2 + 1 } else { 0 };
                let layout = topology.layout;
                norm.near(offset, (rows + shift(layout.shifts_cols(), cols), cols + shift(layout.shifts_rows(), rows)))
            },
        );
        ((u64::from(cost) * u64::from(self.factor)) >> self.shift).min(TOO_FAR.into()) as u32
    }
}

/// The fewest rows, and the fewest columns, of an offset from one cell to any copy of another.
#[inline(always)]
fn wrapped_gaps(graph: &Graph, cell: Cell, target: Cell) -> (i64, i64) {
    let (topology, size) = (graph.settings.topology, graph.size());
    let (rows, cols) = topology.layout.offset(cell.place(), target.place());
    let gap = |lines: i64, count: i32, wraps: bool| {
        let (lines, count) = (lines.abs(), i64::from(count));
        let lines = if wraps && lines >= count { lines % count } else { lines };
        if wraps { lines.min(count - lines) } else { lines }
    };
    let (rows, cols) = (gap(rows, size.rows(), topology.wraps_rows), gap(cols, size.cols(), topology.wraps_cols));
    // A copy across shifted lines is displaced along them too.
    match () {
        () if !topology.wraps_shifted_lines() => (rows, cols),
        () if topology.layout.shifts_rows() => (rows, 0),
        () => (0, cols),
    }
}

impl Graph<'_> {
    /// What the rules alone pay between two cells of an open board that does not wrap, or a little less.
    #[inline(always)]
    pub fn least_cost(&self, from: Cell, to: Cell) -> u32 {
        self.settings.norm.of(self.settings.topology.layout.offset(from.place(), to.place()))
    }

    /// The offset from one cell to another, or to its nearest copy if columns wrap. And the least that a route can cost which
    /// goes to another copy, crosses the edge between wrapped rows or takes a portal, if no landing costs less than `ground`.
    #[inline(always)]
    pub fn straightest_way(&self, from: Cell, to: Cell, ground: u32) -> ((i64, i64), u32) {
        let offset = self.settings.topology.layout.offset(from.place(), to.place());
        if self.has_short_cuts() { self.way_beside_short_cuts(from, to, offset, ground) } else { (offset, TOO_FAR) }
    }

    #[inline(never)]
    fn way_beside_short_cuts(&self, from: Cell, to: Cell, offset: (i64, i64), ground: u32) -> ((i64, i64), u32) {
        let (topology, size) = (self.settings.topology, self.size());
        if topology.wraps() {
            let ((rows, direct), count) = (offset, i64::from(size.cols()));
            let around = direct - count * if direct < 0 { -1 } else { 1 };
            let (cols, other) =
                if topology.wraps_cols && around.abs() < direct.abs() { (around, direct) } else { (direct, around) };
            let to_an_edge = |cell: Cell| i64::from(cell.row.min(size.rows() - 1 - cell.row));
            let others = [
                (topology.wraps_cols, (rows, other)),
                (
                    topology.wraps_rows,
                    (
                        rows.abs().max(to_an_edge(from) + to_an_edge(to) + 1).min(i64::from(size.rows()) - rows.abs()),
                        cols,
                    ),
                ),
            ];
            let least = others.map(|(wraps, offset)| if wraps { self.settings.norm.of(offset) } else { TOO_FAR });
            // Landings that are equally near such a goal may lie either side of the edge, against the order of their rules.
            let is_at_edge =
                topology.wraps_cols && to.col.min(size.cols() - 1 - to.col) < self.piece.properties().radius as i32;
            let is_measured = topology.layout == Layout::Square && !self.has_links(LinkMeaning::Portal) && !is_at_edge;
            return (
                (rows, cols),
                if is_measured { least[0].min(least[1]).saturating_mul(ground).min(TOO_FAR) } else { 0 },
            );
        }
        let (mut before, mut after, mut count) = (TOO_FAR, TOO_FAR, 0);
        self.link_kinds(LinkMeaning::Portal).for_each(|kind| {
            let cost = u32::from(self.settings.links.get(kind).cost);
            for (near, far) in self.links.of_kind(kind).take(MOST_PORTALS + 1) {
                before = before.min(self.least_cost(from, near).saturating_mul(ground).saturating_add(cost));
                (after, count) = (after.min(self.least_cost(far, to).saturating_mul(ground)), count + 1);
            }
        });
        (offset, if count > MOST_PORTALS { 0 } else { before.saturating_add(after).min(TOO_FAR) })
    }

    /// The least that a rule's cost is multiplied by, on a route to one of these goals.
    #[inline]
    fn cheapest_landing(&self, goals: &[Cell]) -> u32 {
        let mut least = self.costs.0;
        if self.settings.capture {
            least = goals.iter().map(|&goal| self.goal_ground(goal).cost).fold(least, u8::min);
        }
        self.cheapest_link(LinkMeaning::Road).min(least.into())
    }

    #[inline]
    fn cheapest_link(&self, meaning: LinkMeaning) -> u32 {
        let mut least = u32::MAX;
        if self.has_links(meaning) {
            self.link_kinds(meaning).for_each(|kind| least = least.min(self.settings.links.get(kind).cost.into()));
        }
        least
    }

    /// No move of a route to one of these goals costs less.
    #[inline]
    pub fn cheapest_move(&self, goals: &[Cell]) -> u32 {
        self.cheapest_leap(goals).min(self.cheapest_link(LinkMeaning::Portal))
    }

    /// The same without portals.
    #[inline]
    pub fn cheapest_leap(&self, goals: &[Cell]) -> u32 {
        u32::from(self.piece.properties().cheapest) * self.cheapest_landing(goals)
    }

    /// No move costs more.
    #[inline]
    pub fn dearest_move(&self) -> u32 {
        let is_open_ground = !self.settings.capture && self.mover.is_none();
        let (landing, mut link) = (if is_open_ground { self.costs.1 } else { u8::MAX }, 0);
        if !self.links.ends().is_empty() {
            self.links.kinds().for_each(|kind| link = link.max(self.settings.links.get(kind).cost));
        }
        // The link may be a road, a toll or a portal.
        u32::from(self.piece.properties().dearest) * u32::from(landing.max(link)) + u32::from(link)
    }
}
