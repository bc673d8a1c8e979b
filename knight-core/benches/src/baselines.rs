//! What a user would write, or take from another crate, instead of the library. Every query starts on an open cell.

use knight_core::{Cell, Distance, open_distance};

use crate::maps::{Map, Query, shifted};

pub const KNIGHT: [(i32, i32); 8] = leaper(1, 2);

pub const fn leaper(m: i32, n: i32) -> [(i32, i32); 8] {
    [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)]
}

/// The textbook queue search, which fills a knight's field until it comes to a cell and moves that are `enough`, and
/// returns those moves. The caller keeps the queue's memory.
pub fn queue_search(
    map: &Map,
    start: Cell,
    field: &mut [i32],
    queue: &mut Vec<Cell>,
    enough: impl Fn(Cell, i32) -> bool,
) -> Option<u32> {
    let unseen = Distance::Unreachable.code();
    field.fill(unseen);
    field[map.index(start)] = 0;
    queue.clear();
    queue.push(start);
    let mut head = 0;
    while let Some(&here) = queue.get(head) {
        head += 1;
        let moves = field[map.index(here)];
        if enough(here, moves) {
            return Some(moves as u32);
        }
        for offset in KNIGHT {
            let next = shifted(here, offset);
            if map.is_open(next) && field[map.index(next)] == unseen {
                field[map.index(next)] = moves + 1;
                queue.push(next);
            }
        }
    }
    None
}

/// A bidirectional breadth-first search that grows the smaller frontier, compiled for one symmetric piece.
/// `allows(from, to)` is the piece's rule about legs.
pub fn bidirectional(
    map: &Map,
    (from, to): Query,
    offsets: [(i32, i32); 8],
    allows: impl Fn(Cell, Cell) -> bool,
) -> Option<u32> {
    if from == to {
        return Some(0);
    }
    let mut owner = vec![0_u8; map.cells.len()];
    (owner[map.index(from)], owner[map.index(to)]) = (1, 2);
    let mut fronts = [vec![from], vec![to]];
    let mut next = Vec::new();
    let mut moves = 0;
    while fronts.iter().all(|front| !front.is_empty()) {
        moves += 1;
        let backwards = fronts[0].len() > fronts[1].len();
        let (front, own) = (&mut fronts[usize::from(backwards)], 1 + u8::from(backwards));
        for here in front.drain(..) {
            for offset in offsets {
                let there = shifted(here, offset);
                if !map.holds(there) || owner[map.index(there)] == own || !map.is_open(there) {
                    continue;
                }
                if if backwards { allows(there, here) } else { allows(here, there) } {
                    if std::mem::replace(&mut owner[map.index(there)], own) != 0 {
                        return Some(moves);
                    }
                    next.push(there);
                }
            }
        }
        std::mem::swap(front, &mut next);
    }
    None
}

/// The horse's leg is one step along the longer axis, so it is on the board when both ends are.
pub fn horse_leg_is_open(map: &Map, from: Cell, to: Cell) -> bool {
    map.cells[map.index(shifted(from, ((to.row - from.row) / 2, (to.col - from.col) / 2)))] == 0
}

type Node = (i32, i32);

fn node(cell: Cell) -> Node {
    (cell.row, cell.col)
}

fn successors(map: &Map, (row, col): Node) -> impl Iterator<Item = Node> {
    KNIGHT.into_iter().map(move |(rows, cols)| (row + rows, col + cols)).filter(|&next| map.is_open(next.into()))
}

/// The `pathfinding` crate's A*, given the best heuristic there is: the exact distance on an open board.
pub fn pathfinding_astar(map: &Map, (from, to): Query) -> Option<u32> {
    let found = pathfinding::prelude::astar(
        &node(from),
        |&here| successors(map, here).map(|next| (next, 1)),
        |&(row, col)| open_distance(to.row - row, to.col - col),
        |&here| here == node(to),
    );
    found.map(|(_, moves)| moves)
}

pub fn pathfinding_bfs(map: &Map, (from, to): Query) -> Option<u32> {
    let neighbours = |&here: &Node| successors(map, here);
    let found = pathfinding::prelude::bfs_bidirectional(&node(from), &node(to), neighbours, neighbours);
    found.map(|route| route.len() as u32 - 1)
}
