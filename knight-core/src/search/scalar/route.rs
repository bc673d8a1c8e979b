//! One route. A* runs backward, and stops at the first cheapest route that it finds. Then a depth-first walk from the start
//! takes moves in the tie-break's order.
//!
//! A* has closed every cell whose key is below the distance, so for those the walk knows which moves keep the route
//! cheapest. A cell whose key would equal the distance may not have been looked at, so the walk tries it, and backs out if it
//! leads nowhere. On open ground both then cost the route's length, where closing every tie would cost its area.

use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::astar::AStar;
use super::nodes::{Node, Nodes};
use super::probe::Probe;
use crate::graph::{Cursor, Edge, Estimate, Graph, Ground, Visitor};
use crate::model::{Budget, Cell, CompactRule, Error, Side, TOO_FAR};
use crate::search::{Listing, Outcome, Request, Scratch};
use crate::tuning::scalar as tuning;

/// A move's cost takes the low bits of the label that links a cell of the walk to the one before.
const COST_BITS: u32 = 17;

/// A search for one route between different cells, which can pause.
#[derive(Clone, Copy)]
pub struct RouteSearch {
    request: Request,
    wants: Wants,
    search: AStar,
    probe: Probe,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wants {
    Distance,
    Route,
    /// The total of every cell of every cheapest route.
    Ties,
}

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a reserved search may not allocate")]
enum Stage {
    Seed,
    Search,
    Searched,
    Walk(Walk),
}

/// The cells that it has come to are marked, and each is labelled with the one before it.
#[derive(Clone, Copy)]
struct Walk {
    here: Cell,
    moves: u32,
    /// What the rest of the route has to cost, and a lower bound on that from any cell.
    left: u32,
    to_goal: Estimate,
    /// The best landing so far from here, and its cost.
    choice: Option<((u64, Cell), u32)>,
    cursor: Cursor,
}

impl RouteSearch {
    #[inline]
    pub fn new(graph: &Graph, request: Request, wants_route: bool) -> Self {
        let (wants, search) = (
            if wants_route { Wants::Route } else { Wants::Distance },
            AStar::new(graph, Side::Backward, request.limit),
        );
        Self { request, wants, search, probe: Probe::for_routes(Side::Forward), stage: Stage::Seed }
    }

    /// Leaves totals for [`Self::is_at`], and no route.
    pub fn for_ties(graph: &Graph, request: Request) -> Self {
        Self { wants: Wants::Ties, ..Self::new(graph, request, false) }
    }

    /// Whether a landing from a cell of a cheapest route has this total to the goal.
    pub fn is_at<A: Allocator + Clone>(graph: &Graph, scratch: &mut Scratch<A>, cell: Cell, total: u32) -> bool {
        Nodes::resume(graph, scratch).0.peek(cell).total() == total
    }

    #[inline(never)]
    pub fn advance<A: Allocator + Clone>(
        &mut self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
        budget: &mut Budget,
    ) -> Result<Poll<Outcome>, Error> {
        let (Request { from, to, .. }, (mut nodes, probe), search) =
            (self.request, Nodes::resume(graph, scratch), &mut self.search);
        if let Stage::Seed = self.stage {
            nodes.restart()?;
            search.aim(Estimate::new(graph, Side::Backward, to, &[from], &[to]), (self.wants != Wants::Ties).into());
            nodes.update(graph, from, &mut |node| node.with(Node::MARK));
            search.seed(graph, &mut nodes, to);
            self.stage = Stage::Search;
        }
        if let Stage::Search = self.stage {
            let advance = &mut |nodes: &mut Nodes<A>, budget: &mut Budget| search.advance(graph, nodes, budget, None);
            if self.probe.escort(graph, (&mut nodes, probe), &[from], budget, advance)?.is_pending() {
                return Ok(Poll::Pending);
            }
            self.stage = Stage::Searched;
        }
        let total = match search.best() {
            None => return Ok(Poll::Ready(Outcome::NoRoute)),
            Some(TOO_FAR) => return Ok(Poll::Ready(Outcome::TooFar)),
            Some(total) => total,
        };
        if let (Stage::Searched, Wants::Route) = (&self.stage, self.wants) {
            let to_goal = Estimate::new(graph, Side::Forward, from, &[to], &[to]);
            self.stage = Stage::Walk(Walk {
                here: from,
                moves: 0,
                left: total,
                to_goal,
                choice: None,
                cursor: Cursor::default(),
            });
        }
        let Stage::Walk(walk) = &mut self.stage else { return Ok(Poll::Ready(Outcome::Found(total))) };
        while walk.here != to && !budget.is_spent() {
            budget.spend(2 + tuning::expansion_units(graph.settings));
            let (here, node, mut cursor) = (walk.here, nodes.look(graph, walk.here).1, walk.cursor);
            let mut choose = Choose { walk, search, nodes: &mut nodes, goal: to, total, budget };
            let poll = graph.expand(Side::Forward, here, node.ground(), &mut cursor, &mut choose);
            walk.cursor = cursor;
            nodes.outcome()?;
            if poll.is_ready() {
                walk.step(graph, &mut nodes, node);
            }
        }
        Ok(if walk.here == to { Poll::Ready(Outcome::Found(total)) } else { Poll::Pending })
    }

    /// Writes the route that has been found, and gives its moves.
    pub fn write<A: Allocator + Clone>(
        &self,
        graph: &Graph,
        scratch: &mut Scratch<A>,
        listing: &mut dyn Listing,
    ) -> Result<usize, Error> {
        let Stage::Walk(Walk { mut here, moves, .. }) = self.stage else { return Ok(0) };
        let ((mut nodes, _), (cells, _)) = (Nodes::resume(graph, scratch), listing.room(moves as usize)?);
        for index in (0..if cells.is_empty() { 0 } else { moves as usize }).rev() {
            cells.get_mut(index).into_iter().for_each(|cell| *cell = here);
            here = graph.size().cell((nodes.peek(here).label() >> COST_BITS) as u32);
        }
        Ok(moves as usize)
    }
}

impl Walk {
    /// Makes the move that was chosen, or with none takes back the last.
    #[inline(always)]
    fn step<A: Allocator + Clone>(&mut self, graph: &Graph, nodes: &mut Nodes<A>, node: Node) {
        if let Some(((_, landing), cost)) = self.choice.take() {
            let (link, (slot, node)) =
                ((graph.size().index(self.here) as u64) << COST_BITS | u64::from(cost), nodes.look(graph, landing));
            nodes.set(slot, node.with_label(link).with(Node::MARK));
            (self.here, self.moves, self.left) = (landing, self.moves + 1, self.left - cost);
        } else {
            self.moves = self.moves.checked_sub(1).expect("the start has a cheapest route");
            self.here = graph.size().cell((node.label() >> COST_BITS) as u32);
            self.left += node.label() as u32 & ((1 << COST_BITS) - 1);
        }
    }
}

/// Finds the first landing in the tie-break's order that may keep the route cheapest.
struct Choose<'a, 'nodes, A: Allocator> {
    walk: &'a mut Walk,
    search: &'a AStar,
    nodes: &'a mut Nodes<'nodes, A>,
    goal: Cell,
    total: u32,
    budget: &'a mut Budget,
}

impl<A: Allocator + Clone> Visitor for Choose<'_, '_, A> {
    type Slot = Node;

    #[inline(always)]
    fn look(&mut self, graph: &Graph, cell: Cell) -> (Node, Ground) {
        let node = self.nodes.look(graph, cell).1;
        (node, node.ground())
    }

    #[inline(always)]
    fn wants(&mut self, _: &Graph, _: &CompactRule, cell: Cell) -> bool {
        let node = self.nodes.peek(cell);
        !node.has(Node::MARK)
            & node.ground().can_land()
            & ((node.total() < self.walk.left) | (node.total() == u32::MAX) | node.has(Node::OPEN))
    }

    #[inline(always)]
    fn visit(&mut self, graph: &Graph, Edge { cell, slot: node, ground, cost }: Edge<Node>) {
        let Some(rest) = self.walk.left.checked_sub(cost) else { return };
        let is_closed = node.total() != u32::MAX && !node.has(Node::OPEN);
        if node.has(Node::MARK) || !(ground.is_transit() || cell == self.goal) || is_closed && node.total() != rest {
            return;
        }
        let rank = graph.nearness(cell, self.goal);
        let may_be_tied = || {
            self.walk.to_goal.at(graph, cell) <= rest && self.search.key(graph, cell, ground, rest) == self.total.into()
        };
        if self.walk.choice.is_none_or(|choice| (rank, cost) < choice) && (node.total() == rest || may_be_tied()) {
            self.walk.choice = Some((rank, cost));
        }
    }

    #[inline(always)]
    fn pauses(&mut self) -> bool {
        self.budget.spend(1);
        self.budget.is_spent()
    }
}
