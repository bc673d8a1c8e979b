//! Which method answers a trip, and when it gives way to the next.
//!
//! 1. [`shortcut`]: methods that allocate nothing, for small boards, near ends, open ground and penned-in goals.
//! 2. [`Journey`]: the aimed search for as long as it pays, then the wave, which is linear in the board at worst.

use core::task::Poll;

use allocator_api2::alloc::Allocator;

use crate::kernel::Vector;
use crate::method::aim::{Aim, Outcome, Steer};
use crate::method::dive::dive;
use crate::method::wave::{AnyPiece, Crossing, Knight};
use crate::method::{Budget, Moves, Scratch, Trip, window, word};
use crate::model::{Cell, Error, knight};
use crate::terrain::{Obstacles, Terrain};

/// The methods that are only there for speed. Tests turn each off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Word,
    Window,
    Dive,
    Aim,
}

impl Shortcut {
    #[inline(always)]
    fn is_on(self) -> bool {
        #[cfg(test)]
        return !crate::tests::TURNED_OFF.get().contains(&self);
        #[cfg(not(test))]
        true
    }
}

/// A knight's answer, if it can be had without memory. A dive is tried only if it is at most `longest_dive` moves.
#[inline(always)]
pub fn shortcut<V: Vector>(
    terrain: impl Obstacles,
    trip: Trip,
    longest_dive: u32,
    route: &mut [Cell],
) -> Option<Moves> {
    let size = terrain.size();
    if Shortcut::Word.is_on() && word::fits(size) {
        return Some(word::search::<V>(terrain, trip, route));
    }
    if Shortcut::Window.is_on() && window::covers::<1>(size) {
        return window::search::<V, 1>(terrain, trip, trip.to, route);
    }
    V::apart(
        #[inline(always)]
        || {
            let Trip { from, to, limit } = trip;
            let fewest = knight::lower_bound(from, to);
            if fewest > limit {
                return Some(None);
            }
            if Shortcut::Dive.is_on() && fewest <= longest_dive && dive(terrain, from, to, fewest, &mut []) {
                if !route.is_empty() {
                    dive(terrain, from, to, fewest, route);
                }
                return Some(Some(fewest));
            }
            if !Shortcut::Window.is_on() {
                return None;
            }
            let apart = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
            let between = Cell::new(from.row.midpoint(to.row), from.col.midpoint(to.col));
            if !window::covers::<2>(size) {
                let answer = window::search::<V, 1>(terrain, trip, if apart <= 24 { between } else { to }, route);
                if answer.is_some() || apart > 52 {
                    return answer;
                }
            }
            window::search::<V, 2>(terrain, trip, between, route)
        },
    )
}

/// A search of any length, which stops when its budget runs out and goes on from there.
#[derive(Clone, Copy)]
pub struct Journey {
    trip: Trip,
    /// How many of the route's first moves to leave in the scratch's path.
    wanted: u32,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Start,
    Aim(Aim),
    Steer(Steer),
    Wave(Crossing),
}

impl Journey {
    pub fn new(trip: Trip, wanted: u32) -> Self {
        Self { trip, wanted, stage: Stage::Start }
    }

    #[inline(always)]
    pub fn advance_knight<V: Vector, A: Allocator + Clone>(
        &mut self,
        terrain: impl Terrain,
        scratch: &mut Scratch<A>,
        budget: &mut Budget,
    ) -> Result<Poll<Moves>, Error> {
        let Scratch { knight_tiles: tiles, positions, levels, path, .. } = scratch;
        let (trip, wanted) = (self.trip, self.wanted);
        let span = u64::from(knight::lower_bound(trip.from, trip.to) / 16);
        let is_patient =
            |visits: u32, gained: u32| u64::from(visits) < 8 + 4 * u64::from(gained) + span * 2 + span * span / 2;
        loop {
            self.stage = match &mut self.stage {
                Stage::Start if Shortcut::Aim.is_on() => {
                    Stage::Aim(Aim::start::<V, A>(trip, terrain, tiles, positions)?)
                }
                Stage::Start => Stage::Wave(Crossing::new(trip, wanted)),
                Stage::Aim(aim) => match aim.advance::<V, A>(terrain, (tiles, positions), is_patient, budget)? {
                    Outcome::Found(Some(_)) if wanted > 0 => Stage::Steer(Steer::start(*aim, path)?),
                    Outcome::Found(moves) => return Ok(Poll::Ready(moves)),
                    Outcome::GaveUp => Stage::Wave(Crossing::new(trip, wanted)),
                    Outcome::OutOfBudget => return Ok(Poll::Pending),
                },
                Stage::Steer(steer) => return steer.advance::<V, A>(terrain, (tiles, path), budget),
                Stage::Wave(wave) => {
                    return wave.advance::<V, _, _, A>((&Knight, terrain), (tiles, levels, path), budget);
                }
            };
        }
    }

    /// Other pieces have no lower bound to aim by, so they go straight to the wave.
    #[inline(always)]
    pub fn advance_any<V: Vector, A: Allocator + Clone>(
        &mut self,
        gait: &AnyPiece,
        scratch: &mut Scratch<A>,
        budget: &mut Budget,
    ) -> Result<Poll<Moves>, Error> {
        let Scratch { any_tiles: tiles, levels, path, .. } = scratch;
        loop {
            match &mut self.stage {
                Stage::Wave(wave) => {
                    return wave.advance::<V, _, _, A>((gait, gait.board), (tiles, levels, path), budget);
                }
                _ => self.stage = Stage::Wave(Crossing::new(self.trip, self.wanted)),
            }
        }
    }
}
