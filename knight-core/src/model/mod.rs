//! The nouns of the field, and the rules that follow from them alone.

mod bound;
mod budget;
mod byte_set;
mod cell;
mod distance;
mod error;
mod field;
pub mod knight;
mod link;
mod norm;
mod notation;
mod piece;
mod rule;
mod settings;
mod side;
mod size;
mod terrain;
mod topology;

pub use bound::{LowerBound, Offsets};
pub use budget::Budget;
pub use byte_set::{ByteSet, ones};
pub use cell::{Cell, Offset};
pub use distance::Distance;
pub use error::{Error, out_of_memory};
pub use field::Field;
pub use knight::open_distance;
pub use link::{Link, LinkMeaning, LinkTable};
pub use norm::{Norm, Slack};
pub use notation::ParsePieceError;
pub use piece::{Move, Piece};
pub use rule::{CompactRule, Rule};
pub use settings::{NO_LIMIT, Points, Settings, TOO_FAR};
pub use side::Side;
pub use size::Size;
pub use terrain::{Flags, Terrain, TerrainTable};
pub use topology::{Layout, Topology};
