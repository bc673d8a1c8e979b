use core::marker::PhantomData;

use allocator_api2::alloc::Allocator;

use super::front::{Front, List};
use super::{Gait, make_tile};
use crate::kernel::Vector;
use crate::method::Budget;
use crate::model::Error;
use crate::terrain::Terrain;
use crate::tiles::{Direction, NOWHERE, TileId, Tiling, UNLISTED};

/// Carries landings to the inboxes of a side's next level, and lists the tiles in which one of them is free.
pub struct Courier<'a, G, T, const N: usize, A: Allocator> {
    pub(super) tiling: &'a mut Tiling<N, A>,
    pub(super) tiles: List,
    pub side: usize,
    /// Of the next level.
    pub parity: usize,
    terrain: T,
    explores: bool,
    gait: PhantomData<G>,
}

impl<'a, G: Gait<N>, T: Terrain, const N: usize, A: Allocator + Clone> Courier<'a, G, T, N, A> {
    #[inline(always)]
    pub(super) fn new(
        tiling: &'a mut Tiling<N, A>,
        terrain: T,
        side: usize,
        parity: usize,
        tiles: List,
        explores: bool,
    ) -> Self {
        Self { tiling, tiles, side, parity, terrain, explores, gait: PhantomData }
    }

    #[inline(always)]
    pub fn deliver<V: Vector>(&mut self, id: TileId, half: usize, landings: V) {
        let tile = &mut self.tiling[id];
        let free = landings & tile.planes[half].get();
        tile.planes[G::inbox(self.side, self.parity, half)].add(free);
        self.tiles.add_if(free.any(), tile, id, Front::list(self.side, self.parity));
    }

    #[inline(always)]
    pub fn deliver_lane(&mut self, id: TileId, half: usize, lane: usize, landings: u32) {
        let tile = &mut self.tiling[id];
        let free = landings & tile.planes[half].0[lane];
        tile.planes[G::inbox(self.side, self.parity, half)].0[lane] |= free;
        self.tiles.add_if(free != 0, tile, id, Front::list(self.side, self.parity));
    }

    /// Makes the neighbour if this is the first landing there.
    #[inline(always)]
    pub fn neighbour<V: Vector>(
        &mut self,
        id: TileId,
        direction: Direction,
        budget: &mut Budget,
    ) -> Result<TileId, Error> {
        let linked = self.tiling.linked(id, direction);
        if linked != UNLISTED {
            return Ok(linked);
        }
        let (tiling, terrain, explores) = (&mut *self.tiling, self.terrain, self.explores);
        let (neighbour, cost) = V::apart(
            #[inline(always)]
            move || {
                let position = tiling[id].position.towards(direction);
                let (mut neighbour, mut cost) = (tiling.find(position), 0);
                if neighbour == NOWHERE && explores && tiling.corner(position).overlaps(terrain.size()) {
                    (neighbour, cost) = (make_tile::<V, G, N, A>(tiling, terrain, position)?, Budget::NEW_TILE);
                }
                tiling.link(id, direction, neighbour);
                Ok((neighbour, cost))
            },
        )?;
        budget.spend(cost);
        Ok(neighbour)
    }
}
