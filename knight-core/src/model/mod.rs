//! The nouns of the field, and the rules that follow from them alone.

mod cell;
mod distance;
mod error;
pub mod knight;
mod piece;
mod size;

pub use cell::{Cell, Offset};
pub use distance::Distance;
pub use error::{Error, out_of_memory};
pub use knight::open_distance;
pub use piece::{Jump, Move, Piece};
pub use size::Size;
