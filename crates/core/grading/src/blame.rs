//! Keeps the blame with the exercise whose mistake it is, when others call it.

use crate::{Cause, Status};
use course::{Answers, Exercise, Week, lex};

/// The status of an exercise that relies on `culprit`, which has not passed.
pub fn blocked_by(culprit: &Exercise, status: &Status) -> Status {
    match status {
        Status::Blocked { .. } => status.clone(),
        _ => Status::Blocked {
            by: culprit.id.clone(),
        },
    }
}

/// Students call more than an exercise declares, so this reads what each failing file really uses.
pub fn block_callers_of_failures(week: &Week, answers: &Answers, statuses: &mut [Status]) {
    let mut calls = None;
    for caller in 0..statuses.len() {
        let Status::Failed(failure) = &statuses[caller] else {
            continue;
        };
        let calls = calls.get_or_insert_with(|| direct_calls(week, answers));
        let is_to_blame = |&callee: &usize| {
            let file = answers.path(week, &week.exercises[callee]);
            let relied_on = relies_on(calls, caller, callee)
                // Of two that call each other, the earlier is to blame.
                && (callee < caller || !relies_on(calls, callee, caller));
            match (failure.cause(), &statuses[callee]) {
                (_, Status::Passed) | (Cause::MissingFile | Cause::SignatureChanged, _) => false,
                (_, Status::Blocked { by }) if *by == week.exercises[caller].id => false,
                // It may pass next time, so its verdict must not be kept as that of a blocked one.
                _ if failure.rests_on_clock() && !statuses[callee].rests_on_clock() => false,
                // A stub that compiles cannot be why its caller does not.
                (
                    Cause::CompileError,
                    Status::NotStarted { .. } | Status::Unfinished(_) | Status::Blocked { .. },
                ) if !week.has_broken_stub(&week.exercises[callee]) => false,
                _ => relied_on || failure.has_reached_todo_in(&file),
            }
        };
        let mut others = (0..statuses.len()).filter(|&callee| callee != caller);
        let Some(culprit) = others.find(is_to_blame) else {
            continue;
        };
        let blocked = blocked_by(&week.exercises[culprit], &statuses[culprit]);
        let stale = blocked_by(&week.exercises[caller], &statuses[caller]);
        for status in statuses.iter_mut().filter(|status| **status == stale) {
            *status = blocked.clone();
        }
        statuses[caller] = blocked;
    }
}

/// For each exercise, the indexes of those that it needs or whose items it names.
fn direct_calls(week: &Week, answers: &Answers) -> Vec<Vec<usize>> {
    let offered: Vec<_> = week
        .exercises
        .iter()
        .map(|exercise| {
            let items = lex::public_items(week.stub(exercise));
            let mut names: Vec<_> = items.iter().map(|item| item.name.to_string()).collect();
            names.push(exercise.module());
            names
        })
        .collect();
    let callers = week.exercises.iter().zip(&answers.files);
    let calls = callers.map(|(caller, file)| {
        let used = lex::names_used(file.text().unwrap_or_default());
        let checks = checks_of(week, caller);
        let is_called = |&callee: &usize| {
            let exercise = &week.exercises[callee];
            // Without such an exercise, checks that name it do not compile.
            let is_in_checks = |name: &str| {
                week.has_broken_stub(exercise) && !lex::find_all(&checks, &[name]).is_empty()
            };
            caller.needs.contains(&exercise.id)
                || (offered[callee].iter()).any(|it| used.contains(&&**it) || is_in_checks(it))
        };
        (0..offered.len()).filter(is_called).collect()
    });
    calls.collect()
}

/// The Rust of the exercise's checkpoints and tests.
fn checks_of(week: &Week, exercise: &Exercise) -> String {
    let hidden = week.hidden.of(exercise).map(|it| &it.call);
    let calls = (exercise.checkpoints.iter().chain(&exercise.panics)).chain(hidden);
    let tests = week.starter.file(&exercise.tests_file());
    let parts: Vec<&str> = calls.map(String::as_str).chain(tests).collect();
    parts.join("\n")
}

fn relies_on(calls: &[Vec<usize>], caller: usize, callee: usize) -> bool {
    let mut reached = vec![false; calls.len()];
    let mut pending = calls[caller].clone();
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut reached[index], true) {
            pending.extend(&calls[index]);
        }
    }
    reached[callee]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Failure;
    use course::AnswerFile;
    use testkit::TempCourse;

    /// Two exercises of week 7 that need no others, with this code and these causes of failure.
    /// Returns what blocks each.
    fn blockers(exercises: [(&str, Option<Cause>); 2]) -> [Option<String>; 2] {
        let course = TempCourse::fresh(&["week07"]).open();
        let mut week = course.weeks()[0].clone();
        week.exercises
            .retain(|it| ["step_cost", "neighbors"].contains(&&*it.name));
        let mut answers = Answers::stubs(&week);
        answers.files = exercises
            .map(|it| AnswerFile::new(it.0.to_string()))
            .to_vec();
        let failed = |cause| Status::Failed(Box::new(Failure::of_call(cause, "", "")));
        let mut statuses = exercises.map(|it| it.1.map_or(Status::Passed, failed));
        block_callers_of_failures(&week, &answers, &mut statuses);
        statuses.map(|status| match status {
            Status::Blocked { by } => Some(by),
            _ => None,
        })
    }

    const WRONG: Option<Cause> = Some(Cause::WrongAnswer);

    #[test]
    fn a_failure_is_blocked_only_by_a_failure_that_it_calls() {
        let by = |id: &str| Some(id.to_string());
        assert_eq!(
            blockers([("neighbors(x)", WRONG), ("", WRONG)]),
            [by("todo02"), None]
        );
        assert_eq!(
            blockers([("neighbors(x)", WRONG), ("", None)]),
            [None, None]
        );
        assert_eq!(
            blockers([("// neighbors(x)", WRONG), ("", WRONG)]),
            [None, None]
        );
        let changed = Some(Cause::SignatureChanged);
        assert_eq!(
            blockers([("neighbors(x)", changed), ("", WRONG)]),
            [None, None]
        );
    }

    #[test]
    fn of_two_that_call_each_other_the_earlier_is_to_blame() {
        let blocked = blockers([("neighbors(x)", WRONG), ("step_cost(x)", WRONG)]);
        assert_eq!(blocked, [None, Some("todo01".to_string())]);
    }
}
