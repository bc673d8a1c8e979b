//! The fewest knight moves between two cells of a board with obstacles.

#![no_std]

mod board;
mod cell;
mod distance;
mod error;
mod flood;
mod grid;
mod piece;
mod search;
mod size;

pub use allocator_api2;
pub use board::Board;
pub use cell::Cell;
pub use distance::{Distance, open_distance};
pub use error::Error;
pub use grid::Grid;
pub use piece::{Move, Piece};
pub use search::Search;
pub use size::Size;

/// The name of the vector kernel in use.
pub fn kernel_name() -> &'static core::ffi::CStr {
    c"portable"
}
