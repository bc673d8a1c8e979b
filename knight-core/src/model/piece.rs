use core::fmt;
use core::hash::{Hash, Hasher};

use super::{CompactRule, Error, LowerBound, Rule, Side, knight};

/// A jump, and the leg that must be on the board and open for it, both as offsets from the cell that it leaves.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// Rows jumped, downwards.
    pub row: i32,
    /// Columns jumped, to the right.
    pub col: i32,
    /// The leg's row. A leg of (0, 0) is no leg.
    pub leg_row: i32,
    /// The leg's column.
    pub leg_col: i32,
}

/// The moves of one kind of piece. The default is the knight.
///
/// Pieces are equal if their [rules](Self::rules) are.
///
/// ```
/// use knight_core::{Piece, Rule};
///
/// let camel = Piece::leaper(1, 3)?;
/// let lance = Piece::with_rules(&[Rule::slide(-1, 0)])?;
/// assert_eq!(Piece::leaper(2, 1)?, Piece::knight());
/// # Ok::<(), knight_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Piece {
    /// The rules in order, and then each of them reversed.
    rules: [CompactRule; 2 * Self::MAX_RULES],
    count: usize,
    bound: LowerBound,
    properties: Properties,
}

/// What the choice of a search depends on.
#[derive(Clone, Copy, Default)]
pub struct Properties {
    pub is_knight: bool,
    /// It steps to its eight neighbours and cuts no corner, and a diagonal step costs between one straight step and two.
    pub is_octile: bool,
    /// Every move can be taken back.
    pub is_symmetric: bool,
    /// The least and the greatest cost of a rule.
    pub cheapest: u8,
    pub dearest: u8,
    /// Some rule only moves, or only captures.
    pub is_divergent: bool,
    /// Some rule has more than one step, and some has any number.
    pub has_slides: bool,
    pub has_unlimited_slides: bool,
    /// A bit for each of [`Piece::AXES`], if all that the piece does is slide both ways along those, at one cost.
    pub axes: u8,
    /// Its steps can add up to any offset.
    pub goes_everywhere: bool,
    /// The different lists of legs: among the rules, and among those and their reverses.
    pub leg_sets: [u8; 2],
    /// How far from its cell a move can land or have a leg, along either axis.
    pub radius: u32,
}

impl Piece {
    /// The most moves that a piece may have.
    pub const MAX_MOVES: usize = Self::MAX_RULES;
    /// The most rules that a piece may have.
    pub const MAX_RULES: usize = 64;
    /// How far a step or a leg may reach along each axis.
    pub const MAX_OFFSET: i32 = 31;
    /// The most rows, and the most columns, that a piece may cover.
    pub const MAX_SIZE: i32 = 16;
    /// The lines of a queen.
    pub(crate) const AXES: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

    /// The knight of chess.
    pub fn knight() -> Self {
        // A `Result` would be one more copy, which would take a new search past the stack's 16 KiB.
        let mut piece = Self::blank();
        piece.fill(&mut leaps(1, 2).iter().map(|&step| step.into())).expect("its moves are within the limits");
        piece
    }

    /// The horse of xiangqi: a knight whose leg is one step along the longer axis.
    pub fn horse() -> Self {
        let moves = leaps(1, 2).map(|leap| Move { leg_row: leap.row / 2, leg_col: leap.col / 2, ..leap });
        Self::with_moves(&moves).expect("its moves are within the limits")
    }

    /// Every (±m, ±n) and (±n, ±m).
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] unless both are from 0 to [`Self::MAX_OFFSET`], and one is above 0.
    pub fn leaper(m: i32, n: i32) -> Result<Self, Error> {
        if m < 0 || n < 0 { Err(Error::Argument) } else { Self::with_moves(&leaps(m, n)) }
    }

    /// A leaper of your own. A jump may be listed with several legs, and any open one allows it.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] unless there are 1 to [`Self::MAX_MOVES`] moves, none of them (0, 0), with every offset
    /// within ±[`Self::MAX_OFFSET`].
    pub fn with_moves(moves: &[Move]) -> Result<Self, Error> {
        Self::new(&mut moves.iter().map(|&step| step.into()))
    }

    /// Any piece. Any one rule allows a move, and where several do, the cheapest counts.
    ///
    /// # Errors
    ///
    /// [`Error::Argument`] unless there are 1 to [`Self::MAX_RULES`] rules, each within the limits of its fields.
    pub fn with_rules(rules: &[Rule]) -> Result<Self, Error> {
        Self::new(&mut rules.iter().copied())
    }

    /// The rules, sorted by step, and without any that another makes needless.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = Rule> {
        self.compact().iter().map(|&rule| rule.into())
    }

    #[inline(always)]
    fn blank() -> Self {
        let (bound, properties) = Default::default();
        Self { rules: [CompactRule::default(); _], count: 0, bound, properties }
    }

    #[cold]
    fn new(rules: &mut dyn ExactSizeIterator<Item = Rule>) -> Result<Self, Error> {
        let mut piece = Self::blank();
        piece.fill(rules).map(|()| piece)
    }

    #[cold]
    fn fill(&mut self, rules: &mut dyn ExactSizeIterator<Item = Rule>) -> Result<(), Error> {
        if !(1..=Self::MAX_RULES).contains(&rules.len()) {
            return Err(Error::Argument);
        }
        // They wait where the reverses will go, which spares the stack.
        let given = Self::MAX_RULES..Self::MAX_RULES + rules.len();
        for (compact, rule) in self.rules[given.clone()].iter_mut().zip(rules) {
            *compact = rule.try_into()?;
        }
        for index in given.clone() {
            // A rule may as well move, or capture, wherever another does so already.
            let (rule, mut widest) = (self.rules[index], self.rules[index]);
            for other in self.rules[given.clone()].iter().filter(|other| other.spans(&rule)) {
                (widest.moves, widest.captures) = (widest.moves | other.moves, widest.captures | other.captures);
            }
            self.add(widest);
        }
        let (rules, reverses) = self.rules.split_at_mut(self.count);
        rules.iter().zip(reverses).for_each(|(rule, reverse)| *reverse = rule.reversed());
        self.properties = self.find_properties();
        self.number_lines();
        self.properties.leg_sets = self.number_leg_sets();
        self.bound = LowerBound::new(self.compact());
        self.properties.goes_everywhere =
            [(0, 1), (0, -1), (1, 0), (-1, 0)].iter().all(|&(rows, cols)| self.bound.moves(rows, cols).is_some());
        Ok(())
    }

    /// Keeps the rules sorted and simple, so that a knight is known however it was given.
    #[cold]
    fn add(&mut self, rule: CompactRule) {
        if self.compact().iter().any(|other| other.covers(&rule)) {
            return;
        }
        for index in (0..self.count).rev() {
            if rule.covers(&self.rules[index]) {
                self.rules.copy_within(index + 1..self.count, index);
                self.count -= 1;
            }
        }
        let place = self.compact().partition_point(|other| *other < rule);
        self.rules.copy_within(place..self.count, place + 1);
        self.rules[place] = rule;
        self.count += 1;
    }

    #[cold]
    fn find_properties(&self) -> Properties {
        let rules = self.compact();
        let any = |test: fn(&CompactRule) -> bool| rules.iter().any(test);
        let length = |(rows, cols): (i8, i8)| u32::from(rows.unsigned_abs().max(cols.unsigned_abs()));
        let radius = |rule: &CompactRule| match rule.range {
            CompactRule::UNLIMITED => u32::MAX,
            range => rule.legs().iter().map(|&leg| length(leg)).fold(length(rule.step) * u32::from(range), u32::max),
        };
        let is_symmetric = self.oriented(Side::Backward).iter().all(|reverse| rules.contains(reverse));
        let is_along_an_axis = |rule: &CompactRule| {
            (rule.range, length(rule.step), rule.cost, rule.moves & rule.captures)
                == (CompactRule::UNLIMITED, 1, rules[0].cost, true)
        };
        let has_axis = |&axis: &usize| rules.iter().any(|rule| rule.step == Self::AXES[axis]);
        let (cheapest, dearest) =
            rules.iter().fold((u8::MAX, 1), |(low, high), rule| (rule.cost.min(low), rule.cost.max(high)));
        let is_octile_step = |rule: &CompactRule| {
            let ((rows, cols), legs) = (rule.step, rule.legs());
            let is_guarded = legs.len() == 2 && legs.contains(&(rows, 0)) && legs.contains(&(0, cols));
            (rule.range, length(rule.step), rule.moves & rule.captures) == (1, 1, true)
                && if rows == 0 || cols == 0 {
                    rule.cost == cheapest && legs.is_empty()
                } else {
                    rule.cost == dearest && is_guarded
                }
        };
        Properties {
            is_knight: rules == knight::RULES,
            is_octile: rules.len() == 8
                && rules.is_sorted_by(|a, b| a.step < b.step)
                && rules.iter().all(is_octile_step)
                && (1..cheapest).contains(&(dearest - cheapest)),
            is_symmetric,
            cheapest,
            dearest,
            is_divergent: any(|rule| rule.moves != rule.captures),
            has_slides: any(|rule| rule.range > 1),
            has_unlimited_slides: any(|rule| rule.range == CompactRule::UNLIMITED),
            axes: if rules.iter().all(is_along_an_axis) && is_symmetric {
                (0..4).filter(has_axis).map(|axis| 1 << axis).sum()
            } else {
                0
            },
            goes_everywhere: false,
            leg_sets: [0; 2],
            radius: self.both_ways().iter().map(radius).fold(0, u32::max),
        }
    }

    #[cold]
    fn number_lines(&mut self) {
        let ((rules, reverses), mut bits) = (self.rules.split_at_mut(self.count), [1_u8; 2]);
        let mut take = |set: usize| {
            let next = bits[set] << 1;
            core::mem::replace(&mut bits[set], next)
        };
        for index in 0..rules.len() {
            if rules[index].range == CompactRule::UNLIMITED {
                let opposite =
                    rules[..index].iter().find(|other| other.covers(&reverses[index]) && reverses[index].covers(other));
                rules[index].lines = [take(0), opposite.map_or_else(|| take(1), |opposite| opposite.lines[1])];
                reverses[index].lines = rules[index].lines;
            }
        }
    }

    #[cold]
    fn number_leg_sets(&mut self) -> [u8; 2] {
        let mut sets = 0;
        [0, self.count].map(|first| {
            let rules = &mut self.rules[first..][..self.count];
            for index in 0..rules.len() {
                if !rules[index].legs().is_empty() {
                    let twin = rules[..index].iter().find(|other| other.legs() == rules[index].legs());
                    rules[index].leg_set = twin.map_or(sets, |twin| twin.leg_set);
                    sets = sets.max(rules[index].leg_set + 1);
                }
            }
            sets
        })
    }

    #[inline(always)]
    pub(crate) fn compact(&self) -> &[CompactRule] {
        self.oriented(Side::Forward)
    }

    /// The rules as a side of a search follows them. Each has the same index either way.
    #[inline(always)]
    pub(crate) fn oriented(&self, side: Side) -> &[CompactRule] {
        &self.rules[side as usize * self.count..][..self.count]
    }

    #[inline(always)]
    pub(crate) fn both_ways(&self) -> &[CompactRule] {
        &self.rules[..2 * self.count]
    }

    #[inline(always)]
    pub(crate) fn bound(&self) -> &LowerBound {
        &self.bound
    }

    #[inline(always)]
    pub(crate) fn properties(&self) -> &Properties {
        &self.properties
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.compact() == other.compact()
    }
}

impl Eq for Piece {}

impl Hash for Piece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.compact().hash(state);
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Piece")?;
        formatter.debug_list().entries(self.rules()).finish()
    }
}

fn leaps(m: i32, n: i32) -> [Move; 8] {
    let offsets = [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)];
    offsets.map(|(row, col)| Move { row, col, leg_row: 0, leg_col: 0 })
}
