//! Finds a course's visualizer, which is a program of its own, and builds it if it must.
//!
//! `grader` starts it for `view` and `solve`, and `teacher` asks it for a lesson's figures. So
//! neither links it, and neither knows what it draws.

mod beside;
mod building;
mod draft;
mod views;

pub use beside::{DESCRIBE, description};
pub use draft::Draft;

use anyhow::{Context, Error, Result, anyhow};
use course::{Course, Week};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

/// A program that is ready to run.
pub struct Visualizer {
    program: PathBuf,
}

impl Visualizer {
    /// The course's visualizer, unless it has to be built first.
    pub fn ready(course: &Course) -> Result<Option<Visualizer>> {
        let program = if building::has_sources(course) {
            beside::with_same_views(course)?.or_else(|| building::last_built(course))
        } else {
            Some(beside::standing_in(course)?)
        };
        Ok(program.map(|program| Visualizer { program }))
    }

    /// The course's visualizer. If cargo has to build it, progress goes to standard error.
    pub fn of(course: &Course) -> Result<Visualizer> {
        match Visualizer::ready(course)? {
            Some(visualizer) => Ok(visualizer),
            None => building::build(course).map(|program| Visualizer { program }),
        }
    }

    /// The one that came with this program, for when there is no course.
    pub fn installed() -> Option<Visualizer> {
        beside::find().map(|found| Visualizer {
            program: found.program,
        })
    }

    pub fn command(&self) -> Command {
        Command::new(&self.program)
    }

    /// The text of a figures.json that holds these figures, recorded from the week's solutions.
    pub fn figures(&self, course: &Course, week: &Week, names: &[String]) -> Result<String> {
        self.ask("figures", names, course, week)
    }

    /// Why the week's views do not open on its solutions, and what is wrong with its challenges.
    pub fn faults(&self, course: &Course, week: &Week) -> Result<Vec<String>> {
        let reply = self.ask("faults", &[], course, week)?;
        serde_json::from_str(&reply).context("cannot understand the visualizer's reply")
    }

    /// Runs a hidden command, which reads a [`Draft`] of the week, and returns what it prints.
    fn ask(&self, name: &str, args: &[String], course: &Course, week: &Week) -> Result<String> {
        let draft = serde_json::to_vec(&Draft::of(week))?;
        let mut child = (self.command().arg("--course").arg(course.root()))
            .args([name, "--"])
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", self.program.display()))?;
        if let Some(mut input) = child.stdin.take() {
            // If it ends before it has read this, its own error says why.
            let _ = input.write_all(&draft);
        }
        let output = child.wait_with_output()?;
        if !output.status.success() {
            return Err(error_of(&output));
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// The error that a visualizer printed before it ended.
pub fn error_of(output: &Output) -> Error {
    let said = String::from_utf8_lossy(&output.stderr);
    match said.trim() {
        "" => anyhow!("the visualizer stopped ({})", output.status),
        said => anyhow!("{}", said.strip_prefix("error: ").unwrap_or(said)),
    }
}

/// Whether the course has these views, or else the visualizer that came with this program has.
pub fn has_views(course: &Course, name: &str) -> bool {
    let is_installed = || beside::find().is_some_and(|found| found.views.contains_key(name));
    course
        .root()
        .join("checks")
        .join(name)
        .join("views")
        .is_dir()
        || is_installed()
}
