//! The nearest of several goals.

use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::route::{depth_first, distance_within};
use super::{Accelerator, Family};
use crate::board::Obstacles;
use crate::graph::Graph;
use crate::model::{Cell, Error, Side};
use crate::search::bits::bitboard::Shape;
use crate::search::bits::moves::{AnyPiece, Knight};
use crate::search::bits::tiled::{self, TileGraph};
use crate::search::ida::Ida;
use crate::search::{Budget, Flood, Nearest, Outcome, Request, Scratch, blocks, lines, scalar};
use crate::tuning;

/// The best that trying the goals one at a time has found.
enum Tried {
    /// No other goal is nearer.
    Proven(Option<Nearest>),
    /// The searches grew too many or too long.
    Unproven(Option<Nearest>),
}

pub fn nearest<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: &[Cell],
    limit: u32,
) -> Result<Option<Nearest>, Error> {
    if let Some(index) = goals.iter().position(|&goal| goal == from) {
        return Ok(Some((0, index)));
    }
    let (family, mut goals) = (Family::of(graph), Flood { seeds: goals, side: Side::Backward, limit });
    if !goals.usable_seeds(graph).any(|goal| graph.may_connect(from, goal)) {
        return Ok(None);
    }
    if let Some(shape) = Shape::of_board(graph).filter(|_| family != Family::General && Accelerator::Bitboard.is_on()) {
        return Ok(shape.nearest(graph, from, goals));
    }
    let is_aimed = match family {
        Family::General => {
            let asked = if graph.settings.capture { goals.seeds } else { &goals.seeds[..1] };
            !graph.has_short_cuts() && asked.iter().all(|&goal| Ida::takes(graph, goal))
        }
        _ => !graph.piece.properties().has_unlimited_slides,
    };
    if is_aimed && u32::try_from(goals.seeds.len()).is_ok() && Accelerator::GoalByGoal.is_on() {
        match branch_and_bound(graph, scratch, from, goals)? {
            Tried::Proven(best) => return Ok(best),
            Tried::Unproven(best) => goals.limit = best.map_or(limit, |(moves, _)| moves),
        }
    }
    if family == Family::General {
        general(graph, scratch, from, goals)
    } else {
        nearest_on_tiles(graph, scratch, from, goals)
    }
}

#[inline(never)]
fn general<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: Flood,
) -> Result<Option<Nearest>, Error> {
    let answer = match graph.piece.properties().has_slides {
        true => Accelerator::Lines.attempt(|| lines::nearest(graph, scratch, from, goals))?,
        false => Accelerator::Blocks.attempt(|| blocks::nearest(graph, scratch, from, goals.seeds, goals.limit))?,
    };
    answer.map_or_else(|| scalar::nearest(graph, scratch, from, goals.seeds, goals.limit), Ok)
}

#[inline(never)]
fn nearest_on_tiles<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: Flood,
) -> Result<Option<Nearest>, Error> {
    let transit = graph.view.transit();
    if graph.piece.properties().is_knight {
        tiled::nearest(TileGraph::new(&Knight, transit.source()), scratch.for_knight(), graph, from, goals)
    } else {
        tiled::nearest(
            TileGraph::new(&AnyPiece::new(graph), transit.source()),
            scratch.for_others(),
            graph,
            from,
            goals,
        )
    }
}

/// Searches for the goals one at a time in the order of their lower bounds, until none of the rest can be nearer. On
/// open ground the first is enough.
#[inline(never)]
fn branch_and_bound<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: Flood,
) -> Result<Tried, Error> {
    // The best few by their bounds, and one more to tell whether those were enough. Each is its bound, and then its index.
    let mut candidates = [u64::MAX; tuning::GOALS_TRIED + 1];
    for (index, &to) in (0..).zip(goals.seeds) {
        let mut candidate = u64::from(graph.least_cost(from, to).saturating_mul(graph.costs.0.into())) << 32 | index;
        if candidate < candidates[tuning::GOALS_TRIED] {
            candidates.iter_mut().for_each(|kept| (*kept, candidate) = (candidate.min(*kept), candidate.max(*kept)));
        }
    }
    let mut best: Option<Nearest> = None;
    for (tries, packed) in candidates.into_iter().enumerate() {
        let candidate @ (fewest, index) = ((packed >> 32) as u32, packed as u32 as usize);
        if packed == u64::MAX || fewest > goals.limit || best.is_some_and(|best| best < candidate) {
            return Ok(Tried::Proven(best));
        }
        if tries == tuning::GOALS_TRIED {
            break;
        }
        if !graph.goal_ground(goals.seeds[index]).can_land() {
            continue;
        }
        let limit = best.map_or(goals.limit, |(moves, rival)| moves - u32::from(rival < index));
        let request = Request { from, to: goals.seeds[index], limit };
        let answer = match Family::of(graph) {
            Family::General => depth_first(graph, request, scratch)?.map_or(Poll::Pending, Poll::Ready),
            _ => distance_within(graph, request, scratch, Budget::new(tuning::budget_for_a_goal(fewest)))?,
        };
        match answer {
            Poll::Ready(Outcome::Found(moves)) => best = Some((moves, index)),
            Poll::Ready(_) => {}
            Poll::Pending => break,
        }
    }
    Ok(Tried::Unproven(best))
}
