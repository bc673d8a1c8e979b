//! How the blocks lie on the board, and how a block lies in a buffer.
//!
//! A buffer is flat: one row of the block and its margin follows another, so a move is the same distance from every cell,
//! and 32 lanes at a time are relaxed wherever the rows end.
//!
//! ```text
//! m m m m m m      m  the margin, which belongs to the neighbours
//! m . . . . m
//! m . . . . m      m m m m m m m . . . . m m . . . . m m m m m m m
//! m m m m m m                  ^ the first lane of row FIRST_ROW
//! ```
//!
//! Where rows of hexes are shifted, every second row begins a lane sooner. A move is then the same distance from a row of
//! either parity.

use core::ops::Range;

use super::width::Width;
use crate::board::{Corner, SIDE};
use crate::kernel::ROW;
use crate::model::{Cell, Layout, Offset, Size};
use crate::tuning::blocks as tuning;

/// The rows of lanes before a block's own, for its margin and for what that reads.
pub const FIRST_ROW: usize = 7;

/// The most lines that a block and its margin may have each way, so that every read stays inside a buffer.
#[inline(always)]
fn most_lines(width: Width, radius: u8) -> u32 {
    match (width, radius) {
        (Width::Narrow, ..=2) => 32,
        (Width::Narrow, _) => 29,
        (Width::Wide, ..=1) => 18,
        (Width::Wide, _) => 20,
    }
}

/// The blocks along the rows, or along the columns.
#[derive(Clone, Copy)]
pub struct Axis {
    /// The first line of the first block, which may be off the board, and the lines of each.
    first: i32,
    pub lines: u32,
    pub blocks: u32,
    /// The lines of a neighbour that a move or a leg can reach. It is 0 if there is only one block.
    pub margin: u32,
}

impl Axis {
    /// `wanted` are the lines that matter. If they are too many for one block, some block has the centre in its middle.
    #[inline(always)]
    fn new(wanted: Range<i64>, centre: Option<i32>, (most, usual): (u32, u32), margin: u32) -> Self {
        // Blocks begin on even lines, so that the shifted lines of hexes are the same in each.
        let first = wanted.start & !1;
        if wanted.end - first <= most.into() {
            return Self { first: first as i32, lines: (wanted.end - first) as u32, blocks: 1, margin: 0 };
        }
        let lines = usual.min(most - 2 * margin) & !1;
        let past = centre.map_or(0, |centre| ((centre as u32 - first as u32 + lines / 2 + 1) % lines) & !1);
        let first = first - i64::from((lines - past) % lines);
        Self { first: first as i32, lines, blocks: ((wanted.end - first) as u32).div_ceil(lines), margin }
    }

    /// A line's block, and its place there. The block is past the last if the line is in none.
    #[inline(always)]
    fn locate(self, line: i32) -> (u32, u32) {
        let line = line.wrapping_sub(self.first) as u32;
        if self.blocks == 1 { (u32::from(line >= self.lines), line) } else { (line / self.lines, line % self.lines) }
    }

    #[inline(always)]
    fn start(self, block: u32) -> i64 {
        i64::from(self.first) + i64::from(block) * i64::from(self.lines)
    }
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub down: Axis,
    pub across: Axis,
    pub width: Width,
    /// The lanes from one row of cells to the next, or one more where that begins sooner.
    pub stride: usize,
    /// For an even row and an odd one, 1 if the next begins sooner.
    shear: [usize; 2],
    outer: (usize, usize),
    /// The rows of lanes that a block takes, and that a move can cross.
    pub rows: usize,
    pub reach: usize,
    pub radius: usize,
}

/// A block's row and column.
pub type Place = (u32, u32);

/// The part of the board that a search can touch.
#[derive(Clone, Copy)]
pub enum Extent {
    Board,
    /// The whole board, for a search that spreads from this cell.
    From(Cell),
    /// The same, where it is unlikely to go far.
    Near(Cell),
    /// No more than so many moves from this cell.
    Within(Cell, u32),
}

impl Extent {
    /// For a search from a cell for the nearest of some others.
    #[inline(always)]
    pub fn towards(from: Cell, targets: &[Cell]) -> Self {
        let Some(&to) = targets.iter().min_by_key(|to| from.chebyshev(**to)) else { return Self::From(from) };
        let middle = Cell::new(from.row.midpoint(to.row), from.col.midpoint(to.col));
        match from.chebyshev(to) {
            ..=tuning::NEAR => Self::Near(middle),
            gap => Self::From(if gap < tuning::SIDE { middle } else { from }),
        }
    }
}

/// A block with its margin.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: Corner,
    /// That cell's lane in a buffer.
    pub lane: usize,
    pub lines: usize,
    /// A bit for each column.
    pub cols: u32,
}

impl Window {
    /// The row-major place of its first cell, on a board that need not hold it.
    #[inline(always)]
    pub fn index(self, board: Size) -> i64 {
        self.first.row * i64::from(board.cols()) + self.first.col
    }
}

impl Frame {
    #[inline(always)]
    pub fn new(board: Size, extent: Extent, (piece, layout): (Size, Layout), radius: u8, width: Width) -> Self {
        let (centre, span) = match extent {
            Extent::Board => (None, u32::MAX),
            Extent::From(centre) | Extent::Near(centre) => (Some(centre), u32::MAX),
            Extent::Within(centre, moves) => (Some(centre), moves.saturating_mul(radius.into())),
        };
        let axis = |count: i32, centre: Option<i32>, covered: i32, usual: u32, spare: u32| {
            let (middle, span) = (i64::from(centre.unwrap_or(0)), i64::from(span));
            // One read of the board is 32 cells each way, and a large piece looks past its own cell.
            let most = (SIDE as u32 + 1 - covered as u32).min(most_lines(width, radius) - spare);
            let (most, usual) = match extent {
                Extent::Within(..) => (most, most),
                Extent::Near(_) => (most.min(tuning::SMALL_SIDE), usual),
                _ => (most, usual),
            };
            Axis::new(
                (middle - span).max(0)..(middle + span + 1).min(count.into()),
                centre,
                (most, usual),
                radius.into(),
            )
        };
        let down = axis(board.rows(), centre.map(|cell| cell.row), piece.rows(), tuning::SIDE, 0);
        let across =
            axis(board.cols(), centre.map(|cell| cell.col), piece.cols(), SIDE as u32, layout.shifts_rows().into());
        let (radius, shear) =
            (usize::from(radius), [Layout::HexEvenRows, Layout::HexOddRows].map(|rows| usize::from(layout == rows)));
        let stride = (across.lines + across.margin) as usize + radius + shear[0] + shear[1];
        let reach = (radius * stride + radius).div_ceil(ROW);
        let mut frame = Self { down, across, width, stride, shear, outer: (0, 0), rows: 0, reach, radius };
        let (margin, lines) = (down.margin as isize, down.lines as isize);
        let [above, own, all] =
            [-margin, lines, lines + margin].map(|row| frame.line(row).unsigned_abs().div_ceil(ROW));
        (frame.rows, frame.outer) = (own, (FIRST_ROW - above, FIRST_ROW + all));
        frame
    }

    /// The lanes from the block's first row of cells to another.
    #[inline(always)]
    pub fn line(&self, row: isize) -> isize {
        row * self.stride as isize - ((row + self.shear[0] as isize) >> 1) * (self.shear[0] + self.shear[1]) as isize
    }

    /// The lanes from a row of cells to the next.
    #[inline(always)]
    pub fn pitch(&self, row: usize) -> usize {
        self.stride - self.shear[row % 2]
    }

    #[inline(always)]
    pub fn is_one_block(&self) -> bool {
        self.down.margin + self.across.margin == 0
    }

    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.down.blocks as usize * self.across.blocks as usize
    }

    /// The block's own rows of lanes.
    #[inline(always)]
    pub fn inner(&self) -> Range<usize> {
        FIRST_ROW..FIRST_ROW + self.rows
    }

    /// Those with its margin above and below.
    #[inline(always)]
    pub fn outer(&self) -> Range<usize> {
        self.outer.0..self.outer.1
    }

    /// The lanes that an offset spans, which on shifted rows is in axial coordinates.
    #[inline(always)]
    pub fn distance(&self, (rows, cols): Offset) -> isize {
        isize::from(rows) * self.stride as isize + isize::from(cols)
    }

    /// A cell's lane in a buffer, by its row and column from the block's corner.
    #[inline(always)]
    pub fn lane(&self, row: i64, col: i64) -> usize {
        (FIRST_ROW as i64 * ROW as i64 + self.line(row as isize) as i64 + col + i64::from(self.across.margin)) as usize
    }

    /// A cell's block, and its lane among that block's totals. `None` if the search cannot touch it.
    #[inline(always)]
    pub fn locate(&self, cell: Cell) -> Option<(Place, usize)> {
        let ((down, row), (across, col)) = (self.down.locate(cell.row), self.across.locate(cell.col));
        let lane = || self.line(row as isize) as usize + col as usize + self.across.margin as usize;
        (down < self.down.blocks && across < self.across.blocks).then(|| ((down, across), lane()))
    }

    #[inline(always)]
    pub fn corner(&self, (down, across): Place) -> Corner {
        Corner { row: self.down.start(down), col: self.across.start(across) }
    }

    #[inline(always)]
    pub fn window(&self, corner: Corner) -> Window {
        let (above, left) = (i64::from(self.down.margin), i64::from(self.across.margin));
        Window {
            first: corner.offset(-above, -left),
            lane: self.lane(-above, -left),
            lines: (self.down.lines + 2 * self.down.margin) as usize,
            cols: u32::MAX >> (SIDE as u32 - self.across.lines - 2 * self.across.margin),
        }
    }

    /// The opposite of [`Self::lane`], for the block's own rows.
    #[inline(always)]
    pub fn cell(&self, corner: Corner, lane: usize) -> Cell {
        let lane = (lane - FIRST_ROW * ROW) as isize;
        let row = (1..).take_while(|&row| self.line(row) <= lane).count();
        corner.offset(0, -i64::from(self.across.margin)).cell(row as u32, (lane - self.line(row as isize)) as u32)
    }

    /// A cell's lane in the buffers of a block, if it is in that block or its margin.
    #[inline(always)]
    pub fn lane_near(&self, corner: Corner, cell: Cell) -> Option<usize> {
        let (row, col) = (i64::from(cell.row) - corner.row, i64::from(cell.col) - corner.col);
        let is_near =
            |line: i64, axis: Axis| (-i64::from(axis.margin)..i64::from(axis.lines + axis.margin)).contains(&line);
        (is_near(row, self.down) && is_near(col, self.across)).then(|| self.lane(row, col))
    }
}
