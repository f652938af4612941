//! `grader view`: opens the view of a week that passes.

use crate::arguments::{self, week_in};
use crate::handover::{self, Words};
use crate::{Lab, own_view};
use anyhow::{Result, bail, ensure};
use clap::ArgMatches;
use course::{Origin, Week};
use launcher::Visualizer;
use std::process::{Command, Stdio};
use terminal::Outcome;

pub fn command() -> clap::Command {
    clap::Command::new("view")
        .about("See your code at work, once the week passes")
        .arg(arguments::week(arguments::LAST_EDITED))
}

pub fn run(lab: &Lab, args: &ArgMatches, words: &Words) -> Result<Outcome> {
    let mut weeks = vec![lab.week_or_current(week_in(args))?];
    if week_in(args).is_none() {
        // Only the visualizer knows its flags: in `--flag 5`, the 5 may be a week or a value.
        let named = words
            .others()
            .filter_map(|word| lab.course.week(&word).ok());
        weeks.splice(0..0, named);
    }
    let week = weeks[0];
    weeks.retain(|week| week.views.is_some());
    if !weeks.is_empty() {
        return handover::run(lab, &weeks);
    }
    ensure!(week.own_view().is_some(), "{} has no views", week.label());
    if words.others().any(|word| word.starts_with("--html")) {
        bail!(
            "the view of {} is a program, and cannot be a page. Leave out --html to run it.",
            week.label()
        );
    }
    if let Some(word) = words.others().next() {
        bail!(
            "the view of {} is a program that takes no arguments. Leave out {word}.",
            week.label()
        );
    }
    Ok(Outcome::done_if(own_view::run(lab, week)?))
}

/// Opens the view of a week that passes, as this program's last act.
pub fn finish_with(lab: &Lab, week: &Week) -> Result<Outcome> {
    if week.views.is_none() {
        own_view::run(lab, week)?;
        return Ok(Outcome::Done);
    }
    handover::give_way_to(menu(lab, week)?)
}

/// Opens the view of a week that passes, and returns when the student leaves it.
pub fn visit(lab: &Lab, week: &Week) -> Result<()> {
    if week.views.is_none() {
        ensure!(week.own_view().is_some(), "{} has no views", week.label());
        return own_view::run(lab, week).map(drop);
    }
    // An error is caught, since the caller's full screen would hide it.
    let output = terminal::lend_to(menu(lab, week)?.stderr(Stdio::piped()))?;
    match output.status.code() {
        Some(0) => Ok(()),
        _ => Err(launcher::error_of(&output)),
    }
}

fn menu(lab: &Lab, week: &Week) -> Result<Command> {
    let mut command = Visualizer::of(&lab.course)?.command();
    command.arg("--course").arg(lab.course.root());
    if lab.origin == Origin::Solutions {
        command.arg("--solutions");
    }
    command.args(["view", &week.name]);
    Ok(command)
}
