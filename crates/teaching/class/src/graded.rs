//! What the checks make of one submission.

use crate::digest;
use crate::intake::{Contents, Problem, ProblemKind};
use crate::output::Output;
use anyhow::Result;
use course::{AnswerFile, Answers, Week};
use grading::{Private, Status, Verdict, WeekVerdict};

/// Turns answers into verdicts.
pub trait Grader: Sync {
    /// Stands for all that decides a verdict but the answers.
    fn conditions(&self) -> u64;

    fn grade(&self, answers: &Answers) -> Result<WeekVerdict>;

    /// Builds and runs harmless code, to learn whether grading works here at all.
    fn try_out(&self, week: &Week) -> Result<()> {
        let touched = Answers::from_files(week, |exercise| {
            AnswerFile::new(format!("{}// Touched.\n", week.stub(exercise)))
        });
        self.grade(&touched).map(drop)
    }
}

pub struct Graded {
    /// For an unusable submission, that of an untouched week.
    pub verdict: WeekVerdict,
    pub work: Work,
    pub authors: Vec<String>,
    pub problems: Vec<Problem>,
    /// `None` if none could be read.
    pub answers: Option<Answers>,
    /// The name of the verdict in the output folder's cache.
    pub(crate) stored_as: Option<String>,
}

/// Where a verdict came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Graded,
    /// The very same answers had been graded before.
    Reused,
    /// The submission is unusable.
    None,
}

impl Graded {
    /// An error is a fault of the machine or the course, which every submission would meet.
    pub fn of(
        week: &Week,
        contents: Result<Contents, Problem>,
        grader: &dyn Grader,
    ) -> Result<Graded> {
        Graded::with_store(week, contents, grader, None)
    }

    pub(crate) fn with_store(
        week: &Week,
        contents: Result<Contents, Problem>,
        grader: &dyn Grader,
        store: Option<&Output>,
    ) -> Result<Graded> {
        let contents = match contents {
            Ok(contents) => contents,
            Err(problem) => return Ok(Graded::unusable(week, problem)),
        };
        let conditions = grader.conditions().to_le_bytes();
        let mut key = digest(&[&conditions, contents.digest().as_bytes()]);
        let (verdict, work) = match store.and_then(|store| store.recall(&key)) {
            Some(verdict) => (verdict, Work::Reused),
            None => match grader.grade(&contents.answers) {
                Ok(verdict) => (verdict, Work::Graded),
                Err(error) => {
                    grader.try_out(week)?;
                    let problem = ProblemKind::Ungraded.because(format!("{error:#}"));
                    return Ok(Graded {
                        authors: contents.authors,
                        answers: Some(contents.answers),
                        ..Graded::unusable(week, problem)
                    });
                }
            },
        };
        if let (Some(store), Work::Graded) = (store, work) {
            key = store.remember(key, &verdict)?;
        }
        let mut problems = contents.problems.clone();
        if !contents.answers.is_started(week) {
            problems.push(ProblemKind::Empty.because("every file is as it was handed out"));
        }
        problems.extend(outdated(&contents, &verdict));
        problems.extend(remarks_on(&verdict));
        Ok(Graded {
            verdict,
            work,
            authors: contents.authors,
            problems,
            answers: Some(contents.answers),
            stored_as: Some(key),
        })
    }

    fn unusable(week: &Week, problem: Problem) -> Graded {
        Graded {
            verdict: WeekVerdict::not_started(week, &Answers::stubs(week)),
            work: Work::None,
            authors: Vec::new(),
            problems: vec![problem],
            answers: None,
            stored_as: None,
        }
    }
}

/// Says so if the student may have seen an exercise pass under other checks.
fn outdated(contents: &Contents, verdict: &WeekVerdict) -> Option<Problem> {
    let exercises = verdict.exercises.iter().zip(&contents.had_other_checks);
    let lost = exercises.filter(|&(exercise, &differs)| differs && !exercise.is_passed());
    let lost: Vec<&str> = lost.map(|(exercise, _)| exercise.id.as_str()).collect();
    (!lost.is_empty()).then(|| {
        ProblemKind::Outdated.because(format!(
            "the checks have changed since this copy of the course was made, so {} may pass there",
            lost.join(", ")
        ))
    })
}

/// Whatever makes a verdict other than the student's own check would.
fn remarks_on(verdict: &WeekVerdict) -> Vec<Problem> {
    let mut problems = Vec::new();
    let swapped = verdict
        .exercises
        .iter()
        .filter(|exercise| exercise.swapped_in);
    if let count @ 1.. = swapped.count() {
        let detail = format!("{count} of its files came from solutions/");
        problems.push(ProblemKind::Swapped.because(detail));
    }
    for Verdict { id, status, .. } in &verdict.exercises {
        let (Status::Failed(failure) | Status::Unfinished(failure)) = status else {
            continue;
        };
        if failure.rests_on_clock() {
            problems.push(ProblemKind::Timing.because(format!(
                "{id} was stopped twice for waiting too long. If the machine was busy, grade again"
            )));
        }
        if let Some(what) = &failure.refused {
            let detail = format!("{id} does not pass, and the sandbox does not allow {what}");
            problems.push(ProblemKind::Sandbox.because(detail));
        }
        if let Some(private) = failure.private {
            let what = match private {
                Private::Case => "a private case",
                Private::Checkpoint => "a hidden checkpoint",
            };
            let detail = format!("{id} passes the checks that students have, and fails {what}");
            problems.push(ProblemKind::Private.because(detail));
        }
    }
    problems
}
