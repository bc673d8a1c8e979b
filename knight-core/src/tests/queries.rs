use core::task::Poll;
use std::vec;
use std::vec::Vec;

use knight_plain::{self as plain, Random};

use super::{UNTOUCHED, apply, boards, cells, kept, on_every_kernel, slow_seeds, without_other_shortcuts};
use crate::{Board, Cell, Distance, Error, Piece, Search, Size, Terrain};

/// Gives `check` many boards, each with rules, a cell and a list of cells.
fn check_many(check: impl Fn(&mut Search, &plain::Search, &plain::Board, plain::Cell, &[plain::Cell], u64)) {
    let mut search = Search::new();
    for seed in slow_seeds(750) {
        let random = &mut Random::new(seed);
        let board = match seed % 5 {
            0 | 1 => boards::word(random),
            other => boards::board(random, [10, 40, 110][other as usize - 2]),
        };
        let rules = boards::rules(random, seed % 2 == 0);
        let from = random.cell(&board);
        let list: Vec<_> =
            (0..boards::pick(random, &[0, 1, 2, 3, 9, 40])).map(|_| boards::end(random, &board, from)).collect();
        apply(&rules, &mut search);
        without_other_shortcuts(|| on_every_kernel(|| check(&mut search, &rules, &board, from, &list, seed)));
    }
}

#[test]
fn nearest() {
    check_many(|search, rules, board, from, goals, seed| {
        let (distance, index) = search.nearest(&kept(board), from.into(), &cells(goals)).unwrap();
        assert_eq!((distance.code(), index), rules.nearest(board, from, goals), "seed {seed}");
    });
}

#[test]
fn fields() {
    check_many(|search, rules, board, _, list, seed| {
        let mut field = vec![77; board.tiles.len() + 1];
        search.field_from(&kept(board), &cells(list), &mut field).unwrap();
        assert_eq!(field, [rules.field_from(board, list), vec![77]].concat(), "seed {seed}");
        search.field_to(&kept(board), &cells(list), &mut field).unwrap();
        assert_eq!(field, [rules.field_to(board, list), vec![77]].concat(), "seed {seed}");
    });
}

#[test]
fn reach() {
    check_many(|search, rules, board, from, list, seed| {
        let expected = rules.reach(board, from);
        for (cell_room, move_room) in [(expected.len() + 2, expected.len() + 1), (list.len(), expected.len() / 2)] {
            let (mut cells, mut moves) = (vec![UNTOUCHED; cell_room], vec![77; move_room]);
            assert_eq!(
                search.reach(&kept(board), from.into(), &mut cells, &mut moves),
                Ok(expected.len()),
                "seed {seed}"
            );
            let padded = || {
                expected
                    .iter()
                    .map(|&(cell, moves)| (cell.into(), moves as u32))
                    .chain(core::iter::repeat((UNTOUCHED, 77)))
            };
            assert!(cells.into_iter().eq(padded().map(|entry| entry.0).take(cell_room)), "seed {seed}");
            assert!(moves.into_iter().eq(padded().map(|entry| entry.1).take(move_room)), "seed {seed}");
        }
    });
}

/// The tiles are centred on the start, so this takes twice as many as cover the board.
#[test]
fn reach_along_a_narrow_board() {
    let board = Board::new(Size::new(3000, 20).unwrap()).unwrap();
    assert_eq!(Search::new().reach(&board, Cell::new(0, 0), &mut [], &mut []), Ok(3000 * 20 - 1));
}

/// The two goals are the same bit of a tile's two halves.
#[test]
fn nearest_of_goals_half_a_tile_apart() {
    let (board, goals) = (plain::Board::open(17, 5), [(0, 4), (16, 4)]);
    let (rules, mut search) = (plain::Search { piece: plain::horse(), ..Default::default() }, Search::new());
    apply(&rules, &mut search);
    let (distance, index) = search.nearest(&kept(&board), Cell::new(8, 0), &cells(&goals)).unwrap();
    assert_eq!((distance.code(), index), rules.nearest(&board, (8, 0), &goals));
}

#[test]
fn a_field_from_the_whole_rim_of_a_tile() {
    let (board, mut field) = (plain::Board::open(32, 64), [0; 32 * 64]);
    for rim in [30..32, 32..34] {
        let starts: Vec<_> = board.cells().filter(|(_, col)| rim.contains(col)).collect();
        Search::new().field_from(&kept(&board), &cells(&starts), &mut field).unwrap();
        assert_eq!(field[..], plain::Search::default().field_from(&board, &starts));
    }
}

#[test]
fn bad_arguments_are_refused() {
    let (board, mut search) = (Board::new(Size::new(3, 5).unwrap()).unwrap(), Search::new());
    let inside = Cell::new(2, 4);
    for outside in [(3, 0), (0, 5), (-1, 0), (0, -1), (i32::MIN, i32::MAX)].map(Cell::from) {
        assert_eq!(search.distance(&board, inside, outside), Err(Error::OffBoard));
        assert_eq!(search.nearest(&board, outside, &[]), Err(Error::OffBoard));
        assert_eq!(search.nearest(&board, inside, &[inside, outside]), Err(Error::OffBoard));
        assert_eq!(search.field_from(&board, &[outside], &mut [0; 15]), Err(Error::OffBoard));
        assert_eq!(search.field_to(&board, &[outside], &mut [0; 14]), Err(Error::Size));
        assert_eq!(search.reach(&board, outside, &mut [], &mut []), Err(Error::OffBoard));
    }
}

/// A search may run out of cells just as its turn ends, which must not give the probe another.
#[test]
fn a_sliced_search_stays_finished() {
    let (mut search, from, to) = (Search::new(), Cell::new(9, 9), Cell::new(0, 0));
    search.set_piece(Piece::leaper(0, 1).unwrap());
    search.set_terrain(0, Terrain { cost: 2, ..Terrain::default() }).unwrap();
    for length in 1..300 {
        let mut board = Board::new(Size::new(10, 300).unwrap()).unwrap();
        (0..=length).for_each(|col| board.set(Cell::new(1, col), true).unwrap());
        board.set(Cell::new(0, length), true).unwrap();
        search.begin(&board, from, to).unwrap();
        for budget in [u32::MAX, 1, 1] {
            assert_eq!(search.step(&board, budget, &mut []), Ok(Poll::Ready(Distance::Unreachable)), "{length}");
        }
    }
}
