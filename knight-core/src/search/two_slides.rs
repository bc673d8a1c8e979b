//! A rook's, a bishop's or a queen's trip of one move or two, where every move costs 1. It can only turn where a line through
//! the start crosses one through the goal, so only the ways by those few cells are tested.

use crate::board::Obstacles;
use crate::graph::Graph;
use crate::model::{Cell, Piece, ones};
use crate::search::{Outcome, Request};

/// The answer and as much of the route as fits, or `None` if it takes more moves. The goal is not the start, and can be
/// landed on.
#[inline(never)]
pub fn route(graph: &Graph, &Request { from, to, limit }: &Request, route: &mut [Cell]) -> Option<Outcome> {
    if !graph.view.are_layers_alike() {
        return None;
    }
    let (open, gap) = (graph.view.passable(), from.offset_to(to));
    let axes = || ones(graph.piece.properties().axes).map(|axis| Piece::AXES[axis as usize]);
    let cross = |a: (i64, i64), (rows, cols): (i8, i8)| a.0 * i64::from(cols) - a.1 * i64::from(rows);
    let is_clear = |from: Cell, to: Cell| {
        let step = (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8);
        (1..from.chebyshev(to)).all(|steps| open.is_open(from.after_steps(step, steps)))
    };
    let mut answer = |cells: &[Cell]| {
        route.iter_mut().zip(cells).filter(|_| cells.len() as u32 <= limit).for_each(|(entry, &cell)| *entry = cell);
        Outcome::within(cells.len() as u32, limit)
    };
    if axes().any(|axis| cross(gap, axis) == 0) && is_clear(from, to) {
        return Some(answer(&[to]));
    }
    let mut best = (u64::MAX, to);
    for (first, second) in axes().flat_map(|first| axes().map(move |second| (first, second))) {
        // Cramer's rule. The determinant is 2 for the diagonals, which may cross between cells, and 0 for one axis twice.
        let (product, determinant) = (cross(gap, second), cross((first.0.into(), first.1.into()), second));
        let steps = (product * determinant.signum()) >> (determinant.abs() / 2);
        let (row, col) =
            (i64::from(from.row) + steps * i64::from(first.0), i64::from(from.col) + steps * i64::from(first.1));
        let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else { continue };
        let corner = Cell::new(row, col);
        if steps != 0
            && steps * determinant == product
            && corner != to
            && open.is_open(corner)
            && corner.nearness(to) < best
            && is_clear(corner, to)
            && is_clear(from, corner)
        {
            best = corner.nearness(to);
        }
    }
    (best.1 != to).then(|| answer(&[best.1, to]))
}
