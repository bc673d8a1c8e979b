//! No turn ends on an ally, so a plan's moves across one, or across several in a row, count as a single *crossing*. The weights
//! cover those across one. The others are made here, a cell at a time.

use allocator_api2::alloc::Allocator;

use super::clock::Clock;
use super::driver::Blocks;
use super::frame::FIRST_ROW;
use super::front::Front;
use super::load::Reading;
use super::workspace::{Workspace, bits_of, buffer};
use crate::graph::{Edge, Ground};
use crate::kernel::{ROW, Totals};
use crate::model::{Cell, Flags, Side, ones};
use crate::search::Stop;
use crate::tuning::blocks::{self as tuning, MOST_CROWDED_ALLIES};

/// The lanes of a block's allies from which a move may land on another.
#[derive(Default)]
pub struct Crowded([u16; MOST_CROWDED_ALLIES], usize);

impl Crowded {
    #[inline(always)]
    pub fn find<T: Totals>(&mut self, reading: &Reading, workspace: Workspace<T>) {
        let Self(lanes, count) = self;
        let (flags, ally) =
            (T::splat(bits_of(Flags::MARKS | Flags::NO_LEAVING)), T::splat(bits_of(Flags::NO_STOPPING)));
        let (inner, marks) = (reading.frame.inner(), workspace.rows(buffer::LINKS, &reading.frame.inner(), 0));
        for (index, term) in reading.stencil.weighted(reading.form).iter().enumerate() {
            let landings = workspace.rows(buffer::GROUND, &inner, -reading.frame.distance(term.source));
            let kept = T::splat(if index == 0 { 0 } else { u32::MAX });
            for row in 0..inner.len() {
                marks.set(row, marks.get(row).and(kept).or(landings.get(row).and(flags).equal(ally)));
            }
        }
        let grounds = workspace.rows(buffer::GROUND, &inner, 0);
        for row in 0..inner.len() {
            for lane in ones(grounds.get(row).and(flags).equal(ally).and(marks.get(row)).bits()) {
                lanes[*count % MOST_CROWDED_ALLIES] = ((FIRST_ROW + row) * ROW) as u16 + lane as u16;
                *count += 1;
            }
        }
    }

    /// `None` if they are too many.
    #[inline(always)]
    pub fn lanes(&self) -> Option<&[u16]> {
        self.0.get(..self.1)
    }
}

/// The allies that a crossing has come over so far, from the latest back.
pub struct Crossing<'a> {
    pub ally: Cell,
    /// What its moves have cost.
    pub cost: u32,
    pub before: Option<&'a Crossing<'a>>,
}

/// Is shown the cell that a crossing ends on, its ground, and what the whole crossing costs.
type Exit<'f, 'a, A> = dyn FnMut(&mut Blocks<'a, A>, Cell, Ground, u32) -> Result<(), Stop> + 'f;

impl<'a, A: Allocator + Clone> Blocks<'a, A> {
    /// Visits each way for a crossing to go on, as far as one turn can pay.
    #[inline(never)]
    pub fn each_exit(
        &mut self,
        side: Side,
        crossing: &Crossing,
        front: (Cell, &[Cell]),
        exit: &mut Exit<'_, 'a, A>,
    ) -> Result<(), Stop> {
        let (graph, allies, (start, goals)) =
            (self.graph, core::iter::successors(Some(crossing), |last| last.before), front);
        if allies.clone().count() > tuning::LONGEST_CROSSING {
            return Err(Stop::Declined);
        }
        let mut outcome = Ok(());
        graph.each_move(
            side,
            crossing.ally,
            &|cell| goals.contains(&cell),
            &mut |Edge { cell, ground, cost, .. }| {
                let (ground, cost) = (if cell == start { ground.as_start() } else { ground }, crossing.cost + cost);
                if outcome.is_err() || cost > graph.settings.points().limit {
                } else if ground.can_stop() {
                    outcome = exit(self, cell, ground, cost);
                } else if ground.is_transit() && allies.clone().all(|other| other.ally != cell) {
                    outcome = self.each_exit(side, &Crossing { ally: cell, cost, before: Some(crossing) }, front, exit);
                }
            },
        );
        outcome
    }

    /// Makes the crossings that begin with an ally. Its total is that of the best cell to begin them from.
    #[inline(never)]
    pub fn cross(&mut self, front: &Front, clock: Clock, ally: Cell) -> Result<(), Stop> {
        let (graph, total) = (self.graph, self.total(ally, false));
        let Some(start) = front.start.filter(|_| total < front.ceiling) else { return Ok(()) };
        let cost = u32::from(graph.piece.properties().cheapest) * u32::from(graph.ground(ally).cost);
        self.each_exit(
            Side::Forward,
            &Crossing { ally, cost, before: None },
            (start, front.targets),
            &mut |blocks, cell, _, cost| {
                let arrival = clock.soonest(total, cost);
                if arrival < blocks.total(cell, false) { blocks.lower(front, cell, arrival) } else { Ok(()) }
            },
        )
    }
}
