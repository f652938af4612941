//! `grader view`: opens the view of a week that passes.

use crate::Lab;
use anyhow::{Result, ensure};
use course::Week;
use terminal::Outcome;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The week's name or number [default: the one you edited last]
    week: Option<String>,
    #[cfg(feature = "maps")]
    #[command(flatten)]
    built_in: crate::maps::ViewArgs,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let week = lab.week_or_current(args.week.as_deref())?;
    Ok(Outcome::done_if(show(lab, week, args)?))
}

/// Opens a week's view, as if no flag were given.
pub fn open(lab: &Lab, week: &Week) -> Result<()> {
    show(lab, week, &Args::default()).map(drop)
}

/// False if the week is locked, or if the student's code failed in the view that was asked for.
#[cfg_attr(not(feature = "maps"), allow(unused_variables))]
fn show(lab: &Lab, week: &Week, args: &Args) -> Result<bool> {
    #[cfg(feature = "maps")]
    if week.views.is_some() {
        return crate::maps::show(lab, week, &args.built_in);
    }
    ensure!(week.own_view().is_some(), "{} has no views", week.label());
    #[cfg(feature = "maps")]
    ensure!(
        args.built_in.html.is_none(),
        "the view of {} is a program, and cannot be a page. Leave out --html to run it.",
        week.label()
    );
    crate::own_view::run(lab, week)
}
