//! What the grader and a student's program say to each other.
//!
//! The grader sends a batch of [`Call`]s in one frame. The program works through them in order,
//! and ends each with a [`Message::Finished`].

use crate::wire::{Wire, put_bytes, take_bytes};
use std::io::{self, Read, Write};

/// One call of a function that a program offers.
#[derive(Clone, Debug)]
pub struct Call {
    pub(crate) function: String,
    pub(crate) args: Vec<u8>,
    pub(crate) max_reads: u64,
    pub(crate) recorded: bool,
    /// How many steps to skip, if it is traced.
    pub(crate) traced: Option<u64>,
    pub(crate) variant: u32,
    pub(crate) has_usual_stack: bool,
}

impl Call {
    pub fn new(function: &str) -> Call {
        Call {
            function: function.to_string(),
            args: Vec::new(),
            max_reads: u64::MAX,
            recorded: false,
            traced: None,
            variant: 0,
            has_usual_stack: false,
        }
    }

    #[must_use]
    pub fn arg(mut self, value: &impl Wire) -> Call {
        value.put(&mut self.args);
        self
    }

    /// Ends the call as [`Accident::TooMuchWork`] once it has made more reads than this.
    /// See [`count_read`](crate::count_read).
    #[must_use]
    pub fn max_reads(mut self, reads: u64) -> Call {
        self.max_reads = reads;
        self
    }

    /// Asks for every read that the call makes, in order.
    #[must_use]
    pub fn recorded(mut self) -> Call {
        self.recorded = true;
        self
    }

    /// Has this one of the program's [variants](crate::variants) answer.
    #[must_use]
    pub fn in_variant(mut self, variant: u32) -> Call {
        self.variant = variant;
        self
    }

    /// Gives the call only as much stack as `cargo run` would.
    #[must_use]
    pub fn on_usual_stack(mut self) -> Call {
        self.has_usual_stack = true;
        self
    }

    /// Turns the program's probes on for this call, after so many steps.
    #[doc(hidden)]
    pub fn trace(&mut self, skipped: u64) {
        self.traced = Some(skipped);
    }

    pub fn function(&self) -> &str {
        &self.function
    }
}

/// A line in a source file, with the path as the student knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

/// A way for a call to end without a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Accident {
    Panicked {
        message: String,
        place: Option<Place>,
    },
    TooMuchWork,
    TimedOut,
    OutOfMemory,
    StackOverflow,
    TooMuchOutput,
    /// `code` is `None` if a signal ended the program.
    Exited {
        code: Option<i32>,
    },
}

impl Accident {
    /// Whether the program is gone after this, and meeting it again would be slow.
    pub fn is_fatal(&self) -> bool {
        !matches!(self, Accident::Panicked { .. } | Accident::TooMuchWork)
    }
}

/// What the program says.
pub enum Message {
    Ready,
    /// Sent during a long call, so that the program notices if the grader is gone.
    Working,
    /// The call is about to be ended for waiting, and not for the CPU time that it used.
    Idle,
    /// The call is about to be ended for the time of all calls together.
    OverTotal,
    Printed(String),
    Traced(Seen),
    Finished {
        outcome: Result<Vec<u8>, Accident>,
        reads: u64,
        /// For a recorded call, each read in turn, encoded. After too many reads, their tally.
        read_log: Vec<u8>,
    },
    /// The program does not know the function, or expects other arguments.
    Misunderstood,
}

/// A call whose name ends so runs an exercise's `main`, with its argument as standard input. It
/// prints to the real standard output, and the program ends after it.
pub const MAIN_SUFFIX: &str = "/main";

/// Such a call also leaves standard error to the exercise, and ends by exiting. Its standard output
/// goes to a file beside the folder that it runs in, with this extension.
pub const RUN_SUFFIX: &str = "/run/main";
pub const RUN_OUTPUT: &str = "out";

/// Alone in a batch, this has no reply. Later calls get a new thread, so that each `HashMap` has the
/// order that it would have in a new process, and their limits start afresh.
pub const RENEW: &str = "/renew";

/// Holds a program's limits: milliseconds of CPU for a call and for all calls, then bytes of heap
/// and of stack.
pub const LIMITS_VARIABLE: &str = "SEARCH_LAB_LIMITS";

/// A panic's message is cut after so many characters.
pub const MAX_PANIC_CHARS: usize = 1000;

/// Takes an exercise's id, and returns a [`TestListing`] for each of its tests.
pub const LIST_TESTS: &str = "/tests";
/// Takes an exercise's id and an index into that list, and runs that test.
pub const RUN_TEST: &str = "/test";

#[derive(Clone, Debug)]
pub struct TestListing {
    /// Such as `tests::adds_up`.
    pub path: String,
    pub file: String,
    /// That of the first line of `source`.
    pub line: u32,
    pub source: String,
    /// A part of the message with which it must panic.
    pub must_panic: Option<String>,
}

pub fn write_frame(channel: &mut dyn Write, value: &impl Wire) -> io::Result<()> {
    let mut frame = vec![0; 4];
    value.put(&mut frame);
    let size = u32::try_from(frame.len() - 4).map_err(io::Error::other)?;
    frame[..4].copy_from_slice(&size.to_le_bytes());
    channel.write_all(&frame)
}

pub fn read_frame<T: Wire>(channel: &mut dyn Read, max_bytes: usize) -> io::Result<T> {
    let mut size = [0; 4];
    channel.read_exact(&mut size)?;
    let size = u32::from_le_bytes(size) as usize;
    if size > max_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut frame = vec![0; size];
    channel.read_exact(&mut frame)?;
    T::from_bytes(&frame).ok_or(io::ErrorKind::InvalidData.into())
}

impl Wire for Call {
    fn put(&self, out: &mut Vec<u8>) {
        self.function.put(out);
        put_bytes(&self.args, out);
        (self.max_reads, self.recorded, self.traced).put(out);
        (self.variant, self.has_usual_stack).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(Call {
            function: Wire::take(input)?,
            args: take_bytes(input)?,
            max_reads: Wire::take(input)?,
            recorded: Wire::take(input)?,
            traced: Wire::take(input)?,
            variant: Wire::take(input)?,
            has_usual_stack: Wire::take(input)?,
        })
    }
}

impl Wire for TestListing {
    fn put(&self, out: &mut Vec<u8>) {
        (self.path.as_str(), self.file.as_str(), self.line).put(out);
        self.source.put(out);
        self.must_panic.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(TestListing {
            path: Wire::take(input)?,
            file: Wire::take(input)?,
            line: Wire::take(input)?,
            source: Wire::take(input)?,
            must_panic: Wire::take(input)?,
        })
    }
}

impl Wire for Accident {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Accident::Panicked { message, place } => {
                let place = place.clone().map(|place| (place.file, place.line));
                (0, message.clone(), place).put(out);
            }
            Accident::TooMuchWork => 1.put(out),
            Accident::TimedOut => 2.put(out),
            Accident::OutOfMemory => 3.put(out),
            Accident::StackOverflow => 4.put(out),
            Accident::TooMuchOutput => 5.put(out),
            Accident::Exited { code } => (6, *code).put(out),
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::take(input)? {
            0 => Accident::Panicked {
                message: Wire::take(input)?,
                place: <Option<_> as Wire>::take(input)?.map(|(file, line)| Place { file, line }),
            },
            1 => Accident::TooMuchWork,
            2 => Accident::TimedOut,
            3 => Accident::OutOfMemory,
            4 => Accident::StackOverflow,
            5 => Accident::TooMuchOutput,
            6 => Accident::Exited {
                code: Wire::take(input)?,
            },
            _ => return None,
        })
    }
}

impl Wire for Message {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Message::Ready => 0.put(out),
            Message::Working => 1.put(out),
            Message::Printed(text) => (2, text.as_str()).put(out),
            Message::Finished {
                outcome,
                reads,
                read_log,
            } => {
                (3, outcome.is_ok()).put(out);
                match outcome {
                    Ok(value) => put_bytes(value, out),
                    Err(accident) => accident.put(out),
                }
                reads.put(out);
                put_bytes(read_log, out);
            }
            Message::Misunderstood => 4.put(out),
            Message::Idle => 5.put(out),
            Message::OverTotal => 7.put(out),
            Message::Traced(seen) => {
                6.put(out);
                seen.put(out);
            }
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::take(input)? {
            0 => Message::Ready,
            1 => Message::Working,
            2 => Message::Printed(Wire::take(input)?),
            3 => Message::Finished {
                outcome: if bool::take(input)? {
                    Ok(take_bytes(input)?)
                } else {
                    Err(Wire::take(input)?)
                },
                reads: Wire::take(input)?,
                read_log: take_bytes(input)?,
            },
            4 => Message::Misunderstood,
            5 => Message::Idle,
            6 => Message::Traced(Wire::take(input)?),
            7 => Message::OverTotal,
            _ => return None,
        })
    }
}

/// What a traced call reports as it runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    Step {
        /// The number that was given to [`crate::probe::begin`].
        site: u32,
        /// How many traced functions are under way.
        depth: u32,
        /// Each variable's number, and its `{:?}` text.
        values: Vec<(u32, String)>,
    },
    Printed(String),
    /// A cap was reached, and no later step is reported.
    Full,
    /// The call has ended, after so many steps.
    Total(u64),
}

impl Wire for Seen {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Seen::Step {
                site,
                depth,
                values,
            } => {
                (0, *site, *depth).put(out);
                values.put(out);
            }
            Seen::Printed(text) => (1, text.as_str()).put(out),
            Seen::Full => 2.put(out),
            Seen::Total(steps) => (3, *steps).put(out),
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::take(input)? {
            0 => Seen::Step {
                site: Wire::take(input)?,
                depth: Wire::take(input)?,
                values: Wire::take(input)?,
            },
            1 => Seen::Printed(Wire::take(input)?),
            2 => Seen::Full,
            3 => Seen::Total(Wire::take(input)?),
            _ => return None,
        })
    }
}
