//! The rounds of a visit, which lower every offer to the least that one move brings it until none changes.

use core::ops::Range;

use super::frame::FIRST_ROW;
use super::load::Reading;
use super::stencil::Form;
use super::workspace::{Workspace, buffer};
use crate::kernel::{Reads, Totals, Vector};

/// An arrival, or the beginning of the next turn if an addition carries into that.
#[inline(always)]
pub fn in_time<T: Totals>(arrival: T, added: T, turns: T) -> T {
    arrival.max(arrival.saturating_add(added).and(turns))
}

/// What the rounds relax: plain totals, or a plan's arrivals, which are timed as they enter a cell or for each move.
const TOTALS: u8 = 0;
const TIMED_CELLS: u8 = 1;
const TIMED_MOVES: u8 = 2;

/// Adds a cost to an offer. If `IS_TIMED`, it first waits for the next turn unless this one can pay.
#[inline(always)]
fn pay<T: Totals>(offer: T, cost: T, is_timed: bool, turns: T) -> T {
    cost.saturating_add(if is_timed { in_time(offer, cost, turns) } else { offer })
}

pub struct Rounds<'a> {
    pub reading: &'a Reading<'a>,
    /// The lanes of some targets.
    pub watched: &'a [u16],
    /// The rows of lanes that have changed since the block's last visit.
    pub changed: Range<usize>,
}

impl Rounds<'_> {
    /// Runs the loop that is compiled for the stencil's form, and gives the front's new ceiling.
    #[inline(always)]
    pub fn relax<V: Vector, T: Totals>(self, lanes: &mut [T::Lane]) -> u32 {
        let (reading, clock) = (self.reading, self.reading.front.clock.filter(|_| T::IS_NARROW));
        let (is_quick, times_each_move) = (!V::IS_PORTABLE, clock.is_some_and(|clock| clock.times_each_move));
        match (reading.form, clock.is_some()) {
            (Form::FourPlain, false) if is_quick => self.run::<T, 4, 0, TOTALS>(lanes),
            (Form::SixPlain, false) if is_quick => self.run::<T, 6, 0, TOTALS>(lanes),
            (Form::EightPlain, false) => self.run::<T, 8, 0, TOTALS>(lanes),
            (Form::FourOfEach, false) if is_quick => self.run::<T, 4, 4, TOTALS>(lanes),
            (Form::FourWeighted, false) if is_quick && T::IS_NARROW => self.run::<T, 0, 4, TOTALS>(lanes),
            (Form::SixWeighted, false) if is_quick && T::IS_NARROW => self.run::<T, 0, 6, TOTALS>(lanes),
            (_, false) => self.run::<T, 0, 8, TOTALS>(lanes),
            (Form::FourPlain, true) if is_quick => self.run::<T, 4, 0, TIMED_CELLS>(lanes),
            (Form::SixPlain, true) if is_quick => self.run::<T, 6, 0, TIMED_CELLS>(lanes),
            (Form::EightPlain, true) if is_quick => self.run::<T, 8, 0, TIMED_CELLS>(lanes),
            (Form::FourWeighted, true) if is_quick => self.run::<T, 0, 4, TIMED_MOVES>(lanes),
            (Form::SixWeighted, true) if is_quick => self.run::<T, 0, 6, TIMED_CELLS>(lanes),
            (_, true) if times_each_move => self.run::<T, 0, 8, TIMED_MOVES>(lanes),
            (_, true) => self.run::<T, 0, 8, TIMED_CELLS>(lanes),
        }
    }

    /// Jacobi's iteration: each round reads the offers of the one before, so no row waits for another.
    #[inline(always)]
    fn run<T: Totals, const PLAIN: usize, const WEIGHTED: usize, const KIND: u8>(self, lanes: &mut [T::Lane]) -> u32 {
        T::out_of_line(
            #[inline(always)]
            || {
                let Self { reading: &Reading { frame, front, stencil, .. }, watched, changed } = self;
                let offsets = stencil.terms.map(|term| frame.distance(term.source));
                let mut reads = Reads::<T, PLAIN, WEIGHTED>::new(lanes, offsets, buffer::WEIGHTS, frame.outer());
                let (inner, [mut from, mut to], mut top) = (frame.inner(), buffer::OFFERS, front.ceiling);
                // Without overdraw a weight has the bias, and its move waits for the next turn if this one cannot pay.
                let turns = T::splat(front.clock.map_or(0, |clock| clock.turn() - 1)).not();
                let (waits, bias) = match front.clock.filter(|clock| !clock.points.overdraw) {
                    Some(clock) => (turns, T::splat(clock.bias())),
                    None => (T::splat(0), T::splat(0)),
                };
                let mut rows = FIRST_ROW + changed.start..FIRST_ROW + changed.end;
                loop {
                    let (mut changes, too_high) = (0_u64, T::splat(top));
                    rows = (rows.start - frame.reach).max(inner.start)..(rows.end + frame.reach).min(inner.end);
                    reads.apply(
                        [from, to],
                        [buffer::ENTRY, buffer::THROUGH],
                        rows.clone(),
                        #[inline(always)]
                        |offer, weight| pay(offer, weight, KIND == TIMED_MOVES, waits),
                        #[inline(always)]
                        |old, least, [entry, through]| {
                            let new = old.min(match KIND {
                                TOTALS => least.saturating_add(through),
                                _ => in_time(
                                    pay(least, entry, KIND == TIMED_CELLS, waits).not().saturating_add(bias).not(),
                                    through,
                                    turns,
                                ),
                            });
                            changes = 2 * changes + u64::from(new.below(old.min(too_high)) != 0);
                            new
                        },
                    );
                    (from, to) = (to, from);
                    for &lane in watched {
                        let offer: u32 = reads.lanes()[from * Workspace::<T>::BUFFER + usize::from(lane)].into();
                        top = top.min(offer.saturating_add(1));
                    }
                    if changes == 0 {
                        break;
                    }
                    rows = rows.end - (u64::BITS - changes.leading_zeros()) as usize
                        ..rows.end - changes.trailing_zeros() as usize;
                }
                let too_high = T::splat(top);
                reads.apply(
                    [from, buffer::TOTALS],
                    [buffer::ENTRY; 2],
                    frame.outer(),
                    #[inline(always)]
                    |offer, weight| pay(offer, weight, KIND == TIMED_MOVES, waits),
                    #[inline(always)]
                    |_, least, [entry, _]| {
                        let total = pay(least, entry, KIND == TIMED_CELLS, waits);
                        let total = if KIND == TOTALS { total } else { total.not().saturating_add(bias).not() };
                        total.or(total.at_least(too_high))
                    },
                );
                top
            },
        )
    }
}
