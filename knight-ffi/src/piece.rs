//! Choosing the piece that a search moves.

use knight_core::{Move, Piece};

use crate::pointer::{Entry, input};
use crate::search::{KnightSearch, with_search};
use crate::status::{Failure, KNIGHT_OK};

/// One move of a piece: a jump of (row, col), which needs the cell at (leg_row, leg_col) to be on the board and open.
/// Both are offsets from the cell that the piece leaves. A leg of (0, 0) is no leg.
#[repr(C)]
pub struct KnightMove {
    pub row: i32,
    pub col: i32,
    pub leg_row: i32,
    pub leg_col: i32,
}

// SAFETY: both are `repr(C)` with the same four `i32` fields.
unsafe impl Entry<Move> for KnightMove {}

/// Makes the piece a leaper, which jumps by every (+-m, +-n) and (+-n, +-m). (1, 2) is the knight. m and n are from 0
/// to 31 and not both 0, or else it is KNIGHT_ERROR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_search_set_leaper(search: *mut KnightSearch, m: i32, n: i32) -> i32 {
    // SAFETY: the header's rules.
    unsafe { set_piece(search, || Ok(Piece::leaper(m, n)?)) }
}

/// Makes the piece the horse of xiangqi: a knight whose leg is one step along the longer axis of its jump. The way
/// there and the way back may differ in length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_search_set_horse(search: *mut KnightSearch) -> i32 {
    // SAFETY: the header's rules.
    unsafe { set_piece(search, || Ok(Piece::horse())) }
}

/// Gives the piece your own moves, which are copied. There are 1 to 64, no jump is (0, 0), and every offset is from -31
/// to 31. Anything else, a negative count too, is KNIGHT_ERROR_ARGUMENT.
///
/// A jump may be listed with several legs, and any open one allows it. Sliding pieces cannot be expressed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_search_set_moves(
    search: *mut KnightSearch,
    moves: *const KnightMove,
    count: i32,
) -> i32 {
    // SAFETY: the header's rules. A negative count becomes an empty list, which the core refuses.
    unsafe { set_piece(search, || Ok(Piece::with_moves(input(moves, count.max(0))?)?)) }
}

/// # Safety
///
/// As for `with_search`.
unsafe fn set_piece(search: *mut KnightSearch, piece: impl FnOnce() -> Result<Piece, Failure>) -> i32 {
    // SAFETY: by this function's contract.
    unsafe {
        with_search(search, |search| {
            search.set_piece(piece()?);
            Ok(KNIGHT_OK)
        })
    }
}
