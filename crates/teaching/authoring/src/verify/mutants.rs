//! Attacks a week's checks with mutants of its solutions, and shows each that passes.

use crate::corpus::Corpus;
use crate::generate::difference;
use crate::variants::mutants::{Builder, Mutants};
use anyhow::Result;
use course::{Week, without_markers};
use grading::record::Record;
use grading::{Cause, Grader, Recorded, Status};
use runner::Checker;

/// `indexes` are the exercises to attack. Returns a summary, and the survivors.
pub fn attack(
    week: &Week,
    corpus: &Corpus,
    indexes: &[usize],
    grader: &Grader,
) -> Result<(String, Vec<String>)> {
    let checker = grader.runner.checker(week)?;
    let attack =
        |number: usize| attack_one(week, corpus, indexes[number], grader, checker.as_ref());
    let (mut caught, mut harmless, mut survivors) = (0, 0, Vec::new());
    for tally in runner::cores::on_cores(crate::WORKERS, indexes.len(), attack)? {
        caught += tally.caught;
        harmless += tally.harmless;
        survivors.extend(tally.survivors);
    }
    let summary = format!(
        "mutants of the solutions fail: {caught} caught, {harmless} marked right, {} pass",
        survivors.len()
    );
    if !survivors.is_empty() {
        survivors.push(format!(
            "No input that was tried tells these from the solution, which does not prove them \
             right. If one is wrong, add a checkpoint that shows it. If it is right, paste its [[right]] entry into {}.",
            corpus.path.display()
        ));
    }
    Ok((summary, survivors))
}

struct Tally {
    caught: usize,
    /// Those that the corpus calls right.
    harmless: usize,
    survivors: Vec<String>,
}

fn attack_one(
    week: &Week,
    corpus: &Corpus,
    index: usize,
    grader: &Grader,
    checker: Option<&Checker>,
) -> Result<Tally> {
    let (runner, exercise, mut survivors) = (&grader.runner, &week.exercises[index], Vec::new());
    let _shown = terminal::Activity::show(&format!("{}: mutants of {}", week.name, exercise.name));
    let mutants = Mutants::build(&Builder {
        runner,
        week,
        corpus,
        index,
    })?;
    let mut left = Vec::from_iter(&mutants.all);
    if exercise.is_recorded {
        let record = &Record::read(week, exercise)?;
        left = mutants.survivors(
            &Recorded {
                week,
                exercise,
                record,
            },
            &[],
            checker,
        )?;
    }
    let mut caught = mutants.all.len() - left.len();
    let rights = corpus
        .entries
        .iter()
        .filter(|entry| entry.index == index && !entry.is_mistake);
    let rights = Vec::from_iter(rights.filter_map(|entry| corpus.edited(entry).ok()));
    let is_right = |text: &str| {
        rights
            .iter()
            .any(|right| without_spaces(right) == without_spaces(text))
    };
    let harmless = left.extract_if(.., |mutant| is_right(&mutant.text)).count();
    // The real grader also has the checkpoints, the tests and the method.
    for mutant in left {
        match grader.grade_one(
            week,
            &corpus.answers_with(index, mutant.text.clone()),
            index,
        )? {
            Status::Passed => {
                let solution = without_markers(corpus.solution(index));
                survivors.push(shown(&exercise.name, &solution, &mutant.text));
            }
            Status::Failed(failure)
                if matches!(
                    failure.cause(),
                    Cause::CompileError | Cause::SignatureChanged
                ) => {}
            _ => caught += 1,
        }
    }
    Ok(Tally {
        caught,
        harmless,
        survivors,
    })
}

fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}

/// The change, and the corpus entry for a teacher who finds it right.
fn shown(exercise: &str, solution: &str, mutant: &str) -> String {
    let (old, new) = edit(solution, mutant);
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    format!(
        "{exercise} passes with this change:\n{}\n[[right]]\nexercise = {}\ntitle = {}\nedits = [[{}, {}]]",
        difference(solution, mutant, 0).join("\n"),
        quoted(exercise),
        quoted(&format!(
            "with `{}`",
            terminal::shorten(new.lines().last().unwrap_or_default().trim(), 60)
        )),
        quoted(old),
        quoted(new)
    )
}

/// The lines that differ, with as many before them as it takes for the old text to occur once.
fn edit<'a>(solution: &'a str, mutant: &'a str) -> (&'a str, &'a str) {
    let lines = |text: &'a str| text.split_inclusive('\n');
    let same_length = |(a, b): (&str, &str)| (a == b).then_some(a.len());
    let mut start: usize = lines(solution)
        .zip(lines(mutant))
        .map_while(same_length)
        .sum();
    let ends = lines(&solution[start..])
        .rev()
        .zip(lines(&mutant[start..]).rev());
    let after: usize = ends.map_while(same_length).sum();
    loop {
        let part = |text: &'a str| text[start..text.len() - after].trim();
        if start == 0 || solution.matches(part(solution)).count() == 1 {
            return (part(solution), part(mutant));
        }
        start = solution[..start - 1].rfind('\n').map_or(0, |at| at + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_grows_until_its_old_text_is_unique() {
        let solution = "a\n  x += 1;\nb\n  x += 1;\nc\n";
        assert_eq!(
            edit(solution, "a\n  x += 1;\nB\n  x += 1;\nc\n"),
            ("b", "B")
        );
        assert_eq!(
            edit(solution, "a\n  x += 1;\nb\n  x -= 1;\nc\n"),
            ("b\n  x += 1;", "b\n  x -= 1;")
        );
    }
}
