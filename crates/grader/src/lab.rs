//! What every command starts from: the course, whose answers to use, and how to grade them.

use anyhow::Result;
use course::{Answers, Course, Origin, Week};
use grading::{Grader, WeekVerdict};
use report::Layout;
use runner::Runner;
use std::path::Path;

pub struct Lab {
    pub course: Course,
    pub origin: Origin,
}

impl Lab {
    pub fn open(folder: Option<&Path>, solutions: bool) -> Result<Lab> {
        Ok(Lab {
            course: Course::find(folder)?,
            origin: match solutions {
                true => Origin::Solutions,
                false => Origin::Exercises,
            },
        })
    }

    pub fn answers(&self, week: &Week) -> Result<Answers> {
        self.course.answers(week, self.origin)
    }

    /// Fails if there is no usable rustc.
    pub fn runner(&self) -> Result<Runner> {
        Runner::new(self.course.cache_folder())
    }

    pub fn grade(&self, week: &Week) -> Result<WeekVerdict> {
        self.grade_with(self.runner()?, week, &self.answers(week)?)
    }

    pub fn grade_with(
        &self,
        runner: Runner,
        week: &Week,
        answers: &Answers,
    ) -> Result<WeekVerdict> {
        let grader = Grader {
            runner,
            judges: checks::find,
            seed: grading::DEFAULT_SEED,
        };
        grader.grade_cached(week, answers, &self.course.cache_folder())
    }

    /// Whether the week passes. If it does not, says so on standard error, with what to work on.
    pub fn is_unlocked(&self, week: &Week) -> Result<bool> {
        let verdict = self.grade(week)?;
        if !verdict.is_unlocked() {
            let layout = Layout::for_stderr(Some(&self.invocation()));
            let locked = format!("Locked: {} does not pass yet.", verdict.label);
            let report = report::text(&verdict, &layout);
            report::write_err(&format!("{}\n\n{report}", layout.bold(&locked)));
        }
        Ok(verdict.is_unlocked())
    }

    /// What the user types to run this grader, for messages that suggest a command.
    pub fn invocation(&self) -> String {
        let under_cargo = std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "grader");
        let program = match under_cargo {
            true => "cargo run -p grader --",
            false => "grader",
        };
        match self.origin {
            Origin::Exercises => program.to_string(),
            Origin::Solutions => format!("{program} --solutions"),
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::for_stdout(Some(&self.invocation()))
    }
}
