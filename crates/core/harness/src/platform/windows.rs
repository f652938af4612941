//! Windows.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};
use std::time::Duration;

const STD_INPUT_HANDLE: u32 = -10i32 as u32;
const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;
/// `SEM_FAILCRITICALERRORS` and `SEM_NOGPFAULTERRORBOX`.
const NO_ERROR_REPORTS: u32 = 1 | 2;
const STACK_OVERFLOW: u32 = 0xc000_00fd;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetStdHandle(stream: u32, handle: RawHandle) -> i32;
    safe fn SetErrorMode(mode: u32) -> u32;
    /// An exception begins with the address of its record, and that with its code.
    fn AddVectoredExceptionHandler(first: u32, handler: extern "system" fn(&&u32) -> i32) -> usize;
    safe fn TerminateProcess(process: RawHandle, code: u32) -> i32;
    safe fn GetCurrentProcess() -> RawHandle;
    safe fn GetProcessTimes(
        process: RawHandle,
        created: &mut u64,
        exited: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
    safe fn GetCurrentThread() -> RawHandle;
    safe fn GetThreadTimes(
        thread: RawHandle,
        created: &mut u64,
        exited: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
}

pub fn take_over() -> io::Result<(File, File)> {
    let calls = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    set_input(io::pipe()?.0);
    // SAFETY: the handle stays open until the program ends.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) };
    // Windows' report of a crash can take so long that it would count as a time-out.
    SetErrorMode(NO_ERROR_REPORTS);
    // SAFETY: the handler has the signature that Windows calls it with.
    unsafe { AddVectoredExceptionHandler(0, end_on_stack_overflow) };
    #[cfg(student_program)]
    seed::fix();
    Ok((calls.into(), replies.into()))
}

/// Runs after Rust's own handler, which prints the message that the runner looks for.
extern "system" fn end_on_stack_overflow(code: &&u32) -> i32 {
    if **code == STACK_OVERFLOW {
        TerminateProcess(GetCurrentProcess(), STACK_OVERFLOW);
    }
    0
}

pub fn set_input(pipe: io::PipeReader) {
    // SAFETY: the handle stays open until the program ends.
    unsafe { SetStdHandle(STD_INPUT_HANDLE, pipe.into_raw_handle()) };
}

pub fn set_output(file: File) {
    // SAFETY: the handle stays open until the program ends.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, file.into_raw_handle()) };
}

pub fn cpu_time() -> Duration {
    let (mut kernel, mut user) = (0, 0);
    GetProcessTimes(GetCurrentProcess(), &mut 0, &mut 0, &mut kernel, &mut user);
    Duration::from_nanos((kernel + user) * 100)
}

pub fn thread_cpu_time() -> Duration {
    let (mut kernel, mut user) = (0, 0);
    GetThreadTimes(GetCurrentThread(), &mut 0, &mut 0, &mut kernel, &mut user);
    Duration::from_nanos((kernel + user) * 100)
}

pub fn end_process_tree() -> ! {
    std::process::exit(0)
}

/// A function that is imported cannot be defined again without upsetting some linker. So its entry
/// in the program's table of imports is replaced, and if there is none, nothing is.
#[cfg(student_program)]
mod seed {
    use std::ffi::c_char;

    const READ_WRITE: u32 = 4;
    /// From the start of a program, to where its header's offset is.
    const HEADER_OFFSET: usize = 0x3c;
    /// From that header, to the offset and the size of the table.
    const TABLE_ENTRY: usize = if cfg!(target_pointer_width = "64") {
        232
    } else {
        216
    };

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleA(name: *const c_char) -> *mut u8;
        fn GetProcAddress(module: *mut u8, name: *const c_char) -> usize;
        fn VirtualProtect(at: *mut usize, size: usize, new: u32, old: &mut u32) -> i32;
    }

    unsafe extern "system" fn fixed_bytes(buffer: *mut u8, size: usize) -> i32 {
        // SAFETY: the caller passes `size` writable bytes.
        unsafe { crate::platform::fill_raw(buffer, size) };
        1
    }

    pub fn fix() {
        // SAFETY: the offsets are those of every Windows program, which is mapped for as long as
        // it runs. No other thread has started, and `fixed_bytes` has the signature of the original.
        unsafe {
            let library = GetModuleHandleA(c"bcryptprimitives.dll".as_ptr());
            let original = GetProcAddress(library, c"ProcessPrng".as_ptr());
            let program = GetModuleHandleA(std::ptr::null());
            let number_at = |offset: usize| program.add(offset).cast::<u32>().read() as usize;
            let entry = number_at(HEADER_OFFSET) + TABLE_ENTRY;
            let table = program.add(number_at(entry)).cast::<usize>();
            for index in 0..number_at(entry + 4) / size_of::<usize>() {
                let (slot, mut old) = (table.add(index), 0);
                if original != 0
                    && slot.read() == original
                    && VirtualProtect(slot, size_of::<usize>(), READ_WRITE, &mut old) != 0
                {
                    slot.write(fixed_bytes as *const () as usize);
                    VirtualProtect(slot, size_of::<usize>(), old, &mut 0);
                }
            }
        }
    }
}
