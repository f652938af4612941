//! What Linux says of a process's memory. A process that has gone has none.

use std::fs;

pub fn own_resident_bytes(id: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let own = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let own = own.and_then(|text| text.trim_end_matches("kB").trim().parse::<u64>().ok());
    own.unwrap_or(0) * 1024
}

/// Of a process and all below it.
pub fn resident_bytes(id: u32) -> u64 {
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let children = lists.collect::<Vec<_>>().join(" ");
    let children = children.split_whitespace().flat_map(str::parse);
    own_resident_bytes(id) + children.map(resident_bytes).sum::<u64>()
}
