//! Makes calls into a program, and starts it again after one that ended it.

use crate::process::{Event, Launch, Process};
use crate::ran::{PANIC_STATUS, Ran, RunFolder};
use crate::tracing::{CallMade, TraceOrder, Traced};
use crate::{Cancelled, Limits, POLL, Refused};
use anyhow::{Context, Result, bail, ensure};
use course::{Exercise, Run};
use harness::protocol::{Accident, Call, MAIN_SUFFIX, Message, Seen};
use harness::{Tally, Wire};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const MAX_PRINTED_BYTES: usize = 16 << 10;

#[derive(Debug)]
pub struct Reply<T> {
    pub outcome: Result<T, Accident>,
    /// The start of what the call printed. It may hold control characters.
    pub printed: String,
    /// For a warm-up's `main`, its standard output, which is then not in `printed`.
    pub output: String,
    /// For a run that met no limit.
    pub ran: Option<Ran>,
    pub reads: u64,
    pub call: CallMade,
    read_log: Vec<u8>,
}

impl<T> Reply<T> {
    /// Each read in turn, as the type that the library gave to `harness::count_read`. Empty unless
    /// the call was `recorded`.
    pub fn recorded_reads<R: Wire>(&self) -> Vec<R> {
        let mut rest = &self.read_log[..];
        std::iter::from_fn(|| R::take(&mut rest)).collect()
    }

    /// What a call that did too much work read most, and where.
    pub fn tally(&self) -> Option<Tally> {
        let is_overworked = matches!(self.outcome, Err(Accident::TooMuchWork));
        Tally::from_bytes(&self.read_log).filter(|_| is_overworked)
    }
}

/// Tells whether nobody needs a session's replies any more.
pub type Pointless<'a> = &'a (dyn Fn() -> bool + Sync);

pub struct Session<'a> {
    is_pointless: Pointless<'a>,
    program: &'a dyn Launch,
    limits: Limits,
    process: Option<Process>,
    /// That of the next call, if it is a run.
    run: Option<RunFolder>,
    has_met_limit: bool,
    has_waited_too_long: bool,
    is_over_total: bool,
    refused: Option<Refused>,
    replies: usize,
    order: Option<TraceOrder>,
    traced: Option<Traced>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a dyn Launch, limits: Limits) -> Self {
        Session {
            is_pointless: &|| false,
            program,
            limits,
            process: None,
            run: None,
            has_met_limit: false,
            has_waited_too_long: false,
            is_over_total: false,
            refused: None,
            replies: 0,
            order: None,
            traced: None,
        }
    }

    /// Has every call end with [`Cancelled`] once that is so.
    #[must_use]
    pub fn until(mut self, is_pointless: Pointless<'a>) -> Self {
        self.is_pointless = is_pointless;
        self
    }

    /// Lets `calls` run as far as the call that is to be traced, if it makes that many. The calls
    /// before it are made too, since they decide the order of each `HashMap`, and any `static`.
    pub fn trace(
        mut self,
        order: TraceOrder,
        calls: impl FnOnce(&mut Session) -> Result<()>,
    ) -> Result<Option<Traced>> {
        self.order = Some(order);
        match (calls(&mut self), self.traced.take()) {
            (Err(error), traced @ Some(_)) if error.is::<Cancelled>() => Ok(traced),
            (result, _) => result.map(|()| None),
        }
    }

    /// Whether any call has ended in a fatal accident, which would be slow to meet again.
    pub fn has_met_limit(&self) -> bool {
        self.has_met_limit
    }

    /// Goes on as if no call had met a limit.
    pub fn forget_limit(&mut self) {
        (
            self.has_met_limit,
            self.has_waited_too_long,
            self.is_over_total,
        ) = (false, false, false);
    }

    /// Whether a call was ended by elapsed time, which the machine's other work can stretch.
    pub fn has_waited_too_long(&self) -> bool {
        self.has_waited_too_long
    }

    /// Whether a call was ended for the time of all the calls, and not for its own.
    pub fn is_over_total(&self) -> bool {
        self.is_over_total
    }

    /// What the sandbox has refused to the program during these calls.
    pub fn refused(&self) -> Option<&Refused> {
        self.refused.as_ref()
    }

    /// Has the next call meet nothing that an earlier one has left, such as a `static`.
    pub fn restart(&mut self) {
        if let Some((process, idle)) = self.process.take().zip(self.program.idle()) {
            idle.keep(process, self.limits);
        }
    }

    /// Lays out the folder for the next call, which must be a [`run_call`](crate::run_call).
    pub fn prepare_run(&mut self, exercise: &Exercise, run: &Run) -> Result<()> {
        let folder = self
            .program
            .temp_folder()
            .context("this program has no `main`")?;
        self.run = Some(RunFolder::prepare(folder.join(&exercise.id), run)?);
        Ok(())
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
                ran: reply.ran,
                reads: reply.reads,
                call: reply.call,
                read_log: reply.read_log,
            }))
        })
    }

    /// `receive` returns `None` for a value of the wrong shape.
    fn exchange(
        &mut self,
        mut calls: Vec<Call>,
        receive: &mut dyn FnMut(Reply<Vec<u8>>) -> Option<ControlFlow<()>>,
    ) -> Result<()> {
        let has_main = calls
            .iter()
            .any(|call| call.function().ends_with(MAIN_SUFFIX));
        if has_main {
            self.restart();
        }
        let idle = self.program.idle().filter(|_| !has_main);
        let mut process = match self.process.take().or_else(|| idle?.take(self.limits)) {
            Some(process) => process,
            None => Process::start(self.program, &self.limits, self.run.as_ref())?,
        };
        let functions: Vec<String> = calls.iter().map(|call| call.function().into()).collect();
        let traced = self
            .order
            .and_then(|it| it.number.checked_sub(self.replies));
        if let Some((call, order)) = traced
            .and_then(|index| calls.get_mut(index))
            .zip(self.order)
        {
            call.trace(order.skipped);
        }
        process.send(calls);
        for (index, function) in functions.iter().enumerate() {
            let reply = self.next_reply(&mut process, function)?;
            if traced == Some(index) {
                self.traced().ending = Some((reply.call, reply.outcome.err()));
                bail!(Cancelled);
            }
            self.replies += 1;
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

    fn traced(&mut self) -> &mut Traced {
        self.traced.get_or_insert(Traced {
            seen: Vec::new(),
            ending: None,
        })
    }

    fn next_reply(&mut self, process: &mut Process, function: &str) -> Result<Reply<Vec<u8>>> {
        let mut printed = String::new();
        // The program times itself. These are for one that has lost the means to, or gets no turn.
        let (max_silence, max_wait) = (self.limits.call_cpu * 15, self.limits.call_cpu * 120);
        let (mut silence, mut waited) = (Duration::ZERO, Duration::ZERO);
        let (mut outcome, reads, read_log) = loop {
            self.program.runner().stop_if_cancelled()?;
            ensure!(!(self.is_pointless)(), Cancelled);
            let since = Instant::now();
            let event = process.listen();
            // Capped, so that time spent suspended does not count.
            let elapsed = since.elapsed().min(POLL * 2);
            waited += elapsed;
            silence = match event {
                Event::Nothing => silence + elapsed,
                _ => Duration::ZERO,
            };
            match event {
                Event::Message(Message::Finished {
                    outcome,
                    reads,
                    read_log,
                }) => break (outcome, reads, read_log),
                Event::Message(Message::Misunderstood) => bail!(mismatch(function)),
                Event::Message(Message::Printed(text)) if printed.len() < MAX_PRINTED_BYTES => {
                    printed += &text;
                }
                Event::Ended(accident) if !process.is_ready => {
                    let (said, _) = process.take_output();
                    bail!("the week's program did not start ({accident:?}). {said}");
                }
                Event::Ended(accident) => break (Err(accident), 0, Vec::new()),
                Event::Message(Message::Traced(seen)) if self.order.is_some() => {
                    let is_full = seen == Seen::Full;
                    self.traced().seen.push(seen);
                    if is_full && self.order.is_some_and(|it| it.gives_up_when_full) {
                        bail!(Cancelled);
                    }
                }
                Event::Message(Message::Ready) => process.is_ready = true,
                Event::Message(Message::OverTotal) => self.is_over_total = true,
                Event::Message(Message::Idle) => self.has_waited_too_long = true,
                Event::Message(_) | Event::Nothing => {}
            }
            if silence > max_silence || waited > max_wait {
                self.has_waited_too_long = true;
                break (Err(Accident::TimedOut), 0, Vec::new());
            }
        };
        let is_main = function.ends_with(MAIN_SUFFIX);
        if is_main || outcome.as_ref().is_err_and(Accident::is_fatal) {
            process.end();
        }
        self.refused = process.refused().or(self.refused.take());
        let (mut output, was_cut) = process.take_output();
        if was_cut && (outcome == Err(Accident::TimedOut) || (is_main && outcome.is_ok())) {
            outcome = Err(Accident::TooMuchOutput);
        }
        if let Err(Accident::StackOverflow | Accident::OutOfMemory) = outcome {
            drop_abort_message(&mut output);
        }
        let ran = self.run.take().and_then(|run| match outcome {
            Err(Accident::Exited { code: Some(status) }) => {
                outcome = Ok((String::new(), None::<String>).to_bytes());
                Some(run.collect(status, !output.is_empty()))
            }
            Err(Accident::Panicked { .. }) => Some(run.collect(PANIC_STATUS, true)),
            _ => None,
        });
        if !is_main || outcome.is_err() || ran.is_some() {
            printed += &std::mem::take(&mut output);
        }
        Ok(Reply {
            call: CallMade::new(self.replies, &outcome),
            outcome,
            printed,
            output,
            ran,
            reads,
            read_log,
        })
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.restart();
    }
}

/// Removes what Rust itself printed before it aborted.
fn drop_abort_message(output: &mut String) {
    let openings = ["\nthread '", "memory allocation of"];
    if let Some(start) = openings.iter().find_map(|opening| output.rfind(opening)) {
        output.truncate(start);
    }
}

fn mismatch(function: &str) -> String {
    format!(
        "the week's checks and this grader disagree about the call {function:?}. Use the grader \
         that came with the course: `cargo run -p grader`."
    )
}
