use core::marker::PhantomData;

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::flood::Flood;
use super::search::{Rules, Search};
use crate::kernel::Vector;
use crate::method::Budget;
use crate::method::wave::{BACKWARD, FORWARD, Front, Gait, Place, Plan, Wave};
use crate::model::{Cell, Error};
use crate::terrain::{Board, Corner, Strips, Terrain};
use crate::tiles::{Position, Tile};

impl<A: Allocator + Clone> Search<A> {
    /// Writes every cell's distance from the nearest of `starts`, row-major, as its [code](crate::Distance::code).
    /// Entries past the board's cells are left alone.
    ///
    /// ```
    /// use knight_core::{Board, Cell, Search, Size};
    ///
    /// let mut field = [0; 9];
    /// Search::new().field_from(&Board::new(Size::new(3, 3)?)?, &[Cell::new(0, 0)], &mut field)?;
    /// assert_eq!(field, [
    ///     0,  3, 2,
    ///     3, -1, 1,
    ///     2,  1, 4,
    /// ]);
    /// # Ok::<(), knight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Size`] if `field` is shorter than the board, [`Error::OffBoard`] or [`Error::OutOfMemory`].
    pub fn field_from<B: Allocator>(
        &mut self,
        board: &Board<B>,
        starts: &[Cell],
        field: &mut [i32],
    ) -> Result<(), Error> {
        self.field(board.strips(), starts, FORWARD, field)
    }

    /// As [`Self::field_from`], with every cell's distance to the nearest of `goals`. A blocked cell has an entry too,
    /// for the piece that stands there, so a piece that steps down the field must skip blocked cells.
    ///
    /// # Errors
    ///
    /// As [`Self::field_from`].
    pub fn field_to<B: Allocator>(&mut self, board: &Board<B>, goals: &[Cell], field: &mut [i32]) -> Result<(), Error> {
        self.field(board.strips(), goals, BACKWARD, field)
    }

    fn field(&mut self, board: Strips, seeds: &[Cell], side: usize, field: &mut [i32]) -> Result<(), Error> {
        let field = field.get_mut(..board.size().cells()).ok_or(Error::Size)?;
        board.size().check(seeds)?;
        self.flood(board, Corner::default(), Field { seeds, side, field })
    }
}

struct Field<'a> {
    seeds: &'a [Cell],
    side: usize,
    field: &'a mut [i32],
}

impl Flood for Field<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
        self,
        rules: &Rules,
        Wave { tiling, fronts, gait, terrain: board }: Wave<'_, G, Strips<'_>, N, A>,
        _: &mut Vec<Position, A>,
    ) -> Result<(), Error> {
        let Self { seeds, side, field } = self;
        field.fill(rules.distance(None).code());
        // The wave runs as if nothing were blocked, and the plan stops it at the obstacles.
        let mut wave = Wave { tiling, fronts, gait, terrain: board.size() };
        for &seed in seeds {
            if side == FORWARD || rules.capture || board.is_open(seed) {
                // A knight moves alike both ways, so each side can take the seeds of one colour.
                wave.seed::<V>(if G::FOLDED { ((seed.row ^ seed.col) & 1) as usize } else { side }, seed)?;
            }
        }
        let mut plan =
            Fill { board, field, limit: rules.limit(), from_blocked: side == BACKWARD, gait: PhantomData::<G> };
        wave.advance::<V, _>(&mut plan, &mut Budget::endless())?;
        // Last, since the wave may have reached a blocked goal that it did not start from.
        seeds.iter().for_each(|&seed| plan.field[board.size().index(seed)] = 0);
        Ok(())
    }
}

struct Fill<'a, G> {
    board: Strips<'a>,
    field: &'a mut [i32],
    limit: u32,
    /// Whether blocked cells get entries, as starts.
    from_blocked: bool,
    gait: PhantomData<G>,
}

impl<G: Gait<N>, const N: usize> Plan<N> for Fill<'_, G> {
    #[inline(always)]
    fn next_side(&mut self, fronts: &[Front; 2]) -> Option<usize> {
        let growing = |&side: &usize| !fronts[side].is_empty() && fronts[side].level <= self.limit;
        [FORWARD, BACKWARD].into_iter().filter(growing).min_by_key(|&side| fronts[side].level)
    }

    #[inline(always)]
    fn settle<V: Vector>(&mut self, _: &mut Tile<N>, Place { corner, half, level, .. }: Place, cells: V) -> V {
        if level == 0 {
            return cells;
        }
        let open = G::arrange(self.board.block::<V>(corner));
        let passable = cells & if half == 0 { open[0] } else { open[1] };
        let cols = self.board.size().cols() as usize;
        let entries = &mut self.field[corner.row as usize * cols + corner.col as usize..];
        G::each_cell(
            if self.from_blocked { cells } else { passable },
            half,
            #[inline(always)]
            |row, col| entries[row as usize * cols + col as usize] = level as i32,
        );
        passable
    }
}
