use core::ops::{Index, IndexMut};

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::TileId;
use crate::model::{Error, out_of_memory};

const CHUNK: usize = 16;

/// A list that grows by small chunks, so that it never copies its items or holds much more memory than they need.
pub struct Pool<T, A: Allocator> {
    chunks: Vec<Vec<T, A>, A>,
    len: usize,
}

impl<T: Copy, A: Allocator + Clone> Pool<T, A> {
    pub fn new_in(allocator: A) -> Self {
        Self { chunks: Vec::new_in(allocator), len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Keeps the memory, and takes constant time.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn reserve(&mut self, items: usize) -> Result<(), Error> {
        let missing = items.div_ceil(CHUNK).saturating_sub(self.chunks.len());
        self.chunks.try_reserve_exact(missing).map_err(out_of_memory)?;
        (0..missing).try_for_each(|_| self.add_chunk())
    }

    #[inline(always)]
    pub fn push(&mut self, item: &T) -> Result<TileId, Error> {
        let id = self.len;
        if id / CHUNK == self.chunks.len() {
            self.add_chunk()?;
        }
        let chunk = &mut self.chunks[id / CHUNK];
        chunk.truncate(id % CHUNK);
        chunk.push(*item);
        self.len += 1;
        Ok(id as TileId)
    }

    #[cold]
    fn add_chunk(&mut self) -> Result<(), Error> {
        let mut chunk = Vec::new_in(self.chunks.allocator().clone());
        chunk.try_reserve_exact(CHUNK).and(self.chunks.try_reserve(1)).map_err(out_of_memory)?;
        self.chunks.push(chunk);
        Ok(())
    }
}

impl<T, A: Allocator> Index<TileId> for Pool<T, A> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: TileId) -> &T {
        &self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }
}

impl<T, A: Allocator> IndexMut<TileId> for Pool<T, A> {
    #[inline(always)]
    fn index_mut(&mut self, id: TileId) -> &mut T {
        &mut self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }
}
