//! What Linux says of a process's memory. A process that has gone has none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

pub fn own_resident_bytes(id: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let own = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let own = own.and_then(|text| text.trim_end_matches("kB").trim().parse::<u64>().ok());
    own.unwrap_or(0) * 1024
}

/// Of a process and all below it.
pub fn resident_bytes(id: u32) -> u64 {
    resident_bytes_without(id, "")
}

/// The same, leaving out any process of this name and all below that.
pub fn resident_bytes_without(id: u32, name: &str) -> u64 {
    if fs::read_to_string(format!("/proc/{id}/comm")).is_ok_and(|it| it.trim() == name) {
        return 0;
    }
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let children = lists.collect::<Vec<_>>().join(" ");
    let children = children.split_whitespace().flat_map(str::parse);
    own_resident_bytes(id)
        + children
            .map(|it| resident_bytes_without(it, name))
            .sum::<u64>()
}

/// What `work` gives, and the most that each part of `sample` reached meanwhile.
pub fn peak_while<T, const PARTS: usize>(
    sample: impl Fn() -> [u64; PARTS] + Sync,
    work: impl FnOnce() -> T,
) -> (T, [u64; PARTS]) {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let sampler = scope.spawn(|| {
            let mut peak = [0; PARTS];
            loop {
                let (is_last, now) = (is_done.load(Ordering::Relaxed), sample());
                peak = std::array::from_fn(|at| peak[at].max(now[at]));
                // With nothing left to measure, `work` has failed.
                if is_last || now == [0; PARTS] {
                    return peak;
                }
                thread::sleep(Duration::from_millis(10));
            }
        });
        let result = work();
        is_done.store(true, Ordering::Relaxed);
        (result, sampler.join().unwrap_or([0; PARTS]))
    })
}
