//! What the search keeps for each tile of 32×32 cells, and the way along a line from one to the next.

use allocator_api2::alloc::Allocator;

use crate::board::{Corner, SIDE, View};
use crate::graph::Graph;
use crate::kernel::{self, Task, Totals, Vector};
use crate::model::{Cell, Offset, Piece, Side};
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
    corner: &'a mut [u32; 2],
}

/// The flags, the words, and one for the corner.
const PLANES: usize = CELLS * (size_of::<u16>() + size_of::<u32>()) / size_of::<Plane>() + 1;

impl<'a> Page<'a> {
    /// A cell's page, and its place there.
    #[inline(always)]
    pub fn at(planes: &'a mut [Plane], id: Id) -> (Self, usize) {
        let page: &mut [Plane; PLANES] =
            planes[id as usize / CELLS * PLANES..].first_chunk_mut().expect("it has been made");
        let words: &mut [u32] = bytemuck::cast_slice_mut(page);
        let (flags, rest) = words.split_first_chunk_mut::<{ CELLS / 2 }>().expect("a page has flags");
        let (words, rest) = rest.split_first_chunk_mut().expect("and words");
        (
            Self { flags: bytemuck::cast_mut(flags), words, corner: rest.first_chunk_mut().expect("and a corner") },
            id as usize % CELLS,
        )
    }

    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Cell {
        Cell::new((self.corner[0] + (lane / SIDE) as u32) as i32, (self.corner[1] + (lane % SIDE) as u32) as i32)
    }
}

/// A direction along an axis.
pub struct Way {
    offset: Offset,
    /// What it adds to an id.
    step: i32,
    /// The bits of an id's row and column that count up along it, and those that do not change.
    rising: Id,
    fixed: Id,
}

/// Both ways along each of [`Piece::AXES`].
pub static WAYS: [[Way; 2]; 4] = {
    const fn both((down, right): Offset) -> [Way; 2] {
        [Way::new(down, right), Way::new(-down, -right)]
    }
    [both(Piece::AXES[0]), both(Piece::AXES[1]), both(Piece::AXES[2]), both(Piece::AXES[3])]
};

impl Way {
    const fn new(down: i8, right: i8) -> Self {
        const fn bits(of_row: bool, of_col: bool) -> Id {
            31 * (SIDE as Id * of_row as Id + of_col as Id)
        }
        let (rising, fixed) = (bits(down > 0, right > 0), bits(down == 0, right == 0));
        Self { offset: (down, right), step: down as i32 * SIDE as i32 + right as i32, rising, fixed }
    }

    /// The steps from a cell to its tile's edge.
    #[inline(always)]
    fn room(&self, id: Id) -> u32 {
        let left = id ^ self.rising | self.fixed;
        (left / SIDE as Id % SIDE as Id).min(left % SIDE as Id)
    }
}

pub struct Pages<'a, A: Allocator> {
    pub graph: &'a Graph<'a>,
    pub directory: &'a mut Directory<A>,
    pub pool: &'a mut Pool<A>,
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

    #[inline(always)]
    pub fn at(&mut self, id: Id) -> (Page<'_>, usize) {
        Page::at(self.pool.planes(), id)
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
        *page.corner = [cell.row, cell.col].map(|line| line as u32 & !31);
        load(Load { graph, side, is_field, page });
        Ok(number)
    }

    /// Follows a line from a cell to the first that cannot be passed, or to the board's edge. `visit` is given each cell's
    /// id and page on the way. `pause` is called before it leaves a tile.
    #[inline(always)]
    pub fn follow<T>(
        &mut self,
        mut id: Id,
        way: &Way,
        state: &mut T,
        visit: impl Fn(&mut T, Id, &mut Page, usize),
        mut pause: impl FnMut(&mut T, &mut Self),
    ) -> Result<(), Stop> {
        let (step, mut steps) = (way.step, way.room(id));
        let mut next = id.wrapping_add_signed(step);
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
            let cell = page.cell(id as usize % CELLS).offset(way.offset);
            self.work += u64::from(steps);
            if !self.graph.size().contains(cell) {
                return Ok(());
            }
            pause(state, self);
            id = self.id_of(cell)?;
            (steps, next) = (way.room(id) + 1, id);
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
