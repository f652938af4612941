//! Caps the heap by counting, which unlike an address-space limit works on every system.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// About what the system's allocator adds to each block; without it, tiny blocks pass the cap.
const OVERHEAD: usize = 24;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);

#[cfg_attr(student_program, global_allocator)]
#[cfg_attr(not(student_program), expect(dead_code))]
static ALLOCATOR: Counting = Counting;

struct Counting;

/// Beyond what is in use now.
pub fn allow_more(bytes: usize) {
    LIMIT.store(IN_USE.load(Relaxed).saturating_add(bytes), Relaxed);
}

/// Runs `allocate` if the cap allows that many more bytes. On null, Rust aborts with a message
/// that the runner recognises.
fn within_limit(bytes: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let before = IN_USE.fetch_add(bytes, Relaxed);
    let block = if before.saturating_add(bytes) <= LIMIT.load(Relaxed) {
        allocate()
    } else {
        std::ptr::null_mut()
    };
    if block.is_null() {
        IN_USE.fetch_sub(bytes, Relaxed);
    }
    block
}

// SAFETY: every block comes from `System` and returns to it with the caller's own arguments.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract of `alloc`.
        within_limit(layout.size() + OVERHEAD, || unsafe { System.alloc(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size() + OVERHEAD, Relaxed);
        // SAFETY: the caller got `block` from `alloc`, with this layout.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let growth = new_size.saturating_sub(layout.size());
        // SAFETY: the caller got `block` from `alloc`, with this layout.
        let moved = within_limit(growth, || unsafe {
            System.realloc(block, layout, new_size)
        });
        if !moved.is_null() {
            IN_USE.fetch_sub(layout.size().saturating_sub(new_size), Relaxed);
        }
        moved
    }
}
