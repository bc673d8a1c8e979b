use super::{Cell, Error, Move, Offset, Piece};

/// One way in which a piece moves: a leap, or a slide of several equal steps.
///
/// ```
/// use knight_core::{Cell, Rule};
///
/// let rook_upwards = Rule::slide(-1, 0);
/// let no_cut_corner = Rule { legs: [(0, 1), (1, 0), (0, 0), (0, 0)].map(Cell::from), ..Rule::leap(1, 1) };
/// let pawn_takes = Rule { flags: Rule::CAPTURE_ONLY, ..Rule::leap(-1, 1) };
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    /// The rows of one step, downwards. A step is not (0, 0), and is within ±31 each way.
    pub row: i32,
    /// The columns of one step, to the right.
    pub col: i32,
    /// The most steps in a line, which must stay within ±31, or [`Self::NO_LIMIT`]. 0 stands for 1.
    pub range: i32,
    /// From 1 to 255, to be multiplied by the cost of the cell that is landed on. 0 stands for 1.
    pub cost: i32,
    /// 0, [`Self::MOVE_ONLY`] or [`Self::CAPTURE_ONLY`].
    pub flags: i32,
    /// The cells that must be passable, as offsets within ±31 from the cell that it leaves. (0, 0) is none, and only a
    /// rule of one step has any.
    pub legs: [Cell; 4],
}

impl Rule {
    /// A range of any number of steps.
    pub const NO_LIMIT: i32 = -1;
    /// The rule never captures.
    pub const MOVE_ONLY: i32 = 1;
    /// The rule does nothing but capture.
    pub const CAPTURE_ONLY: i32 = 2;

    /// One step, over whatever lies between.
    pub const fn leap(row: i32, col: i32) -> Self {
        Self { row, col, range: 1, cost: 1, flags: 0, legs: [Cell::new(0, 0); 4] }
    }

    /// Any number of steps in a line, for as long as the cells can be passed.
    pub const fn slide(row: i32, col: i32) -> Self {
        Self { range: Self::NO_LIMIT, ..Self::leap(row, col) }
    }
}

impl From<Move> for Rule {
    fn from(Move { row, col, leg_row, leg_col }: Move) -> Self {
        let mut rule = Self::leap(row, col);
        rule.legs[0] = Cell::new(leg_row, leg_col);
        rule
    }
}

/// A checked [`Rule`], in the one form that equal rules share. Rules are ordered by step first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompactRule {
    pub step: Offset,
    /// From 1 to 31, or [`Self::UNLIMITED`].
    pub range: u8,
    pub cost: u8,
    /// Whether it may land without a capture, and with one.
    pub moves: bool,
    pub captures: bool,
    leg_count: u8,
    /// Sorted.
    legs: [Offset; 4],
    /// Numbers the different lists of legs in a piece, so that rules with the same legs can share one mask.
    pub leg_set: u8,
    /// For the first few slides without limit, a bit of its own, and one that it shares with its opposite if it has one.
    pub lines: [u8; 2],
}

impl CompactRule {
    pub const UNLIMITED: u8 = u8::MAX;

    pub const fn leap(rows: i8, cols: i8) -> Self {
        let legs = [(0, 0); 4];
        Self {
            step: (rows, cols),
            range: 1,
            cost: 1,
            moves: true,
            captures: true,
            leg_count: 0,
            legs,
            leg_set: 0,
            lines: [0; 2],
        }
    }

    #[inline(always)]
    pub fn legs(&self) -> &[Offset] {
        &self.legs[..usize::from(self.leg_count).min(4)]
    }

    /// The steps by which it spans an offset, whatever its range, if it points that way.
    #[inline]
    pub fn steps_across(&self, (rows, cols): (i64, i64)) -> Option<u32> {
        let (down, right) = (i64::from(self.step.0), i64::from(self.step.1));
        let steps = (rows * right == cols * down).then(|| rows.abs().max(cols.abs()) / down.abs().max(right.abs()))?;
        ((down * steps, right * steps) == (rows, cols) && (steps == 1 || self.range > 1)).then_some(steps as u32)
    }

    /// The same rule as seen from the cell that it lands on.
    pub fn reversed(mut self) -> Self {
        let (rows, cols) = self.step;
        self.step = (-rows, -cols);
        self.legs[..self.leg_count.into()].iter_mut().for_each(|leg| *leg = (leg.0 - rows, leg.1 - cols));
        self
    }

    /// Whether it allows every move that `other` allows, at no greater cost.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.spans(other) && self.moves >= other.moves && self.captures >= other.captures
    }

    /// The same, whether or not the move is a capture.
    pub(super) fn spans(&self, other: &Self) -> bool {
        (self.step == other.step && self.range >= other.range && self.cost <= other.cost)
            && self.legs().iter().all(|leg| other.legs().contains(leg))
    }
}

impl TryFrom<Rule> for CompactRule {
    type Error = Error;

    fn try_from(rule: Rule) -> Result<Self, Error> {
        let offset = |row: i32, col: i32| {
            let is_near = row.unsigned_abs().max(col.unsigned_abs()) <= Piece::MAX_OFFSET as u32;
            is_near.then_some((row as i8, col as i8)).ok_or(Error::Argument)
        };
        let (rows, cols) = offset(rule.row, rule.col)?;
        let range = match rule.range {
            Rule::NO_LIMIT => Self::UNLIMITED,
            0..=Piece::MAX_OFFSET => {
                offset(rule.row * rule.range, rule.col * rule.range).and(Ok(rule.range.max(1)))? as u8
            }
            _ => return Err(Error::Argument),
        };
        let (moves, captures) = match rule.flags {
            0 => (true, true),
            Rule::MOVE_ONLY => (true, false),
            Rule::CAPTURE_ONLY => (false, true),
            _ => return Err(Error::Argument),
        };
        let cost = u8::try_from(rule.cost).map_err(|_| Error::Argument)?.max(1);
        let mut compact = Self { range, cost, moves, captures, ..Self::leap(rows, cols) };
        for leg in rule.legs {
            let leg = offset(leg.row, leg.col)?;
            if let (Err(place), true) = (compact.legs().binary_search(&leg), leg != (0, 0)) {
                compact.legs.copy_within(place..3, place + 1);
                compact.legs[place] = leg;
                compact.leg_count += 1;
            }
        }
        let is_valid = compact.step != (0, 0) && (range == 1 || compact.leg_count == 0);
        is_valid.then_some(compact).ok_or(Error::Argument)
    }
}

impl From<CompactRule> for Rule {
    fn from(rule: CompactRule) -> Self {
        Self {
            row: rule.step.0.into(),
            col: rule.step.1.into(),
            range: if rule.range == CompactRule::UNLIMITED { Self::NO_LIMIT } else { rule.range.into() },
            cost: rule.cost.into(),
            flags: i32::from(!rule.captures) * Self::MOVE_ONLY + i32::from(!rule.moves) * Self::CAPTURE_ONLY,
            legs: rule.legs.map(|(row, col)| Cell::new(row.into(), col.into())),
        }
    }
}
