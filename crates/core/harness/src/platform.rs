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

pub use system::{cpu_time, end_process_tree, set_input, take_over, thread_cpu_time};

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

/// Rust seeds each `HashMap` with the system's random bytes. With this one in their place, code that
/// depends on a map's order gets the same report every time, and on every system.
#[cfg(student_program)]
const FIXED_SEED: u8 = 0x5a;
