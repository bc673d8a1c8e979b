//! What jump point search keeps for 30×30 cells at a time: which are open, and the straight runs that it has made over them.

use allocator_api2::alloc::Allocator;

use crate::board::{Corner, Layer, Obstacles, SIDE};
use crate::model::{Cell, Offset, Side, Size};
use crate::search::Stop;
use crate::tiles::{Directory, Plane, Pool, read};
use crate::tuning::most_planes;

/// With a margin of one cell all round, a line is one word.
const LINES: u32 = SIDE as u32 - 2;

/// The first planes are the open cells by column and by row, the next are each line's latest run, and the rest are runs.
type Page = [Plane; PLANES];
const HEADS: usize = 4;
const RUNS: usize = 6;
const PLANES: usize = 48;

/// A cell, with the first plane of its page, and its row and column there, from 1.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    page: usize,
    pub place: [u32; 2],
}

pub struct Pages<'a, A: Allocator> {
    open: Layer<'a>,
    directory: &'a mut Directory<A>,
    pool: &'a mut Pool<A>,
    /// The pages in a row.
    across: u32,
    /// What a straight step costs.
    step: u32,
}

impl<'a, A: Allocator + Clone> Pages<'a, A> {
    #[inline(always)]
    pub fn new(
        open: Layer<'a>,
        directory: &'a mut Directory<A>,
        pool: &'a mut Pool<A>,
        step: u32,
    ) -> Result<Self, Stop> {
        let [down, across] = [open.size().rows(), open.size().cols()].map(|lines| (lines as u32).div_ceil(LINES));
        directory.restart(2 * (down * across) as usize)?;
        Ok(Self { open, directory, pool, across, step })
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// Whether there is room for the pages that a trip of so many lines has to cross.
    #[inline(always)]
    pub fn could_span(&self, lines: u32) -> bool {
        (lines / LINES) as usize * PLANES < most_planes(self.size())
    }

    /// Each side has pages of its own.
    #[inline(always)]
    fn key(&self, side: Side, cell: Cell) -> u32 {
        2 * (cell.row as u32 / LINES * self.across + cell.col as u32 / LINES) + side as u32
    }

    #[inline(always)]
    fn spot(&self, id: usize, cell: Cell) -> Spot {
        Spot { cell, page: id * PLANES, place: [cell.row as u32 % LINES + 1, cell.col as u32 % LINES + 1] }
    }

    #[inline(always)]
    pub fn find(&self, side: Side, cell: Cell) -> Option<Spot> {
        self.directory.find(self.key(side, cell)).map(|id| self.spot(id, cell))
    }

    /// Reads the cell's page if it is new.
    #[inline(always)]
    pub fn come_to(&mut self, side: Side, cell: Cell) -> Result<Spot, Stop> {
        self.id(side, cell).map(|id| self.spot(id, cell))
    }

    #[inline(never)]
    fn id(&mut self, side: Side, cell: Cell) -> Result<usize, Stop> {
        self.directory.find(self.key(side, cell)).map_or_else(|| self.add(side, cell), Ok)
    }

    #[inline(never)]
    fn add(&mut self, side: Side, cell: Cell) -> Result<usize, Stop> {
        let (spot, most) = (self.spot(self.directory.keys().len(), cell), most_planes(self.open.size()));
        if spot.page + PLANES > most {
            return Err(Stop::Declined);
        }
        self.pool.grow_by_doubling(spot.page + PLANES, most)?;
        let corner = Corner::from(cell).offset(-i64::from(spot.place[0]), -i64::from(spot.place[1]));
        load(&mut self.pool.planes()[spot.page..][..RUNS], &self.open, corner);
        Ok(self.directory.insert(self.key(side, cell))?)
    }

    /// The spot one step on.
    #[inline(always)]
    pub fn step(&mut self, side: Side, from: Spot, offset: Offset) -> Result<Spot, Stop> {
        let place =
            [from.place[0].wrapping_add_signed(offset.0.into()), from.place[1].wrapping_add_signed(offset.1.into())];
        let cell = from.cell.offset(offset);
        match place {
            [1..=LINES, 1..=LINES] => Ok(Spot { cell, place, ..from }),
            _ => self.come_to(side, cell),
        }
    }

    #[inline(always)]
    fn page(&self, spot: Spot) -> &Page {
        self.pool.read()[spot.page..].first_chunk().expect("a spot has a page")
    }

    /// The open cells of the line through a spot along an axis, between those of the lines before and after it.
    #[inline(always)]
    pub fn lines(&self, spot: Spot, axis: usize) -> [u32; 3] {
        let words: &[u32] = bytemuck::cast_slice(self.page(spot));
        let first = axis * SIDE + (spot.place[1 - axis] as usize - 1) % SIDE;
        [words[first], words[first + 1], words[first + 2]]
    }

    /// The open cells round a spot, with a bit for each of [`HEADINGS`](super::HEADINGS).
    #[inline(always)]
    pub fn around(&self, spot: Spot) -> u8 {
        const REVERSED: [u8; 8] = [0, 4, 2, 6, 1, 5, 3, 7];
        let [above, own, below] = self.lines(spot, 1).map(|line| (line >> (spot.place[1] - 1)) as u8 & 7);
        own >> 2 | REVERSED[usize::from(below)] << 1 | (own & 1) << 4 | above << 5
    }

    /// Notes that the cells along an axis, from a spot with a total up to the place `last`, each have a step more.
    #[inline(always)]
    pub fn add_run(&mut self, spot: Spot, axis: usize, total: u32, last: u32) -> Result<(), Stop> {
        let page: &mut Page = self.pool.planes()[spot.page..].first_chunk_mut().expect("a spot has a page");
        let (heads, runs) = page[HEADS..].split_at_mut(RUNS - HEADS);
        let heads: &mut [u16] = bytemuck::cast_slice_mut(heads);
        // No run is in the margin, so its first line has the count.
        heads[0] += 1;
        let (index, head) = (heads[0], &mut heads[axis * SIDE + spot.place[1 - axis] as usize % SIDE]);
        *bytemuck::cast_slice_mut(runs).get_mut(usize::from(index)).ok_or(Stop::Declined)? =
            [total, u32::from(core::mem::replace(head, index)) << 16 | spot.place[axis] << 8 | last];
        Ok(())
    }

    /// The least total that a run gives a cell, or the largest number.
    #[inline(always)]
    pub fn total(&self, spot: Spot) -> u32 {
        let heads: &[u16] = bytemuck::cast_slice(&self.page(spot)[HEADS..RUNS]);
        let (runs, mut least): (&[[u32; 2]], _) = (bytemuck::cast_slice(&self.page(spot)[RUNS..]), u32::MAX);
        for axis in 0..2 {
            let (mut index, at) =
                (usize::from(heads[axis * SIDE + spot.place[1 - axis] as usize % SIDE]), spot.place[axis] as i32);
            while index != 0 {
                let [total, packed] = runs[index];
                let (behind, ahead) = (at - i32::from((packed >> 8) as u8), i32::from(packed as u8) - at);
                let if_outside = ((behind * ahead) >> 31) as u32;
                (least, index) =
                    (least.min((total + self.step * behind.unsigned_abs()) | if_outside), (packed >> 16) as usize);
            }
        }
        least
    }
}

/// Fills the planes of a page that come before its runs.
#[inline(never)]
fn load(planes: &mut [Plane], open: &Layer, corner: Corner) {
    let mut rows = [Plane::EMPTY; 2];
    read(open.source(), corner, false, &mut rows);
    let rows = bytemuck::cast(rows);
    bytemuck::cast_slice_mut(planes).copy_from_slice(&[transpose(rows), rows, [0; SIDE]]);
}

/// Each pass swaps one bit of the column with the top bit of the row, and rotates the row's bits. So all read the same places,
/// which a compiler can vectorise.
#[inline(always)]
fn transpose(mut lines: [u32; SIDE]) -> [u32; SIDE] {
    for (shift, mask) in [(16, 0xffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        let before = lines;
        for (index, pair) in lines.as_chunks_mut().0.iter_mut().enumerate() {
            let (first, second) = (before[index], before[index + SIDE / 2]);
            let swapped = (first >> shift ^ second) & mask;
            *pair = [first ^ swapped << shift, second ^ swapped];
        }
    }
    lines
}
