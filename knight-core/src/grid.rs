use allocator_api2::alloc::Global;

use crate::flood::Flood;
use crate::{Cell, Error, Size};

/// The caller's row-major bytes, where zero is open.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    pub(crate) cells: &'a [u8],
    pub(crate) size: Size,
}

impl<'a> Grid<'a> {
    pub fn new(cells: &'a [u8], size: Size) -> Result<Self, Error> {
        if cells.len() == size.cells() { Ok(Self { cells, size }) } else { Err(Error::Size) }
    }

    pub fn distance(&self, from: Cell, to: Cell) -> Result<Option<u32>, Error> {
        self.route(from, to, &mut [])
    }

    pub fn route(&self, from: Cell, to: Cell, route: &mut [Cell]) -> Result<Option<u32>, Error> {
        self.size.check(&[from, to])?;
        Ok(Flood::new(Global).route(*self, from, to, route)?.moves())
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.size.index(cell).is_ok_and(|index| self.cells[index] == 0)
    }
}
