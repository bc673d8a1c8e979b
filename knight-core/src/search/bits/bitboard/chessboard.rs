//! A board of up to 8×8 as one integer, with a byte for each row. A step is a mask and a rotation.

use super::{Bitboard, Query};
use crate::board::Layer;
use crate::kernel::{Task, Vector};
use crate::model::{Cell, CompactRule, Offset, Piece, Side, Size};
use crate::search::Nearest;
use crate::search::knight::word::knight_step;
use crate::tiles::Patch;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub(super) struct OnChessboard<'a, 'query>(pub &'a mut Query<'query>);

impl Task for OnChessboard<'_, '_> {
    type Output = Option<Nearest>;
    const IS_LARGE: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let (piece, view) = (self.0.graph.piece, &self.0.graph.view);
        let transit = view.transit().chessboard::<V>();
        let passable = if view.passable().is_plain() && view.transit().is_plain() {
            transit
        } else {
            view.passable().chessboard::<V>()
        };
        self.0.run::<V, _>(&mut Chessboard { piece, size: view.size(), passable }, transit)
    }
}

struct Chessboard<'a> {
    piece: &'a Piece,
    size: Size,
    passable: u64,
}

/// The cells from which an offset of less than 64 each way stays within the 8×8.
#[inline(always)]
fn staying((rows, cols): Offset) -> u64 {
    static MASKS: [[u64; 2]; 128] = {
        let (mut masks, mut length) = ([[0; 2]; 128], 0);
        while length < 8 {
            masks[length] = [!0 >> (8 * length), (0xff >> length) * FIRST_COLUMN];
            masks[length.wrapping_neg() % 128] = [!0 << (8 * length), (0xff << length & 0xff) * FIRST_COLUMN];
            length += 1;
        }
        masks
    };
    MASKS[rows as usize % 128][0] & MASKS[cols as usize % 128][1]
}

#[inline(always)]
fn places((rows, cols): Offset) -> u32 {
    (8 * i32::from(rows) + i32::from(cols)) as u32
}

impl Bitboard for Chessboard<'_> {
    type Set = u64;

    #[inline(always)]
    fn empty() -> u64 {
        0
    }

    #[inline(always)]
    fn any(cells: u64) -> bool {
        cells != 0
    }

    #[inline(always)]
    fn whole(&self) -> u64 {
        staying((8 - self.size.rows() as i8, 8 - self.size.cols() as i8))
    }

    #[inline(always)]
    fn read<V: Vector>(&self, layer: &Layer) -> u64 {
        layer.chessboard::<V>()
    }

    #[inline(always)]
    fn single(&self, cell: Cell) -> u64 {
        1 << ((8 * cell.row + cell.col) as u32 % 64)
    }

    #[inline(always)]
    fn rim(&self, _: u32) -> u64 {
        0
    }

    #[inline(always)]
    fn with_patch(&self, cells: u64, work: impl FnOnce(&Patch)) {
        work(&Patch::Chessboard(cells));
    }

    #[inline(always)]
    fn step(&mut self, cells: u64, side: Side) -> u64 {
        if self.piece.properties().is_knight {
            return knight_step(8, cells);
        }
        let mut landings = 0;
        for rule in self.piece.oriented(side).iter().filter(|rule| rule.moves) {
            let (mut movers, mut onward) = (cells & staying(rule.step), self.passable & staying(rule.step));
            let step = places(rule.step);
            if rule.range == CompactRule::UNLIMITED {
                // As in a block's fill, each round doubles the step.
                for round in 0..3 {
                    movers |= onward & movers.rotate_left(step << round);
                    onward &= onward.rotate_left(step << round);
                }
            } else {
                for &leg in rule.legs() {
                    movers &= staying(leg) & self.passable.rotate_right(places(leg));
                }
                (1..rule.range).for_each(|_| movers |= onward & movers.rotate_left(step));
            }
            landings |= movers.rotate_left(step);
        }
        landings
    }
}
