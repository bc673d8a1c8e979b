//! One knight heads for the goal by moves that lower the open-board distance, backing out of small dead ends.
//!
//! A route that meets the lower bound needs no proof, and trying moves in the tie-break's order makes it the unique one.

use crate::model::{Cell, knight};
use crate::terrain::Terrain;

/// How many moves can be taken back in a row, and how many dead ends are remembered.
const MEMORY: usize = 64;

/// Moves that may be taken back: a few at any time, and one more for every few moves gained.
const RETREATS: u32 = 3;
const MOVES_PER_RETREAT: u32 = 4;

/// `moves` is the lower bound between the ends. Writes to `route` as it goes, even if it then gets stuck.
#[inline(always)]
pub fn dive(terrain: impl Terrain, from: Cell, to: Cell, moves: u32, route: &mut [Cell]) -> bool {
    let slot = |cell: Cell| (cell.row as usize).wrapping_mul(8).wrapping_add(cell.col as usize) % MEMORY;
    let (mut trail, mut dead) = ([from; MEMORY], [Cell::new(-1, -1); MEMORY]);
    let (mut here, mut done, mut farthest, mut retreats) = (from, 0, 0, 0);
    while done < moves {
        let left = moves - done - 1;
        let next = knight::next_on_route(
            here,
            to,
            #[inline(always)]
            |cell| (cell == to) | terrain.is_open(cell) & is_within(cell, to, left) & (dead[slot(cell)] != cell),
        );
        if let Some(next) = next {
            trail[done as usize % MEMORY] = here;
            if let Some(landing) = route.get_mut(done as usize) {
                *landing = next;
            }
            (here, done) = (next, done + 1);
        } else {
            (farthest, retreats) = (farthest.max(done), retreats + 1);
            if done == 0 || farthest - done == MEMORY as u32 || retreats > RETREATS + farthest / MOVES_PER_RETREAT {
                return false;
            }
            dead[slot(here)] = here;
            done -= 1;
            here = trail[done as usize % MEMORY];
        }
    }
    true
}

/// Whether the open-board distance is at most `moves`, for a cell of the right colour.
#[inline(always)]
fn is_within(cell: Cell, goal: Cell, moves: u32) -> bool {
    let (rows, cols) = (cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
    if moves <= 2 {
        return knight::open_distance(rows as i32, cols as i32) <= moves;
    }
    (rows.max(cols) <= 2 * moves) & (u64::from(rows) + u64::from(cols) <= 3 * u64::from(moves))
}
