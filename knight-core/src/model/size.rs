use super::{Cell, Error};

/// The rows and columns of a board, or of the cells that a piece covers, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: i32,
    cols: i32,
}

impl Size {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = i32::MAX as usize;

    pub(crate) const ONE: Self = Self { rows: 1, cols: 1 };

    /// Checks the rows and columns.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] below one row or column, and [`Error::TooLarge`] above [`Self::MAX_CELLS`].
    #[inline]
    pub fn new(rows: i32, cols: i32) -> Result<Self, Error> {
        if rows < 1 || cols < 1 {
            return Err(Error::Size);
        }
        rows.checked_mul(cols).map(|_| Self { rows, cols }).ok_or(Error::TooLarge)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> i32 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> i32 {
        self.cols
    }

    /// Rows times columns.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    #[inline(always)]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        ((cell.row as u32) < self.rows as u32) & ((cell.col as u32) < self.cols as u32)
    }

    /// The row-major place of a cell that is on the board.
    #[inline(always)]
    pub(crate) fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as u32 as usize
    }

    /// The cell at a row-major place.
    #[inline(always)]
    pub(crate) fn cell(self, index: u32) -> Cell {
        Cell::new((index / self.cols as u32) as i32, (index % self.cols as u32) as i32)
    }

    #[inline(always)]
    pub(crate) fn check(self, cells: &[Cell]) -> Result<(), Error> {
        if cells.iter().all(|&cell| self.contains(cell)) { Ok(()) } else { Err(Error::OffBoard) }
    }

    /// Whether it holds all of a rectangle whose corner it contains.
    #[inline(always)]
    pub(crate) fn holds(self, corner: Cell, size: Self) -> bool {
        corner.row <= self.rows() - size.rows() && corner.col <= self.cols() - size.cols()
    }
}
