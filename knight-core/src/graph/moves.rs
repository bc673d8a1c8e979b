//! The successors and the predecessors of a cell.

use core::hint::select_unpredictable;
use core::task::Poll;

use super::{Graph, Ground};
use crate::model::{Cell, CompactRule, LinkMeaning, Side, ones};

/// One move, as seen from the cell that is being expanded. Several rules may give the same one.
#[derive(Clone, Copy)]
pub struct Edge<S> {
    /// Forward it is the landing, and backward the cell that the move leaves, which may be any cell of the board.
    pub cell: Cell,
    pub slot: S,
    pub ground: Ground,
    pub cost: u32,
}

/// Is shown a cell's moves. It supplies the ground too, so that a search can keep that beside its own notes on each cell.
pub trait Visitor {
    /// Where those notes are.
    type Slot: Copy;

    fn look(&mut self, graph: &Graph, cell: Cell) -> (Self::Slot, Ground);
    fn visit(&mut self, graph: &Graph, edge: Edge<Self::Slot>);

    /// False if a move between the cell that is expanded and this one is of no use, legal or not. It is asked of all the
    /// leaps at once, so it should have no branch: few are of use, and no CPU could predict which.
    #[inline(always)]
    fn wants(&mut self, _graph: &Graph, _rule: &CompactRule, _cell: Cell) -> bool {
        true
    }

    /// Whether a slide is worth beginning, and worth following past a cell that it can pass.
    #[inline(always)]
    fn begins(&mut self, _rule: &CompactRule) -> bool {
        true
    }

    #[inline(always)]
    fn passes(&mut self, _rule: &CompactRule, _slot: Self::Slot, _ground: Ground) -> bool {
        true
    }

    /// It is asked after each step of a slide, which can be as long as the board.
    #[inline(always)]
    fn pauses(&mut self) -> bool {
        false
    }
}

/// How far the listing of a cell's moves has come.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    rule: u8,
    /// Along a slide: its steps so far, where they have led, and what its last one cost.
    steps: u32,
    cell: Cell,
    cost: u32,
}

impl Graph<'_> {
    /// Shows the visitor the moves that leave a cell, or going backward, that land on it. Whether a route may go on from a
    /// cell is for the search to say. It is pending only if the visitor pauses, and then goes on from the cursor.
    #[inline(always)]
    pub fn expand<V: Visitor>(
        &self,
        side: Side,
        cell: Cell,
        ground: Ground,
        cursor: &mut Cursor,
        visitor: &mut V,
    ) -> Poll<()> {
        let rules = self.piece.oriented(side);
        let wanted = match () {
            () if self.piece.properties().has_slides => u64::MAX >> (64 - rules.len()) & u64::MAX << cursor.rule,
            () if self.is_classic => self.wanted_leaps(rules, cell, visitor, |rule| {
                let other = cell.offset(rule.step);
                (self.size().contains(other), other)
            }),
            () => self.wanted_leaps(rules, cell, visitor, |rule| {
                self.step(cell, rule.step).map_or((false, cell), |other| (true, other))
            }),
        };
        self.expand_by(wanted, side, (cell, ground), cursor, visitor)
    }

    /// As [`Self::expand`], with only the rules that have a bit in `wanted`, and the portals.
    #[inline(always)]
    fn expand_by<V: Visitor>(
        &self,
        wanted: u64,
        side: Side,
        (cell, ground): (Cell, Ground),
        cursor: &mut Cursor,
        visitor: &mut V,
    ) -> Poll<()> {
        let rules = self.piece.oriented(side);
        for index in ones(wanted).map(|index| index as usize) {
            if rules[index].range == 1 {
                self.leap(side, index, &rules[index], cell, ground, visitor);
            } else if self.slide(side, index, cell, ground, cursor, visitor).is_pending() {
                cursor.rule = index as u8;
                return Poll::Pending;
            }
        }
        if ground.is_linked() && self.may_have_portal(cell) {
            self.take_portals(side, cell, ground, visitor);
        }
        *cursor = Cursor::default();
        Poll::Ready(())
    }

    /// A bit for each rule. `step` says whether one stays on the board, and if so where.
    #[inline(always)]
    fn wanted_leaps<V: Visitor>(
        &self,
        rules: &[CompactRule],
        cell: Cell,
        visitor: &mut V,
        step: impl Fn(&CompactRule) -> (bool, Cell),
    ) -> u64 {
        let mut wanted = 0;
        for rule in rules.iter().rev() {
            let (is_on_board, other) = step(rule);
            wanted = 2 * wanted
                + u64::from(is_on_board & visitor.wants(self, rule, select_unpredictable(is_on_board, other, cell)));
        }
        wanted
    }

    /// The ground that one of the piece's leaps lands on, and what it costs, if it is legal.
    #[inline(never)]
    pub fn leap_cost(&self, from: Cell, index: usize, is_goal: bool) -> Option<(Ground, u32)> {
        struct One(bool, Option<(Ground, u32)>);
        impl Visitor for One {
            type Slot = ();

            /// The landing is looked at before the legs.
            #[inline(always)]
            fn look(&mut self, graph: &Graph, cell: Cell) -> ((), Ground) {
                ((), graph.ground_of(cell, core::mem::take(&mut self.0)))
            }

            #[inline(always)]
            fn visit(&mut self, _: &Graph, edge: Edge<()>) {
                self.1 = Some((edge.ground, edge.cost));
            }
        }
        // Of the cell that it leaves, only the links matter.
        let (mut one, here) =
            (One(is_goal, None), if self.links.ends().is_empty() { Ground::NOWHERE } else { self.ground(from) });
        self.leap(Side::Forward, index, &self.piece.compact()[index], from, here, &mut one);
        one.1
    }

    #[inline(always)]
    fn leap<V: Visitor>(
        &self,
        side: Side,
        index: usize,
        rule: &CompactRule,
        cell: Cell,
        here: Ground,
        visitor: &mut V,
    ) {
        let Some(other) = self.step(cell, rule.step).filter(|&other| self.is_classic || other != cell) else { return };
        let (slot, there) = visitor.look(self, other);
        let (landing, mut is_linked) =
            (if side == Side::Forward { there } else { here }, here.is_linked() | there.is_linked());
        if !landing.admits(rule) {
            return;
        }
        for &leg in rule.legs() {
            let ground = self.step(cell, leg).map_or(Ground::NOWHERE, |leg| visitor.look(self, leg).1);
            if !ground.can_pass() {
                return;
            }
            is_linked |= ground.is_linked();
        }
        if let Some(cost) = self.step_cost(side, index, (cell, other), landing, is_linked) {
            visitor.visit(self, Edge { cell: other, slot, ground: there, cost });
        }
    }

    #[inline(always)]
    fn slide<V: Visitor>(
        &self,
        side: Side,
        index: usize,
        cell: Cell,
        here: Ground,
        cursor: &mut Cursor,
        visitor: &mut V,
    ) -> Poll<()> {
        let rule = &self.piece.oriented(side)[index];
        let (mut steps, mut last, mut cost) = (core::mem::take(&mut cursor.steps), cursor.cell, cursor.cost);
        if steps == 0 {
            if side == Side::Backward && !here.admits(rule) || !visitor.begins(rule) {
                return Poll::Ready(());
            }
            last = cell;
        }
        while let Some(other) = self.step(last, rule.step).filter(|&other| self.is_classic || other != cell) {
            let (slot, there) = visitor.look(self, other);
            let (landing, may_be_linked) =
                (if side == Side::Forward { there } else { here }, !self.links.ends().is_empty());
            let Some(step_cost) = self.step_cost(side, index, (last, other), landing, may_be_linked) else { break };
            // Only the step that lands is paid for, and backward that is the first.
            if side == Side::Forward || steps == 0 {
                cost = step_cost;
            }
            if landing.admits(rule) && visitor.wants(self, rule, other) {
                visitor.visit(self, Edge { cell: other, slot, ground: there, cost });
            }
            (steps, last) = (steps + 1, other);
            let is_in_range = rule.range == CompactRule::UNLIMITED || steps < rule.range.into();
            if !(is_in_range && there.can_pass() && visitor.passes(rule, slot, there)) {
                break;
            }
            if visitor.pauses() {
                (cursor.steps, cursor.cell, cursor.cost) = (steps, last, cost);
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    /// The cells are in the order in which the search meets them.
    #[inline(always)]
    fn step_cost(
        &self,
        side: Side,
        index: usize,
        (near, far): (Cell, Cell),
        landing: Ground,
        is_linked: bool,
    ) -> Option<u32> {
        if !is_linked {
            return Some(u32::from(self.piece.oriented(side)[index].cost) * u32::from(landing.cost));
        }
        let (from, to) = if side == Side::Forward { (near, far) } else { (far, near) };
        self.linked_step(&self.piece.compact()[index], from, to, landing)
    }

    #[inline(always)]
    fn take_portals<V: Visitor>(&self, side: Side, cell: Cell, here: Ground, visitor: &mut V) {
        for (other, cost) in self.links_at(cell, side, LinkMeaning::Portal) {
            let (slot, there) = visitor.look(self, other);
            if if side == Side::Forward { there } else { here }.can_land() {
                visitor.visit(self, Edge { cell: other, slot, ground: there, cost: cost.into() });
            }
        }
    }

    /// As [`Self::expand`], straight from the board. `is_goal` says which cells are named goals.
    #[inline(always)]
    pub fn each_move(&self, side: Side, cell: Cell, is_goal: &dyn Fn(Cell) -> bool, visit: &mut dyn FnMut(Edge<()>)) {
        self.each_move_by(u64::MAX, side, cell, is_goal, visit);
    }

    /// The same, with only the rules that have a bit in `wanted`, and the portals.
    #[inline(never)]
    pub fn each_move_by(
        &self,
        wanted: u64,
        side: Side,
        cell: Cell,
        is_goal: &dyn Fn(Cell) -> bool,
        visit: &mut dyn FnMut(Edge<()>),
    ) {
        struct Direct<'a>(&'a dyn Fn(Cell) -> bool, &'a mut dyn FnMut(Edge<()>));
        impl Visitor for Direct<'_> {
            type Slot = ();

            #[inline(always)]
            fn look(&mut self, graph: &Graph, cell: Cell) -> ((), Ground) {
                ((), graph.ground_of(cell, graph.settings.capture && self.0(cell)))
            }

            #[inline(always)]
            fn visit(&mut self, _: &Graph, edge: Edge<()>) {
                self.1(edge);
            }
        }
        let (mut direct, wanted) = (Direct(is_goal, visit), wanted & u64::MAX >> (64 - self.piece.compact().len()));
        let _ = self.expand_by(wanted, side, (cell, direct.look(self, cell).1), &mut Cursor::default(), &mut direct);
    }

    /// What one move costs, and the ground that it lands on, if it is legal. It follows no slide past the landing, and on
    /// the classic grid none that points elsewhere.
    pub fn move_between(&self, from: Cell, to: Cell, is_goal: bool) -> Option<(u32, Ground)> {
        struct Towards {
            from: Cell,
            to: Cell,
            landing: Ground,
            is_classic: bool,
            least: Option<u32>,
        }
        impl Visitor for Towards {
            type Slot = bool;

            fn look(&mut self, graph: &Graph, cell: Cell) -> (bool, Ground) {
                (cell == self.to, if cell == self.to { self.landing } else { graph.ground(cell) })
            }

            fn wants(&mut self, _: &Graph, _: &CompactRule, cell: Cell) -> bool {
                cell == self.to
            }

            fn visit(&mut self, _: &Graph, edge: Edge<bool>) {
                if edge.slot {
                    self.least = Some(self.least.map_or(edge.cost, |least| least.min(edge.cost)));
                }
            }

            fn begins(&mut self, rule: &CompactRule) -> bool {
                let ((rows, cols), down, right) =
                    (self.from.offset_to(self.to), i64::from(rule.step.0), i64::from(rule.step.1));
                !self.is_classic || rows * right == cols * down && rows * down + cols * right > 0
            }

            fn passes(&mut self, _: &CompactRule, has_arrived: bool, _: Ground) -> bool {
                !has_arrived
            }
        }
        let landing = self.ground_of(to, is_goal);
        let mut towards = Towards { from, to, landing, is_classic: self.is_classic, least: None };
        let _ = self.expand(Side::Forward, from, self.ground(from), &mut Cursor::default(), &mut towards);
        towards.least.map(|cost| (cost, landing))
    }
}
