//! Dijkstra's algorithm for a rook, a bishop or a queen on the classic grid, which crosses each stretch of a line once.
//!
//! A slide pays only for the cell that it lands on, and cells are expanded cheapest first. So the first slide to come to a
//! cell gives its final total, and the first cell to be expanded on a stretch between two obstacles serves all of it.
//!
//! A cell's *key* is the key of the cell that first came to it, plus its own cost. Forward that is its total, and backward
//! the total of any cell that lands on it. Keys leave out the cost of the rule, which is the same for every move.

mod flood;
mod pages;
mod queries;
mod reach;

pub use queries::{field, nearest, route};
pub use reach::reach;
