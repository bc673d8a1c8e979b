//! Holds every query, on every kernel and with every shortcut turned off in turn, to the plain search.

mod boards;
mod costs;
mod game;
mod games;
mod kernels;
mod links;
mod memory;
mod methods;
mod model;
mod notation;
mod queries;
mod routes;
mod values;
mod work;

use core::cell;
use std::vec::Vec;

use knight_plain as plain;

use crate::board::Layer;
use crate::kernel::Kernel;
use crate::model::TerrainTable;
use crate::plan::Accelerator;
use crate::{Board, Cell, Move, Piece, Search, Size};

std::thread_local! {
    pub static KERNEL: cell::Cell<Option<Kernel>> = const { cell::Cell::new(None) };
    pub static TURNED_OFF: cell::Cell<&'static [Accelerator]> = const { cell::Cell::new(&[]) };
}

/// What an output buffer holds before a query.
const UNTOUCHED: Cell = Cell::new(-7, -7);

fn on_every_kernel(mut test: impl FnMut()) {
    for kernel in Kernel::usable() {
        KERNEL.set(Some(kernel));
        test();
    }
}

fn without(choices: &[&'static [Accelerator]], mut test: impl FnMut()) {
    for choice in choices {
        TURNED_OFF.set(choice);
        test();
    }
    TURNED_OFF.set(&[]);
}

/// Ends with only the tiled search.
fn without_each_shortcut(test: impl FnMut()) {
    use Accelerator::{AStar, EnclosureCheck, Greedy, NearEnclosure, Window, Word};
    let choices: [&[Accelerator]; 9] = [
        &[],
        &[Word],
        &[Window],
        &[NearEnclosure],
        &[Greedy],
        &[AStar],
        &[EnclosureCheck],
        &[Word, Window, NearEnclosure, Greedy],
        &[Word, Window, NearEnclosure, Greedy, AStar],
    ];
    without(&choices, test);
}

/// The shortcuts for everything but a knight's trip, and last the general search alone.
fn without_other_shortcuts(test: impl FnMut()) {
    use Accelerator::{BesideGoal, Bitboard, GoalByGoal, Ida, Jumps, OneMove, Room, Strips, TwoSlides};
    without(
        &[
            &[],
            &[Bitboard, OneMove, Jumps],
            &[Bitboard, Ida],
            &[Bitboard, Ida, Room, TwoSlides, Strips, GoalByGoal, BesideGoal],
            Accelerator::ALL,
        ],
        test,
    );
}

fn size_of(board: &plain::Board) -> Size {
    Size::new(board.rows, board.cols).unwrap()
}

fn kept(board: &plain::Board) -> Board {
    let mut kept = Board::new(size_of(board)).unwrap();
    kept.load(&board.tiles, board.cols as usize, None).unwrap();
    kept
}

fn cells(cells: &[plain::Cell]) -> Vec<Cell> {
    cells.iter().map(|&cell| cell.into()).collect()
}

fn apply<A: allocator_api2::alloc::Allocator + Clone>(rules: &plain::Search, search: &mut Search<A>) {
    let moves = rules.piece.iter().map(|rule| rule.as_move().unwrap());
    let moves = moves.map(|m| Move { row: m.jump.0, col: m.jump.1, leg_row: m.leg.0, leg_col: m.leg.1 });
    search.set_piece(Piece::with_moves(&moves.collect::<Vec<_>>()).unwrap());
    search.set_max_moves(rules.max_moves.map(|moves| moves as u32));
    search.set_capture(rules.capture);
}

/// How many cases a property test draws. `KNIGHT_TEST_EFFORT=50` makes a long run.
fn seeds(cases: u64) -> core::ops::Range<u64> {
    0..cases * std::env::var("KNIGHT_TEST_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

/// A kept board's obstacles, without terrain.
fn layer(board: &Board) -> Layer<'_> {
    static PLAIN: std::sync::LazyLock<TerrainTable> = std::sync::LazyLock::new(Default::default);
    board.view(&PLAIN, false).transit()
}

/// As [`seeds`], for the slowest tests. An emulator is ten times slower, and takes a part of their cases.
fn slow_seeds(cases: u64) -> core::ops::Range<u64> {
    seeds(if cfg!(knight_emulated) { cases.div_ceil(6) } else { cases })
}
