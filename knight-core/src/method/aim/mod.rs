//! A* for the knight, a tile at a time.
//!
//! A move either keeps a cell's bound (its level plus the open-board distance left) or raises it by two. Cells of one
//! bound can be settled in any order, so each visit floods a whole tile in registers, and tiles are taken depth first
//! towards the goal.
//!
//! ```text
//! for bound = the lower bound, then two more each time:
//!     while a tile is waiting:
//!         flood it from the settled cells in and around it, by moves that keep the bound
//!         if the goal is settled, the bound is the distance
//!         wake the neighbours that the flood came near, the nearest to the goal last
//!     every tile that was flooded or woken waits again
//! ```

mod contours;
mod rings;
mod steer;

use core::mem::{replace, take};

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;
use contours::MIDDLE;
use rings::{Tiles, candidates, close, landings, make_tile, rings, rings_mut};
pub use steer::Steer;

use super::wave::List;
use super::{Budget, Moves, Trip};
use crate::kernel::{LANES, Vector};
use crate::model::{Error, Size, knight, out_of_memory};
use crate::terrain::{Corner, SIDE, Terrain};
use crate::tiles::fold::{self, LEFT_RIM, RIGHT_RIM};
use crate::tiles::{Direction, NOWHERE, Position, Spot, TileId, UNLISTED};

/// The units of budget that one visit takes.
const VISIT: u32 = 10;

/// Two of a tile's lists hold the tiles of this bound and the next. This one is only a mark: unlisted means waiting.
const VISITED: usize = 2;

const GOAL_TILE: Position = Position(0, 0);
const GOAL: Spot = fold::spot(MIDDLE as u32, MIDDLE as u32);

/// The most positions that a search may stack. A wave's sorted front fits in as many.
pub fn most_waiting(size: Size) -> usize {
    Position::most(size) + 256
}

pub enum Outcome {
    Found(Moves),
    GaveUp,
    OutOfBudget,
}

#[derive(Clone, Copy)]
pub struct Aim {
    trip: Trip,
    bound: u32,
    /// Tiles of this bound that wait until the stack is empty, and tiles of the next.
    lists: [List; 2],
    visits: u32,
    /// The fewest tiles between a settled cell and the goal.
    closest: u32,
}

impl Aim {
    #[inline(always)]
    pub fn start<V: Vector, A: Allocator + Clone>(
        trip: Trip,
        terrain: impl Terrain,
        tiles: &mut Tiles<A>,
        stack: &mut Vec<Position, A>,
    ) -> Result<Self, Error> {
        tiles.restart(Corner::from(trip.to).offset((-MIDDLE).into(), (-MIDDLE).into()))?;
        let (position, row, col) = tiles.locate(trip.from);
        for (position, spot) in [(GOAL_TILE, GOAL), (position, fold::spot(row, col))] {
            let id = match tiles.find(position) {
                NOWHERE => make_tile::<V, A>(tiles, terrain, position)?,
                id => id,
            };
            tiles[id].planes[spot.half].insert(spot);
        }
        stack.clear();
        stack.try_reserve(64).map_err(out_of_memory)?;
        stack.push(position);
        let bound = knight::lower_bound(trip.from, trip.to);
        Ok(Self { trip, bound, lists: [List::default(); 2], visits: 0, closest: tiles_to_goal(position) })
    }

    /// Gives up when `is_patient` says so, given the visits so far and the tiles gained towards the goal.
    #[inline(always)]
    pub fn advance<V: Vector, A: Allocator + Clone>(
        &mut self,
        terrain: impl Terrain,
        (tiles, stack): (&mut Tiles<A>, &mut Vec<Position, A>),
        is_patient: impl Fn(u32, u32) -> bool,
        budget: &mut Budget,
    ) -> Result<Outcome, Error> {
        let (start_tile, row, col) = tiles.locate(self.trip.from);
        let start = fold::spot(row, col);
        // Its tiles are not the wave's, and must not take more memory than those may.
        let most_tiles = terrain.size().cells() / (SIDE * SIDE) + 96;
        let most_stacked = most_waiting(terrain.size()) - Direction::COUNT;
        while !budget.is_spent() {
            let gained = tiles_to_goal(start_tile) - self.closest;
            if !is_patient(self.visits, gained) || tiles.ids().len() > most_tiles || stack.len() > most_stacked {
                return Ok(Outcome::GaveUp);
            }
            let (now, next) = (self.bound as usize / 2 % 2, (self.bound as usize / 2 + 1) % 2);
            let id = if let Some(position) = stack.pop() {
                let id = match tiles.find(position) {
                    NOWHERE => {
                        budget.spend(Budget::NEW_TILE);
                        make_tile::<V, A>(tiles, terrain, position)?
                    }
                    id => id,
                };
                self.lists[1].add(&mut tiles[id], id, next);
                if replace(&mut tiles[id].lists[VISITED], NOWHERE) == NOWHERE {
                    budget.spend(1);
                    continue;
                }
                id
            } else if self.lists[0].first != NOWHERE {
                let id = self.lists[0].first;
                self.lists[0].first = replace(&mut tiles[id].lists[now], UNLISTED);
                id
            } else if self.lists[1].first != NOWHERE && self.trip.limit - self.bound >= 2 {
                (self.bound, self.lists[0]) = (self.bound + 2, take(&mut self.lists[1]));
                continue;
            } else {
                return Ok(Outcome::Found(None));
            };

            budget.spend(VISIT);
            self.visits += 1;
            let position = tiles[id].position;
            let seed = if position == start_tile { start } else { Spot { bit: 0, ..start } };
            let settled = self.flood::<V, A>(tiles, id, seed);
            if settled.any() {
                if position == GOAL_TILE && !tiles[id].planes[GOAL.half].has(GOAL) {
                    return Ok(Outcome::Found(Some(self.bound)));
                }
                self.closest = self.closest.min(tiles_to_goal(position));
                self.lists[1].add(&mut tiles[id], id, next);
                wake_neighbours(tiles, stack, id, settled)?;
            }
        }
        Ok(Outcome::OutOfBudget)
    }

    /// The level at which a route within the bound reaches the goal.
    #[inline(always)]
    fn arrival(&self) -> u32 {
        self.bound + self.bound % 2
    }

    /// Settles all that the bound allows in one tile, and returns it with the colours merged.
    #[inline(always)]
    fn flood<V: Vector, A: Allocator + Clone>(&self, tiles: &mut Tiles<A>, id: TileId, start: Spot) -> V {
        let around = core::array::from_fn(|direction| match tiles.linked(id, Direction(direction)) {
            UNLISTED => rings(&tiles[NOWHERE]),
            neighbour => rings(&tiles[neighbour]),
        });
        let mut seeds = [V::zero(); 4];
        for ring in 0..4 {
            seeds[(ring + 1) % 4] = landings(rings(&tiles[id])[ring].get::<V>(), &around, ring);
        }
        seeds[0] = seeds[0] | start.alone::<V>() & V::splat(if start.half == 0 { !0 } else { 0 });
        seeds[1] = seeds[1] | start.alone::<V>() & V::splat(if start.half == 1 { !0 } else { 0 });

        let tile = &mut tiles[id];
        let settled = close(seeds, candidates::<V>(tile, self.arrival()), 0);
        for (ring, &cells) in settled.iter().enumerate() {
            rings_mut(tile)[ring].add(cells);
            tile.planes[ring % 2].set(tile.planes[ring % 2].get::<V>() ^ cells);
        }
        settled[0] | settled[1] | settled[2] | settled[3]
    }
}

#[inline(always)]
fn tiles_to_goal(position: Position) -> u32 {
    position.0.unsigned_abs().max(position.1.unsigned_abs())
}

/// Stacks the neighbours within a move of `settled`, the nearest to the goal on top.
#[inline(always)]
fn wake_neighbours<V: Vector, A: Allocator + Clone>(
    tiles: &mut Tiles<A>,
    stack: &mut Vec<Position, A>,
    id: TileId,
    settled: V,
) -> Result<(), Error> {
    let lanes = settled.lanes();
    let middle =
        u32::from((settled & V::splat(LEFT_RIM)).any()) | u32::from((settled & V::splat(RIGHT_RIM)).any()) << 31;
    let position = tiles[id].position;
    if stack.capacity() - stack.len() < Direction::COUNT {
        stack.try_reserve(Direction::COUNT).map_err(out_of_memory)?;
    }
    let (down, right) = (if position.0 > 0 { -1 } else { 1 }, if position.1 > 0 { -1 } else { 1 });
    let steep = position.0.abs() >= position.1.abs();
    let on_axis = position.0 == 0 || position.1 == 0;
    // Along the longer axis to the goal, and along the shorter.
    let order = if on_axis {
        [(-1, -1), (-1, 1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (1, 0)]
    } else {
        [(-1, -1), (-1, 0), (0, -1), (-1, 1), (1, -1), (0, 1), (1, 0), (1, 1)]
    };
    for (along, across) in order {
        let (down, right) = if steep { (along * down, across * right) } else { (across * down, along * right) };
        let rows = [lanes[0], middle, lanes[LANES - 1]][(down + 1) as usize];
        let direction = Direction::new(down, right);
        let neighbour = tiles.linked(id, direction);
        if rows & [LEFT_RIM, !0, RIGHT_RIM][(right + 1) as usize] != 0 && neighbour != NOWHERE {
            if neighbour != UNLISTED {
                tiles[neighbour].lists[VISITED] = UNLISTED;
            }
            stack.push(position.towards(direction));
        }
    }
    Ok(())
}
