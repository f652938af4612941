//! What each command of `grader` and of the visualizer starts from:
//! the course, whose answers to use, and how to grade them.

use anyhow::{Result, bail};
use course::{Answers, Course, Origin, Week};
use grading::{Grader, OnStatus, WeekVerdict};
use report::Layout;
use runner::Runner;
use std::path::Path;

pub struct Lab {
    pub course: Course,
    pub origin: Origin,
    /// Why this grader must not judge the course, if so. Its other commands still work.
    pub other_rules: Option<String>,
}

/// Whether `cargo run` started this program.
pub fn is_under_cargo() -> bool {
    std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "grader" || name == "visualizer")
}

impl Lab {
    pub fn open(folder: Option<&Path>, solutions: bool) -> Result<Lab> {
        let origin = if solutions {
            Origin::Solutions
        } else {
            Origin::Exercises
        };
        Ok(Lab::new(Course::find(folder)?, origin))
    }

    pub fn new(course: Course, origin: Origin) -> Lab {
        Lab {
            course,
            origin,
            other_rules: None,
        }
    }

    /// Every week, but with `--solutions` only those whose solutions were released, if any were.
    pub fn weeks(&self) -> Vec<&Week> {
        let has_answers = |week: &&Week| {
            self.origin == Origin::Exercises || self.course.folder(week, self.origin).is_dir()
        };
        let (with, without): (Vec<_>, _) = self.course.weeks().iter().partition(has_answers);
        if with.is_empty() { without } else { with }
    }

    /// The week that was named, or else the current one among [`Lab::weeks`].
    pub fn week_or_current(&self, written: Option<&str>) -> Result<&Week> {
        let (week, weeks) = (self.course.week_or_current(written)?, self.weeks());
        let will_do = written.is_some() || weeks.iter().any(|other| other.name == week.name);
        match weeks.last() {
            Some(last) if !will_do => Ok(last),
            _ => Ok(week),
        }
    }

    pub fn answers(&self, week: &Week) -> Result<Answers> {
        self.course.answers(week, self.origin)
    }

    /// Fails if there is no usable rustc, or if the course has other rules than this grader.
    pub fn runner(&self) -> Result<Runner> {
        if let Some(why) = &self.other_rules {
            bail!("{why}");
        }
        Runner::of(&self.course)
    }

    pub fn grader(&self, runner: Runner) -> Grader {
        Grader { runner }
    }

    pub fn grade(&self, week: &Week) -> Result<WeekVerdict> {
        self.grade_answers(week, &self.answers(week)?)
    }

    pub fn grade_answers(&self, week: &Week, answers: &Answers) -> Result<WeekVerdict> {
        self.grade_with(self.runner()?, week, answers, &|_, _| {})
    }

    pub fn grade_with(
        &self,
        runner: Runner,
        week: &Week,
        answers: &Answers,
        on_status: OnStatus,
    ) -> Result<WeekVerdict> {
        let grader = self.grader(runner);
        let mut verdict =
            grader.grade_cached(week, answers, &self.course.cache_folder(), on_status)?;
        let folder = self.course.folder(week, self.origin);
        grading::explain_ungraded_files(&mut verdict, week, answers, &folder);
        Ok(verdict)
    }

    /// Whether the week passes. If it does not, says so on standard error, with what to work on.
    pub fn is_unlocked(&self, week: &Week) -> Result<bool> {
        let verdict = self.grade(week)?;
        if !verdict.is_unlocked() {
            let layout = Layout::for_stderr(Some(&self.invocation()));
            let locked = format!("Locked: {} does not pass yet.", verdict.label);
            let report = report::text(&verdict, &layout);
            terminal::write_err(&format!("{}\n\n{report}", layout.bold(&locked)));
        }
        Ok(verdict.is_unlocked())
    }

    /// What the user types to run this grader, for messages that suggest a command.
    pub fn invocation(&self) -> String {
        let program = if is_under_cargo() {
            "cargo run -p grader --"
        } else {
            "grader"
        };
        match self.origin {
            Origin::Exercises => program.to_string(),
            Origin::Solutions => format!("{program} --solutions"),
        }
    }

    /// What the course calls a week's reward.
    pub fn word_for_views(&self) -> &'static str {
        if self.course.has_visualizer() {
            "visualizer"
        } else {
            "view"
        }
    }

    /// Says on standard error which weeks a command for every week has to leave out.
    pub fn mention_drafts(&self) {
        terminal::write_err(&terminal::visible(&self.course.drafts_left_out()));
    }

    pub fn layout(&self) -> Layout {
        Layout::for_stdout(Some(&self.invocation()))
    }
}
