//! All that differs between systems inside a student's program. There is no `libc` crate here, so
//! the few functions are declared by hand.

#![allow(unsafe_code, reason = "it calls the system")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::{cpu_time, end_process_tree, set_input, set_output, take_over, thread_cpu_time};

/// Has the system's loader call an `extern "C" fn()`.
#[doc(hidden)]
#[macro_export]
macro_rules! call_before_main {
    ($function:ident) => {
        #[used]
        #[cfg_attr(windows, unsafe(link_section = ".CRT$XCU"))]
        #[cfg_attr(
            target_vendor = "apple",
            unsafe(link_section = "__DATA,__mod_init_func,mod_init_funcs")
        )]
        #[cfg_attr(
            not(any(windows, target_vendor = "apple")),
            unsafe(link_section = ".init_array")
        )]
        static BEFORE_MAIN: extern "C" fn() = $function;
    };
}

/// Stands in for the system's random bytes.
///
/// Rust seeds a thread's `HashMap`s from its first 16. With those fixed, code that depends on a
/// map's order gets the same report every time, and on every system. Any others differ from each
/// other, as a crate that makes tokens needs, and are the same in every run.
#[cfg(student_program)]
fn fill_unrandomly(bytes: &mut [u8]) {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    static REQUESTS: AtomicU64 = AtomicU64::new(0);
    thread_local!(static HAS_ASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if bytes.len() == 16 && !HAS_ASKED.replace(true) {
        return bytes.fill(0x5a);
    }
    let mut rng = crate::Rng::with_seed(REQUESTS.fetch_add(1, Relaxed));
    bytes.fill_with(|| rng.u8(..));
}

/// # Safety
/// `buffer` has `size` writable bytes, which need not be initialised.
#[cfg(student_program)]
unsafe fn fill_raw(buffer: *mut u8, size: usize) {
    if size > 0 {
        // SAFETY: the bytes are writable, and are initialised before they are lent.
        fill_unrandomly(unsafe {
            buffer.write_bytes(0, size);
            std::slice::from_raw_parts_mut(buffer, size)
        });
    }
}
