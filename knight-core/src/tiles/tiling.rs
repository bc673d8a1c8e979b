use core::ops::{Index, IndexMut, Range};

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::pool::Pool;
use super::{Direction, NOWHERE, Position, Tile, TileId, UNLISTED};
use crate::model::{Cell, Error, Size, out_of_memory};
use crate::terrain::{Corner, SIDE};

const FEWEST_BUCKETS: usize = 64;

/// The tiles that a search has reached, found through a hash table so that a vast board costs no more than a small one.
pub struct Tiling<const N: usize, A: Allocator> {
    tiles: Pool<Tile<N>, A>,
    /// The first tile of each bucket. Never cleared: see [`Self::first_in`].
    buckets: Vec<TileId, A>,
    /// The corner of the tile at position (0, 0).
    origin: Corner,
}

impl<const N: usize, A: Allocator + Clone> Tiling<N, A> {
    pub fn new_in(allocator: A) -> Self {
        Self { tiles: Pool::new_in(allocator.clone()), buckets: Vec::new_in(allocator), origin: Corner::default() }
    }

    /// Ends the search that was using the tiles.
    pub fn reserve(&mut self, size: Size) -> Result<(), Error> {
        self.tiles.clear();
        self.tiles.reserve(Position::most(size))?;
        self.widen(Position::most(size))
    }

    /// Forgets every tile, in constant time.
    pub fn restart(&mut self, origin: Corner) -> Result<(), Error> {
        self.origin = origin;
        self.tiles.clear();
        self.widen(FEWEST_BUCKETS)?;
        self.tiles.push(&Tile::BLANK).map(drop)
    }

    #[inline(always)]
    pub fn ids(&self) -> Range<TileId> {
        NOWHERE + 1..self.tiles.len() as TileId
    }

    #[inline(always)]
    pub fn corner(&self, position: Position) -> Corner {
        self.origin.offset(i64::from(position.0) * SIDE as i64, i64::from(position.1) * SIDE as i64)
    }

    /// A cell's tile, and its row and column there.
    #[inline(always)]
    pub fn locate(&self, cell: Cell) -> (Position, u32, u32) {
        let (row, col) = (i64::from(cell.row) - self.origin.row, i64::from(cell.col) - self.origin.col);
        let side = SIDE as i64;
        let position = Position(row.div_euclid(side) as i32, col.div_euclid(side) as i32);
        (position, row.rem_euclid(side) as u32, col.rem_euclid(side) as u32)
    }

    /// [`NOWHERE`] if it has not been made.
    #[inline(always)]
    pub fn find(&self, position: Position) -> TileId {
        let mut id = self.first_in(self.bucket(position));
        while id != NOWHERE && self[id].position != position {
            id = self[id].collision;
        }
        id
    }

    /// Makes a blank tile where there is none yet.
    #[inline(always)]
    pub fn insert(&mut self, position: Position) -> Result<TileId, Error> {
        if self.tiles.len() == self.buckets.len() {
            self.widen(4 * self.buckets.len())?;
        }
        let id = self.tiles.push(&Tile::BLANK)?;
        self.file(id, position);
        Ok(id)
    }

    /// What [`Self::link`] has recorded, or [`UNLISTED`].
    #[inline(always)]
    pub fn linked(&self, id: TileId, direction: Direction) -> TileId {
        self[id].links[direction.0]
    }

    #[inline(always)]
    pub fn link(&mut self, id: TileId, direction: Direction, neighbour: TileId) {
        self[id].links[direction.0] = neighbour;
        self[neighbour].links[direction.opposite().0] = id;
    }

    #[inline(always)]
    fn bucket(&self, Position(row, col): Position) -> usize {
        let hash = (row as u32).wrapping_mul(0x9e37_79b1).wrapping_add((col as u32).wrapping_mul(0x6a09_e667));
        ((u64::from(hash) * self.buckets.len() as u64) >> 32) as usize
    }

    /// An entry left by an earlier search names a tile that is gone, or that now belongs to another bucket.
    #[inline(always)]
    fn first_in(&self, bucket: usize) -> TileId {
        let id = self.buckets[bucket];
        if self.ids().contains(&id) && self.bucket(self[id].position) == bucket { id } else { NOWHERE }
    }

    #[inline(always)]
    fn file(&mut self, id: TileId, position: Position) {
        let bucket = self.bucket(position);
        let first = self.first_in(bucket);
        // A stale entry can happen to name the tile that is being filed.
        (self[id].position, self[id].collision) = (position, if first == id { NOWHERE } else { first });
        self.buckets[bucket] = id;
    }

    #[inline(never)]
    fn widen(&mut self, buckets: usize) -> Result<(), Error> {
        if buckets > self.buckets.len() {
            let mut wider = Vec::new_in(self.buckets.allocator().clone());
            wider.try_reserve_exact(buckets.max(FEWEST_BUCKETS)).map_err(out_of_memory)?;
            wider.resize(buckets.max(FEWEST_BUCKETS), UNLISTED);
            self.buckets = wider;
            self.ids().for_each(|id| self.file(id, self[id].position));
        }
        Ok(())
    }
}

impl<const N: usize, A: Allocator> Index<TileId> for Tiling<N, A> {
    type Output = Tile<N>;

    #[inline(always)]
    fn index(&self, id: TileId) -> &Tile<N> {
        &self.tiles[id]
    }
}

impl<const N: usize, A: Allocator> IndexMut<TileId> for Tiling<N, A> {
    #[inline(always)]
    fn index_mut(&mut self, id: TileId) -> &mut Tile<N> {
        &mut self.tiles[id]
    }
}
