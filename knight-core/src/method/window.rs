//! A flood from the goal over `N`×`N` folded tiles, which stay in registers and on the stack.

use super::{Moves, Trip};
use crate::kernel::{LANES, Vector};
use crate::model::{Cell, Size, knight};
use crate::terrain::{Corner, SIDE, Terrain};
use crate::tiles::fold::{self, Landings};
use crate::tiles::{Plane, Spot};

/// Whether a window of `N`×`N` tiles holds the whole board, and so always has the answer.
#[inline(always)]
pub fn covers<const N: usize>(size: Size) -> bool {
    size.rows().max(size.cols()) as usize <= N * SIDE
}

/// Searches the window around `centre`, which must hold the goal. `None` if the answer depends on the rest of the board.
#[inline(always)]
pub fn search<V: Vector, const N: usize>(
    terrain: impl Terrain,
    trip: Trip,
    centre: Cell,
    route: &mut [Cell],
) -> Option<Moves> {
    V::apart(
        #[inline(always)]
        || {
            let window = Window::<N>::around(centre, terrain.size());
            if route.is_empty() {
                window.flood::<V, false>(terrain, trip, route)
            } else {
                window.flood::<V, true>(terrain, trip, route)
            }
        },
    )
}

#[derive(Clone, Copy)]
struct Window<const N: usize> {
    first: Cell,
    /// Whether the board goes on past the top, bottom, left and right.
    leaks: [bool; 4],
}

/// The cells of one colour.
type Planes<const N: usize> = [[Plane; N]; N];

impl<const N: usize> Window<N> {
    const SPAN: i32 = (N * SIDE) as i32;

    #[inline(always)]
    fn around(centre: Cell, size: Size) -> Self {
        let last = Cell::new(size.rows() - Self::SPAN, size.cols() - Self::SPAN);
        let place = |centre: i32, last: i32| (centre - Self::SPAN / 2).min(last).max(0);
        let first = Cell::new(place(centre.row, last.row), place(centre.col, last.col));
        Self { first, leaks: [first.row > 0, first.row < last.row, first.col > 0, first.col < last.col] }
    }

    /// A cell's tile and bit. The bit is zero outside the window.
    #[inline(always)]
    fn locate(self, cell: Cell) -> (usize, usize, Spot) {
        let (row, col) = (cell.row.wrapping_sub(self.first.row) as u32, cell.col.wrapping_sub(self.first.col) as u32);
        let mut spot = fold::spot(row % SIDE as u32, col % SIDE as u32);
        spot.bit *= u32::from((row | col) < Self::SPAN as u32);
        (row as usize / SIDE % N, col as usize / SIDE % N, spot)
    }

    #[inline(always)]
    fn flood<V: Vector, const ROUTE: bool>(
        self,
        terrain: impl Terrain,
        trip: Trip,
        route: &mut [Cell],
    ) -> Option<Moves> {
        let (start, goal) = (self.locate(trip.from), self.locate(trip.to));
        let mut open: [Planes<N>; 2] = [[[Plane::EMPTY; N]; N]; 2];
        let (mut front, mut target) = ([[V::zero(); N]; N], [[V::zero(); N]; N]);
        for y in 0..N {
            for x in 0..N {
                let corner = Corner::from(self.first).offset((y * SIDE) as i64, (x * SIDE) as i64);
                let [even, odd] = fold::fold(terrain.block::<V>(corner));
                open[0][y][x].set(even);
                open[1][y][x].set(odd);
                front[y][x] = goal.2.alone::<V>() & V::splat(if (y, x) == (goal.0, goal.1) { !0 } else { 0 });
                target[y][x] = start.2.alone::<V>() & V::splat(if (y, x) == (start.0, start.1) { !0 } else { 0 });
                open[goal.2.half][y][x].add(front[y][x]);
                open[start.2.half][y][x].add(target[y][x]);
            }
        }

        // A knight's neighbours differ by one level, so levels modulo 4 tell nearer from farther.
        let mut rings: [Planes<N>; 4] = [[[Plane::EMPTY; N]; N]; 4];
        let (mut free, mut colour, mut moves) = (open, goal.2.half, 0);
        loop {
            let (mut alive, mut arrived) = (V::zero(), V::zero());
            for y in 0..N {
                for x in 0..N {
                    let plane = &mut free[colour][y][x];
                    plane.set(plane.get::<V>() ^ front[y][x]);
                    if ROUTE {
                        rings[moves as usize % 4][y][x].add(front[y][x]);
                    }
                    (alive, arrived) = (alive | front[y][x], arrived | front[y][x] & target[y][x]);
                }
            }
            if (arrived & V::splat(if colour == start.2.half { !0 } else { 0 })).any() {
                break;
            }
            if !alive.any() {
                return (!self.leaked::<V>(&open, &free)).then_some(None);
            }
            if moves == trip.limit {
                return (moves < self.shortest_way_out(trip)).then_some(None);
            }
            front = step(front, colour, &free[colour ^ 1]);
            (colour, moves) = (colour ^ 1, moves + 1);
        }

        if moves >= self.shortest_way_out(trip) {
            return None;
        }
        if ROUTE {
            knight::walk(
                trip.from,
                trip.to,
                moves,
                route,
                #[inline(always)]
                |cell, left| {
                    let (y, x, spot) = self.locate(cell);
                    rings[left as usize % 4][y][x].has(spot)
                },
            );
        }
        Some(Some(moves))
    }

    /// A lower bound on the moves of any route with a cell outside the window.
    #[inline(always)]
    fn shortest_way_out(self, trip: Trip) -> u32 {
        let gaps = |cell: Cell| {
            let (row, col) = (cell.row - self.first.row, cell.col - self.first.col);
            [row + 1, Self::SPAN.saturating_sub(row), col + 1, Self::SPAN.saturating_sub(col)]
                .map(|gap| (gap.max(0) as u32).div_ceil(2))
        };
        if self.leaks == [false; 4] {
            return u32::MAX;
        }
        let (out, back) = (gaps(trip.from), gaps(trip.to));
        (0..4).map(|side| if self.leaks[side] { out[side] + back[side] } else { u32::MAX }).fold(u32::MAX, u32::min)
    }

    /// Whether the flood came within a move of the rest of the board.
    #[inline(always)]
    fn leaked<V: Vector>(self, open: &[Planes<N>; 2], free: &[Planes<N>; 2]) -> bool {
        let [top, bottom, left, right] = self.leaks;
        let mut leaked = false;
        for y in 0..N {
            for x in 0..N {
                let flooded =
                    (open[0][y][x].get::<V>() ^ free[0][y][x].get()) | (open[1][y][x].get::<V>() ^ free[1][y][x].get());
                let columns = if left && x == 0 { fold::LEFT_RIM } else { 0 }
                    | if right && x == N - 1 { fold::RIGHT_RIM } else { 0 };
                leaked |= (flooded & V::splat(columns)).any();
                leaked |= top & (y == 0) & (flooded.lanes()[0] != 0);
                leaked |= bottom & (y == N - 1) & (flooded.lanes()[LANES - 1] != 0);
            }
        }
        leaked
    }
}

/// The cells of `free` that are one move from `knights`.
#[inline(always)]
fn step<V: Vector, const N: usize>(knights: [[V; N]; N], colour: usize, free: &Planes<N>) -> [[V; N]; N] {
    let mut landed = knights;
    for x in 0..N {
        let mut column = [Landings::within(V::zero(), colour); N];
        for y in 0..N {
            let left = if x > 0 { knights[y][x - 1] } else { V::zero() };
            let right = if x + 1 < N { knights[y][x + 1] } else { V::zero() };
            column[y] = Landings::of([left, knights[y][x], right], colour);
        }
        for y in 0..N {
            let above = if y > 0 { column[y - 1].down } else { V::zero() };
            let below = if y + 1 < N { column[y + 1].up } else { V::zero() };
            landed[y][x] = column[y].cells_between(above, below) & free[y][x].get();
        }
    }
    landed
}
