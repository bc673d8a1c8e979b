//! The reference for every test: one plain breadth-first search, written to be obviously right.
//!
//! It shares no code with the library, and answers with the numbers that the C API uses. Cells are `(row, col)` and
//! must be on the board.

#![forbid(unsafe_code)]

mod board;
mod piece;
mod random;
mod search;

pub use board::{Board, Cell};
pub use piece::{Move, horse, knight, leaper};
pub use random::Random;
pub use search::{BEYOND_LIMIT, Search, UNREACHABLE};
