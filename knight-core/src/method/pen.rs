//! A look round one end, a cell at a time, for boards so full that a knight has hardly anywhere to go.

use crate::model::{Cell, Offset, knight};
use crate::terrain::Terrain;

/// A pen with more cells than this, or a frontier wider than this, is for the methods that take whole tiles.
const LARGEST: usize = 32;
const WIDEST: usize = 7;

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
    end: Cell,
    /// Offsets from the end, in the order found, and the same as a bit for each.
    cells: [Offset; LARGEST + knight::JUMPS.len()],
    seen: [u32; 32],
    found: usize,
    /// How many of the cells have had their moves tried.
    done: usize,
}

impl Pen {
    #[inline(always)]
    fn new(end: Cell) -> Self {
        let mut seen = [0; 32];
        seen[0] = 1;
        Self { end, cells: [(0, 0); _], seen, found: 1, done: 0 }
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
        let (rows, cols) = self.cells[self.done];
        let here = self.end.offset((rows, cols));
        // The other end counts as open, and `seen` wraps round. Neither is worth a test on every move.
        if (here.apart(other) <= 2) | (here.apart(self.end) > 13) {
            self.found = usize::MAX;
            return;
        }
        let jumps = knight::JUMPS.iter().rev();
        let mut open = jumps.fold(0_u32, |open, jump| open << 1 | u32::from(terrain.is_open(here.offset(jump.offset))));
        while open != 0 {
            let (down, right) = knight::JUMPS[open.trailing_zeros() as usize].offset;
            let (seen, bit) = (&mut self.seen[(rows + down) as usize % 32], 1 << ((cols + right) as usize % 32));
            self.cells[self.found] = (rows + down, cols + right);
            self.found += usize::from(*seen & bit == 0);
            *seen |= bit;
            open &= open - 1;
        }
        self.done += 1;
    }
}
