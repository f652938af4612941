//! Proves a candidate in a temporary course: each stub must fail, and each solution pass. What the
//! source does not say, such as whose the tests are, is found by trying.

use crate::candidate::{Candidate, Refusal};
use crate::rust;
use crate::task::Task;
use anyhow::{Context, Result};
use authoring::generate::{ExerciseFault, Generated};
use course::{AnswerFile, Answers, Course, Origin, Outline, Week};
use grading::{Cause, Status};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const MAX_REASON_LINES: usize = 12;
/// Past this, too little of the exercise would be left.
const MAX_IGNORED_TESTS: usize = 8;

type Files = BTreeMap<PathBuf, String>;

pub struct Proof {
    /// With only the exercises that were proved, which may be none.
    pub week: Candidate,
    /// Written and generated, by their paths in a course.
    pub files: Files,
    pub refusals: Vec<Refusal>,
}

enum Fault {
    StubPasses,
    /// The solution does not build with its checks, or fails one.
    Solution {
        test: Option<String>,
        is_over_limit: bool,
        words: String,
    },
    /// Clippy objects to the solution.
    Lints,
}

pub struct Prover {
    folder: TempDir,
    cache: PathBuf,
}

impl Prover {
    /// It works inside the course's cache, so that cargo has the course's configuration and never
    /// the source's.
    pub fn new(course: &Course) -> Result<Prover> {
        let parent = course.cache_folder();
        let made =
            fs::create_dir_all(&parent).and_then(|()| TempDir::with_prefix_in("import", &parent));
        let folder = made.with_context(|| format!("cannot write in {}", parent.display()))?;
        fs::create_dir(folder.path().join("checks"))?;
        fs::write(folder.path().join(Outline::PATH), "")?;
        let cache = Course::find(Some(folder.path()))?.cache_folder();
        Ok(Prover { folder, cache })
    }

    pub fn prove(&self, mut week: Candidate) -> Proof {
        let mut refusals = Vec::new();
        while !week.exercises.is_empty() {
            let faults = match self.attempt(&week) {
                Ok((files, faults)) if faults.is_empty() => {
                    return Proof {
                        week,
                        files,
                        refusals,
                    };
                }
                Ok((_, faults)) => faults,
                Err(error) => {
                    refusals.extend(self.blame(&mut week, &error));
                    continue;
                }
            };
            for (index, fault) in faults.into_iter().rev() {
                if let Err(reason) = amend(&mut week.exercises[index], fault) {
                    refusals.push(self.refusal(&week.exercises.remove(index), &reason));
                }
            }
        }
        let files = Files::new();
        Proof {
            week,
            files,
            refusals,
        }
    }

    /// For an error that names no exercise. Removes those that cause it alone, or else all.
    fn blame(&self, week: &mut Candidate, error: &anyhow::Error) -> Vec<Refusal> {
        let (tasks, mut refusals) = (std::mem::take(&mut week.exercises), Vec::new());
        for task in tasks.iter().filter(|_| tasks.len() > 1) {
            let mut alone = week.clone();
            alone.exercises = vec![task.clone()];
            let proof = self.prove(alone);
            week.exercises.extend(proof.week.exercises);
            refusals.extend(proof.refusals);
        }
        if tasks.len() == 1 || week.exercises == tasks {
            week.exercises.clear();
            refusals.extend(
                tasks
                    .iter()
                    .map(|it| self.refusal(it, &format!("{error:#}"))),
            );
        }
        refusals
    }

    fn refusal(&self, task: &Task, reason: &str) -> Refusal {
        let root = format!(
            "{}{}",
            self.folder.path().display(),
            std::path::MAIN_SEPARATOR
        );
        let reason = reason.replace(&root, "");
        let lines: Vec<&str> = reason.lines().take(MAX_REASON_LINES).collect();
        Refusal {
            name: task.source_name.clone(),
            reason: lines.join("\n").trim_end().to_string(),
        }
    }

    /// The week's files, and each faulty exercise's index in order. Not every fault need be found.
    fn attempt(&self, candidate: &Candidate) -> Result<(Files, Vec<(usize, Fault)>)> {
        let root = self.folder.path();
        for side in ["checks", "exercises", "solutions"] {
            let _ = fs::remove_dir_all(root.join(side));
        }
        let mut files = candidate.files();
        self.write(&files)?;
        let course = Course::find_ungenerated(Some(root))?;
        let week = course.week(&candidate.name)?;
        let generated = match Generated::of(&course, week) {
            Ok(generated) => generated,
            Err(error) => return Ok((files, vec![fault_in(week, error)?])),
        };
        for (path, text) in generated.stale_texts() {
            let path = path.strip_prefix(course.root())?.to_path_buf();
            files.extend(text.clone().map(|text| (path, text)));
        }
        self.write(&files)?;
        let course = Course::find(Some(root))?;
        let week = course.week(&candidate.name)?;
        lesson::Lesson::read(&course, week)?;
        Ok((files, faults(&course, week)?))
    }

    fn write(&self, files: &Files) -> Result<()> {
        for (path, text) in files {
            let path = self.folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

impl Drop for Prover {
    /// With CARGO_TARGET_DIR, the cache is outside the temporary course.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.cache);
    }
}

fn fault_in(week: &Week, error: anyhow::Error) -> Result<(usize, Fault)> {
    let named = error.downcast_ref::<ExerciseFault>().and_then(|it| {
        let index = week
            .exercises
            .iter()
            .position(|exercise| exercise.id == it.id)?;
        let fault = Fault::Solution {
            test: it.test.clone(),
            is_over_limit: it.is_over_limit,
            words: format!("{error:#}"),
        };
        Some((index, fault))
    });
    named.ok_or(error)
}

/// Grades the solutions, and then the stubs, as a student's answers.
fn faults(course: &Course, week: &Week) -> Result<Vec<(usize, Fault)>> {
    let grader = grading::Grader::of(course)?;
    let solved = grader.grade(week, &course.answers(week, Origin::Solutions)?)?;
    // An untouched stub is never run.
    let touched = Answers::from_files(week, |it| AnswerFile::new(format!("{}//\n", week.stub(it))));
    let unsolved = grader.grade(week, &touched)?;
    let verdicts = solved.exercises.iter().zip(&unsolved.exercises).enumerate();
    let faults = verdicts.filter_map(|(index, (solution, stub))| {
        let words = report::message(&solved, solution);
        let fault = match &solution.status {
            Status::Passed => stub.is_passed().then_some(Fault::StubPasses)?,
            // Its tests have passed already, when the week was generated.
            Status::Failed(it)
                if week.exercises[index].lints && it.cause() == Cause::WrongAnswer =>
            {
                Fault::Lints
            }
            _ => Fault::Solution {
                test: None,
                is_over_limit: false,
                words,
            },
        };
        Some((index, fault))
    });
    Ok(faults.collect())
}

/// Changes the exercise so that it may pass next time, or says why it cannot be taken. No change
/// is made twice, so trying comes to an end.
fn amend(task: &mut Task, fault: Fault) -> Result<(), String> {
    const STUB_PASSES: &str = "its stub already passes, so there is nothing to grade";
    match fault {
        Fault::StubPasses if task.lints || task.fails_lints => return Err(STUB_PASSES.into()),
        Fault::StubPasses => task.lints = true,
        Fault::Lints => {
            (task.lints, task.fails_lints) = (false, true);
            let notice = "clippy is not run, since it objects to the source's solution";
            task.notices.push(notice.to_string());
        }
        Fault::Solution {
            test: Some(test),
            is_over_limit: true,
            words,
        } => ignore(task, &test)
            .ok_or(format!("its solution is too slow for the grader: {words}"))?,
        Fault::Solution { test, words, .. } => {
            let reason = format!("its own solution does not pass: {words}");
            task.own_tests = more_own_tests(task, test.as_deref()).ok_or(reason)?;
        }
    }
    Ok(())
}

fn ignore(task: &mut Task, test: &str) -> Option<()> {
    let mut files = task.tests.iter_mut().chain([&mut task.stub]);
    let edit = |code: &mut String| rust::with_test_ignored(code, test).map(|it| *code = it);
    files.find_map(edit)?;
    task.notices.push(format!(
        "the test {test} is left out, since the source's solution cannot finish it within the limits"
    ));
    (task.notices.len() <= MAX_IGNORED_TESTS).then_some(())
}

/// As few as may do: the test that failed, or those that the solution has changed, or all.
fn more_own_tests(task: &Task, failed: Option<&str>) -> Option<Vec<String>> {
    let whole = |root: &String, modules: &BTreeMap<String, String>| {
        String::from_iter(modules.values().chain([root]).cloned())
    };
    let stub = whole(&task.stub, &task.stub_modules);
    let changed = rust::differing_tests(&stub, &whole(&task.solution, &task.solution_modules));
    let failed = failed.and_then(|path| path.rsplit("::").next());
    let mut with_failed = changed.clone();
    with_failed.retain(|name| Some(name.as_str()) == failed || task.own_tests.contains(name));
    let choices = [with_failed, changed, rust::test_names(&stub)];
    choices
        .into_iter()
        .find(|it| it.len() > task.own_tests.len())
}
