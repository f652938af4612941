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
            match (failure.cause, &statuses[callee]) {
                (_, Status::Passed) | (Cause::MissingFile | Cause::SignatureChanged, _) => false,
                (_, Status::Blocked { by }) if *by == week.exercises[caller].id => false,
                // A stub compiles, so it cannot be why its caller does not.
                (Cause::CompileError, Status::NotStarted { .. } | Status::Blocked { .. }) => false,
                _ => relied_on || failure.unfinished_file == Some(file),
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
    let offered = Vec::from_iter(week.exercises.iter().map(|exercise| {
        let items = lex::public_items(week.stub(exercise));
        let mut names = Vec::from_iter(items.iter().map(|item| item.name.to_string()));
        names.push(exercise.module());
        names
    }));
    let callers = week.exercises.iter().zip(&answers.files);
    let calls = callers.map(|(caller, file)| {
        let used = lex::names_used(file.text().unwrap_or_default());
        let is_called = |&callee: &usize| {
            caller.needs.contains(&week.exercises[callee].id)
                || offered[callee].iter().any(|name| used.contains(&&**name))
        };
        Vec::from_iter((0..offered.len()).filter(is_called))
    });
    calls.collect()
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
