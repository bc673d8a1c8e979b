//! The questions that a search answers in one call.

use knight_core::{Board, Cell, Error, Search};

use crate::allocator::Memory;
use crate::board::{KnightBoard, shared};
use crate::cell::KnightCell;
use crate::pointer::{input, not_null, output};
use crate::search::{KnightSearch, with_search};
use crate::status::KNIGHT_OK;

/// The fewest moves between two cells, or KNIGHT_UNREACHABLE, KNIGHT_BEYOND_LIMIT or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_distance(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    from_row: i32,
    from_col: i32,
    to_row: i32,
    to_col: i32,
) -> i32 {
    let (from, to) = (Cell::new(from_row, from_col), Cell::new(to_row, to_col));
    // SAFETY: the header's rules.
    unsafe { with_search(search, |search| Ok(search.distance(shared(board)?, from, to)?.code())) }
}

/// Like knight_distance, and writes the first `capacity` cells of the unique route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_route(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    from_row: i32,
    from_col: i32,
    to_row: i32,
    to_col: i32,
    route: *mut KnightCell,
    capacity: i32,
) -> i32 {
    let (from, to) = (Cell::new(from_row, from_col), Cell::new(to_row, to_col));
    // SAFETY: the header's rules.
    unsafe {
        with_search(search, |search| Ok(search.route(shared(board)?, from, to, output(route, capacity)?)?.code()))
    }
}

/// Like knight_distance to the nearest of `count` goals. Stores that goal's place in the list in `*index`, unless
/// `index` is null. Ties go to the lower index. With no goals there is no route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_nearest(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    from_row: i32,
    from_col: i32,
    goals: *const KnightCell,
    count: i32,
    index: *mut i32,
) -> i32 {
    let from = Cell::new(from_row, from_col);
    // SAFETY: the header's rules; `index` is written only when it is not null.
    unsafe {
        with_search(search, |search| {
            let (distance, nearest) = search.nearest(shared(board)?, from, input(goals, count)?)?;
            if let (Some(nearest), false) = (nearest, index.is_null()) {
                index.write(nearest as i32);
            }
            Ok(distance.code())
        })
    }
}

/// Fills `field` with the moves to every cell from the nearest of `count` starts, and returns KNIGHT_OK.
///
/// An entry is what knight_distance would say for the best start without capture, so it may be KNIGHT_UNREACHABLE or
/// KNIGHT_BEYOND_LIMIT, as all are when there are no starts. `field` is always required. Its `length`, in entries, is
/// at least rows * cols, and later entries are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_field_from(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    starts: *const KnightCell,
    count: i32,
    field: *mut i32,
    length: usize,
) -> i32 {
    // SAFETY: the header's rules.
    unsafe { fill_field(search, board, starts, count, field, length, Search::field_from) }
}

/// Like knight_field_from, with the moves from every cell to the nearest of `count` goals, capture included.
///
/// Blocked cells have entries too, so a piece that blocks its own cell can read its distance. A piece that steps down
/// the field must therefore skip blocked cells itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_field_to(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    goals: *const KnightCell,
    count: i32,
    field: *mut i32,
    length: usize,
) -> i32 {
    // SAFETY: the header's rules.
    unsafe { fill_field(search, board, goals, count, field, length, Search::field_to) }
}

/// Counts the cells that the piece can reach within the move limit, without the start, and returns that count.
///
/// Writes the first `capacity` to `cells`, ordered by moves, then row, then column, and their moves to `moves` unless
/// it is null. On a reserved search the cost follows the cells reached, not the size of the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_reach(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    from_row: i32,
    from_col: i32,
    cells: *mut KnightCell,
    moves: *mut i32,
    capacity: i32,
) -> i32 {
    let from = Cell::new(from_row, from_col);
    let moves_capacity = if moves.is_null() { 0 } else { capacity };
    // SAFETY: the header's rules.
    unsafe {
        with_search(search, |search| {
            Ok(search.reach(shared(board)?, from, output(cells, capacity)?, output(moves, moves_capacity)?)? as i32)
        })
    }
}

/// # Safety
///
/// The header's rules.
unsafe fn fill_field(
    search: *mut KnightSearch,
    board: *const KnightBoard,
    seeds: *const KnightCell,
    count: i32,
    field: *mut i32,
    length: usize,
    fill: impl FnOnce(&mut Search<Memory>, &Board<Memory>, &[Cell], &mut [i32]) -> Result<(), Error>,
) -> i32 {
    // SAFETY: by this function's contract. The slice covers no more of the field than `length` or the board.
    unsafe {
        with_search(search, |search| {
            let board = shared(board)?;
            not_null(field)?;
            fill(search, board, input(seeds, count)?, output(field, length.min(board.size().cells()) as i32)?)?;
            Ok(KNIGHT_OK)
        })
    }
}
