use super::Jump;

/// A place on a board, counted from zero. Cells are ordered by row, then column.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: i32,
    /// The column, from the left.
    pub col: i32,
}

/// The rows and columns that a move or a leg spans.
pub type Offset = (i8, i8);

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Wraps only to a negative value, which is off every board.
    #[inline(always)]
    pub(crate) fn offset(self, (rows, cols): Offset) -> Self {
        Self::new(self.row.wrapping_add(rows.into()), self.col.wrapping_add(cols.into()))
    }

    /// Of the landings that `keeps_shortest` accepts, the one that the unique route takes: the nearest to the goal,
    /// and the first among ties. `jumps` must be sorted, which puts the smaller row and then column first.
    #[inline(always)]
    pub(crate) fn next_on_route(
        self,
        goal: Self,
        jumps: &[Jump],
        mut keeps_shortest: impl FnMut(Jump, Self) -> bool,
    ) -> Option<Self> {
        let (down, right) = (i64::from(goal.row - self.row), i64::from(goal.col - self.col));
        let (mut best, mut best_change) = (self, i64::MAX);
        for &jump in jumps {
            let offset = jump.offset;
            let (rows, cols) = (i64::from(offset.0), i64::from(offset.1));
            // What the move adds to the squared distance.
            let change = rows * (rows - 2 * down) + cols * (cols - 2 * right);
            if keeps_shortest(jump, self.offset(offset)) & (change < best_change) {
                (best, best_change) = (self.offset(offset), change);
            }
        }
        (best_change != i64::MAX).then_some(best)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((row, col): (i32, i32)) -> Self {
        Self { row, col }
    }
}
