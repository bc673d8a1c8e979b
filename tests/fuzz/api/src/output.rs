//! Buffers that show which entries a call wrote.

use std::fmt::Debug;

use knight_exports::cell::KnightCell;
use knight_plain::Cell;

const UNTOUCHED: i32 = -77;

/// `capacity` entries of `WIDTH` numbers each, and one more that must never be written.
pub struct Output<const WIDTH: usize>(Vec<[i32; WIDTH]>);

impl<const WIDTH: usize> Output<WIDTH> {
    pub fn new(capacity: usize) -> Self {
        Self(vec![[UNTOUCHED; WIDTH]; capacity + 1])
    }

    pub fn pointer<T>(&mut self) -> *mut T {
        assert_eq!(size_of::<T>(), size_of::<[i32; WIDTH]>());
        self.0.as_mut_ptr().cast()
    }

    pub fn capacity(&self) -> i32 {
        self.0.len() as i32 - 1
    }

    /// Checks that the buffer starts with as much of `expected` as fits, and holds nothing else.
    #[track_caller]
    pub fn check(&self, expected: impl IntoIterator<Item: Into<[i32; WIDTH]>>, case: impl Debug) {
        let mut expected = expected.into_iter().take(self.0.len() - 1).map(Into::into).fuse();
        for (index, &entry) in self.0.iter().enumerate() {
            assert_eq!(entry, expected.next().unwrap_or([UNTOUCHED; WIDTH]), "entry {index} of {case:?}");
        }
    }
}

pub fn cells_in_c(cells: &[Cell]) -> Vec<KnightCell> {
    cells.iter().map(|&(row, col)| KnightCell { row, col }).collect()
}
