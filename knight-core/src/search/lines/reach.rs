//! The cells in reach of one turn, by a counting sort that meets them in row-major order.

use allocator_api2::alloc::Allocator;

use super::flood::Lines;
use super::pages::{Id, Page, flag};
use crate::board::{Corner, Layer, SIDE};
use crate::graph::Graph;
use crate::kernel::{self, Task, Totals, Vector};
use crate::model::{Cell, Error, Side, ones, out_of_memory};
use crate::search::{Listing, Scratch, Stop};
use crate::tiles::Position;

/// The totals that are sorted.
const TOTALS: usize = 256;

/// Counts the cells that a turn can end on, and lists them by total, then row, then column. `None` if it leaves that to the
/// general search.
#[inline(never)]
pub fn reach<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    from: Cell,
    listing: &mut dyn Listing,
) -> Result<Option<usize>, Error> {
    let (cost, mut places) = (u32::from(graph.piece.properties().cheapest), [0_u32; TOTALS]);
    let limit = graph.settings.limit() / cost;
    if graph.settings.overdraw || limit as usize >= places.len() {
        return Ok(None);
    }
    // The list is lent to the sort, while the search has the rest of the memory.
    let mut tiles =
        core::mem::replace(&mut scratch.positions, allocator_api2::vec::Vec::new_in(scratch.path.allocator().clone()));
    let count = Stop::catch(|| {
        let mut lines = Lines::new(graph, scratch, Side::Forward, graph.settings.limit(), &mut [])?;
        lines.front.most_expanded = limit.saturating_sub(graph.costs.0.into());
        lines.seed(from)?;
        lines.run(&[])?;
        let pages = &mut lines.pages;
        tiles.clear();
        tiles.try_reserve(pages.directory.keys().len()).map_err(out_of_memory)?;
        let first_ids = (0..).step_by(SIDE * SIDE).zip(pages.directory.keys());
        tiles.extend(first_ids.map(|(id, &tile): (Id, _)| Position(tile as i32, id as i32)));
        tiles.sort_unstable();

        let stoppable = &graph.view.stoppable();
        for &Position(_, id) in &tiles {
            count(Count { graph, stoppable, limit, page: pages.at(id as Id).0, places: &mut places });
        }
        let count =
            places[..=limit as usize].iter_mut().fold(0, |first, place| first + core::mem::replace(place, first));
        let ((cells, totals), across) = (listing.room(count as usize)?, pages.across as i32);
        for band in tiles.chunk_by(|a, b| a.0 / across == b.0 / across) {
            let rows = band.iter().fold(0, |rows, tile| rows | listed(pages.at(tile.1 as Id).0.flags)[SIDE]);
            for row in ones(rows).map(|row| row as usize % SIDE) {
                for &Position(_, id) in band {
                    let page = pages.at(id as Id).0;
                    for lane in ones(listed(page.flags)[row]).map(|col| row * SIDE + col as usize % SIDE) {
                        let (key, place) = (page.words[lane], &mut places[page.words[lane] as usize % TOTALS]);
                        cells.get_mut(*place as usize).into_iter().for_each(|entry| *entry = page.cell(lane));
                        totals.get_mut(*place as usize).into_iter().for_each(|total| *total = key * cost);
                        *place += 1;
                    }
                }
            }
        }
        Ok(count as usize)
    });
    scratch.positions = tiles;
    count
}

/// Once they have been counted, a page's flags give way to a bit for each cell to list, and then one for each row with some.
#[inline(always)]
fn listed(flags: &mut [u16; SIDE * SIDE]) -> &mut [u32] {
    &mut bytemuck::cast_slice_mut(flags)[..=SIDE]
}

#[inline(never)]
fn count(task: Count) {
    kernel::run(task);
}

/// Finds a page's cells that are to be listed, and counts those of each total.
struct Count<'a> {
    graph: &'a Graph<'a>,
    stoppable: &'a Layer<'a>,
    limit: u32,
    page: Page<'a>,
    places: &'a mut [u32; TOTALS],
}

impl Task for Count<'_> {
    type Output = ();
    const IS_LARGE: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { graph, stoppable, limit, page, places } = self;
        let lines = (graph.size().rows() as usize - page.cell(0).row as usize).min(SIDE);
        let (mut cells, mut rows) = (stoppable.rows::<V>(Corner::from(page.cell(0)), lines), 0);
        for (row, cells) in cells.iter_mut().enumerate() {
            let (flags, keys) = (&page.flags.as_chunks().0[row], &page.words.as_chunks().0[row]);
            let closed = V::Narrow::load(flags).has(V::Narrow::splat(flag::CLOSED.into())).bits();
            let keys = V::Wide::load(keys);
            *cells &= closed
                & keys.below(V::Wide::splat(limit + 1))
                & V::Wide::splat(0).below(keys)
                & u32::from(row < lines).wrapping_neg();
            rows |= u32::from(*cells != 0) << row;
        }
        for row in ones(rows).map(|row| row as usize % SIDE) {
            ones(cells[row])
                .for_each(|col| places[page.words[row * SIDE + col as usize % SIDE] as usize % TOTALS] += 1);
        }
        listed(page.flags)[..SIDE].copy_from_slice(&cells);
        listed(page.flags)[SIDE] = rows;
    }
}
