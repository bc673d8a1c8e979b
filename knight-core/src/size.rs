use crate::{Cell, Error};

/// The rows and columns of a board, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: i32,
    cols: i32,
}

impl Size {
    pub const MAX_CELLS: usize = i32::MAX as usize;

    #[inline]
    pub fn new(rows: i32, cols: i32) -> Result<Self, Error> {
        if rows < 1 || cols < 1 {
            return Err(Error::Size);
        }
        rows.checked_mul(cols).map(|_| Self { rows, cols }).ok_or(Error::TooLarge)
    }

    pub fn rows(self) -> i32 {
        self.rows
    }

    pub fn cols(self) -> i32 {
        self.cols
    }

    pub fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) fn index(self, cell: Cell) -> Result<usize, Error> {
        let inside = (0..self.rows).contains(&cell.row) && (0..self.cols).contains(&cell.col);
        if inside { Ok((cell.row * self.cols + cell.col) as usize) } else { Err(Error::OffBoard) }
    }

    pub(crate) fn check(self, cells: &[Cell]) -> Result<(), Error> {
        cells.iter().try_for_each(|&cell| self.index(cell).map(drop))
    }
}
