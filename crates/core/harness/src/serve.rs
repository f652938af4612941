//! The program's main loop: take a call, run it, reply.

use crate::lock::lock;
use crate::protocol::{
    Accident, Call, LIMITS_VARIABLE, MAIN_SUFFIX, MAX_PANIC_CHARS, Message, Place, RENEW,
    RUN_OUTPUT, RUN_SUFFIX, read_frame,
};
use crate::replies::{send, send_to};
use crate::wire::Wire;
use crate::{memory, meter, platform, printing, probe, steps, variants, watchdog};
use std::any::Any;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

/// The stack of the calls is this many times the 8 MB that `cargo run` gives on Linux and macOS.
const STACK_LEEWAY: usize = 8;

static STACK_BYTES: AtomicUsize = AtomicUsize::new(0);
static PANIC_PLACE: Mutex<Option<Place>> = Mutex::new(None);

/// A call, as a bridge sees it.
pub struct Request<'a> {
    function: &'a str,
    args: &'a [u8],
}

/// Unwinds out of a bridge that asks for an argument which the call does not have.
pub(crate) struct BadArgument;

impl<'a> Request<'a> {
    pub fn function(&self) -> &'a str {
        self.function
    }

    /// The next argument.
    pub fn arg<T: Wire>(&mut self) -> T {
        match T::take(&mut self.args) {
            Some(value) => value,
            None => bad_argument(),
        }
    }
}

pub(crate) fn bad_argument() -> ! {
    panic::resume_unwind(Box::new(BadArgument))
}

/// What a call returned.
pub struct Answer(Vec<u8>);

impl Answer {
    pub fn new(value: &impl Wire) -> Answer {
        Answer(value.to_bytes())
    }
}

type Bridge = fn(&mut Request) -> Option<Answer>;

/// Answers calls until the grader hangs up, each with the first bridge that knows its name.
pub fn serve(bridges: &'static [Bridge]) -> ! {
    let limits = std::env::var(LIMITS_VARIABLE).unwrap_or_default();
    let limits: Vec<u64> = limits.split(' ').flat_map(str::parse).collect();
    let [call_cpu, total_cpu, heap, stack] = limits[..] else {
        panic!("only the grader can start this program");
    };
    let (calls, replies) = platform::take_over().expect("the standard streams are open");
    send_to(replies);
    panic::set_hook(Box::new(|panic| {
        *lock(&PANIC_PLACE) = panic.location().map(|location| Place {
            file: location.file().replace('\\', "/"),
            line: location.line(),
        });
    }));
    STACK_BYTES.store(stack as usize, Relaxed);
    // Before any call can begin: on a busy machine, this thread may go on late.
    steps::ignore_this_thread();
    spawn_for_calls(
        "main",
        Box::new(move || answer_all(calls, bridges, heap as usize)),
    );
    watchdog::watch(
        Duration::from_millis(call_cpu),
        Duration::from_millis(total_cpu),
    )
}

/// A usual stack is too small for right recursion on an open map.
pub(crate) fn spawn_for_calls(name: &str, work: Box<dyn FnOnce() + Send>) -> JoinHandle<()> {
    let thread = std::thread::Builder::new().name(name.to_string());
    let started = thread.stack_size(STACK_BYTES.load(Relaxed)).spawn(work);
    started.expect("a thread can be started")
}

fn on_usual_stack(work: impl FnOnce() -> Message + Send) -> Message {
    let thread = std::thread::Builder::new().name("main".to_string());
    let thread = thread.stack_size(STACK_BYTES.load(Relaxed) / STACK_LEEWAY);
    std::thread::scope(|scope| {
        let started = thread.spawn_scoped(scope, work);
        let ended = started.expect("a thread can be started").join();
        ended.expect("the call's panic was caught")
    })
}

fn answer_all(mut calls: File, bridges: &'static [Bridge], heap_bytes: usize) {
    memory::allow_more(heap_bytes);
    send(&Message::Ready);
    while let Ok(batch) = read_frame::<Vec<Call>>(&mut calls, usize::MAX) {
        if batch.first().is_some_and(|call| call.function == RENEW) {
            watchdog::renew();
            spawn_for_calls(
                "main",
                Box::new(move || answer_all(calls, bridges, heap_bytes)),
            );
            return;
        }
        for call in batch {
            let is_main = call.function.ends_with(MAIN_SUFFIX);
            let is_run = call.function.ends_with(RUN_SUFFIX);
            printing::begin(is_main, is_run);
            if is_run {
                let folder = std::env::current_dir().expect("a run has a folder");
                let output = File::create(folder.with_extension(RUN_OUTPUT));
                platform::set_output(output.expect("the scratch folder is writable"));
            }
            if is_main {
                type_in(String::from_bytes(&call.args).unwrap_or_default());
            }
            let reply = if call.has_usual_stack {
                on_usual_stack(|| answer(&call, bridges))
            } else {
                answer(&call, bridges)
            };
            printing::flush();
            let _ = io::stdout().flush();
            send(&reply);
            if is_main {
                platform::end_process_tree();
            }
        }
    }
    platform::end_process_tree()
}

/// Makes `text` the standard input. A thread writes it, since a pipe holds only so much.
fn type_in(text: String) {
    let (reader, mut writer) = io::pipe().expect("a pipe can be made");
    platform::set_input(reader);
    let write = move || drop(writer.write_all(text.as_bytes()));
    spawn_for_calls("input", Box::new(write));
}

fn answer(call: &Call, bridges: &[Bridge]) -> Message {
    let mut request = Request {
        function: &call.function,
        args: &call.args,
    };
    meter::begin(call.max_reads, call.recorded);
    call.traced.into_iter().for_each(probe::start);
    variants::choose(call.variant);
    watchdog::call_begins();
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        bridges.iter().find_map(|bridge| bridge(&mut request))
    }));
    watchdog::call_ends();
    probe::finish();
    let (reads, read_log) = meter::end();
    let outcome = match result {
        _ if reads > call.max_reads => Err(Accident::TooMuchWork),
        Ok(Some(Answer(value))) => Ok(value),
        Ok(None) => return Message::Misunderstood,
        Err(payload) if payload.is::<BadArgument>() => return Message::Misunderstood,
        Err(payload) => Err(last_panic(&*payload)),
    };
    Message::Finished {
        outcome,
        reads,
        read_log,
    }
}

/// The panic that was just caught.
pub fn last_panic(payload: &dyn Any) -> Accident {
    Accident::Panicked {
        message: panic_text(payload).chars().take(MAX_PANIC_CHARS).collect(),
        place: lock(&PANIC_PLACE).take(),
    }
}

pub(crate) fn panic_text(payload: &dyn Any) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or(payload.downcast_ref().copied()).unwrap_or("")
}
