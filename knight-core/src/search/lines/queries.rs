//! Routes, the nearest goal and fields. Each gives `None` if it leaves the query to the general search.

use allocator_api2::alloc::Allocator;

use super::flood::Lines;
use super::pages::{Page, WAYS, flag};
use crate::graph::Graph;
use crate::model::{Cell, Error, Side, ones};
use crate::search::{Flood, Listing, Nearest, Outcome, Request, Scratch, Stop};

impl<A: Allocator + Clone> Lines<'_, A> {
    /// Lists the route of a request whose limit is the start's total, after a search from its goal, and gives its moves.
    #[inline(never)]
    fn descend(&mut self, Request { from, to, limit }: Request, listing: &mut dyn Listing) -> Result<usize, Stop> {
        let (graph, mut here, mut left, mut moves) = (self.pages.graph, from, limit, 0);
        while here != to {
            // A key is a cell's total and its own cost, so that of a landing which keeps the route cheapest is what is left.
            let (id, mut best) = (self.pages.id_of(here)?, (u64::MAX, here));
            let visit = |best: &mut (u64, Cell), _, page: &mut Page, lane: usize| {
                if (page.words[lane] == left) & (!page.flags[lane] & (flag::CLOSED | flag::TRANSIT) == 0) {
                    *best = page.cell(lane).nearness(to).min(*best);
                }
            };
            for way in ones(graph.piece.properties().axes).flat_map(|axis| &WAYS[axis as usize]) {
                self.pages.follow(id, way, &mut best, visit, |_, _| {})?;
            }
            assert!(best.0 != u64::MAX, "a cell of a cheapest route has a move that keeps it so");
            (here, left) = (best.1, left - u32::from(graph.view.terrain(best.1).cost));
            listing.write(moves, here, 0)?;
            moves += 1;
        }
        Ok(moves)
    }
}

/// The least total cost. With a listing, also the moves of the route, which it lists.
#[inline(never)]
pub fn route<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    Request { from, to, limit }: Request,
    listing: Option<&mut dyn Listing>,
) -> Result<Option<(Outcome, usize)>, Error> {
    Stop::catch(|| {
        let (mut lines, cost) =
            (Lines::new(graph, scratch, Side::Backward, limit, &mut [])?, u32::from(graph.piece.properties().cheapest));
        lines.add_target(from)?;
        lines.seed(to)?;
        lines.run(&[from])?;
        let Some(best) = lines.front.best else { return Ok((Outcome::NoRoute, 0)) };
        let moves = listing.map_or(Ok(0), |listing| lines.descend(Request { from, to, limit: best }, listing))?;
        Ok((Outcome::Found(best * cost), moves))
    })
}

/// The total from a cell that is no goal to the nearest one, and the lowest index of a goal that is so near.
#[inline(never)]
pub fn nearest<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    goals: Flood,
) -> Result<Option<Option<Nearest>>, Error> {
    Stop::catch(|| {
        let mut lines = Lines::new(graph, scratch, Side::Forward, goals.limit, &mut [])?;
        goals.usable_seeds(graph).try_for_each(|goal| lines.add_target(goal))?;
        lines.seed(from)?;
        lines.run(goals.seeds)?;
        let Some(best) = lines.front.best else { return Ok(None) };
        let is_usable = |goal: Cell| graph.goal_ground(goal).can_land();
        let index = goals.seeds.iter().position(|&goal| {
            is_usable(goal) && lines.pages.id_of(goal).is_ok_and(|id| lines.key_of(id) == Some(best))
        });
        Ok(index.map(|index| (best * u32::from(graph.piece.properties().cheapest), index)))
    })
}

/// Lowers each entry, but those of the seeds, to its cell's total.
#[inline(never)]
pub fn field<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    field: &mut [u32],
) -> Result<Option<()>, Error> {
    Stop::catch(|| {
        let mut lines = Lines::new(graph, scratch, flood.side, flood.limit, field)?;
        flood.usable_seeds(graph).try_for_each(|seed| lines.seed(seed))?;
        lines.run(&[])
    })
}
