//! Placeholder.

use anyhow::Result;
use report::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_lab: &crate::Lab, _args: &Args) -> Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
