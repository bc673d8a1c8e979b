use std::collections::VecDeque;

use crate::{Board, Cell, Move, knight};

pub const UNREACHABLE: i32 = -1;
pub const BEYOND_LIMIT: i32 = -2;

/// The rules of a query. The default is a knight, with no limit and no capture.
#[derive(Clone, Debug)]
pub struct Search {
    pub piece: Vec<Move>,
    pub max_moves: Option<i32>,
    pub capture: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self { piece: knight(), max_moves: None, capture: false }
    }
}

impl Search {
    pub fn distance(&self, board: &Board, from: Cell, to: Cell) -> i32 {
        self.nearest(board, from, &[to]).0
    }

    /// The distance and the unique route, which is empty when there is none.
    pub fn route(&self, board: &Board, from: Cell, to: Cell) -> (i32, Vec<Cell>) {
        let goals = [to];
        let field = self.field_to(board, &goals);
        let distance = field[board.index(from)];
        let squared = |cell: Cell| i64::from(cell.0 - to.0).pow(2) + i64::from(cell.1 - to.1).pow(2);
        let mut route = Vec::new();
        let mut here = from;
        for left in (0..distance).rev() {
            let shortest = self.landings(board, here, &goals).filter(|&cell| field[board.index(cell)] == left);
            here = shortest.min_by_key(|&cell| (squared(cell), cell)).expect("a field leads to its goal");
            route.push(here);
        }
        (distance, route)
    }

    /// The distance to the nearest goal, and its index.
    pub fn nearest(&self, board: &Board, from: Cell, goals: &[Cell]) -> (i32, Option<usize>) {
        let field = self.forwards(board, &[from], goals);
        let distances = goals.iter().map(|&goal| field[board.index(goal)]);
        match distances.zip(0..).filter(|&(moves, _)| moves >= 0).min() {
            Some((moves, index)) => (moves, Some(index)),
            None => (self.no_route(), None),
        }
    }

    pub fn field_from(&self, board: &Board, starts: &[Cell]) -> Vec<i32> {
        self.forwards(board, starts, &[])
    }

    pub fn field_to(&self, board: &Board, goals: &[Cell]) -> Vec<i32> {
        self.flood(board, goals, |cell, _, visit| {
            if self.may_land(board, cell, goals) {
                for step in &self.piece {
                    let from = (cell.0 - step.jump.0, cell.1 - step.jump.1);
                    if board.contains(from) && leg_is_open(board, from, step) {
                        visit(from);
                    }
                }
            }
        })
    }

    /// The cells within the limit and their moves, without the start, by moves, then row, then column.
    pub fn reach(&self, board: &Board, from: Cell) -> Vec<(Cell, i32)> {
        let field = self.field_from(board, &[from]);
        let mut reached: Vec<_> = board.cells().zip(field).filter(|&(_, moves)| moves > 0).collect();
        reached.sort_by_key(|&(cell, moves)| (moves, cell));
        reached
    }

    fn forwards(&self, board: &Board, starts: &[Cell], goals: &[Cell]) -> Vec<i32> {
        self.flood(board, starts, |cell, moves, visit| {
            // A blocked start can be left, but a capture is the last move.
            if moves == 0 || board.is_open(cell) {
                self.landings(board, cell, goals).for_each(visit);
            }
        })
    }

    /// The search itself. `neighbours` is given each cell with its moves, and visits the cells one move further.
    fn flood(&self, board: &Board, seeds: &[Cell], neighbours: impl Fn(Cell, i32, &mut dyn FnMut(Cell))) -> Vec<i32> {
        let mut field = vec![self.no_route(); board.tiles.len()];
        let mut queue: VecDeque<Cell> = seeds.iter().copied().collect();
        for &seed in seeds {
            field[board.index(seed)] = 0;
        }
        while let Some(cell) = queue.pop_front() {
            let moves = field[board.index(cell)];
            if Some(moves) == self.max_moves {
                break;
            }
            neighbours(cell, moves, &mut |next| {
                if field[board.index(next)] < 0 {
                    field[board.index(next)] = moves + 1;
                    queue.push_back(next);
                }
            });
        }
        field
    }

    fn landings(&self, board: &Board, from: Cell, goals: &[Cell]) -> impl Iterator<Item = Cell> {
        let allowed = self.piece.iter().filter(move |step| leg_is_open(board, from, step));
        let cells = allowed.map(move |step| (from.0 + step.jump.0, from.1 + step.jump.1));
        cells.filter(move |&cell| self.may_land(board, cell, goals))
    }

    fn may_land(&self, board: &Board, cell: Cell, goals: &[Cell]) -> bool {
        board.is_open(cell) || (self.capture && goals.contains(&cell))
    }

    fn no_route(&self) -> i32 {
        if self.max_moves.is_some() { BEYOND_LIMIT } else { UNREACHABLE }
    }
}

fn leg_is_open(board: &Board, from: Cell, step: &Move) -> bool {
    step.leg == (0, 0) || board.is_open((from.0 + step.leg.0, from.1 + step.leg.1))
}
