//! Makes calls into a student's program, and starts it again after one that ended it.

use crate::process::{Heard, Process};
use crate::{POLL, Program};
use anyhow::{Context, Result, bail};
use harness::Wire;
use harness::protocol::{Accident, Call, Look, MAIN_SUFFIX, Message};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const MAX_PRINTED_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub call_cpu: Duration,
    /// For all the calls that one process makes.
    pub total_cpu: Duration,
    pub heap_bytes: usize,
    /// A larger reply counts as out of memory. A quarter of the heap is the most in any case.
    pub reply_bytes: usize,
    pub stack_bytes: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            call_cpu: Duration::from_secs(1),
            total_cpu: Duration::from_secs(24 * 60 * 60),
            heap_bytes: 180 << 20,
            reply_bytes: usize::MAX,
            stack_bytes: 64 << 20,
        }
    }
}

#[derive(Debug)]
pub struct Reply<T> {
    pub outcome: Result<T, Accident>,
    /// The start of what the call printed. It may hold control characters.
    pub printed: String,
    /// For a warm-up's `main`, its standard output, which is then not in `printed`.
    pub output: String,
    pub reads: u64,
    /// Empty unless the call was `recorded`.
    pub looks: Vec<Look>,
}

pub struct Session<'a> {
    program: &'a Program,
    limits: Limits,
    process: Option<Process>,
    has_met_limit: bool,
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Program, limits: Limits) -> Self {
        Session {
            program,
            limits,
            process: None,
            has_met_limit: false,
        }
    }

    /// Whether any call has ended in a fatal accident, which would be slow to meet again.
    pub fn has_met_limit(&self) -> bool {
        self.has_met_limit
    }

    /// An error is a fault of the tool; what the student's code did is in the reply.
    pub fn call<T: Wire>(&mut self, call: &Call) -> Result<Reply<T>> {
        let mut only = None;
        self.call_each(vec![call.clone()], &mut |reply| {
            only = Some(reply);
            ControlFlow::Continue(())
        })?;
        only.context("a call got no reply")
    }

    /// Sends all the calls at once, which is much quicker than one by one, and hands over each
    /// reply in turn. Stops after a fatal accident, or when `receive` breaks.
    pub fn call_each<T: Wire>(
        &mut self,
        calls: Vec<Call>,
        receive: &mut dyn FnMut(Reply<T>) -> ControlFlow<()>,
    ) -> Result<()> {
        self.exchange(calls, &mut |reply| {
            let outcome = match reply.outcome {
                Ok(bytes) => Ok(T::from_bytes(&bytes)?),
                Err(accident) => Err(accident),
            };
            Some(receive(Reply {
                outcome,
                printed: reply.printed,
                output: reply.output,
                reads: reply.reads,
                looks: reply.looks,
            }))
        })
    }

    /// `receive` returns `None` for a value of the wrong shape.
    fn exchange(
        &mut self,
        calls: Vec<Call>,
        receive: &mut dyn FnMut(Reply<Vec<u8>>) -> Option<ControlFlow<()>>,
    ) -> Result<()> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(self.program, &self.limits)?,
        };
        let functions = Vec::from_iter(calls.iter().map(|call| call.function().to_string()));
        process.send(calls);
        for (index, function) in functions.iter().enumerate() {
            let reply = self.next_reply(&mut process, function)?;
            let is_fatal = reply.outcome.as_ref().is_err_and(Accident::is_fatal);
            let is_over = is_fatal || function.ends_with(MAIN_SUFFIX);
            self.has_met_limit |= is_fatal;
            let flow = receive(reply).with_context(|| mismatch(function))?;
            if is_over || (flow.is_break() && index + 1 < functions.len()) {
                return Ok(());
            }
        }
        self.process = Some(process);
        Ok(())
    }

    fn next_reply(&self, process: &mut Process, function: &str) -> Result<Reply<Vec<u8>>> {
        let mut printed = String::new();
        // The program times itself. This is for one that has lost the means to.
        let mut patience = self.limits.call_cpu * 30;
        let (mut outcome, reads, looks) = loop {
            self.program.runner.stop_if_cancelled()?;
            let since = Instant::now();
            match process.listen() {
                Heard::Message(Message::Finished {
                    outcome,
                    reads,
                    looks,
                }) => break (outcome, reads, looks),
                Heard::Message(Message::Misunderstood) => bail!(mismatch(function)),
                Heard::Message(Message::Printed(text)) if printed.len() < MAX_PRINTED_BYTES => {
                    printed += &text;
                }
                Heard::Ended(accident) if !process.is_ready => {
                    let (said, _) = process.take_output();
                    bail!("the week's program did not start ({accident:?}). {said}");
                }
                Heard::Ended(accident) => break (Err(accident), 0, Vec::new()),
                Heard::Message(Message::Ready) => process.is_ready = true,
                Heard::Message(_) | Heard::Nothing => {}
            }
            // Capped, so that time spent suspended does not count.
            patience = patience.saturating_sub(since.elapsed().min(POLL * 2));
            if patience.is_zero() {
                break (Err(Accident::TimedOut), 0, Vec::new());
            }
        };
        let is_main = function.ends_with(MAIN_SUFFIX);
        if is_main || outcome.as_ref().is_err_and(Accident::is_fatal) {
            process.end();
        }
        let (mut output, was_cut) = process.take_output();
        if was_cut && (outcome == Err(Accident::TimedOut) || (is_main && outcome.is_ok())) {
            outcome = Err(Accident::TooMuchOutput);
        }
        if let Err(Accident::StackOverflow | Accident::OutOfMemory) = outcome {
            drop_last_words(&mut output);
        }
        if !is_main || outcome.is_err() {
            printed += &std::mem::take(&mut output);
        }
        let mut looks = &looks[..];
        Ok(Reply {
            outcome,
            printed,
            output,
            reads,
            looks: std::iter::from_fn(|| Look::take(&mut looks)).collect(),
        })
    }
}

/// Removes what Rust itself printed before it aborted.
fn drop_last_words(output: &mut String) {
    let openings = ["\nthread '", "memory allocation of"];
    if let Some(start) = openings.iter().find_map(|opening| output.rfind(opening)) {
        output.truncate(start);
    }
}

fn mismatch(function: &str) -> String {
    format!(
        "the week's bridge and this grader disagree about the call {function:?}. Use the grader \
         that came with the course: `cargo run -p grader`."
    )
}
