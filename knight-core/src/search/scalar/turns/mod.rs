//! Plans: the earliest arrival, in turns and then points, and the moves that the tie-break picks for it.
//!
//! 1. [`arrivals`] searches forward, and labels each cell with its earliest arrival.
//! 2. [`ties`] goes back from the target, and marks the cells of the plans that tie.
//! 3. [`walk`] goes forward again over those, taking the tie-break's choice at each move.
//!
//! An *ally* is a cell that a turn may cross but not end on. Its earliest arrival may not be its best, since a later one
//! with more points left can get further, so each step treats it apart.

mod arrivals;
mod ties;
mod walk;

use allocator_api2::alloc::Allocator;

use super::nodes::{Node, Nodes};
use crate::graph::{Graph, Ground};
use crate::model::{Cell, Error, Points};
use crate::search::{Listing, Scratch, Trip};

/// A turn's number, and the total spent in it. Less is earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    turn: u32,
    total: u32,
}

/// The rules of a turn, and how an arrival is kept in a label.
#[derive(Clone, Copy)]
struct Clock {
    points: Points,
    /// Turn 0 begins with this total.
    spent: u32,
    /// The bits of a total. Below it is one bit that is free for a flag.
    total_bits: u32,
}

impl Clock {
    fn new(graph: &Graph, spent: u32) -> Self {
        let (points, dearest) = (graph.settings.points(), u64::from(graph.dearest_move()));
        let spent = spent.min(points.limit);
        let most = u64::from(points.limit).min(u64::from(spent) + graph.size().cells() as u64 * dearest) + dearest;
        Self { points, spent, total_bits: (most.ilog2() + 1).min(31) }
    }

    /// The last turn that a label can hold. It is at least 65,534, and far more unless a turn can have billions of points.
    fn last_turn(self) -> u32 {
        ((Node::UNREACHED >> (self.total_bits + 1)) - 1).min(i32::MAX as u64) as u32
    }

    #[inline(always)]
    fn label(self, Arrival { turn, total }: Arrival) -> u64 {
        (u64::from(turn) << self.total_bits | u64::from(total)) << 1
    }

    #[inline(always)]
    fn arrival(self, node: Node) -> Arrival {
        let (turn, total) =
            ((node.label() >> (self.total_bits + 1)) as u32, (node.label() >> 1) as u32 & !(!0 << self.total_bits));
        Arrival { turn, total }
    }

    /// The points gone by, with those that a turn has wasted and without an overdraft.
    #[inline(always)]
    fn time(self, Arrival { turn, total }: Arrival) -> u64 {
        u64::from(turn) * u64::from(self.points.limit) + u64::from(total.min(self.points.limit))
    }

    /// Where a move from a cell leads in the same turn, and in the next.
    #[inline(always)]
    fn after(self, Arrival { turn, total }: Arrival, from: Ground, cost: u32) -> [Option<Arrival>; 2] {
        [
            (from.is_transit() & self.points.pay_for(total, cost)).then_some(Arrival { turn, total: total + cost }),
            (from.can_wait() & self.points.pay_for(0, cost)).then_some(Arrival { turn: turn + 1, total: cost }),
        ]
    }
}

/// Lists the moves of the plan to the goal that it arrives at first, up to the end of the trip's last turn, and gives their
/// number. No goal is the start.
pub fn plan<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    let graph = &graph.for_plans_of(trip.from);
    let ((mut nodes, probe), clock) = (Nodes::resume(graph, scratch), Clock::new(graph, trip.spent));
    let Some(best) = arrivals::search(graph, (&mut nodes, probe), clock, trip.from, trip.goals)? else {
        return Ok(None);
    };
    let mut target = None;
    for &goal in trip.goals {
        let node = nodes.update(graph, goal, &mut |node| node.without(Node::MARK)).1;
        target = target.or((node.ground().can_stop() && node.label() >> 1 == best >> 1).then_some(goal));
    }
    walk::write(graph, &mut nodes, clock, trip, target.expect("some goal has the best arrival"), listing).map(Some)
}

/// As [`plan`], to the cell nearest the trip's one goal that a turn can end on without a capture, then the one with the
/// earliest arrival, then the first.
pub fn plan_to_closest<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    trip: Trip,
    listing: &mut dyn Listing,
) -> Result<usize, Error> {
    let graph = &graph.for_plans_of(trip.from);
    let ((mut nodes, probe), clock) = (Nodes::resume(graph, scratch), Clock::new(graph, trip.spent));
    arrivals::search(graph, (&mut nodes, probe), clock, trip.from, &[])?;
    let mut best: (u64, u64, Cell) = (u64::MAX, 0, trip.from);
    nodes.each(|index, node| {
        if node.label() != Node::UNREACHED && node.ground().can_wait() {
            let cell = graph.size().cell(index as u32);
            best = best.min((graph.squared_gap(cell, trip.goals[0]), node.label() >> 1, cell));
        }
    });
    walk::write(graph, &mut nodes, clock, trip, best.2, listing)
}
