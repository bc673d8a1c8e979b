//! A plan's arrival as one total: the turn in its high bits, and the points spent in that turn below them. The lesser total
//! is the earlier arrival, and a later one is never better to go on from, so it is relaxed like any other.

use crate::graph::{Graph, Ground};
use crate::model::{LinkMeaning, Points};

#[derive(Clone, Copy)]
pub struct Clock {
    pub points: Points,
    /// The bits below the turn.
    shift: u32,
    pub has_allies: bool,
    /// Whether the moves onto a cell differ in what a turn must have left for them, so that each is timed apart.
    pub times_each_move: bool,
}

impl Clock {
    /// No arrival is as late as this, which leaves the top bit of a narrow total free.
    pub const END: u32 = 0x7fff;

    /// `None` if a turn has too many points, or if what a move onto an ally costs would depend on the move.
    #[inline(always)]
    pub fn new(graph: &Graph) -> Option<Self> {
        let (points, properties, has_allies) =
            (graph.settings.points(), graph.piece.properties(), graph.view.has_allies());
        let most = points.limit.saturating_add(if points.overdraw { graph.dearest_move() } else { 0 });
        let are_moves_alike = properties.cheapest == properties.dearest
            && !graph.has_links(LinkMeaning::Road)
            && !graph.has_links(LinkMeaning::Toll);
        let can_defer = are_moves_alike && !points.overdraw && !graph.is_large() && !graph.has_short_cuts();
        let times_each_move = !points.overdraw && (has_allies || !are_moves_alike);
        (most < Self::END / 4 && (!has_allies || can_defer)).then(|| Self {
            points,
            shift: most.ilog2() + 1,
            has_allies,
            times_each_move,
        })
    }

    /// What the next turn adds to a total.
    #[inline(always)]
    pub fn turn(self) -> u32 {
        1 << self.shift
    }

    #[inline(always)]
    pub fn turn_of(self, arrival: u32) -> u32 {
        arrival >> self.shift
    }

    /// Added to a total, it carries into the next turn just if more than the limit has been spent.
    #[inline(always)]
    pub fn bias(self) -> u32 {
        self.turn() - 1 - self.points.limit
    }

    /// Whether the turn of an arrival can still pay for a move.
    #[inline(always)]
    pub fn pays_for(self, arrival: u32, cost: u32) -> bool {
        self.points.pay_for(arrival & (self.turn() - 1), cost)
    }

    #[inline(always)]
    pub fn next_turn(self, arrival: u32) -> u32 {
        (arrival | (self.turn() - 1)) + 1
    }

    /// The earliest arrival by one more move, if a turn can pay for that, and the cell does not end one.
    #[inline(always)]
    pub fn soonest(self, arrival: u32, cost: u32) -> u32 {
        cost + core::hint::select_unpredictable(self.pays_for(arrival, cost), arrival, self.next_turn(arrival))
    }

    /// The earliest arrival by one more move from a cell on which a turn can end. It is past the end if there is none.
    #[inline(always)]
    pub fn after(self, arrival: u32, from: Ground, cost: u32) -> u32 {
        match () {
            () if !from.can_wait() || !self.pays_for(0, cost) => u32::MAX,
            () if from.is_transit() => self.soonest(arrival, cost),
            () => self.next_turn(arrival) + cost,
        }
    }

    /// The earliest that a plan could be, once so many more points have gone by.
    #[inline(always)]
    pub fn later(self, arrival: u32, points: u32) -> u32 {
        let spent = (arrival & (self.turn() - 1)).min(self.points.limit) + points.min(Self::END);
        let turns = spent.saturating_sub(1) / self.points.limit;
        ((self.turn_of(arrival) + turns) << self.shift) + spent - turns * self.points.limit
    }
}
