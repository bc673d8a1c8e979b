//! How cells lie beside each other: on squares or hexes, and with edges or wrapped round.

use super::{Cell, Size};

/// The shape of the cells. On hexes every offset of a piece is added in axial coordinates, while cells are always named
/// by the board's own row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Squares.
    #[default]
    Square,
    /// Hexes whose row and column are their axial coordinates, so the board is a rhombus.
    HexAxial,
    /// Hexes whose odd rows sit half a cell to the right.
    HexOddRows,
    /// Hexes whose even rows sit half a cell to the right.
    HexEvenRows,
    /// Hexes whose odd columns sit half a cell lower.
    HexOddCols,
    /// Hexes whose even columns sit half a cell lower.
    HexEvenCols,
}

impl Layout {
    const ALL: [Self; 6] =
        [Self::Square, Self::HexAxial, Self::HexOddRows, Self::HexEvenRows, Self::HexOddCols, Self::HexEvenCols];

    #[inline(always)]
    pub(crate) fn shifts_rows(self) -> bool {
        matches!(self, Self::HexOddRows | Self::HexEvenRows)
    }

    #[inline(always)]
    pub(crate) fn shifts_cols(self) -> bool {
        matches!(self, Self::HexOddCols | Self::HexEvenCols)
    }

    /// 1 where the even lines are the shifted ones, so that half a line's number rounds up.
    #[inline(always)]
    fn rounding(self) -> i32 {
        matches!(self, Self::HexEvenRows | Self::HexEvenCols).into()
    }

    /// The board's rows and columns that an offset spans from a cell. Only the cell's parity matters.
    #[inline(always)]
    pub(crate) fn on_board(self, from: Cell, (rows, cols): (i32, i32)) -> (i32, i32) {
        let shift = |line: i32, lines: i32| (lines + ((line ^ self.rounding()) & 1)) >> 1;
        match () {
            () if self.shifts_rows() => (rows, cols + shift(from.row, rows)),
            () if self.shifts_cols() => (rows + shift(from.col, cols), cols),
            () => (rows, cols),
        }
    }

    /// The offset between two places of an endless board.
    #[inline(always)]
    pub(crate) fn offset(self, from: (i64, i64), to: (i64, i64)) -> (i64, i64) {
        let (rows, cols, half) = (to.0 - from.0, to.1 - from.1, |line: i64| (line + i64::from(self.rounding())) >> 1);
        match () {
            () if self.shifts_rows() => (rows, cols - half(to.0) + half(from.0)),
            () if self.shifts_cols() => (rows - half(to.1) + half(from.1), cols),
            () => (rows, cols),
        }
    }

    /// The square of an offset's straight-line length. It saturates only for offsets longer than any board.
    #[inline(always)]
    pub(crate) fn squared_length(self, (rows, cols): (i64, i64)) -> u64 {
        let (rows, cols) = (i128::from(rows), i128::from(cols));
        let slant = if self == Self::Square { 0 } else { rows * cols };
        (rows * rows + slant + cols * cols).try_into().unwrap_or(u64::MAX)
    }
}

/// A layout, and which edges of the board meet. The default is squares with no wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Topology {
    /// The shape of the cells.
    pub layout: Layout,
    /// Row 0 follows the last row.
    pub wraps_rows: bool,
    /// Column 0 follows the last column.
    pub wraps_cols: bool,
}

impl Topology {
    const WRAP_ROWS: i32 = 8;
    const WRAP_COLS: i32 = 16;

    /// Reads the C API's grid: a layout from 0 to 5, plus 8 if rows wrap and 16 if columns do.
    pub fn from_code(code: i32) -> Option<Self> {
        let layout = *Layout::ALL.get((code & !(Self::WRAP_ROWS | Self::WRAP_COLS)) as usize)?;
        Some(Self { layout, wraps_rows: code & Self::WRAP_ROWS != 0, wraps_cols: code & Self::WRAP_COLS != 0 })
    }

    /// The opposite of [`Self::from_code`].
    pub fn code(self) -> i32 {
        self.layout as i32 + i32::from(self.wraps_rows) * Self::WRAP_ROWS + i32::from(self.wraps_cols) * Self::WRAP_COLS
    }

    #[inline(always)]
    pub(crate) fn wraps(self) -> bool {
        self.wraps_rows | self.wraps_cols
    }

    /// Whether shifted lines wrap, which takes an even number of them.
    #[inline(always)]
    pub(crate) fn wraps_shifted_lines(self) -> bool {
        self.wraps_rows && self.layout.shifts_rows() || self.wraps_cols && self.layout.shifts_cols()
    }

    #[inline(always)]
    pub(crate) fn suits(self, size: Size) -> bool {
        !self.wraps_shifted_lines() || if self.layout.shifts_rows() { size.rows() } else { size.cols() } % 2 == 0
    }

    /// Where an offset leads from a cell, which is off the board if it crosses an edge that does not wrap.
    #[inline(always)]
    pub(crate) fn place(self, size: Size, from: Cell, offset: (i32, i32)) -> (i64, i64) {
        let (rows, cols) = self.layout.on_board(from, offset);
        let along = |line: i32, lines: i32, count: i32, wraps: bool| {
            let (line, count) = (i64::from(line) + i64::from(lines), i64::from(count));
            if wraps && !(0..count).contains(&line) { line.rem_euclid(count) } else { line }
        };
        (along(from.row, rows, size.rows(), self.wraps_rows), along(from.col, cols, size.cols(), self.wraps_cols))
    }

    /// The cell at an offset from another, unless that is off the board.
    #[inline(always)]
    pub(crate) fn add(self, size: Size, from: Cell, offset: (i32, i32)) -> Option<Cell> {
        let (row, col) = self.place(size, from, offset);
        // A sum past the largest number turns negative, which is off every board.
        Some(Cell::new(row as i32, col as i32)).filter(|&cell| size.contains(cell))
    }

    /// The square of the straight-line distance from a place to a cell, or to a copy of it one board away if that is less.
    #[inline(always)]
    pub(crate) fn squared_distance(self, size: Size, from: (i64, i64), to: Cell) -> u64 {
        if !self.wraps() {
            return self.layout.squared_length(self.layout.offset(from, to.place()));
        }
        let copies = |line: i32, count: i32, wraps: bool| {
            (-i64::from(wraps)..i64::from(wraps) + 1).map(move |copy| i64::from(line) + copy * i64::from(count))
        };
        let mut least = u64::MAX;
        for row in copies(to.row, size.rows(), self.wraps_rows) {
            for col in copies(to.col, size.cols(), self.wraps_cols) {
                least = least.min(self.layout.squared_length(self.layout.offset(from, (row, col))));
            }
        }
        least
    }
}
