use super::block::load_rows;
use super::{Block, Corner, Obstacles, OpenBits, SIDE, Source, Word};
use crate::kernel::Vector;
use crate::model::knight::JumpSet;
use crate::model::{ByteSet, Cell, Size};

/// The open cells of a kept board that are of certain kinds. To a search, all the others are obstacles.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub(super) open: OpenBits<'a>,
    /// `None` if every open cell is of those kinds.
    pub(super) filter: Option<Filter<'a>>,
    /// A cell that is in the layer whatever the board says.
    pub(super) also: Option<Cell>,
}

#[derive(Clone, Copy)]
pub(super) struct Filter<'a> {
    /// Empty if every cell is of kind 0, which is then not wanted.
    pub kinds: &'a [u8],
    pub wanted: &'a ByteSet,
}

impl Filter<'_> {
    /// A bit for each wanted cell among the 32 from a row-major place on.
    #[inline(always)]
    fn run<V: Vector>(self, first: usize) -> u32 {
        match self.kinds.get(first..).and_then(<[u8]>::first_chunk) {
            Some(kinds) => V::members(kinds, self.wanted),
            None => 0,
        }
    }

    /// The first so many rows of a block. Cells off the board get any value.
    #[inline(always)]
    fn rows<V: Vector>(self, size: Size, corner: Corner, count: usize) -> [u32; SIDE] {
        let mut rows = [0; SIDE];
        let (first_col, skipped) = (corner.col.max(0), (-corner.col).max(0));
        for row in corner.row.max(0)..(corner.row + count as i64).min(size.rows().into()) {
            let first = (row * i64::from(size.cols()) + first_col) as usize;
            rows[(row - corner.row) as usize % SIDE] = self.run::<V>(first) << skipped;
        }
        rows
    }
}

impl Layer<'_> {
    /// Whether it holds just the open cells.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.filter.is_none() && self.also.is_none()
    }

    /// The cells of a board of up to 8×8, with a byte for each row.
    #[inline(always)]
    pub fn chessboard<V: Vector>(&self) -> u64 {
        let (open, mut wanted) = (self.open.chessboard(), 0);
        let also = self.also.map_or(0, |cell| 1 << ((8 * cell.row + cell.col) as u32 % 64));
        let Some(filter) = self.filter else { return open | also };
        for row in 0..self.open.size.rows() {
            wanted |= u64::from(filter.run::<V>((row * self.open.size.cols()) as usize) as u8) << (8 * row);
        }
        open & wanted | also
    }

    #[inline(always)]
    pub fn block<V: Vector>(&self, corner: Corner) -> Block<V> {
        self.first_rows(corner, SIDE)
    }

    /// As [`Self::block`], with any value after so many rows.
    #[inline(always)]
    pub fn rows<V: Vector>(&self, corner: Corner, count: usize) -> [u32; SIDE] {
        let block = self.first_rows::<V>(corner, count);
        bytemuck::cast([block[0].lanes(), block[1].lanes()])
    }

    #[inline(always)]
    pub fn row<V: Vector>(&self, first: Corner) -> u32 {
        self.rows::<V>(first, 1)[0]
    }

    #[inline(always)]
    fn first_rows<V: Vector>(&self, corner: Corner, count: usize) -> Block<V> {
        let open = self.open.block::<V>(corner);
        if self.is_plain() || !corner.overlaps(self.open.size) {
            return open;
        }
        V::out_of_line(
            #[inline(always)]
            || {
                let mut cells = open;
                if let Some(filter) = self.filter {
                    let wanted = load_rows::<V>(&filter.rows::<V>(self.open.size, corner, count));
                    cells = [open[0] & wanted[0], open[1] & wanted[1]];
                }
                if let Some(cell) = self.also.filter(|&cell| corner.gap(cell) == (0, 0)) {
                    let mut rows = [0; SIDE];
                    rows[(i64::from(cell.row) - corner.row) as usize] = 1 << (i64::from(cell.col) - corner.col);
                    let also = load_rows::<V>(&rows);
                    cells = [cells[0] | also[0], cells[1] | also[1]];
                }
                cells
            },
        )
    }
}

impl Obstacles for Layer<'_> {
    #[inline(always)]
    fn size(self) -> Size {
        self.open.size
    }

    #[inline(always)]
    fn is_open(self, cell: Cell) -> bool {
        self.open.is_open(cell)
            && self.filter.is_none_or(|Filter { kinds, wanted }| {
                kinds.get(self.open.size.index(cell)).is_some_and(|&kind| wanted.contains(kind))
            })
            || self.also == Some(cell)
    }

    #[inline(always)]
    fn open_jumps(self, from: Cell) -> JumpSet {
        match self.open.five_by_five(from).filter(|_| self.is_plain()) {
            Some(cells) => JumpSet::from_rows(|down| cells[(down + 2) as usize] as u32),
            None => JumpSet::from_fn(|offset| self.is_open(from.offset(offset))),
        }
    }

    #[inline(always)]
    fn source(&self) -> Source<'_> {
        Source::Layer(self)
    }

    #[inline(always)]
    fn word<V: Vector, W: Word>(self) -> W {
        debug_assert!(self.also.is_none(), "only legs read such a layer");
        let (open, mut wanted) = (self.open.word::<W>(), W::EMPTY);
        let Some(filter) = self.filter else { return open };
        for first in (0..W::BITS).step_by(SIDE) {
            wanted = wanted | W::from(filter.run::<V>(first)) << first;
        }
        open & wanted
    }
}
