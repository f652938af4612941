//! Measures the real binaries on temporary courses, and remakes the README's pictures.
//!
//! Run one job at a time, on an idle machine: `cargo run -p bench -- player`.

mod answers;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod generate;
mod imported;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod pictures;
#[cfg(target_os = "linux")]
mod player;
mod project;
mod student_loop;
mod timing;
#[cfg(target_os = "linux")]
mod trace;

use anyhow::{Result, bail};

type Job = fn() -> Result<()>;

const JOBS: &[(&str, Job)] = &[
    ("loop", student_loop::run),
    ("imported", imported::run),
    ("project", project::run),
    #[cfg(target_os = "linux")]
    ("class", class::run),
    #[cfg(target_os = "linux")]
    ("commands", commands::run),
    #[cfg(target_os = "linux")]
    ("generate", generate::run),
    #[cfg(target_os = "linux")]
    ("player", player::run),
    #[cfg(target_os = "linux")]
    ("trace", trace::run),
    #[cfg(unix)]
    ("pictures", pictures::run),
];

fn main() -> Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    match JOBS.iter().find(|(name, _)| *name == wanted) {
        Some((_, job)) => job(),
        None => {
            let names: Vec<_> = JOBS.iter().map(|(name, _)| *name).collect();
            bail!("name one of: {}", names.join(", "))
        }
    }
}
