//! An allocator that lays every grid, output buffer and scratch array flush against a page that cannot be read.

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU32, Ordering};

#[global_allocator]
static FENCED: Fenced = Fenced { allocations: AtomicU32::new(0) };

struct Fenced {
    allocations: AtomicU32,
}

/// The size of a page, and of the whole pages that hold `layout`.
fn pages(layout: Layout) -> (usize, usize) {
    // SAFETY: this only reads a setting.
    let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    (page, layout.size().next_multiple_of(page))
}

// SAFETY: each block is in a mapping of its own. It starts or ends at a page's edge, with a size rounded up to its
// alignment, so it is aligned if the alignment is at most a page; a larger one is refused.
unsafe impl GlobalAlloc for Fenced {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (page, inside) = pages(layout);
        if layout.align() > page {
            return null_mut();
        }
        // A block can touch only one of its two fences. Which one follows no pattern that a loop could fall in with.
        let at_end = self.allocations.fetch_add(1, Ordering::Relaxed).count_ones().is_multiple_of(2);
        let offset = if at_end { inside - layout.pad_to_align().size() } else { 0 };
        let private = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the mapping is new, and both offsets stay within it.
        unsafe {
            let mapping = libc::mmap(null_mut(), inside + 2 * page, libc::PROT_NONE, private, -1, 0);
            if mapping == libc::MAP_FAILED
                || libc::mprotect(mapping.byte_add(page), inside, libc::PROT_READ | libc::PROT_WRITE) != 0
            {
                return null_mut();
            }
            mapping.byte_add(page + offset).cast()
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (page, inside) = pages(layout);
        // SAFETY: `alloc` put the block in the second page of a mapping of this size.
        unsafe { libc::munmap(block.sub(block.addr() % page + page).cast(), inside + 2 * page) };
    }
}
