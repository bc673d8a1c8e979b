use core::sync::atomic::{AtomicUsize, Ordering};

use allocator_api2::alloc::{Allocator, Global};
use allocator_api2::vec::Vec;

use crate::{Cell, Error, Grid, Size};

static BOARDS_MADE: AtomicUsize = AtomicUsize::new(0);

/// The obstacles, kept between queries.
pub struct Board<A: Allocator = Global> {
    size: Size,
    cells: Vec<u8, A>,
    /// Which board this is, and how often it has changed.
    pub(crate) stamp: (usize, u64),
}

impl Board {
    pub fn new(size: Size) -> Result<Self, Error> {
        Self::new_in(size, Global)
    }
}

impl<A: Allocator> Board<A> {
    pub fn new_in(size: Size, allocator: A) -> Result<Self, Error> {
        let mut cells = Vec::new_in(allocator);
        cells.try_reserve_exact(size.cells()).map_err(|_| Error::OutOfMemory)?;
        cells.resize(size.cells(), 0);
        Ok(Self { size, cells, stamp: (BOARDS_MADE.fetch_add(1, Ordering::Relaxed), 0) })
    }

    pub fn allocator(&self) -> &A {
        self.cells.allocator()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn load(&mut self, tiles: &[u8], stride: usize, blocks: Option<&[u8; 256]>) -> Result<(), Error> {
        let cols = self.size.cols() as usize;
        if stride < cols || tiles.len() < stride.saturating_mul(self.size.rows() as usize - 1).saturating_add(cols) {
            return Err(Error::Size);
        }
        for (row, tiles) in self.cells.chunks_mut(cols).zip(tiles.chunks(stride)) {
            for (cell, &tile) in row.iter_mut().zip(tiles) {
                *cell = blocks.map_or(tile, |blocks| blocks[usize::from(tile)]);
            }
        }
        self.stamp.1 += 1;
        Ok(())
    }

    pub fn set(&mut self, cell: Cell, blocked: bool) -> Result<(), Error> {
        self.cells[self.size.index(cell)?] = blocked.into();
        self.stamp.1 += 1;
        Ok(())
    }

    pub fn is_blocked(&self, cell: Cell) -> Result<bool, Error> {
        Ok(self.cells[self.size.index(cell)?] != 0)
    }

    pub fn copy_from<B: Allocator>(&mut self, other: &Board<B>) -> Result<(), Error> {
        if self.size == other.size {
            self.load(&other.cells, self.size.cols() as usize, None)
        } else {
            Err(Error::Size)
        }
    }

    pub(crate) fn grid(&self) -> Grid<'_> {
        Grid { cells: &self.cells, size: self.size }
    }
}
