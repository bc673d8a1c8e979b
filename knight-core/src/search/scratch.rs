use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use super::bits::tiled::{Labels, Memory};
use super::knight::astar;
use super::knight::enclosure::EnclosureCheck;
use super::{Path, blocks, scalar};
use crate::model::{Error, Piece, Size, out_of_memory};
use crate::search::bits::moves::{AnyPiece, Cells};
use crate::tiles::{Directory, Heap, Pages, Plane, Pool, Position, Store, aligned_tiles, most_tiles, usual_tiles};
use crate::tuning;

/// What the directory and the heap take for one.
const BYTES_FOR_A_PAGE: usize = 24;

/// All the memory that the searches use. Each starts by resetting what it needs, so an interrupted query leaves no
/// trace.
pub struct Scratch<A: Allocator> {
    pub knight_tiles: Store<Cells<1>, A>,
    /// For a small breadth-first search beside the knight's A*.
    pub enclosure_tiles: Store<Cells<1>, A>,
    pub other_tiles: Store<Cells<2>, A>,
    pub scalar: scalar::Memory<A>,
    pub blocks: blocks::Memory,
    pub directory: Directory<A>,
    pub heap: Heap<A>,
    pub probe_heap: Heap<A>,
    pub pool: Pool<A>,
    pub positions: Vec<Position, A>,
    pub path: Path<A>,
    pub is_reserved: bool,
}

impl<A: Allocator + Clone> Scratch<A> {
    pub fn new_in(allocator: A) -> Self {
        Self {
            knight_tiles: Store::new_in(allocator.clone()),
            enclosure_tiles: Store::new_in(allocator.clone()),
            other_tiles: Store::new_in(allocator.clone()),
            scalar: scalar::Memory::new_in(allocator.clone()),
            blocks: blocks::Memory::default(),
            directory: Directory::new_in(allocator.clone()),
            heap: Heap::new_in(allocator.clone()),
            probe_heap: Heap::new_in(allocator.clone()),
            pool: Pool::new_in(allocator.clone()),
            positions: Vec::new_in(allocator.clone()),
            path: Path::new_in(allocator),
            is_reserved: false,
        }
    }

    /// Takes all that the piece's queries can need, with or without the searches that keep a number for each cell.
    #[cold]
    pub fn reserve(&mut self, piece: &Piece, size: Size, is_general: bool) -> Result<(), Error> {
        let (properties, tiles) = (piece.properties(), aligned_tiles(size));
        let (slots, positions) = if properties.is_knight {
            self.knight_tiles.reserve(most_tiles(size).min(usual_tiles(size)))?;
            self.enclosure_tiles.reserve(EnclosureCheck::most_tiles(size))?;
            (Labels::KNIGHT_SLOTS, astar::most_waiting(size))
        } else {
            self.other_tiles.reserve(tiles)?;
            (AnyPiece::most_slots(properties.has_unlimited_slides), tiles)
        };
        let mut planes = (tiles + 1).saturating_mul(Pages::len_of(slots));
        if is_general {
            let (scalar, blocks) =
                (self.scalar.reserve(size)?, if properties.has_slides { 0 } else { tuning::blocks::most_pages(size) });
            let pages = scalar.0.max(blocks);
            self.probe_heap.reserve(blocks)?;
            self.directory.reserve(pages, pages)?;
            self.heap.reserve(pages)?;
            planes = planes.max(scalar.1).max(tuning::most_planes(size));
        } else if let (pages, more) = blocks::narrow_flood(size)
            && blocks::floods_sooner(piece, size)
            && more.saturating_sub(planes) * size_of::<Plane>() + pages * BYTES_FOR_A_PAGE <= tuning::spare_bytes(size)
        {
            self.directory.reserve(pages, pages)?;
            self.heap.reserve(pages)?;
            planes = planes.max(more);
        }
        self.is_reserved = true;
        self.pool.reserve(planes)?;
        clear_with_room(&mut self.positions, positions)?;
        // With tolls or a size, even a knight's route may pass beside itself.
        self.path.restart(Path::<A>::most_bytes(piece, size).max(if is_general { size.cells() } else { 0 }))
    }

    /// What the knight's tiled search uses.
    #[inline(always)]
    pub fn for_knight(&mut self) -> Memory<'_, 1, A> {
        Memory {
            store: &mut self.knight_tiles,
            pool: &mut self.pool,
            positions: &mut self.positions,
            path: &mut self.path,
        }
    }

    /// What any other piece's tiled search uses.
    #[inline(always)]
    pub fn for_others(&mut self) -> Memory<'_, 2, A> {
        Memory {
            store: &mut self.other_tiles,
            pool: &mut self.pool,
            positions: &mut self.positions,
            path: &mut self.path,
        }
    }

    /// What an enclosure check uses.
    #[inline(always)]
    pub fn for_enclosure(&mut self) -> Memory<'_, 1, A> {
        let Self { enclosure_tiles: store, pool, positions, path, .. } = self;
        Memory { store, pool, positions, path }
    }
}

/// Empties a list and gives it room for `items`. If that fails, it keeps the room that it had.
pub fn clear_with_room<T, A: Allocator>(list: &mut Vec<T, A>, items: usize) -> Result<(), Error> {
    list.clear();
    list.try_reserve_exact(items).map_err(out_of_memory)
}
