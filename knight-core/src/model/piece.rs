use core::fmt;

use super::{Cell, Error, Offset, knight};

/// A jump, and the leg that must be on the board and open for it, both as offsets from the cell that it leaves.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// Rows jumped, downwards.
    pub row: i32,
    /// Columns jumped, to the right.
    pub col: i32,
    /// The leg's row. A leg of (0, 0) is no leg.
    pub leg_row: i32,
    /// The leg's column.
    pub leg_col: i32,
}

/// A checked [`Move`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jump {
    pub offset: Offset,
    pub leg: Option<Offset>,
}

impl Jump {
    /// The same jump as seen from the cell that it lands on.
    pub fn reversed(self) -> Self {
        let (rows, cols) = self.offset;
        Self { offset: (-rows, -cols), leg: self.leg.map(|leg| (leg.0 - rows, leg.1 - cols)) }
    }
}

/// The moves of one kind of piece. The default is the knight.
///
/// ```
/// use knight_core::{Move, Piece};
///
/// let camel = Piece::leaper(1, 3)?;
/// let pawn = Piece::with_moves(&[
///     Move { row: 1, col: 0, leg_row: 0, leg_col: 0 },
///     Move { row: 2, col: 0, leg_row: 1, leg_col: 0 }, // only over an open cell
/// ])?;
/// # Ok::<(), knight_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Piece {
    /// Sorted by offset.
    jumps: [Jump; Self::MAX_MOVES],
    count: usize,
    is_knight: bool,
}

impl Piece {
    /// The most moves that a piece may have.
    pub const MAX_MOVES: usize = 64;
    /// How far a move or a leg may reach along each axis.
    pub const MAX_OFFSET: i32 = 31;

    /// The knight of chess.
    pub fn knight() -> Self {
        Self::of(&leaps(1, 2))
    }

    /// The horse of xiangqi: a knight whose leg is one step along the longer axis.
    pub fn horse() -> Self {
        Self::of(&leaps(1, 2).map(|leap| Move { leg_row: leap.row / 2, leg_col: leap.col / 2, ..leap }))
    }

    /// Every (±m, ±n) and (±n, ±m).
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] unless both are from 0 to [`Self::MAX_OFFSET`], and one is above 0.
    pub fn leaper(m: i32, n: i32) -> Result<Self, Error> {
        if m < 0 || n < 0 { Err(Error::Argument) } else { Self::with_moves(&leaps(m, n)) }
    }

    /// A piece of your own. A jump may be listed with several legs, and any open one allows it.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] unless there are 1 to [`Self::MAX_MOVES`] moves, none of them (0, 0), with every offset
    /// within ±[`Self::MAX_OFFSET`].
    pub fn with_moves(moves: &[Move]) -> Result<Self, Error> {
        let near = |offset: &i32| (-Self::MAX_OFFSET..=Self::MAX_OFFSET).contains(offset);
        let usable = |m: &Move| (m.row, m.col) != (0, 0) && [m.row, m.col, m.leg_row, m.leg_col].iter().all(near);
        let valid = (1..=Self::MAX_MOVES).contains(&moves.len()) && moves.iter().all(usable);
        if valid { Ok(Self::of(moves)) } else { Err(Error::Argument) }
    }

    fn of(moves: &[Move]) -> Self {
        let mut piece = Self { jumps: [Jump::default(); Self::MAX_MOVES], count: 0, is_knight: false };
        for step in moves {
            let leg = Some((step.leg_row as i8, step.leg_col as i8)).filter(|&leg| leg != (0, 0));
            let jump = Jump { offset: (step.row as i8, step.col as i8), leg };
            if !piece.jumps().contains(&jump) {
                let place = piece.jumps().partition_point(|other| other.offset < jump.offset);
                piece.jumps.copy_within(place..piece.count, place + 1);
                piece.jumps[place] = jump;
                piece.count += 1;
            }
        }
        piece.is_knight = piece.jumps() == knight::JUMPS;
        piece
    }

    #[inline]
    pub(crate) fn jumps(&self) -> &[Jump] {
        &self.jumps[..self.count]
    }

    #[inline]
    pub(crate) fn is_knight(&self) -> bool {
        self.is_knight
    }

    /// The index of the jump that the unique route takes, of those whose leg `is_open` and whose landing
    /// `keeps_shortest`.
    #[inline(always)]
    pub(crate) fn next_on_route(
        &self,
        from: Cell,
        to: Cell,
        is_open: impl Fn(Cell) -> bool,
        mut keeps_shortest: impl FnMut(Cell) -> bool,
    ) -> Option<u8> {
        let shortest = (0..).zip(self.jumps()).filter(|(_, jump)| {
            jump.leg.is_none_or(|leg| is_open(from.offset(leg))) && keeps_shortest(from.offset(jump.offset))
        });
        let (down, right) = ((to.row - from.row).into(), (to.col - from.col).into());
        shortest.min_by_key(|(_, jump)| Cell::rank(jump.offset, down, right)).map(|(index, _)| index)
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Piece").field(&self.jumps()).finish()
    }
}

fn leaps(m: i32, n: i32) -> [Move; 8] {
    let offsets = [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)];
    offsets.map(|(row, col)| Move { row, col, leg_row: 0, leg_col: 0 })
}
