//! The pipe to the grader, on which any thread may send.

use crate::lock::lock;
use crate::platform;
use crate::protocol::{Accident, Message, write_frame};
use std::fs::File;
use std::sync::Mutex;

static PIPE: Mutex<Option<File>> = Mutex::new(None);

pub fn send_to(pipe: File) {
    *lock(&PIPE) = Some(pipe);
}

/// Ends the program if the grader is gone.
pub fn send(message: &Message) {
    if let Some(pipe) = &mut *lock(&PIPE)
        && write_frame(pipe, message).is_err()
    {
        platform::end_process_tree();
    }
}

/// Ends a call that cannot be unwound, and the program with it.
pub fn give_up(accident: Accident) -> ! {
    send(&Message::Finished {
        outcome: Err(accident),
        reads: 0,
        read_log: Vec::new(),
    });
    platform::end_process_tree()
}
