//! 32 columns of 16 or 32 rows in vector registers, with a lane for each row.

use super::{Bitboard, Query};
use crate::board::{Block, Corner, Layer, Obstacles, SIDE, Source, load_rows};
use crate::graph::Graph;
use crate::kernel::{self, Task, Vector};
use crate::model::{Cell, CompactRule, Piece, Side};
use crate::search::Nearest;
use crate::search::bits::moves::fill;
use crate::tiles::{Bitmap, Padded, Patch, Plane, Spot, read};
use crate::tuning::FEW_LEAPS;

pub(super) struct OnBlock<'a, 'query, const H: usize>(pub &'a mut Query<'query>, pub Corner);

impl<const H: usize> Task for OnBlock<'_, '_, H> {
    type Output = Option<Nearest>;
    const IS_LARGE: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let Self(query, corner) = self;
        if const { V::IS_PORTABLE && H == 1 } {
            return kernel::run(OnBlock::<2>(query, corner));
        }
        let Graph { piece, view, .. } = query.graph;
        let [level, passable] = &mut [Padded::EMPTY; 2];
        let (whole, properties) = (top::<V, H>(Source::Open(&view.size()).block(corner)), piece.properties());
        let transit = top(view.transit().block::<V>(corner));
        let (mut forward, mut backward, mut leaps) = (None, None, [None; 2]);
        if !properties.is_knight {
            let is_plain = view.passable().is_plain() && view.transit().is_plain();
            passable.set(if is_plain { transit } else { read_layer(&view.passable(), corner) });
        }
        if !properties.is_knight && !properties.has_slides && piece.compact().len() <= FEW_LEAPS {
            for (side, masks) in [(Side::Forward, &mut forward), (Side::Backward, &mut backward)] {
                if side == query.flood.side || !query.route.is_empty() {
                    let masks = masks.insert([Bitmap::empty(); FEW_LEAPS]);
                    for (mask, rule) in masks.iter_mut().zip(piece.oriented(side)).filter(|(_, rule)| rule.moves) {
                        *mask = with_clear_legs(whole, rule, passable);
                    }
                    leaps[side] = Some(&*masks);
                }
            }
        }
        query.run::<V, _>(&mut BlockBoard { piece, corner, whole, level, passable, leaps }, transit)
    }
}

struct BlockBoard<'a, V, const H: usize> {
    piece: &'a Piece,
    corner: Corner,
    whole: Bitmap<V, H>,
    level: &'a mut Padded,
    passable: &'a Padded,
    /// For each side of a piece with only a few leaps, the cells on which each may end, as far as its legs go.
    leaps: [Option<&'a [Bitmap<V, H>; FEW_LEAPS]>; 2],
}

#[inline(always)]
fn top<V: Vector, const H: usize>(block: Block<V>) -> Bitmap<V, H> {
    Bitmap(*block.first_chunk().expect("a block has two halves"))
}

/// Only flags need a second layer, so one call serves all of those.
#[inline(always)]
fn read_layer<V: Vector, const H: usize>(layer: &Layer, corner: Corner) -> Bitmap<V, H> {
    let mut planes = [Plane::EMPTY; 2];
    read(layer.source(), corner, false, &mut planes);
    top(Bitmap::load(&planes).0)
}

impl<V: Vector, const H: usize> Bitboard for BlockBoard<'_, V, H> {
    type Set = Bitmap<V, H>;

    #[inline(always)]
    fn empty() -> Self::Set {
        Bitmap::empty()
    }

    #[inline(always)]
    fn any(cells: Self::Set) -> bool {
        cells.any()
    }

    #[inline(always)]
    fn whole(&self) -> Self::Set {
        self.whole
    }

    #[inline(always)]
    fn read<U: Vector>(&self, layer: &Layer) -> Self::Set {
        read_layer(layer, self.corner)
    }

    #[inline(always)]
    fn single(&self, cell: Cell) -> Self::Set {
        let (row, col) = (i64::from(cell.row) - self.corner.row, i64::from(cell.col) - self.corner.col);
        let spot = Spot::in_rows(row as u32, col as u32);
        let (alone, is_top) = (spot.alone::<V>(), V::splat((spot.half as u32).wrapping_sub(1)));
        top([alone & is_top, alone ^ alone & is_top])
    }

    #[inline(always)]
    fn rim(&self, lines: u32) -> Self::Set {
        let mut rows = [u32::MAX; SIDE];
        rows[lines as usize..SIDE - lines as usize].fill(!(u32::MAX << (2 * lines) >> lines));
        top(load_rows::<V>(&rows))
    }

    #[inline(always)]
    fn with_patch(&self, cells: Self::Set, work: impl FnOnce(&Patch)) {
        work(&Patch::Block { corner: self.corner, cells: &cells.planes() });
    }

    #[inline(always)]
    fn step(&mut self, cells: Self::Set, side: Side) -> Self::Set {
        if self.piece.properties().is_knight {
            return knight_step(cells);
        }
        self.level.set(cells);
        let rules = self.piece.oriented(side);
        let Some(masks) = self.leaps[side] else { return step_by_rules(rules, self.level, self.passable) };
        let mut landings = Bitmap::empty();
        for (rule, &mask) in rules.iter().zip(masks) {
            landings = landings | self.level.moved(rule.step.0.into(), rule.step.1.into()) & mask;
        }
        landings
    }
}

/// Those of a leap's `ends` for which its legs are passable.
#[inline(always)]
fn with_clear_legs<V: Vector, const H: usize>(
    mut ends: Bitmap<V, H>,
    rule: &CompactRule,
    passable: &Padded,
) -> Bitmap<V, H> {
    for leg in rule.legs() {
        // From the leg to the landing may be twice as far as any offset of a rule.
        let (rows, cols) = (i32::from(rule.step.0 - leg.0), i32::from(rule.step.1 - leg.1));
        ends =
            if rows.abs().max(cols.abs()) < SIDE as i32 { ends & passable.moved(rows, cols) } else { Bitmap::empty() };
    }
    ends
}

#[inline(always)]
fn step_by_rules<V: Vector, const H: usize>(rules: &[CompactRule], level: &Padded, passable: &Padded) -> Bitmap<V, H> {
    V::out_of_line(
        #[inline(always)]
        || {
            let mut landings = Bitmap::empty();
            for rule in rules.iter().filter(|rule| rule.moves) {
                let (rows, cols) = (i32::from(rule.step.0), i32::from(rule.step.1));
                let (mut ends, mut onward) = (level.moved::<V, H>(rows, cols), passable.moved(rows, cols));
                match rule.range {
                    1 => ends = with_clear_legs(ends, rule, passable),
                    CompactRule::UNLIMITED => ends = fill(ends, onward, (rows, cols)),
                    range => {
                        for steps in 2..=i32::from(range) {
                            ends = ends | level.moved(steps * rows, steps * cols) & onward;
                            onward = onward & passable.moved(steps * rows, steps * cols);
                        }
                    }
                }
                landings = landings | ends;
            }
            landings
        },
    )
}

/// Two columns aside and one row, or one column aside and two rows.
#[inline(always)]
fn knight_step<V: Vector, const H: usize>(cells: Bitmap<V, H>) -> Bitmap<V, H> {
    let one_aside = cells.stepped::<0, 1, 1>() | cells.stepped::<0, -1, 1>();
    let two_aside = cells.stepped::<0, 1, 2>() | cells.stepped::<0, -1, 2>();
    let below = (one_aside.stepped::<1, 0, 1>() | two_aside).stepped::<1, 0, 1>();
    below | (one_aside.stepped::<-1, 0, 1>() | two_aside).stepped::<-1, 0, 1>()
}
