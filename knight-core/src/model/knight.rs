//! The knight's geometry on an open board.

use super::{Cell, Jump};

/// Sorted, as the tie-break needs.
pub const JUMPS: [Jump; 8] =
    [leap(-2, -1), leap(-2, 1), leap(-1, -2), leap(-1, 2), leap(1, -2), leap(1, 2), leap(2, -1), leap(2, 1)];

const fn leap(rows: i8, cols: i8) -> Jump {
    Jump { offset: (rows, cols), leg: None }
}

/// Knight moves across an offset on an endless open board.
///
/// ```
/// assert_eq!(knight_core::open_distance(1, 2), 1);
/// assert_eq!(knight_core::open_distance(0, 1), 3);
/// assert_eq!(knight_core::open_distance(-7, 7), 6);
/// ```
#[inline]
pub const fn open_distance(row_offset: i32, col_offset: i32) -> u32 {
    let (rows, cols) = (row_offset.unsigned_abs() as u64, col_offset.unsigned_abs() as u64);
    let (long, sum) = (if rows > cols { rows } else { cols }, rows + cols);
    match (long, sum) {
        (1, 1) => 3,
        (2, 4) => 4,
        _ => {
            // A move covers at most 2 along one axis and 3 along both, and changes the colour.
            let (by_axis, by_sum) = (long.div_ceil(2), sum.div_ceil(3));
            let moves = if by_axis > by_sum { by_axis } else { by_sum };
            (moves + (moves + sum) % 2) as u32
        }
    }
}

/// A lower bound on the moves between two cells of any board. Every move changes it by exactly one.
#[inline(always)]
pub fn lower_bound(from: Cell, to: Cell) -> u32 {
    open_distance(from.row - to.row, from.col - to.col)
}

/// The landing that the unique route prefers to all others.
#[inline(always)]
pub fn straightest(from: Cell, to: Cell) -> Cell {
    let (down, right) = (to.row - from.row, to.col - from.col);
    // On a diagonal the tie goes to the smaller row: the long way up, or the short way down.
    let steep = i8::from(down.unsigned_abs() + u32::from(down < 0) > right.unsigned_abs());
    from.offset((if down > 0 { 1 + steep } else { -1 - steep }, if right > 0 { 2 - steep } else { steep - 2 }))
}

/// [`Cell::next_on_route`] for the knight, which seldom has to look past its first choice.
#[inline(always)]
pub fn next_on_route(from: Cell, to: Cell, mut keeps_shortest: impl FnMut(Cell) -> bool) -> Option<Cell> {
    let first = straightest(from, to);
    if keeps_shortest(first) {
        return Some(first);
    }
    from.next_on_route(
        to,
        &JUMPS,
        #[inline(always)]
        |_, cell| keeps_shortest(cell),
    )
}

/// Writes as much as fits of a route of `moves` moves, given a test of whether a cell is so many moves from the goal.
#[inline(always)]
pub fn walk(from: Cell, to: Cell, moves: u32, route: &mut [Cell], is_at: impl Fn(Cell, u32) -> bool) {
    let mut here = from;
    for (landing, left) in route.iter_mut().zip((0..moves).rev()) {
        let next = next_on_route(
            here,
            to,
            #[inline(always)]
            |cell| is_at(cell, left),
        );
        here = next.expect("a labelled cell has a neighbour one move nearer");
        *landing = here;
    }
}
