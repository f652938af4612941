//! Steps through a student's own code on one call, with no debugger.
//!
//! A copy of the code gets a probe before each statement, for each variable in scope. Probes that
//! rustc refuses are dropped until the copy builds, and its reasons tell who has a value instead.
//! What the others report is a [`Trace`], which is then shown on a screen or printed.

mod first_wrong;
mod listing;
mod notes;
mod ownership;
mod placing;
mod probes;
mod refusals;
mod stepper;
mod trace;
mod values;

pub use listing::listing;
pub use stepper::{Bookmark, LOOK_FOR_A_SAVE_EVERY, Left, step_through};
pub use trace::{Ending, Trace};

use anyhow::{Context, Result, bail};
use course::{AnswerFile, Answers, Week, lex};
use grading::{Grader, WeekVerdict};
use probes::Probes;
use runner::{ProbesRefused, Program, Purpose};

/// Traces the exercise at `index`: on its failing call, or on a sample if it has none. Its file
/// must compile. `verdict` is that of `answers`.
pub fn trace(
    grader: &Grader,
    (week, answers, index): (&Week, &Answers, usize),
    verdict: &WeekVerdict,
) -> Result<Trace> {
    let mut built = answers.clone();
    for (at, exercise) in week.exercises.iter().enumerate() {
        let fault = verdict.exercises[at].status.fault();
        if fault.is_some_and(|it| it.cause().is_of_build()) {
            built.files[at] = AnswerFile::new(week.stub(exercise).to_string());
        }
    }
    let mut probes = Probes::default();
    for at in called_files(week, answers, &built, index) {
        let exercise = &week.exercises[at];
        for (path, text) in built.files[at].files(exercise) {
            let path = format!("{}/{path}", answers.folder(week));
            placing::add_file(&mut probes, at, path, text, !exercise.own_tests.is_empty());
        }
    }
    let program = build(grader, (week, &built, index), &mut probes)?;
    let own = &verdict.exercises[index];
    let traced = grader.trace((week, answers, index), program, own.status.fault())?;
    let traced = traced.with_context(|| {
        format!(
            "{} {} has no call to step through. To try one of your own, use `dbg!`.",
            own.label(),
            own.name
        )
    })?;
    let trace = Trace::new(own, traced, probes, grader.runner.checker(week)?);
    if trace.steps.is_empty() {
        bail!(
            "the call never enters a function of {} that can be traced. A `const fn`, an `async \
             fn`, a macro's code and another thread cannot be; use `dbg!` there.",
            own.file
        );
    }
    Ok(trace)
}

/// The exercise's own file, and then each of the student's others that it may lead to.
fn called_files(week: &Week, answers: &Answers, built: &Answers, index: usize) -> Vec<usize> {
    let text = |at: usize| built.files[at].text().unwrap_or_default();
    let mut found = vec![index];
    let mut next = 0;
    while let Some(&caller) = found
        .get(next)
        .filter(|_| week.layout == course::Layout::Modules)
    {
        let words: Vec<&str> = lex::words(text(caller)).collect();
        for at in (0..built.files.len()).filter(|&at| built.files[at] == answers.files[at]) {
            let is_named = |item: &lex::Item| item.name != "main" && words.contains(&item.name);
            if !found.contains(&at) && lex::public_items(text(at)).iter().any(is_named) {
                found.push(at);
            }
        }
        next += 1;
    }
    found
}

fn build(
    grader: &Grader,
    (week, answers, index): (&Week, &Answers, usize),
    probes: &mut Probes,
) -> Result<Program> {
    let (mut probed, mut round) = (answers.clone(), 0);
    loop {
        round += 1;
        for (file, (at, text)) in probes.files.iter().zip(probes.sources()) {
            let path = file.path.strip_prefix(&(answers.folder(week) + "/"));
            let module = path.filter(|path| *path != week.exercises[at].file());
            probed.files[at].set(module, text);
        }
        match grader
            .runner
            .build_for(week, &probed, index, Purpose::Tracing)
        {
            Ok(program) => return Ok(program),
            Err(error) => match error.downcast_ref::<ProbesRefused>() {
                Some(refused) if refusals::drop_refused(probes, &refused.0, round) => {}
                _ => return Err(error),
            },
        }
    }
}
