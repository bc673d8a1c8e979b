//! What is done to rows of totals: one block's visit, and passing its margin on to a neighbour.

use core::ops::Range;

use super::clock::Clock;
use super::frame::{FIRST_ROW, Frame};
use super::load::Reading;
use super::stencil::Form;
use super::width::RowTask;
use super::workspace::{WORKSPACE_PLANES, Workspace, bits_of, buffer};
use crate::kernel::{ROW, Reads, Totals, Vector};
use crate::model::{Flags, Layout, Side, ones};
use crate::tiles::Plane;
use crate::tuning::blocks::{MOST_CROWDED_ALLIES, MOST_GOALS};

/// Fills the buffers that are the same for every block of a search.
pub struct Prepare<'a> {
    pub frame: &'a Frame,
    pub layout: Layout,
    pub workspace: &'a mut [Plane],
}

impl RowTask for Prepare<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) {
        let (frame, workspace, none) = (self.frame, Workspace::<T>::new(self.workspace), T::splat(u32::MAX));
        let (outer, inner, left) = (frame.outer(), frame.inner(), -i64::from(frame.across.margin));
        // A merge reads whole rows of lanes, shifted by up to a row, so it may go two rows past the margin.
        let guards = frame.reach.max(2);
        for row in (outer.start - guards..inner.start).chain(inner.end..outer.end + guards) {
            for buffer in [buffer::OFFERS[0], buffer::OFFERS[1], buffer::TOTALS] {
                workspace.set(buffer, row * ROW, none);
            }
        }
        if !frame.is_one_block() {
            let (all, margin) = (u32::MAX >> (32 - frame.across.lines), frame.across.margin);
            for (buffer, cols) in buffer::MASKS.into_iter().zip([all & !(all >> margin), all, !(u32::MAX << margin)]) {
                let mask = T::outside(cols << margin);
                for line in 0..frame.down.lines.into() {
                    workspace.set(buffer, frame.lane(line, left), mask);
                    if frame.stride > ROW {
                        workspace.set(buffer, frame.lane(line, left) + ROW, none);
                    }
                }
                workspace.set(buffer, frame.lane(frame.down.lines.into(), left), none);
            }
        }
        if self.layout.shifts_cols() {
            let (above, even_cols) = (i64::from(frame.down.margin), 0x5555_5555_u32.rotate_left(frame.across.margin));
            let parities = T::outside(even_cols).and(T::splat(1)).saturating_add(T::splat(1));
            for line in -above..i64::from(frame.down.lines) + above {
                workspace.set(buffer::PARITY, frame.lane(line, left), parities);
            }
        }
    }
}

/// The lanes of a block's allies from which a move may land on another.
#[derive(Default)]
pub struct Crowded([u16; MOST_CROWDED_ALLIES], usize);

impl Crowded {
    /// `None` if they are too many.
    #[inline(always)]
    pub fn lanes(&self) -> Option<&[u16]> {
        self.0.get(..self.1)
    }
}

/// Relaxes a block until nothing that matters changes, and leaves the totals of its margin in the workspace. Gives the front's
/// ceiling, which falls when a target is reached.
pub struct Visit<'a> {
    pub reading: &'a Reading<'a>,
    pub workspace: &'a mut [Plane],
    pub totals: &'a mut [Plane],
    /// The block's rows of lanes that have changed since its last visit.
    pub changed: Range<usize>,
    /// Whether that was the last visit of all, which has left its ground and its weights.
    pub is_loaded: bool,
    pub crowded: &'a mut Crowded,
}

impl RowTask for Visit<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) -> u32 {
        let Self { reading, workspace: planes, totals, changed, is_loaded, crowded } = self;
        let reading = &Reading { form: reading.form.compiled::<V, T>(reading.front.clock), ..*reading };
        let (frame, front, workspace) = (reading.frame, reading.front, Workspace::<T>::new(planes));
        let totals = bytemuck::cast_slice_mut::<_, T::Lane>(totals).as_chunks_mut::<ROW>().0;
        if !is_loaded {
            reading.read_ground::<V, T>(workspace);
            if !reading.stencil.weighted(reading.form).is_empty() {
                V::out_of_line(
                    #[inline(always)]
                    || reading.weigh(workspace),
                );
            }
        }
        let clock = front.clock.filter(|_| T::IS_NARROW);
        set_tolls(reading, workspace, totals);
        if let Some(clock) = clock {
            set_turn_ends(reading, workspace, clock);
            if !clock.times_each_move && !clock.points.overdraw {
                reading.weigh_points(workspace, buffer::ENTRY, &reading.stencil.terms[0], clock);
            }
            if clock.has_allies {
                find_crowded(reading, workspace, crowded);
            }
        }
        // An offer is no less than its total, so a target's offer bounds the totals that are of use.
        let (mut watched, mut count) = ([0; MOST_GOALS], 0);
        for lane in front.targets.iter().filter_map(|&target| frame.lane_near(reading.corner, target)) {
            if front.side == Side::Backward {
                workspace.set_lane(buffer::ENTRY, lane, 0);
            }
            (watched[count], count) = (lane as u16, count + 1);
        }

        let rounds = Rounds { reading, watched: &watched[..count], changed };
        let lanes = bytemuck::cast_slice_mut(&mut planes[..WORKSPACE_PLANES]);
        let (is_quick, times_each_move) = (!V::IS_PORTABLE, clock.is_some_and(|clock| clock.times_each_move));
        let ceiling = match (reading.form, clock.is_some()) {
            (Form::FourPlain, false) if is_quick => rounds.run::<T, 4, 0, TOTALS>(lanes),
            (Form::SixPlain, false) if is_quick => rounds.run::<T, 6, 0, TOTALS>(lanes),
            (Form::EightPlain, false) => rounds.run::<T, 8, 0, TOTALS>(lanes),
            (Form::FourOfEach, false) if is_quick => rounds.run::<T, 4, 4, TOTALS>(lanes),
            (Form::FourWeighted, false) if is_quick && T::IS_NARROW => rounds.run::<T, 0, 4, TOTALS>(lanes),
            (Form::SixWeighted, false) if is_quick && T::IS_NARROW => rounds.run::<T, 0, 6, TOTALS>(lanes),
            (_, false) => rounds.run::<T, 0, 8, TOTALS>(lanes),
            (Form::FourPlain, true) if is_quick => rounds.run::<T, 4, 0, TIMED_CELLS>(lanes),
            (Form::SixPlain, true) if is_quick => rounds.run::<T, 6, 0, TIMED_CELLS>(lanes),
            (Form::EightPlain, true) if is_quick => rounds.run::<T, 8, 0, TIMED_CELLS>(lanes),
            (Form::FourWeighted, true) if is_quick => rounds.run::<T, 0, 4, TIMED_MOVES>(lanes),
            (Form::SixWeighted, true) if is_quick => rounds.run::<T, 0, 6, TIMED_CELLS>(lanes),
            (_, true) if times_each_move => rounds.run::<T, 0, 8, TIMED_MOVES>(lanes),
            (_, true) => rounds.run::<T, 0, 8, TIMED_CELLS>(lanes),
        };
        let (workspace, inner) = (Workspace::<T>::new(planes), frame.inner());
        let (brought, outside) =
            (workspace.rows(buffer::TOTALS, &inner, 0), workspace.rows(buffer::MASKS[1], &inner, 0));
        let has_margin = T::splat(if frame.is_one_block() { 0 } else { u32::MAX });
        for (row, totals) in totals[..inner.len()].iter_mut().enumerate() {
            *totals = brought.get(row).or(outside.get(row).and(has_margin)).min(T::load(totals)).lanes();
        }
        watched[..count]
            .iter()
            .map(|&lane| workspace.lane(buffer::TOTALS, lane.into()).saturating_add(1))
            .fold(ceiling, u32::min)
    }
}

/// Fills the tolls of each cell, and its first offer.
#[inline(always)]
fn set_tolls<T: Totals>(reading: &Reading, workspace: Workspace<T>, totals: &[[T::Lane; ROW]]) {
    let (frame, front, mask) = (reading.frame, reading.front, |holds: bool| if holds { u32::MAX } else { 0 });
    let (outer, inner, is_forward) = (frame.outer(), frame.inner(), front.side == Side::Forward);
    let (cost, base_cost, no_exit) =
        (T::splat(0xff), T::splat(reading.base_cost.into()), T::splat(bits_of(front.final_flags())));
    let no_entry = T::splat(match front.side {
        Side::Forward => bits_of(Flags::NO_LANDING),
        // On the way to a target, a cell that cannot be left is of no use.
        Side::Backward => bits_of(front.final_flags()) & mask(!front.targets.is_empty()),
    });
    let has_toll = T::splat(mask(front.clock.is_none()));
    let (at_entry, has_margin) = (T::splat(mask(is_forward)), T::splat(mask(!frame.is_one_block())));
    let (grounds, entries) = (workspace.rows(buffer::GROUND, &outer, 0), workspace.rows(buffer::ENTRY, &outer, 0));
    for row in 0..outer.len() {
        let ground = grounds.get(row);
        entries.set(row, ground.and(cost).times(base_cost.and(at_entry)).or(ground.has(no_entry)));
    }
    let [grounds, through, first, second, outside] =
        [buffer::GROUND, buffer::THROUGH, buffer::OFFERS[0], buffer::OFFERS[1], buffer::MASKS[1]].map(
            #[inline(always)]
            |buffer| workspace.rows(buffer, &inner, 0),
        );
    for (row, totals) in totals[..inner.len()].iter().enumerate() {
        let (toll, is_final) = (grounds.get(row).and(cost).times(base_cost), grounds.get(row).has(no_exit));
        let offers = T::load(totals).saturating_add(toll.and(at_entry.not()).or(is_final));
        through.set(row, toll.and(has_toll).or(is_final).or(outside.get(row).and(has_margin)));
        first.set(row, offers);
        second.set(row, offers);
    }
}

/// For a plan, what is added to an arrival so that it carries into the next turn if the cell ends its own: any arrival in a
/// zone, and with overdraw one that has no points left.
#[inline(always)]
fn set_turn_ends<T: Totals>(reading: &Reading, workspace: Workspace<T>, clock: Clock) {
    let inner = reading.frame.inner();
    let [grounds, through, first, second] = [buffer::GROUND, buffer::THROUGH, buffer::OFFERS[0], buffer::OFFERS[1]]
        .map(
            #[inline(always)]
            |buffer| workspace.rows(buffer, &inner, 0),
        );
    let (zone, dead_end) =
        (T::splat(bits_of(Flags::NO_LEAVING)), T::splat(bits_of(Flags::NO_LEAVING | Flags::NO_STOPPING)));
    let (turn, turns) = (T::splat(clock.turn()), T::splat(clock.turn() - 1).not());
    let elsewhere = T::splat(if clock.points.overdraw { clock.bias() + 1 } else { 0 });
    for row in 0..inner.len() {
        let ground = grounds.get(row);
        let carry =
            ground.has(zone).and(turn).max(elsewhere).or(ground.and(dead_end).equal(dead_end)).or(through.get(row));
        let offers = in_time(first.get(row), carry, turns);
        through.set(row, carry);
        first.set(row, offers);
        second.set(row, offers);
    }
}

/// An arrival, or the beginning of the next turn if an addition carries into that.
#[inline(always)]
fn in_time<T: Totals>(arrival: T, added: T, turns: T) -> T {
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

#[inline(always)]
fn find_crowded<T: Totals>(reading: &Reading, workspace: Workspace<T>, Crowded(lanes, count): &mut Crowded) {
    let (flags, ally) = (T::splat(bits_of(Flags::MARKS | Flags::NO_LEAVING)), T::splat(bits_of(Flags::NO_STOPPING)));
    let (inner, marks) = (reading.frame.inner(), workspace.rows(buffer::LINKS, &reading.frame.inner(), 0));
    for (index, term) in reading.stencil.weighted(reading.form).iter().enumerate() {
        let landings = workspace.rows(buffer::GROUND, &inner, -reading.frame.distance(term.source));
        let kept = T::splat(if index == 0 { 0 } else { u32::MAX });
        for row in 0..inner.len() {
            marks.set(row, marks.get(row).and(kept).or(landings.get(row).and(flags).equal(ally)));
        }
    }
    let grounds = workspace.rows(buffer::GROUND, &inner, 0);
    for row in 0..inner.len() {
        for lane in ones(grounds.get(row).and(flags).equal(ally).and(marks.get(row)).bits()) {
            lanes[*count % MOST_CROWDED_ALLIES] = ((FIRST_ROW + row) * ROW) as u16 + lane as u16;
            *count += 1;
        }
    }
}

struct Rounds<'a> {
    reading: &'a Reading<'a>,
    /// The lanes of some targets.
    watched: &'a [u16],
    changed: Range<usize>,
}

impl Rounds<'_> {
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

/// Lowers a neighbour's totals to those that the last visit brought to its margin. Gives the least that changed, and its
/// rows of lanes that may have.
pub struct Merge<'a> {
    pub frame: &'a Frame,
    /// How many blocks down and to the right it is.
    pub direction: (i32, i32),
    pub workspace: &'a mut [Plane],
    pub totals: &'a mut [Plane],
}

impl RowTask for Merge<'_> {
    type Output = Option<(u32, Range<usize>)>;

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) -> Self::Output {
        let Self { frame, direction: (down, right), workspace, totals } = self;
        let (workspace, totals) =
            (Workspace::<T>::new(workspace), bytemuck::cast_slice_mut::<_, T::Lane>(totals).as_chunks_mut::<ROW>().0);
        let (lines, margin) = (frame.down.lines as usize, frame.down.margin as usize);
        let lines = [lines - margin..lines, 0..lines, 0..margin][(down + 1) as usize].clone();
        let rows =
            frame.line(lines.start as isize) as usize / ROW..(frame.line(lines.end as isize) as usize).div_ceil(ROW);
        let shift =
            down as isize * frame.line(frame.down.lines as isize) + (right * frame.across.lines as i32) as isize;
        let (mask, none) = (buffer::MASKS[(right + 1) as usize], T::splat(u32::MAX));
        let mut least = none;
        let own = FIRST_ROW + rows.start..FIRST_ROW + rows.end;
        let (margin, mask) = (workspace.rows(buffer::TOTALS, &own, shift), workspace.rows(mask, &own, 0));
        for (row, totals) in totals[rows.start..][..own.len()].iter_mut().enumerate() {
            let brought = margin.get(row).or(mask.get(row));
            let (old, new) = (T::load(totals), T::load(totals).min(brought));
            (*totals, least) = (new.lanes(), least.min(new.or(new.equal(old))));
        }
        if least.below(none) == 0 { None } else { Some((least.least(), rows)) }
    }
}
