use super::{Front, Fronts};
use crate::board::Corner;
use crate::model::{LowerBound, Side};
use crate::search::Request;
use crate::search::bits::moves::Cells;
use crate::tiles::Tiling;
use crate::tuning;

/// What a query wants of the tiled search.
pub struct Options<'a, const H: usize> {
    pub schedule: Schedule,
    /// The longest distance of interest.
    pub limit: u32,
    /// Keeps the search to the tiles from which the other end of this trip may still be within the limit.
    pub pruning: Option<Request>,
    /// Sees each level before it is settled.
    pub on_level: Option<&'a mut OnLevel<'a, H>>,
}

pub type OnLevel<'a, const H: usize> = dyn FnMut(&mut Tiling<Cells<H>>, Side, &Front) + 'a;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    /// The smaller side grows, until they meet. In a strip, the forward side has only a share of the levels.
    Meeting { is_in_strip: bool },
    /// The sides keep abreast, and take no notice of each other.
    Abreast,
    /// The same, but only what is reached matters, and not at which depth.
    AnyOrder,
}

impl<const H: usize> Options<'_, H> {
    pub fn new(schedule: Schedule, limit: u32) -> Self {
        Self { schedule, limit, pruning: None, on_level: None }
    }

    /// The side that grows by a level now, or `None` to end.
    #[inline(always)]
    pub(super) fn next_side(&self, fronts: &Fronts) -> Option<Side> {
        let [forward, backward] = &fronts.sides;
        let Schedule::Meeting { is_in_strip } = self.schedule else {
            let depth = |front: &Front| if front.tiles.is_empty() { u64::MAX } else { front.depth.into() };
            let (depth, side) = (depth(forward), Side::Forward).min((depth(backward), Side::Backward));
            return (depth <= self.limit.into()).then_some(side);
        };
        if forward.tiles.is_empty() || backward.tiles.is_empty() || fronts.total_depth() > self.limit {
            return None;
        }
        let (ahead, behind) = (forward.tiles.len, backward.tiles.len);
        Some(match () {
            () if is_in_strip && tuning::forward_side_waits((forward.depth, ahead), (backward.depth, behind)) => {
                Side::Backward
            }
            () if tuning::sides_take_turns(ahead, behind) => !fronts.last_side,
            () if ahead < behind => Side::Forward,
            () => Side::Backward,
        })
    }

    /// A tile that is pruned is pruned at every greater depth too.
    #[inline(always)]
    pub(super) fn prunes(&self, bound: &LowerBound, corner: Corner, side: Side, depth: u32) -> bool {
        self.pruning.is_some_and(|Request { from, to, .. }| {
            let offsets = if side == Side::Forward { corner.offsets_to(to) } else { corner.offsets_from(from) };
            !bound.reach(self.limit - depth).meets(offsets)
        })
    }
}
