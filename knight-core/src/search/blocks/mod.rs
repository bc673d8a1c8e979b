//! Block A* (Yap, Burch, Holte and Schaeffer, 2011), for a leaper with costs: A* whose queue holds blocks of cells.
//!
//! ```text
//! give the seeds a total of 0, and queue their blocks
//! while some queued block could lead to a route as cheap as the best so far:
//!     read the block and its margin from the board, and weigh its moves                   (load, weights)
//!     lower every total to the least that one move brings it, until none changes          (visit, rounds)
//!     pass what the margin was brought to the neighbours, and queue each that it improves (margin, driver)
//! ```
//!
//! A total is not final when it is first set, so the same cell is relaxed many times. That still costs less than a queue
//! would, since 32 cells take a few instructions and no branch. Whatever it does not take, it leaves to the general search.

mod clock;
mod crossing;
mod driver;
mod far;
mod frame;
mod front;
mod links;
mod load;
mod margin;
mod queries;
mod reach;
mod rounds;
mod stencil;
mod turns;
mod visit;
mod walk;
mod weights;
mod width;
mod workspace;

pub use driver::{Memory, narrow_flood};
pub use queries::{field, floods_sooner, nearest, relax, route, spare_field};
pub use reach::reach;
pub use turns::plan;
