//! Ordinary `#[test]`s, as calls. The runner puts `register_test!` in front of each.
//!
//! Rust's own test runner is not used, since it has no limits and its verdict is only what it prints.

use crate::lock::lock;
use crate::probe;
use crate::protocol::{LIST_TESTS, MAX_PANIC_CHARS, RUN_TEST, TestListing};
use crate::serve::{Answer, Request, bad_argument, panic_text, spawn_for_calls};
use std::fmt::Debug;
use std::io::Write;
use std::process::{ExitCode, Termination};
use std::sync::Mutex;

/// Holds a file of tests that is compiled as a part of its library. No test's name shows it.
pub const JOINED_MODULE: &str = "__tests";

pub struct Test {
    /// Its id.
    pub exercise: &'static str,
    /// From the name of the crate.
    pub path: &'static str,
    pub file: &'static str,
    pub line: u32,
    pub source: &'static str,
    /// A part of the message with which it must panic.
    pub must_panic: Option<&'static str>,
    pub run: fn(),
}

impl Test {
    fn own_path(&self) -> String {
        self.path.replace(&format!("::{JOINED_MODULE}::"), "::")
    }
}

/// In the order of their files and lines.
static TESTS: Mutex<Vec<&Test>> = Mutex::new(Vec::new());

pub fn register(test: &'static Test) {
    let mut tests = lock(&TESTS);
    let place = |test: &Test| (test.file, test.line, test.path);
    let index = tests.partition_point(|other| place(other) < place(test));
    tests.insert(index, test);
}

/// Registers a test before `main` begins, so it may be private, or be written by a macro.
#[doc(hidden)]
#[macro_export]
macro_rules! register_test {
    ($exercise:literal, $name:ident, $source:literal, $must_panic:expr) => {
        const _: () = {
            static TEST: $crate::tests::Test = $crate::tests::Test {
                exercise: $exercise,
                path: ::core::concat!(::core::module_path!(), "::", ::core::stringify!($name)),
                file: ::core::file!(),
                line: ::core::line!(),
                source: $source,
                must_panic: $must_panic,
                run: || $crate::tests::expect_success($name()),
            };
            extern "C" fn __register() {
                $crate::tests::register(&TEST);
            }
            $crate::call_before_main!(__register);
        };
    };
}

/// The bridge for tests.
pub fn answer(request: &mut Request) -> Option<Answer> {
    let function = request.function();
    if function != LIST_TESTS && function != RUN_TEST {
        return None;
    }
    let exercise: String = request.arg();
    let mut tests = lock(&TESTS).clone();
    tests.retain(|test| test.exercise == exercise);
    if function == LIST_TESTS {
        let listings = tests.iter().map(|test| TestListing {
            path: test.own_path(),
            file: test.file.replace('\\', "/"),
            line: test.line,
            source: test.source.to_string(),
            must_panic: test.must_panic.map(str::to_string),
        });
        return Some(Answer::new(&listings.collect::<Vec<_>>()));
    }
    let test = tests.get(request.arg::<usize>());
    run_on_new_thread(test.unwrap_or_else(|| bad_argument()));
    Some(crate::cases::nothing())
}

/// As Rust's own test runner does, so that each test finds every `thread_local!` unused.
fn run_on_new_thread(test: &'static Test) {
    let path = test.own_path();
    let name = path.split_once("::").map_or(&*path, |(_, rest)| rest);
    let is_traced = probe::is_on();
    let run = move || {
        probe::switch(is_traced);
        (test.run)();
    };
    if let Err(panic) = spawn_for_calls(name, Box::new(run)).join() {
        // The words that it must have may lie past where the grader's copy is cut.
        let message = panic_text(&*panic);
        let found = test.must_panic.and_then(|words| message.find(words));
        let tail = found.filter(|_| message.len() > MAX_PANIC_CHARS);
        let tail = tail.map(|start| Box::new(message[start..].to_string()) as _);
        std::panic::resume_unwind(tail.unwrap_or(panic));
    }
}

/// What a test or a `main` may return.
pub trait Ending {
    fn failure(self) -> Option<String>;
}

impl Ending for () {
    fn failure(self) -> Option<String> {
        None
    }
}

impl Ending for ExitCode {
    fn failure(self) -> Option<String> {
        (self != ExitCode::SUCCESS).then(|| "a failing exit code".to_string())
    }
}

impl<T: Ending, E: Debug> Ending for Result<T, E> {
    fn failure(self) -> Option<String> {
        self.map_or_else(|error| Some(format!("Err({error:?})")), T::failure)
    }
}

/// How the message of the panic in `expect_success` begins.
pub const RETURNED: &str = "it ended with ";

pub fn expect_success(ending: impl Ending) {
    if let Some(failure) = ending.failure() {
        panic!("{RETURNED}{failure}");
    }
}

/// Ends the program as the return of a real `main` would.
pub fn exit_with(ending: impl Termination) -> Answer {
    exit(ending.report())
}

fn exit(code: ExitCode) -> ! {
    let status = (0..=u8::MAX).find(|&status| ExitCode::from(status) == code);
    let _ = std::io::stdout().flush();
    std::process::exit(status.unwrap_or(1).into())
}
