//! The program behind `grader view` and `grader solve`. It holds every week's views, and grades a
//! week before it shows anything of it. Its hidden commands serve `teacher`.

mod faults;
mod figures;
mod film_page;
mod options;
mod page;
mod solve;
mod view;
mod weeks;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use course::{Course, Origin, Week};
use lab::Lab;
use launcher::Draft;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use terminal::Outcome;
#[allow(
    unused_imports,
    reason = "one week's views may use another's, as `crate::WEEK_views`"
)]
use weeks::*;

/// Plays what your code does on a map. `grader view` and `grader solve` start this program
#[derive(Parser)]
#[command(
    name = "visualizer",
    version,
    bin_name = "grader",
    override_usage = "visualizer [OPTIONS] <COMMAND>"
)]
struct Cli {
    /// The course's folder [default: the one that you are in]
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,

    /// Run solutions/ instead of exercises/; no file is changed
    #[arg(long, global = true)]
    solutions: bool,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// See your code at work, once the week passes
    View(view::Args),
    /// Run your search on a map file, without animation
    Solve(solve::Args),
    /// Print which views this program was built from
    #[command(hide = true, name = launcher::DESCRIBE)]
    Describe,
    /// Print the figures.json of the week that is drafted on standard input
    #[command(hide = true)]
    Figures { names: Vec<String> },
    /// Print, as a JSON list, what is wrong with the views of the week on standard input
    #[command(hide = true)]
    Faults,
}

fn main() -> ExitCode {
    terminal::exit_code(run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<Outcome> {
    let lab = || Lab::open(cli.course.as_deref(), cli.solutions);
    let reply = match &cli.command {
        Command::View(args) => return view::run(&lab()?, args),
        Command::Solve(args) => return solve::run(&lab()?, args),
        Command::Describe => launcher::description(weeks::digests())?,
        Command::Figures { names } => {
            let (lab, week) = drafted_week(cli)?;
            figures::record(&lab, &week, names)?
        }
        Command::Faults => {
            let (lab, week) = drafted_week(cli)?;
            serde_json::to_string(&faults::of_views(&lab, &week))?
        }
    };
    terminal::write_out(&reply)?;
    Ok(Outcome::Done)
}

/// The teacher's commands pass no lock, so they run the solutions and never a student's code.
fn drafted_week(cli: &Cli) -> Result<(Lab, Week)> {
    let draft: Draft = serde_json::from_reader(io::stdin().lock())
        .context("this command is for `teacher`, which gives it a week on standard input")?;
    let course = Course::find_ungenerated(cli.course.as_deref())?;
    let week = draft.into_week(&course)?;
    Ok((Lab::new(course, Origin::Solutions), week))
}
