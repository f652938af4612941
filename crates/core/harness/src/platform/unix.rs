//! Linux and macOS.

use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

const SIGABRT: c_int = 6;
const SIGKILL: c_int = 9;
const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "linux") { 2 } else { 12 };
const CLOCK_THREAD_CPUTIME_ID: c_int = if cfg!(target_os = "linux") { 3 } else { 16 };

unsafe extern "C" {
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn _exit(code: c_int) -> !;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
}

/// Returns the pipes for calls and replies, which arrive as standard input and output. After
/// this, input is empty and output goes where errors go.
pub fn take_over() -> io::Result<(File, File)> {
    let calls = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    set_input(io::pipe()?.0);
    // SAFETY: only std's own handles use descriptor 1, and it stays open. The handler calls
    // nothing but `_exit`, which is safe in a signal handler.
    unsafe {
        dup2(2, 1);
        signal(SIGABRT, exit_without_core_dump);
    }
    Ok((calls.into(), replies.into()))
}

pub fn set_input(pipe: io::PipeReader) {
    // SAFETY: only std's own handles use descriptor 0, and it stays open.
    unsafe { dup2(pipe.as_raw_fd(), 0) };
}

pub fn set_output(file: File) {
    // SAFETY: only std's own handles use descriptor 1, and it stays open.
    unsafe { dup2(file.as_raw_fd(), 1) };
}

extern "C" fn exit_without_core_dump(signal: c_int) {
    _exit(128 + signal);
}

pub fn cpu_time() -> Duration {
    time_on(CLOCK_PROCESS_CPUTIME_ID)
}

pub fn thread_cpu_time() -> Duration {
    time_on(CLOCK_THREAD_CPUTIME_ID)
}

fn time_on(clock: c_int) -> Duration {
    let mut time = [0; 2];
    clock_gettime(clock, &mut time);
    Duration::new(time[0] as u64, time[1] as u32)
}

pub fn end_process_tree() -> ! {
    // SAFETY: `kill` touches no memory, and the runner makes this process the leader of a
    // group of its own.
    unsafe { kill(-(std::process::id() as c_int), SIGKILL) };
    _exit(0)
}

/// Rust calls this one, and not the system's.
#[cfg(all(student_program, target_os = "linux"))]
#[unsafe(no_mangle)]
unsafe extern "C" fn getrandom(buffer: *mut u8, size: usize, _flags: u32) -> isize {
    // SAFETY: the caller passes `size` writable bytes.
    unsafe { super::fill_raw(buffer, size) };
    size as isize
}

/// The same for macOS.
#[cfg(all(student_program, target_os = "macos"))]
#[unsafe(no_mangle)]
unsafe extern "C" fn CCRandomGenerateBytes(buffer: *mut u8, size: usize) -> c_int {
    // SAFETY: the caller passes `size` writable bytes.
    unsafe { super::fill_raw(buffer, size) };
    0
}
