//! Stand-ins for `println!` and its kin in a student's program.
//!
//! Printing must never change a verdict, yet `dbg!(&came_from)` at every step of a large search
//! would run for minutes. These macros send a call's first lines to the grader, and after that
//! skip the formatting, which is where the time goes.

use crate::lock::lock;
use crate::meter::Unmetered;
use crate::probe;
use crate::protocol::{Accident, Message};
use crate::replies::{give_up, send};
use std::fmt::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MAX_LINES: usize = 20;
const MAX_BYTES: usize = 4096;
const ENDLESS_PRINTS: u64 = 10_000_000;
const MANY_PRINTS: u64 = 100_000;

static PRINTS: AtomicU64 = AtomicU64::new(0);
static TO_REAL_STDOUT: AtomicBool = AtomicBool::new(false);
static TO_REAL_STDERR: AtomicBool = AtomicBool::new(false);
static FULL: AtomicBool = AtomicBool::new(false);
static EXCERPT: Mutex<Excerpt> = Mutex::new(Excerpt::EMPTY);

struct Excerpt {
    unsent: String,
    lines: usize,
    bytes: usize,
}

impl Excerpt {
    const EMPTY: Excerpt = Excerpt {
        unsent: String::new(),
        lines: 0,
        bytes: 0,
    };

    fn send(&mut self) {
        if !self.unsent.is_empty() {
            send(&Message::Printed(std::mem::take(&mut self.unsent)));
        }
    }
}

/// Locks for each piece, because a `Debug` impl may itself print.
struct ToExcerpt;

impl Write for ToExcerpt {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut excerpt = lock(&EXCERPT);
        for character in text.chars() {
            if excerpt.lines >= MAX_LINES || excerpt.bytes >= MAX_BYTES {
                if !FULL.swap(true, Relaxed) {
                    excerpt.unsent.push_str("… and more");
                    excerpt.send();
                }
                return Err(fmt::Error);
            }
            excerpt.unsent.push(character);
            excerpt.bytes += character.len_utf8();
            // A line at a time, so that it arrives even if the program then crashes.
            if character == '\n' {
                excerpt.lines += 1;
                excerpt.send();
            }
        }
        Ok(())
    }
}

pub(crate) fn begin(to_real_stdout: bool, to_real_stderr: bool) {
    TO_REAL_STDERR.store(to_real_stderr, Relaxed);
    PRINTS.store(0, Relaxed);
    FULL.store(false, Relaxed);
    TO_REAL_STDOUT.store(to_real_stdout, Relaxed);
    *lock(&EXCERPT) = Excerpt::EMPTY;
}

pub(crate) fn flush() {
    lock(&EXCERPT).send();
}

/// Whether a call that ran out of time is better described as printing without end.
pub(crate) fn is_flooding() -> bool {
    PRINTS.load(Relaxed) > MANY_PRINTS
}

/// `reads` comes first, so that it covers the evaluation of what is printed.
pub fn print_out(reads: Unmetered, text: fmt::Arguments, ending: &str) {
    if TO_REAL_STDOUT.load(Relaxed) {
        probe::printed(format_args!("{text}{ending}"));
        std::print!("{text}{ending}");
    } else {
        print_err(reads, text, ending);
    }
}

pub fn print_err(_reads: Unmetered, text: fmt::Arguments, ending: &str) {
    if PRINTS.fetch_add(1, Relaxed) > ENDLESS_PRINTS {
        flush();
        give_up(Accident::TooMuchOutput);
    }
    probe::printed(format_args!("{text}{ending}"));
    if TO_REAL_STDERR.load(Relaxed) {
        std::eprint!("{text}{ending}");
    } else if !FULL.load(Relaxed) {
        let _ = write!(ToExcerpt, "{text}{ending}");
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! print {
    ($($arg:tt)*) => {{ $crate::print_out($crate::Unmetered::begin(), ::std::format_args!($($arg)*), ""); }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($arg:tt)*) => {{ $crate::print_out($crate::Unmetered::begin(), ::std::format_args!($($arg)*), "\n"); }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprint {
    ($($arg:tt)*) => {{ $crate::print_err($crate::Unmetered::begin(), ::std::format_args!($($arg)*), ""); }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($arg:tt)*) => {{ $crate::print_err($crate::Unmetered::begin(), ::std::format_args!($($arg)*), "\n"); }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[line {}]", ::std::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let source = ::std::stringify!($value);
                $crate::eprintln!("[line {}] {} = {:?}", ::std::line!(), source, &&value as &dyn ::std::fmt::Debug);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
