//! Proves that each entry of the corpus gets the verdict and the diagnosis that it should.

use super::options::Options;
use crate::corpus::{Corpus, Entry};
use anyhow::{Context, Result};
use course::Week;
use grading::{Grader, WeekVerdict};
use report::Layout;

/// Compiles and grades every entry. Returns a summary, and the faults.
pub fn grade(
    corpus: &Corpus,
    entries: &[&Entry],
    week: &Week,
    grader: &Grader,
    options: &Options,
) -> Result<(String, Vec<String>)> {
    let grade_one = |number: usize| {
        let (entry, mut faults) = (entries[number], Vec::new());
        let name = entry.name();
        let answers = corpus
            .answers(entry)
            .with_context(|| corpus.place_of(entry))?;
        let verdicts = grader.grade(week, &answers).with_context(|| name.clone())?;
        let own = &verdicts.exercises[entry.index];
        if options.show && entry.is_mistake {
            let shown = report::exercise(&verdicts, own, &Layout::for_stdout(None));
            terminal::write_out(&format!("\n===== {name}\n{shown}"))?;
        }
        faults.extend(fault(entry, &verdicts).map(|it| format!("{name}: {it}")));
        if options.trace && own.failure().is_some_and(|it| !it.cause().is_of_build()) {
            match tutor::trace(grader, (week, &answers, entry.index), &verdicts) {
                Ok(trace) if trace.ending != tutor::Ending::Otherwise => {}
                Ok(_) => faults.push(format!("{name}: its call ends otherwise when it is traced")),
                Err(error) => faults.push(format!("{name}: it cannot be traced: {error:#}")),
            }
        }
        let is_diagnosed = own
            .failure()
            .is_some_and(|failure| failure.diagnosis.is_some());
        Ok((faults, entry.is_mistake && is_diagnosed))
    };
    // What is shown keeps the order of the corpus.
    let workers = if options.show { 1 } else { crate::WORKERS };
    let graded = runner::cores::on_cores(workers, entries.len(), grade_one)?;
    let mistakes = entries.iter().filter(|entry| entry.is_mistake).count();
    let diagnosed = graded
        .iter()
        .filter(|(_, is_diagnosed)| *is_diagnosed)
        .count();
    let faults = graded.into_iter().flat_map(|(faults, _)| faults).collect();
    let rights = entries.len() - mistakes;
    let summary = format!(
        "the corpus is judged rightly: {}, {diagnosed} diagnosed; {}",
        terminal::counted(mistakes, "mistake"),
        terminal::counted(rights, "right answer")
    );
    Ok((summary, faults))
}

fn fault(entry: &Entry, verdicts: &WeekVerdict) -> Option<String> {
    let own = &verdicts.exercises[entry.index];
    let mut others = verdicts.exercises.iter();
    let wronged = others.find(|it| {
        if entry.is_mistake {
            it.id != own.id && it.failure().is_some()
        } else {
            !it.is_passed()
        }
    });
    if let Some(it) = wronged {
        return Some(format!(
            "{} must not fail\n{}",
            it.id,
            report::message(verdicts, it)
        ));
    }
    let Some(failure) = own.failure() else {
        return entry
            .is_mistake
            .then(|| format!("must fail, but is {}", own.status.name()));
    };
    let said = report::message(verdicts, own);
    let fails_to_build = failure.cause().is_of_build();
    if entry
        .cause
        .map_or(fails_to_build, |cause| cause != failure.cause())
    {
        return Some(format!(
            "has the unexpected cause {}\n{said}",
            failure.cause().name()
        ));
    }
    let diagnosis = failure.diagnosis.as_ref();
    if let (None, Some(id)) = (diagnosis, &entry.diagnosis) {
        return Some(format!("gets no diagnosis, and should get {id}\n{said}"));
    }
    // The general symptoms are true of whatever they fit.
    entry.diagnosis.as_ref()?;
    let untrue = diagnosis.filter(|it| !entry.is_true(&it.id));
    untrue.map(|it| format!("gets the wrong diagnosis {}\n{said}", it.id))
}
