//! What Windows' console needs that crossterm does not do.

#![allow(unsafe_code, reason = "it calls the system")]

use crate::raw_mode;
use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

/// Git Bash's own window passes for a terminal, but is a pipe, and sends no single keys.
pub fn has_keys() -> bool {
    GetConsoleMode(io::stdin().as_raw_handle(), &mut 0) != 0
}

/// Restores the terminal when Ctrl-C ends the program, which no destructor would see.
pub fn listen() {
    extern "system" fn restore(_event: u32) -> i32 {
        raw_mode::leave();
        0
    }
    SetConsoleCtrlHandler(restore, 1);
}
