//! A board of up to 64 cells, as the bits of one word.

use core::hint::select_unpredictable;

use super::{Moves, Trip};
use crate::kernel::{self, Task, Vector};
use crate::model::{Cell, Size, knight};
use crate::terrain::Terrain;

/// Wider boards would shift by a whole word or more.
const WIDEST: usize = 31;

#[inline(always)]
pub fn fits(size: Size) -> bool {
    size.cells() <= 64 && size.cols() as usize <= WIDEST
}

#[inline(always)]
pub fn search(terrain: &impl Terrain, trip: &Trip, route: &mut [Cell]) -> Moves {
    if route.is_empty() {
        return kernel::run(Meet(terrain, trip)).filter(|&moves| moves <= trip.limit);
    }
    find_route(terrain, trip, route)
}

/// The open cells, and the two ends.
#[inline(always)]
fn read<V: Vector>(terrain: &impl Terrain, trip: &Trip) -> (u64, u64, u64) {
    let bit = |cell: Cell| 1_u64.wrapping_shl(terrain.size().index(cell) as u32);
    (terrain.word::<V>() | bit(trip.from) | bit(trip.to), bit(trip.from), bit(trip.to))
}

/// Grows both ends at once, which the CPU overlaps. The colours fix the parity, so one test serves two moves.
struct Meet<'a, T>(&'a T, &'a Trip);

impl<T: Terrain> Task for Meet<'_, T> {
    type Output = Moves;

    #[inline(always)]
    fn run<V: Vector>(self) -> Moves {
        let Self(terrain, trip) = self;
        let (layout, (open, start, mut far)) = (Layout::of(terrain.size()), read::<V>(terrain, trip));
        let odd = (trip.from.row ^ trip.from.col ^ trip.to.row ^ trip.to.col) & 1 == 1;
        let mut near = select_unpredictable(odd, layout.step(start) & open, start);
        let mut moves = u32::from(odd);
        // Sides that have met go on meeting, so the first two rounds, which settle most trips, need no branch.
        for _ in 0..2 {
            moves += 2 * u32::from(near & far == 0);
            (near, far) = (layout.step(near) & open, layout.step(far) & open);
        }
        let mut free = open;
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
}

#[inline(never)]
fn find_route(terrain: &impl Terrain, trip: &Trip, route: &mut [Cell]) -> Moves {
    struct Read<'a, T>(&'a T, &'a Trip);
    impl<T: Terrain> Task for Read<'_, T> {
        type Output = (u64, u64, u64);

        #[inline(always)]
        fn run<V: Vector>(self) -> Self::Output {
            read::<V>(self.0, self.1)
        }
    }

    let (size, (mut free, start, mut front)) = (terrain.size(), kernel::run(Read(terrain, trip)));
    // A knight's neighbours differ by one level, so levels modulo 4 tell nearer from farther.
    let (mut rings, mut moves) = ([0; 4], 0);
    while front & start == 0 {
        if front == 0 || moves == trip.limit {
            return None;
        }
        rings[moves as usize % 4] |= front;
        free ^= front;
        front = Layout::of(size).step(front) & free;
        moves += 1;
    }
    knight::walk(trip.from, trip.to, moves, route, |cell, left| {
        let index = cell.row * size.cols() + cell.col;
        size.contains(cell) & (rings[left as usize % 4].wrapping_shr(index as u32) & 1 == 1)
    });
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
    fn of(size: Size) -> &'static Self {
        &LAYOUTS[size.cols() as usize % (WIDEST + 1)]
    }

    #[inline(always)]
    fn step(&self, knights: u64) -> u64 {
        let one_aside = (knights & self.room_left[0]) >> 1 | (knights & self.room_right[0]) << 1;
        let two_aside = (knights & self.room_left[1]) >> 2 | (knights & self.room_right[1]) << 2;
        let row = self.cols;
        one_aside << (2 * row) | one_aside >> (2 * row) | two_aside << row | two_aside >> row
    }
}
