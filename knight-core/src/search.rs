use core::task::Poll;

use allocator_api2::alloc::{Allocator, Global};

use crate::flood::Flood;
use crate::{Board, Cell, Distance, Error, Piece, Size};

/// The rules of a query and its scratch memory.
pub struct Search<A: Allocator + Clone = Global> {
    flood: Flood<A>,
    sliced: Option<Sliced>,
}

struct Sliced {
    stamp: (usize, u64),
    from: Cell,
    to: Cell,
    work_left: usize,
}

impl Search {
    pub fn new() -> Self {
        Self::new_in(Global)
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: Allocator + Clone> Search<A> {
    pub fn new_in(allocator: A) -> Self {
        Self { flood: Flood::new(allocator), sliced: None }
    }

    pub fn allocator(&self) -> &A {
        self.flood.field.allocator()
    }

    pub fn reserve(&mut self, size: Size) -> Result<(), Error> {
        self.fresh().reserve(size)
    }

    pub fn set_piece(&mut self, piece: Piece) {
        self.fresh().piece = piece;
    }

    pub fn set_max_moves(&mut self, max_moves: Option<u32>) {
        self.fresh().max_moves = max_moves;
    }

    pub fn set_capture(&mut self, capture: bool) {
        self.fresh().capture = capture;
    }

    pub fn distance<B: Allocator>(&mut self, board: &Board<B>, from: Cell, to: Cell) -> Result<Distance, Error> {
        self.route(board, from, to, &mut [])
    }

    pub fn route<B: Allocator>(
        &mut self,
        board: &Board<B>,
        from: Cell,
        to: Cell,
        route: &mut [Cell],
    ) -> Result<Distance, Error> {
        board.size().check(&[from, to])?;
        self.fresh().route(board.grid(), from, to, route)
    }

    pub fn nearest<B: Allocator>(
        &mut self,
        board: &Board<B>,
        from: Cell,
        goals: &[Cell],
    ) -> Result<(Distance, Option<usize>), Error> {
        board.size().check(&[from]).and(board.size().check(goals))?;
        self.fresh().run(board.grid(), &[from], goals, false)?;
        let moves = goals.iter().map(|&goal| self.flood.distance_at(board.grid(), goal).moves());
        let best = moves.enumerate().filter_map(|(index, moves)| Some((moves?, index))).min();
        Ok(best.map_or((self.flood.no_route(), None), |(moves, index)| (Distance::Moves(moves), Some(index))))
    }

    pub fn field_from<B: Allocator>(
        &mut self,
        board: &Board<B>,
        starts: &[Cell],
        field: &mut [i32],
    ) -> Result<(), Error> {
        self.field(board, starts, false, field)
    }

    pub fn field_to<B: Allocator>(&mut self, board: &Board<B>, goals: &[Cell], field: &mut [i32]) -> Result<(), Error> {
        self.field(board, goals, true, field)
    }

    pub fn reach<B: Allocator>(
        &mut self,
        board: &Board<B>,
        from: Cell,
        cells: &mut [Cell],
        moves: &mut [u32],
    ) -> Result<usize, Error> {
        let size = board.size();
        size.check(&[from])?;
        self.fresh().run(board.grid(), &[from], &[], false)?;
        let Flood { field, queue, .. } = &mut self.flood;
        let moves_to = |cell: Cell| size.index(cell).map_or(0, |index| field[index] as u32);
        let reached = &mut queue[1..];
        reached.sort_unstable_by_key(|&cell| (moves_to(cell), cell));
        cells.iter_mut().zip(&*reached).for_each(|(entry, &cell)| *entry = cell);
        moves.iter_mut().zip(&*reached).for_each(|(entry, &cell)| *entry = moves_to(cell));
        Ok(reached.len())
    }

    pub fn begin<B: Allocator>(&mut self, board: &Board<B>, from: Cell, to: Cell) -> Result<(), Error> {
        board.size().check(&[from, to])?;
        self.sliced = Some(Sliced { stamp: board.stamp, from, to, work_left: board.size().cells() });
        Ok(())
    }

    pub fn step<B: Allocator>(
        &mut self,
        board: &Board<B>,
        budget: u32,
        route: &mut [Cell],
    ) -> Result<Poll<Distance>, Error> {
        if budget == 0 {
            return Err(Error::Argument);
        }
        let sliced = self.sliced.as_mut().filter(|sliced| sliced.stamp == board.stamp).ok_or(Error::State)?;
        sliced.work_left = sliced.work_left.saturating_sub(budget as usize);
        if sliced.work_left > 0 {
            return Ok(Poll::Pending);
        }
        self.flood.route(board.grid(), sliced.from, sliced.to, route).map(Poll::Ready).inspect_err(|_| self.cancel())
    }

    /// Ends a sliced search.
    pub fn cancel(&mut self) {
        self.sliced = None;
    }

    fn fresh(&mut self) -> &mut Flood<A> {
        self.cancel();
        &mut self.flood
    }

    fn field<B: Allocator>(
        &mut self,
        board: &Board<B>,
        seeds: &[Cell],
        to: bool,
        field: &mut [i32],
    ) -> Result<(), Error> {
        let field = field.get_mut(..board.size().cells()).ok_or(Error::Size)?;
        board.size().check(seeds)?;
        self.fresh().run(board.grid(), seeds, if to { seeds } else { &[] }, to)?;
        field.copy_from_slice(&self.flood.field);
        Ok(())
    }
}
