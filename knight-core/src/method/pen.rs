//! A look round one end, a cell at a time, for boards so full that a knight has hardly anywhere to go.

use crate::model::{Cell, knight};
use crate::terrain::Terrain;

/// A pen with more cells than this, or a frontier wider than this, is for the methods that take whole tiles.
const LARGEST: usize = 24;
const WIDEST: usize = 6;

/// Whether either end is proven to be shut in, away from the other. They take turns, so the smaller pen ends it.
#[inline(never)]
pub fn is_penned(terrain: &impl Terrain, from: Cell, to: Cell) -> bool {
    let mut pens = [Pen::new(from), Pen::new(to)];
    while pens[0].is_small() | pens[1].is_small() {
        for (pen, other) in pens.iter_mut().zip([to, from]) {
            if pen.is_small() {
                pen.grow(terrain, other);
            }
        }
        if pens[0].is_closed() | pens[1].is_closed() {
            return true;
        }
    }
    false
}

struct Pen {
    /// Each cell's offset from the end, a byte for each axis, in the order found. The rest repeat one of them.
    cells: [u16; LARGEST + knight::JUMPS.len()],
    end: Cell,
    found: usize,
    /// How many of the cells have had their moves tried.
    done: usize,
}

impl Pen {
    #[inline(always)]
    fn new(end: Cell) -> Self {
        Self { cells: [0; LARGEST + knight::JUMPS.len()], end, found: 1, done: 0 }
    }

    #[inline(always)]
    fn is_small(&self) -> bool {
        (self.found <= LARGEST) & (self.found - self.done <= WIDEST)
    }

    #[inline(always)]
    fn is_closed(&self) -> bool {
        self.done == self.found
    }

    #[inline(always)]
    fn grow(&mut self, terrain: &impl Terrain, other: Cell) {
        let [rows, cols] = self.cells[self.done].to_le_bytes().map(u8::cast_signed);
        let here = self.end.offset((rows, cols));
        if here.row.abs_diff(other.row).max(here.col.abs_diff(other.col)) <= 2 {
            // The other end counts as open, which is not worth a test on every move.
            self.found = usize::MAX;
            return;
        }
        let jumps = knight::JUMPS.iter().rev();
        let mut open = jumps.fold(0_u32, |open, jump| open << 1 | u32::from(terrain.is_open(here.offset(jump.offset))));
        while open != 0 {
            let (down, right) = knight::JUMPS[open.trailing_zeros() as usize].offset;
            let cell = u16::from_le_bytes([rows + down, cols + right].map(i8::cast_unsigned));
            let seen = self.cells.iter().fold(false, |seen, &other| seen | (other == cell));
            self.cells[self.found] = cell;
            self.found += usize::from(!seen);
            open &= open - 1;
        }
        self.done += 1;
    }
}
