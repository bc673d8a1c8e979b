//! The moves from one cell.

use crate::board::{Layer, Obstacles};
use crate::graph::Graph;
use crate::model::{Cell, CompactRule, Piece};
use crate::tuning::cost;

#[inline(always)]
pub fn has_clear_legs(rule: &CompactRule, passable: &Layer, from: Cell) -> bool {
    for &leg in rule.legs() {
        if !passable.is_open(from.offset(leg)) {
            return false;
        }
    }
    true
}

/// The cells of the board on which a rule's steps can end, in order, after so many. Neither its legs nor the landings are
/// tested.
#[inline(always)]
fn rest_of_ray(rule: &CompactRule, passable: &Layer, from: Cell, mut steps: u32) -> impl Iterator<Item = Cell> {
    let mut here = from.after_steps(rule.step, steps);
    core::iter::from_fn(
        #[inline(always)]
        move || {
            let may_go_on = steps == 0
                || (steps < rule.range.into() || rule.range == CompactRule::UNLIMITED) && passable.is_open(here);
            (here, steps) = (here.offset(rule.step), steps + 1);
            (may_go_on && passable.size().contains(here)).then_some(here)
        },
    )
}

/// One move of a route.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The rule's index in the piece.
    pub rule: u8,
    pub steps: u32,
    pub landing: Cell,
    pub cost: u32,
}

/// The tie-break's choice of a move, as far as it has got. It can pause along a slide.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    rules_seen: usize,
    /// Along the next rule.
    steps_seen: u32,
    is_made: bool,
    best: Option<Choice>,
}

impl Selection {
    #[inline(always)]
    pub fn made(best: Option<Choice>) -> Self {
        Self { rules_seen: 0, steps_seen: 0, is_made: true, best }
    }

    /// Gives the choice once it is made, and is then ready for the next.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Choice> {
        self.is_made.then(|| core::mem::take(self).best.expect("a labelled cell has a move that brings it nearer"))
    }

    /// Looks at more moves for the one that lands nearest the goal, then on the smaller row, then the smaller column,
    /// among those that keep the route cheapest. `cheapest` gives their cost, and is asked only about cells of the board.
    /// Returns the units of budget that it took.
    #[inline(always)]
    pub fn advance(
        &mut self,
        graph: &Graph,
        from: Cell,
        goal: Cell,
        mut cheapest: impl FnMut(&CompactRule, Cell) -> Option<u32>,
    ) -> u32 {
        let (rules, passable) = (graph.piece.compact(), graph.view.passable());
        if graph.piece.properties().has_slides {
            return self.advance_along_rays(rules, &passable, from, goal, &mut cheapest);
        }
        let mut best = None;
        best_leap(
            rules,
            from.offset_to(goal),
            i64::MIN,
            #[inline(always)]
            |index, rule| {
                let landing = from.offset(rule.step);
                if !passable.size().contains(landing) {
                    return false;
                }
                let Some(cost) = cheapest(rule, landing) else { return false };
                if !has_clear_legs(rule, &passable, from) {
                    return false;
                }
                best = Some(Choice { rule: index as u8, steps: 1, landing, cost });
                true
            },
        );
        *self = Self::made(best);
        cost::choosing(rules.len() as u32)
    }

    #[inline(never)]
    fn advance_along_rays(
        &mut self,
        rules: &[CompactRule],
        passable: &Layer,
        from: Cell,
        goal: Cell,
        cheapest: &mut dyn FnMut(&CompactRule, Cell) -> Option<u32>,
    ) -> u32 {
        let (rank, mut cells_seen) = (|cell: Cell| cell.nearness(goal), 0);
        let mut best_rank = self.best.map_or((u64::MAX, goal), |best| rank(best.landing));
        for rule in &rules[self.rules_seen..] {
            for landing in rest_of_ray(rule, passable, from, self.steps_seen) {
                (self.steps_seen, cells_seen) = (self.steps_seen + 1, cells_seen + 1);
                let ((rows, cols), is_better) = (landing.offset_to(goal), rank(landing) < best_rank);
                // Past its nearest point to the goal, a line only gets worse.
                if !is_better && rows * i64::from(rule.step.0) + cols * i64::from(rule.step.1) <= 0 {
                    break;
                }
                if is_better
                    && let Some(cost) = cheapest(rule, landing)
                    && has_clear_legs(rule, passable, from)
                {
                    best_rank = rank(landing);
                    self.best = Some(Choice { rule: self.rules_seen as u8, steps: self.steps_seen, landing, cost });
                }
                if cells_seen == cost::CELLS_BEFORE_A_PAUSE {
                    return cells_seen;
                }
            }
            (self.rules_seen, self.steps_seen) = (self.rules_seen + 1, 0);
        }
        self.is_made = true;
        cost::choosing(rules.len() as u32) + cells_seen
    }
}

/// [`Cell::rank`], with the leap's index in place of its row and column. Rules are sorted by those, so the order is the same.
#[inline(always)]
pub fn leap_rank(rule: &CompactRule, index: usize, (down, right): (i64, i64)) -> i64 {
    let (rows, cols) = (i64::from(rule.step.0), i64::from(rule.step.1));
    (rows * (rows - 2 * down) + cols * (cols - 2 * right)) * Piece::MAX_RULES as i64 + index as i64
}

/// The index of the first leap in the tie-break's order that ranks after `tried`, and that `accepts` takes. Each leap that
/// it takes is better than the one before.
#[inline(always)]
pub fn best_leap(
    rules: &[CompactRule],
    to_goal: (i64, i64),
    tried: i64,
    mut accepts: impl FnMut(usize, &CompactRule) -> bool,
) -> Option<usize> {
    let index_of = |rank: i64| rank as usize % Piece::MAX_RULES;
    let (mut tried, mut best) = (tried, i64::MAX);
    // The straightest leap is most often the one, and then it is the only one to be tested.
    if tried == i64::MIN {
        tried = rules.iter().enumerate().fold(best, |least, (index, rule)| least.min(leap_rank(rule, index, to_goal)));
        if accepts(index_of(tried), &rules[index_of(tried)]) {
            return Some(index_of(tried));
        }
    }
    for (index, rule) in rules.iter().enumerate() {
        let rank = leap_rank(rule, index, to_goal);
        if (tried < rank) & (rank < best) && accepts(index, rule) {
            best = rank;
        }
    }
    (best != i64::MAX).then(|| index_of(best))
}
