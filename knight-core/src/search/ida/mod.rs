//! Iterative-deepening A* (Korf, 1985) for any leaper on even ground, which gives up early.
//!
//! One piece takes moves in the order of the tie-break, as long as the lower bound still allows it to arrive within the
//! present total. If it arrives, that is the route, and open ground has cost no more than the route's length. At a dead end
//! it notes a higher bound for that cell, and backs out. If it backs all the way out, the total goes up to the start's bound.
//!
//! A cell is known by its offset to the goal, and totals are in units of what a landing costs.

mod window;

use core::task::Poll;

use allocator_api2::alloc::Allocator;
use window::Window;

use super::{Budget, Outcome, Path, Request, Scratch};
use crate::graph::Graph;
use crate::model::{Cell, CompactRule, Error, Layout, LinkMeaning, Piece, Slack, TOO_FAR, ones};
use crate::tiles::Plane;
use crate::tuning::{cost, ida as tuning};

#[derive(Clone, Copy)]
pub struct Ida {
    request: Request,
    /// No route costs less, and what is left of that from here.
    bound: u32,
    left: u32,
    /// A route by a portal, or the other way round a board that wraps, costs at least this. It follows neither.
    short_cut: u32,
    to_goal: (i64, i64),
    retreats: u32,
    deepest: u32,
    /// The bits of a row, and of a column, that pick a dead end's entry. It is 0 until there is one.
    table_bits: u32,
}

/// The rows and the columns to the goal, and the least that a route from there can cost.
type DeadEnd = [u32; 3];

/// Why the piece has stopped going forward.
enum Halt {
    Arrived,
    /// No route from here costs less than this.
    DeadEnd(u32),
    OutOfBudget,
    GaveUp,
}

impl Ida {
    /// Whether every move is a leap whose cost follows from its rule alone.
    #[inline(always)]
    pub fn takes(graph: &Graph, goal: Cell) -> bool {
        let is_even = graph.costs.0 == graph.costs.1
            && (!graph.settings.capture || graph.goal_ground(goal).cost == graph.costs.0);
        // The order of the rules is that of their landings, unless columns are shifted.
        let is_in_order = graph.has_plain_grid || !graph.settings.topology.layout.shifts_cols();
        is_even && is_in_order && !graph.piece.properties().has_slides && !graph.has_links(LinkMeaning::Road)
    }

    #[inline(always)]
    pub fn new(graph: &Graph, request: Request) -> Self {
        let (to_goal, short_cut) = graph.straightest_way(request.from, request.to, graph.costs.0.into());
        let bound = graph.settings.norm.of(to_goal);
        Self { request, bound, left: bound, short_cut, to_goal, retreats: 0, deepest: 0, table_bits: 0 }
    }

    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// Leaves a route that it finds in the path. `None` if it gives up, as it does once it has backed out of more cells than
    /// it has earned for the moves of its deepest try.
    #[inline(never)]
    pub fn advance<A: Allocator>(
        &mut self,
        graph: &Graph,
        Scratch { path, pool, .. }: &mut Scratch<A>,
        budget: &mut Budget,
    ) -> Result<Poll<Option<Outcome>>, Error> {
        let (ground, mut window) = (u32::from(graph.costs.0), Window::new(graph, self.request.to));
        let (mut rules, mut planes) = (Rules { piece: graph.piece, last: None }, self.table_planes());
        if self.left == self.bound {
            path.clear();
        }
        while self.bound.saturating_mul(ground) < self.short_cut {
            if self.bound * ground > self.request.limit {
                return Ok(Poll::Ready(Some(Outcome::NoRoute)));
            }
            let dead_ends = bytemuck::cast_slice(&pool.read()[..planes]);
            let needed = match self.go_forward(&mut window, &mut rules, dead_ends, path, budget)? {
                Halt::Arrived => return Ok(Poll::Ready(Some(Outcome::Found((self.bound - self.left) * ground)))),
                Halt::DeadEnd(needed) => needed,
                Halt::OutOfBudget => return Ok(Poll::Pending),
                Halt::GaveUp => break,
            };
            (self.retreats, self.deepest) = (self.retreats + 1, self.deepest.max(path.len()));
            if self.retreats > tuning::most_retreats(self.deepest) {
                break;
            }
            if planes == 0 {
                self.table_bits = tuning::table_bits(self.to_goal.0.unsigned_abs().max(self.to_goal.1.unsigned_abs()));
                planes = self.table_planes();
                pool.grow(planes, 0)?;
                pool.planes()[..planes].fill(Plane::EMPTY);
            }
            bytemuck::cast_slice_mut(&mut pool.planes()[..planes])[self.entry(self.to_goal)] =
                [self.to_goal.0 as u32, self.to_goal.1 as u32, needed];
            match path.pop().map(|index| &graph.piece.compact()[index]) {
                Some(&CompactRule { step, cost, .. }) => {
                    (self.to_goal, self.left) = (less(self.to_goal, (-step.0, -step.1)), self.left + u32::from(cost));
                }
                None => (self.bound, self.left) = (needed, needed),
            }
        }
        Ok(Poll::Ready(None))
    }

    #[inline(always)]
    fn table_planes(&self) -> usize {
        if self.table_bits == 0 { 0 } else { (size_of::<DeadEnd>() << (2 * self.table_bits)) / size_of::<Plane>() }
    }

    /// Cells that are near each other never share an entry.
    #[inline(always)]
    fn entry(&self, (rows, cols): (i64, i64)) -> usize {
        let mask = (1 << self.table_bits) - 1;
        ((rows & mask) << self.table_bits | cols & mask) as usize
    }

    /// Takes the first leap in the tie-break's order that may arrive in time, again and again.
    #[inline(always)]
    fn go_forward<A: Allocator>(
        &mut self,
        window: &mut Window,
        all_rules: &mut Rules,
        dead_ends: &[DeadEnd],
        path: &mut Path<A>,
        budget: &mut Budget,
    ) -> Result<Halt, Error> {
        let (graph, norm) = (window.graph, &window.graph.settings.norm);
        let (rules, slant) = (graph.piece.compact(), i64::from(graph.settings.topology.layout != Layout::Square));
        // A move only uses up slack, so a rule that has once wasted too much always will.
        let (mut wanted, first_excess) = all_rules.within(norm.slack(self.to_goal, self.left));
        let (first_left, units) = (self.left, cost::choosing(rules.len() as u32));
        // A route with a move for every cell has been somewhere twice.
        let most_moves = graph.size().cells() - 1 - path.len() as usize;
        let (mut to_goal, mut left, mut moves, mut spare) = (self.to_goal, self.left, 0, *budget);
        let halt = 'moves: loop {
            if (to_goal == (0, 0)) | spare.is_spent() | (moves == most_moves) {
                break if to_goal == (0, 0) {
                    Halt::Arrived
                } else if spare.is_spent() {
                    Halt::OutOfBudget
                } else {
                    Halt::GaveUp
                };
            }
            spare.spend(units);
            let (mut untried, mut tried, mut needed, place) = (wanted, wanted, TOO_FAR, window.locate(to_goal));
            let (down, right) = (2 * to_goal.0 + slant * to_goal.1, 2 * to_goal.1 + slant * to_goal.0);
            loop {
                if untried == 0 {
                    let (all, excess) = if left == first_left {
                        (0, first_excess)
                    } else {
                        all_rules.within(norm.slack(to_goal, left))
                    };
                    (untried, tried) = (all & !tried, all | tried);
                    if untried == 0 {
                        let excess = excess.min(needed - left);
                        break 'moves Halt::DeadEnd((left + excess + (excess & norm.parity())).min(TOO_FAR));
                    }
                }
                // How much a leap adds to the squared distance, and then its index, since rules are sorted by row and column.
                let rank = |index: u32| {
                    let step = rules[index as usize].step;
                    let (rows, cols) = (i64::from(step.0), i64::from(step.1));
                    (rows * (rows + slant * cols - down) + cols * (cols - right)) * Piece::MAX_RULES as i64
                        + i64::from(index)
                };
                let index = ones(untried).map(rank).fold(i64::MAX, i64::min) as usize % Piece::MAX_RULES;
                let (rule, next) = (&rules[index], less(to_goal, rules[index].step));
                untried ^= 1 << index;
                if !window.may_allow(place, rule) {
                    continue;
                }
                let cost = u32::from(rule.cost);
                if !norm.is_within(next, i64::from(left) - i64::from(cost)) {
                    (wanted, needed) = (wanted & !(1 << index), needed.min(norm.of(next) + cost));
                    continue;
                }
                if let Some(&[rows, cols, known]) = dead_ends.get(self.entry(next))
                    && ([rows, cols] == [next.0 as u32, next.1 as u32]) & (known + cost > left)
                {
                    needed = needed.min(known + cost);
                    continue;
                }
                match window.allows(to_goal, index) {
                    Some(true) => path.try_push(index as u8, 1)?,
                    Some(false) => continue,
                    None => break 'moves Halt::GaveUp,
                }
                (to_goal, left, moves) = (next, left - cost, moves + 1);
                break;
            }
        };
        (self.to_goal, self.left, *budget) = (to_goal, left, spare);
        Ok(halt)
    }
}

#[inline(always)]
fn less((rows, cols): (i64, i64), step: (i8, i8)) -> (i64, i64) {
    (rows - i64::from(step.0), cols - i64::from(step.1))
}

struct Rules<'a> {
    piece: &'a Piece,
    /// The last slack that was asked about, and the answer. A move that heads for the goal leaves the slack as it was.
    last: Option<(Slack, (u64, u32))>,
}

impl Rules<'_> {
    /// A bit for each rule that wastes no more than the slack, and the least by which any other is too dear.
    #[inline(always)]
    fn within(&mut self, slack: Slack) -> (u64, u32) {
        match self.last {
            Some((last, answer)) if last == slack => answer,
            _ => self.work_out(slack),
        }
    }

    #[inline(never)]
    fn work_out(&mut self, slack: Slack) -> (u64, u32) {
        let (mut wanted, mut least) = (0, TOO_FAR - 1);
        for rule in self.piece.compact().iter().rev() {
            let excess = slack.excess(rule);
            (wanted, least) = (2 * wanted + u64::from(excess == 0), least.min(excess.wrapping_sub(1)));
        }
        self.last.insert((slack, (wanted, least + 1))).1
    }
}
