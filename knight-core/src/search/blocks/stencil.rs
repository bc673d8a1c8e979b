//! A piece's rules as seen from the cell whose total they may lower, in the board's own rows and columns.

use super::workspace::{self, buffer};
use crate::board::summary::direction;
use crate::graph::any_crossing;
use crate::kernel::TERMS;
use crate::model::{Cell, CompactRule, Flags, Layout, Offset, Settings, Side};

/// How far a step or a leg may reach. More would leave a block too little room inside its margin.
const MOST_RADIUS: u32 = 3;

/// A move is stopped where the lane of a buffer at an offset has any of some bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Test {
    pub buffer: u8,
    pub offset: Offset,
    pub bits: u16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Term {
    /// Where the move comes from, or going backward, where it lands.
    pub source: Offset,
    pub cost: u8,
    /// On shifted hexes, the parity of the lines for which it holds, unless it holds for both.
    parity: Option<u8>,
    /// (0, 0) is none.
    legs: [Offset; 4],
    /// Cells, each with a bit for every direction in which a wall from it stops the move.
    walls: [(Offset, u8); 6],
}

impl Term {
    /// `parity` is that of the line that it is for.
    #[cold]
    fn new(layout: Layout, rule: &CompactRule, side: Side, parity: i32) -> Option<Self> {
        let own = if side == Side::Forward { (rule.step.0.into(), rule.step.1.into()) } else { (0, 0) };
        let on_board = |(rows, cols): (i32, i32)| {
            let (rows, cols) = layout.on_board(Cell::new(parity, parity), (rows - own.0, cols - own.1));
            (rows as i8, cols as i8)
        };
        let place = |(rows, cols): Offset| on_board((rows.into(), cols.into()));
        let source = place(if side == Side::Forward { (0, 0) } else { rule.step });
        let mut term = Self { source, cost: rule.cost, ..Self::default() };
        term.legs.iter_mut().zip(rule.legs()).for_each(|(leg, &offset)| *leg = place(offset));
        any_crossing(layout, rule.step, rule.legs(), |from, to| {
            let (from, to) = (on_board(from), on_board(to));
            let way = direction((i64::from(to.0) - i64::from(from.0), i64::from(to.1) - i64::from(from.1)));
            let entry = term.walls.iter_mut().find(|&&mut (offset, ways)| ways == 0 || offset == from);
            way.zip(entry).into_iter().for_each(|(way, entry)| *entry = (from, entry.1 | 1 << way));
            false
        });
        // From the landing, a leg on the landing itself would look like none.
        (rule.range == 1 && !rule.legs().contains(&rule.step)).then_some(term)
    }

    /// Where its move starts, and the step.
    #[inline(always)]
    pub fn ends(&self, side: Side) -> (Offset, Offset) {
        if side == Side::Forward { (self.source, (-self.source.0, -self.source.1)) } else { ((0, 0), self.source) }
    }

    /// All that can stop its move, and how many those are. The rest stop nothing.
    #[inline(never)]
    pub fn tests(&self, has_walls: bool) -> ([Test; 12], usize) {
        let (mut tests, mut count) = ([Test::default(); _], 0);
        let mut add = |buffer: usize, offset: Offset, bits: u16| {
            (tests[count], count) = (Test { buffer: buffer as u8, offset, bits }, count + 1);
        };
        self.parity.into_iter().for_each(|parity| add(buffer::PARITY, (0, 0), 2 >> parity));
        for &leg in self.legs.iter().take_while(|&&leg| leg != (0, 0)) {
            add(buffer::GROUND, leg, workspace::bits_of(Flags::IMPASSABLE) as u16);
        }
        for &(offset, ways) in self.walls.iter().take_while(|&&(_, ways)| has_walls && ways != 0) {
            add(buffer::LINKS, offset, ways.into());
        }
        (tests, count)
    }

    /// A leg has to be within the margin as seen from either end of its move.
    fn radius(&self) -> u32 {
        let gap = |a: Offset, b: Offset| u32::from(a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)));
        self.legs
            .iter()
            .map(|&leg| gap(leg, (0, 0)).max(gap(leg, self.source)))
            .fold(gap(self.source, (0, 0)), u32::max)
    }
}

/// The inner loop is compiled for these numbers of plain terms, and of terms that have weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    FourPlain,
    SixPlain,
    EightPlain,
    FourOfEach,
    FourWeighted,
    EightWeighted,
}

impl Form {
    /// A form for the same terms, of the few that a slow kernel has.
    #[inline(always)]
    pub fn widest(self, has_turns: bool) -> Self {
        let is_plain = matches!(self, Self::FourPlain | Self::SixPlain | Self::EightPlain);
        if is_plain && !has_turns { Self::EightPlain } else { Self::EightWeighted }
    }

    /// The same terms, all with weights.
    #[inline(always)]
    pub fn weighted(self) -> Self {
        if matches!(self, Self::FourPlain | Self::FourWeighted) { Self::FourWeighted } else { Self::EightWeighted }
    }
}

#[derive(Clone, Copy)]
pub struct Stencil {
    /// Some are repeated, to fill the form.
    pub terms: [Term; TERMS],
    pub form: Form,
    /// Where each rule leads on this side, from a line of either parity.
    pub steps: [[Offset; TERMS]; 2],
    pub radius: u8,
    /// Whether two walls that meet at a corner stop some move which neither would.
    pub has_corners: bool,
}

impl Stencil {
    /// `None` if the piece slides, or has too many or too long moves. It leaves out the rules that only capture.
    #[cold]
    pub fn new(settings: &Settings, side: Side) -> Option<Self> {
        let (layout, rules) = (settings.topology.layout, settings.piece.compact());
        let (mut terms, mut count) = ([Term::default(); 2 * TERMS], 0);
        for rule in Some(rules).filter(|rules| rules.len() <= TERMS)?.iter().filter(|rule| rule.moves) {
            let [even, odd] = [Term::new(layout, rule, side, 0)?, Term::new(layout, rule, side, 1)?];
            let both =
                [(even, 0), (odd, 1)].map(|(term, parity)| Term { parity: (even != odd).then_some(parity), ..term });
            for &term in &both[..if even == odd { 1 } else { 2 }] {
                // One rule may go from an even line where another goes from an odd one.
                let twin = Term { parity: term.parity.map(|parity| 1 - parity), ..term };
                match terms[..count].iter_mut().find(|other| **other == twin) {
                    Some(other) => other.parity = None,
                    None => (*terms.get_mut(count)?, count) = (term, count + 1),
                }
            }
        }
        let given = terms.get(..count).filter(|terms| (1..=TERMS).contains(&terms.len()))?;
        let cheapest = settings.piece.properties().cheapest;
        let is_plain = |term: &Term| (term.cost, term.parity, term.legs[0]) == (cheapest, None, (0, 0));
        let plain = given.iter().filter(|term| is_plain(term)).count();
        let form = match (plain, count - plain) {
            (..=4, 0) => Form::FourPlain,
            (..=6, 0) => Form::SixPlain,
            (_, 0) => Form::EightPlain,
            _ if count <= 4 => Form::FourWeighted,
            (1..=4, ..=4) => Form::FourOfEach,
            _ => Form::EightWeighted,
        };
        let radius = given.iter().map(Term::radius).max().filter(|&radius| radius <= MOST_RADIUS)? as u8;
        let cuts_corner = |rule: &CompactRule| {
            let is_guarded = rule.legs().contains(&(rule.step.0, 0)) && rule.legs().contains(&(0, rule.step.1));
            any_crossing(layout, rule.step, rule.legs(), |a, b| {
                (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) == (1, 1)
                    && !(is_guarded && (a, b) == ((0, 0), (rule.step.0.into(), rule.step.1.into())))
            })
        };
        let has_corners = layout == Layout::Square && rules.iter().any(cuts_corner);
        let mut stencil = Self { terms: [Term::default(); TERMS], form, steps: [[(0, 0); _]; _], radius, has_corners };
        for (parity, steps) in (0..).zip(&mut stencil.steps) {
            for (step, rule) in steps.iter_mut().zip(settings.piece.oriented(side)) {
                let (rows, cols) = layout.on_board(Cell::new(parity, parity), (rule.step.0.into(), rule.step.1.into()));
                *step = (rows as i8, cols as i8);
            }
        }
        for (half, is_first) in
            stencil.terms.chunks_mut(if form == Form::FourOfEach { 4 } else { TERMS }).zip([true, false])
        {
            let wanted = given.iter().filter(|term| form != Form::FourOfEach || is_plain(term) == is_first);
            half.iter_mut().zip(wanted.cycle()).for_each(|(entry, &term)| *entry = term);
        }
        Some(stencil)
    }

    /// The terms that have weights in a form.
    #[inline(always)]
    pub fn weighted(&self, form: Form) -> &[Term] {
        match form {
            Form::FourOfEach => &self.terms[4..],
            Form::FourWeighted => &self.terms[..4],
            Form::EightWeighted => &self.terms,
            _ => &[],
        }
    }
}
