//! What the probes in a traced copy of a student's code call. They do nothing, except during the
//! one call that is traced, and on its own thread.

use crate::lock::lock;
use crate::meter::{self, Unmetered};
use crate::protocol::{Message, Seen};
use crate::replies::send;
use std::cell::Cell;
use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub const MAX_STEPS: u64 = 10_000;
/// For all the values of all the steps, which bounds the time too.
pub const MAX_BYTES: usize = 12 << 20;
/// A longer value is cut, and ends in `…`.
pub const MAX_VALUE_BYTES: usize = 16 << 10;

struct Recording {
    site: u32,
    values: Vec<(u32, String)>,
    bytes_left: usize,
}

static RECORDING: Mutex<Recording> = Mutex::new(Recording {
    site: 0,
    values: Vec::new(),
    bytes_left: 0,
});
/// Those so far, whether or not they were reported.
static STEPS: AtomicU64 = AtomicU64::new(0);
/// How many steps go by before one is reported.
static SKIPPED: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Traces the next call, without its first steps. Whoever skips some has counted them, and gets
/// all the rest.
pub(crate) fn start(skipped: u64) {
    STEPS.store(0, Relaxed);
    SKIPPED.store(skipped, Relaxed);
    lock(&RECORDING).bytes_left = if skipped == 0 { MAX_BYTES } else { usize::MAX };
    switch(true);
}

pub(crate) fn finish() {
    if IS_ON.replace(false) {
        send(&Message::Traced(Seen::Total(STEPS.load(Relaxed))));
    }
}

pub(crate) fn switch(is_on: bool) {
    IS_ON.set(is_on);
}

pub(crate) fn is_on() -> bool {
    IS_ON.get()
}

/// Lives as long as a call of a traced function.
pub struct Frame(());

impl Frame {
    pub fn enter() -> Frame {
        DEPTH.set(DEPTH.get() + 1);
        Frame(())
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Whether this step is wanted. If so, a [`Lens`] follows for each variable, and then [`end`].
pub fn begin(site: u32) -> bool {
    // Code that runs only to show a value, or for the teacher, is no step of the student's.
    if !IS_ON.get() || meter::is_paused() {
        return false;
    }
    let Some(reported) = STEPS
        .fetch_add(1, Relaxed)
        .checked_sub(SKIPPED.load(Relaxed))
    else {
        return false;
    };
    let mut recording = lock(&RECORDING);
    if reported >= MAX_STEPS || recording.bytes_left == 0 {
        SKIPPED.store(u64::MAX, Relaxed);
        send(&Message::Traced(Seen::Full));
        return false;
    }
    recording.site = site;
    true
}

/// `(&Lens(&value)).__see(variable)` uses [`Printable`] if it can, and else [`Opaque`].
pub struct Lens<'a, T: ?Sized>(pub &'a T);

pub trait Printable {
    fn __see(&self, variable: u32);
}

pub trait Opaque {
    fn __see(&self, variable: u32) {
        see(variable, &format_args!("(cannot be printed)"), "");
    }
}

impl<T: Debug + ?Sized> Printable for Lens<'_, T> {
    fn __see(&self, variable: u32) {
        see(variable, &self.0, std::any::type_name::<T>());
    }
}

impl<T: ?Sized> Opaque for &Lens<'_, T> {}

fn see(variable: u32, value: &dyn Debug, type_name: &str) {
    let _reads = Unmetered::begin();
    if let Some(mut text) = capped(format_args!("{value:?}")) {
        if is_iterator_of_std(type_name) {
            text = items_left(&text).unwrap_or("(an iterator)".to_string());
        }
        let mut recording = lock(&RECORDING);
        recording.bytes_left = recording.bytes_left.saturating_sub(text.len());
        recording.values.push((variable, text));
    }
}

/// Such a one prints its insides, which mean nothing to a student.
fn is_iterator_of_std(type_name: &str) -> bool {
    let path = type_name.trim_start_matches('&').trim_start_matches("mut ");
    let path = path.split('<').next().unwrap_or(path);
    let is_of_std = ["core::", "alloc::", "std::"]
        .iter()
        .any(|root| path.starts_with(root));
    is_of_std
        && ["iter::", "Iter", "Drain", "Keys", "Values"]
            .iter()
            .any(|sign| path.contains(sign))
}

/// For one that prints only those, as in `Chars(['a', 'b'])`.
fn items_left(text: &str) -> Option<String> {
    let (name, items) = text.strip_suffix(')').unwrap_or(text).split_once('[')?;
    let is_plain = name.trim_end_matches('(').chars().all(char::is_alphabetic);
    is_plain.then(|| format!("yet to give [{items}"))
}

pub fn end() {
    let mut recording = lock(&RECORDING);
    send(&Message::Traced(Seen::Step {
        site: recording.site,
        depth: DEPTH.get(),
        values: std::mem::take(&mut recording.values),
    }));
}

pub(crate) fn printed(text: fmt::Arguments) {
    if IS_ON.get()
        && STEPS.load(Relaxed) > SKIPPED.load(Relaxed)
        && let Some(text) = capped(text)
    {
        let mut recording = lock(&RECORDING);
        recording.bytes_left = recording.bytes_left.saturating_sub(text.len());
        send(&Message::Traced(Seen::Printed(text)));
    }
}

/// `None` if the student's own `Debug` panics, which must not end the call.
fn capped(text: fmt::Arguments) -> Option<String> {
    struct Capped(String);
    impl Write for Capped {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            if self.0.len() + piece.len() > MAX_VALUE_BYTES {
                self.0.push('…');
                return Err(fmt::Error);
            }
            self.0.push_str(piece);
            Ok(())
        }
    }
    let mut out = Capped(String::new());
    let written = panic::catch_unwind(AssertUnwindSafe(|| out.write_fmt(text)));
    written.ok().map(|_| out.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown<T: Debug>(value: T) -> Option<String> {
        is_iterator_of_std(std::any::type_name::<T>())
            .then(|| items_left(&format!("{value:?}")).unwrap_or_default())
    }

    #[test]
    fn an_iterator_of_std_shows_at_most_its_items() {
        assert_eq!(shown("ab".chars()).unwrap(), "yet to give ['a', 'b']");
        assert_eq!(shown([1, 2].iter().by_ref()).unwrap(), "yet to give [1, 2]");
        assert_eq!(shown([1].iter().map(|number| number + 1)).unwrap(), "");
        assert_eq!(shown(vec![[1].iter()]), None);
        assert_eq!(shown(0..3), None);
    }
}
