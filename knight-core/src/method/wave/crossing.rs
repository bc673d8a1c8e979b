//! From a start to a goal by waves, in stages that can each stop when the budget runs out.

use core::marker::PhantomData;
use core::task::Poll;

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::{BACKWARD, FORWARD, Front, Fronts, Gait, Halt, Place, Plan, Wave, open_tile};
use crate::kernel::Vector;
use crate::method::scratch::make_room;
use crate::method::{Budget, Moves, NO_LIMIT, Path, Trip};
use crate::model::{Cell, Error, Jump};
use crate::terrain::{Corner, SIDE, Terrain};
use crate::tiles::{NOWHERE, Tile, TileId, Tiling};

#[derive(Clone, Copy)]
pub struct Crossing {
    trip: Trip,
    /// How many of the route's first moves to find.
    wanted: u32,
    fronts: Fronts,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Seed,
    /// Both sides grow until they meet, which gives the distance.
    Meet,
    /// The tiles that they reached are read again, from this one on.
    Reopen {
        moves: u32,
        next: TileId,
    },
    /// One side grows from the goal, within those tiles and that distance, and labels its levels.
    Label {
        moves: u32,
    },
    /// The route steps down the labels.
    Walk {
        moves: u32,
        here: Cell,
    },
}

impl Crossing {
    pub fn new(trip: Trip, wanted: u32) -> Self {
        Self { trip, wanted, fronts: Fronts::default(), stage: Stage::Seed }
    }

    #[inline(always)]
    pub fn advance<V: Vector, G: Gait<N>, const N: usize, A: Allocator + Clone>(
        &mut self,
        (gait, terrain): (&G, impl Terrain),
        (tiling, levels, path): (&mut Tiling<N, A>, &mut Vec<u32, A>, &mut Path<A>),
        budget: &mut Budget,
    ) -> Result<Poll<Moves>, Error> {
        let trip = self.trip;
        let mut wave = Wave { tiling, fronts: &mut self.fronts, gait, terrain };
        while !budget.is_spent() {
            self.stage = match self.stage {
                Stage::Seed => {
                    wave.tiling.restart(Corner::default())?;
                    wave.seed::<V>(FORWARD, trip.from)?;
                    wave.seed::<V>(BACKWARD, trip.to)?;
                    budget.spend(2 * Budget::NEW_TILE);
                    Stage::Meet
                }
                Stage::Meet => match wave.advance::<V, _>(&mut Meet(Tether::new(trip, gait.jumps())), budget)? {
                    Halt::OutOfBudget => break,
                    Halt::Ended => return Ok(Poll::Ready(None)),
                    Halt::Met => {
                        let moves = wave.fronts.sides[FORWARD].level + wave.fronts.sides[BACKWARD].level;
                        if self.wanted == 0 {
                            return Ok(Poll::Ready(Some(moves)));
                        }
                        path.restart(moves.min(self.wanted))?;
                        make_room(levels, (wave.tiling.ids().end as usize).saturating_mul(G::LEVELS))?;
                        levels.resize(G::LEVELS, 0);
                        Stage::Reopen { moves, next: wave.tiling.ids().start }
                    }
                },
                Stage::Reopen { moves, next } if next < wave.tiling.ids().end => {
                    wave.tiling[next].wipe();
                    open_tile::<V, G, N, A>(wave.tiling, terrain, next);
                    levels.resize(levels.len() + G::LEVELS, 0);
                    budget.spend(Budget::NEW_TILE + (G::LEVELS / 64) as u32);
                    Stage::Reopen { moves, next: next + 1 }
                }
                Stage::Reopen { moves, .. } => {
                    *wave.fronts = Fronts::default();
                    wave.seed::<V>(BACKWARD, trip.to)?;
                    Stage::Label { moves }
                }
                Stage::Label { moves } => {
                    let tether = Tether::new(Trip { limit: moves, ..trip }, gait.jumps());
                    match wave.advance::<V, _>(&mut Label { tether, levels, gait: PhantomData::<G> }, budget)? {
                        Halt::OutOfBudget => break,
                        _ => Stage::Walk { moves, here: trip.from },
                    }
                }
                Stage::Walk { moves, .. } if path.len() == moves.min(self.wanted) => {
                    return Ok(Poll::Ready(Some(moves)));
                }
                Stage::Walk { moves, here } => {
                    let (tiling, left) = (&*wave.tiling, moves - path.len() - 1);
                    let next = gait.next_on_route(
                        here,
                        trip.to,
                        #[inline(always)]
                        |cell| {
                            (cell == trip.to || terrain.is_open(cell)) && {
                                let (position, row, col) = tiling.locate(cell);
                                let (id, spot) = (tiling.find(position), G::spot(row, col));
                                let settled = id != NOWHERE && !tiling[id].planes[spot.half].has(spot);
                                settled && G::has_label(&tiling[id], levels, id, spot, left)
                            }
                        },
                    );
                    let next = next.expect("a labelled cell has a neighbour one move nearer");
                    path.push(gait.jumps(), here, next);
                    budget.spend(Budget::MOVE * gait.jumps().len().div_ceil(8) as u32);
                    Stage::Walk { moves, here: next }
                }
            };
        }
        Ok(Poll::Pending)
    }
}

/// Keeps a wave to the tiles from which the other end is still within the limit.
struct Tether {
    trip: Trip,
    /// The most that one move covers along one axis, and along both.
    stride: (i64, i64),
}

impl Tether {
    #[inline(always)]
    fn new(trip: Trip, jumps: &[Jump]) -> Self {
        let spans = jumps.iter().map(|jump| (i64::from(jump.offset.0).abs(), i64::from(jump.offset.1).abs()));
        Self {
            trip,
            stride: spans.fold((0, 0), |most, (rows, cols)| (most.0.max(rows.max(cols)), most.1.max(rows + cols))),
        }
    }

    #[inline(always)]
    fn admits(&self, corner: Corner, side: usize, level: u32) -> bool {
        let end = Corner::from(if side == FORWARD { self.trip.to } else { self.trip.from });
        let gap = |first: i64, end: i64| (first - end).max(end - (first + SIDE as i64 - 1)).max(0);
        let (rows, cols, left) =
            (gap(corner.row, end.row), gap(corner.col, end.col), i64::from(self.trip.limit - level));
        (rows.max(cols) <= self.stride.0 * left) & (rows + cols <= self.stride.1 * left)
    }
}

struct Meet(Tether);

impl<const N: usize> Plan<N> for Meet {
    const MEETS: bool = true;

    #[inline(always)]
    fn next_side(&mut self, [forward, backward]: &[Front; 2]) -> Option<usize> {
        let hopeless = forward.is_empty() || backward.is_empty() || forward.level + backward.level > self.0.trip.limit;
        let burden = |front: &Front| u64::from(front.tiles.len) << 32 | u64::from(front.level);
        (!hopeless).then_some(if burden(forward) <= burden(backward) { FORWARD } else { BACKWARD })
    }

    #[inline(always)]
    fn admits(&self, corner: Corner, side: usize, level: u32) -> bool {
        self.0.trip.limit == NO_LIMIT || self.0.admits(corner, side, level)
    }
}

struct Label<'a, G> {
    tether: Tether,
    levels: &'a mut [u32],
    gait: PhantomData<G>,
}

impl<G: Gait<N>, const N: usize> Plan<N> for Label<'_, G> {
    const EXPLORES: bool = false;

    #[inline(always)]
    fn next_side(&mut self, fronts: &[Front; 2]) -> Option<usize> {
        (fronts[BACKWARD].level < self.tether.trip.limit).then_some(BACKWARD)
    }

    #[inline(always)]
    fn admits(&self, corner: Corner, side: usize, level: u32) -> bool {
        self.tether.admits(corner, side, level)
    }

    #[inline(always)]
    fn settle<V: Vector>(&mut self, tile: &mut Tile<N>, place: Place, cells: V) -> V {
        G::label(tile, self.levels, place, cells);
        cells
    }
}
