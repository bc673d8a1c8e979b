//! A piece's rules as seen from the cell whose total they may lower.

use super::clock::Clock;
use super::links::way;
use super::workspace::{self, buffer};
use crate::graph::any_crossing;
use crate::kernel::{TERMS, Totals, Vector};
use crate::model::{Cell, CompactRule, Flags, Layout, Offset, Settings, Side};

/// How far a step or a leg may reach. More would leave a block too little room inside its margin.
const MOST_RADIUS: u8 = 3;

/// A move is stopped where the lane of a buffer at an offset has any of some bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Test {
    pub buffer: u8,
    pub offset: Offset,
    bits: u16,
}

impl Test {
    #[inline(always)]
    pub fn bits(self, has_walls: bool) -> u32 {
        if has_walls || usize::from(self.buffer) != buffer::LINKS { self.bits.into() } else { 0 }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Term {
    /// Where the move comes from, or going backward, where it lands.
    pub source: Offset,
    pub cost: u8,
    /// Its step's bits in [`buffer::LINKS`].
    pub way: u16,
    /// For its legs and then for walls, with how many are the first and how many are both. The rest stop nothing.
    tests: [Test; 10],
    counts: [u8; 2],
}

impl Term {
    /// On shifted columns, it is for those of one `parity`. `None` if it has too many tests to leave room for that one's.
    #[cold]
    fn new(layout: Layout, rule: &CompactRule, side: Side, parity: i32) -> Option<Self> {
        let widen = |(rows, cols): Offset| (i32::from(rows), i32::from(cols));
        let own = if side == Side::Forward { widen(rule.step) } else { (0, 0) };
        let place = |(rows, cols): (i32, i32)| match layout.shifts_cols() {
            true => on_board(layout, parity, (rows - own.0, cols - own.1)),
            false => ((rows - own.0) as i8, (cols - own.1) as i8),
        };
        let ways = |from: (i32, i32), to: (i32, i32)| {
            let way = |parity: i32| way(on_board(layout, parity, (to.0 - from.0, to.1 - from.1))) as u16;
            if layout.shifts_rows() { way(0) | way(1) << 8 } else { way(parity + from.1 - own.1) }
        };
        let source = place(if side == Side::Forward { (0, 0) } else { widen(rule.step) });
        let mut term = Self { source, cost: rule.cost, way: ways((0, 0), widen(rule.step)), ..Self::default() };
        for &leg in rule.legs() {
            term.add(buffer::GROUND, place(widen(leg)), workspace::bits_of(Flags::IMPASSABLE) as u16);
        }
        any_crossing(layout, rule.step, rule.legs(), |from, to| {
            term.add(buffer::LINKS, place(from), ways(from, to));
            false
        });
        (usize::from(term.counts[1]) < term.tests.len()).then_some(term)
    }

    /// Any but a test for walls goes first.
    #[cold]
    fn add(&mut self, buffer: usize, offset: Offset, bits: u16) {
        let (tests, is_for_walls) = (&mut self.tests, buffer == buffer::LINKS);
        if let Some(test) =
            tests.iter_mut().find(|test| (usize::from(test.buffer), test.offset) == (buffer, offset) && test.bits != 0)
        {
            test.bits |= bits;
        } else if bits != 0 {
            let last = usize::from(self.counts[1]);
            tests[last] = Test { buffer: buffer as u8, offset, bits };
            tests[..=last].rotate_right(usize::from(!is_for_walls));
            self.counts = [self.counts[0] + u8::from(!is_for_walls), self.counts[1] + 1];
        }
    }

    /// All that can stop its move, by twos. There is at least one such pair.
    #[inline(always)]
    pub fn tests(&self, has_walls: bool) -> &[[Test; 2]] {
        &self.tests.as_chunks().0[..self.counts[usize::from(has_walls)].div_ceil(2).max(1).into()]
    }
}

/// The board's rows and columns that an offset spans from a line of some parity.
#[inline(never)]
fn on_board(layout: Layout, parity: i32, offset: (i32, i32)) -> Offset {
    let (rows, cols) = layout.on_board(Cell::new(parity, parity), offset);
    (rows as i8, cols as i8)
}

/// The inner loop is compiled for these numbers of plain terms, and of terms that have weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    FourPlain,
    SixPlain,
    EightPlain,
    FourOfEach,
    FourWeighted,
    SixWeighted,
    EightWeighted,
}

impl Form {
    /// The same terms, all with weights.
    #[inline(always)]
    pub fn weighted(self) -> Self {
        match self {
            Self::FourPlain | Self::FourWeighted => Self::FourWeighted,
            Self::SixPlain | Self::SixWeighted => Self::SixWeighted,
            _ => Self::EightWeighted,
        }
    }

    /// Itself, or one with the same terms repeated where it is too rare to be worth its code.
    #[inline(always)]
    pub fn compiled<V: Vector, T: Totals>(self, clock: Option<Clock>) -> Self {
        let times_each_move = clock.map(|clock| clock.times_each_move);
        match (self, times_each_move) {
            (Self::FourPlain | Self::SixPlain | Self::EightPlain, None) if V::IS_PORTABLE => Self::EightPlain,
            _ if V::IS_PORTABLE => Self::EightWeighted,
            (Self::FourWeighted | Self::SixWeighted, _) if !T::IS_NARROW => Self::EightWeighted,
            (Self::FourWeighted, Some(false)) => Self::SixWeighted,
            (Self::SixWeighted, Some(true)) | (Self::FourOfEach, Some(_)) => Self::EightWeighted,
            _ => self,
        }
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
        let from_either_line =
            |&(rows, cols): &Offset| (0..2).map(move |parity| on_board(layout, parity, (rows.into(), cols.into())));
        // A leg has to be within the margin as seen from either end of its move.
        let offsets = settings
            .piece
            .both_ways()
            .iter()
            .flat_map(|rule| rule.legs().iter().chain([&rule.step]))
            .flat_map(from_either_line);
        let radius = offsets.map(|(rows, cols)| rows.unsigned_abs().max(cols.unsigned_abs())).max()?;
        if radius > MOST_RADIUS || rules.len() > TERMS || settings.piece.properties().has_slides {
            return None;
        }
        let (mut terms, mut count) = ([(Term::default(), None); TERMS + 2], 0);
        for rule in rules.iter().filter(|rule| rule.moves) {
            for parity in 0..1 + i32::from(layout.shifts_cols()) {
                // One rule may go from an even column where it, or another, goes from an odd one.
                let term = Term::new(layout, rule, side, parity)?;
                match terms[..count].iter_mut().find(|other| **other == (term, Some(1 - parity))) {
                    Some(other) => other.1 = None,
                    None => {
                        (*terms.get_mut(count)?, count) = ((term, layout.shifts_cols().then_some(parity)), count + 1)
                    }
                }
            }
        }
        let given = terms.get_mut(..count).filter(|terms| (1..=TERMS).contains(&terms.len()))?;
        for (term, parity) in &mut *given {
            parity.iter().for_each(|parity| term.add(buffer::PARITY, (0, 0), 2 >> parity));
        }
        let (given, cheapest) = (given.iter().map(|(term, _)| term), settings.piece.properties().cheapest);
        let is_plain = |term: &Term| (term.cost, term.counts[0]) == (cheapest, 0);
        let plain = given.clone().filter(|term| is_plain(term)).count();
        let form = match (plain, count - plain) {
            (..=4, 0) => Form::FourPlain,
            (..=6, 0) => Form::SixPlain,
            (_, 0) => Form::EightPlain,
            _ if count <= 4 => Form::FourWeighted,
            (1..=4, ..=4) => Form::FourOfEach,
            _ => Form::EightWeighted,
        };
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
                *step = on_board(layout, parity, (rule.step.0.into(), rule.step.1.into()));
            }
        }
        for (half, is_first) in
            stencil.terms.chunks_mut(if form == Form::FourOfEach { 4 } else { TERMS }).zip([true, false])
        {
            let wanted = given.clone().filter(|term| form != Form::FourOfEach || is_plain(term) == is_first);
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
            Form::SixWeighted => &self.terms[..6],
            Form::EightWeighted => &self.terms,
            _ => &[],
        }
    }
}
