//! Fields: making them, and stepping down them. While one is made its entries are unsigned, so that no route is the most.

use allocator_api2::alloc::Allocator;

use super::flood::levels;
use super::{Accelerator, Family};
use crate::board::Obstacles;
use crate::graph::Graph;
use crate::model::{Cell, Distance, Error, Field, Side, TOO_FAR, knight};
use crate::search::bits::tiled::Order;
use crate::search::scalar::follow;
use crate::search::{Flood, Scratch, blocks, lines, scalar};

/// Writes every cell's distance, or `absent` where it has none.
pub fn field<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    absent: i32,
    field: &mut [i32],
) -> Result<(), Error> {
    let (field, mut is_too_far): (&mut [u32], _) = (bytemuck::cast_slice_mut(field), false);
    field.fill(absent as u32);
    let is_special =
        |&start: &Cell| flood.side == Side::Forward && graph.could_block_itself() && graph.is_marked(start);
    for (run, seeds) in flood.seeds.split(is_special).filter(|seeds| !seeds.is_empty()).enumerate() {
        is_too_far |= lower_entries(graph, scratch, Flood { seeds, ..flood }, field, run == 0)?;
    }
    for &start in flood.seeds.iter().filter(|start| is_special(start)) {
        is_too_far |=
            lower_entries(&graph.for_mover(start), scratch, Flood { seeds: &[start], ..flood }, field, false)?;
    }
    // A goal that cannot be landed on is still no moves from itself.
    flood.seeds.iter().for_each(|&seed| field[graph.size().index(seed)] = 0);
    check(field, is_too_far)
}

/// Says whether any total was [`TOO_FAR`]. `is_blank` says that no entry has a total yet.
#[inline(never)]
fn lower_entries<A: Allocator + Clone>(
    graph: &Graph,
    scratch: &mut Scratch<A>,
    flood: Flood,
    field: &mut [u32],
    is_blank: bool,
) -> Result<bool, Error> {
    if Family::of(graph) == Family::General {
        let done = match graph.piece.properties().has_slides {
            true => Accelerator::Lines.attempt(|| lines::field(graph, scratch, flood, field))?,
            false => Accelerator::Blocks.attempt(|| blocks::field(graph, scratch, flood, field))?,
        };
        return done.map_or_else(|| scalar::field(graph, scratch, flood, field), |()| Ok(false));
    }
    // A level of a flood by short steps has few cells in each tile, and each has to be written on its own.
    if blocks::floods_sooner(graph.piece, graph.size())
        && Accelerator::Blocks.attempt(|| blocks::spare_field(graph, scratch, flood, field))?.is_some()
    {
        return Ok(false);
    }
    let size = graph.size();
    levels(graph, scratch, flood, Order::Any, &mut |patch, depth| {
        let field = &mut *field;
        match is_blank {
            true => patch.each_cell(|cell| field[size.index(cell)] = depth),
            false => patch.each_cell(|cell| field[size.index(cell)] = depth.min(field[size.index(cell)])),
        }
    })
    .map(|()| false)
}

/// Lowers every entry to the least of a seed's value plus the distance to it.
pub fn relax<A: Allocator + Clone>(graph: &Graph, scratch: &mut Scratch<A>, field: &mut [i32]) -> Result<(), Error> {
    field.iter_mut().for_each(|entry| *entry = Distance::Unreachable.code().max(*entry));
    let field = bytemuck::cast_slice_mut(field);
    let by_blocks = Accelerator::Blocks.attempt(|| blocks::relax(graph, scratch, field))?;
    let is_too_far = by_blocks.is_none() && scalar::relax(graph, scratch, field)?;
    check(field, is_too_far)
}

fn check(field: &[u32], may_be_too_far: bool) -> Result<(), Error> {
    if may_be_too_far && field.contains(&TOO_FAR) { Err(Error::TooLarge) } else { Ok(()) }
}

/// The best move: by cost plus entry, then by how near it lands to `towards`, then by row and column.
#[inline(always)]
pub fn step_down(graph: &Graph, field: Field, from: Cell, towards: Option<Cell>) -> Option<Cell> {
    let is_plain = graph.is_classic && graph.view.table().is_plain() && Accelerator::Bits.is_on();
    let goal = towards.filter(|_| is_plain && graph.piece.properties().is_knight);
    goal.and_then(|goal| knight_step_down(graph, field, from, goal))
        .or_else(|| follow::step_down(graph, field, from, towards))
}

/// Where all moves cost the same, the best is the first in the tie-break's order that has the least entry, unless something
/// stands on all such cells. That takes a third of the time (`the next move of 100 units`).
#[inline(always)]
fn knight_step_down(graph: &Graph, field: Field, from: Cell, goal: Cell) -> Option<Cell> {
    let (mut least, open) = (u32::MAX, graph.view.landable());
    for rule in &knight::RULES {
        least = least.min(field.entry(from.offset(rule.step)));
    }
    let is_downhill = least < field[from].max(0) as u32;
    is_downhill
        .then(|| knight::next_on_route(from, goal, |cell| field.entry(cell) == least && open.is_open(cell)))?
        // A blocked goal may be captured, and may rank first.
        .filter(|_| least > 0 || !graph.view.has_captures())
}
