//! The ways to search. [`scalar`] answers everything, and each of the others is exact or says that it does not know.

pub mod bits;
pub mod blocks;
pub mod corridor;
pub mod ida;
pub mod jumps;
pub mod knight;
pub mod lines;
mod listing;
pub mod one_move;
mod outcome;
mod path;
mod request;
pub mod scalar;
mod scratch;
pub mod two_slides;

pub use listing::{Listing, Lists, Slices};
pub use outcome::{Nearest, Outcome, Stop, finished};
pub use path::Path;
pub use request::{Flood, Request, Trip, Visitor};
pub use scratch::{Scratch, clear_with_room};

pub use crate::model::{Budget, NO_LIMIT};
