//! A breadth-first search, one cell at a time. Its callers have checked every cell.

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use crate::{Cell, Distance, Error, Grid, Move, Piece, Size};

pub(crate) struct Flood<A: Allocator> {
    pub piece: Piece,
    pub max_moves: Option<u32>,
    pub capture: bool,
    pub field: Vec<i32, A>,
    pub queue: Vec<Cell, A>,
}

impl<A: Allocator + Clone> Flood<A> {
    pub fn new(allocator: A) -> Self {
        let (field, queue) = (Vec::new_in(allocator.clone()), Vec::new_in(allocator));
        Self { piece: Piece::knight(), max_moves: None, capture: false, field, queue }
    }

    pub fn reserve(&mut self, size: Size) -> Result<(), Error> {
        self.field.clear();
        self.queue.clear();
        let reserved = self.field.try_reserve_exact(size.cells()).and(self.queue.try_reserve_exact(size.cells()));
        reserved.map_err(|_| Error::OutOfMemory)
    }

    pub fn no_route(&self) -> Distance {
        if self.max_moves.is_some() { Distance::BeyondLimit } else { Distance::Unreachable }
    }

    /// Fills `field` with the moves from the seeds, or to them when `backwards`.
    pub fn run(&mut self, grid: Grid, seeds: &[Cell], goals: &[Cell], backwards: bool) -> Result<(), Error> {
        self.reserve(grid.size)?;
        self.field.resize(grid.size.cells(), self.no_route().code());
        for &seed in seeds {
            self.visit(grid, seed, 0);
        }
        let mut head = 0;
        while let Some(&cell) = self.queue.get(head) {
            head += 1;
            let moves = self.field[grid.size.index(cell)?];
            if self.max_moves == Some(moves as u32) || !(moves == 0 || grid.is_open(cell)) {
                continue;
            }
            for index in 0..self.piece.moves().len() {
                let step = self.piece.moves()[index];
                let next = if backwards { cell.offset(-step.row, -step.col) } else { cell.offset(step.row, step.col) };
                if self.allows(grid, if backwards { next } else { cell }, step, goals) {
                    self.visit(grid, next, moves + 1);
                }
            }
        }
        Ok(())
    }

    pub fn distance_at(&self, grid: Grid, cell: Cell) -> Distance {
        grid.size.index(cell).ok().and_then(|index| Distance::from_code(self.field[index])).unwrap_or(self.no_route())
    }

    pub fn route(&mut self, grid: Grid, from: Cell, to: Cell, route: &mut [Cell]) -> Result<Distance, Error> {
        self.run(grid, &[to], &[to], true)?;
        let distance = self.distance_at(grid, from);
        let squared = |cell: Cell| i64::from(cell.row - to.row).pow(2) + i64::from(cell.col - to.col).pow(2);
        let mut here = from;
        for (landing, left) in route.iter_mut().zip((0..distance.moves().unwrap_or(0)).rev()) {
            let steps = self.piece.moves().iter().filter(|&&step| self.allows(grid, here, step, &[to]));
            let cells = steps.map(|step| here.offset(step.row, step.col));
            let shortest = cells.filter(|&cell| self.distance_at(grid, cell) == Distance::Moves(left));
            here = shortest.min_by_key(|&cell| (squared(cell), cell)).expect("a field leads to its goal");
            *landing = here;
        }
        Ok(distance)
    }

    fn allows(&self, grid: Grid, from: Cell, step: Move, goals: &[Cell]) -> bool {
        let to = from.offset(step.row, step.col);
        let leg = from.offset(step.leg_row, step.leg_col);
        (leg == from || grid.is_open(leg)) && (grid.is_open(to) || (self.capture && goals.contains(&to)))
    }

    fn visit(&mut self, grid: Grid, cell: Cell, moves: i32) {
        if let Ok(index) = grid.size.index(cell)
            && self.field[index] < 0
        {
            self.field[index] = moves;
            self.queue.push(cell);
        }
    }
}
