//! Queries on a kept board with a reserved search, each beside what it replaces. A quarter of the cells are blocked.

use knight_core::{Cell, Piece, Search, Size};

use crate::baselines::{KNIGHT, bidirectional, horse_leg_is_open, leaper, queue_field};
use crate::maps::{Map, Query, shifted};
use crate::suite::{Suite, Target};

pub fn bench(suite: &mut Suite) {
    let map = Map::scatter(1024, 25);
    kept_board(suite, &map, 200, Target::AtMost(1.0));
    kept_board(suite, &Map::scatter(8, 25), 10_000, Target::AtMost(1.5));
    field(suite, &map);
    reach(suite);
    piece(suite, &map, "horse", Piece::horse(), |query| {
        bidirectional(&map, query, KNIGHT, |from, to| horse_leg_is_open(&map, from, to))
    });
    piece(suite, &map, "(1,3) leaper", Piece::leaper(1, 3).unwrap(), |query| {
        bidirectional(&map, query, const { leaper(1, 3) }, |_, _| true)
    });
}

pub fn reserved(piece: Piece, size: Size) -> Search {
    let mut search = Search::new();
    search.set_piece(piece);
    search.reserve(size).unwrap();
    search
}

fn kept_board(suite: &mut Suite, map: &Map, count: usize, target: Target) {
    let (board, mut search) = (map.board(), reserved(Piece::knight(), map.size));
    let queries = map.queries(count);
    let size = format!("{}x{}", map.size.rows(), map.size.cols());
    let group = format!("kept {size}");
    let kept = suite.time(&group, "board", &queries, |(from, to)| search.distance(&board, from, to).unwrap().moves());
    let one_call = suite.time(&group, "one call", &queries, |query| map.distance(query));
    suite.compare(&format!("kept board / one call, {size}"), kept.as_ref(), one_call.as_ref(), target);
}

fn field(suite: &mut Suite, map: &Map) {
    let (board, mut search) = (map.board(), reserved(Piece::knight(), map.size));
    let starts: Vec<Cell> = map.queries(8).into_iter().map(|(from, _)| from).collect();
    let (mut ours, mut theirs, mut queue) = (vec![0; map.cells.len()], vec![0; map.cells.len()], Vec::new());
    let knight =
        suite.time("field", "knight", &starts, |start| search.field_from(&board, &[start], &mut ours).unwrap());
    let textbook = suite.time("field", "queue", &starts, |start| queue_field(map, start, &mut theirs, &mut queue));
    assert!(knight.is_none() || textbook.is_none() || ours == theirs, "the fields differ");
    suite.compare("queue search / field", textbook.as_ref(), knight.as_ref(), Target::AtLeast(4.0));
}

/// The large board repeats the small one, and no start is within three moves of an edge, so both reach the same cells.
fn reach(suite: &mut Suite) {
    let small = Map::scatter(16, 25);
    let mut large = Map::open(4096, 4096);
    for copy in 0..256 * 256 {
        large.paste(&small, Cell::new(copy / 256 * 16, copy % 256 * 16));
    }
    let mut random = fastrand::Rng::with_seed(3);
    let central: Vec<Cell> = (0..1000).map(|_| Cell::new(random.i32(6..10), random.i32(6..10))).collect();
    let mut any_copy = || 16 * random.i32(0..256);
    let spread: Vec<Cell> = central.iter().map(|&start| shifted(start, (any_copy(), any_copy()))).collect();

    let [small, large] = [("16x16", &small, central), ("4096x4096", &large, spread)].map(|(name, map, starts)| {
        let (board, mut search) = (map.board(), reserved(Piece::knight(), map.size));
        search.set_max_moves(Some(3));
        let (mut cells, mut moves) = ([Cell::new(0, 0); 128], [0; 128]);
        suite.time("reach", name, &starts, |from| search.reach(&board, from, &mut cells, &mut moves).unwrap())
    });
    suite.compare("reach within 3 moves, 4096x4096 / 16x16", large.as_ref(), small.as_ref(), Target::AtMost(2.0));
}

fn piece(suite: &mut Suite, map: &Map, name: &str, piece: Piece, plain: impl Fn(Query) -> Option<u32>) {
    let (board, mut search) = (map.board(), reserved(piece, map.size));
    // A (1,3) leaper keeps its colour. Ends of one colour stop a parity test from standing in for the search.
    let one_colour = |(from, to): &Query| (from.row + from.col + to.row + to.col) % 2 == 0;
    let queries: Vec<Query> = map.queries(200).into_iter().filter(one_colour).take(24).collect();
    let ours = suite.time(name, "knight", &queries, |(from, to)| search.distance(&board, from, to).unwrap().moves());
    let plain = suite.time(name, "plain", &queries, plain);
    suite.compare(&format!("plain bidirectional search / {name}"), plain.as_ref(), ours.as_ref(), Target::AtLeast(3.0));
}
