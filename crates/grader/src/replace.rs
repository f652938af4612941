//! Placeholder.

use crate::Lab;
use anyhow::{Result, bail};
use report::Outcome;

#[derive(clap::Args)]
pub struct ResetArgs {}

#[derive(clap::Args)]
pub struct SwapArgs {}

pub fn reset(_lab: &Lab, _args: &ResetArgs) -> Result<Outcome> {
    bail!("this command is not built yet")
}

pub fn swap(_lab: &Lab, _args: &SwapArgs) -> Result<Outcome> {
    bail!("this command is not built yet")
}

pub fn undo(_lab: &Lab) -> Result<Outcome> {
    bail!("this command is not built yet")
}
