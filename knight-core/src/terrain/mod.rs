//! Where the obstacles come from: the caller's bytes, or a board's bits.

mod board;
mod grid;
mod strips;

pub use board::{Board, Stamp};
pub use grid::Grid;
pub use strips::Strips;

use crate::kernel::{Bits, LANES, Vector};
use crate::model::{Cell, Size};

/// The rows and columns of a block.
pub const SIDE: usize = 32;

/// 32×32 cells: a lane for each row, and a bit for each column.
pub type Block<V> = [V; 2];

/// The top left cell of a block, which may lie off the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corner {
    pub row: i64,
    pub col: i64,
}

impl Corner {
    #[inline(always)]
    pub fn offset(self, rows: i64, cols: i64) -> Self {
        Self { row: self.row + rows, col: self.col + cols }
    }

    /// Whether any of the block is on the board.
    #[inline(always)]
    pub fn overlaps(self, size: Size) -> bool {
        let first = 1 - SIDE as i64;
        (first..size.rows().into()).contains(&self.row) && (first..size.cols().into()).contains(&self.col)
    }
}

impl From<Cell> for Corner {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

/// Open cells. Everything off the board is blocked.
pub trait Terrain: Copy {
    fn size(self) -> Size;

    fn is_open(self, cell: Cell) -> bool;

    fn block<V: Vector>(self, corner: Corner) -> Block<V>;
}

/// A terrain that holds real obstacles.
pub trait Obstacles: Terrain {
    /// The open cells of a board of at most 64 cells and under 32 columns, in row-major order.
    fn word<V: Vector>(self) -> u64;
}

/// A size is a board without obstacles.
impl Terrain for Size {
    #[inline(always)]
    fn size(self) -> Size {
        self
    }

    #[inline(always)]
    fn is_open(self, cell: Cell) -> bool {
        self.contains(cell)
    }

    #[inline(always)]
    fn block<V: Vector>(self, corner: Corner) -> Block<V> {
        /// A window that slides over this masks the rows before, or from, any row.
        static STEPS: [u32; 3 * SIDE] = {
            let mut steps = [0; 3 * SIDE];
            let mut row = SIDE;
            while row < 2 * SIDE {
                steps[row] = !0;
                row += 1;
            }
            steps
        };
        let count = |cells: i64| cells.clamp(0, SIDE as i64) as usize;
        let low_bits = |cols: i64| ((1_u64 << count(cols)) - 1) as u32;
        let cols = V::splat(low_bits(i64::from(self.cols()) - corner.col) & !low_bits(-corner.col));
        let from_top = load_rows::<V>(&STEPS[SIDE - count(-corner.row)..]);
        let to_bottom = load_rows::<V>(&STEPS[2 * SIDE - count(i64::from(self.rows()) - corner.row)..]);
        [from_top[0] & to_bottom[0] & cols, from_top[1] & to_bottom[1] & cols]
    }
}

/// The first 32 of `rows`.
#[inline(always)]
fn load_rows<V: Vector>(rows: &[u32]) -> Block<V> {
    let halves = rows[..SIDE].as_chunks::<LANES>().0;
    [V::load(&halves[0]), V::load(&halves[1])]
}

#[inline(always)]
fn empty_block<V: Bits>() -> Block<V> {
    [V::zero(); 2]
}
