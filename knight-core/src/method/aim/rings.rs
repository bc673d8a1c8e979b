//! A tile of the aimed search: its free cells by colour, then four rings of cells by their level modulo 4.
//!
//! Levels count from the start's colour, so ring `k` has colour `k % 2`.

use allocator_api2::alloc::Allocator;

use super::contours::contours;
use crate::kernel::{LANES, Vector};
use crate::method::wave::{KNIGHT_PLANES, Knight, open_tile};
use crate::model::Error;
use crate::terrain::Terrain;
use crate::tiles::fold::Landings;
use crate::tiles::{Direction, NOWHERE, Plane, Position, Tile, TileId, Tiling};

/// The wave's tiles, so that it can take over their memory.
pub type Tiles<A> = Tiling<KNIGHT_PLANES, A>;

pub type Rings = [Plane; 4];

#[inline(always)]
pub fn rings(tile: &Tile<KNIGHT_PLANES>) -> &Rings {
    let [_, _, rings @ ..] = &tile.planes;
    rings
}

#[inline(always)]
pub fn rings_mut(tile: &mut Tile<KNIGHT_PLANES>) -> &mut Rings {
    let [_, _, rings @ ..] = &mut tile.planes;
    rings
}

/// Makes a tile on the board, and links it to [`NOWHERE`] or its neighbour wherever that is known.
#[inline(always)]
pub fn make_tile<V: Vector, A: Allocator + Clone>(
    tiles: &mut Tiles<A>,
    terrain: impl Terrain,
    position: Position,
) -> Result<TileId, Error> {
    let id = tiles.insert(position)?;
    open_tile::<V, Knight, KNIGHT_PLANES, A>(tiles, terrain, id);
    for direction in (0..Direction::COUNT).map(Direction) {
        let position = position.towards(direction);
        let neighbour = tiles.find(position);
        if neighbour != NOWHERE || !tiles.corner(position).overlaps(terrain.size()) {
            tiles.link(id, direction, neighbour);
        }
    }
    Ok(id)
}

/// The free cells by the ring that they would join on a route that reaches the goal at level `arrival`, and goes there
/// from them as if the board were open.
#[inline(always)]
pub fn candidates<V: Vector>(tile: &Tile<KNIGHT_PLANES>, arrival: u32) -> [V; 4] {
    let (contours, flip) = (contours(tile.position), V::splat(if arrival & 2 == 0 { 0 } else { !0 }));
    let free = [tile.planes[0].get::<V>(), tile.planes[1].get()];
    let high = [free[0] & (contours[0].get::<V>() ^ flip), free[1] & (contours[1].get::<V>() ^ flip)];
    [free[0] ^ high[0], free[1] ^ high[1], high[0], high[1]]
}

/// The cells of a tile that are one move from `own` cells of `ring`, or from that ring in the tiles `around` it.
#[inline(always)]
pub fn landings<V: Vector>(own: V, around: &[&Rings; Direction::COUNT], ring: usize) -> V {
    let [top_left, top, top_right, left, right, bottom_left, bottom, bottom_right] = around.map(|rings| &rings[ring]);
    let above = Landings::of([top_left, top, top_right].map(|plane| plane.0[LANES - 1]), ring % 2).down;
    let below = Landings::of([bottom_left, bottom, bottom_right].map(|plane| plane.0[0]), ring % 2).up;
    Landings::of([left.get(), own, right.get()], ring % 2).cells_between(V::splat(above), V::splat(below))
}

/// Floods `allowed` from `seeds`, each move going on to the next of the four sets, round and round. The first set has
/// `colour`. Returns the cells reached.
#[inline(always)]
pub fn close<V: Vector>(seeds: [V; 4], allowed: [V; 4], colour: usize) -> [V; 4] {
    let (mut free, mut front) = (allowed, V::zero());
    for k in 0..4 {
        front = (Landings::within(front, (colour + k + 1) % 2).cells() | seeds[k]) & free[k];
        free[k] = free[k] ^ front;
    }
    while front.any() {
        for (k, free) in free.iter_mut().enumerate() {
            front = Landings::within(front, (colour + k + 1) % 2).cells() & *free;
            *free = *free ^ front;
        }
    }
    [allowed[0] ^ free[0], allowed[1] ^ free[1], allowed[2] ^ free[2], allowed[3] ^ free[3]]
}
