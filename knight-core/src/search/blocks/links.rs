//! Reads the walls, roads and tolls between neighbours, by way of the byte that names each cell's pattern of links.

use super::load::{Reading, bytes_from};
use super::workspace::{Workspace, buffer};
use crate::board::summary::{NEIGHBOURS, PATTERN_SHIFT, Summary, UNLISTED, direction};
use crate::graph::Graph;
use crate::kernel::{self, Task, Totals, Vector};
use crate::model::{ByteSet, Cell, Link, LinkMeaning, ones};
use crate::tuning::blocks::LINK_SORTS;

/// The kinds of link that do the same to a step.
#[derive(Clone, Copy)]
pub struct Sort {
    pub link: Link,
    kinds: ByteSet,
    /// For each pattern, a bit for each direction that has such a link.
    ways: [u8; UNLISTED + 1],
}

/// The sorts that a board has. Walls are the first.
pub struct StepLinks {
    sorts: [Sort; LINK_SORTS],
    count: usize,
}

impl StepLinks {
    /// `None` if there are too many, or some do what a weight cannot express.
    #[inline(never)]
    pub fn new(graph: &Graph) -> Option<Self> {
        let blank = Sort { link: Link::default(), kinds: ByteSet::EMPTY, ways: [0; _] };
        let (mut links, summary, mut fits) =
            (Self { sorts: [blank; _], count: 0 }, graph.links.summary(), !graph.is_large());
        for meaning in [LinkMeaning::Wall, LinkMeaning::Road, LinkMeaning::Toll] {
            graph.link_kinds(meaning).for_each(|kind| {
                let cost = if meaning == LinkMeaning::Wall { 1 } else { graph.settings.links.get(kind).cost };
                let link = Link { meaning, cost };
                let index = links.sorts().iter().position(|sort| sort.link == link).unwrap_or(links.count);
                fits &= index < LINK_SORTS && !summary.kinds_of(true).contains(kind);
                if let Some(sort) = links.sorts.get_mut(index) {
                    sort.kinds.set(kind, true);
                    (sort.link, links.count) = (link, links.count.max(index + 1));
                }
            });
        }
        kernel::run(FindWays(summary, &mut links.sorts[..links.count]));
        fits.then_some(links)
    }

    #[inline(always)]
    pub fn sorts(&self) -> &[Sort] {
        &self.sorts[..self.count]
    }
}

struct FindWays<'a>(Summary<'a>, &'a mut [Sort]);

impl Task for FindWays<'_> {
    type Output = ();
    const IS_LARGE: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) {
        for sort in self.1 {
            for (ways, patterns) in sort.ways.as_chunks_mut().0.iter_mut().zip(self.0.patterns_by_fours()) {
                *ways = V::members(patterns, &sort.kinds).to_le_bytes();
            }
        }
    }
}

/// The bit of a step to a neighbour in a lane of [`buffer::LINKS`], or 0 for any other step.
#[inline(always)]
pub fn way((rows, cols): (i8, i8)) -> u32 {
    direction((rows.into(), cols.into())).map_or(0, |way| 1 << way)
}

impl Reading<'_> {
    /// Fills [`buffer::LINKS`].
    #[inline(always)]
    pub fn read_links<T: Totals>(&self, workspace: Workspace<T>, sort: &Sort) {
        let (frame, size, summary) = (self.frame, self.graph.size(), self.graph.links.summary());
        let (window, ends, patterns) = (frame.window(self.corner), summary.ends(), summary.patterns().len());
        let table = &sort.ways.as_chunks().0[..patterns.div_ceil(16)];
        let (mut lane, mut index) = (window.lane, window.index(size));
        for line in 0..window.lines as u32 {
            let numbers = bytes_from(ends, index).map(|byte| byte >> PATTERN_SHIFT);
            let parity = (window.first.row + i64::from(line)) as usize % 2;
            let factor = if self.graph.settings.topology.layout.shifts_rows() { 1 << (8 * parity) } else { 1 };
            workspace.set(
                buffer::LINKS,
                lane,
                T::widen(&T::look_up(table, &numbers)).and(T::splat(0xff)).times(T::splat(factor)),
            );
            if patterns == UNLISTED {
                for col in ones(T::widen(&numbers).equal(T::splat(UNLISTED as u32)).bits() & window.cols) {
                    workspace.set_lane(
                        buffer::LINKS,
                        lane + col as usize,
                        factor * self.ways_from(window.first.cell(line, col), sort),
                    );
                }
            }
            (lane, index) = (lane + frame.pitch(parity), index + i64::from(size.cols()));
        }
        if sort.link.meaning == LinkMeaning::Wall && self.stencil.has_corners {
            self.close_corners(workspace);
        }
    }

    /// For a cell whose pattern is not listed.
    #[inline(never)]
    fn ways_from(&self, cell: Cell, sort: &Sort) -> u32 {
        let size = self.graph.size();
        let has_link = |to: Cell| size.contains(to) && sort.kinds.contains(self.graph.links.kind(cell, to));
        NEIGHBOURS
            .iter()
            .filter(|&&step| size.contains(cell) && has_link(cell.offset(step)))
            .map(|&step| way(step))
            .sum()
    }

    /// A diagonal step has a wall of its own if there is one on each way round by its sides.
    #[inline(always)]
    fn close_corners<T: Totals>(&self, workspace: Workspace<T>) {
        let rows = self.frame.outer();
        let walls = workspace.rows(buffer::LINKS, &rows, 0);
        for step @ (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let [along, across, diagonal] = [(down, 0), (0, right), step].map(way);
            let (along, across, diagonal) = (T::splat(along), T::splat(across), T::splat(diagonal));
            let below = workspace.rows(buffer::LINKS, &rows, self.frame.distance((down, 0)));
            let beside = workspace.rows(buffer::LINKS, &rows, right.into());
            for row in 0..rows.len() {
                let own = walls.get(row);
                let first = own.and(along).or(below.get(row).and(across)).has(along.or(across));
                let second = own.and(across).or(beside.get(row).and(along)).has(along.or(across));
                walls.set(row, own.or(first.and(second).and(diagonal)));
            }
        }
    }
}
