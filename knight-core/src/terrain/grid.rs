use super::{Block, Corner, Obstacles, SIDE, Terrain, empty_block, load_rows};
use crate::kernel::Vector;
use crate::model::{Cell, Error, Size};

/// A view of your row-major bytes, where zero is open and every other value blocks.
///
/// Its queries move a knight, need no set-up, and read only the part of the grid that the search reaches.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    cells: &'a [u8],
    size: Size,
}

impl<'a> Grid<'a> {
    /// # Errors
    ///
    /// [`Error::Size`] unless there is exactly one byte for each cell.
    #[inline]
    pub fn new(cells: &'a [u8], size: Size) -> Result<Self, Error> {
        if cells.len() == size.cells() { Ok(Self { cells, size }) } else { Err(Error::Size) }
    }

    /// The open cells among the 32 from `start`, in the grid's own order. Never reads past the grid's end.
    #[inline(always)]
    fn open_run<V: Vector>(self, start: usize) -> u32 {
        let rest = &self.cells[start..];
        if let Some(bytes) = rest.first_chunk() {
            V::zero_bytes(bytes)
        } else if let Some(bytes) = self.cells.last_chunk() {
            (u64::from(V::zero_bytes(bytes)) >> (SIDE - rest.len())) as u32
        } else {
            rest.iter().rev().fold(0, |bits, &byte| bits << 1 | u32::from(byte == 0))
        }
    }
}

impl Terrain for Grid<'_> {
    #[inline(always)]
    fn size(self) -> Size {
        self.size
    }

    #[inline(always)]
    fn is_open(self, cell: Cell) -> bool {
        self.size.contains(cell) && self.cells[self.size.index(cell)] == 0
    }

    #[inline(always)]
    fn block<V: Vector>(self, corner: Corner) -> Block<V> {
        if !corner.overlaps(self.size) {
            return empty_block();
        }
        let first = Cell::new(corner.row.max(0) as i32, corner.col.max(0) as i32);
        let (skipped_rows, skipped_cols) = (i64::from(first.row) - corner.row, i64::from(first.col) - corner.col);
        let end = (i64::from(self.size.rows()) - corner.row).min(SIDE as i64);
        let mut rows = [0; SIDE];
        let mut start = self.size.index(first);
        for row in &mut rows[skipped_rows as usize..end as usize] {
            *row = self.open_run::<V>(start);
            start += self.size.cols() as usize;
        }
        let (rows, on_board) = (load_rows::<V>(&rows), self.size.block::<V>(corner));
        [rows[0] << skipped_cols as u32 & on_board[0], rows[1] << skipped_cols as u32 & on_board[1]]
    }
}

impl Obstacles for Grid<'_> {
    #[inline(always)]
    fn word<V: Vector>(self) -> u64 {
        let second = self.cells.len().saturating_sub(SIDE);
        let high = if second > 0 { u64::from(self.open_run::<V>(second)) << second } else { 0 };
        u64::from(self.open_run::<V>(0)) | high
    }
}
