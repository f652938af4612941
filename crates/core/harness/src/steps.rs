//! Counts a call's steps: a measure of its cost that does not depend on the clock.
//!
//! In a program that is built for counting, LLVM puts a call of `__sanitizer_cov_trace_pc` in each
//! block of the student's crate, and of the generic code that it uses. Each such block is a step,
//! and so is each byte that is copied, filled or compared.

#![allow(unsafe_code, reason = "the memory functions of C take raw pointers")]

use crate::cases::Step;
use crate::lock::lock;
use crate::meter;
use crate::protocol::Accident;
use crate::replies::give_up;
use crate::serve::{Answer, Request};
use std::backtrace::Backtrace;
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

static STEPS: AtomicU64 = AtomicU64::new(0);
/// Whether the grader has asked for a count of the call that is under way.
static IS_ASKED: AtomicBool = AtomicBool::new(false);
static IS_COUNTING: AtomicBool = AtomicBool::new(false);
/// If not, the compiler has ignored the flags.
static HAS_MET_A_BLOCK: AtomicBool = AtomicBool::new(false);
/// The count at which a sample is next taken, or the call is ended.
static ALARM: AtomicU64 = AtomicU64::new(u64::MAX);
static SAMPLING: Mutex<Option<Sampling>> = Mutex::new(None);

thread_local!(static IS_IGNORED: Cell<bool> = const { Cell::new(false) });

struct Sampling {
    max_steps: u64,
    period: u64,
    /// Such as `exercises/week07/src/`.
    folder: String,
    samples: Vec<Sample>,
}

/// A file in that folder, a line, and for how many periods it stands.
pub type Sample = (String, u32, u64);

/// The steps of a call, and where they were spent. `None` after a panic that was caught.
pub type Counted = Option<(u64, Vec<Sample>)>;

/// Makes the call that the request spells, and answers with its count. The other arguments are the
/// most steps that it may take, the steps between samples, and the folder of the student's files.
pub fn count(request: &mut Request, call: fn(&[Step]) -> Option<Answer>) -> Option<Answer> {
    IS_COUNTING.store(false, Relaxed);
    let steps = Step::all_in(request);
    let (max_steps, period, folder): (u64, u64, String) = request.arg();
    STEPS.store(0, Relaxed);
    ALARM.store(period.min(max_steps), Relaxed);
    *lock(&SAMPLING) = Some(Sampling {
        max_steps,
        period,
        folder,
        samples: Vec::new(),
    });
    IS_ASKED.store(true, Relaxed);
    call(&steps)?;
    let has_returned = !IS_COUNTING.swap(false, Relaxed);
    let samples = lock(&SAMPLING).take()?.samples;
    let total = STEPS.load(Relaxed) * u64::from(HAS_MET_A_BLOCK.load(Relaxed));
    let counted: Counted = has_returned.then_some((total, samples));
    Some(Answer::new(&counted))
}

/// Generated code calls this once the arguments are made, and `stop` on the result.
pub fn start() {
    IS_COUNTING.store(is_asked(), Relaxed);
}

pub fn stop<T>(result: T) -> T {
    IS_COUNTING.store(false, Relaxed);
    result
}

pub(crate) fn is_asked() -> bool {
    IS_ASKED.load(Relaxed)
}

/// For a thread of ours.
pub(crate) fn ignore_this_thread() {
    IS_IGNORED.set(true);
}

/// Threads may lose some of each other's steps, since an atomic sum would be several times slower.
#[inline(always)]
fn add(steps: usize) -> u64 {
    if !IS_COUNTING.load(Relaxed) || meter::is_paused() || IS_IGNORED.get() {
        return 0;
    }
    let total = STEPS.load(Relaxed) + steps as u64;
    STEPS.store(total, Relaxed);
    total
}

#[cfg_attr(student_program, unsafe(no_mangle))]
pub extern "C" fn __sanitizer_cov_trace_pc() {
    let total = add(1);
    if total == 0 {
        HAS_MET_A_BLOCK.store(true, Relaxed);
    } else if total >= ALARM.load(Relaxed) {
        sample(total);
    }
}

#[cold]
#[inline(never)]
fn sample(total: u64) {
    IS_IGNORED.set(true);
    if let Some(sampling) = &mut *lock(&SAMPLING) {
        if total >= sampling.max_steps {
            give_up(Accident::TooMuchWork);
        }
        let periods = total.saturating_sub(ALARM.load(Relaxed)) / sampling.period + 1;
        let next = ALARM.load(Relaxed) + periods * sampling.period;
        ALARM.store(next.min(sampling.max_steps), Relaxed);
        let frames = Backtrace::force_capture().to_string().replace('\\', "/");
        let place = innermost(&frames, &sampling.folder);
        sampling
            .samples
            .extend(place.map(|(file, line)| (file, line, periods)));
    }
    IS_IGNORED.set(false);
}

/// The first place of a backtrace that is in a file of the student's.
fn innermost(frames: &str, folder: &str) -> Option<(String, u32)> {
    frames.lines().find_map(|frame| {
        let mut parts = frame.rsplit_once(folder)?.1.split(':');
        let file = parts.next().filter(|file| !file.contains("__"))?;
        Some((file.to_string(), parts.next()?.parse().ok()?))
    })
}

// Their reads and writes are volatile, or LLVM would turn each loop into a call of itself.

/// # Safety
/// As for C's `memmove`.
#[inline(never)]
pub unsafe fn copy(to: *mut u8, from: *const u8, length: usize) {
    add(length);
    let is_forwards = to.cast_const() < from;
    for count in 0..length {
        let index = if is_forwards {
            count
        } else {
            length - 1 - count
        };
        // SAFETY: the caller has given `length` bytes at each address.
        unsafe {
            to.add(index)
                .write_volatile(from.add(index).read_volatile())
        };
    }
}

/// # Safety
/// As for C's `memset`.
#[inline(never)]
pub unsafe fn fill(to: *mut u8, byte: u8, length: usize) {
    add(length);
    for index in 0..length {
        // SAFETY: the caller has given `length` bytes.
        unsafe { to.add(index).write_volatile(byte) };
    }
}

/// # Safety
/// As for C's `memcmp`.
#[inline(never)]
pub unsafe fn compare(one: *const u8, other: *const u8, length: usize) -> i32 {
    for index in 0..length {
        // SAFETY: the caller has given `length` bytes at each address.
        let bytes = unsafe {
            (
                one.add(index).read_volatile(),
                other.add(index).read_volatile(),
            )
        };
        if bytes.0 != bytes.1 {
            add(index);
            return i32::from(bytes.0) - i32::from(bytes.1);
        }
    }
    add(length);
    0
}

/// Replaces C's memory functions, in which `Vec::remove(0)` and its kin do all their work.
#[doc(hidden)]
#[macro_export]
macro_rules! count_bytes {
    () => {
        mod __bytes {
            use ::core::ffi::{c_int, c_void};
            use $crate::steps::{compare, copy, fill};

            #[unsafe(no_mangle)]
            unsafe extern "C" fn memmove(
                to: *mut c_void,
                from: *const c_void,
                length: usize,
            ) -> *mut c_void {
                unsafe { copy(to as _, from as _, length) };
                to
            }
            #[unsafe(no_mangle)]
            unsafe extern "C" fn memcpy(
                to: *mut c_void,
                from: *const c_void,
                length: usize,
            ) -> *mut c_void {
                unsafe { copy(to as _, from as _, length) };
                to
            }
            #[unsafe(no_mangle)]
            unsafe extern "C" fn memset(
                to: *mut c_void,
                byte: c_int,
                length: usize,
            ) -> *mut c_void {
                unsafe { fill(to as _, byte as _, length) };
                to
            }
            #[unsafe(no_mangle)]
            unsafe extern "C" fn memcmp(
                one: *const c_void,
                other: *const c_void,
                length: usize,
            ) -> c_int {
                unsafe { compare(one as _, other as _, length) }
            }
            #[unsafe(no_mangle)]
            unsafe extern "C" fn bcmp(
                one: *const c_void,
                other: *const c_void,
                length: usize,
            ) -> c_int {
                unsafe { compare(one as _, other as _, length) }
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_frame_of_the_student_is_found() {
        let frames = "0: contains\n at /rustc/core/src/slice.rs:9:1\n\
                      1: glue\n at ./exercises/w/src/__grader/mod.rs:1:1\n\
                      2: f\n at ./exercises/w/src/todo01_f.rs:12:5\n\
                      3: g\n at ./exercises/w/src/todo01_f.rs:3:5";
        let found = innermost(frames, "exercises/w/src/");
        assert_eq!(found, Some(("todo01_f.rs".to_string(), 12)));
    }

    #[test]
    fn bytes_are_copied_and_compared_as_std_does() {
        let mut rng = crate::Rng::with_seed(1);
        for _ in 0..200 {
            let mut own = Vec::from_iter((0..16).map(|_| rng.u8(..3)));
            let (mut expected, [from, to, length]) =
                (own.clone(), [(); 3].map(|()| rng.usize(..8)));
            let order = own[from..][..length].cmp(&own[to..][..length]);
            let start = own.as_mut_ptr();
            // SAFETY: both ranges lie inside `own`.
            unsafe {
                assert_eq!(
                    compare(start.add(from), start.add(to), length).cmp(&0),
                    order
                );
                copy(start.add(to), start.add(from), length);
            }
            expected.copy_within(from..from + length, to);
            assert_eq!(own, expected);
        }
    }
}
