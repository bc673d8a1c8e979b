//! The public queries. Each checks its arguments before it changes anything.

mod field;
mod flood;
mod nearest;
mod one_call;
mod reach;
mod route;
mod search;
mod slices;

pub use search::Search;
