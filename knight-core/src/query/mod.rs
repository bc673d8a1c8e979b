//! The public queries. Each checks its arguments before it changes anything.

mod field;
mod nearest;
mod one_call;
mod reach;
mod route;
mod search;
mod slices;
mod wave_query;

pub use search::Search;
