use super::block::{load_rows, on_board};
use super::{Block, Corner, SIDE, Word};
use crate::kernel::{Task, Vector};
use crate::model::{Cell, Size};

/// A bit for each open cell, in upright strips 32 columns wide with a word for each row.
///
/// Any block is then two runs of words and a shift. A margin of `SIDE` words at each end lets those runs overhang.
#[derive(Clone, Copy)]
pub struct OpenBits<'a> {
    pub(super) words: &'a [u32],
    pub(super) size: Size,
}

impl OpenBits<'_> {
    /// The words that a board takes.
    #[inline(always)]
    pub(super) fn len(size: Size) -> usize {
        Self::count(size) * size.rows() as usize + 2 * SIDE
    }

    /// The word and the bit of a cell on the board.
    #[inline(always)]
    pub(super) fn locate(size: Size, cell: Cell) -> (usize, u32) {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (SIDE + col / SIDE * size.rows() as usize + row, 1 << (col % SIDE))
    }

    #[inline(always)]
    fn count(size: Size) -> usize {
        (size.cols() as usize).div_ceil(SIDE)
    }

    /// Rows off the board hold other strips' words.
    #[inline(always)]
    fn run<V: Vector>(self, strip: i64, row: i64) -> Block<V> {
        if (0..Self::count(self.size) as i64).contains(&strip) {
            load_rows(&self.words[(SIDE as i64 + strip * i64::from(self.size.rows()) + row) as usize..])
        } else {
            [V::zero(); 2]
        }
    }

    #[inline(always)]
    pub(crate) fn block<V: Vector>(self, corner: Corner) -> Block<V> {
        if !corner.overlaps(self.size) {
            return [V::zero(); 2];
        }
        let (strip, shift) = (corner.col.div_euclid(SIDE as i64), corner.col.rem_euclid(SIDE as i64) as u32);
        let mut rows = self.run::<V>(strip, corner.row);
        if shift != 0 {
            let next = self.run::<V>(strip + 1, corner.row);
            rows = [rows[0] >> shift | next[0] << (32 - shift), rows[1] >> shift | next[1] << (32 - shift)];
        }
        if corner.row < 0 || corner.row + SIDE as i64 > self.size.rows().into() {
            let on_board = on_board::<V>(self.size, corner);
            rows = [rows[0] & on_board[0], rows[1] & on_board[1]];
        }
        rows
    }

    /// The open cells of a board that fits the word, and has under 64 columns.
    #[inline(always)]
    pub(super) fn word<W: Word>(self) -> W {
        let (rows, cols) = (self.size.rows() as usize, self.size.cols() as usize % 64);
        let strip = |index: usize| {
            let rows = self.words[SIDE + index * rows..][..rows].iter().rev();
            rows.fold(W::EMPTY, |word, &row| word << cols | W::from(row))
        };
        if cols > SIDE { strip(0) | strip(1) << SIDE } else { strip(0) }
    }

    /// The rows around a cell, each with the column two to its left in the lowest bit, if they lie in one strip or at the
    /// board's side.
    #[inline(always)]
    pub(super) fn five_by_five(self, centre: Cell) -> Option<[u64; 5]> {
        let (col, last_strip) = (centre.col as usize, Self::count(self.size) - 1);
        let is_whole = (col % SIDE >= 2 || col < SIDE) && (col % SIDE < SIDE - 2 || col / SIDE == last_strip);
        let words: &[u32; 5] =
            self.words[Self::locate(self.size, centre).0 - 2..].first_chunk().filter(|_| is_whole)?;
        let mut rows = [0; 5];
        for index in 0..5 {
            let is_on_board = (centre.row as u32).wrapping_add(index as u32).wrapping_sub(2) < self.size.rows() as u32;
            rows[index] = u64::from(words[index] * u32::from(is_on_board)) << 2 >> (col % SIDE);
        }
        Some(rows)
    }

    /// The open cells of a board of up to 8×8, with a byte for each row. The margin stands in for rows that it lacks.
    #[inline(always)]
    pub(super) fn chessboard(self) -> u64 {
        let mut bytes = [0; 8];
        for (byte, &row) in bytes.iter_mut().zip(&self.words[SIDE..SIDE + 8]) {
            *byte = row as u8;
        }
        u64::from_le_bytes(bytes)
    }

    /// Whether all of a rectangle of up to 32 columns is on the board and open. Its corner must be on the board.
    #[inline(always)]
    pub(super) fn is_clear(self, corner: Cell, size: Size) -> bool {
        if !self.size.holds(corner, size) {
            return false;
        }
        let (first, last) = (Self::locate(self.size, corner).0, Cell::new(corner.row, corner.col + size.cols() - 1));
        let strips = self.words[first..].iter().zip(&self.words[Self::locate(self.size, last).0..]);
        let open = strips
            .take(size.rows() as usize)
            .fold(!0, |open, (&left, &right)| open & (u64::from(right) << 32 | u64::from(left)));
        (!open >> (corner.col as usize % SIDE)).trailing_zeros() >= size.cols() as u32
    }

    /// False off the board.
    #[inline(always)]
    pub(super) fn is_open(self, cell: Cell) -> bool {
        self.size.contains(cell) && {
            let (word, bit) = Self::locate(self.size, cell);
            self.words[word] & bit != 0
        }
    }
}

/// Fills a board's bits from the caller's bytes.
pub(super) struct Load<'a> {
    pub size: Size,
    pub words: &'a mut [u32],
    pub bytes: &'a [u8],
    pub stride: usize,
    pub blocks: Option<&'a [u8; 256]>,
}

impl Task for Load<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        for (row, bytes) in (0..self.size.rows()).zip(self.bytes.chunks(self.stride)) {
            for (strip, bytes) in bytes[..self.size.cols() as usize].chunks(SIDE).enumerate() {
                let open = match (self.blocks, bytes.first_chunk()) {
                    (None, Some(whole)) => V::zero_bytes(whole),
                    (blocks, _) => {
                        let mut blocked = [1; SIDE];
                        for (entry, &byte) in blocked.iter_mut().zip(bytes) {
                            *entry = blocks.map_or(byte, |blocks| blocks[usize::from(byte)]);
                        }
                        V::zero_bytes(&blocked)
                    }
                };
                self.words[OpenBits::locate(self.size, Cell::new(row, (strip * SIDE) as i32)).0] = open;
            }
        }
    }
}
