/// A place on a board, counted from zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Wraps only to a negative value, which is off every board.
    pub(crate) fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row.wrapping_add(rows), self.col.wrapping_add(cols))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((row, col): (i32, i32)) -> Self {
        Self { row, col }
    }
}
