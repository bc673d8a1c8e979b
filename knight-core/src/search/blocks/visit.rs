//! One block's visit: it is read, its tolls are set, its rounds are run, and its totals are stored.

use core::ops::Range;

use super::clock::Clock;
use super::crossing::Crowded;
use super::load::Reading;
use super::rounds::{Rounds, in_time};
use super::width::RowTask;
use super::workspace::{WORKSPACE_PLANES, Workspace, bits_of, buffer};
use crate::kernel::{ROW, Totals, Vector};
use crate::model::{Flags, Side};
use crate::tiles::Plane;
use crate::tuning::blocks::MOST_GOALS;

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
                crowded.find(reading, workspace);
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
        let ceiling = rounds.relax::<V, T>(lanes);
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
