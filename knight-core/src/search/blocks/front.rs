use super::clock::Clock;
use crate::graph::{Estimate, Ground};
use crate::model::{Cell, Flags, Side};

/// One of the two searches that can share the blocks.
#[derive(Clone, Copy)]
pub struct Front<'a> {
    pub side: Side,
    /// The cells that it looks for. With none, every cell is to get a total.
    pub targets: &'a [Cell],
    pub estimate: &'a Estimate,
    /// It only finds out whether its seeds are shut in, so its moves are free and it heads straight for the targets.
    pub is_probe: bool,
    /// The least total that is of no use.
    pub ceiling: u32,
    /// A plan's start, which can be left whatever is there.
    pub start: Option<Cell>,
    /// Makes its totals a plan's arrivals.
    pub clock: Option<Clock>,
}

impl Front<'_> {
    /// The flags of a cell that it cannot go on from. A plan leaves a zone in its next turn.
    #[inline(always)]
    pub fn final_flags(&self) -> Flags {
        Flags::NO_LANDING | if self.start.is_some() { Flags::ENEMY } else { Flags::FINAL }
    }

    #[inline(always)]
    pub fn can_leave(&self, ground: Ground) -> bool {
        ground.flags & self.final_flags().bits() == 0
    }

    /// The total that a move brings from a cell with this ground.
    #[inline(always)]
    pub fn after(&self, total: u32, from: Ground, cost: u32) -> u32 {
        match self.clock {
            _ if self.is_probe => 0,
            Some(clock) => clock.after(total, from, cost),
            None => total.saturating_add(cost),
        }
    }

    /// The least that a target's total can be, by way of a cell with this total and this estimate.
    #[inline(always)]
    pub fn bound(&self, total: u32, estimate: u32) -> u32 {
        self.clock.map_or(total.saturating_add(estimate), |clock| clock.later(total, estimate))
    }
}
