//! Placeholder.

use anyhow::Result;
use report::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_course: &course::Course, _args: &Args) -> Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
