//! The order of the work: which block is visited next, and when the search is over.

use core::ops::Range;

use allocator_api2::alloc::Allocator;

use super::crossing::Crowded;
use super::frame::{Extent, Frame, Place};
use super::front::Front;
use super::links::StepLinks;
use super::load::Reading;
use super::margin::{Merge, Prepare};
use super::stencil::Stencil;
use super::visit::Visit;
use super::walk::Nearby;
use super::width::Width;
use super::workspace::WORKSPACE_PLANES;
use crate::board::SIDE;
use crate::board::summary::NEIGHBOURS;
use crate::graph::Graph;
use crate::kernel::ROW;
use crate::model::{Cell, Error, LinkMeaning, Side, Size};
use crate::search::{Scratch, Stop};
use crate::tiles::{Directory, Heap, Plane, Pool};
use crate::tuning::{blocks as tuning, most_planes};

/// What this search keeps beside the directory, the heaps and the pool, which it shares.
#[derive(Default)]
pub struct Memory {
    /// For each side, once they have been worked out from the settings.
    stencils: Option<Option<[Stencil; 2]>>,
}

impl Memory {
    /// The piece or the layout may have changed.
    pub fn forget_settings(&mut self) {
        self.stencils = None;
    }
}

/// The keys of the directory, and the planes of the pool, that a flood by steps to neighbours takes with narrow totals. A
/// smaller board never takes more.
pub fn narrow_flood(size: Size) -> (usize, usize) {
    let blocks =
        (size.rows() as usize).div_ceil(tuning::SIDE as usize).max(2) * (size.cols() as usize).div_ceil(SIDE - 2);
    (2 * blocks, WORKSPACE_PLANES + (blocks + 6) * (tuning::SIDE as usize + 2))
}

/// Runs a search with narrow totals, unless they are `likely` to be too large, and then with wide ones. `None` if it declines.
#[inline(always)]
pub fn attempt<A: Allocator + Clone, T>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    extent: Extent,
    likely: u64,
    mut search: impl FnMut(&mut Blocks<A>) -> Result<T, Stop>,
) -> Result<Option<T>, Error> {
    let Scratch { directory, pool, heap, probe_heap, blocks: Memory { stencils }, .. } = scratch;
    let stencils = stencils.get_or_insert_with(|| {
        Stencil::new(graph.settings, Side::Forward).zip(Stencil::new(graph.settings, Side::Backward)).map(Into::into)
    });
    let Some(stencils) = stencils.as_ref().filter(|_| takes(graph)) else { return Ok(None) };
    let step_links;
    let links = if graph.has_step_links() {
        step_links = StepLinks::new(graph);
        let Some(links) = &step_links else { return Ok(None) };
        Some(links)
    } else {
        None
    };
    let mut width = if likely < Width::Narrow.top().into() { Width::Narrow } else { Width::Wide };
    loop {
        let frame = Frame::new(
            graph.size(),
            extent,
            (graph.settings.size, graph.settings.topology.layout),
            stencils[0].radius.max(stencils[1].radius),
            width,
        );
        let has_far_moves = graph.has_short_cuts();
        let mut blocks = Blocks {
            graph,
            frame,
            stencils,
            terrain: graph.view.terrain_in_use(),
            links,
            has_roads: graph.has_links(LinkMeaning::Road),
            has_far_moves,
            is_confined: has_far_moves && matches!(extent, Extent::Within(_, span) if span < u32::MAX),
            probe_pages: 0,
            loaded: usize::MAX,
            nearby: Nearby::default(),
            directory,
            pool,
            heaps: [&mut *heap, &mut *probe_heap],
        };
        match blocks.start().and_then(|()| search(&mut blocks)) {
            Ok(answer) => return Ok(Some(answer)),
            Err(Stop::Overflowed) if width == Width::Narrow => width = Width::Wide,
            Err(Stop::Overflowed | Stop::Declined) => return Ok(None),
            Err(Stop::Failed(error)) => return Err(error),
        }
    }
}

#[inline(always)]
fn takes(graph: &Graph) -> bool {
    let has_own_captures = graph.piece.properties().is_divergent && graph.view.has_captures();
    let is_large_off_squares = graph.is_large() && !graph.has_plain_grid;
    !has_own_captures && !is_large_off_squares
}

/// A page is a block's totals for one front, and then a plane whose first lanes are the rows of those that have changed.
/// The pool holds the workspace, the pages, and a blank one.
pub struct Blocks<'a, A: Allocator> {
    pub graph: &'a Graph<'a>,
    pub frame: Frame,
    pub stencils: &'a [Stencil; 2],
    pub terrain: [&'a [[u8; 16]]; 2],
    links: Option<&'a StepLinks>,
    pub has_roads: bool,
    /// Whether some moves cross a wrapped edge or take a portal. Those are made a cell at a time.
    has_far_moves: bool,
    /// Such a move could lead out of the frame, so the search declines when one lowers a total.
    pub is_confined: bool,
    probe_pages: usize,
    /// The page whose ground and weights the workspace has.
    loaded: usize,
    pub nearby: Nearby,
    directory: &'a mut Directory<A>,
    pub pool: &'a mut Pool<A>,
    heaps: [&'a mut Heap<A>; 2],
}

impl<A: Allocator + Clone> Blocks<'_, A> {
    #[inline(never)]
    fn start(&mut self) -> Result<(), Stop> {
        if 2 * self.frame.blocks() > tuning::most_pages(self.graph.size()) {
            return Err(Stop::Declined);
        }
        self.directory.restart(2 * self.frame.blocks())?;
        self.heaps.iter_mut().for_each(|heap| heap.clear());
        self.add_blank_page()?;
        let (frame, layout) = (&self.frame, self.graph.settings.topology.layout);
        frame.width.run(Prepare { frame, layout, workspace: self.pool.planes() });
        Ok(())
    }

    /// The planes of a page's totals.
    #[inline(always)]
    fn span(&self, page: usize) -> Range<usize> {
        let planes = self.frame.rows * self.frame.width.planes();
        WORKSPACE_PLANES + page * (planes + 1)..WORKSPACE_PLANES + page * (planes + 1) + planes
    }

    /// Makes room for so many planes after the pages, and gives the first.
    #[inline(always)]
    pub fn make_room(&mut self, planes: usize) -> Result<usize, Stop> {
        let (first, most) = (self.span(self.directory.keys().len()).start, most_planes(self.graph.size()));
        if first + planes > most {
            return Err(Stop::Declined);
        }
        Ok(self.pool.grow_by_doubling(first + planes, most).map(|()| first)?)
    }

    #[inline(never)]
    fn add_blank_page(&mut self) -> Result<(), Stop> {
        let span = self.span(self.directory.keys().len());
        self.make_room(span.len() + 1)?;
        bytemuck::cast_slice_mut(&mut self.pool.planes()[span.clone()]).fill(u8::MAX);
        self.pool.planes()[span.end].0[..2].copy_from_slice(&[u32::MAX, 0]);
        Ok(())
    }

    #[inline(always)]
    fn key(&self, (down, across): Place, is_probe: bool) -> u32 {
        2 * (down * self.frame.across.blocks + across) + u32::from(is_probe)
    }

    #[inline(always)]
    fn place(&self, key: u32) -> Place {
        (key / 2 / self.frame.across.blocks, key / 2 % self.frame.across.blocks)
    }

    /// The planes of the totals that the main front has for a block.
    #[inline(always)]
    pub fn totals_span(&self, place: Place) -> Option<Range<usize>> {
        self.directory.find(self.key(place, false)).map(|page| self.span(page))
    }

    /// Whether the probe could come to all of a block's neighbours, and still leave the main front a page for every block.
    #[inline(always)]
    pub fn has_room_to_probe(&self) -> bool {
        self.span(self.frame.blocks() + self.probe_pages + 10).start <= most_planes(self.graph.size())
    }

    pub fn has_queued_blocks(&self) -> bool {
        self.heaps[0].least().is_some()
    }

    /// The blocks that the main front has totals for.
    #[inline(always)]
    pub fn each_block(&mut self, mut visit: impl FnMut(&Frame, Place, &[Plane])) {
        for page in 0..self.directory.keys().len() {
            let (key, span) = (self.directory.keys()[page], self.span(page));
            if key % 2 == 0 {
                visit(&self.frame, self.place(key), &self.pool.planes()[span]);
            }
        }
    }

    /// The cost of some route between a cell and a seed, or at least the top of the width if none has been found.
    #[inline(always)]
    pub fn total(&self, cell: Cell, is_probe: bool) -> u32 {
        let found = self
            .frame
            .locate(cell)
            .and_then(|(place, lane)| Some((self.directory.find(self.key(place, is_probe))?, lane)));
        let Some((page, lane)) = found else { return u32::MAX };
        self.frame.width.get(&self.pool.read()[self.span(page).start..], lane)
    }

    /// The lane in the pool of a block's corner, which is in the blank page if the front has not come to it.
    #[inline(always)]
    pub fn first_lane(&self, place: Place, is_probe: bool) -> usize {
        let page = self.directory.find(self.key(place, is_probe)).unwrap_or(self.directory.keys().len());
        self.span(page).start * ROW / self.frame.width.planes() + self.frame.across.margin as usize
    }

    /// Lets `lower` change a block's totals. If it gives the least that it changed and their rows, queues the block.
    /// `estimate` is asked for a lower bound from those cells.
    #[inline(always)]
    pub fn change(
        &mut self,
        front: &Front,
        place: Place,
        lower: impl FnOnce(&Frame, &mut [Plane], &mut [Plane]) -> Option<(u32, Range<usize>)>,
        estimate: impl FnOnce(&Self) -> u32,
    ) -> Result<(), Stop> {
        let (key, blank) = (self.key(place, front.is_probe), self.directory.keys().len());
        let (page, span) = self.directory.find(key).map_or((blank, self.span(blank)), |page| (page, self.span(page)));
        let (workspace, totals) = self.pool.planes()[..span.end + 1].split_at_mut(span.start);
        let (changed, totals) = totals.split_last_mut().expect("a page ends with a plane of its own");
        let Some((least, rows)) = lower(&self.frame, workspace, totals) else { return Ok(()) };
        (changed.0[0], changed.0[1]) = (changed.0[0].min(rows.start as u32), changed.0[1].max(rows.end as u32));
        if page == blank {
            self.directory.insert(key)?;
            (self.probe_pages, self.nearby) = (self.probe_pages + usize::from(front.is_probe), Nearby::default());
            self.add_blank_page()?;
        }
        // Of two blocks with the same bound, the one with the lower total is more likely to improve the other.
        let key = u64::from(front.bound(least, estimate(self))) << 32 | u64::from(least);
        Ok(self.heaps[usize::from(front.is_probe)].offer(page, key)?)
    }

    /// Gives a cell a total, if that is lower than the one it has.
    #[inline(never)]
    pub fn lower(&mut self, front: &Front, cell: Cell, total: u32) -> Result<(), Stop> {
        let Some((place, lane)) = self.frame.locate(cell).filter(|_| total < front.ceiling) else { return Ok(()) };
        let lower = |frame: &Frame, _: &mut [Plane], totals: &mut [Plane]| {
            let is_lower = total < frame.width.get(totals, lane);
            is_lower.then(|| frame.width.set(totals, lane, total)).map(|()| (total, lane / 32..lane / 32 + 1))
        };
        self.change(front, place, lower, |blocks| front.estimate.at(blocks.graph, cell))
    }

    /// Forward a seed can be left whatever is there, and backward it is a goal that is named.
    #[inline]
    pub fn seed(&mut self, front: &Front, cell: Cell, total: u32) -> Result<(), Stop> {
        self.lower(front, cell, total)?;
        let can_be_left = front.start == Some(cell) || self.graph.ground(cell).is_transit();
        if can_be_left { Ok(()) } else { self.expand(front, u64::MAX, cell, total, true) }
    }

    /// Visits the front's most promising block. False if none is left that could be of use.
    #[inline(never)]
    pub fn advance(&mut self, front: &mut Front) -> Result<bool, Stop> {
        let heap = &mut self.heaps[usize::from(front.is_probe)];
        let is_of_use = |key: u64| front.is_probe || key >> 32 < front.ceiling.into();
        let Some(page) = heap.least().filter(|&key| is_of_use(key)).and_then(|_| heap.pop()) else { return Ok(false) };
        let (place, span, frame) = (self.place(self.directory.keys()[page]), self.span(page), self.frame);
        let (workspace, totals) = self.pool.planes()[..span.end + 1].split_at_mut(span.start);
        let (changed, totals) = totals.split_last_mut().expect("a page ends with a plane of its own");
        let changed =
            core::mem::replace(&mut changed.0[0], u32::MAX) as usize..core::mem::take(&mut changed.0[1]) as usize;
        let (graph, stencil, corner) = (self.graph, &self.stencils[front.side], frame.corner(place));
        let times_each_move = front.clock.is_some_and(|clock| clock.times_each_move);
        let reading = &Reading {
            graph,
            frame: &frame,
            front,
            corner,
            stencil,
            form: if times_each_move || self.links.is_some() { stencil.form.weighted() } else { stencil.form },
            base_cost: if times_each_move || self.has_roads || front.is_probe {
                0
            } else {
                graph.piece.properties().cheapest
            },
            terrain: self.terrain,
            links: self.links,
        };
        let (is_loaded, mut crowded) = (core::mem::replace(&mut self.loaded, page) == page, Crowded::default());
        front.ceiling = run_visit(Visit { reading, workspace, totals, changed, is_loaded, crowded: &mut crowded });
        if !frame.is_one_block() {
            self.pass_on(front, place)?;
        }
        if self.has_far_moves {
            self.make_far_moves(front, place)?;
        }
        if let Some(clock) = front.clock {
            for &lane in crowded.lanes().ok_or(Stop::Declined)? {
                self.cross(front, clock, frame.cell(corner, lane.into()))?;
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn pass_on(&mut self, front: &Front, (row, col): Place) -> Result<(), Stop> {
        let Frame { down: rows, across: cols, .. } = self.frame;
        for direction @ (down, right) in NEIGHBOURS.map(|(down, right)| (down.into(), right.into())) {
            let place = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if place.0 >= rows.blocks || place.1 >= cols.blocks {
                continue;
            }
            let merge = |frame: &Frame, workspace: &mut [Plane], totals: &mut [Plane]| {
                run_merge(Merge { frame, direction, workspace, totals })
            };
            let estimate = |blocks: &Self| {
                // The middle of the lines that can have changed, and how far they are from it.
                let strip = |way: i32, lines: u32, margin: u32| {
                    let (first, count) = [(lines - margin, margin), (0, lines), (0, margin)][(way + 1) as usize];
                    (first + count / 2, i64::from(count / 2))
                };
                let (rows, cols) = (strip(down, rows.lines, rows.margin), strip(right, cols.lines, cols.margin));
                front.estimate.near(blocks.graph, blocks.frame.corner(place).cell(rows.0, cols.0), (rows.1, cols.1))
            };
            self.change(front, place, merge, estimate)?;
        }
        Ok(())
    }
}

/// These are not generic, so that the large tasks are compiled here, and not again in each crate that makes a search.
#[inline(never)]
fn run_visit(visit: Visit) -> u32 {
    visit.reading.frame.width.run(visit)
}

#[inline(never)]
fn run_merge(merge: Merge) -> Option<(u32, Range<usize>)> {
    merge.frame.width.run(merge)
}
