//! Least totals from some seeds, forward or backward. It is A* if it has targets, and Dijkstra's algorithm if not.

use core::task::Poll;

use allocator_api2::alloc::Allocator;

use super::nodes::{Next, Node, Nodes};
use crate::graph::{Cursor, Edge, Estimate, Graph, Ground, Visitor};
use crate::model::{Budget, Cell, CompactRule, Error, LinkMeaning, NO_LIMIT, Points, Side, TOO_FAR};
use crate::tuning::scalar as tuning;

/// Sees each cell, its ground and its total, in order of their keys.
pub type OnClose<'a> = dyn FnMut(Cell, Ground, u32) + 'a;

#[derive(Clone, Copy)]
pub struct AStar {
    side: Side,
    estimate: Estimate,
    /// The greatest total that is kept, that is expanded, and the greatest key that is of use.
    most: u32,
    most_expanded: u32,
    ceiling: u64,
    /// The least total of a target so far, and how far below it the ceiling is put.
    best: Option<u32>,
    margin: u32,
    slides: Slides,
    /// A cell whose slides were interrupted.
    expanding: Option<Cell>,
    cursor: Cursor,
}

/// Cells are expanded cheapest first, so the first slide to cross a cell makes every later one along that line needless.
#[derive(Clone, Copy, Default)]
struct Slides {
    /// Which of a rule's [lines](CompactRule::lines) it marks, or `None` if that order does not hold.
    line_set: Option<usize>,
    /// Backward, a move's cost depends on the cell that is expanded. So a key includes that for this rule's cost.
    rule_cost: u32,
    /// Whether the cells that a slide crosses pay for the rest of it as its first does.
    are_alike: bool,
}

impl AStar {
    #[inline]
    pub fn new(graph: &Graph, side: Side, limit: u32) -> Self {
        let (properties, mut slides) = (graph.piece.properties(), Slides::default());
        if properties.has_unlimited_slides {
            let (is_forward, has_step_links) = (side == Side::Forward, graph.has_step_links());
            let is_in_order = is_forward || !has_step_links && !graph.has_links(LinkMeaning::Portal);
            slides = Slides {
                line_set: is_in_order.then_some((!has_step_links).into()),
                rule_cost: if is_in_order && !is_forward { properties.cheapest.into() } else { 0 },
                are_alike: is_forward || !graph.has_links(LinkMeaning::Road) && !graph.has_links(LinkMeaning::Toll),
            };
        }
        Self {
            side,
            estimate: Estimate::default(),
            most: limit.min(TOO_FAR),
            most_expanded: u32::MAX,
            ceiling: if limit == NO_LIMIT { u64::MAX } else { limit.into() },
            best: None,
            margin: 0,
            slides,
            expanding: None,
            cursor: Cursor::default(),
        }
    }

    /// Forward, as far as one turn's points pay.
    pub fn for_turn(graph: &Graph, Points { limit, overdraw }: Points) -> Self {
        let mut search = Self::new(graph, Side::Forward, if overdraw { TOO_FAR - 1 } else { graph.settings.limit() });
        if graph.settings.limit() != NO_LIMIT {
            let last_move = if overdraw { 1 } else { graph.cheapest_move(&[]) };
            search.most_expanded = limit.saturating_sub(last_move);
            search.most = if limit < last_move { 0 } else { search.most };
        }
        search
    }

    /// The search ends once no open cell can give a target a total that is `margin` or more below the best.
    #[inline]
    pub fn aim(&mut self, estimate: Estimate, margin: u32) {
        (self.estimate, self.margin) = (estimate, margin);
    }

    /// The targets are the nodes with [`Node::MARK`].
    pub fn best(&self) -> Option<u32> {
        self.best
    }

    #[inline(always)]
    pub fn key(&self, graph: &Graph, cell: Cell, ground: Ground, total: u32) -> u64 {
        u64::from(total)
            + u64::from(self.estimate.at(graph, cell))
            + u64::from(self.slides.rule_cost * u32::from(ground.cost))
    }

    /// Forward a seed can be left whatever is there, and backward it is a goal that is named.
    #[inline]
    pub fn seed<A: Allocator + Clone>(&mut self, graph: &Graph, nodes: &mut Nodes<A>, cell: Cell) {
        let ground = if self.side == Side::Forward { graph.ground(cell) } else { graph.goal_ground(cell) };
        let (slot, node) = nodes.update(graph, cell, &mut |node| node.with_ground(ground).with_total(0));
        if self.side == Side::Forward || ground.can_land() {
            nodes.open(cell, slot, node, self.key(graph, cell, ground, 0));
        }
    }

    /// Expands a cell of a backward search out of turn, as if it had this total.
    #[inline(never)]
    pub fn expand_now<A: Allocator + Clone>(&self, graph: &Graph, nodes: &mut Nodes<A>, cell: Cell, total: u32) {
        let (mut search, (_, node)) = (
            Self { side: Side::Backward, slides: Slides { line_set: None, ..self.slides }, ..*self },
            nodes.look(graph, cell),
        );
        let _ = search.expand(graph, nodes, (cell, node.with_total(total)), false, &mut Budget::endless());
    }

    /// Without `on_close`, a cell that cannot be left gets its total but is not queued.
    #[inline(never)]
    pub fn advance<A: Allocator + Clone>(
        &mut self,
        graph: &Graph,
        nodes: &mut Nodes<A>,
        budget: &mut Budget,
        mut on_close: Option<&mut OnClose>,
    ) -> Result<Poll<()>, Error> {
        let units = tuning::expansion_units(graph.settings);
        while !budget.is_spent() {
            budget.spend(1);
            let next = match self.expanding.take() {
                Some(cell) => {
                    let (slot, node) = nodes.look(graph, cell);
                    Next::Expand(cell, slot, node)
                }
                None => {
                    nodes.next(graph, self.ceiling, &|cell, node| self.key(graph, cell, node.ground(), node.total()))
                }
            };
            match next {
                Next::Expand(cell, _, node) => {
                    if let Some(on_close) = &mut on_close {
                        on_close(cell, node.ground(), node.total());
                        if node.total() > self.most_expanded || node.total() > 0 && !node.ground().is_transit() {
                            continue;
                        }
                    }
                    budget.spend(units);
                    if self.expand(graph, nodes, (cell, node), on_close.is_some(), budget).is_pending() {
                        self.expanding = Some(cell);
                    }
                }
                Next::Again => {}
                Next::Done => return nodes.outcome().map(Poll::Ready),
            }
        }
        nodes.outcome().map(|()| Poll::Pending)
    }

    #[inline(never)]
    fn expand<A: Allocator + Clone>(
        &mut self,
        graph: &Graph,
        nodes: &mut Nodes<A>,
        (cell, node): (Cell, Node),
        queues_all: bool,
        budget: &mut Budget,
    ) -> Poll<()> {
        let (side, mut cursor) = (self.side, self.cursor);
        let mut relax = Relax { search: self, nodes, from: node, queues_all, budget };
        let poll = match side {
            Side::Forward => graph.expand(Side::Forward, cell, node.ground(), &mut cursor, &mut relax),
            Side::Backward => graph.expand(Side::Backward, cell, node.ground(), &mut cursor, &mut relax),
        };
        self.cursor = cursor;
        poll
    }
}

/// Lowers the totals of the cells one move from a node.
struct Relax<'a, 'nodes, A: Allocator> {
    search: &'a mut AStar,
    nodes: &'a mut Nodes<'nodes, A>,
    from: Node,
    queues_all: bool,
    budget: &'a mut Budget,
}

impl<A: Allocator> Relax<'_, '_, A> {
    /// The flag of a rule's line, or 0.
    #[inline(always)]
    fn line(&self, rule: &CompactRule) -> u64 {
        let Slides { line_set, rule_cost, .. } = self.search.slides;
        let is_in_order = self.search.side == Side::Forward || u32::from(rule.cost) == rule_cost;
        line_set.filter(|_| is_in_order).map_or(0, |set| Node::crossed(rule.lines[set % 2]))
    }
}

impl<A: Allocator + Clone> Visitor for Relax<'_, '_, A> {
    type Slot = usize;

    #[inline(always)]
    fn look(&mut self, graph: &Graph, cell: Cell) -> (usize, Ground) {
        let (slot, node) = self.nodes.look(graph, cell);
        (slot, node.ground())
    }

    /// A node that is blank has no cost yet, and a road may make a move cheaper than its ground.
    #[inline(always)]
    fn wants(&mut self, _: &Graph, rule: &CompactRule, cell: Cell) -> bool {
        let (node, is_forward) = (self.nodes.peek(cell), self.search.side == Side::Forward);
        let landing = if is_forward { node } else { self.from }.ground();
        let least = if landing.is_linked() { 1 } else { u32::from(rule.cost) * u32::from(landing.cost) };
        landing.can_land() & (self.from.total() + least < node.total())
    }

    #[inline(always)]
    fn visit(&mut self, graph: &Graph, Edge { cell, slot, ground, cost }: Edge<usize>) {
        let (search, node) = (&mut *self.search, self.nodes.get(slot));
        let total = (self.from.total() + cost).min(TOO_FAR);
        if total >= node.total() || total > search.most {
            return;
        }
        if node.has(Node::MARK) && search.best.is_none_or(|best| total < best) {
            search.best = Some(total);
            search.ceiling = search.ceiling.min(total.saturating_sub(search.margin).into());
        }
        if ground.is_transit() | self.queues_all {
            self.nodes.open(cell, slot, node.with_total(total), search.key(graph, cell, ground, total));
        } else {
            self.nodes.set(slot, node.with_total(total));
        }
    }

    #[inline(always)]
    fn begins(&mut self, rule: &CompactRule) -> bool {
        !self.from.has(self.line(rule))
    }

    #[inline(always)]
    fn passes(&mut self, rule: &CompactRule, slot: usize, ground: Ground) -> bool {
        let (node, line) = (self.nodes.get(slot), self.line(rule));
        if line != 0 {
            self.nodes.set(slot, node.with(line));
            return !node.has(line);
        }
        // A cell that is no dearer makes the rest of the line itself.
        let exit = |node: Node| match self.search.side {
            Side::Forward => u64::from(node.total()),
            Side::Backward => u64::from(node.total()) + u64::from(rule.cost) * u64::from(node.ground().cost),
        };
        let can_take_over =
            self.search.slides.are_alike && ground.is_transit() && (self.search.side == Side::Forward || rule.moves);
        !(rule.range == CompactRule::UNLIMITED && can_take_over && exit(node) <= exit(self.from))
    }

    #[inline(always)]
    fn pauses(&mut self) -> bool {
        self.budget.spend(1);
        self.budget.is_spent()
    }
}
