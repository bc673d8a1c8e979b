//! Routes, the nearest goal and fields. Each gives `None` if it leaves the query to the general search.

use allocator_api2::alloc::Allocator;

use super::driver::{Blocks, attempt, narrow_flood};
use super::frame::{Extent, Frame, Place};
use super::front::Front;
use super::width::{RowTask, Width};
use crate::graph::{Estimate, Graph};
use crate::kernel::{Lane, Totals, Vector};
use crate::model::{Cell, Error, LinkMeaning, NO_LIMIT, Piece, Side, Size, TOO_FAR};
use crate::search::{Flood, Listing, Nearest, Outcome, Request, Scratch, Stop};
use crate::tiles::Plane;
use crate::tuning::blocks as tuning;

impl<A: Allocator + Clone> Blocks<'_, A> {
    pub fn front<'a>(&self, side: Side, targets: &'a [Cell], estimate: &'a Estimate, limit: u32) -> Front<'a> {
        let ceiling = limit.saturating_add(1).min(self.frame.width.top());
        Front { side, targets, estimate, is_probe: false, ceiling, start: None, clock: None }
    }

    /// The least total of a target, from a seed with a total of its own. A probe from the targets takes turns with it.
    /// `wants_more` says that a total above the front's ceiling would be of use.
    #[inline(never)]
    pub fn connect(
        &mut self,
        mut front: Front,
        (seed, total): (Cell, u32),
        wants_more: bool,
    ) -> Result<Option<u32>, Stop> {
        let (Front { side, targets, ceiling: first_ceiling, .. }, seeds) = (front, [seed]);
        let delay = tuning::PROBE_DELAY + targets.len() as u32;
        let (mut back, mut is_probing) = (None, !self.frame.is_one_block());
        self.seed(&front, seed, total)?;
        for visits in 0_u32.. {
            if is_probing
                && front.ceiling == first_ceiling
                && visits >= delay
                && (visits - delay).is_multiple_of(tuning::VISITS_FOR_A_PROBE)
            {
                let estimate = &*back.get_or_insert_with(|| Estimate::new(self.graph, !side, targets[0], &seeds, &[]));
                let mut probe =
                    Front { side: !side, targets: &seeds, estimate, is_probe: true, ceiling: 1, clock: None, ..front };
                if visits == delay {
                    targets.iter().try_for_each(|&target| self.seed(&probe, target, 0))?;
                }
                let has_room = self.advance(&mut probe)?;
                is_probing = self.total(seed, true) != 0;
                if is_probing && !has_room {
                    return Ok(None);
                }
                is_probing &= self.has_room_to_probe();
            }
            if !self.advance(&mut front)? {
                break;
            }
        }
        match targets.iter().map(|&target| self.total(target, false)).min().filter(|&best| best < first_ceiling) {
            None if wants_more && self.may_have_more(&front) => {
                Err(if front.clock.is_some() { Stop::Declined } else { Stop::Overflowed })
            }
            best => Ok(best),
        }
    }

    /// Whether some cell may have a total above the ceiling.
    fn may_have_more(&mut self, front: &Front) -> bool {
        let (top, width, is_aimed) = (front.ceiling, self.frame.width, !front.targets.is_empty());
        let dearest = front.clock.map_or(self.graph.dearest_move(), |clock| 2 * clock.turn());
        let (high, mut may) = (top.saturating_sub(dearest)..top, is_aimed && self.has_queued_blocks());
        if u64::from(dearest) * self.graph.size().cells() as u64 >= top.into() || !is_aimed {
            self.each_block(|_, _, totals| may |= width.run(AnyWithin(totals, &high)));
        }
        may
    }

    fn flood(&mut self, front: &mut Front, limit: u32, field: &mut [u32]) -> Result<(), Stop> {
        while self.advance(front)? {}
        if limit >= front.ceiling && self.may_have_more(front) {
            return Err(Stop::Overflowed);
        }
        let size = self.graph.size();
        self.each_block(|frame, place, totals| frame.width.run(Export { frame, place, size, totals, field }));
        Ok(())
    }
}

/// An estimate, unless the board has so few blocks that their order does not matter.
#[inline(always)]
pub fn aim(graph: &Graph, estimate: impl FnOnce() -> Estimate) -> Estimate {
    if tuning::is_worth_aiming(graph.size(), graph.has_links(LinkMeaning::Portal)) {
        estimate()
    } else {
        Estimate::default()
    }
}

/// The least total cost. With a listing, also the moves of the route, which it lists.
#[inline(never)]
pub fn route<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    Request { from, to, limit }: Request,
    mut listing: Option<&mut dyn Listing>,
) -> Result<Option<(Outcome, usize)>, Error> {
    let estimate = aim(graph, || Estimate::new(graph, Side::Backward, to, &[from], &[to]));
    let likely = tuning::likely_total(estimate.at(graph, to).into()).min(limit.into());
    attempt(graph, scratch, Extent::towards(to, &[from]), likely, |blocks| {
        let front = blocks.front(Side::Backward, core::slice::from_ref(&from), &estimate, limit);
        let Some(total) = blocks.connect(front, (to, 0), limit >= front.ceiling)? else {
            return Ok((Outcome::NoRoute, 0));
        };
        let request = Request { from, to, limit: total };
        let moves = listing.as_mut().map_or(Ok(0), |listing| blocks.descend(request, *listing))?;
        Ok((Outcome::Found(total), moves))
    })
}

/// The total from a cell that is no goal to the nearest one, and the lowest index of a goal that is so near.
#[inline(never)]
pub fn nearest<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: &[Cell],
    limit: u32,
) -> Result<Option<Option<Nearest>>, Error> {
    if goals.len() > tuning::MOST_GOALS {
        return Ok(None);
    }
    let estimate = aim(graph, || Estimate::new(graph, Side::Forward, from, goals, goals));
    let likely = tuning::likely_total(estimate.at(graph, from).into()).min(limit.into());
    attempt(graph, scratch, Extent::towards(from, goals), likely, |blocks| {
        let front = blocks.front(Side::Forward, goals, &estimate, limit);
        let best = blocks.connect(front, (from, 0), limit >= front.ceiling)?;
        Ok(best.and_then(|best| Some((best, goals.iter().position(|&goal| blocks.total(goal, false) == best)?))))
    })
}

/// Lowers each entry to its cell's total.
#[inline(never)]
pub fn field<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    field: &mut [u32],
) -> Result<Option<()>, Error> {
    flood_within(graph, scratch, flood, field, Width::Wide)
}

/// Whether it makes a field sooner than the search by bits, where every move costs 1.
#[inline(always)]
pub fn floods_sooner(piece: &Piece, size: Size) -> bool {
    piece.properties().radius == 1 && size.cells() >= tuning::FEWEST_FLOODED
}

/// As [`field`], with only the memory that any reservation can spare.
#[inline(never)]
pub fn spare_field<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    field: &mut [u32],
) -> Result<Option<()>, Error> {
    let (pages, planes) = narrow_flood(graph.size());
    let is_covered =
        scratch.pool.capacity() >= planes && scratch.heap.capacity() >= pages && scratch.directory.capacity() >= pages;
    if is_covered || !scratch.is_reserved {
        flood_within(graph, scratch, flood, field, Width::Narrow)
    } else {
        Ok(None)
    }
}

#[inline(never)]
fn flood_within<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    field: &mut [u32],
    widest: Width,
) -> Result<Option<()>, Error> {
    let likely = across_the_board(graph).min(flood.limit.into());
    attempt(graph, scratch, Extent::Board, likely, |blocks| {
        if blocks.frame.width > widest {
            return Err(Stop::Declined);
        }
        let blind = Estimate::default();
        let mut front = blocks.front(flood.side, &[], &blind, flood.limit);
        flood.seeds.iter().try_for_each(|&seed| blocks.seed(&front, seed, 0))?;
        blocks.flood(&mut front, flood.limit, field)
    })
}

/// As [`field`], backward from each entry that is below [`TOO_FAR`], which starts with that total.
#[inline(never)]
pub fn relax<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    field: &mut [u32],
) -> Result<Option<()>, Error> {
    let (size, greatest) = (graph.size(), field.iter().fold(0, |greatest, &entry| (entry as i32).max(greatest)));
    attempt(graph, scratch, Extent::Board, across_the_board(graph).max(greatest as u64), |blocks| {
        let (blind, frame) = (Estimate::default(), blocks.frame);
        let mut front = blocks.front(Side::Backward, &[], &blind, NO_LIMIT);
        for place in (0..frame.down.blocks).flat_map(|down| (0..frame.across.blocks).map(move |across| (down, across)))
        {
            let import = |frame: &Frame, _: &mut [Plane], totals: &mut [Plane]| {
                frame.width.run(Import { frame, place, size, totals, field }).map(|least| (least, 0..frame.rows))
            };
            blocks.change(&front, place, import, |_| 0)?;
        }
        // A route ends on such a cell, so it passes on its own value even if a route from there does better.
        for (index, &value) in
            (0..).zip(&*field).take_while(|_| graph.view.has_final_cells()).filter(|&(_, &value)| value < TOO_FAR)
        {
            if !graph.ground(size.cell(index)).is_transit() {
                blocks.expand(&front, u64::MAX, size.cell(index), value, false)?;
            }
        }
        blocks.flood(&mut front, NO_LIMIT, field)
    })
}

fn across_the_board(graph: &Graph) -> u64 {
    let (size, step) = (graph.size(), graph.cheapest_move(&[]) / graph.piece.properties().radius.max(1));
    tuning::likely_total(u64::from(step) * size.rows().max(size.cols()) as u64)
}

/// For each row of a block that is on the board: the place of its first entry in a field, that cell's lane among the
/// block's totals, and the number of entries.
#[inline(always)]
fn runs(frame: &Frame, place: Place, size: Size) -> impl Iterator<Item = (usize, usize, usize)> {
    let (corner, margin) = (frame.corner(place), frame.across.margin as usize);
    let (rows, cols) = (size.rows() as usize - corner.row as usize, size.cols() as usize - corner.col as usize);
    let (first, count) = (size.index(corner.cell(0, 0)), cols.min(frame.across.lines as usize));
    (0..rows.min(frame.down.lines as usize))
        .map(move |row| (first + row * size.cols() as usize, frame.line(row as isize) as usize + margin, count))
}

/// Lowers a field's entries to a block's totals.
struct Export<'a> {
    frame: &'a Frame,
    place: Place,
    size: Size,
    totals: &'a [Plane],
    field: &'a mut [u32],
}

impl RowTask for Export<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) {
        let (totals, none) = (bytemuck::cast_slice::<_, T::Lane>(self.totals), T::Lane::saturating_from(u32::MAX));
        let lower = |entries: &mut [u32], totals: &[T::Lane]| {
            for (entry, &total) in entries.iter_mut().zip(totals) {
                *entry = (*entry).min(if total == none { u32::MAX } else { total.into() });
            }
        };
        for (first, lane, count) in runs(self.frame, self.place, self.size) {
            lower(&mut self.field[first..][..count], &totals[lane..][..count]);
        }
    }
}

/// Gives a blank block the entries of a field as its totals. Gives the least of them, if there are any.
struct Import<'a> {
    frame: &'a Frame,
    place: Place,
    size: Size,
    totals: &'a mut [Plane],
    field: &'a [u32],
}

impl RowTask for Import<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) -> Option<u32> {
        let (totals, mut least) = (bytemuck::cast_slice_mut::<_, T::Lane>(self.totals), u32::MAX);
        for (first, lane, count) in runs(self.frame, self.place, self.size) {
            for (total, &entry) in totals[lane..][..count].iter_mut().zip(&self.field[first..][..count]) {
                (*total, least) = (T::Lane::saturating_from(entry), least.min(entry));
            }
        }
        (least < TOO_FAR).then_some(least)
    }
}

struct AnyWithin<'a>(&'a [Plane], &'a core::ops::Range<u32>);

impl RowTask for AnyWithin<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector, T: Totals>(self) -> bool {
        let (first, end, mut within) = (T::splat(self.1.start), T::splat(self.1.end), 0);
        for totals in bytemuck::cast_slice::<_, T::Lane>(self.0).as_chunks().0 {
            within |= T::load(totals).below(end) & !T::load(totals).below(first);
        }
        within != 0
    }
}
