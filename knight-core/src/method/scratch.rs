use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::Scout;
use super::wave::{ANY_PLANES, AnyPiece, Gait, KNIGHT_PLANES};
use crate::model::{Cell, Error, Jump, Piece, Size, out_of_memory};
use crate::tiles::{Position, Store, most_tiles};

/// All the memory that the methods use. Each starts by resetting what it needs, so an interrupted query leaves no
/// trace.
pub struct Scratch<A: Allocator> {
    pub knight_tiles: Store<KNIGHT_PLANES, A>,
    /// For a small wave beside the aimed search.
    pub scout_tiles: Store<KNIGHT_PLANES, A>,
    pub any_tiles: Store<ANY_PLANES, A>,
    pub positions: Vec<Position, A>,
    /// For the routes of pieces other than the knight.
    pub levels: Vec<u32, A>,
    pub path: Path<A>,
}

impl<A: Allocator + Clone> Scratch<A> {
    pub fn new_in(allocator: A) -> Self {
        Self {
            knight_tiles: Store::new_in(allocator.clone()),
            scout_tiles: Store::new_in(allocator.clone()),
            any_tiles: Store::new_in(allocator.clone()),
            positions: Vec::new_in(allocator.clone()),
            levels: Vec::new_in(allocator.clone()),
            path: Path(Vec::new_in(allocator)),
        }
    }

    pub fn reserve(&mut self, piece: &Piece, size: Size) -> Result<(), Error> {
        let tiles = most_tiles(size);
        if piece.is_knight() {
            self.knight_tiles.reserve(tiles)?;
            self.scout_tiles.reserve(Scout::most_tiles(size))?;
        } else {
            self.any_tiles.reserve(tiles)?;
            make_room(&mut self.levels, (tiles + 1).saturating_mul(AnyPiece::LEVELS))?;
        }
        make_room(&mut self.positions, super::aim::most_waiting(size))?;
        make_room(&mut self.path.0, size.cells())
    }
}

/// Empties a list and gives it room for `items`. If that fails, it keeps the room that it had.
pub fn make_room<T, A: Allocator>(list: &mut Vec<T, A>, items: usize) -> Result<(), Error> {
    list.clear();
    list.try_reserve_exact(items).map_err(out_of_memory)
}

/// A route, as the index of each move among the piece's jumps.
pub struct Path<A: Allocator>(Vec<u8, A>);

impl<A: Allocator> Path<A> {
    pub fn restart(&mut self, moves: u32) -> Result<(), Error> {
        make_room(&mut self.0, moves as usize)
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    pub fn push(&mut self, jump: u8) {
        self.0.push(jump);
    }

    #[inline(always)]
    pub fn truncate(&mut self, moves: u32) {
        self.0.truncate(moves as usize);
    }

    /// Takes back the move that landed on `cell`, and gives the cell that it left.
    pub fn pop(&mut self, jumps: &[Jump], cell: Cell) -> Cell {
        let index = self.0.pop().expect("the start is on a shortest route");
        cell.offset(jumps[usize::from(index)].reversed().offset)
    }

    pub fn write(&self, jumps: &[Jump], mut cell: Cell, route: &mut [Cell]) {
        for (landing, &index) in route.iter_mut().zip(&self.0) {
            cell = cell.offset(jumps[usize::from(index)].offset);
            *landing = cell;
        }
    }
}
