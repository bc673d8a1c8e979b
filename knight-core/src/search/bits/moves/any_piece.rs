use core::ops::Range;

use super::leaper::{self, Movers, ShortLeaps};
use super::scalar::{Choice, Selection};
use super::slider::{self, Slides};
use super::{Depths, FrontierWriter, MoveGenerator};
use crate::board::{Corner, Obstacles, SIDE};
use crate::graph::Graph;
use crate::kernel::Vector;
use crate::model::{Cell, CompactRule, LowerBound, Side};
use crate::tiles::{Bitmap, Direction, Padded, Plane, TileId, read};
use crate::tuning::cost;

/// Any piece, on tiles with a lane for each row. It makes the moves that are no capture, and takes no notice of costs.
///
/// Short leaps, which most pieces have nothing but, move together in [`leaper`], and slides without limit go from tile
/// to tile in [`slider`]. Every other rule is [scattered](scatter) on its own.
pub struct AnyPiece<'a> {
    graph: &'a Graph<'a>,
    /// For each side: its rules, the short leaps among them, and the leg sets whose masks are kept in the tiles' pages.
    rules: [&'a [CompactRule]; 2],
    short_leaps: [ShortLeaps; 2],
    kept_legs: [Range<u8>; 2],
    first_leg_slot: usize,
}

pub struct Buffers {
    movers: Movers,
    block: Padded,
}

impl<'a> AnyPiece<'a> {
    /// A page's slots, without a slider's: as many as the bits of a label on the largest board.
    pub const MOST_SLOTS: usize = 32;

    pub fn new(graph: &'a Graph<'a>) -> Self {
        Self::with_rules(graph, [Side::Forward, Side::Backward].map(|side| graph.piece.oriented(side)))
    }

    /// The forward side also takes every move backwards.
    pub fn both_ways(graph: &'a Graph<'a>) -> Self {
        let (piece, properties) = (graph.piece, graph.piece.properties());
        Self::with_rules(graph, [if properties.is_symmetric { piece.compact() } else { piece.both_ways() }, &[]])
    }

    #[inline(never)]
    fn with_rules(graph: &'a Graph<'a>, rules: [&'a [CompactRule]; 2]) -> Self {
        let properties = graph.piece.properties();
        let first_leg_slot = if properties.has_unlimited_slides { slider::SLOTS } else { 0 };
        let short_leaps = [ShortLeaps::NONE; 2];
        let mut generator = Self { graph, rules, short_leaps, kept_legs: [0..0, 0..0], first_leg_slot };
        let room = (Self::MOST_SLOTS - 1 - generator.depth_bits(u32::MAX).len()).min(leaper::MOST_LEG_SETS);
        let [forward, both] = properties.leg_sets.map(|sets| sets.min(room as u8));
        generator.kept_legs = [0..if rules[Side::Backward].is_empty() { both } else { forward }, forward..both];
        for (leaps, rules) in generator.short_leaps.iter_mut().zip(rules) {
            leaps.extend(rules, both);
        }
        generator
    }

    /// The most slots that a search with this generator takes for each tile, labels included.
    pub fn most_slots(has_unlimited_slides: bool) -> usize {
        Self::MOST_SLOTS + usize::from(has_unlimited_slides) * slider::SLOTS
    }

    /// The cells of a tile that have a passable cell at an offset.
    #[inline(always)]
    fn passable_at<V: Vector>(&self, corner: Corner, rows: i32, cols: i32) -> Bitmap<V, 2> {
        let mut planes = [Plane::EMPTY; 2];
        read(self.graph.view.passable().source(), corner.offset(rows.into(), cols.into()), false, &mut planes);
        Bitmap::load(&planes)
    }

    /// A long leap, one whose legs are not kept, or a slide with a limit.
    #[inline(always)]
    fn spread_rule<V: Vector>(
        &self,
        rule: &CompactRule,
        mut movers: Bitmap<V, 2>,
        id: TileId,
        block: &mut Padded,
        writer: &mut FrontierWriter<2>,
    ) {
        let corner = writer.tiling.corner(writer.tiling[id].position);
        for &(rows, cols) in rule.legs() {
            movers = movers & self.passable_at(corner, rows.into(), cols.into());
        }
        for steps in 1..=i32::from(rule.range) {
            let (rows, cols) = (steps * i32::from(rule.step.0), steps * i32::from(rule.step.1));
            block.set(movers);
            scatter(
                block,
                (rows, cols),
                id,
                writer,
                #[inline(always)]
                |writer, to, landings: Bitmap<V, 2>| writer.write(to, landings),
            );
            if steps < rule.range.into() {
                movers = movers & self.passable_at(corner, rows, cols);
            }
        }
    }
}

impl MoveGenerator<2> for AnyPiece<'_> {
    type Buffers = Buffers;

    #[inline(always)]
    fn buffers() -> Buffers {
        Buffers { movers: Movers::EMPTY, block: Padded::EMPTY }
    }

    #[inline(always)]
    fn slots(&self) -> usize {
        self.first_leg_slot + usize::from(self.kept_legs[Side::Backward].end)
    }

    fn prepare(&self, corner: Corner, slots: &mut [[Plane; 2]]) {
        let (slides, masks) = slots.split_at_mut(self.first_leg_slot);
        if let Some(slots) = slides.first_chunk_mut() {
            slider::prepare(&self.graph.view, corner, slots);
        }
        leaper::prepare(self.graph.piece.both_ways(), &self.graph.view.passable(), corner, masks);
    }

    #[inline(always)]
    fn spread<V: Vector>(
        &self,
        cells: Bitmap<V, 2>,
        id: TileId,
        buffers: &mut Buffers,
        writer: &mut FrontierWriter<2>,
    ) {
        let (rules, short_leaps) = (self.rules[writer.side], &self.short_leaps[writer.side]);
        if short_leaps.len() > 0 {
            let masks = &writer.pages.slots(id)[self.first_leg_slot..];
            buffers.movers.set(cells, self.kept_legs[writer.side].clone(), masks);
            short_leaps.spread(cells, &buffers.movers, id, writer);
        }
        if short_leaps.len() == rules.len() {
            return;
        }
        let is_short = |rule: &CompactRule| leaper::is_short(rule, self.kept_legs[Side::Backward].end);
        for rule in rules.iter().filter(|rule| rule.moves && !is_short(rule) && rule.range != CompactRule::UNLIMITED) {
            self.spread_rule(rule, cells, id, &mut buffers.block, writer);
        }
        if self.has_unlimited_slides() {
            writer.slides = Slides::begin(cells, id, &mut writer.pages);
        }
    }

    #[inline(always)]
    fn has_unlimited_slides(&self) -> bool {
        self.first_leg_slot > 0
    }

    #[inline(always)]
    fn slide<V: Vector>(&self, buffers: &mut Buffers, writer: &mut FrontierWriter<2>) {
        slider::cross_tile::<V>(self.rules[writer.side], &mut buffers.block, writer);
    }

    /// Where every move can be taken back, neighbours differ by one level at most.
    #[inline(always)]
    fn depth_bits(&self, limit: u32) -> Range<u32> {
        let (properties, deepest) = (self.graph.piece.properties(), self.graph.view.size().cells() as u32);
        0..if properties.is_symmetric { 2 } else { u32::BITS - deepest.min(limit).leading_zeros() }
    }

    #[inline(always)]
    fn bound(&self) -> &LowerBound {
        self.graph.piece.bound()
    }

    fn spread_cost(&self) -> u32 {
        let kept_legs = self.kept_legs[Side::Backward].end;
        let price = |rule: &CompactRule| match rule.range {
            CompactRule::UNLIMITED => 0,
            _ if leaper::is_short(rule, kept_legs) => cost::SHORT_LEAP_IN_QUARTERS,
            range => 4 * cost::SCATTER * (u32::from(range) + rule.legs().len() as u32),
        };
        cost::SPREAD + self.rules[Side::Forward].iter().map(price).sum::<u32>() / 4
    }

    fn tile_cost(&self) -> u32 {
        cost::NEW_TILE + cost::SLOT * self.slots() as u32
    }

    #[inline(always)]
    fn select(&self, selection: &mut Selection, from: Cell, goal: Cell, depths: &mut impl Depths, depth: u32) -> u32 {
        if depth == 0 && self.has_unlimited_slides() {
            // The last move is known to be legal, so no line need be followed.
            let choice = |(rule, way): (u8, &CompactRule)| {
                Some(Choice { rule, steps: way.steps_across(from.offset_to(goal))?, landing: goal, cost: 1 })
            };
            *selection = Selection::made((0..).zip(self.graph.piece.compact()).find_map(choice));
            return cost::choosing(self.rules[Side::Forward].len() as u32);
        }
        selection.advance(
            self.graph,
            from,
            goal,
            #[inline(always)]
            |rule, cell| (rule.moves && depths.is_at(cell, depth)).then_some(1),
        )
    }
}

/// Moves a tile's block by an offset within ±31, and writes what stays in the tile. `land` gets each neighbour's part.
#[inline(always)]
pub(super) fn scatter<V: Vector>(
    block: &Padded,
    (rows, cols): (i32, i32),
    id: TileId,
    writer: &mut FrontierWriter<2>,
    mut land: impl FnMut(&mut FrontierWriter<2>, TileId, Bitmap<V, 2>),
) {
    let (down, right) = (rows.signum(), cols.signum());
    writer.write(id, block.moved::<V, 2>(rows, cols));
    let neighbours = [(down, right), (down, 0), (0, right)];
    for &(down, right) in &neighbours[..if down == 0 || right == 0 { 1 } else { 3 }] {
        let landings = block.moved::<V, 2>(rows - down * SIDE as i32, cols - right * SIDE as i32);
        if landings.any() {
            let to = writer.neighbour(id, Direction::new(down, right));
            land(writer, to, landings);
        }
    }
}
