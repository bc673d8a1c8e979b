//! The one place that defines a move: what each cell is to the piece, which moves leave it or come to it, and a lower
//! bound on the cost between two cells. An accelerator has to agree with this, or decline the query.

mod estimate;
mod ground;
mod links;
mod moves;

use allocator_api2::alloc::Allocator;
pub use estimate::Estimate;
pub use ground::Ground;
pub use links::any_crossing;
pub use moves::{Cursor, Edge, Visitor};

use crate::board::{Board, Links, View};
use crate::model::{Cell, LinkMeaning, Offset, Piece, Settings, Size};

/// A piece on a board.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub settings: &'a Settings,
    pub piece: &'a Piece,
    pub view: View<'a>,
    /// None, unless the piece takes notice of some.
    pub links: Links<'a>,
    /// The cell that the piece is at, if the board marks it there.
    mover: Option<Cell>,
    /// Whether the piece covers one square of a board with edges, and no link matters.
    pub is_classic: bool,
    /// Whether the board is of squares, with edges.
    pub has_plain_grid: bool,
    /// The least and the most that landing on an open cell costs.
    pub costs: (u8, u8),
}

impl<'a> Graph<'a> {
    /// The board as it is, with no one mover.
    #[inline(always)]
    pub fn new<B: Allocator>(settings: &'a Settings, board: &'a Board<B>) -> Self {
        let (view, links) = (board.view(&settings.terrain, settings.capture), Links::none(board.size()));
        let mut graph = Self {
            settings,
            piece: &settings.piece,
            view,
            links,
            mover: None,
            is_classic: true,
            has_plain_grid: true,
            costs: (1, 1),
        };
        if view.has_costs() {
            graph.costs = view.cost_range();
        }
        if !settings.is_classic {
            graph.take_links(board.link_set());
        }
        graph
    }

    #[inline(never)]
    fn take_links(&mut self, links: Links<'a>) {
        let Settings { topology, size, .. } = *self.settings;
        let are_ignored = links.kinds().is_subset(self.settings.links.kinds(LinkMeaning::Ignored));
        self.links = if are_ignored { self.links } else { links };
        self.has_plain_grid = topology == Default::default();
        self.is_classic = are_ignored && self.has_plain_grid && size == Size::ONE;
    }

    /// The board as the piece at a cell sees it, which does not stand in its own way.
    #[inline(always)]
    pub fn for_mover(mut self, start: Cell) -> Self {
        if self.could_block_itself() && self.is_marked(start) {
            self.take_mover(start);
        }
        self
    }

    #[inline(never)]
    fn take_mover(&mut self, start: Cell) {
        self.mover = Some(start);
        let ground = self.ground(start);
        if ground.can_pass() {
            self.view = self.view.opened(start);
        }
        // Round a board that wraps, a large piece can move and cover only its own cells, which need not be open.
        if self.is_large() && self.settings.topology.wraps() {
            self.costs.0 = self.costs.0.min(ground.cost.max(1));
        }
    }

    /// As [`Self::for_mover`], for moves that are given, and so may come back to the start.
    #[inline(always)]
    pub fn for_any_moves_of(self, start: Cell) -> Self {
        Self { mover: Some(start), ..self }
    }

    /// As [`Self::for_mover`], for a plan. One that ties may step aside in place of waiting, and slide back over its start.
    #[inline(always)]
    pub fn for_plans_of(self, start: Cell) -> Self {
        if self.piece.properties().has_slides && self.is_marked(start) { self.for_any_moves_of(start) } else { self }
    }

    /// No cheapest route lands on its start or slides over it, so the mark there matters only to legs and to large pieces.
    #[inline(always)]
    pub fn could_block_itself(&self) -> bool {
        self.piece.properties().leg_sets[0] > 0 || self.is_large()
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.view.size()
    }

    #[inline(always)]
    pub fn is_large(&self) -> bool {
        !self.is_classic && self.settings.size != Size::ONE
    }

    /// The cell at an offset from another, unless that is off the board.
    #[inline(always)]
    pub fn step(&self, from: Cell, offset: Offset) -> Option<Cell> {
        if self.has_plain_grid {
            return Some(from.offset(offset)).filter(|&cell| self.size().contains(cell));
        }
        self.settings.topology.add(self.size(), from, (offset.0.into(), offset.1.into()))
    }

    /// The tie-break among the landings that keep a route cheapest, least first. It must never change.
    #[inline(always)]
    pub fn nearness(&self, cell: Cell, goal: Cell) -> (u64, Cell) {
        if self.has_plain_grid { cell.nearness(goal) } else { (self.squared_distance(cell.place(), goal), cell) }
    }

    #[inline(never)]
    fn squared_distance(&self, from: (i64, i64), to: Cell) -> u64 {
        self.settings.topology.squared_distance(self.size(), from, to)
    }

    /// The square of the straight-line distance to a goal from the nearest cell that the piece covers, on the board or not.
    #[inline]
    pub fn squared_gap(&self, cell: Cell, goal: Cell) -> u64 {
        if self.is_classic {
            return cell.squared_distance(goal);
        }
        let places = self.cover().map(|offset| self.settings.topology.place(self.size(), cell, offset));
        places.map(|place| self.squared_distance(place, goal)).fold(u64::MAX, u64::min)
    }

    /// The offsets of the cells that the piece covers.
    fn cover(&self) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        let size = self.settings.size;
        (0..size.rows()).flat_map(move |row| (0..size.cols()).map(move |col| (row, col)))
    }

    /// Whether some move crosses a wrapped edge or takes a portal.
    #[inline(always)]
    pub fn has_short_cuts(&self) -> bool {
        !self.is_classic && (self.settings.topology.wraps() || self.has_links(LinkMeaning::Portal))
    }

    /// False if the piece's steps cannot add up to the way between two cells, as for a bishop on the other colour.
    #[inline]
    pub fn may_connect(&self, from: Cell, to: Cell) -> bool {
        self.piece.properties().goes_everywhere || self.is_on_lattice(from, to)
    }

    #[inline(never)]
    fn is_on_lattice(&self, from: Cell, to: Cell) -> bool {
        let topology = self.settings.topology;
        let (rows, cols) = topology.layout.offset(from.place(), to.place());
        self.has_short_cuts() || self.piece.bound().moves(rows, cols).is_some()
    }
}
