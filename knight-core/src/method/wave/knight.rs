use allocator_api2::alloc::Allocator;

use super::{Courier, FORWARD, Gait, Place};
use crate::kernel::{LANES, Vector};
use crate::method::Budget;
use crate::model::{Cell, Error, Jump, knight};
use crate::terrain::{Block, Corner, Terrain};
use crate::tiles::fold::{self, LEFT_RIM, Landings, RIGHT_RIM};
use crate::tiles::{Direction, Plane, Spot, Tile, TileId};

/// For each colour: the free cells, and an inbox for each side.
pub const KNIGHT_PLANES: usize = 6;

/// The knight, on tiles folded by colour.
pub struct Knight;

impl Gait<KNIGHT_PLANES> for Knight {
    const FOLDED: bool = true;
    const LEVELS: usize = 0;

    type Canvas<V: Vector> = ();

    #[inline(always)]
    fn canvas<V: Vector>() {}

    #[inline(always)]
    fn jumps(&self) -> &[Jump] {
        &knight::JUMPS
    }

    #[inline(always)]
    fn visit_cost(&self) -> u32 {
        2
    }

    #[inline(always)]
    fn arrange<V: Vector>(block: Block<V>) -> [V; 2] {
        fold::fold(block)
    }

    #[inline(always)]
    fn spot(row: u32, col: u32) -> Spot {
        fold::spot(row, col)
    }

    #[inline(always)]
    fn row(colour: usize, lane: u32, col: u32) -> u32 {
        2 * lane + (colour as u32 + col) % 2
    }

    #[inline(always)]
    fn cols(halves: &[Plane; 2], row: u32) -> u32 {
        let (lane, colour_0) = (row as usize / 2, fold::even_row(row as usize % 2));
        halves[0].0[lane] & colour_0 | halves[1].0[lane] & !colour_0
    }

    #[inline(always)]
    fn spread<V: Vector, T: Terrain, A: Allocator + Clone>(
        &self,
        [knights, _]: [V; 2],
        id: TileId,
        _: Corner,
        (): &mut (),
        courier: &mut Courier<'_, Self, T, KNIGHT_PLANES, A>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let (colour, landing_colour) = (courier.parity ^ 1, courier.parity);
        let inside = Landings::within(knights, colour);
        courier.deliver(id, landing_colour, inside.cells());
        spill_over_ends::<V, T, A>(inside, !0, 0, id, courier, budget)?;

        if (knights & V::splat(LEFT_RIM | RIGHT_RIM)).any() {
            // What leaves by one side comes in at the other, so one vector serves both neighbours.
            let outside = Landings::of([knights, V::zero(), knights], colour);
            let cells = outside.cells();
            for (right, rim) in [(-1, RIGHT_RIM), (1, LEFT_RIM)] {
                if (cells & V::splat(rim)).any() {
                    let neighbour = courier.neighbour::<V>(id, Direction::new(0, right), budget)?;
                    courier.deliver(neighbour, landing_colour, cells & V::splat(rim));
                    spill_over_ends::<V, T, A>(outside, rim, right, id, courier, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Neighbours differ by one level, so its second bit tells nearer from farther. An idle inbox holds it.
    #[inline(always)]
    fn label<V: Vector>(tile: &mut Tile<KNIGHT_PLANES>, _: &mut [u32], place: Place, cells: V) {
        if place.level & 2 != 0 {
            tile.planes[Self::inbox(FORWARD, place.half, place.half)].add(cells);
        }
    }

    #[inline(always)]
    fn has_label(tile: &Tile<KNIGHT_PLANES>, _: &[u32], _: TileId, spot: Spot, level: u32) -> bool {
        tile.planes[Self::inbox(FORWARD, spot.half, spot.half)].has(spot) == (level & 2 != 0)
    }

    #[inline(always)]
    fn next_on_route(&self, from: Cell, to: Cell, keeps_shortest: impl FnMut(Cell) -> bool) -> Option<Cell> {
        knight::next_on_route(from, to, keeps_shortest)
    }
}

/// Delivers the landings in `cols` that leave by the top or the bottom, to the tiles `right` columns along.
#[inline(always)]
fn spill_over_ends<V: Vector, T: Terrain, A: Allocator + Clone>(
    landings: Landings<V>,
    cols: u32,
    right: i32,
    id: TileId,
    courier: &mut Courier<'_, Knight, T, KNIGHT_PLANES, A>,
    budget: &mut Budget,
) -> Result<(), Error> {
    let (over_top, over_bottom) = (landings.up.lanes()[0] & cols, landings.down.lanes()[LANES - 1] & cols);
    if over_top != 0 {
        let above = courier.neighbour::<V>(id, Direction::new(-1, right), budget)?;
        courier.deliver_lane(above, courier.parity, LANES - 1, over_top);
    }
    if over_bottom != 0 {
        let below = courier.neighbour::<V>(id, Direction::new(1, right), budget)?;
        courier.deliver_lane(below, courier.parity, 0, over_bottom);
    }
    Ok(())
}
