//! A board of the library beside its plain twin.

use std::ptr;
use std::rc::Rc;

use knight_exports::board::*;
use knight_exports::status::{KNIGHT_ERROR_SIZE, KNIGHT_OK};
use knight_plain as plain;

use crate::input::Input;
use crate::terrain;

pub struct Board {
    pub handle: *mut KnightBoard,
    pub plain: plain::Board,
    /// Replaced on every change, so that it is the same allocation only for this board as it is now.
    pub stamp: Rc<()>,
}

impl Board {
    pub fn new(input: &mut Input) -> Self {
        let mut plain = terrain::board(input);
        let blocked = 1 + input.below(255) as u8;
        plain.tiles.iter_mut().for_each(|tile| *tile *= blocked);

        // With a table, the tiles are stored inverted.
        let (padding, flip) = (input.below(4) as usize, input.pick(&[0, 0xff]));
        let table: [u8; 256] = std::array::from_fn(|tile| tile as u8 ^ flip);
        let rows = plain.tiles.chunks(plain.cols as usize).map(|row| row.iter().map(|tile| tile ^ flip).collect());
        let tiles = rows.collect::<Vec<Vec<u8>>>().join(&[7; 3][..padding]);

        let board = Self::unloaded(plain);
        let (stride, table) =
            (board.plain.cols as usize + padding, if flip == 0 { ptr::null() } else { table.as_ptr() });
        assert_eq!(unsafe { knight_board_load(board.handle, tiles.as_ptr(), stride, table) }, KNIGHT_OK);
        board
    }

    pub fn duplicate(&self) -> Self {
        let mut board = Self::unloaded(self.plain.clone());
        board.copy_from(self);
        board
    }

    pub fn copy_from(&mut self, other: &Self) {
        let fits = (self.plain.rows, self.plain.cols) == (other.plain.rows, other.plain.cols);
        let result = unsafe { knight_board_copy(self.handle, other.handle) };
        assert_eq!(result, if fits { KNIGHT_OK } else { KNIGHT_ERROR_SIZE });
        if fits {
            self.plain = other.plain.clone();
            self.stamp = Rc::default();
        }
    }

    /// Blocks or opens one cell or a whole shape. The next cell chosen is often near it.
    pub fn paint(&mut self, input: &mut Input) {
        let (centre, blocked) = (input.cell_on(&self.plain), input.pick(&[1, -1, 256, 0]));
        let cells = if input.flag() { vec![centre] } else { terrain::shape(&self.plain, centre, &mut input.random()) };
        for cell in cells {
            assert_eq!(unsafe { knight_board_get(self.handle, cell.0, cell.1) }, i32::from(!self.plain.is_open(cell)));
            assert_eq!(unsafe { knight_board_set(self.handle, cell.0, cell.1, blocked) }, KNIGHT_OK);
            self.plain.set(cell, blocked != 0);
            self.stamp = Rc::default();
        }
    }

    fn unloaded(plain: plain::Board) -> Self {
        let mut handle = ptr::null_mut();
        assert_eq!(unsafe { knight_board_new(plain.rows, plain.cols, ptr::null(), &mut handle) }, KNIGHT_OK);
        Self { handle, plain, stamp: Rc::default() }
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        unsafe { knight_board_free(self.handle) };
    }
}
