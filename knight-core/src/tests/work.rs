//! A query's work follows its search, not the board. Memory counts the tiles that it reads, on any machine.

use std::vec::Vec;

use super::memory::Heap;
use crate::{Board, Cell, Distance, Piece, Search, Size, Terrain};

const SIDE: i32 = 4096;

/// The C API's allocator makes a handle larger, and an arena pads each block.
const C_EXTRAS: usize = 768;

/// The answer on a fresh search, which may hold at most so many KiB. A flood of the board would take over 7,000.
fn within<T>(kib: usize, piece: &str, ask: impl FnOnce(&mut Search<&Heap>) -> T) -> T {
    let heap = Heap::unlimited();
    let mut search = Search::new_in(&heap);
    search.set_piece(piece.parse().unwrap());
    let answer = ask(&mut search);
    assert!(heap.peak() <= kib * 1024, "{piece}: {} bytes", heap.peak());
    answer
}

fn open_board() -> Board {
    Board::new(Size::new(SIDE, SIDE).unwrap()).unwrap()
}

#[test]
fn a_slide_costs_its_length() {
    let (board, from, to) = (open_board(), Cell::new(7, 9), Cell::new(3000, 4001));
    let route = within(4000, "rook", |search| search.route_vec(&board, from, to));
    assert_eq!(route, Ok((Distance::Moves(2), std::vec![Cell::new(7, 4001), to])));
}

#[test]
fn a_leaper_crosses_open_ground_without_a_tile() {
    let (board, from, to) = (open_board(), Cell::new(7, 9), Cell::new(3007, 2009));
    for (piece, moves) in [("horse", 1668), ("camel", 1250), ("king", 3000)] {
        assert_eq!(within(8, piece, |search| search.distance(&board, from, to)), Ok(Distance::Moves(moves)));
    }
}

#[test]
fn the_other_colour_takes_no_search() {
    let (board, from, to) = (open_board(), Cell::new(7, 9), Cell::new(3000, 4001));
    for piece in ["camel", "bishop"] {
        assert_eq!(within(0, piece, |search| search.distance(&board, from, to)), Ok(Distance::Unreachable));
    }
}

#[test]
fn the_nearest_goal_takes_no_flood() {
    let mut board = open_board();
    let (from, far) = (Cell::new(7, 9), [Cell::new(4007, 2009), Cell::new(1007, 2009)]);
    assert_eq!(within(64, "knight", |search| search.nearest(&board, from, &far)), Ok((Distance::Moves(1000), Some(1))));

    let square =
        |first: i32, side: i32| (0..side * side).map(move |cell| Cell::new(first + cell / side, first + cell % side));
    square(2000, 14).for_each(|cell| board.set(cell, true).unwrap());
    square(2002, 10).for_each(|cell| board.set(cell, false).unwrap());
    let enclosed: Vec<_> = square(2002, 10).collect();
    for piece in ["knight", "horse", "rook"] {
        assert_eq!(
            within(4000, piece, |search| search.nearest(&board, from, &enclosed)),
            Ok((Distance::Unreachable, None))
        );
    }
}

#[test]
fn a_walker_in_a_large_room_takes_no_flood() {
    let (mut board, inside, outside) = (open_board(), Cell::new(2000, 2000), Cell::new(7, 9));
    for (edge, along) in [1950, 2050].into_iter().flat_map(|edge| (1950..=2050).map(move |along| (edge, along))) {
        board.set(Cell::new(edge, along), true).and(board.set(Cell::new(along, edge), true)).unwrap();
    }
    for (from, to) in [(inside, outside), (outside, inside)] {
        assert_eq!(within(4000, "octile", |search| search.distance(&board, from, to)), Ok(Distance::Unreachable));
    }
}

#[test]
fn an_approach_to_an_occupied_cell_takes_no_flood() {
    let (mut board, from, to) = (open_board(), Cell::new(7, 9), Cell::new(1007, 2009));
    board.set(to, true).unwrap();
    let route = within(512, "king", |search| search.approach_vec(&board, from, to)).unwrap();
    assert_eq!((route.len(), route.last()), (1999, Some(&Cell::new(1007, 2008))));
}

/// Narrow boards have the least to spare, at lengths that the C test of the formulas does not try.
#[test]
fn reservations_keep_to_the_released_formulas() {
    let lengths = (1..60).map(|step| step * step * 3);
    for (rows, cols) in [1, 2, 3, 5, 20, 31, 33, 34, 65, 66, 97]
        .into_iter()
        .flat_map(|rows| lengths.clone().map(move |cols| (rows, cols)))
    {
        let (cells, tiles) = ((rows * cols) as usize, ((rows / 32 + 2) * (cols / 32 + 2)) as usize);
        for piece in [Piece::knight(), Piece::horse(), Piece::leaper(0, 1).unwrap()] {
            let stated = if piece == Piece::knight() { 464 * tiles + 36 * 1024 } else { 4812 * tiles + 16 * 1024 };
            let heap = Heap::unlimited();
            let mut search = Search::new_in(&heap);
            search.set_piece(piece);
            search.reserve(Size::new(rows, cols).unwrap()).unwrap();
            let bytes = heap.peak() + size_of_val(&search) + C_EXTRAS;
            assert!(bytes <= cells + stated, "{rows}×{cols}: {bytes} bytes, not {}", cells + stated);
        }
    }
}

/// Boards just past a whole tile each way have the least to spare.
#[test]
fn reservations_with_terrain_keep_to_their_formula() {
    let lengths = (2..40).flat_map(|tiles| [32 * tiles, 32 * tiles + 1, 32 * tiles + 2]).chain([100_001]);
    for (rows, cols) in [64, 65, 66, 97, 129].into_iter().flat_map(|rows| lengths.clone().map(move |cols| (rows, cols)))
    {
        for piece in ["knight", "horse", "queen"] {
            let heap = Heap::unlimited();
            let mut search = Search::new_in(&heap);
            search.set_piece(piece.parse().unwrap());
            search.set_terrain(1, Terrain { cost: 2, ..Terrain::default() }).unwrap();
            search.reserve(Size::new(rows, cols).unwrap()).unwrap();
            let (bytes, stated) =
                (heap.peak() + size_of_val(&search) + C_EXTRAS, (12 * rows * cols) as usize + 128 * 1024);
            assert!(bytes <= stated, "{piece}, {rows}×{cols}: {bytes} bytes, not {stated}");
        }
    }
}
