//! A cell as C sees it.

use knight_core::Cell;

use crate::pointer::Entry;

/// A place on a board, counted from zero.
#[repr(C)]
pub struct KnightCell {
    pub row: i32,
    pub col: i32,
}

// SAFETY: both are `repr(C)` with the same two `i32` fields.
unsafe impl Entry<Cell> for KnightCell {}
