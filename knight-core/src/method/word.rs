//! A board of up to 64 cells, as the bits of one word.

use super::{Moves, Trip};
use crate::kernel::Vector;
use crate::model::{Cell, Size, knight};
use crate::terrain::Obstacles;

/// Wider boards would shift by a whole word or more.
const WIDEST: usize = 31;

#[inline(always)]
pub fn fits(size: Size) -> bool {
    size.cells() <= 64 && size.cols() as usize <= WIDEST
}

#[inline(always)]
pub fn search<V: Vector>(terrain: impl Obstacles, trip: Trip, route: &mut [Cell]) -> Moves {
    let size = terrain.size();
    let bit = |cell: Cell| 1_u64.wrapping_shl(size.index(cell) as u32);
    let (start, goal) = (bit(trip.from), bit(trip.to));
    let open = terrain.word::<V>() | start | goal;
    let layout = &LAYOUTS[size.cols() as usize % (WIDEST + 1)];
    if route.is_empty() {
        let odd = (trip.from.row ^ trip.from.col ^ trip.to.row ^ trip.to.col) & 1 == 1;
        return meet(layout, open, start, goal, odd).filter(|&moves| moves <= trip.limit);
    }

    // A knight's neighbours differ by one level, so levels modulo 4 tell nearer from farther.
    let (mut rings, mut front, mut free, mut moves) = ([0; 4], goal, open, 0);
    while front & start == 0 {
        if front == 0 || moves == trip.limit {
            return None;
        }
        rings[moves as usize % 4] |= front;
        free ^= front;
        front = layout.step(front) & free;
        moves += 1;
    }
    knight::walk(
        trip.from,
        trip.to,
        moves,
        route,
        #[inline(always)]
        |cell, left| {
            let index = cell.row * size.cols() + cell.col;
            size.contains(cell) & (rings[left as usize % 4].wrapping_shr(index as u32) & 1 == 1)
        },
    );
    Some(moves)
}

/// Grows both ends at once, which the CPU overlaps. The colours fix the parity, so one test serves two moves.
#[inline(always)]
fn meet(layout: &Layout, open: u64, start: u64, mut far: u64, odd: bool) -> Moves {
    let mut near = if odd { layout.step(start) & open } else { start };
    let (mut free, mut moves) = (open & !start, u32::from(odd));
    while near & far == 0 {
        free &= !(near | far);
        (near, far) = (layout.step(near) & free, layout.step(far) & free);
        if near.min(far) == 0 {
            return None;
        }
        moves += 2;
    }
    Some(moves)
}

/// For one width of board, the cells that have one or two columns to their left and to their right.
#[derive(Clone, Copy)]
struct Layout {
    cols: u32,
    room_left: [u64; 2],
    room_right: [u64; 2],
}

static LAYOUTS: [Layout; WIDEST + 1] = {
    let mut layouts = [Layout { cols: 0, room_left: [0; 2], room_right: [0; 2] }; WIDEST + 1];
    let mut cols = 1;
    while cols <= WIDEST {
        let layout = &mut layouts[cols];
        layout.cols = cols as u32;
        let mut cell = 0;
        while cell < 64 {
            let (left, right) = (cell % cols, cols - 1 - cell % cols);
            layout.room_left[0] |= ((left >= 1) as u64) << cell;
            layout.room_left[1] |= ((left >= 2) as u64) << cell;
            layout.room_right[0] |= ((right >= 1) as u64) << cell;
            layout.room_right[1] |= ((right >= 2) as u64) << cell;
            cell += 1;
        }
        cols += 1;
    }
    layouts
};

impl Layout {
    #[inline(always)]
    fn step(&self, knights: u64) -> u64 {
        let one_aside = (knights & self.room_left[0]) >> 1 | (knights & self.room_right[0]) << 1;
        let two_aside = (knights & self.room_left[1]) >> 2 | (knights & self.room_right[1]) << 2;
        let row = self.cols;
        one_aside << (2 * row) | one_aside >> (2 * row) | two_aside << row | two_aside >> row
    }
}
