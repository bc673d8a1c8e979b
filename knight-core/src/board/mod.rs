//! Where a piece may go: on the caller's bytes, or on a kept board with its terrain.

mod bits;
mod block;
mod grid;
mod kept;
mod kinds;
mod layer;
mod links;
mod stamp;
pub(crate) mod summary;
mod view;
mod word;

use bits::OpenBits;
pub use block::{Block, Corner, SIDE, load_rows};
pub use grid::Grid;
pub use kept::Board;
pub use layer::Layer;
pub use links::Links;
pub use stamp::Stamp;
pub use view::View;
pub use word::Word;

use crate::kernel::Vector;
use crate::model::knight::JumpSet;
use crate::model::{Cell, Offset, Size};

/// Obstacles, for the searches that look at single cells, which are compiled for both [`Grid`] and [`Layer`].
pub trait Obstacles: Copy {
    fn size(self) -> Size;

    /// False off the board.
    fn is_open(self, cell: Cell) -> bool;

    /// The knight's jumps that land on an open cell.
    fn open_jumps(self, from: Cell) -> JumpSet;

    /// How many landings in a row are open, up to `most`, as two steps are taken in turn. Only the first may leave the board.
    #[inline(always)]
    fn open_along(self, mut from: Cell, steps: [Offset; 2], most: u32) -> u32 {
        count_in_turns(most, |turn| {
            from = from.offset(steps[turn]);
            self.is_open(from)
        })
    }

    /// The open cells of a board that fits the word, and has under 64 columns.
    fn word<V: Vector, W: Word>(self) -> W;

    /// Starts fetching the rows between two near cells, so that a search does not wait for each in turn.
    #[inline(always)]
    fn prefetch(self, _from: Cell, _to: Cell) {}

    fn source(&self) -> Source<'_>;
}

/// How many times in a row `holds` is true, up to `most`, as it is given 0 and 1 in turn.
#[inline(always)]
fn count_in_turns(most: u32, mut holds: impl FnMut(usize) -> bool) -> u32 {
    for pair in 0..most / 2 {
        if !holds(0) {
            return 2 * pair;
        }
        if !holds(1) {
            return 2 * pair + 1;
        }
    }
    most - u32::from(most % 2 == 1 && !holds(0))
}

/// Obstacles, for the searches that read whole blocks. One branch for each block spares a copy of their code.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Bytes(&'a Grid<'a>),
    Layer(&'a Layer<'a>),
    Open(&'a Size),
}

impl Source<'_> {
    #[inline(always)]
    pub fn size(self) -> Size {
        match self {
            Self::Bytes(grid) => grid.size(),
            Self::Layer(layer) => layer.size(),
            Self::Open(size) => *size,
        }
    }

    #[inline(always)]
    pub fn is_open(self, cell: Cell) -> bool {
        match self {
            Self::Bytes(grid) => grid.is_open(cell),
            Self::Layer(layer) => layer.is_open(cell),
            Self::Open(size) => size.contains(cell),
        }
    }

    #[inline(always)]
    pub fn open_jumps(self, from: Cell) -> JumpSet {
        match self {
            Self::Bytes(grid) => grid.open_jumps(from),
            Self::Layer(layer) => layer.open_jumps(from),
            Self::Open(size) => JumpSet::on_board(*size, from),
        }
    }

    /// The open cells of a block. Everything off the board is blocked.
    #[inline(always)]
    pub fn block<V: Vector>(self, corner: Corner) -> Block<V> {
        match self {
            Self::Bytes(grid) => grid.block(corner),
            Self::Layer(layer) => layer.block(corner),
            Self::Open(size) => block::on_board(*size, corner),
        }
    }
}
