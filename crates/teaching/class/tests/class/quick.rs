//! Stands in for the compiler and the command line.

use anyhow::Result;
use class::{Class, Grader, Options, Scaling};
use course::{Answers, Week};
use grading::{Failure, Fault, Status, WeekVerdict};
use testkit::school::{School, WEEK};
use testkit::{Files, Run};

/// Passes every file that was changed, unless it has the word "flawed".
struct ByTheLook<'a>(&'a Week);

impl Grader for ByTheLook<'_> {
    fn conditions(&self) -> u64 {
        0
    }

    fn grade(&self, answers: &Answers) -> Result<WeekVerdict> {
        let mut verdict = WeekVerdict::not_started(self.0, answers);
        let files = self.0.exercises.iter().zip(&answers.files);
        for (verdict, (exercise, file)) in verdict.exercises.iter_mut().zip(files) {
            match file.text() {
                Some(text) if text.contains("flawed") => {
                    let rule = "It returns Vec<Cell>, not a path.";
                    let failure = Failure::new(Fault::Code { quoted: None }, rule, "");
                    verdict.status = Status::Failed(Box::new(failure));
                }
                Some(text) if text != self.0.stub(exercise) => verdict.status = Status::Passed,
                _ => {}
            }
        }
        Ok(verdict)
    }
}

pub fn school() -> School {
    school_of(WEEK)
}

/// Its `right` and `flawed` are of this week.
pub fn school_of(week: &str) -> School {
    School::graded_by(week, |school, pile, flags| {
        let root = format!(
            "{}{}",
            school.course.root().display(),
            std::path::MAIN_SEPARATOR
        );
        let (code, text) = match grade(school, &options(school, pile, flags)) {
            Ok(summary) => (0, summary),
            Err(error) => (2, format!("{error:#}")),
        };
        Run {
            code: Some(code),
            stdout: text.replace(&root, ""),
            stderr: String::new(),
        }
    })
}

fn grade(school: &School, options: &Options) -> Result<String> {
    let course = school.course.open();
    let week = &course.weeks()[0];
    Class::open(&course, week, options)?.grade(&ByTheLook(week), None, |_| {})
}

fn options(school: &School, pile: &str, flags: &[&str]) -> Options {
    let has = |flag| flags.contains(&flag);
    let value = |flag| Some(flags[flags.iter().position(|&given| given == flag)? + 1]);
    let path = |relative| school.course.path(relative);
    Options {
        submissions: path(pile),
        out: path("out"),
        gradebook: value("--gradebook").map(path),
        column: value("--column").map(String::from),
        scaling: match (has("--scale"), has("--no-scale")) {
            (true, _) => Scaling::ToMaximum,
            (_, true) => Scaling::Never,
            _ => Scaling::Refuse,
        },
        roster: value("--roster").map(path),
        has_teams: has("--teams"),
        drops_missing: has("--drop-missing"),
    }
}

/// Work that earns so many points. With none, it is as it was handed out.
pub fn worth(school: &School, points: usize) -> Files {
    let course = school.course.open();
    let week = &course.weeks()[0];
    let required = week
        .exercises
        .iter()
        .filter(|exercise| exercise.points > course::Points::ZERO);
    let files = required.enumerate().map(|(index, exercise)| {
        let name = format!("{}.rs", exercise.module());
        let text = match index < points {
            true => school.right[&name].clone(),
            false => week.stub(exercise).to_owned(),
        };
        (name, text)
    });
    files.collect()
}
