//! The unique route, once the aimed search has the distance.
//!
//! That search stops at the first route, so most cells of its last bound have no level. Each is given the level that it
//! would have on a shortest route, and then every chain of rising levels from the start to the goal is one. The walk
//! takes the tie-break's choice, and tiles rule out their dead ends, a whole tile at a time, as it comes to them.

use core::mem::replace;
use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::dives::Dives;
use super::rings::{Rings, Tiles, candidates, close, landings, make_tile, rings, rings_mut};
use super::{Aim, GOAL, GOAL_TILE, VISIT, tile_at};
use crate::kernel::{self, LANES, Task, Vector};
use crate::method::dive::dive;
use crate::method::wave::KNIGHT_PLANES;
use crate::method::{Budget, Moves, Path};
use crate::model::{Cell, Error, knight};
use crate::terrain::{SIDE, Source, Terrain};
use crate::tiles::{Direction, NOWHERE, Plane, Store, TileId, UNLISTED, fold};

/// Stands for a tile that has not been looked at: any of its cells may lead to the goal.
static UNKNOWN: Rings = [Plane([!0; LANES]); 4];

#[derive(Clone, Copy)]
pub struct Steer {
    aim: Aim,
    here: Cell,
    dives: Dives,
}

impl Steer {
    pub fn start<A: Allocator>(aim: Aim, path: &mut Path<A>) -> Result<Self, Error> {
        path.restart(aim.bound)?;
        Ok(Self { aim, here: aim.trip.from, dives: Dives::new(aim.may_dive) })
    }

    pub fn advance<A: Allocator + Clone>(
        &mut self,
        terrain: &impl Terrain,
        (store, path): (&mut Store<KNIGHT_PLANES, A>, &mut Path<A>),
        budget: &mut Budget,
    ) -> Result<Poll<Moves>, Error> {
        let mut id = NOWHERE;
        while self.here != self.aim.trip.to {
            let tiles = &mut store.with_room()?;
            if budget.is_spent() {
                return Ok(Poll::Pending);
            }
            budget.spend(Budget::MOVE);
            let (position, row, col) = tiles.locate(self.here);
            if tiles[id].position != position {
                id = tile_at(tiles, terrain.source(), position, budget);
            }
            let rim = |place: u32| i32::from(place >= SIDE as u32 - 2) - i32::from(place < 2);
            let (down, right) = (rim(row), rim(col));
            if (down | right) != 0 || !tiles[id].marks.is_levelled {
                self.level_around(terrain.source(), tiles, id, (down, right), budget);
            }

            let ring = (self.aim.bound % 2 + path.len()) as usize;
            if !is_in(tiles, id, self.here, ring) {
                self.here = path.pop(&knight::JUMPS, self.here);
            } else if let Some(next) =
                knight::next_on_route(self.here, self.aim.trip.to, |cell| is_in(tiles, id, cell, ring + 1))
            {
                path.push(knight::jump_between(self.here, next));
                self.here = next;
                if tiles[id].marks.is_clear {
                    self.dive(terrain, path, budget);
                }
            } else {
                self.prune(tiles, id, budget);
            }
        }
        Ok(Poll::Ready(Some(self.aim.bound)))
    }

    /// Where no detour is left to make, a dive makes the same choices much faster.
    #[inline(always)]
    fn dive<A: Allocator>(&mut self, terrain: &impl Terrain, path: &mut Path<A>, budget: &mut Budget) {
        let (from, to, before) = (self.here, self.aim.trip.to, path.len());
        if self.dives.is_due(from, to, budget) && before + knight::lower_bound(from, to) == self.aim.bound {
            let end = dive(terrain, from, to, u32::MAX, |done, here, next| {
                path.truncate(before + done);
                path.push(knight::jump_between(here, next));
            });
            // The walk can back up from where a dive got stuck, unless the dive may have come to a cell four moves
            // later than the shortest way there. The rings would not show that.
            if self.dives.ended(from, end, to, budget) || self.aim.progress.detour < 4 {
                self.here = end;
            }
            path.truncate(self.aim.bound - knight::lower_bound(self.here, to));
        }
    }

    /// Levels and prunes a tile, and the neighbours beside the rims that the walk is on, if that has not been done.
    fn level_around(
        &self,
        source: Source,
        tiles: &mut Tiles,
        centre: TileId,
        (down, right): (i32, i32),
        budget: &mut Budget,
    ) {
        for offset in [(down, right), (down, 0), (0, right), (0, 0)] {
            let mut id = centre;
            if offset != (0, 0) {
                let direction = Direction::new(offset.0, offset.1);
                id = tiles.linked(centre, direction);
                if id == UNLISTED {
                    id = make_tile(tiles, source, tiles[centre].position.towards(direction), budget);
                }
            }
            if id != NOWHERE && !tiles[id].marks.is_levelled {
                self.prune(tiles, id, budget);
            }
        }
    }

    fn prune(&self, tiles: &mut Tiles, id: TileId, budget: &mut Budget) {
        budget.spend(VISIT);
        kernel::run(Prune { tiles, id, arrival: self.aim.arrival() });
    }
}

/// Whether a cell, which is most likely in the tile `near`, is in a ring.
#[inline(always)]
fn is_in(tiles: &Tiles, near: TileId, cell: Cell, ring: usize) -> bool {
    let (position, row, col) = tiles.locate(cell);
    let id = if tiles[near].position == position { near } else { tiles.find(position) };
    rings(&tiles[id])[ring % 4].has(fold::spot(row, col))
}

/// Levels a tile if need be, and keeps only its cells that lead to the goal, or out to a cell that still may.
struct Prune<'a, 'tiles> {
    tiles: &'a mut Tiles<'tiles>,
    id: TileId,
    arrival: u32,
}

impl Task for Prune<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { tiles, id, arrival } = self;
        if !replace(&mut tiles[id].marks.is_levelled, true) {
            for (ring, &cells) in candidates::<V>(&tiles[id], arrival).iter().enumerate() {
                rings_mut(&mut tiles[id])[ring].add(cells);
            }
        }
        let around = core::array::from_fn(|direction| match tiles.linked(id, Direction(direction)) {
            UNLISTED => &UNKNOWN,
            other if other != NOWHERE && !tiles[other].marks.is_levelled => &UNKNOWN,
            other => rings(&tiles[other]),
        });
        // The flood runs against the moves, so its sets are the rings from the last to the first.
        let (mut exits, mut allowed) = ([V::zero(); 4], [V::zero(); 4]);
        for ring in 0..4 {
            exits[3 - ring] = landings(V::zero(), &around, (ring + 1) % 4);
            allowed[3 - ring] = rings(&tiles[id])[ring].get();
        }
        if tiles[id].position == GOAL_TILE {
            exits[3 - arrival as usize % 4] = exits[3 - arrival as usize % 4] | GOAL.alone();
        }
        for (set, &alive) in close(exits, allowed, 1).iter().enumerate() {
            rings_mut(&mut tiles[id])[3 - set].set(alive);
        }
    }
}
