//! What a cell is to the piece that is at it.

use super::Graph;
use crate::model::{Cell, CompactRule, Flags, LinkMeaning, Side, Terrain};

/// The terrain of all the cells that a piece covers, with obstacles turned into flags.
#[derive(Clone, Copy)]
pub struct Ground {
    /// Never 0.
    pub cost: u8,
    /// The bits of [`Flags`], where an enemy has the two that it implies, and [`Self::LINKED`].
    pub flags: u8,
}

impl Ground {
    /// A covered cell is an end of some link.
    const LINKED: u8 = 32;
    /// How many of the low bits of the flags are in use.
    pub const FLAG_BITS: u32 = 6;

    const CAPTURED: Flags = Flags::ENEMY.union(Flags::NO_PASSING).union(Flags::NO_LEAVING);
    const BLOCKED: Flags = Flags::NO_LANDING.union(Flags::NO_PASSING).union(Flags::NO_LEAVING);
    pub const NOWHERE: Self = Self { cost: 1, flags: Self::BLOCKED.bits() };

    #[inline(always)]
    fn new(Terrain { cost, flags }: Terrain, is_open: bool, may_capture: bool, is_linked: bool) -> Self {
        let obstacle = if may_capture { Self::CAPTURED } else { Self::BLOCKED };
        let implied =
            (Self::CAPTURED.bits() * u8::from(flags.contains(Flags::ENEMY))) | (obstacle.bits() * u8::from(!is_open));
        Self { cost, flags: flags.bits() | implied | (Self::LINKED * u8::from(is_linked)) }
    }

    #[inline(always)]
    fn lacks(self, flags: Flags) -> bool {
        self.flags & flags.bits() == 0
    }

    #[inline(always)]
    pub fn can_land(self) -> bool {
        self.lacks(Flags::NO_LANDING)
    }

    /// Whether it serves as a leg, and a slide crosses it.
    #[inline(always)]
    pub fn can_pass(self) -> bool {
        self.lacks(Flags::NO_PASSING)
    }

    /// Whether it can lie between the ends of a route.
    #[inline(always)]
    pub fn is_transit(self) -> bool {
        self.lacks(Flags::NO_LANDING | Flags::NO_LEAVING)
    }

    /// Whether a turn can end on it.
    #[inline(always)]
    pub fn can_stop(self) -> bool {
        self.lacks(Flags::NO_LANDING | Flags::NO_STOPPING)
    }

    /// Whether a turn can end on it, and another begin.
    #[inline(always)]
    pub fn can_wait(self) -> bool {
        self.lacks(Flags::MARKS)
    }

    /// The same cell under a piece that begins a turn there, and so may stay or leave whatever it is.
    #[inline(always)]
    pub fn as_start(self) -> Self {
        Self { flags: self.flags & (Flags::NO_PASSING.bits() | Self::LINKED), ..self }
    }

    #[inline(always)]
    pub fn is_linked(self) -> bool {
        self.flags & Self::LINKED != 0
    }

    /// Whether a rule may land on it.
    #[inline(always)]
    pub fn admits(self, rule: &CompactRule) -> bool {
        self.can_land() & if self.lacks(Flags::ENEMY) { rule.moves } else { rule.captures }
    }
}

impl Graph<'_> {
    /// The cell must be on the board.
    #[inline(always)]
    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground_of(cell, false)
    }

    /// A goal that was named. With capture on it may be landed on although it is blocked.
    #[inline(always)]
    pub fn goal_ground(&self, cell: Cell) -> Ground {
        self.ground_of(cell, true)
    }

    #[inline(always)]
    pub fn ground_of(&self, cell: Cell, is_goal: bool) -> Ground {
        let may_capture = is_goal & self.settings.capture;
        if self.is_large() {
            self.large_ground(cell, may_capture)
        } else {
            self.one_cell(cell, may_capture, |mover| mover == cell)
        }
    }

    /// `is_covered` says whether the piece covers this cell when it is at another.
    #[inline(always)]
    fn one_cell(&self, cell: Cell, may_capture: bool, is_covered: impl FnOnce(Cell) -> bool) -> Ground {
        let (mut terrain, mut is_open) = (self.view.terrain(cell), self.view.is_open(cell));
        let is_marked = terrain.flags.intersects(Flags::MARKS);
        if self.mover.is_some_and(|mover| (!is_open || is_marked) && is_covered(mover)) {
            (terrain.flags, is_open) = (if is_marked { Flags::empty() } else { terrain.flags }, true);
        }
        let is_linked = self.links.ends().get(self.size().index(cell)).is_some_and(|&ends| ends != 0);
        Ground::new(terrain, is_open, may_capture, is_linked)
    }

    #[inline(never)]
    fn large_ground(&self, at: Cell, may_capture: bool) -> Ground {
        let size = self.settings.size;
        if !self.has_plain_grid || !self.size().holds(at, size) || self.mover.is_some() || !self.links.ends().is_empty()
        {
            return self.ground_by_cells(at, may_capture);
        }
        let mut whole = Terrain::default();
        for row in at.row..at.row + if self.view.table().is_plain() { 0 } else { size.rows() } {
            for col in at.col..at.col + size.cols() {
                let part = self.view.terrain(Cell::new(row, col));
                whole = Terrain { cost: whole.cost.max(part.cost), flags: whole.flags | part.flags };
            }
        }
        Ground::new(whole, self.view.is_clear(at, size), may_capture, false)
    }

    #[inline(never)]
    fn ground_by_cells(&self, at: Cell, may_capture: bool) -> Ground {
        let mut whole = Ground { cost: 1, flags: 0 };
        for offset in self.cover() {
            let part = match self.settings.topology.add(self.size(), at, offset) {
                Some(cell) => self.one_cell(cell, may_capture, |mover| self.covers(mover, cell)),
                None => Ground::NOWHERE,
            };
            whole = Ground { cost: whole.cost.max(part.cost), flags: whole.flags | part.flags };
        }
        if whole.is_linked() && self.straddles_a_wall(at) {
            whole.flags |= Ground::NOWHERE.flags;
        }
        whole
    }

    fn covered(&self, at: Cell) -> impl Iterator<Item = Cell> {
        self.cover().filter_map(move |offset| self.settings.topology.add(self.size(), at, offset))
    }

    #[inline(never)]
    fn covers(&self, at: Cell, cell: Cell) -> bool {
        let (topology, size) = (self.settings.topology, self.settings.size);
        if topology.wraps() {
            let reach = (size.rows() + size.cols()).pow(2) as u64;
            return self.squared_distance(at.place(), cell) <= reach && self.covered(at).any(|covered| covered == cell);
        }
        let (rows, cols) = topology.layout.offset(at.place(), cell.place());
        (0..size.rows().into()).contains(&rows) && (0..size.cols().into()).contains(&cols)
    }

    /// Whether the links both ways between two covered cells are walls.
    fn straddles_a_wall(&self, at: Cell) -> bool {
        self.has_links(LinkMeaning::Wall)
            && self.covered(at).any(|cell| {
                let mut walls = self.links_at(cell, Side::Forward, LinkMeaning::Wall);
                walls.any(|(other, _)| self.covers(at, other) && self.link(other, cell).meaning == LinkMeaning::Wall)
            })
    }

    /// The cell that the piece is at, if its own mark there may be in its way.
    #[inline(always)]
    pub fn mover(&self) -> Option<Cell> {
        self.mover
    }

    /// Visits each cell at which the piece would cover some of its own mark.
    pub fn each_overlapping_mover(&self, visit: &mut dyn FnMut(Cell)) {
        let (size, Some(mover)) = (self.settings.size, self.mover) else { return };
        let offsets = (1 - size.rows()..size.rows())
            .flat_map(|rows| (1 - size.cols()..size.cols()).map(move |cols| (rows, cols)));
        offsets.filter_map(|offset| self.settings.topology.add(self.size(), mover, offset)).for_each(visit);
    }

    /// Whether the board has something that no piece could stand on, under a piece at this cell.
    #[inline(always)]
    pub fn is_marked(&self, start: Cell) -> bool {
        let is_mark = |cell: Cell| !self.view.is_open(cell) || self.view.terrain(cell).flags.intersects(Flags::MARKS);
        if self.is_large() {
            !(self.has_plain_grid && !self.view.has_flags() && self.view.is_clear(start, self.settings.size))
                && self.covered(start).any(is_mark)
        } else {
            is_mark(start)
        }
    }
}
