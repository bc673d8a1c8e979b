//! A search's picture of the board: 32×32 tiles of bit planes, made as the search reaches them.

pub mod fold;
mod frame;
mod plane;
mod read;
mod store;
mod tile;
mod tiling;

pub use plane::{Plane, Spot};
pub use read::read;
pub use store::{Store, most_tiles, usual_tiles};
pub use tile::{Direction, NOWHERE, Position, Tile, TileId, UNLISTED};
pub use tiling::Tiling;
