//! Grades submissions, each in a folder of its own that is gone before its mark is known.

use super::independent::Independent;
use super::intake::{Contents, Problem, ProblemKind};
use super::mark::{Mark, Work};
use super::output::{Output, digest};
use anyhow::{Context, Result};
use course::{AnswerFile, Answers, Course, Week};
use grading::{Checker, WeekVerdict};
use runner::Runner;
use sandbox::Sandbox;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Marker<'a> {
    week: &'a Week,
    checker: Checker,
    work: PathBuf,
    /// Stands for the checks, the seed, the compiler and this program.
    conditions: u64,
    /// What stands in for the other files, if exercises are graded independently.
    solutions: Option<Answers>,
}

impl<'a> Marker<'a> {
    /// Takes over `work`, an absolute path, and removes it when dropped.
    pub fn new(
        course: &Course,
        week: &'a Week,
        seed: Option<u64>,
        work: &Path,
        sandbox: Option<Sandbox>,
    ) -> Result<Self> {
        let is_confined = sandbox.is_some();
        let runner = Runner::new(course.cache_folder(), checks::libraries(course))?;
        let checker = Checker {
            runner: sandbox.into_iter().fold(runner, Runner::confined),
            subject: checks::subject(course),
            seed: seed.unwrap_or(grading::DEFAULT_SEED),
        };
        let _ = fs::remove_dir_all(work);
        fs::create_dir_all(work).with_context(|| format!("cannot make {}", work.display()))?;
        // Unconfined code could have cheated, so its verdicts are kept apart.
        let conditions = checker.key(week, &Answers::stubs(week)) ^ u64::from(is_confined);
        Ok(Marker {
            week,
            checker,
            work: work.to_owned(),
            conditions,
            solutions: None,
        })
    }

    /// Has each exercise graded among these files.
    pub fn make_independent(&mut self, solutions: Answers) {
        self.conditions ^= self.checker.key(self.week, &solutions);
        self.solutions = Some(solutions);
    }

    /// An error is a fault of the machine or the course, which every submission would meet.
    pub fn mark(
        &self,
        contents: Result<Contents, Problem>,
        store: Option<&Output>,
    ) -> Result<Mark> {
        let Contents {
            answers,
            authors,
            mut problems,
        } = match contents {
            Ok(contents) => contents,
            Err(problem) => return Ok(self.unusable(problem)),
        };
        let key = self.key(&answers);
        let (verdict, work) = match store.and_then(|store| store.recall(&key)) {
            Some(verdict) => (verdict, Work::Reused),
            None => match self.grade(&answers) {
                Ok(verdict) => {
                    let store = store.filter(|_| verdict.lasts());
                    store.map_or(Ok(()), |store| store.remember(&key, &verdict))?;
                    (verdict, Work::Graded)
                }
                Err(error) => {
                    self.try_out()?;
                    let problem = ProblemKind::Ungraded.because(format!("{error:#}"));
                    return Ok(Mark {
                        authors,
                        answers: Some(answers),
                        ..self.unusable(problem)
                    });
                }
            },
        };
        if !answers.is_started(self.week) {
            problems.push(ProblemKind::Empty.because("every file is as it was handed out"));
        }
        let swapped = verdict.exercises.iter().filter(|it| it.swapped_in).count();
        if swapped > 0 {
            problems.push(
                ProblemKind::Swapped
                    .because(format!("{swapped} of its files came from solutions/")),
            );
        }
        let timed = verdict
            .exercises
            .iter()
            .filter(|it| it.status.rests_on_clock());
        problems.extend(timed.map(|it| {
            ProblemKind::Timing.because(format!(
                "{} was stopped twice for waiting too long. If the machine was busy, grade again",
                it.id
            ))
        }));
        Ok(Mark {
            verdict,
            work,
            authors,
            problems,
            answers: Some(answers),
            adjustment: None,
        })
    }

    /// Builds and runs harmless code, to learn whether grading works here at all.
    pub fn try_out(&self) -> Result<()> {
        let touched = Answers::from_files(self.week, |exercise| {
            AnswerFile::Text(format!("{}// Touched.\n", self.week.stub(exercise)))
        });
        self.grade(&touched).map(drop)
    }

    fn grade(&self, answers: &Answers) -> Result<WeekVerdict> {
        let folder = tempfile::tempdir_in(&self.work)?;
        let runner = self.checker.runner.working_in(folder.path());
        let checker = &Checker {
            runner,
            ..self.checker.clone()
        };
        let verdict = checker.grade(self.week, answers)?;
        match &self.solutions {
            Some(solutions) => Independent {
                week: self.week,
                checker,
                solutions,
                answers,
            }
            .regrade(verdict),
            None => Ok(verdict),
        }
    }

    /// A cryptographic hash, so that nobody can craft answers that get another's verdict.
    fn key(&self, answers: &Answers) -> String {
        let conditions = self.conditions.to_le_bytes();
        let mut parts = vec![&conditions[..]];
        for file in &answers.files {
            parts.extend(match file {
                AnswerFile::Text(text) => [&b"text"[..], text.as_bytes()],
                AnswerFile::Missing => [&b"missing"[..], b""],
                AnswerFile::Unusable(why) => [&b"unusable"[..], why.as_bytes()],
            });
        }
        digest(&parts)
    }

    fn unusable(&self, problem: Problem) -> Mark {
        Mark {
            verdict: WeekVerdict::not_started(self.week, &Answers::stubs(self.week)),
            work: Work::None,
            authors: Vec::new(),
            problems: vec![problem],
            answers: None,
            adjustment: None,
        }
    }
}

impl Drop for Marker<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.work);
    }
}
