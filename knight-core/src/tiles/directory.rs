//! Numbers the pages that a search has touched, in the order that it came to them.

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use crate::model::{Error, out_of_memory};
use crate::tuning::SMALL_DIRECTORY;

const VACANT: u32 = u32::MAX;

/// With an entry for every page of the board it is a sparse set, which is never cleared. With fewer it is a hash table, so
/// that a vast board costs no more than a small one.
pub struct Directory<A: Allocator> {
    keys: Vec<u32, A>,
    ids: Vec<u32, A>,
    /// The pages of the board, and the entries of the hash table, or 0 if there is none.
    pages: usize,
    hashed: usize,
}

impl<A: Allocator + Clone> Directory<A> {
    pub fn new_in(allocator: A) -> Self {
        Self { keys: Vec::new_in(allocator.clone()), ids: Vec::new_in(allocator), pages: 0, hashed: 0 }
    }

    /// Takes room for a search that touches at most `most` of so many pages.
    pub fn reserve(&mut self, pages: usize, most: usize) -> Result<(), Error> {
        self.keys.clear();
        self.keys.try_reserve_exact(most.min(pages)).map_err(out_of_memory)?;
        self.widen(pages.min(Self::entries_for(most).max(SMALL_DIRECTORY)))
    }

    /// A search of a board of so many pages allocates nothing.
    pub fn capacity(&self) -> usize {
        self.keys.capacity().min(self.ids.len())
    }

    /// Forgets every page, in constant time.
    #[inline]
    pub fn restart(&mut self, pages: usize) -> Result<(), Error> {
        self.keys.clear();
        (self.pages, self.hashed) = (pages, 0);
        if self.ids.len() < pages { self.rebuild(Self::entries_for(16)) } else { Ok(()) }
    }

    /// The key of each page, by its number.
    #[inline(always)]
    pub fn keys(&self) -> &[u32] {
        &self.keys
    }

    #[inline(always)]
    pub fn find(&self, key: u32) -> Option<usize> {
        let id = self.ids[if self.hashed == 0 { key as usize } else { self.probe(key) }] as usize;
        (self.keys.get(id) == Some(&key)).then_some(id)
    }

    /// Numbers a page that is new.
    #[inline]
    pub fn insert(&mut self, key: u32) -> Result<usize, Error> {
        let id = self.keys.len();
        if id == self.keys.capacity() {
            self.keys.try_reserve(1).map_err(out_of_memory)?;
        }
        if self.hashed != 0 && Self::entries_for(id + 1) > self.hashed {
            self.rebuild(2 * self.hashed)?;
        }
        self.keys.push(key);
        self.file(id);
        Ok(id)
    }

    fn entries_for(pages: usize) -> usize {
        pages.saturating_mul(2).checked_next_power_of_two().unwrap_or(usize::MAX)
    }

    /// The entry that has a key, or the vacant one where it belongs.
    #[inline(never)]
    fn probe(&self, key: u32) -> usize {
        let mut entry = ((u64::from(key.wrapping_mul(0x9e37_79b1)) * self.hashed as u64) >> 32) as usize;
        while self.keys.get(self.ids[entry] as usize).is_some_and(|&other| other != key) {
            entry = (entry + 1) & (self.hashed - 1);
        }
        entry
    }

    #[inline]
    fn file(&mut self, id: usize) {
        let entry = if self.hashed == 0 { self.keys[id] as usize } else { self.probe(self.keys[id]) };
        self.ids[entry] = id as u32;
    }

    #[cold]
    fn rebuild(&mut self, entries: usize) -> Result<(), Error> {
        let hashed = if self.pages <= entries.max(SMALL_DIRECTORY) { 0 } else { entries };
        self.widen(if hashed == 0 { self.pages } else { hashed })?;
        self.hashed = hashed;
        self.ids[..hashed].fill(VACANT);
        (0..self.keys.len()).for_each(|id| self.file(id));
        Ok(())
    }

    fn widen(&mut self, entries: usize) -> Result<(), Error> {
        self.ids.try_reserve_exact(entries.saturating_sub(self.ids.len())).map_err(out_of_memory)?;
        self.ids.resize(entries.max(self.ids.len()), VACANT);
        Ok(())
    }
}
