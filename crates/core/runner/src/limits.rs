//! How much time and memory a student's program may use.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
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
