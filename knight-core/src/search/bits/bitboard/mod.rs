//! A breadth-first search for any piece, where all the cells that matter are one set of bits. It allocates nothing.
//!
//! ```text
//! level = the seeds
//! until the level is empty, has a goal, or is at the limit:
//!     level = the landings of its cells that can be left, without those already seen
//! ```

mod block;
mod chessboard;

use core::ops::{BitAnd, BitOr, BitXor};

use block::OnBlock;
use chessboard::OnChessboard;

use crate::board::{Corner, Layer, SIDE};
use crate::graph::Graph;
use crate::kernel::{self, LANES, Vector};
use crate::model::{Cell, NO_LIMIT, Side, ones};
use crate::search::{Flood, Nearest, Outcome, Request, Visitor};
use crate::tiles::Patch;

/// The bits of a depth in a block.
const DEPTH_BITS: usize = (SIDE * SIDE).ilog2() as usize;

/// A piece's moves on a part of the board that fits one set.
trait Bitboard {
    type Set: Copy + BitAnd<Output = Self::Set> + BitOr<Output = Self::Set> + BitXor<Output = Self::Set>;

    fn empty() -> Self::Set;
    fn any(cells: Self::Set) -> bool;
    /// The cells that are on the board.
    fn whole(&self) -> Self::Set;
    fn read<V: Vector>(&self, layer: &Layer) -> Self::Set;
    fn single(&self, cell: Cell) -> Self::Set;
    /// The cells within so many lines of a block's edge. A chessboard has none, since it is the whole board.
    fn rim(&self, lines: u32) -> Self::Set;
    fn with_patch(&self, cells: Self::Set, work: impl FnOnce(&Patch));
    /// The cells that the moves which are no capture end on, whether or not they can be landed on.
    fn step(&mut self, cells: Self::Set, side: Side) -> Self::Set;
}

/// Which kind of bitboard holds a search.
#[derive(Clone, Copy)]
pub enum Shape {
    Chessboard,
    HalfBlock(Corner),
    Block(Corner),
}

impl Shape {
    /// For a search anywhere on the board.
    #[inline(always)]
    pub fn of_board(graph: &Graph) -> Option<Self> {
        match (graph.view.size().rows() as usize, graph.view.size().cols() as usize) {
            (..=8, ..=8) => Some(Self::Chessboard),
            (..=LANES, ..=SIDE) => Some(Self::HalfBlock(Corner::default())),
            (..=SIDE, ..=SIDE) => Some(Self::Block(Corner::default())),
            _ => None,
        }
    }

    /// A short flood from one cell also fits the block around it.
    #[inline(always)]
    pub fn of_flood(graph: &Graph, flood: &Flood) -> Option<Self> {
        let (whole, radius) = (Self::of_board(graph), graph.piece.properties().radius.saturating_mul(flood.limit));
        let around = |seed: Cell, rows: usize| Corner::from(seed).offset(-(rows as i64) / 2, -(SIDE as i64) / 2);
        match (whole, flood.seeds) {
            (None | Some(Self::Block(_)), &[seed]) if radius < LANES as u32 / 2 => {
                Some(Self::HalfBlock(around(seed, LANES)))
            }
            (None, &[seed]) if radius < SIDE as u32 / 2 => Some(Self::Block(around(seed, SIDE))),
            _ => whole,
        }
    }

    #[inline(always)]
    pub fn flood(self, graph: &Graph, flood: Flood, visitor: &mut Visitor) {
        self.run(&mut Query { graph, flood, goals: &[], visitor: Some(visitor), route: &mut [], rim: 0 });
    }

    /// The moves from a cell that is no goal to the nearest one, and the lowest index of a goal that is so near.
    #[inline(always)]
    pub fn nearest(self, graph: &Graph, from: Cell, goals: Flood) -> Option<Nearest> {
        let flood = Flood { seeds: &[from], side: Side::Forward, limit: goals.limit };
        self.run(&mut Query { graph, flood, goals: goals.seeds, visitor: None, route: &mut [], rim: 0 })
    }

    /// The fewest moves, and as much of the route as fits.
    #[inline(always)]
    pub fn route(self, graph: &Graph, &Request { from, to, limit }: &Request, route: &mut [Cell]) -> Outcome {
        let flood = Flood { seeds: &[to], side: Side::Backward, limit };
        let found = self.run(&mut Query { graph, flood, goals: &[from], visitor: None, route, rim: 0 });
        found.map_or(Outcome::NoRoute, |(moves, _)| Outcome::Found(moves))
    }

    #[inline(always)]
    fn run(self, query: &mut Query) -> Option<Nearest> {
        match self {
            Self::Chessboard => kernel::run(OnChessboard(query)),
            Self::HalfBlock(corner) => kernel::run(OnBlock::<1>(query, corner)),
            Self::Block(corner) => kernel::run(OnBlock::<2>(query, corner)),
        }
    }
}

/// Whether a start is shut in a room that fits one block, whatever its moves cost. The goal must be outside that block.
#[inline(never)]
pub fn is_shut_in(graph: &Graph, from: Cell) -> bool {
    let properties = graph.piece.properties();
    let rim = if properties.axes != 0 && graph.view.are_layers_alike() { 1 } else { properties.radius };
    let (flood, half) = (Flood { seeds: &[from], side: Side::Forward, limit: NO_LIMIT }, SIDE as i64 / 2);
    let mut query = Query { graph, flood, goals: &[], visitor: None, route: &mut [], rim };
    graph.is_classic
        && !properties.is_divergent
        && rim <= SIDE as u32 / 8
        && Shape::Block(Corner::from(from).offset(-half, -half)).run(&mut query).is_none()
}

/// One loop serves every query, which keeps the library small.
struct Query<'a> {
    graph: &'a Graph<'a>,
    flood: Flood<'a>,
    /// The flood ends at the first of these that it comes to. Against the moves, it is the start.
    goals: &'a [Cell],
    visitor: Option<&'a mut Visitor<'a>>,
    route: &'a mut [Cell],
    /// It also ends within so many lines of the bitboard's edge.
    rim: u32,
}

impl Query<'_> {
    /// The depth and the index of the goal that ended the flood.
    #[inline(always)]
    fn run<V: Vector, B: Bitboard>(&mut self, board: &mut B, transit: B::Set) -> Option<Nearest> {
        let (view, flood, is_forward) = (&self.graph.view, self.flood, self.flood.side == Side::Forward);
        let (mut level, mut targets) = (B::empty(), B::empty());
        for seed in flood.usable_seeds(self.graph) {
            level = level | board.single(seed);
        }
        for &goal in self.goals.iter().filter(|&&goal| !is_forward || self.graph.goal_ground(goal).can_land()) {
            targets = targets | board.single(goal);
        }
        if self.rim > 0 {
            targets = targets | board.rim(self.rim) & transit;
        }
        let ground = match () {
            () if !is_forward => board.whole(),
            () if view.transit().is_plain() => transit | targets,
            () => board.read::<V>(&view.landable()) | targets,
        };

        // For a route, bit `k` of every cell's depth is in `depths[k]`.
        let (mut unseen, mut depths) = (ground ^ ground & level, None);
        let mut depths = if self.route.is_empty() { None } else { Some(depths.insert([B::empty(); DEPTH_BITS])) };
        for depth in (0..flood.limit).map(|moves| moves + 1) {
            let landings = board.step(level, flood.side) & unseen;
            if B::any(landings & targets) {
                if let Some(depths) = depths {
                    walk(board, depths, Request { from: self.goals[0], to: flood.seeds[0], limit: depth }, self.route);
                }
                let mut index = 0;
                while index < self.goals.len() && !B::any(landings & targets & board.single(self.goals[index])) {
                    index += 1;
                }
                return Some((depth, index));
            }
            if !B::any(landings) {
                break;
            }
            if let Some(visitor) = &mut self.visitor {
                board.with_patch(landings, |patch| visitor(patch, depth));
            }
            (unseen, level) = (unseen ^ landings, landings & transit);
            if let Some(depths) = &mut depths {
                for bit in ones(depth) {
                    depths[bit as usize] = depths[bit as usize] | level;
                }
            }
        }
        None
    }
}

/// Writes as much as fits of the route of a request whose limit is its distance. One step of the bitboard gives all of a
/// cell's landings, where the general [walk](crate::search::bits::walk) would follow each ray (`slide/rook-route-8`).
#[inline(always)]
fn walk<B: Bitboard>(board: &mut B, depths: &[B::Set], request: Request, route: &mut [Cell]) {
    let (mut here, bits) = (request.from, request.limit.ilog2() as usize + 1);
    for (landing, left) in route.iter_mut().zip((0..request.limit).rev()) {
        if left == 0 {
            *landing = request.to;
            break;
        }
        let mut nearer = board.step(board.single(here), Side::Forward);
        for (bit, &cells) in depths.iter().enumerate().take(bits) {
            nearer = if left >> bit & 1 == 1 { nearer & cells } else { nearer ^ nearer & cells };
        }
        board.with_patch(nearer, |patch| here = patch.nearest_to(request.to));
        *landing = here;
    }
}
