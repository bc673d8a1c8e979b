//! What links do to a step: walls, roads and tolls.

use super::{Graph, Ground};
use crate::board::summary::HAS_FAR_LINK;
use crate::model::{ByteSet, Cell, CompactRule, Layout, Link, LinkMeaning, Offset, Side};

/// An offset from the cell that a step leaves.
type Place = (i32, i32);

/// Whether `holds` for any of the pairs of places between which a wall stops a step.
#[inline(always)]
pub fn any_crossing(
    layout: Layout,
    step: Offset,
    legs: &[Offset],
    mut holds: impl FnMut(Place, Place) -> bool,
) -> bool {
    let widen = |&(rows, cols): &(i8, i8)| (i32::from(rows), i32::from(cols));
    let length = |(rows, cols): Place| layout.squared_length((rows.into(), cols.into()));
    let (step, legs) = (widen(&step), legs.iter().map(widen));
    let mut any = holds((0, 0), step);
    for leg in legs.clone() {
        any |= holds((0, 0), leg) || length(step) < length(leg) && holds(step, leg);
        for further in legs.clone().chain([step]).filter(|&further| length(leg) < length(further)) {
            any |= holds(leg, further);
        }
    }
    any
}

impl Graph<'_> {
    #[inline(always)]
    pub fn has_links(&self, meaning: LinkMeaning) -> bool {
        !self.is_classic && self.links.kinds().intersects(self.settings.links.kinds(meaning))
    }

    /// The kinds of link that the board has, with this meaning.
    #[inline]
    pub fn link_kinds(&self, meaning: LinkMeaning) -> ByteSet {
        self.links.kinds().intersection(self.settings.links.kinds(meaning))
    }

    /// The bits of [a cell's byte](crate::board::Links::ends) of which each end of a portal has some.
    #[inline(always)]
    pub fn portal_bits(&self) -> u8 {
        let may_have =
            |is_far| self.links.summary().kinds_of(is_far).intersects(self.settings.links.kinds(LinkMeaning::Portal));
        if may_have(false) { u8::MAX } else { HAS_FAR_LINK * u8::from(may_have(true)) }
    }

    /// Whether a cell may be an end of a portal.
    #[inline(always)]
    pub fn may_have_portal(&self, cell: Cell) -> bool {
        self.links.ends().get(self.size().index(cell)).is_some_and(|&ends| ends != 0 && ends & self.portal_bits() != 0)
    }

    /// Whether some link changes what a rule's own step does.
    #[inline]
    pub fn has_step_links(&self) -> bool {
        [LinkMeaning::Wall, LinkMeaning::Road, LinkMeaning::Toll].into_iter().any(|meaning| self.has_links(meaning))
    }

    #[inline(always)]
    pub fn link(&self, from: Cell, to: Cell) -> Link {
        self.settings.links.get(self.links.kind(from, to))
    }

    /// The far end and the cost of each link of one meaning that leaves a cell, or going backward, that comes to it.
    #[inline]
    pub(super) fn links_at(&self, cell: Cell, side: Side, meaning: LinkMeaning) -> impl Iterator<Item = (Cell, u8)> {
        let links = self.links.at(cell, side).map(|(other, kind)| (other, self.settings.links.get(kind)));
        links.filter(move |(_, link)| link.meaning == meaning).map(|(other, link)| (other, link.cost))
    }

    /// What a rule pays to land by a step between two cells, or `None` if a wall stops that step.
    #[inline(never)]
    pub(super) fn linked_step(&self, rule: &CompactRule, from: Cell, to: Cell, landing: Ground) -> Option<u32> {
        let topology = self.settings.topology;
        let is_stopped_at = |(down, right): Place| {
            let cell = |(rows, cols): Place| topology.add(self.size(), from, (down + rows, right + cols));
            let is_wall: &dyn Fn(Place, Place) -> bool = &|a: Place, b: Place| {
                cell(a).zip(cell(b)).is_some_and(|(a, b)| self.link(a, b).meaning == LinkMeaning::Wall)
            };
            any_crossing(topology.layout, rule.step, rule.legs(), |a, b| {
                // Walls leave no gap at a corner.
                let by_way_of = |corner: Place| is_wall(a, corner) || is_wall(corner, b);
                let is_diagonal = topology.layout == Layout::Square && (b.0 - a.0).abs() == 1 && (b.1 - a.1).abs() == 1;
                is_wall(a, b) || is_diagonal && by_way_of((a.0, b.1)) && by_way_of((b.0, a.1))
            })
        };
        if self.has_links(LinkMeaning::Wall) && self.cover().any(is_stopped_at) {
            return None;
        }
        let (Link { meaning, cost }, factor) = (self.link(from, to), u32::from(rule.cost));
        Some(match meaning {
            LinkMeaning::Road => factor * u32::from(cost),
            LinkMeaning::Toll => factor * u32::from(landing.cost) + u32::from(cost),
            _ => factor * u32::from(landing.cost),
        })
    }
}
