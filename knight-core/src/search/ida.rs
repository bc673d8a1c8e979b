//! Iterative-deepening A* (Korf, 1985) for any leaper on even ground, which gives up early.
//!
//! One piece takes moves in the order of the tie-break, as long as the lower bound still allows it to arrive within the
//! present total. If it arrives, that is the route, and open ground has cost no more than the route's length. At a dead end
//! it notes a higher bound for that cell, and backs out. If it backs all the way out, the total goes up to the start's bound.

use core::hint::select_unpredictable;
use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::{Budget, Outcome, Request, Scratch};
use crate::board::Layer;
use crate::graph::Graph;
use crate::model::{Cell, Error, Layout, LinkMeaning, Piece, Side, Slack, TOO_FAR, ones};
use crate::tiles::Plane;
use crate::tuning::{cost, ida as tuning};

#[derive(Clone, Copy)]
pub struct Ida {
    request: Request,
    /// What each landing costs.
    ground: u32,
    /// No route costs less, and what is left of that from here.
    bound: u32,
    left: u32,
    /// A route by a portal, or the other way round a board that wraps, costs at least this. It follows neither.
    short_cut: u32,
    here: Cell,
    to_goal: (i64, i64),
    retreats: u32,
    deepest: u32,
    /// The bits of a row, and of a column, that pick a dead end's entry.
    table_bits: u32,
}

/// A cell's row-major place plus one, and the least that a route from it can cost.
type DeadEnd = [u32; 2];

impl Ida {
    /// Whether every move is a leap whose cost follows from its rule alone.
    #[inline(always)]
    pub fn takes(graph: &Graph, goal: Cell) -> bool {
        let is_even = graph.costs.0 == graph.costs.1
            && (!graph.settings.capture || graph.goal_ground(goal).cost == graph.costs.0);
        is_even && !graph.piece.properties().has_slides && !graph.has_links(LinkMeaning::Road)
    }

    #[inline(always)]
    pub fn new(graph: &Graph, request: Request) -> Self {
        let (ground, here) = (u32::from(graph.costs.0), request.from);
        let (to_goal, short_cut) = graph.straightest_way(here, request.to, ground);
        let bound = graph.settings.norm.of(to_goal).saturating_mul(ground);
        let table_bits = tuning::table_bits(here.chebyshev(request.to));
        Self { request, ground, bound, left: bound, short_cut, here, to_goal, retreats: 0, deepest: 0, table_bits }
    }

    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// Leaves a route that it finds in the path. `None` if it gives up, as it does once it has backed out of more cells than
    /// `most_retreats` allows for the moves of its deepest try.
    #[inline(never)]
    pub fn advance<A: Allocator>(
        &mut self,
        graph: &Graph,
        Scratch { path, pool, .. }: &mut Scratch<A>,
        most_retreats: fn(u32) -> u32,
        budget: &mut Budget,
    ) -> Result<Poll<Option<Outcome>>, Error> {
        let (rules, size, mut moves) = (graph.piece.compact(), graph.size(), Moves::new(graph));
        let planes = (size_of::<DeadEnd>() << (2 * self.table_bits)) / size_of::<Plane>();
        if self.here == self.request.from && self.left == self.bound {
            path.clear();
        }
        while self.bound < self.short_cut {
            if self.bound > self.request.limit {
                return Ok(Poll::Ready(Some(Outcome::NoRoute)));
            }
            let dead_ends: &mut [DeadEnd] =
                bytemuck::cast_slice_mut(&mut pool.planes()[..if self.retreats == 0 { 0 } else { planes }]);
            let needed = loop {
                if self.here == self.request.to {
                    return Ok(Poll::Ready(Some(Outcome::Found(self.bound - self.left))));
                }
                // A route with a move for every cell has been somewhere twice.
                if path.len() as usize + 1 >= size.cells() {
                    return Ok(Poll::Ready(None));
                }
                if budget.is_spent() {
                    return Ok(Poll::Pending);
                }
                budget.spend(cost::choosing(rules.len() as u32));
                match self.choose(&mut moves, dead_ends) {
                    Ok((index, next, cost)) => {
                        path.try_push(index as u8, 1)?;
                        (self.here, self.left, self.to_goal) =
                            (next, self.left - cost, less(self.to_goal, rules[index].step));
                    }
                    Err(needed) => break needed,
                }
            };

            (self.retreats, self.deepest) = (self.retreats + 1, self.deepest.max(path.len()));
            if self.retreats > most_retreats(self.deepest) {
                break;
            }
            if self.retreats == 1 {
                pool.grow(planes, 0)?;
                pool.planes()[..planes].fill(Plane::EMPTY);
            }
            let dead_ends: &mut [DeadEnd] = bytemuck::cast_slice_mut(pool.planes());
            dead_ends[self.entry(self.here)] = [size.index(self.here) as u32 + 1, needed];
            if let Some(index) = path.pop() {
                let step = graph.piece.oriented(Side::Backward)[index].step;
                (self.here, self.to_goal) =
                    (graph.step(self.here, step).expect("it came from there"), less(self.to_goal, step));
                self.left += match moves.is_direct {
                    true => u32::from(rules[index].cost) * self.ground,
                    false => graph.leap_cost(self.here, index, false).expect("it has made this move").1,
                };
            } else {
                (self.bound, self.left) = (needed, needed);
            }
        }
        Ok(Poll::Ready(None))
    }

    /// Cells that are near each other never share an entry.
    #[inline(always)]
    fn entry(&self, cell: Cell) -> usize {
        let mask = (1 << self.table_bits) - 1;
        ((cell.row & mask) << self.table_bits | cell.col & mask) as usize
    }

    /// The first leap in the tie-break's order that may arrive in time: its index, its landing and its cost. If there is
    /// none, the least that a route from here can cost.
    #[inline(always)]
    fn choose(&self, moves: &mut Moves, dead_ends: &[DeadEnd]) -> Result<(usize, Cell, u32), u32> {
        let Self { here, to_goal, left, ground, request: Request { to: goal, .. }, .. } = *self;
        let (graph, rules) = (moves.graph, moves.graph.piece.compact());
        let (mut wanted, excess) = moves.within(graph.settings.norm.slack(to_goal, ground, left));
        let (heading, mut needed) = (Heading::new(graph, to_goal), left.saturating_add(excess));
        loop {
            // Whether a landing is free cannot be predicted, so the few that head the right way are all tested without a branch.
            let mut best = (i64::MAX, 0, here);
            for index in ones(wanted).map(|index| index as usize % Piece::MAX_RULES) {
                let Some(next) = graph.step(here, rules[index].step) else { continue };
                let (place, cost) = (graph.size().index(next) as u32, u32::from(rules[index].cost) * ground);
                let [known, rest] = dead_ends.get(self.entry(next)).copied().unwrap_or_default();
                let least = cost + select_unpredictable(known == place + 1, rest, 0);
                let (fits, rank) = (moves.may_land(next) | (next == goal), heading.rank(rules[index].step));
                needed = needed.min(select_unpredictable(fits & (least > left), least, u32::MAX));
                let is_first = (rank < best.0) | (rank == best.0) & (place < graph.size().index(best.2) as u32);
                best = select_unpredictable(fits & (least <= left) & is_first, (rank, index, next), best);
            }
            let (index, next) = (best.1, best.2);
            if best.0 == i64::MAX {
                // A toll is the one cost that is no multiple of the ground's.
                let grain = if moves.is_direct { graph.settings.norm.grain() * ground } else { 1 };
                return Err((left + (needed.min(TOO_FAR) - left).next_multiple_of(grain)).min(TOO_FAR));
            }
            if let Some(cost) = moves.cost(here, index, next == goal, ground) {
                let rest = graph.settings.norm.of(less(to_goal, rules[index].step)).saturating_mul(ground);
                let [known, known_rest] = dead_ends.get(self.entry(next)).copied().unwrap_or_default();
                let is_known = known == graph.size().index(next) as u32 + 1;
                let least = cost.saturating_add(rest.max(select_unpredictable(is_known, known_rest, 0)));
                if least <= left {
                    return Ok((index, next, cost));
                }
                needed = needed.min(least);
            }
            wanted &= !(1 << index);
        }
    }
}

#[inline(always)]
fn less((rows, cols): (i64, i64), step: (i8, i8)) -> (i64, i64) {
    (rows - i64::from(step.0), cols - i64::from(step.1))
}

/// Quick tests of the piece's leaps.
struct Moves<'a> {
    graph: &'a Graph<'a>,
    transit: Layer<'a>,
    passable: Layer<'a>,
    /// Whether those two layers say all about a move. If not, the graph is asked.
    is_direct: bool,
    /// The last slack that was asked about, and the answer. A move that heads for the goal leaves it as it was.
    last: Option<(Slack, (u64, u32))>,
}

impl<'a> Moves<'a> {
    #[inline(always)]
    fn new(graph: &'a Graph<'a>) -> Self {
        let (transit, passable) = (graph.view.transit(), graph.view.passable());
        let is_plain_rectangle =
            || graph.has_plain_grid && graph.mover().is_none() && transit.is_plain() && passable.is_plain();
        let is_direct = !graph.has_step_links()
            && !graph.piece.properties().is_divergent
            && (!graph.is_large() || is_plain_rectangle());
        Self { graph, transit, passable, is_direct, last: None }
    }

    /// A bit for each rule that wastes no more than the slack, and the least by which any other is too dear.
    #[inline(always)]
    fn within(&mut self, slack: Slack) -> (u64, u32) {
        match self.last {
            Some((last, answer)) if last == slack => answer,
            _ => {
                let (mut wanted, mut least) = (0, u32::MAX);
                for rule in self.graph.piece.compact().iter().rev() {
                    let excess = slack.excess(rule);
                    (wanted, least) = (2 * wanted + u64::from(excess == 0), least.min(excess.wrapping_sub(1)));
                }
                self.last.insert((slack, (wanted, least.saturating_add(1)))).1
            }
        }
    }

    #[inline(always)]
    fn may_land(&self, cell: Cell) -> bool {
        !self.is_direct || self.fits(&self.transit, cell)
    }

    #[inline(always)]
    fn fits(&self, layer: &Layer, cell: Cell) -> bool {
        if self.graph.is_large() { self.graph.view.is_clear(cell, self.graph.settings.size) } else { layer.holds(cell) }
    }

    /// What a leap onto a cell that it may land on costs, if it is legal.
    #[inline(always)]
    fn cost(&self, from: Cell, index: usize, is_goal: bool, ground: u32) -> Option<u32> {
        let (graph, rule) = (self.graph, &self.graph.piece.compact()[index]);
        if !self.is_direct {
            return graph
                .leap_cost(from, index, is_goal)
                .filter(|(ground, _)| is_goal || ground.is_transit())
                .map(|(_, cost)| cost);
        }
        let is_clear = |all: bool, &leg| all & graph.step(from, leg).is_some_and(|leg| self.fits(&self.passable, leg));
        rule.legs().iter().fold(true, is_clear).then_some(u32::from(rule.cost) * ground)
    }
}

/// How the squared distance to a goal changes with the rows, the columns, and their product, in a step.
#[derive(Clone, Copy)]
struct Heading(i64, i64, i64);

impl Heading {
    #[inline(always)]
    fn new(graph: &Graph, (down, right): (i64, i64)) -> Self {
        let slant = i64::from(graph.settings.topology.layout != Layout::Square);
        Self(-2 * down - slant * right, -2 * right - slant * down, slant)
    }

    #[inline(always)]
    fn rank(self, step: (i8, i8)) -> i64 {
        let (rows, cols) = (i64::from(step.0), i64::from(step.1));
        rows * (rows + self.0 + self.2 * cols) + cols * (cols + self.1)
    }
}
