//! The cells round the piece as bits, which tell most of what makes a leap legal in a few instructions.

use crate::board::{Corner, Layer, Obstacles, SIDE};
use crate::graph::Graph;
use crate::model::{Cell, CompactRule, Offset};
use crate::tiles::{Plane, read};
use crate::tuning::ida as tuning;

/// A bit for each of 32×32 cells at which the whole piece would be in some layer.
type Bits = [Plane; 2];

pub struct Window<'a> {
    pub graph: &'a Graph<'a>,
    goal: Cell,
    /// Whether the bits tell all. If not they are all set, and the graph is asked about each move.
    is_exact: bool,
    transit: Bits,
    passable: Bits,
    /// The offset to the goal from the first row and column at which every leap stays within the bits, and how many there are.
    origin: (i64, i64),
    room: (u64, u64),
    /// The lines before those, and the place of their first cell.
    margin: i64,
    first: u32,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub fn new(graph: &'a Graph<'a>, goal: Cell) -> Self {
        let (properties, size, margin) =
            (graph.piece.properties(), graph.settings.size, i64::from(graph.piece.properties().radius));
        let room = |lines: i32| SIDE as i64 + 1 - i64::from(lines) - 2 * margin;
        let layout = graph.settings.topology.layout;
        let is_exact = !(graph.has_step_links() || properties.is_divergent || layout.shifts_rows())
            && !(graph.is_large() && (graph.mover().is_some() || !graph.has_plain_grid))
            && !(graph.settings.topology.wraps_rows && properties.leg_sets[0] > 0)
            && room(size.rows().max(size.cols())) >= tuning::LEAST_ROOM;
        let room = if is_exact { (room(size.rows()) as u64, room(size.cols()) as u64) } else { (u64::MAX, u64::MAX) };
        let all = [Plane([u32::MAX; _]); 2];
        Self {
            graph,
            goal,
            is_exact,
            transit: all,
            passable: all,
            origin: (i64::MAX / 2, i64::MAX / 2),
            room,
            margin,
            first: margin as u32 * (SIDE as u32 + 1),
        }
    }

    /// The row-major place of a cell among the bits, which move if it is too near their edge.
    #[inline(always)]
    pub fn locate(&mut self, to_goal: (i64, i64)) -> u32 {
        loop {
            let (row, col) = ((self.origin.0 - to_goal.0) as u64, (self.origin.1 - to_goal.1) as u64);
            if row < self.room.0 && col < self.room.1 {
                return (row as u32).wrapping_mul(SIDE as u32).wrapping_add(col as u32).wrapping_add(self.first);
            }
            self.move_to(to_goal);
        }
    }

    /// Most of the room is left on the way to the goal.
    #[inline(never)]
    fn move_to(&mut self, to_goal: (i64, i64)) {
        let behind =
            |lines: i64, room: u64| ((room as i64 - lines) / 2).clamp(tuning::BEHIND, room as i64 - 1 - tuning::BEHIND);
        self.origin = (to_goal.0 + behind(to_goal.0, self.room.0), to_goal.1 + behind(to_goal.1, self.room.1));
        let (view, goal) = (&self.graph.view, (self.origin.0 + self.margin, self.origin.1 + self.margin));
        let corner = Corner::from(self.goal).offset(-goal.0, -goal.1);
        self.transit = self.read(&view.transit(), corner);
        if self.graph.piece.properties().leg_sets[0] > 0 {
            let is_alike = view.are_layers_alike() && self.graph.mover().is_none();
            self.passable = if is_alike { self.transit } else { self.read(&view.passable(), corner) };
        }
        if (goal.0 as u64).max(goal.1 as u64) < SIDE as u64 {
            bytemuck::cast_slice_mut::<_, u32>(&mut self.transit)[goal.0 as usize] |= 1 << goal.1;
        }
    }

    #[inline(never)]
    fn read(&self, layer: &Layer, corner: Corner) -> Bits {
        let (mut bits, size, cols) = ([Plane::EMPTY; 2], self.graph.settings.size, i64::from(self.graph.size().cols()));
        read(layer.source(), corner, false, &mut bits);
        if self.graph.settings.topology.wraps_cols {
            let first = corner.col.div_euclid(cols);
            for copy in (first..=(corner.col + SIDE as i64 - 1).div_euclid(cols)).filter(|&copy| copy != 0) {
                let mut more = [Plane::EMPTY; 2];
                read(layer.source(), corner.offset(0, -copy * cols), false, &mut more);
                bits = [0, 1].map(|half| bits[half].zip(&more[half], |a, b| a | b));
            }
        }
        let rows: &mut [u32; SIDE] = bytemuck::cast_mut(&mut bits);
        (1..size.cols()).for_each(|_| *rows = rows.map(|row| row & row >> 1));
        (1..size.rows()).for_each(|_| (0..SIDE - 1).for_each(|row| rows[row] &= rows[row + 1]));
        bits
    }

    /// False if the bits rule out a leap from a place.
    #[inline(always)]
    pub fn may_allow(&self, place: u32, rule: &CompactRule) -> bool {
        let has = |bits: &Bits, (rows, cols): Offset| {
            let place = place.wrapping_add_signed(i32::from(rows) * SIDE as i32 + i32::from(cols)) as usize;
            bytemuck::cast_ref::<_, [u32; SIDE]>(bits)[place / SIDE % SIDE] >> (place % SIDE) & 1 == 1
        };
        rule.legs().iter().fold(has(&self.transit, rule.step), |all, &leg| all & has(&self.passable, leg))
    }

    /// Whether a leap that they do not rule out is legal. `None` if it pays a toll.
    #[inline(always)]
    pub fn allows(&self, to_goal: (i64, i64), index: usize) -> Option<bool> {
        if self.is_exact { Some(true) } else { self.ask_the_graph(to_goal, index) }
    }

    #[inline(never)]
    fn ask_the_graph(&self, to_goal: (i64, i64), index: usize) -> Option<bool> {
        let (graph, rule) = (self.graph, &self.graph.piece.compact()[index]);
        let here = graph.settings.topology.add(graph.size(), self.goal, (-to_goal.0 as i32, -to_goal.1 as i32))?;
        let is_goal = super::less(to_goal, rule.step) == (0, 0);
        match graph.leap_cost(here, index, is_goal).filter(|(ground, _)| is_goal || ground.is_transit()) {
            Some((_, cost)) => (cost == u32::from(rule.cost) * u32::from(graph.costs.0)).then_some(true),
            None => Some(false),
        }
    }
}
