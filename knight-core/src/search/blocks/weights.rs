//! Works out what each move into each cell of a block costs.
//!
//! A move's cost is split so that one relaxation serves both directions. A cell's *offer* is its total plus its *exit*
//! toll. Its total is the best offer that a move brings it, with that move's *weight*, plus its *entry* toll.
//!
//! | | Entry | Exit |
//! |---|---|---|
//! | forward | the cell's cost, or no way in if it cannot be landed on | 0, or no way out if it cannot be left |
//! | backward | 0, since a piece may start anywhere | the cell's cost, or no way out if it cannot be landed on and left |
//!
//! Those are for the piece's cheapest rule, and a weight is what another costs more. With roads, or where a plan
//! times each move, the weight is the whole cost. "No way" is the largest number, at which additions stop.

use super::clock::Clock;
use super::links::Sort;
use super::load::Reading;
use super::stencil::Term;
use super::workspace::{Workspace, bits_of, buffer};
use crate::kernel::Totals;
use crate::model::{Flags, LinkMeaning, Side};

impl Reading<'_> {
    /// Fills the weights of each term that has them.
    #[inline(always)]
    pub fn weigh<T: Totals>(&self, workspace: Workspace<T>) {
        let terms = (buffer::WEIGHTS..).zip(self.stencil.weighted(self.form));
        let sorts = self.links.map_or(&[][..], |links| links.sorts());
        let has_walls = sorts.first().is_some_and(|sort| sort.link.meaning == LinkMeaning::Wall);
        // The first pass is for the ground and any walls, and each later one for a sort of road or toll.
        for pass in 0..if self.front.is_probe { 1 } else { 1 + sorts.len() - usize::from(has_walls) } {
            let sort = sorts.get((pass + usize::from(has_walls)).wrapping_sub(1));
            if let Some(sort) = sort {
                self.read_links(workspace, sort);
            }
            for (buffer, term) in terms.clone() {
                match sort.filter(|_| pass > 0) {
                    None => self.weigh_ground(workspace, buffer, term, has_walls),
                    Some(sort) => self.weigh_links(workspace, buffer, term, sort),
                }
            }
        }
        if let Some(clock) = self.front.clock.filter(|clock| T::IS_NARROW && clock.times_each_move) {
            for (buffer, term) in terms {
                self.weigh_points(workspace, buffer, term, clock);
            }
        }
    }

    #[inline(always)]
    fn weigh_ground<T: Totals>(&self, workspace: Workspace<T>, buffer: usize, term: &Term, has_walls: bool) {
        let (frame, rows) = (self.frame, self.frame.outer());
        let landing = if self.front.side == Side::Forward { 0 } else { frame.distance(term.source) };
        let (landings, weights) = (workspace.rows(buffer::GROUND, &rows, landing), workspace.rows(buffer, &rows, 0));
        let surcharge = T::splat(if self.front.is_probe { 0 } else { (term.cost - self.base_cost).into() });
        for (pass, [first, second]) in term.tests(has_walls).iter().enumerate() {
            let firsts = workspace.rows(first.buffer.into(), &rows, frame.distance(first.offset));
            let seconds = workspace.rows(second.buffer.into(), &rows, frame.distance(second.offset));
            let (first, second) = (T::splat(first.bits(has_walls)), T::splat(second.bits(has_walls)));
            let (before, cost, factor) = if pass == 0 {
                (landings, T::splat(0xff), surcharge)
            } else {
                (weights, T::splat(u32::MAX), T::splat(0))
            };
            for row in 0..rows.len() {
                let (weight, found) =
                    (before.get(row).and(cost), firsts.get(row).and(first).or(seconds.get(row).and(second)));
                weights
                    .set(row, if pass == 0 { weight.times(factor) } else { weight }.or(found.equal(T::splat(0)).not()));
            }
        }
    }

    #[inline(always)]
    fn weigh_links<T: Totals>(&self, workspace: Workspace<T>, buffer: usize, term: &Term, sort: &Sort) {
        let (rows, cost) = (self.frame.outer(), u32::from(sort.link.cost));
        let start = if self.front.side == Side::Forward { term.source } else { (0, 0) };
        let (links, weights) =
            (workspace.rows(buffer::LINKS, &rows, self.frame.distance(start)), workspace.rows(buffer, &rows, 0));
        let (kept, added) = match sort.link.meaning {
            LinkMeaning::Road => (T::splat(0), T::splat(cost * u32::from(term.cost))),
            _ => (T::splat(u32::MAX), T::splat(cost)),
        };
        let way = T::splat(term.way.into());
        for row in 0..rows.len() {
            let (weight, is_linked) = (weights.get(row), links.get(row).has(way));
            let kept = kept.or(is_linked.not()).or(weight.equal(T::splat(u32::MAX)));
            weights.set(row, weight.and(kept).saturating_add(added.and(is_linked)));
        }
    }

    /// Rules out a move that a whole turn cannot pay for, and adds the clock's bias.
    ///
    /// No turn ends on an ally, so the move onto one is paid together with the move off it. The driver makes the moves from
    /// one ally to another.
    #[inline(always)]
    pub fn weigh_points<T: Totals>(&self, workspace: Workspace<T>, buffer: usize, term: &Term, clock: Clock) {
        let (rows, none) = (self.frame.outer(), T::splat(u32::MAX));
        let (landings, weights) = (workspace.rows(buffer::GROUND, &rows, 0), workspace.rows(buffer, &rows, 0));
        let sources = workspace.rows(buffer::GROUND, &rows, self.frame.distance(term.source));
        let (too_dear, bias) = (T::splat(clock.points.limit + 1), T::splat(clock.bias()));
        let (ally, cost) = (T::splat(bits_of(Flags::NO_STOPPING)), T::splat(term.cost.into()));
        for row in 0..rows.len() {
            let mut weight = weights.get(row);
            if clock.has_allies {
                let (source, onto_ally) = (sources.get(row), landings.get(row).has(ally));
                let (is_stopped, from_ally) = (weight.equal(none), source.has(ally));
                weight = weight.saturating_add(source.and(T::splat(0xff)).times(cost).and(from_ally));
                weight = weight.and(onto_ally.not()).or(onto_ally.and(from_ally)).or(is_stopped);
            }
            weights.set(row, weight.saturating_add(bias).or(weight.at_least(too_dear)));
        }
    }
}
