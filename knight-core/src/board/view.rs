use super::layer::Filter;
use super::{Layer, OpenBits};
use crate::model::{ByteSet, Cell, Size, Terrain, TerrainTable};

/// A kept board's cells with one piece's terrain: one at a time, or many at once as a [`Layer`].
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) open: OpenBits<'a>,
    pub(super) kinds: &'a [u8],
    /// The kinds that some open cell has.
    pub(super) present: &'a ByteSet,
    pub(super) table: &'a TerrainTable,
    /// Whether a named goal may be landed on although it is blocked.
    pub(super) capture: bool,
    /// The mover's own cell, where the board marks it as one that cannot be passed.
    pub(super) opened: Option<Cell>,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.open.size
    }

    /// Each cell's kind in row-major order, and then a margin. Empty if they are all 0.
    #[inline(always)]
    pub fn kinds(&self) -> &'a [u8] {
        self.kinds
    }

    /// The costs and the flags of the kinds, as far as open cells have them. Each is empty if none has any.
    #[inline(always)]
    pub fn terrain_in_use(&self) -> [&'a [[u8; 16]]; 2] {
        let (table, count) = (self.table, if self.table.is_plain() { 0 } else { self.present.sixteens() });
        let used = |entries: &'a [u8; 256], is_used: bool| &entries.as_chunks().0[..if is_used { count } else { 0 }];
        [used(table.costs(), table.costly.intersects(self.present)), used(table.flags(), self.has_flags())]
    }

    /// Whether a rectangle of up to 32 columns, from a cell of the board, is all on the board and not blocked.
    #[inline(always)]
    pub fn is_clear(&self, corner: Cell, size: Size) -> bool {
        self.open.is_clear(corner, size)
    }

    /// The cells that are not blocked, whatever their kind.
    #[inline(always)]
    pub fn open(&self) -> Layer<'a> {
        Layer { open: self.open, filter: None, also: None }
    }

    #[inline(always)]
    pub fn table(&self) -> &'a TerrainTable {
        self.table
    }

    /// The cell must be on the board.
    #[inline(always)]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.table.get(self.kinds.get(self.size().index(cell)).copied().unwrap_or(0))
    }

    /// The cost of the cell at a row-major place.
    #[inline(always)]
    pub fn cost_at(&self, index: usize) -> u8 {
        self.table.costs()[usize::from(self.kinds.get(index).copied().unwrap_or(0))]
    }

    /// Whether a cell of the board is not blocked.
    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.is_open(cell)
    }

    /// The same view, in which a cell can be passed whatever is there.
    #[inline(always)]
    pub fn opened(self, cell: Cell) -> Self {
        Self { opened: Some(cell), ..self }
    }

    /// Whether some open cell can be landed on but not left.
    #[inline(always)]
    pub fn has_final_cells(&self) -> bool {
        !self.table.is_plain() && !self.present.intersection(&self.table.landable).is_subset(&self.table.transit)
    }

    /// Whether the same cells can be landed on, left and passed.
    #[inline(always)]
    pub fn are_layers_alike(&self) -> bool {
        let table = self.table;
        table.is_plain()
            || !self.has_final_cells()
                && self.present.intersection(&table.transit) == self.present.intersection(&table.passable)
    }

    /// The cells that serve as legs, and that a slide crosses.
    #[inline(always)]
    pub fn passable(&self) -> Layer<'a> {
        Layer { also: self.opened, ..self.layer(&self.table.passable) }
    }

    /// The cells that can be landed on without being named as a goal.
    #[inline(always)]
    pub fn landable(&self) -> Layer<'a> {
        self.layer(&self.table.landable)
    }

    /// The cells that can lie between the ends of a route.
    #[inline(always)]
    pub fn transit(&self) -> Layer<'a> {
        self.layer(&self.table.transit)
    }

    /// The open cells on which a turn can end.
    #[inline(always)]
    pub fn stoppable(&self) -> Layer<'a> {
        self.layer(&self.table.stoppable)
    }

    /// The kinds that a move may land on. A blocked goal can be of any.
    #[inline(always)]
    fn landed_kinds(&self) -> &'a ByteSet {
        if self.capture { &ByteSet::ALL } else { self.present }
    }

    /// Whether some landing may cost more than 1.
    #[inline(always)]
    pub fn has_costs(&self) -> bool {
        !self.table.is_plain() && self.table.costly.intersects(self.landed_kinds())
    }

    /// Whether some open cell has a flag.
    #[inline(always)]
    pub fn has_flags(&self) -> bool {
        !self.table.is_plain() && self.table.flagged.intersects(self.present)
    }

    /// Whether some landing may be one on which no turn can end.
    #[inline(always)]
    pub fn has_allies(&self) -> bool {
        !self.table.is_plain() && !self.landed_kinds().is_subset(&self.table.stoppable)
    }

    /// Whether some landing ends a turn, though not a plan.
    #[inline(always)]
    pub fn has_zones(&self) -> bool {
        !self.table.is_plain() && self.table.zones.intersects(self.present)
    }

    /// Whether some landing may be a capture.
    #[inline(always)]
    pub fn has_captures(&self) -> bool {
        self.capture || self.table.enemies.intersects(self.present)
    }

    /// The least and the most that landing on an open cell costs. A blocked goal may cost anything.
    #[inline(never)]
    pub fn cost_range(&self) -> (u8, u8) {
        let (mut least, mut most) = (u8::MAX, 1);
        self.present.intersection(&self.table.landable).for_each(|kind| {
            (least, most) = (least.min(self.table.get(kind).cost), most.max(self.table.get(kind).cost));
        });
        (least.min(most), most)
    }

    #[inline(always)]
    fn layer(&self, wanted: &'a ByteSet) -> Layer<'a> {
        let is_plain = self.table.is_plain() || self.present.is_subset(wanted);
        Layer { open: self.open, filter: (!is_plain).then_some(Filter { kinds: self.kinds, wanted }), also: None }
    }
}
