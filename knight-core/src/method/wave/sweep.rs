//! The wave's inner loop.

use core::mem::replace;

use super::{Courier, Front, Fronts, Gait, Place, Plan};
use crate::kernel::{Task, Vector};
use crate::method::Budget;
use crate::terrain::Source;
use crate::tiles::{NOWHERE, Plane, Tiling, UNLISTED};

#[derive(PartialEq, Eq)]
pub enum Halt {
    /// The distance is the sum of the two sides' levels.
    Met,
    Ended,
    OutOfBudget,
}

pub struct Sweep<'a, 'plan, G, const N: usize> {
    pub tiling: Tiling<'a, N>,
    pub fronts: &'a mut Fronts,
    pub gait: &'a G,
    pub source: Source<'a>,
    pub plan: &'a mut Plan<'plan, N>,
    pub budget: &'a mut Budget,
}

impl<G: Gait<N>, const N: usize> Task for Sweep<'_, '_, G, N> {
    /// `None` asks for more room.
    type Output = Option<Halt>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<Halt> {
        let Self { tiling, fronts, gait, source, plan, budget } = self;
        let mut courier = Courier::<G, N>::new(tiling, source, plan.explores, *budget);
        let mut canvas = G::canvas::<V>();
        let meets = plan.meets;
        let is_plain = plan.tether.is_none() && plan.record.is_none();
        let halt = 'levels: loop {
            let next_side =
                if fronts.is_midway { Some(fronts.last_side) } else { plan.next_side(&fronts.sides, fronts.last_side) };
            let Some(side) = next_side else { break Some(Halt::Ended) };
            let side = side % 2;
            let Front { level, parity, tiles, next_tiles } = fronts.sides[side];
            let (parity, mut id) = (parity % 2, tiles.first);
            let rival_parity = if G::FOLDED { parity } else { fronts.sides[side ^ 1].parity % 2 };
            (courier.side, courier.parity, courier.tiles) = (side, parity ^ 1, next_tiles);

            while id != NOWHERE {
                let can_go_on = !courier.budget.is_spent() && courier.tiling.has_room();
                let tile = &mut courier.tiling[id];
                let (mut cells, mut met) = ([V::zero(); 2], V::zero());
                for (part, half) in G::halves(parity).enumerate() {
                    cells[part] = tile.planes[G::inbox(side, parity, half)].get::<V>() & tile.planes[half].get();
                    met = met | cells[part] & tile.planes[G::inbox(side ^ 1, rival_parity, half)].get();
                }
                if !can_go_on || met.any() && meets {
                    (fronts.sides[side].tiles.first, fronts.sides[side].next_tiles) = (id, courier.tiles);
                    (fronts.last_side, fronts.is_midway) = (side, true);
                    break 'levels if can_go_on {
                        Some(Halt::Met)
                    } else {
                        courier.budget.is_spent().then_some(Halt::OutOfBudget)
                    };
                }
                let visited = replace(&mut id, replace(&mut tile.lists[Front::list(side, parity)], UNLISTED));
                for half in G::halves(parity) {
                    tile.planes[G::inbox(side, parity, half)] = Plane::EMPTY;
                }
                courier.budget.spend(gait.visit_cost());

                let settled = cells;
                if !is_plain {
                    let position = tile.position;
                    let corner = courier.tiling.corner(position);
                    if plan.tether.is_some_and(|tether| !tether.admits(corner, side, level)) {
                        continue;
                    }
                    if let Some(record) = &mut plan.record {
                        for (part, half) in G::halves(parity).enumerate() {
                            let mut plane = Plane(cells[part].lanes());
                            record(
                                &mut courier.tiling[visited],
                                Place { id: visited, corner, half, level },
                                &mut plane,
                            );
                            cells[part] = plane.get();
                        }
                    }
                }
                for (part, half) in G::halves(parity).enumerate() {
                    let free = &mut courier.tiling[visited].planes[half];
                    free.set(free.get::<V>() ^ settled[part]);
                }
                gait.spread(cells, visited, &mut canvas, &mut courier);
            }
            fronts.sides[side] =
                Front { level: level + 1, parity: parity ^ 1, tiles: courier.tiles, ..Front::default() };
            (fronts.last_side, fronts.is_midway) = (side, false);
        };
        *budget = courier.budget;
        halt
    }
}
