//! Times commands, and sums up rounds of them.

use std::process::Command;
use std::time::Instant;
use testkit::Run;

pub fn medians<const COLUMNS: usize>(rounds: &[[f64; COLUMNS]]) -> [f64; COLUMNS] {
    std::array::from_fn(|column| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[column]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

pub fn seconds(command: &mut Command, exit_code: i32) -> f64 {
    let start = Instant::now();
    Run::of(command).expect_code(exit_code);
    start.elapsed().as_secs_f64()
}
