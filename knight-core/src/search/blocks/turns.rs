//! Plans. A search from the start gives each cell its earliest arrival. The plans that tie are then marked, back from the
//! target, and a walk over those takes the tie-break's choice at each move.

use allocator_api2::alloc::Allocator;

use super::clock::Clock;
use super::crossing::Crossing;
use super::driver::{Blocks, attempt};
use super::frame::Extent;
use super::front::Front;
use super::walk::Candidates;
use super::workspace::WORKSPACE_PLANES;
use crate::graph::{Edge, Estimate, Graph, Ground};
use crate::kernel::TERMS;
use crate::model::{Cell, Error, Side};
use crate::search::{Listing, Scratch, Stop, Trip};
use crate::tiles::Plane;
use crate::tuning::blocks as tuning;

/// The bit of a total which says that a plan that ties arrives at the cell.
const MARK: u32 = Clock::END + 1;

/// The marked cells that wait for their turn are a ring in the workspace, which is free by then.
const RING: usize = 4096;
const _: () = assert!(RING * size_of::<u32>() <= WORKSPACE_PLANES * size_of::<Plane>());

/// Lists the moves of the plan to the goal that it arrives at first, up to the end of the trip's last turn, and gives their
/// number. No goal is the start.
#[inline(never)]
pub fn plan<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    listing: &mut dyn Listing,
) -> Result<Option<Option<usize>>, Error> {
    let Trip { from, goals, .. } = trip;
    let are_goals_fit =
        goals.len() <= tuning::MOST_GOALS && goals.iter().all(|&goal| graph.goal_ground(goal).can_stop());
    let Some(clock) = Clock::new(graph).filter(|_| are_goals_fit) else { return Ok(None) };
    let estimate = match clock.points.overdraw {
        true => Estimate::of_moves(graph, from, goals),
        false => Estimate::new(graph, Side::Forward, from, goals, goals),
    };
    if clock.later(0, estimate.at(graph, from)) >= Clock::END {
        return Ok(None);
    }
    attempt(graph, scratch, Extent::towards(from, goals), 0, |blocks| {
        let front = blocks.front(Side::Forward, goals, &estimate, Clock::END - 1);
        let (front, spent) =
            (Front { start: Some(from), clock: Some(clock), ..front }, trip.spent.min(clock.points.limit));
        let Some(arrival) = blocks.connect(front, (from, spent), true)? else { return Ok(None) };
        let target = goals.iter().copied().find(|&goal| blocks.total(goal, false) == arrival);
        let mut plan =
            Plan { blocks, clock, from, target: target.expect("some goal has the best arrival"), first: 0, last: 0 };
        plan.mark_ties()?;
        plan.walk(spent, trip.last_turn, listing).map(Some)
    })
}

struct Plan<'b, 'a, A: Allocator> {
    blocks: &'b mut Blocks<'a, A>,
    clock: Clock,
    from: Cell,
    target: Cell,
    /// The ends of the ring.
    first: usize,
    last: usize,
}

impl<A: Allocator + Clone> Plan<'_, '_, A> {
    /// Marks a cell and adds it to the ring, unless that has been done.
    #[inline(always)]
    fn mark(blocks: &mut Blocks<A>, last: &mut usize, cell: Cell) {
        let lane = blocks.lane_nearby(cell).expect("a plan's frame is the whole board");
        let totals: &mut [u16] = bytemuck::cast_slice_mut(blocks.pool.planes());
        let is_new = u32::from(totals[lane]) < MARK;
        totals[lane] |= MARK as u16;
        bytemuck::cast_slice_mut(blocks.pool.planes())[*last % RING] = cell.row as u32;
        bytemuck::cast_slice_mut(blocks.pool.planes())[(*last + 1) % RING] = cell.col as u32;
        *last += 2 * usize::from(is_new);
    }

    #[inline(never)]
    fn mark_ties(&mut self) -> Result<(), Stop> {
        let Self { clock, from, target, .. } = *self;
        let (blocks, last) = (&mut *self.blocks, &mut self.last);
        let walker = &blocks.walker(Side::Backward, clock.has_allies);
        Self::mark(blocks, last, target);
        while self.first < *last {
            if *last - self.first >= RING - 2 * (TERMS + 1) {
                return Err(Stop::Declined);
            }
            let [row, col]: [i32; 2] = bytemuck::cast_slice(blocks.pool.read())[self.first % RING / 2];
            let (cell, graph) = (Cell::new(row, col), blocks.graph);
            self.first += 2;
            if cell == from {
                continue;
            }
            let arrival = blocks.total_nearby(cell) - MARK;
            let is_in_time =
                |total: u32, cost: u32| (clock.soonest(total & Clock::END, cost) <= arrival) & clock.pays_for(0, cost);
            let candidates = blocks.candidates(walker, cell, is_in_time);
            if let Some(rules) = candidates.certain() {
                rules.for_each(|index| Self::mark(blocks, last, blocks.other_end(Side::Backward, cell, index)));
                continue;
            }
            let (mut outcome, room) = (Ok(()), self.first + RING - 2);
            let mut mark_if_tied = |blocks: &mut Blocks<A>, before: Cell, ground: Ground, cost: u32| {
                let total = blocks.total_nearby(before);
                if total < MARK && clock.after(total, ground, cost) == arrival {
                    Self::mark(blocks, last, before);
                }
                if *last < room { Ok(()) } else { Err(Stop::Declined) }
            };
            graph.each_move_by(
                candidates.rules,
                Side::Backward,
                cell,
                &|cell| cell == target,
                &mut |Edge { cell, ground, cost, .. }| {
                    let ground = if cell == from { ground.as_start() } else { ground };
                    if outcome.is_err() {
                    } else if ground.can_stop() {
                        outcome = mark_if_tied(blocks, cell, ground, cost);
                    } else if ground.is_transit() {
                        let crossing = &Crossing { ally: cell, cost, before: None };
                        outcome = blocks.each_exit(Side::Backward, crossing, (from, &[]), &mut mark_if_tied);
                    }
                },
            );
            outcome?;
        }
        Ok(())
    }

    #[inline(never)]
    fn walk(&mut self, spent: u32, last_turn: u32, listing: &mut dyn Listing) -> Result<usize, Stop> {
        let (clock, mut here, mut arrival, mut moves) = (self.clock, self.from, spent, 0);
        let walker = &self.blocks.walker(Side::Forward, clock.has_allies);
        while here != self.target {
            let is_in_time = |total: u32, cost: u32| {
                (MARK + clock.soonest(arrival, cost) <= total) & (total < MARK + Clock::END) & clock.pays_for(0, cost)
            };
            let candidates = self.blocks.candidates(walker, here, is_in_time);
            (here, arrival) =
                match candidates.certain().map(|rules| self.blocks.nearest_landing(here, self.target, rules)) {
                    Some(next) => (next, self.blocks.total_nearby(next) - MARK),
                    None => self.choose(here, arrival, candidates)?,
                };
            if clock.turn_of(arrival) > last_turn {
                break;
            }
            listing.write(moves, here, clock.turn_of(arrival))?;
            moves += 1;
        }
        Ok(moves)
    }

    /// Of the moves that keep a plan tied, the one that lands nearest the target, then on the smaller row, then the smaller
    /// column, then in the earlier turn.
    #[inline(always)]
    fn choose(&mut self, here: Cell, arrival: u32, candidates: Candidates) -> Result<(Cell, u32), Stop> {
        let Self { clock, from, target, .. } = *self;
        let (graph, mut best, mut outcome) = (self.blocks.graph, ((u64::MAX, here), 0), Ok(()));
        let left = if here == from { graph.ground(here).as_start() } else { graph.ground(here) };
        graph.each_move_by(
            candidates.rules,
            Side::Forward,
            here,
            &|cell| cell == target,
            &mut |Edge { cell, ground, cost, .. }| {
                let now = (left.is_transit() && clock.pays_for(arrival, cost)).then_some(arrival + cost);
                let later = (left.can_wait() && clock.pays_for(0, cost)).then_some(clock.next_turn(arrival) + cost);
                for next in [now, later].into_iter().flatten().filter(|&next| next < Clock::END && cell != from) {
                    let mut is_tied = ground.can_stop() && self.blocks.total_nearby(cell) == MARK + next;
                    if !ground.can_stop() && ground.is_transit() && outcome.is_ok() {
                        let crossing = &Crossing { ally: cell, cost: 0, before: None };
                        outcome = self.blocks.each_exit(
                            Side::Forward,
                            crossing,
                            (from, &[target]),
                            &mut |blocks, exit, _, cost| {
                                is_tied |= clock.pays_for(next, cost)
                                    && next + cost < Clock::END
                                    && blocks.total_nearby(exit) == MARK + next + cost;
                                Ok(())
                            },
                        );
                    }
                    if is_tied {
                        best = best.min((graph.nearness(cell, target), next));
                    }
                }
            },
        );
        outcome?;
        assert!(best.0.0 != u64::MAX, "a marked cell has a move that keeps the plan tied");
        Ok((best.0.1, best.1))
    }
}
