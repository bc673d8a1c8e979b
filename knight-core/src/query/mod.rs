//! The public queries. Each checks its arguments, then runs as one [`Task`](crate::kernel::Task) on the best kernel.

mod field;
mod flood;
mod nearest;
mod one_call;
mod reach;
mod route;
mod search;
mod slices;

pub use search::Search;
