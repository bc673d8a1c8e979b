use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::{Plane, TileId};
use crate::model::{Error, out_of_memory};
use crate::tuning::FIRST_PLANES;

/// Memory beside the tiles, for what only some searches need. One search uses it at a time, so they all share it.
pub struct Pool<A: Allocator>(Vec<Plane, A>);

impl<A: Allocator> Pool<A> {
    pub fn new_in(allocator: A) -> Self {
        Self(Vec::new_in(allocator))
    }

    /// Ends the search that was using it.
    pub fn reserve(&mut self, planes: usize) -> Result<(), Error> {
        self.0.clear();
        self.0.try_reserve_exact(planes).map_err(out_of_memory)
    }

    /// Makes at least so many planes usable. If that needs a new block, it takes one for the `likely` number.
    pub fn grow(&mut self, planes: usize, likely: usize) -> Result<(), Error> {
        if planes > self.0.capacity() {
            self.0.try_reserve_exact(likely.max(planes) - self.0.len()).map_err(out_of_memory)?;
        }
        self.0.resize(planes.max(self.0.len()), Plane::EMPTY);
        Ok(())
    }

    /// As [`Self::grow`], for a search that adds a little at a time, and can need `most`.
    #[inline(always)]
    pub fn grow_by_doubling(&mut self, planes: usize, most: usize) -> Result<(), Error> {
        if planes <= self.0.len() { Ok(()) } else { self.grow(planes, (2 * planes).max(FIRST_PLANES).min(most)) }
    }

    /// The usable planes, which hold whatever was last written to them.
    #[inline(always)]
    pub fn planes(&mut self) -> &mut [Plane] {
        &mut self.0
    }

    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    #[inline(always)]
    pub fn read(&self) -> &[Plane] {
        &self.0
    }

    /// The usable planes, as `len` for each tile.
    #[inline(always)]
    pub fn pages(&mut self, len: usize) -> Pages<'_> {
        Pages { planes: &mut self.0, len }
    }
}

/// A page of planes for each tile. A new tile's page holds junk.
pub struct Pages<'a> {
    planes: &'a mut [Plane],
    len: usize,
}

impl Pages<'_> {
    /// The planes of a page with so many [slots](Self::slots).
    #[inline(always)]
    pub fn len_of(slots: usize) -> usize {
        2 * slots
    }

    /// A copy to hand to a call, which leaves this one free to stay in registers.
    #[inline(always)]
    pub fn lend(&mut self) -> Pages<'_> {
        Pages { planes: self.planes, len: self.len }
    }

    #[inline(always)]
    pub fn of(&mut self, id: TileId) -> &mut [Plane] {
        &mut self.planes[id as usize * self.len..][..self.len]
    }

    /// As [`Self::slots`], for reading.
    #[inline(always)]
    pub fn read(&self, id: TileId) -> &[[Plane; 2]] {
        self.planes[id as usize * self.len..][..self.len].as_chunks().0
    }

    /// A tile's page, as slots of a bit for each of its cells.
    #[inline(always)]
    pub fn slots(&mut self, id: TileId) -> &mut [[Plane; 2]] {
        self.of(id).as_chunks_mut().0
    }
}
