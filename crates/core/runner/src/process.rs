//! One running copy of a program, and the threads that listen to it.

use crate::idle::Idle;
use crate::platform::Tree;
use crate::ran::RunFolder;
use crate::{Confined, Limits, POLL, Refused, Runner, Watch, platform};
use anyhow::{Context, Result};
use harness::protocol::{Accident, Call, LIMITS_VARIABLE, Message, read_frame, write_frame};
use std::io::{BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::ThreadId;
use std::time::Duration;

const KEPT_OUTPUT_BYTES: usize = 64 << 10;
const ENDLESS_OUTPUT_BYTES: usize = 16 << 20;
/// Enough of the end of the output to hold what Rust prints when it aborts.
const TAIL_BYTES: usize = 1024;

/// A built program that takes calls: a student's, or a checker.
pub trait Launch: Sync {
    fn runner(&self) -> &Runner;
    /// It may also write in `run_folder`.
    fn command(&self, run_folder: Option<&Path>) -> Result<Confined>;

    /// `None` if each session needs a new process.
    fn idle(&self) -> Option<&Idle>;

    /// One in which the program may write.
    fn temp_folder(&self) -> Option<PathBuf> {
        None
    }
}

pub struct Process {
    pub starter: ThreadId,
    tree: Tree,
    watch: Option<Box<dyn Watch>>,
    reaped: bool,
    ending: Option<ExitStatus>,
    /// Whether it has said that it started.
    pub is_ready: bool,
    batches: Sender<Vec<Call>>,
    messages: Receiver<Result<Message, ErrorKind>>,
    output: Arc<Mutex<Output>>,
    /// Tells that the output has been read to its end.
    drained: Arc<Condvar>,
}

/// What reached the program's real standard output and error.
#[derive(Default)]
struct Output {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
    has_ended: bool,
}

pub enum Event {
    Message(Message),
    Nothing,
    /// The program is of no more use, and has been ended.
    Ended(Accident),
}

impl Process {
    pub fn start(
        program: &dyn Launch,
        limits: &Limits,
        run: Option<&RunFolder>,
    ) -> Result<Process> {
        let Confined { mut command, watch } = program.command(run.map(|run| &*run.path))?;
        if let Some(run) = run {
            command.args(&run.arguments).current_dir(&run.path);
        }
        let [call, total] = [limits.call_cpu, limits.total_cpu].map(|limit| limit.as_millis());
        let Limits {
            heap_bytes,
            stack_bytes,
            ..
        } = limits;
        platform::start_new_group(&mut command)
            .env(
                LIMITS_VARIABLE,
                format!("{call} {total} {heap_bytes} {stack_bytes}"),
            )
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut tree = Tree::spawn(&mut command).context("cannot start the week's program")?;
        let child = &mut tree.child;
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = streams else {
            unreachable!("all three streams are piped");
        };
        let (batches, unsent) = mpsc::channel::<Vec<Call>>();
        let (message_sender, messages) = mpsc::sync_channel(16);
        let (output, drained) = (Arc::default(), Arc::default());
        let (shared_output, draining) = (Arc::clone(&output), Arc::clone(&drained));
        let max_frame = limits.reply_bytes.min(limits.heap_bytes / 4);
        // Each stream has a thread, so that no program can make the grader wait for ever.
        std::thread::spawn(move || {
            unsent
                .iter()
                .try_for_each(|it| write_frame(&mut stdin, &it))
        });
        std::thread::spawn(move || listen(stdout, max_frame, &message_sender));
        std::thread::spawn(move || drain(stderr, &shared_output, &draining));
        let mut process = Process {
            starter: std::thread::current().id(),
            tree,
            watch,
            reaped: false,
            ending: None,
            is_ready: false,
            batches,
            messages,
            output,
            drained,
        };
        if let Some(watch) = &mut process.watch {
            watch.begin(process.tree.child.id())?;
        }
        Ok(process)
    }

    /// What the sandbox has refused to it, if there is one.
    pub fn refused(&self) -> Option<Refused> {
        self.watch.as_ref()?.refused(self.ending)
    }

    pub fn send(&self, batch: Vec<Call>) {
        // If the program has died, `listen` will say so.
        let _ = self.batches.send(batch);
    }

    /// Waits for one `POLL` at most.
    pub fn listen(&mut self) -> Event {
        if lock(&self.output).total > ENDLESS_OUTPUT_BYTES {
            self.end();
            return Event::Ended(Accident::TooMuchOutput);
        }
        match self.messages.recv_timeout(POLL) {
            Ok(Ok(message)) => Event::Message(message),
            Err(RecvTimeoutError::Timeout) => Event::Nothing,
            Ok(Err(ErrorKind::FileTooLarge)) => {
                self.end();
                Event::Ended(Accident::OutOfMemory)
            }
            _ => Event::Ended(self.exit_cause()),
        }
    }

    fn exit_cause(&mut self) -> Accident {
        let code = self.end();
        let tail = String::from_utf8_lossy(&lock(&self.output).tail).into_owned();
        if tail.contains("has overflowed its stack") {
            Accident::StackOverflow
        } else if tail.contains("memory allocation of") {
            Accident::OutOfMemory
        } else {
            Accident::Exited { code }
        }
    }

    /// Ends the program and waits for the last of its output. Returns its exit code.
    pub fn end(&mut self) -> Option<i32> {
        let code = self.reap();
        // A descendant that left the process group may hold the pipe open.
        let (output, longest) = (lock(&self.output), Duration::from_secs(2));
        drop((self.drained).wait_timeout_while(output, longest, |output| !output.has_ended));
        code
    }

    fn reap(&mut self) -> Option<i32> {
        if !std::mem::replace(&mut self.reaped, true) {
            self.tree.end();
            if let Some(watch) = &mut self.watch {
                watch.end();
            }
            self.ending = self.tree.child.wait().ok();
        }
        self.ending?.code()
    }

    /// The start of the output since the last call of this, and whether there was more.
    pub fn take_output(&self) -> (String, bool) {
        let mut output = lock(&self.output);
        let was_cut = std::mem::take(&mut output.total) > KEPT_OUTPUT_BYTES;
        let head = std::mem::take(&mut output.head);
        (String::from_utf8_lossy(&head).into_owned(), was_cut)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.reap();
    }
}

fn listen(stdout: ChildStdout, max_frame: usize, to: &SyncSender<Result<Message, ErrorKind>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let message = read_frame(&mut stdout, max_frame).map_err(|error| error.kind());
        let is_last = message.is_err();
        if to.send(message).is_err() || is_last {
            return;
        }
    }
}

fn drain(mut stderr: ChildStderr, output: &Mutex<Output>, drained: &Condvar) {
    let mut buffer = vec![0; 16 << 10];
    while let Ok(count @ 1..) = stderr.read(&mut buffer) {
        let mut output = lock(output);
        let room = KEPT_OUTPUT_BYTES - output.head.len();
        output.head.extend_from_slice(&buffer[..count.min(room)]);
        output.tail.extend_from_slice(&buffer[..count]);
        let surplus = output.tail.len().saturating_sub(TAIL_BYTES);
        output.tail.drain(..surplus);
        output.total += count;
    }
    lock(output).has_ended = true;
    drained.notify_all();
}

fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}
