//! The corpus: mistakes and other right answers, each a small edit to a solution.

use super::Args;
use crate::generate::without_markers;
use anyhow::{Context, Result, bail, ensure};
use course::{ANSWER_BEGIN, ANSWER_END, AnswerFile, Answers, Course, Origin, Week};
use grading::{Cause, Grader, WeekVerdict};
use report::Layout;
use serde::Deserialize;

const FORMAT_VERSION: u32 = 1;
const MIN_DIAGNOSED_PERCENT: usize = 80;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CorpusFile {
    format_version: u32,
    #[serde(default)]
    mistake: Vec<Variant>,
    #[serde(default)]
    right: Vec<Variant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    exercise: String,
    title: String,
    diagnosis: Option<String>,
    #[serde(default)]
    also_true: Vec<String>,
    cause: Option<Cause>,
    file: Option<String>,
    answer: Option<String>,
    #[serde(default)]
    edits: Vec<(String, String)>,
}

pub struct Entry {
    variant: Variant,
    is_mistake: bool,
    /// Of the exercise in its week.
    index: usize,
    answers: Answers,
}

pub fn read(
    course: &Course,
    week: &Week,
    solutions: &Answers,
    only: Option<&str>,
) -> Result<Vec<Entry>> {
    let path = course
        .root()
        .join(format!("solutions/corpus/{}.toml", week.name));
    if !path.exists() {
        return Ok(Vec::new());
    }
    let file: CorpusFile = course::read_toml(&path)?;
    let path = path.display();
    ensure!(
        file.format_version == FORMAT_VERSION,
        "{path}: format_version must be {FORMAT_VERSION}"
    );
    let mistakes = file.mistake.into_iter().map(|it| (it, true));
    let mut entries = Vec::new();
    for (variant, is_mistake) in mistakes.chain(file.right.into_iter().map(|it| (it, false))) {
        if only
            .is_some_and(|only| !variant.exercise.contains(only) && !variant.title.contains(only))
        {
            continue;
        }
        let at = || format!("{path}: {}", variant.name());
        let id = &week.exercise(&variant.exercise).with_context(at)?.id;
        let index = week
            .exercises
            .iter()
            .position(|it| it.id == *id)
            .with_context(at)?;
        let mut texts = Vec::from_iter(
            solutions
                .files
                .iter()
                .flat_map(AnswerFile::text)
                .map(without_markers),
        );
        texts[index] = variant
            .apply(solutions.files[index].text().unwrap_or_default())
            .with_context(at)?;
        let answers = Answers {
            origin: Origin::Exercises,
            files: texts.into_iter().map(AnswerFile::Text).collect(),
        };
        entries.push(Entry {
            variant,
            is_mistake,
            index,
            answers,
        });
    }
    Ok(entries)
}

impl Variant {
    fn name(&self) -> String {
        format!("{}, {:?}", self.exercise, self.title)
    }

    fn apply(&self, solution: &str) -> Result<String> {
        let mut text = without_markers(self.file.as_deref().unwrap_or(solution));
        if let Some(answer) = &self.answer {
            let regions = solution.split_once(ANSWER_BEGIN);
            let regions = regions.filter(|(_, rest)| !rest.contains(ANSWER_BEGIN));
            let ends =
                regions.and_then(|(before, rest)| Some((before, rest.split_once(ANSWER_END)?.1)));
            let (before, after) =
                ends.context("`answer` needs a solution with one answer region")?;
            text = without_markers(&format!("{before}{answer}{after}"));
        }
        for (old, new) in &self.edits {
            match text.matches(old).count() {
                1 => text = text.replacen(old, new, 1),
                count => bail!("{old:?} must occur once, but occurs {count} times"),
            }
        }
        ensure!(text != without_markers(solution), "it changes nothing");
        Ok(text)
    }

    fn is_true(&self, diagnosis: &String) -> bool {
        self.diagnosis.as_ref() == Some(diagnosis) || self.also_true.contains(diagnosis)
    }
}

/// Compiles and grades every entry. Returns a summary, and the faults.
pub fn judge(
    entries: &[Entry],
    week: &Week,
    grader: &Grader,
    args: &Args,
) -> Result<(String, Vec<String>)> {
    let (mut faults, mut undiagnosed) = (Vec::new(), Vec::new());
    for entry in entries {
        let name = entry.variant.name();
        let verdicts = grader
            .grade(week, &entry.answers)
            .with_context(|| name.clone())?;
        let own = &verdicts.exercises[entry.index];
        if args.show && entry.is_mistake {
            let shown = report::exercise(&verdicts, own, &Layout::for_stdout(None));
            report::write_out(&format!("\n===== {name}\n{shown}"))?;
        }
        faults.extend(entry.fault(&verdicts).map(|it| format!("{name}: {it}")));
        if entry.is_mistake && own.failure().is_none_or(|it| it.diagnosis.is_none()) {
            undiagnosed.push(name);
        }
    }
    let mistakes = entries.iter().filter(|entry| entry.is_mistake).count();
    let diagnosed = mistakes - undiagnosed.len();
    // A week that is checked by checkpoints alone has nothing to diagnose with.
    let has_judges = week.exercises.iter().any(|it| it.judge.is_some());
    let is_whole = args.only.is_none();
    if has_judges && is_whole && diagnosed * 100 < mistakes * MIN_DIAGNOSED_PERCENT {
        let names = undiagnosed.join("\n");
        faults.push(format!(
            "under {MIN_DIAGNOSED_PERCENT}% get a diagnosis. These get none:\n{names}"
        ));
    }
    let rights = entries.len() - mistakes;
    let summary = format!(
        "the corpus is judged rightly: {mistakes} mistakes, {diagnosed} diagnosed; {rights} right answers"
    );
    Ok((summary, faults))
}

impl Entry {
    fn fault(&self, verdicts: &WeekVerdict) -> Option<String> {
        let own = &verdicts.exercises[self.index];
        let mut others = verdicts.exercises.iter();
        let wronged = others.find(|it| match self.is_mistake {
            true => it.id != own.id && it.failure().is_some(),
            false => !it.is_passed(),
        });
        if let Some(it) = wronged {
            return Some(format!(
                "{} must not fail\n{}",
                it.id,
                report::message(verdicts, it)
            ));
        }
        let Some(failure) = own.failure() else {
            return self
                .is_mistake
                .then(|| format!("must fail, but is {}", own.status.name()));
        };
        let said = report::message(verdicts, own);
        let fails_to_build = matches!(failure.cause, Cause::CompileError | Cause::SignatureChanged);
        if self
            .variant
            .cause
            .map_or(fails_to_build, |cause| cause != failure.cause)
        {
            return Some(format!(
                "has the unexpected cause {}\n{said}",
                failure.cause.name()
            ));
        }
        let diagnosis = failure.diagnosis.as_ref();
        let untrue = diagnosis.filter(|it| !self.variant.is_true(&it.id));
        untrue.map(|it| format!("gets the wrong diagnosis {}\n{said}", it.id))
    }
}
