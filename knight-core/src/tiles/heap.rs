//! The pages that wait for a visit: a binary heap in which a page's key can be lowered.

use allocator_api2::alloc::Allocator;
use allocator_api2::vec::Vec;

use crate::model::{Error, out_of_memory};

const ABSENT: u32 = u32::MAX;

/// Packed, since a reservation has one for each page.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    key: u64,
    id: u32,
}

pub struct Heap<A: Allocator> {
    entries: Vec<Entry, A>,
    /// Where each page is in the heap, or [`ABSENT`].
    places: Vec<u32, A>,
}

impl<A: Allocator + Clone> Heap<A> {
    pub fn new_in(allocator: A) -> Self {
        Self { entries: Vec::new_in(allocator.clone()), places: Vec::new_in(allocator) }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.entries.clear();
        self.places.clear();
    }

    /// Empties it, and gives it room for so many pages.
    pub fn reserve(&mut self, pages: usize) -> Result<(), Error> {
        self.clear();
        self.entries.try_reserve_exact(pages).and_then(|()| self.places.try_reserve_exact(pages)).map_err(out_of_memory)
    }

    /// The pages that it has room for.
    pub fn capacity(&self) -> usize {
        self.entries.capacity().min(self.places.capacity())
    }

    /// Queues a page, or lowers its key if that was higher.
    #[inline]
    pub fn offer(&mut self, id: usize, key: u64) -> Result<(), Error> {
        if let Some(more) = (id + 1).checked_sub(self.places.len()) {
            self.places.try_reserve(more).map_err(out_of_memory)?;
            self.places.resize(id + 1, ABSENT);
        }
        let entry = Entry { key, id: id as u32 };
        match self.places[id] {
            ABSENT => {
                self.entries.try_reserve(1).map_err(out_of_memory)?;
                self.entries.push(entry);
                self.sift_up(self.entries.len() - 1, entry);
            }
            place if key < self.entries[place as usize].key => self.sift_up(place as usize, entry),
            _ => {}
        }
        Ok(())
    }

    /// Queues a key that belongs to no page, for a search that never lowers one.
    #[inline(always)]
    pub fn push(&mut self, key: u64) -> Result<(), Error> {
        self.places.first_mut().into_iter().for_each(|place| *place = ABSENT);
        self.offer(0, key)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    pub fn least(&self) -> Option<u64> {
        self.entries.first().map(|entry| entry.key)
    }

    /// Takes out the page with the least key.
    pub fn pop(&mut self) -> Option<usize> {
        let (first, last) = (self.entries.first()?.id as usize, self.entries.pop()?);
        if !self.entries.is_empty() {
            // The last entry nearly always belongs near the bottom, so the gap goes all the way down first.
            let mut gap = 0;
            while let Some(left) = self.entries.get(2 * gap + 1) {
                let child =
                    2 * gap + 1 + usize::from(self.entries.get(2 * gap + 2).is_some_and(|right| right.key < left.key));
                self.put(gap, self.entries[child]);
                gap = child;
            }
            self.sift_up(gap, last);
        }
        self.places[first] = ABSENT;
        Some(first)
    }

    fn sift_up(&mut self, mut gap: usize, entry: Entry) {
        while gap > 0 && entry.key < self.entries[(gap - 1) / 2].key {
            self.put(gap, self.entries[(gap - 1) / 2]);
            gap = (gap - 1) / 2;
        }
        self.put(gap, entry);
    }

    fn put(&mut self, place: usize, entry: Entry) {
        self.entries[place] = entry;
        self.places[entry.id as usize] = place as u32;
    }
}
