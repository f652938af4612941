//! Times commands, and sums up rounds of them.

use std::process::Command;
use std::time::Instant;
use testkit::Run;

/// Our .cargo/config.toml sets this for the benchmark itself. A user's shell does not have it.
pub const ALLOCATOR_SETTINGS: &str = "MALLOC_CONF";

pub fn medians<const COLUMNS: usize>(rounds: &[[f64; COLUMNS]]) -> [f64; COLUMNS] {
    std::array::from_fn(|column| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[column]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

pub fn seconds(command: &mut Command, exit_code: i32) -> f64 {
    let start = Instant::now();
    Run::of(command.env_remove(ALLOCATOR_SETTINGS)).expect_code(exit_code);
    start.elapsed().as_secs_f64()
}
