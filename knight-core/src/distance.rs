/// The answer to a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    /// The fewest moves.
    Moves(u32),
    /// No route exists.
    Unreachable,
    /// A move limit is set, and no route exists within it.
    BeyondLimit,
}

impl Distance {
    pub fn moves(self) -> Option<u32> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }

    /// The distance as an entry of a field: the moves, -1 or -2.
    pub fn code(self) -> i32 {
        match self {
            Self::Moves(moves) => moves as i32,
            Self::Unreachable => -1,
            Self::BeyondLimit => -2,
        }
    }

    /// Reads an entry of a field.
    pub fn from_code(code: i32) -> Option<Self> {
        match code {
            0.. => Some(Self::Moves(code as u32)),
            -1 => Some(Self::Unreachable),
            -2 => Some(Self::BeyondLimit),
            _ => None,
        }
    }
}

/// Knight moves across an offset on an endless open board.
pub fn open_distance(row_offset: i32, col_offset: i32) -> u32 {
    let (rows, cols) = (u64::from(row_offset.unsigned_abs()), u64::from(col_offset.unsigned_abs()));
    match (rows.max(cols), rows.min(cols)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            let bound = long.div_ceil(2).max((long + short).div_ceil(3));
            (bound + (bound + long + short) % 2) as u32
        }
    }
}
