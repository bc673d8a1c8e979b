use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::flood::Flood;
use super::search::{Rules, Search};
use crate::kernel::Vector;
use crate::method::wave::{FORWARD, Front, Gait, Plan, Wave};
use crate::method::{Budget, make_room};
use crate::model::{Cell, Error};
use crate::terrain::{Board, Corner, SIDE, Strips, Terrain};
use crate::tiles::{NOWHERE, Position};

impl<A: Allocator + Clone> Search<A> {
    /// Counts the cells within the move limit, without the start, and lists them by moves, then row, then column.
    /// `cells` and `moves` each take as many as fit.
    ///
    /// ```
    /// use knight_core::{Board, Cell, Search, Size};
    ///
    /// let mut search = Search::new();
    /// search.set_max_moves(Some(1));
    /// let mut cells = [Cell::default(); 8];
    /// let count = search.reach(&Board::new(Size::new(8, 8)?)?, Cell::new(0, 0), &mut cells, &mut [])?;
    /// assert_eq!(cells[..count], [Cell::new(1, 2), Cell::new(2, 1)]);
    /// # Ok::<(), knight_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::OutOfMemory`].
    pub fn reach<B: Allocator>(
        &mut self,
        board: &Board<B>,
        from: Cell,
        cells: &mut [Cell],
        moves: &mut [u32],
    ) -> Result<usize, Error> {
        board.size().check(&[from])?;
        // With the start in the middle of a tile, a short reach needs no other.
        let origin = Corner::from(from).offset(-(SIDE as i64) / 2, -(SIDE as i64) / 2);
        self.flood(board.strips(), origin, Reach { from, cells, moves })
    }
}

struct Reach<'a> {
    from: Cell,
    cells: &'a mut [Cell],
    moves: &'a mut [u32],
}

impl Flood for Reach<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
        self,
        rules: &Rules,
        mut wave: Wave<'_, G, Strips<'_>, N, A>,
        positions: &mut Vec<Position, A>,
    ) -> Result<usize, Error> {
        wave.seed::<V>(FORWARD, self.from)?;
        let mut count = 0;
        for level in 1..=rules.limit() {
            wave.advance::<V, _>(&mut Until { level }, &mut Budget::endless())?;
            let front = wave.fronts.sides[FORWARD];
            if front.is_empty() {
                break;
            }
            make_room(
                positions,
                (front.tiles.len as usize).next_power_of_two().min(Position::most(wave.terrain.size())),
            )?;
            let (mut id, first) = (front.tiles.first, count);
            while id != NOWHERE {
                positions.push(wave.tiling[id].position);
                let lanes = wave.upcoming::<V>(FORWARD, id).map(|plane| plane.0);
                count += lanes.as_flattened().iter().map(|lane| lane.count_ones() as usize).sum::<usize>();
                id = wave.tiling[id].lists[Front::list(FORWARD, front.parity)];
            }
            self.moves.iter_mut().take(count).skip(first).for_each(|moves| *moves = level);
            if first < self.cells.len() {
                positions.sort_unstable();
                list::<V, G, N, A>(&wave, positions, &mut self.cells[first..]);
            }
        }
        Ok(count)
    }
}

/// Writes the upcoming cells of the tiles at the sorted `positions` in row-major order.
#[inline(always)]
fn list<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
    wave: &Wave<'_, G, Strips<'_>, N, A>,
    positions: &[Position],
    cells: &mut [Cell],
) {
    let mut entries = cells.iter_mut();
    for band in positions.chunk_by(|a, b| a.0 == b.0) {
        // Only the rows in which some tile has a cell are worth a pass along the band.
        let mut rows = 0_u32;
        for &position in band {
            let upcoming = wave.upcoming::<V>(FORWARD, wave.tiling.find(position));
            for row in 0..SIDE as u32 {
                rows |= u32::from(G::cols(&upcoming, row) != 0) << row;
            }
        }
        for row in ones(rows) {
            for &position in band {
                let corner = wave.tiling.corner(position);
                let cols = G::cols(&wave.upcoming::<V>(FORWARD, wave.tiling.find(position)), row);
                for (col, entry) in ones(cols).zip(&mut entries) {
                    let cell = corner.offset(row.into(), col.into());
                    *entry = Cell::new(cell.row as i32, cell.col as i32);
                }
            }
        }
    }
}

/// The places of the set bits, from the lowest.
#[inline(always)]
fn ones(bits: u32) -> impl Iterator<Item = u32> {
    let rests = core::iter::successors(Some(bits), |&bits| Some(bits & bits.wrapping_sub(1)));
    rests.take_while(|&bits| bits != 0).map(u32::trailing_zeros)
}

/// Stops when `level` is the next to be settled.
struct Until {
    level: u32,
}

impl<const N: usize> Plan<N> for Until {
    #[inline(always)]
    fn next_side(&mut self, fronts: &[Front; 2]) -> Option<usize> {
        (fronts[FORWARD].level < self.level).then_some(FORWARD)
    }
}
