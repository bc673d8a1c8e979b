//! Reads the ground of a block and its margin from the board.

use super::frame::Frame;
use super::front::Front;
use super::links::StepLinks;
use super::stencil::{Form, Stencil};
use super::workspace::{Workspace, buffer};
use crate::board::{Corner, SIDE};
use crate::graph::{Graph, Ground};
use crate::kernel::{ROW, Totals, Vector};
use crate::model::{Cell, Side};

/// What a search asks of one block.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub graph: &'a Graph<'a>,
    pub frame: &'a Frame,
    pub front: &'a Front<'a>,
    pub corner: Corner,
    pub stencil: &'a Stencil,
    pub form: Form,
    /// The part of every rule's cost that is paid as a toll of the cell, and so is in no weight.
    pub base_cost: u8,
    /// The costs and the flags of the kinds, unless none has any.
    pub terrain: [&'a [[u8; 16]]; 2],
    pub links: Option<&'a StepLinks>,
}

/// Of a byte for each cell of the board, the 32 from a row-major place on. Those off the board have any value.
#[inline(always)]
pub fn bytes_from(bytes: &[u8], index: i64) -> [u8; SIDE] {
    let whole = usize::try_from(index).ok().and_then(|index| bytes.get(index..)?.first_chunk());
    whole.copied().unwrap_or_else(|| bytes_at_an_end(bytes, index))
}

#[inline(never)]
fn bytes_at_an_end(bytes: &[u8], index: i64) -> [u8; SIDE] {
    let (mut run, within) = ([0; SIDE], |index: i64| index.clamp(0, bytes.len() as i64));
    let part = &bytes[within(index) as usize..within(index + SIDE as i64) as usize];
    run[(-index).clamp(0, SIDE as i64) as usize..][..part.len()].copy_from_slice(part);
    run
}

impl Reading<'_> {
    #[inline(always)]
    pub fn read_ground<V: Vector, T: Totals>(&self, workspace: Workspace<T>) {
        let (frame, view, none) = (self.frame, &self.graph.view, T::splat(u32::MAX));
        let (window, is_large, [costs, flags]) = (frame.window(self.corner), self.graph.is_large(), self.terrain);
        // Past the only block there is no way, for a leg or for a move.
        let guards = if frame.down.margin == 0 { frame.reach } else { 1 };
        for row in 0..guards {
            workspace.set(buffer::GROUND, window.lane - (row + 1) * ROW, none);
        }
        let covered = window.lines + self.graph.settings.size.rows() as usize - 1;
        let (target, mut lane, cols) =
            if is_large { (buffer::WEIGHTS, 0, u32::MAX) } else { (buffer::GROUND, window.lane, window.cols) };
        let mut pitches =
            [0, 1].map(|row| if is_large { ROW } else { frame.pitch(row + window.first.row as usize % 2) });
        let (mut index, width) = (window.index(view.size()), i64::from(view.size().cols()));
        for &open in &view.open().rows::<V>(window.first, covered)[..covered] {
            let mut ground = T::splat(1);
            if !costs.is_empty() {
                ground = T::widen(&T::look_up(costs, &bytes_from(view.kinds(), index))).and(T::splat(0xff));
            }
            if !flags.is_empty() {
                ground =
                    ground.or(T::widen(&T::look_up(flags, &bytes_from(view.kinds(), index))).times(T::splat(0x100)));
            }
            workspace.set(target, lane, ground.or(T::outside(open & cols)));
            if pitches[0] > ROW {
                workspace.set(target, lane + ROW, none);
            }
            (lane, index, pitches) = (lane + pitches[0], index + width, [pitches[1], pitches[0]]);
        }
        if is_large {
            self.erode(workspace, (window.lane, window.lines), T::outside(window.cols));
        }
        for row in 0..guards {
            workspace.set(
                buffer::GROUND,
                frame.lane((frame.down.lines + frame.down.margin).into(), -i64::from(frame.across.margin)) + row * ROW,
                none,
            );
        }
        if self.graph.mover().is_some() || self.graph.settings.capture || self.front.start.is_some() {
            self.each_special_cell(&mut |lane, ground| workspace.set_lane(buffer::GROUND, lane, ground));
        }
    }

    /// To a large piece a cell costs what the dearest that it covers does, and has the flags of them all.
    #[inline(always)]
    fn erode<T: Totals>(&self, workspace: Workspace<T>, (start, lines): (usize, usize), outside: T) {
        let (piece, cost, lines) = (self.graph.settings.size, T::splat(0xff), 0..lines);
        let has_flags = !self.terrain[1].is_empty();
        let (cells, columns, whole) = (buffer::WEIGHTS, buffer::WEIGHTS + 2, buffer::WEIGHTS + 4);
        for (from, to, count, distance) in [(cells, columns, piece.rows(), ROW), (columns, whole, piece.cols(), 1)] {
            let (mut so_far, to) = (workspace.rows(from, &lines, 0), workspace.rows(to, &lines, 0));
            for part in (count > 1) as isize..count as isize {
                let next = workspace.rows(from, &lines, part * distance as isize);
                for line in 0..lines.len() {
                    let (a, b) = (so_far.get(line), next.get(line));
                    to.set(
                        line,
                        if has_flags { a.and(cost).max(b.and(cost)).or(a.or(b).and(cost.not())) } else { a.max(b) },
                    );
                }
                so_far = to;
            }
        }
        let whole = workspace.rows(whole, &lines, 0);
        for line in lines {
            workspace.set(buffer::GROUND, start + line * self.frame.stride, whole.get(line).or(outside));
            if self.frame.stride > ROW {
                workspace.set(buffer::GROUND, start + line * self.frame.stride + ROW, T::splat(u32::MAX));
            }
        }
    }

    /// Gives `set` the lane and the ground of each cell that is not to this query what it is on the board.
    #[inline(never)]
    fn each_special_cell(&self, set: &mut dyn FnMut(usize, u32)) {
        let (graph, front) = (self.graph, self.front);
        let mut patch = |cell: Cell, ground: &dyn Fn() -> Ground| {
            if let Some((lane, ground)) = self.frame.lane_near(self.corner, cell).map(|lane| (lane, ground())) {
                set(lane, u32::from(ground.cost) | u32::from(ground.flags) << 8);
            }
        };
        graph.each_overlapping_mover(&mut |cell| patch(cell, &|| graph.ground(cell)));
        for &goal in front.targets.iter().filter(|_| front.side == Side::Forward && graph.settings.capture) {
            patch(goal, &|| graph.goal_ground(goal));
        }
        front.start.into_iter().for_each(|start| patch(start, &|| graph.ground(start).as_start()));
    }
}
