//! The one-call distance costs what its search touches, whatever the size or shape of the board.

use knight_core::Cell;

use crate::maps::{Map, Query, shifted};
use crate::suite::{Suite, Target};

const VAST: i32 = 40_000;
const ABOUT_THE_SAME: Target = Target::AtMost(2.0);
const ABOUT_TEN_TIMES: Target = Target::AtMost(15.0);

/// A board, a query from end to end, and the fewest moves that could answer it.
type Crossing = (Map, Query, u32);

pub fn bench(suite: &mut Suite) {
    on_a_vast_board(suite, "near", &Map::scatter(256, 25), 1000, 16);
    on_a_vast_board(suite, "far", &Map::scatter(4096, 25), 16, 4096);
    tenfold(suite, "thin 3xN", [1_000_000, 10_000_000], |length| thin(length, Cell::new));
    tenfold(suite, "thin Nx3", [1_000_000, 10_000_000], |length| {
        thin(length, |across, along| Cell::new(along, across))
    });
    tenfold(suite, "corridor NxN", [1024, 3238], corridor);
}

/// Asks the same queries, with ends at most `apart` each way, on a board and on a copy of it inside a vast one.
fn on_a_vast_board(suite: &mut Suite, name: &str, map: &Map, count: usize, apart: i32) {
    let side = map.size.rows();
    // Far enough from the edge that no shortest route leaves the copy.
    let inner = |cell: Cell| [cell.row, cell.col].iter().all(|at| (side / 8..side - side / 8).contains(at));
    let wanted = |&(from, to): &Query| {
        inner(from) && inner(to) && (from.row - to.row).abs() <= apart && (from.col - to.col).abs() <= apart
    };
    let queries: Vec<Query> = map.queries(count * 200).into_iter().filter(wanted).take(count).collect();
    let corner = (30_011, 20_021);
    let mut vast = Map::open(VAST, VAST);
    vast.paste(map, corner.into());

    let alone = suite.time(name, &format!("{side}x{side}"), &queries, |query| map.distance(query));
    let inside = suite.time(name, &format!("{VAST}x{VAST}"), &queries, |(from, to)| {
        vast.distance((shifted(from, corner), shifted(to, corner)))
    });
    let what = format!("{name} query, {VAST}x{VAST} / {side}x{side}");
    suite.compare(&what, inside.as_ref(), alone.as_ref(), ABOUT_THE_SAME);
}

fn tenfold(suite: &mut Suite, name: &str, lengths: [i32; 2], crossing: impl Fn(i32) -> Crossing) {
    let seconds = lengths.map(|length| {
        let (map, (from, to), fewest) = crossing(length);
        let timing = suite.time(name, &length.to_string(), &[(from, to), (to, from)], |query| map.distance(query))?;
        assert!(timing.answers[0] >= Some(fewest) && timing.answers[0] == timing.answers[1], "{name}: not crossed");
        Some(timing.seconds)
    });
    if let [Some(short), Some(long)] = seconds {
        suite.claim(&format!("{name}, N = {} / N = {}", lengths[1], lengths[0]), long, short, ABOUT_TEN_TIMES);
    }
}

/// Three cells across. Obstacles on the middle line force detours, so that the whole length has to be searched.
fn thin(length: i32, cell: impl Fn(i32, i32) -> Cell) -> Crossing {
    let size = cell(3, length);
    let mut map = Map::open(size.row, size.col);
    (30..length).step_by(61).for_each(|along| map.set(cell(1, along), 1));
    (map, (cell(0, 0), cell(2, length - 1)), length as u32 / 2)
}

fn corridor(side: i32) -> Crossing {
    let (map, chain) = Map::corridor(side);
    let last = chain.len() - 1;
    (map, (chain[0], chain[last]), last as u32)
}
