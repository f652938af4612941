//! Processes that have finished their calls, kept for the next session. In a sandbox, starting one
//! costs more than most exercises' calls.

use crate::Limits;
use crate::process::Process;
use harness::protocol::{Call, RENEW};
use std::sync::{Mutex, PoisonError};
use std::thread;

#[derive(Default)]
pub struct Idle(Mutex<Vec<(Limits, Process)>>);

impl Idle {
    pub fn keep(&self, process: Process, limits: Limits) {
        if process.refused().is_none() {
            let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            all.push((limits, process));
        }
    }

    /// Only one that this thread started, since a confined process dies with that thread.
    pub fn take(&self, limits: Limits) -> Option<Process> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = (thread::current().id(), limits);
        let index = all
            .iter()
            .position(|(limits, process)| (process.starter, *limits) == wanted)?;
        let (_, process) = all.swap_remove(index);
        process.send(vec![Call::new(RENEW)]);
        Some(process)
    }
}
