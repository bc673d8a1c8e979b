//! Plans, and an approach, which is a plan's first turn.

use allocator_api2::alloc::Allocator;

use super::flood::levels;
use super::{Accelerator, Family, nearest, route};
use crate::graph::Graph;
use crate::model::{Cell, Error, Piece, Side};
use crate::search::bits::tiled::Order;
use crate::search::scalar::turns;
use crate::search::{Flood, Listing, NO_LIMIT, Request, Scratch, Slices, Trip, blocks};

/// Lists the moves of the plan with their turns, up to the end of the trip's last, and gives their number.
pub fn plan<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    let can_end_on = |&goal: &Cell| graph.goal_ground(goal).can_stop() && graph.may_connect(trip.from, goal);
    match () {
        () if trip.goals.contains(&trip.from) => Ok(Some(0)),
        () if graph.settings.limit() == 0 || !trip.goals.iter().any(can_end_on) => Ok(None),
        () if !is_a_route(graph) => {
            match Accelerator::Blocks.attempt(|| blocks::plan(graph, scratch, trip, listing))? {
                Some(moves) => Ok(moves),
                None => turns::plan(graph, scratch, trip, listing),
            }
        }
        () if trip.goals.len() == 1 => cut_route(graph, scratch, trip, trip.goals[0], listing),
        () => nearest(graph, scratch, trip.from, trip.goals, NO_LIMIT)?
            .map_or(Ok(None), |(_, index)| cut_route(graph, scratch, trip, trip.goals[index], listing)),
    }
}

/// Where every move costs 1 and only the points end a turn, a plan is the route in equal parts.
fn is_a_route(graph: &Graph) -> bool {
    Family::of(graph) != Family::General && !graph.view.has_allies() && !graph.view.has_zones()
}

#[inline(never)]
fn cut_route<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    to: Cell,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    let (request, limit) = (Request { from: trip.from, to, limit: NO_LIMIT }, graph.settings.points().limit as usize);
    let first_turn = limit.saturating_sub(trip.spent as usize);
    let most = first_turn.saturating_add(limit.saturating_mul(trip.last_turn as usize));
    let (outcome, moves) = match listing.fixed() {
        Some(cells) => {
            let wanted = cells.len().min(most);
            route(graph, request, scratch, &mut Slices(&mut cells[..wanted], &mut []))?
        }
        None => route(graph, request, scratch, listing)?,
    };
    let (moves, turns) = (moves.min(most), listing.room(0)?.1);
    let wanted = turns.len().min(moves);
    let (first, rest) = turns[..wanted].split_at_mut(first_turn.min(wanted));
    first.fill(0);
    (1..).zip(rest.chunks_mut(limit)).for_each(|(turn, moves)| moves.fill(turn));
    Ok(outcome.total().map(|_| moves))
}

/// Lists this turn's moves towards the goal, or towards the closest cell that has a plan.
pub fn approach<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goal: Cell,
    listing: &mut dyn Listing,
) -> Result<usize, Error> {
    let trip = Trip { from, spent: 0, goals: &[goal], last_turn: 0 };
    if graph.settings.limit() == 0 {
        return Ok(0);
    }
    if let Some(moves) = plan(graph, scratch, trip, listing)? {
        return Ok(moves);
    }
    if Accelerator::BesideGoal.is_on()
        && let Some(moves) = beside_goal(graph, scratch, trip, listing)?
    {
        return Ok(moves);
    }
    if !is_a_route(graph) {
        return turns::plan_to_closest(graph, scratch, trip, listing);
    }
    let goals = &[closest(graph, scratch, from, goal)?];
    Ok(plan(graph, scratch, Trip { goals, ..trip }, listing)?.expect("the target was reached"))
}

/// A goal most often has no plan because something stands on it. Then the nearest cells around it are worth trying before a
/// flood of the whole board.
#[inline(never)]
fn beside_goal<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    /// On either layout, a cell that is more than two steps from the goal along an axis is at least this far, squared.
    const BEYOND: u64 = 7;
    let (goal, size) = (trip.goals[0], graph.settings.size);
    let (mut ring, mut count, mut least) = ([goal; 4 * Piece::MAX_SIZE as usize + 8], 0, BEYOND - 1);
    let offsets =
        (-1 - size.rows()..=2).flat_map(|rows| (-1 - size.cols()..=2).map(move |cols| (rows as i8, cols as i8)));
    for cell in offsets.filter_map(|offset| graph.step(goal, offset)) {
        let gap = graph.squared_gap(cell, goal);
        if gap <= least && cell != goal && (cell == trip.from || graph.ground(cell).can_wait()) {
            (count, least) = (if gap < least { 0 } else { count }, gap);
            ring.get_mut(count).into_iter().for_each(|entry| *entry = cell);
            count += 1;
        }
    }
    let Some(goals) = ring.get_mut(..count) else { return Ok(None) };
    goals.sort_unstable();
    plan(graph, scratch, Trip { goals, ..trip }, listing)
}

/// Of the start and all that it reaches, the nearest to the goal, then the nearest to the start, then the first.
#[inline(never)]
fn closest<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goal: Cell,
) -> Result<Cell, Error> {
    let (flood, mut best) =
        (Flood { seeds: &[from], side: Side::Forward, limit: NO_LIMIT }, (from.squared_distance(goal), 0, from));
    levels(graph, scratch, flood, Order::Any, &mut |patch, depth| {
        if patch.least_squared_distance(goal) <= best.0 {
            patch.each_cell(|cell| {
                let rank = (cell.squared_distance(goal), depth, cell);
                best = if rank < best && graph.ground(cell).can_wait() { rank } else { best };
            });
        }
    })?;
    Ok(best.2)
}
