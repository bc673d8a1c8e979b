//! One start and one goal: first the shortcuts, which need no memory, and then a search that can pause.
//!
//! | Family | Shortcuts | Then |
//! |---|---|---|
//! | the knight | [its own](knight) | its own A*, and the tiled search |
//! | bits | a slider's two moves, and a small board as one bitboard | depth-first search, then the tiled search in ever wider strips, or a queue in a corridor |
//! | general | | depth-first search on even ground, then jump points, Block A* or lines unless it is sliced, then the general search |

use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::{Accelerator, Family, knight};
use crate::board::Obstacles;
use crate::graph::Graph;
use crate::model::{Cell, Error};
use crate::search::bits::bitboard::{self, Shape};
use crate::search::bits::moves::AnyPiece;
use crate::search::bits::tiled::{Bidirectional, TileGraph};
use crate::search::ida::Ida;
use crate::search::{
    Budget, Listing, NO_LIMIT, Outcome, Request, Scratch, blocks, corridor, finished, jumps, lines, scalar, two_slides,
};
use crate::tuning::{self, STACKED_ROUTE};

/// The least total cost.
#[inline(always)]
pub fn distance<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    scratch: &mut Scratch<A>,
) -> Result<Outcome, Error> {
    if Family::of(graph) == Family::General {
        return general(graph, request, scratch, None).map(|(outcome, _)| outcome);
    }
    distance_within(graph, request, scratch, Budget::endless()).map(finished)
}

/// The least total cost, unless the search after the shortcuts takes more than the budget.
#[inline(always)]
pub(super) fn distance_within<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    scratch: &mut Scratch<A>,
    mut budget: Budget,
) -> Result<Poll<Outcome>, Error> {
    match shortcut(graph, &request, NO_LIMIT, &mut []) {
        Some(outcome) => Ok(Poll::Ready(outcome)),
        None => ResumableSearch::after_shortcuts(request, 0).advance(graph, scratch, &mut budget),
    }
}

/// The least total cost, and the moves of the route, which it lists.
#[inline(always)]
pub fn route<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    scratch: &mut Scratch<A>,
    listing: &mut dyn Listing,
) -> Result<(Outcome, usize), Error> {
    if Family::of(graph) == Family::General {
        return general(graph, request, scratch, Some(listing));
    }
    // A bitboard finds the distance about as soon, but takes longer over each move of the route.
    if Family::of(graph) == Family::Bits
        && Shape::of_board(graph)
            .is_some_and(|shape| !matches!(shape, Shape::Chessboard) && Accelerator::Bitboard.is_on())
        && at_a_glance(graph, &request).is_none()
        && let Some(outcome) = depth_first(graph, request, scratch)?
    {
        return Ok((outcome, write_path(graph, request, outcome, scratch, listing)?));
    }
    let Some(cells) = listing.fixed() else { return ResumableSearch::new(request).finish(graph, scratch, listing) };
    if let Some(outcome) = shortcut(graph, &request, NO_LIMIT, cells) {
        return Ok((outcome, outcome.total().unwrap_or(0) as usize));
    }
    ResumableSearch::after_shortcuts(request, cells.len().try_into().unwrap_or(u32::MAX))
        .finish(graph, scratch, listing)
}

/// A whole search where moves differ in cost, or the grid is not the classic one. With a listing, it lists the route.
#[inline(never)]
fn general<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    scratch: &mut Scratch<A>,
    mut listing: Option<&mut dyn Listing>,
) -> Result<(Outcome, usize), Error> {
    if let Some(outcome) = at_a_glance(graph, &request) {
        return Ok((outcome, 0));
    }
    if let Some(outcome) = depth_first(graph, request, scratch)? {
        return Ok((outcome, listing.map_or(Ok(0), |listing| write_path(graph, request, outcome, scratch, listing))?));
    }
    if is_shut_in(graph, request) {
        return Ok((Outcome::NoRoute, 0));
    }
    let mut answer = None;
    if graph.piece.properties().is_octile && Ida::takes(graph, request.to) {
        answer = Accelerator::Jumps.attempt(|| jumps::route(graph, scratch, request, lend(&mut listing)))?;
    }
    let answer = match graph.piece.properties().has_slides {
        _ if answer.is_some() => answer,
        true => Accelerator::Lines.attempt(|| lines::route(graph, scratch, request, lend(&mut listing)))?,
        false => Accelerator::Blocks.attempt(|| blocks::route(graph, scratch, request, lend(&mut listing)))?,
    };
    if let Some(answer) = answer {
        return Ok(answer);
    }
    let mut search = scalar::RouteSearch::new(graph, request, listing.is_some());
    let outcome = finished(search.advance(graph, scratch, &mut Budget::endless())?);
    Ok((outcome, listing.map_or(Ok(0), |listing| search.write(graph, scratch, listing))?))
}

#[inline(always)]
fn lend<'a>(listing: &'a mut Option<&mut dyn Listing>) -> Option<&'a mut dyn Listing> {
    listing.as_mut().map(|listing| &mut **listing as &mut dyn Listing)
}

/// The answer, with its route in the scratch's path, if heading straight for the goal finds it.
#[inline(never)]
pub(super) fn depth_first<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    scratch: &mut Scratch<A>,
) -> Result<Option<Outcome>, Error> {
    if !(Accelerator::Ida.is_on() && Ida::takes(graph, request.to)) {
        return Ok(None);
    }
    Ida::new(graph, request).advance(graph, scratch, &mut Budget::endless()).map(finished)
}

/// Lists the route that [`depth_first`] has found, if it has, and gives its moves.
#[inline(never)]
fn write_path<A: Allocator + Clone>(
    graph: &Graph,
    request: Request,
    outcome: Outcome,
    scratch: &Scratch<A>,
    listing: &mut dyn Listing,
) -> Result<usize, Error> {
    let moves = outcome.total().map_or(0, |_| scratch.path.len() as usize);
    let cells = listing.room(moves)?.0;
    let wanted = moves.min(cells.len());
    scratch.path.write(graph, request.from, &mut cells[..wanted]);
    Ok(moves)
}

/// A search from the goal cannot tell that the start is in a small room until it has flooded all else. A far trip can afford to
/// look first.
#[inline(always)]
fn is_shut_in(graph: &Graph, Request { from, to, .. }: Request) -> bool {
    from.chebyshev(to) > tuning::FAR_TRIP && Accelerator::Room.is_on() && bitboard::is_shut_in(graph, from)
}

/// The answer, if the ends alone give it.
#[inline(always)]
fn at_a_glance(graph: &Graph, request: &Request) -> Option<Outcome> {
    match () {
        () if request.from == request.to => Some(Outcome::Found(0)),
        () => (!graph.goal_ground(request.to).can_land() || !graph.may_connect(request.from, request.to))
            .then_some(Outcome::NoRoute),
    }
}

/// The answer and its route, if they can be had without memory. None of these can pause, so they follow no way that is
/// more than `longest` moves or cells long.
#[inline(always)]
fn shortcut(graph: &Graph, request: &Request, longest: u32, cells: &mut [Cell]) -> Option<Outcome> {
    match Family::of(graph) {
        _ if request.from == request.to => Some(Outcome::Found(0)),
        _ if !graph.goal_ground(request.to).can_land() => Some(Outcome::NoRoute),
        Family::Knight => knight::shortcut(&graph.view.transit(), request, longest, cells),
        Family::Bits => shortcut_by_bits(graph, request, longest, cells),
        Family::General => (!graph.may_connect(request.from, request.to)).then_some(Outcome::NoRoute),
    }
}

#[inline(never)]
fn shortcut_by_bits(graph: &Graph, request: &Request, longest: u32, cells: &mut [Cell]) -> Option<Outcome> {
    if graph.piece.properties().axes != 0
        && request.from.chebyshev(request.to) <= longest
        && Accelerator::TwoSlides.is_on()
        && let Some(outcome) = two_slides::route(graph, request, cells)
    {
        return Some(outcome);
    }
    match Shape::of_board(graph).filter(|_| Accelerator::Bitboard.is_on()) {
        Some(shape) => Some(shape.route(graph, request, cells)),
        None => (!graph.may_connect(request.from, request.to)).then_some(Outcome::NoRoute),
    }
}

/// A search of any length, which stops when its budget runs out and goes on from there. Its memory is the scratch.
#[derive(Clone, Copy)]
pub struct ResumableSearch {
    request: Request,
    /// How many of the route's first moves to leave in the scratch's path.
    wanted: u32,
    stage: RouteStage,
}

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a reserved search may not allocate")]
enum RouteStage {
    Shortcuts,
    Start,
    Knight(knight::KnightPlan),
    DepthFirst(Ida),
    Tiled(Bidirectional),
    /// It keeps its own route, and gives its outcome again at no cost.
    Scalar(scalar::RouteSearch),
    Done(Outcome),
}

impl ResumableSearch {
    /// A search for the whole route, between any two cells of the board.
    pub fn new(request: Request) -> Self {
        Self { request, wanted: u32::MAX, stage: RouteStage::Shortcuts }
    }

    #[inline(always)]
    fn after_shortcuts(request: Request, wanted: u32) -> Self {
        Self { request, wanted, stage: RouteStage::Start }
    }

    pub fn request(&self) -> Request {
        self.request
    }

    #[inline(always)]
    fn finish<A: Allocator + Clone>(
        &mut self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
        listing: &mut dyn Listing,
    ) -> Result<(Outcome, usize), Error> {
        let outcome = finished(self.advance(graph, scratch, &mut Budget::endless())?);
        Ok((outcome, self.write(graph, scratch, listing)?))
    }

    /// Lists the route that has been found, if there is one, and gives its moves.
    #[inline]
    pub fn write<A: Allocator + Clone>(
        &self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
        listing: &mut dyn Listing,
    ) -> Result<usize, Error> {
        match self.stage {
            RouteStage::Scalar(ref search) => search.write(graph, scratch, listing),
            RouteStage::Done(Outcome::Found(total @ 1..)) => {
                // Where every move costs 1, the path may hold only the first of them.
                let moves = if Family::of(graph) == Family::General { scratch.path.len() } else { total };
                scratch.path.write(graph, self.request.from, listing.room(moves as usize)?.0);
                Ok(moves as usize)
            }
            _ => Ok(0),
        }
    }

    /// Once it has the outcome, it gives it again at no cost.
    #[inline(never)]
    pub fn advance<A: Allocator + Clone>(
        &mut self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
        budget: &mut Budget,
    ) -> Result<Poll<Outcome>, Error> {
        loop {
            let poll = match &mut self.stage {
                RouteStage::Shortcuts => {
                    self.stage = self.try_shortcuts(graph, scratch)?.map_or(RouteStage::Start, RouteStage::Done);
                    continue;
                }
                RouteStage::Start => {
                    self.start(graph, None);
                    continue;
                }
                RouteStage::Knight(search) => search.advance(&graph.view.transit(), scratch, budget)?,
                RouteStage::DepthFirst(search) => match search.advance(graph, scratch, budget)? {
                    Poll::Ready(Some(outcome)) => Poll::Ready(outcome),
                    Poll::Ready(None) => {
                        let bound = search.bound();
                        self.start(graph, Some(bound));
                        continue;
                    }
                    Poll::Pending => Poll::Pending,
                },
                RouteStage::Tiled(search) if budget.covers(u32::MAX) && Accelerator::Corridor.is_on() => {
                    Poll::Ready(on_tiles_or_by_queue(search, graph, scratch, self.request, self.wanted)?)
                }
                RouteStage::Tiled(search) => on_tiles(search, graph, scratch, budget)?,
                RouteStage::Scalar(search) => return search.advance(graph, scratch, budget),
                RouteStage::Done(outcome) => return Ok(Poll::Ready(*outcome)),
            };
            let Poll::Ready(outcome) = poll else { return Ok(Poll::Pending) };
            self.stage = RouteStage::Done(outcome);
        }
    }

    /// Goes on to the first search, or to the next once the depth-first one has proven a `bound` and given up. A stage is
    /// built on the stack, in a frame that is gone before the search takes its own.
    #[inline(never)]
    fn start(&mut self, graph: &Graph, bound: Option<u32>) {
        let (request, wanted) = (self.request, self.wanted);
        self.stage = match Family::of(graph) {
            Family::Knight => RouteStage::Knight(knight::KnightPlan::new(request, wanted)),
            _ if bound.is_none() && Accelerator::Ida.is_on() && Ida::takes(graph, request.to) => {
                RouteStage::DepthFirst(Ida::new(graph, request))
            }
            Family::Bits if is_shut_in(graph, request) => RouteStage::Done(Outcome::NoRoute),
            Family::Bits => {
                let guess = tuning::first_guess(bound.unwrap_or_else(|| graph.least_cost(request.from, request.to)));
                let guess = guess.filter(|_| Accelerator::Strips.is_on()).unwrap_or(NO_LIMIT);
                RouteStage::Tiled(Bidirectional::with_guess(request, wanted, guess).widening())
            }
            Family::General => RouteStage::Scalar(scalar::RouteSearch::new(graph, request, wanted > 0)),
        };
    }

    /// The shortcuts write cells, so their route goes by way of the stack to the path.
    #[inline(never)]
    fn try_shortcuts<A: Allocator + Clone>(
        &self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
    ) -> Result<Option<Outcome>, Error> {
        let cells = &mut [Cell::default(); STACKED_ROUTE];
        let outcome = shortcut(graph, &self.request, STACKED_ROUTE as u32, cells);
        if let Some(Outcome::Found(moves)) = outcome {
            let Some(cells) = cells.get(..moves as usize) else { return Ok(None) };
            scratch.path.read(graph.piece.compact(), self.request.from, cells)?;
        }
        Ok(outcome)
    }
}

/// For a search that need not pause.
#[inline(always)]
fn on_tiles_or_by_queue<A: Allocator + Clone>(
    search: &mut Bidirectional,
    graph: &Graph,
    scratch: &mut Scratch<A>,
    request: Request,
    wanted: u32,
) -> Result<Outcome, Error> {
    let budget = &mut Budget::new(tuning::corridor::budget_for_tiles(graph.size()));
    if let Poll::Ready(outcome) = on_tiles(search, graph, scratch, budget)? {
        return Ok(outcome);
    }
    if corridor::takes(graph) && search.is_narrow(scratch.for_others(), 2 * tuning::corridor::MEAN_LEVEL) {
        if let Some(outcome) = corridor::route(graph, scratch, request, wanted)? {
            return Ok(outcome);
        }
        search.restart();
    }
    on_tiles(search, graph, scratch, &mut Budget::endless()).map(finished)
}

#[inline(never)]
fn on_tiles<A: Allocator + Clone>(
    search: &mut Bidirectional,
    graph: &Graph,
    scratch: &mut Scratch<A>,
    budget: &mut Budget,
) -> Result<Poll<Outcome>, Error> {
    let generator = AnyPiece::new(graph);
    let transit = graph.view.transit();
    search.advance(TileGraph::new(&generator, transit.source()), scratch.for_others(), budget)
}
