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

pub const MAX_STEPS: usize = 10_000;
/// For all the values of all the steps, which bounds the time too.
pub const MAX_BYTES: usize = 12 << 20;
/// A longer value is cut, and ends in `…`.
pub const MAX_VALUE_BYTES: usize = 16 << 10;

struct Recording {
    site: u32,
    values: Vec<(u32, String)>,
    steps: usize,
    bytes: usize,
}

static RECORDING: Mutex<Recording> = Mutex::new(Recording {
    site: 0,
    values: Vec::new(),
    steps: 0,
    bytes: 0,
});

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static DEPTH: Cell<u32> = const { Cell::new(0) };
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

/// Whether this step is wanted. If so, [`see`] follows for each variable, and then [`end`].
pub fn begin(site: u32) -> bool {
    // Code that runs only to show a value, or for the teacher, is no step of the student's.
    if !IS_ON.get() || meter::is_paused() {
        return false;
    }
    let mut recording = lock(&RECORDING);
    if recording.steps >= MAX_STEPS || recording.bytes >= MAX_BYTES {
        IS_ON.set(false);
        send(&Message::Traced(Seen::Full));
        return false;
    }
    recording.steps += 1;
    recording.site = site;
    true
}

/// Generic, because `&dyn Debug` here would decide a type that the student left to inference.
pub fn see<T: Debug + ?Sized>(variable: u32, value: &T) {
    see_any(variable, &value);
}

fn see_any(variable: u32, value: &dyn Debug) {
    let _reads = Unmetered::begin();
    if let Some(text) = capped(format_args!("{value:?}")) {
        let mut recording = lock(&RECORDING);
        recording.bytes += text.len();
        recording.values.push((variable, text));
    }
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
        && let Some(text) = capped(text)
    {
        lock(&RECORDING).bytes += text.len();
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
