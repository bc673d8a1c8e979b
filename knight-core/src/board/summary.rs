//! What a search can tell about a board's links without following a chain.
//!
//! Most links join neighbours, and few combinations of them occur. So each cell has a byte, whose top six bits are the number
//! of its *pattern*: the kinds of the links to its eight neighbours. Any other link is *far*.

use crate::model::{ByteSet, Cell, Offset};

/// In the order of a pattern.
pub const NEIGHBOURS: [Offset; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The low bits of a cell's byte: some link comes to it, and it is an end of a far one.
pub const IS_TARGET: u8 = 1;
pub const HAS_FAR_LINK: u8 = 2;
pub const PATTERN_SHIFT: u32 = 2;

pub type Pattern = [u8; NEIGHBOURS.len()];

/// Pattern 0 has no links. A cell that came after the list was full has this number, and only the chains know its links.
pub const UNLISTED: usize = 63;

/// The header has the sets of all kinds, of those between neighbours and of far ones, then the last pattern's number, and
/// then the patterns.
const SET: usize = size_of::<ByteSet>();
const LAST: usize = 3 * SET;
const PATTERNS: usize = LAST + 1;
pub const HEADER: usize = PATTERNS + (UNLISTED + 1) * size_of::<Pattern>();

/// An offset's place in [`NEIGHBOURS`].
#[inline(always)]
pub fn direction((rows, cols): (i64, i64)) -> Option<usize> {
    let place = (3 * rows + cols + 4) as usize;
    (rows.unsigned_abs().max(cols.unsigned_abs()) == 1).then(|| place - usize::from(place > 4))
}

#[inline(always)]
pub fn is_far(from: Cell, to: Cell) -> bool {
    direction(from.offset_to(to)).is_none()
}

/// The header, and then a byte for each cell. Empty on a board that has never had a link.
#[derive(Clone, Copy)]
pub struct Summary<'a>(pub(super) &'a [u8]);

impl<'a> Summary<'a> {
    /// The kinds that some link has.
    #[inline(always)]
    pub fn kinds(self) -> ByteSet {
        self.set(0)
    }

    /// The kinds that far links may have, or that the others may. A kind stays in the set until its last link is gone.
    #[inline(always)]
    pub fn kinds_of(self, is_far: bool) -> ByteSet {
        self.set(1 + usize::from(is_far))
    }

    #[inline(always)]
    fn set(self, index: usize) -> ByteSet {
        self.0.get(index * SET..).and_then(<[u8]>::first_chunk).map_or(ByteSet::EMPTY, |&bytes| ByteSet(bytes))
    }

    /// A byte for each cell, which is not zero if the cell is an end of some link.
    #[inline(always)]
    pub fn ends(self) -> &'a [u8] {
        self.0.get(HEADER..).unwrap_or_default()
    }

    #[inline(always)]
    pub fn patterns(self) -> &'a [Pattern] {
        let all = self.0.get(PATTERNS..HEADER).unwrap_or_default().as_chunks().0;
        self.0.get(LAST).and_then(|&last| all.get(..=last.into())).unwrap_or_default()
    }

    /// The same by fours, where the last may end with some that no cell has.
    #[inline(always)]
    pub fn patterns_by_fours(self) -> &'a [[u8; 4 * size_of::<Pattern>()]] {
        &self.0.get(PATTERNS..HEADER).unwrap_or_default().as_chunks().0[..self.patterns().len().div_ceil(4)]
    }
}

/// Lists a pattern if it is new, and gives its bits of a cell's byte.
pub(super) fn number(bytes: &mut [u8], pattern: Pattern) -> u8 {
    let patterns = Summary(bytes).patterns();
    let number = patterns.iter().position(|&listed| listed == pattern).unwrap_or(patterns.len());
    if number == patterns.len() && number < UNLISTED {
        (bytes[LAST], bytes[PATTERNS..].as_chunks_mut().0[number]) = (number as u8, pattern);
    }
    (number as u8) << PATTERN_SHIFT
}

/// Notes a link of a kind, or with `None` that the last of that kind has gone.
pub(super) fn note_kind(bytes: &mut [u8], kind: u8, is_far: Option<bool>) {
    for index in 0..3 {
        let mut set = Summary(bytes).set(index);
        set.set(
            kind,
            is_far.is_some_and(|is_far| set.contains(kind) || index == 0 || index == 1 + usize::from(is_far)),
        );
        bytes[index * SET..][..SET].copy_from_slice(&set.0);
    }
    if Summary(bytes).kinds() == ByteSet::EMPTY {
        bytes[LAST] = 0;
    }
}
