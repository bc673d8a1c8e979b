//! The search itself.

use allocator_api2::alloc::Allocator;

use super::pages::{END, Id, Page, Pages, WAYS, flag};
use crate::board::SIDE;
use crate::graph::Graph;
use crate::model::{Cell, Piece, Side, TOO_FAR, ones};
use crate::search::{Scratch, Stop};
use crate::tuning;

pub struct Lines<'a, A: Allocator> {
    pub pages: Pages<'a, A>,
    pub front: Front<'a>,
}

pub struct Front<'a> {
    side: Side,
    /// Entries to lower, if a field is wanted.
    field: &'a mut [u32],
    /// A ring of buckets, since no cell costs more than 255. It has so many cells, and this key is the least.
    buckets: [Id; 256],
    waiting: u32,
    key: u32,
    /// The greatest key that is worth expanding, and the greatest total that is of use.
    pub most_expanded: u32,
    limit: u32,
    /// The least total of a target so far.
    pub best: Option<u32>,
    /// The stack of the probe, a flood from the targets which finds out if they are shut in. `None` once it has met the search.
    probe: Option<Id>,
}

/// The fresh cells that some slides have come to. They are gathered without a branch, since no CPU could predict one.
struct Landings {
    ids: [Id; 4 * SIDE],
    count: usize,
}

impl<'a, A: Allocator + Clone> Lines<'a, A> {
    /// Totals are divided by the rule's cost, and so is the limit here.
    #[inline(always)]
    pub fn new(
        graph: &'a Graph<'a>,
        scratch: &'a mut Scratch<A>,
        side: Side,
        limit: u32,
        field: &'a mut [u32],
    ) -> Result<Self, Stop> {
        let dearest_route = u64::from(graph.dearest_move()) * (graph.size().cells() as u64 + 1);
        if !graph.is_classic || graph.piece.properties().axes == 0 || dearest_route >= TOO_FAR.into() {
            return Err(Stop::Declined);
        }
        let (pages, limit) = (
            Pages::new(graph, scratch, side, !field.is_empty())?,
            limit / u32::from(graph.piece.properties().cheapest),
        );
        let (buckets, probe) = ([END; _], Some(END));
        let front = Front { side, field, buckets, waiting: 0, key: 0, most_expanded: limit, limit, best: None, probe };
        Ok(Self { pages, front })
    }

    /// A cell's key, if it is closed.
    #[inline(always)]
    pub fn key_of(&mut self, id: Id) -> Option<u32> {
        let (page, lane) = self.pages.at(id);
        (page.flags[lane] & flag::CLOSED != 0).then_some(page.words[lane])
    }

    /// Forward it is a goal that can be landed on, and backward the start.
    #[inline(never)]
    pub fn add_target(&mut self, cell: Cell) -> Result<(), Stop> {
        let id = self.pages.id_of(cell)?;
        let (page, lane) = self.pages.at(id);
        page.flags[lane] |= flag::TARGET | flag::GROUND | flag::FRESH[0] | flag::FRESH[1];
        Ok(())
    }

    /// Forward it is a start, and backward a goal that can be landed on.
    #[inline(never)]
    pub fn seed(&mut self, cell: Cell) -> Result<(), Stop> {
        let (id, front) = (self.pages.id_of(cell)?, &mut self.front);
        let key = if front.side == Side::Forward { 0 } else { self.pages.graph.view.terrain(cell).cost };
        let (page, lane) = self.pages.at(id);
        if page.flags[lane] & (flag::GROUND | flag::FRESH[0]) != flag::GROUND {
            page.flags[lane] = page.flags[lane] & !flag::FRESH[0] | flag::GROUND | flag::TRANSIT | flag::FRESH[1];
            page.words[lane] = core::mem::replace(&mut front.buckets[usize::from(key)], id);
            front.waiting += 1;
        }
        Ok(())
    }

    /// Closes every cell that is of use. The probe starts from the `targets`, and takes turns until one is reached.
    #[inline(never)]
    pub fn run(&mut self, targets: &[Cell]) -> Result<(), Stop> {
        let (mut probes_at, mut has_probed) =
            (if targets.is_empty() { u64::MAX } else { tuning::lines::FIRST_TURN }, false);
        let (axes, landings) = (self.pages.graph.piece.properties().axes, &mut Landings { ids: [0; _], count: 0 });
        // Forward the nearest goal is in the bucket of its total, and backward so is each cell that the start can land on.
        while self.front.waiting > 0 && self.front.key <= self.front.best.unwrap_or(self.front.limit) {
            let (key, bucket) = (self.front.key, self.front.key as usize % self.front.buckets.len());
            let mut next = core::mem::replace(&mut self.front.buckets[bucket], END);
            while next != END {
                let (id, (page, lane)) = (next, self.pages.at(next));
                let flags = page.flags[lane];
                (next, page.flags[lane]) = (core::mem::replace(&mut page.words[lane], key), flags | flag::CLOSED);
                self.front.waiting -= 1;
                let axes = axes & unserved(flags, 0) & (u8::from(flags & flag::TRANSIT != 0)).wrapping_neg();
                if axes == 0 || key > self.front.most_expanded {
                    continue;
                }
                self.expand::<0>(id, axes, landings)?;
                if self.pages.work >= probes_at && self.front.best.is_none() && self.front.probe.is_some() {
                    if self.are_shut_in(
                        if has_probed { &[] } else { targets },
                        self.pages.work - probes_at,
                        landings,
                    )? {
                        return Ok(());
                    }
                    (probes_at, has_probed) = (self.pages.work + tuning::lines::SEARCH_TURN, true);
                }
            }
            self.front.key += 1;
        }
        Ok(())
    }

    /// One turn of the probe, with these new seeds. It is longer if the search has `overrun` its own, as one slide can.
    #[inline(never)]
    fn are_shut_in(&mut self, seeds: &[Cell], overrun: u64, landings: &mut Landings) -> Result<bool, Stop> {
        for &seed in seeds {
            let id = self.pages.id_of(seed)?;
            let (page, lane) = self.pages.at(id);
            if !page.flags[lane] & (flag::TARGET | flag::FRESH[1]) == 0 {
                page.flags[lane] &= !flag::FRESH[1];
                self.front.stack(&mut self.pages, &[id]);
            }
        }
        let last = self.pages.work + tuning::lines::PROBE_TURN + overrun / tuning::lines::OVERRUN_SHARE;
        while let Some(id) = self.front.probe.filter(|_| self.pages.work < last) {
            if id == END {
                return Ok(true);
            }
            // The search writes over the word of any cell that it comes to.
            let axes = self.pages.graph.piece.properties().axes;
            let (page, lane) = self.pages.at(id);
            let flags = page.flags[lane];
            self.front.probe = (flags & flag::FRESH[0] != 0).then_some(page.words[lane]);
            self.expand::<1>(id, axes & unserved(flags, 1), landings)?;
        }
        Ok(false)
    }

    /// Slides both ways along some axes, for the main front or for the probe.
    #[inline(always)]
    fn expand<const FRONT: usize>(&mut self, id: Id, axes: u8, landings: &mut Landings) -> Result<(), Stop> {
        let (Self { pages, front }, fresh) = (self, flag::FRESH[FRONT]);
        let mut take = |landings: &mut Landings, pages: &mut Pages<A>| front.take_early::<A, FRONT>(pages, landings);
        for axis in ones(axes).map(|axis| axis as usize % Piece::AXES.len()) {
            let served = fresh << (1 + axis);
            for way in &WAYS[axis] {
                pages.follow(
                    id,
                    way,
                    landings,
                    |landings, id, page, lane| {
                        let flags = page.flags[lane];
                        // A cell that cannot be passed has a stretch on either side.
                        page.flags[lane] = flags & !fresh | if flags & flag::PASSABLE == 0 { 0 } else { served };
                        landings.ids[landings.count % (4 * SIDE)] = id;
                        landings.count += usize::from(flags & fresh != 0);
                    },
                    &mut take,
                )?;
                if landings.count >= 2 * SIDE {
                    take(landings, pages);
                }
            }
        }
        front.take::<A, FRONT>(pages, landings);
        Ok(())
    }
}

/// A bit for each axis whose stretch a front has yet to serve, and other bits above those.
#[inline(always)]
fn unserved(flags: u16, front: usize) -> u8 {
    !(flags / (2 * flag::FRESH[front])) as u8
}

impl Front<'_> {
    #[inline(always)]
    fn take<A: Allocator + Clone, const FRONT: usize>(&mut self, pages: &mut Pages<A>, landings: &mut Landings) {
        let ids = &landings.ids[..core::mem::take(&mut landings.count)];
        if FRONT == 0 { self.queue(pages, ids) } else { self.stack(pages, ids) }
    }

    /// The same, to make room before an expansion is over.
    #[inline(never)]
    fn take_early<A: Allocator + Clone, const FRONT: usize>(&mut self, pages: &mut Pages<A>, landings: &mut Landings) {
        self.take::<A, FRONT>(pages, landings);
    }

    /// Gives their totals to the cells that a slide has come to first.
    #[inline(always)]
    fn queue<A: Allocator + Clone>(&mut self, pages: &mut Pages<A>, ids: &[Id]) {
        let (graph, planes, Self { key, most_expanded, limit, .. }) = (pages.graph, pages.pool.planes(), &*self);
        let (key, most_expanded, limit, is_forward) = (*key, *most_expanded, *limit, self.side == Side::Forward);
        let (size, kinds, costs) = (graph.size(), graph.view.kinds(), graph.view.table().costs());
        let (field, factor, mut waiting) =
            (&mut *self.field, u32::from(graph.piece.properties().cheapest), self.waiting);
        for &id in ids {
            let (page, lane) = Page::at(planes, id);
            let (index, flags) = (size.index(page.cell(lane)), page.flags[lane]);
            let own = key + u32::from(costs[usize::from(kinds.get(index).copied().unwrap_or(0))]);
            let total = if is_forward { own } else { key };
            if own <= most_expanded {
                (page.words[lane], waiting) =
                    (core::mem::replace(&mut self.buckets[own as usize % 256], id), waiting + 1);
            } else {
                (page.words[lane], page.flags[lane]) = (own, flags | flag::CLOSED);
            }
            if let Some(entry) = field.get_mut(index).filter(|_| total <= limit) {
                *entry = (*entry).min(total * factor);
            }
            if flags & flag::TARGET != 0 && total <= self.best.unwrap_or(limit) {
                (self.best, self.most_expanded) = (Some(total), total - 1);
            }
        }
        self.waiting = waiting;
    }

    /// Gives the probe some cells.
    #[inline(never)]
    fn stack<A: Allocator + Clone>(&mut self, pages: &mut Pages<A>, ids: &[Id]) {
        for &id in ids {
            let (page, lane) = pages.at(id);
            let Some(top) = self.probe.filter(|_| page.flags[lane] & flag::FRESH[0] != 0) else {
                return self.probe = None;
            };
            (page.words[lane], self.probe) = (top, Some(id));
        }
    }
}
