use crate::Error;

/// A jump, and the leg that must be on the board and open, both as offsets from the cell left. (0, 0) is no leg.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    pub row: i32,
    pub col: i32,
    pub leg_row: i32,
    pub leg_col: i32,
}

/// The moves of one kind of piece.
#[derive(Clone, Debug)]
pub struct Piece {
    moves: [Move; Self::MAX_MOVES],
    count: usize,
}

impl Piece {
    pub const MAX_MOVES: usize = 64;
    pub const MAX_OFFSET: i32 = 31;

    pub fn knight() -> Self {
        Self::of(&leaps(1, 2))
    }

    pub fn horse() -> Self {
        Self::of(&leaps(1, 2).map(|leap| Move { leg_row: leap.row / 2, leg_col: leap.col / 2, ..leap }))
    }

    pub fn leaper(m: i32, n: i32) -> Result<Self, Error> {
        if m < 0 || n < 0 { Err(Error::Argument) } else { Self::with_moves(&leaps(m, n)) }
    }

    pub fn with_moves(moves: &[Move]) -> Result<Self, Error> {
        let near = |offset: &i32| (-Self::MAX_OFFSET..=Self::MAX_OFFSET).contains(offset);
        let usable = |m: &Move| (m.row, m.col) != (0, 0) && [m.row, m.col, m.leg_row, m.leg_col].iter().all(near);
        let valid = (1..=Self::MAX_MOVES).contains(&moves.len()) && moves.iter().all(usable);
        if valid { Ok(Self::of(moves)) } else { Err(Error::Argument) }
    }

    fn of(moves: &[Move]) -> Self {
        let mut piece = Self { moves: [Move::default(); Self::MAX_MOVES], count: moves.len() };
        piece.moves[..moves.len()].copy_from_slice(moves);
        piece
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves[..self.count]
    }
}

fn leaps(m: i32, n: i32) -> [Move; 8] {
    [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)].map(|(row, col)| Move {
        row,
        col,
        ..Move::default()
    })
}
