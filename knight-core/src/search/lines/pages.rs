//! What the search keeps for each tile of 32×32 cells, and the way along a line from one to the next.

use allocator_api2::alloc::Allocator;

use crate::board::{Corner, SIDE, View};
use crate::graph::Graph;
use crate::kernel::{self, Task, Totals, Vector};
use crate::model::{Cell, Side};
use crate::search::{Scratch, Stop};
use crate::tiles::{Directory, Plane, Pool};
use crate::tuning;

/// A cell's flags.
pub mod flag {
    pub const PASSABLE: u16 = 1;
    pub const TRANSIT: u16 = 1 << 1;
    pub const TARGET: u16 = 1 << 2;
    /// The main front can come to it.
    pub const GROUND: u16 = 1 << 3;
    /// It has come, and the cell's word is its key.
    pub const CLOSED: u16 = 1 << 4;
    /// For the main front and for the probe: it has yet to come. Above each is a flag for each axis, which says that the
    /// stretch of that line has been served.
    pub const FRESH: [u16; 2] = [1 << 5, 1 << 10];
}

/// A cell's page, row and column in one number.
pub type Id = u32;
pub const END: Id = u32::MAX;
const CELLS: usize = SIDE * SIDE;

pub struct Page<'a> {
    pub flags: &'a mut [u16; CELLS],
    /// The next cell of its bucket while it is queued, and then its key.
    pub words: &'a mut [u32; CELLS],
    corner: &'a mut [i32; 2],
}

/// The planes of the flags, and of a whole page: those, the words, and one for the corner.
const FLAG_PLANES: usize = size_of::<[u16; CELLS]>() / size_of::<Plane>();
const PLANES: usize = 3 * FLAG_PLANES + 1;

/// The first numbers of some planes.
#[inline(always)]
fn first<T: bytemuck::Pod, const N: usize>(planes: &mut [Plane]) -> &mut [T; N] {
    &mut bytemuck::cast_slice_mut(planes).as_chunks_mut().0[0]
}

impl Page<'_> {
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Cell {
        Cell::new(self.corner[0] + (lane / SIDE) as i32, self.corner[1] + (lane % SIDE) as i32)
    }
}

pub struct Pages<'a, A: Allocator> {
    pub graph: &'a Graph<'a>,
    pub directory: &'a mut Directory<A>,
    pool: &'a mut Pool<A>,
    side: Side,
    /// Whether every cell is to get a total, which backward includes those that no move lands on.
    is_field: bool,
    /// The tiles in a row of them.
    pub across: u32,
    /// The cells that slides have crossed, and the equal of the tiles that they have made.
    pub work: u64,
}

impl<'a, A: Allocator + Clone> Pages<'a, A> {
    #[inline(always)]
    pub fn new(graph: &'a Graph<'a>, scratch: &'a mut Scratch<A>, side: Side, is_field: bool) -> Result<Self, Stop> {
        let (Scratch { directory, pool, .. }, size) = (scratch, graph.size());
        let (down, across) = ((size.rows() as u32).div_ceil(SIDE as u32), (size.cols() as u32).div_ceil(SIDE as u32));
        if down * across >= END / CELLS as u32 {
            return Err(Stop::Declined);
        }
        directory.restart((down * across) as usize)?;
        Ok(Self { graph, directory, pool, side, is_field, across, work: 0 })
    }

    /// A cell's page, and its place there.
    #[inline(always)]
    pub fn at(&mut self, id: Id) -> (Page<'_>, usize) {
        let (flags, rest) = self.pool.planes()[id as usize / CELLS * PLANES..][..PLANES].split_at_mut(FLAG_PLANES);
        let (words, corner) = rest.split_at_mut(2 * FLAG_PLANES);
        (Page { flags: first(flags), words: first(words), corner: first(corner) }, id as usize % CELLS)
    }

    #[inline(always)]
    fn tile_of(&self, cell: Cell) -> u32 {
        cell.row as u32 / SIDE as u32 * self.across + cell.col as u32 / SIDE as u32
    }

    /// Makes the cell's page if need be.
    #[inline(always)]
    pub fn id_of(&mut self, cell: Cell) -> Result<Id, Stop> {
        let page = self.directory.find(self.tile_of(cell)).map_or_else(|| self.add_page(cell), Ok)?;
        Ok((page * CELLS + cell.row as usize % SIDE * SIDE + cell.col as usize % SIDE) as Id)
    }

    #[inline(never)]
    fn add_page(&mut self, cell: Cell) -> Result<usize, Stop> {
        let (planes, most) = ((self.directory.keys().len() + 1) * PLANES, tuning::most_planes(self.graph.size()));
        if planes > most {
            return Err(Stop::Declined);
        }
        self.pool.grow_by_doubling(planes, most)?;
        self.work += tuning::lines::NEW_TILE;
        let (graph, side, is_field, tile) = (self.graph, self.side, self.is_field, self.tile_of(cell));
        let number = self.directory.insert(tile)?;
        let page = self.at((number * CELLS) as Id).0;
        *page.corner = [cell.row & !31, cell.col & !31];
        load(Load { graph, side, is_field, page });
        Ok(number)
    }

    /// Follows a line from a cell to the first that cannot be passed, or to the board's edge. `visit` is given each cell's
    /// id and page on the way. `pause` is called before it leaves a tile.
    #[inline(always)]
    pub fn follow<T>(
        &mut self,
        mut id: Id,
        (down, right): (i32, i32),
        state: &mut T,
        visit: impl Fn(&mut T, Id, &mut Page, usize),
        mut pause: impl FnMut(&mut T, &mut Self),
    ) -> Result<(), Stop> {
        // The steps from a line to the tile's edge.
        let room = |line: u32, way: i32| (line ^ if way > 0 { 31 } else { 0 } | if way == 0 { 31 } else { 0 }) % 32;
        let step = down * SIDE as i32 + right;
        let (mut steps, mut next) = (room(id / 32, down).min(room(id, right)), id.wrapping_add_signed(step));
        loop {
            let page = &mut self.at(id).0;
            for crossed in 0..steps {
                (id, next) = (next, next.wrapping_add_signed(step));
                let lane = id as usize % CELLS;
                let is_passable = page.flags[lane] & flag::PASSABLE != 0;
                visit(state, id, page, lane);
                if !is_passable {
                    self.work += u64::from(crossed) + 1;
                    return Ok(());
                }
            }
            let cell = page.cell(id as usize % CELLS).offset((down as i8, right as i8));
            self.work += u64::from(steps);
            if !self.graph.size().contains(cell) {
                return Ok(());
            }
            pause(state, self);
            id = self.id_of(cell)?;
            (steps, next) = (room(id / 32, down).min(room(id, right)) + 1, id);
        }
    }
}

#[inline(never)]
fn load(task: Load) {
    kernel::run(task);
}

/// Reads a page's flags from the board.
struct Load<'a> {
    graph: &'a Graph<'a>,
    side: Side,
    is_field: bool,
    page: Page<'a>,
}

impl Task for Load<'_> {
    type Output = ();
    const IS_LARGE: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) {
        let (view, corner, ground) = (&self.graph.view, Corner::from(self.page.cell(0)), flag::GROUND | flag::FRESH[0]);
        let lines = (self.graph.size().rows() as usize - corner.row as usize).min(SIDE);
        let rows = self.page.flags.as_chunks_mut::<SIDE>().0;
        // A slide stops at the first row that is off the board.
        let everywhere = if self.side == Side::Backward && self.is_field { ground } else { 0 };
        let on_board = V::Narrow::outside(
            !(u32::MAX >> (SIDE as i64 - (i64::from(self.graph.size().cols()) - corner.col)).max(0)),
        );
        rows[..lines].fill(on_board.and(V::Narrow::splat(everywhere.into())).lanes());
        rows.get_mut(lines).into_iter().for_each(|row| *row = [0; SIDE]);
        let transit = flag::TRANSIT | flag::FRESH[1];
        let (layers, count) = match (view.are_layers_alike(), self.side) {
            (true, _) => ([transit | ground | flag::PASSABLE, 0, 0], 1),
            (false, Side::Backward) => ([transit | ground, flag::PASSABLE, 0], 2),
            (false, Side::Forward) => ([transit, flag::PASSABLE, ground], 3),
        };
        for (index, &flags) in layers[..count].iter().enumerate() {
            let layer = [View::transit, View::passable, View::landable][index](view);
            for (row, &cells) in rows[..lines].iter_mut().zip(&layer.rows::<V>(corner, lines)) {
                *row = V::Narrow::outside(!cells).and(V::Narrow::splat(flags.into())).or(V::Narrow::load(row)).lanes();
            }
        }
    }
}
