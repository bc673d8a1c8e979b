//! One knight heads for the goal by moves that lower the open-board distance, backing out of small dead ends.
//!
//! A route that meets the lower bound needs no proof, and trying moves in the tie-break's order makes it the unique one.

use crate::model::{Cell, knight};
use crate::terrain::Terrain;

/// How many of the last moves, and of the dead ends, are remembered.
const MEMORY: usize = 16;

/// Each move onto new ground earns a unit of fuel, and taking a move back burns this many. With little in the tank, a
/// dive gets round scattered obstacles and soon gives up at a wall.
const RETREAT: u32 = 4;
const MOST_FUEL: u32 = 6 * RETREAT;
const _: () = assert!((MOST_FUEL / RETREAT) < MEMORY as u32, "every move that can be taken back is remembered");

/// How far a dive came: all of `moves`, the lower bound between the ends, if it arrived. It writes to `route` as it
/// goes, even if it then gets stuck.
#[inline(never)]
pub fn dive(terrain: &impl Terrain, from: Cell, to: Cell, moves: u32, route: &mut [Cell]) -> u32 {
    let terrain = *terrain;
    let key = |cell: Cell| (cell.row as u32).wrapping_mul(terrain.size().cols() as u32).wrapping_add(cell.col as u32);
    let slot = |cell: Cell| (key(cell).wrapping_mul(0x9e37_79b1) >> (32 - MEMORY.ilog2())) as usize;
    let (mut trail, mut dead) = ([Cell::default(); MEMORY], [u32::MAX; MEMORY]);
    let (mut here, mut done, mut farthest, mut fuel) = (from, 0, 0, RETREAT);
    while done < moves {
        let left = moves - done - 1;
        let mut next = knight::straightest(here, to);
        // Away from the goal the straightest move always lowers the distance, and new ground holds no dead end.
        if left <= 2 || done < farthest || !terrain.is_open(next) {
            let is_live = |cell: Cell| {
                is_within(cell, to, left) && (left == 0 || terrain.is_open(cell) && dead[slot(cell)] != key(cell))
            };
            let Some(other) = knight::next_on_route(here, to, is_live) else {
                let earned = done.saturating_sub(farthest);
                (farthest, fuel) = (farthest.max(done), (fuel + earned).min(MOST_FUEL));
                if done == 0 || fuel < RETREAT {
                    return farthest;
                }
                fuel -= RETREAT;
                dead[slot(here)] = key(here);
                done -= 1;
                here = trail[done as usize % MEMORY];
                continue;
            };
            next = other;
        }
        trail[done as usize % MEMORY] = here;
        if let Some(landing) = route.get_mut(done as usize) {
            *landing = next;
        }
        (here, done) = (next, done + 1);
    }
    moves
}

/// Whether the open-board distance is at most `moves`, for a cell of the right colour.
#[inline(always)]
fn is_within(cell: Cell, goal: Cell, moves: u32) -> bool {
    let (rows, cols) = (u64::from(cell.row.abs_diff(goal.row)), u64::from(cell.col.abs_diff(goal.col)));
    let (long, sum, moves) = (rows.max(cols), rows + cols, u64::from(moves));
    let is_too_near = (moves == 1) & (sum == 1) | (moves == 2) & (long == 2) & (sum == 4);
    (long <= 2 * moves) & (sum <= 3 * moves) & !is_too_near
}
