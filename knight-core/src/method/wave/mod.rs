//! A breadth-first search whose frontier is a list of tiles. It is written once, for every piece and every query.
//!
//! A [`Gait`] says how a piece spreads from a tile, and a [`Plan`] says which side grows and what becomes of its cells.
//!
//! ```text
//! for each tile on the side's list:
//!     cells = its inbox & its free cells
//!     if the other side's inbox has one of them, the sides have met
//!     take them from the free cells
//!     deliver their landings to the inboxes of this tile and its neighbours, and list those for the next level
//! ```

mod any_piece;
mod courier;
mod crossing;
mod front;
mod gait;
mod knight;

use allocator_api2::alloc::Allocator;
pub use any_piece::{ANY_PLANES, AnyPiece};
use courier::Courier;
pub use crossing::Crossing;
pub use front::{BACKWARD, FORWARD, Front, Fronts, List};
pub use gait::Gait;
pub use knight::{KNIGHT_PLANES, Knight};

use super::Budget;
use crate::kernel::Vector;
use crate::model::{Cell, Error};
use crate::terrain::{Corner, Terrain};
use crate::tiles::{NOWHERE, Plane, Position, Tile, TileId, Tiling, UNLISTED};

/// What a query wants of the wave.
pub trait Plan<const N: usize> {
    /// Whether to halt where the sides meet.
    const MEETS: bool = false;
    /// Whether to go beyond the tiles that are already made.
    const EXPLORES: bool = true;

    /// The side that grows by a level now, or `None` to end.
    fn next_side(&mut self, fronts: &[Front; 2]) -> Option<usize>;

    /// A tile that is refused must be refused at every later level too.
    #[inline(always)]
    fn admits(&self, _corner: Corner, _side: usize, _level: u32) -> bool {
        true
    }

    /// Sees the cells of half a tile as they get their level, and returns those that the wave goes on from.
    #[inline(always)]
    fn settle<V: Vector>(&mut self, _tile: &mut Tile<N>, _place: Place, cells: V) -> V {
        cells
    }
}

/// Where and when cells are settled.
#[derive(Clone, Copy)]
pub struct Place {
    pub id: TileId,
    pub corner: Corner,
    pub half: usize,
    pub level: u32,
}

#[derive(PartialEq, Eq)]
pub enum Halt {
    /// The distance is the sum of the two sides' levels.
    Met,
    Ended,
    OutOfBudget,
}

/// A wave at work. All that lasts between steps is in `tiling` and `fronts`.
pub struct Wave<'a, G, T, const N: usize, A: Allocator> {
    pub tiling: &'a mut Tiling<N, A>,
    pub fronts: &'a mut Fronts,
    pub gait: &'a G,
    pub terrain: T,
}

impl<G: Gait<N>, T: Terrain, const N: usize, A: Allocator + Clone> Wave<'_, G, T, N, A> {
    /// Puts a cell, open or not, on a side's first level. A side that will grow needs seeds of one [`Gait::parity`].
    #[inline(always)]
    pub fn seed<V: Vector>(&mut self, side: usize, cell: Cell) -> Result<(), Error> {
        let (position, row, col) = self.tiling.locate(cell);
        let (id, spot) = (self.tile_at::<V>(position)?, G::spot(row, col));
        let (tile, parity) = (&mut self.tiling[id], G::parity(spot));
        tile.planes[spot.half].insert(spot);
        tile.planes[G::inbox(side, parity, spot.half)].insert(spot);
        self.fronts.sides[side].parity = parity;
        self.fronts.sides[side].tiles.add(tile, id, Front::list(side, parity));
        Ok(())
    }

    /// The cells of a tile that a side will settle next, in the two planes that cover it.
    #[inline(always)]
    pub fn upcoming<V: Vector>(&self, side: usize, id: TileId) -> [Plane; 2] {
        let (tile, parity) = (&self.tiling[id], self.fronts.sides[side].parity);
        let mut cells = [Plane::EMPTY; 2];
        for half in G::halves(parity) {
            cells[half].set(tile.planes[G::inbox(side, parity, half)].get::<V>() & tile.planes[half].get());
        }
        cells
    }

    /// Grows the sides as the plan says. It can be called again after [`Halt::OutOfBudget`].
    #[inline(always)]
    pub fn advance<V: Vector, P: Plan<N>>(&mut self, plan: &mut P, budget: &mut Budget) -> Result<Halt, Error> {
        V::apart(
            #[inline(always)]
            || {
                let mut canvas = G::canvas::<V>();
                while let Some(side) = self.fronts.growing.take().or_else(|| plan.next_side(&self.fronts.sides)) {
                    if let Some(halt) = self.sweep::<V, P>(side, plan, &mut canvas, budget)? {
                        self.fronts.growing = Some(side);
                        return Ok(halt);
                    }
                }
                Ok(Halt::Ended)
            },
        )
    }

    /// Settles the rest of a side's level.
    #[inline(always)]
    fn sweep<V: Vector, P: Plan<N>>(
        &mut self,
        side: usize,
        plan: &mut P,
        canvas: &mut G::Canvas<V>,
        budget: &mut Budget,
    ) -> Result<Option<Halt>, Error> {
        let Front { level, parity, mut tiles, next_tiles } = self.fronts.sides[side];
        let (side, parity) = (side % 2, parity % 2);
        let rival_parity = if G::FOLDED { parity } else { self.fronts.sides[side ^ 1].parity % 2 };
        let mut courier =
            Courier::<G, T, N, A>::new(self.tiling, self.terrain, side, parity ^ 1, next_tiles, P::EXPLORES);
        let mut halt = None;
        'tiles: while tiles.first != NOWHERE {
            if budget.is_spent() {
                halt = Some(Halt::OutOfBudget);
                break;
            }
            let id = tiles.first;
            let corner = courier.tiling.corner(courier.tiling[id].position);
            let tile = &mut courier.tiling[id];
            let mut cells = [V::zero(); 2];
            for (part, half) in G::halves(parity).enumerate() {
                cells[part] = tile.planes[G::inbox(side, parity, half)].get::<V>() & tile.planes[half].get();
                if P::MEETS && (cells[part] & tile.planes[G::inbox(side ^ 1, rival_parity, half)].get()).any() {
                    halt = Some(Halt::Met);
                    break 'tiles;
                }
            }
            tiles.first = core::mem::replace(&mut tile.lists[Front::list(side, parity)], UNLISTED);
            for half in G::halves(parity) {
                tile.planes[G::inbox(side, parity, half)] = Plane::EMPTY;
            }
            budget.spend(self.gait.visit_cost());
            if plan.admits(corner, side, level) {
                for (part, half) in G::halves(parity).enumerate() {
                    tile.planes[half].set(tile.planes[half].get::<V>() ^ cells[part]);
                    cells[part] = plan.settle(tile, Place { id, corner, half, level }, cells[part]);
                }
                self.gait.spread(cells, id, corner, canvas, &mut courier, budget)?;
            }
        }
        self.fronts.sides[side] = match halt {
            Some(_) => Front { level, parity, tiles, next_tiles: courier.tiles },
            None => Front { level: level + 1, parity: parity ^ 1, tiles: courier.tiles, ..Front::default() },
        };
        Ok(halt)
    }

    #[inline(always)]
    fn tile_at<V: Vector>(&mut self, position: Position) -> Result<TileId, Error> {
        match self.tiling.find(position) {
            NOWHERE => make_tile::<V, G, N, A>(self.tiling, self.terrain, position),
            id => Ok(id),
        }
    }
}

#[inline(always)]
fn make_tile<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
    tiling: &mut Tiling<N, A>,
    terrain: impl Terrain,
    position: Position,
) -> Result<TileId, Error> {
    let id = tiling.insert(position)?;
    open_tile::<V, G, N, A>(tiling, terrain, id);
    Ok(id)
}

/// Makes all of a tile's open cells free.
#[inline(always)]
pub fn open_tile<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
    tiling: &mut Tiling<N, A>,
    terrain: impl Terrain,
    id: TileId,
) {
    V::apart(
        #[inline(always)]
        || {
            let open = G::arrange(terrain.block::<V>(tiling.corner(tiling[id].position)));
            tiling[id].planes[0].set(open[0]);
            tiling[id].planes[1].set(open[1]);
        },
    );
}
