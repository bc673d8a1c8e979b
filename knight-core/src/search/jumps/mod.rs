//! Jump point search (Harabor and Grastien, 2014), for the 8-way walker on even ground: A* that follows only the routes which
//! take their diagonal steps first, and queues a cell only where a wall beside a straight run ends.
//!
//! It searches from the goal, and keeps its runs. Once every cell that could tie has been expanded, they give each cell of
//! every cheapest route its total, so the tie-break can choose among them all. A probe from the start has a share of the work,
//! in case that is shut in. Totals are in units of what a landing costs.

mod front;
mod pages;

use allocator_api2::alloc::Allocator;
use front::Front;
use pages::Pages;

use super::{Listing, Outcome, Request, Scratch, Stop};
use crate::board::Obstacles;
use crate::graph::Graph;
use crate::model::{Error, Offset, Side, ones};
use crate::tuning::jumps as tuning;

/// Clockwise, so the odd ones are diagonal. A set of them is a byte.
const HEADINGS: [Offset; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const STRAIGHT: u8 = 0b0101_0101;

/// The steps that a cell with these open neighbours has. A diagonal one cuts no corner.
#[inline(always)]
fn legal(open: u8) -> u8 {
    open & (STRAIGHT | open.rotate_left(1) & open.rotate_right(1))
}

/// The least total cost. With a listing, also the moves of the route, which it lists. Every landing has to cost the same.
#[inline(never)]
pub fn route<A: Allocator + Clone>(
    graph: &Graph,
    Scratch { directory, pool, heap, probe_heap, .. }: &mut Scratch<A>,
    request: Request,
    listing: Option<&mut dyn Listing>,
) -> Result<Option<(Outcome, usize)>, Error> {
    let (properties, open, ground) = (graph.piece.properties(), graph.view.passable(), u32::from(graph.costs.0));
    if !(graph.is_classic && graph.view.are_layers_alike() && open.is_open(request.from) && open.is_open(request.to)) {
        return Ok(None);
    }
    let (costs, request) =
        ([properties.cheapest.into(), properties.dearest.into()], Request { limit: request.limit / ground, ..request });
    Stop::catch(|| {
        let pages = &mut Pages::new(open, directory, pool, costs[0])?;
        if !pages.could_span(request.from.chebyshev(request.to)) {
            return Err(Stop::Declined);
        }
        let main = Front::new(Side::Backward, request, costs, heap);
        let Some(total) = search(pages, main, Front::new(Side::Forward, request, costs, probe_heap))? else {
            return Ok((Outcome::NoRoute, 0));
        };
        let cost = i32::try_from(u64::from(total) * u64::from(ground)).map_err(|_| Stop::Declined)?;
        let request = Request { limit: total, ..request };
        Ok((Outcome::Found(cost as u32), listing.map_or(Ok(0), |listing| descend(pages, request, costs, listing))?))
    })
}

#[inline(always)]
fn search<A: Allocator + Clone>(
    pages: &mut Pages<A>,
    mut main: Front<A>,
    mut probe: Front<A>,
) -> Result<Option<u32>, Stop> {
    let mut is_probing = true;
    while main.advance(pages)?.is_some() {
        while is_probing && main.best.is_none() && tuning::is_probe_due(main.runs, probe.runs) {
            match probe.advance(pages)? {
                Some(cell) => is_probing = main.total(pages, cell) == u32::MAX,
                None if probe.best.is_some() => is_probing = false,
                None => return Ok(None),
            }
        }
    }
    Ok(main.best)
}

/// Lists the route of a request whose limit is its distance, and gives its moves.
#[inline(never)]
fn descend<A: Allocator + Clone>(
    pages: &mut Pages<A>,
    Request { from, to, limit }: Request,
    costs: [u32; 2],
    listing: &mut dyn Listing,
) -> Result<usize, Stop> {
    /// The headings in the order of the rows and the columns that they lead to, and each one's place in that.
    const SORTED: [usize; 8] = [5, 6, 7, 4, 0, 3, 2, 1];
    const PLACES: [i64; 8] = [4, 7, 6, 5, 3, 0, 1, 2];
    let (mut here, mut left, mut moves, mut headings) = (pages.come_to(Side::Backward, from)?, limit, 0, u8::MAX);
    while left > 0 {
        let (open, (down, right)) = (pages.around(here), here.cell.offset_to(to));
        // A cheapest route turns by a right angle only round a corner.
        let mut untried = legal(open) & (headings | forced(open, headings.rotate_left(1) & headings.rotate_right(1)));
        // How much a step adds to the squared distance, and then its place.
        let rank = |heading: u32| {
            let (rows, cols) =
                (i64::from(HEADINGS[heading as usize % 8].0), i64::from(HEADINGS[heading as usize % 8].1));
            8 * (rows * (rows - 2 * down) + cols * (cols - 2 * right)) + PLACES[heading as usize % 8]
        };
        loop {
            assert!(untried != 0, "a cell of a cheapest route has a move that keeps it so");
            let heading = SORTED[ones(untried).map(rank).fold(i64::MAX, i64::min) as usize % 8];
            let (next, cost) = (pages.step(Side::Backward, here, HEADINGS[heading])?, costs[heading % 2]);
            if Some(pages.total(next)) == left.checked_sub(cost) {
                (here, left, headings) = (next, left - cost, 0b1000_0011_u8.rotate_left(heading as u32));
                break;
            }
            untried ^= 1 << heading;
        }
        listing.write(moves, here.cell, 0)?;
        moves += 1;
    }
    Ok(moves)
}

/// The turns that a wall's end forces on a piece that came to a cell straight, by one of some headings: towards each open
/// side that had none behind it, and diagonally on.
#[inline(always)]
fn forced(open: u8, headings: u8) -> u8 {
    let straight = headings & STRAIGHT;
    let right = straight.rotate_left(2) & open & !open.rotate_right(1);
    let left = straight.rotate_right(2) & open & !open.rotate_left(1);
    right | right.rotate_right(1) | left | left.rotate_left(1)
}
