//! Attacks a week's checks with mutants of its solutions, and shows each that passes.

use super::mutations;
use crate::corpus::Corpus;
use crate::generate::difference;
use anyhow::Result;
use course::Week;
use course::without_markers;
use grading::{Cause, Grader, Status};

/// `indexes` are the exercises to attack. Returns a summary, and the survivors.
pub fn attack(
    week: &Week,
    corpus: &Corpus,
    indexes: &[usize],
    grader: &Grader,
) -> Result<(String, Vec<String>)> {
    let (mut caught, mut harmless, mut survivors) = (0, 0, Vec::new());
    for &index in indexes {
        let solution = without_markers(corpus.solution(index));
        let rights = corpus
            .entries
            .iter()
            .filter(|it| it.index == index && !it.is_mistake);
        let rights: Vec<String> = rights
            .filter_map(|it| corpus.edited(it).ok())
            .map(|it| without_spaces(&it))
            .collect();
        for mutant in mutations::mutants(corpus.solution(index)) {
            let mutant = without_markers(&mutant);
            if rights.contains(&without_spaces(&mutant)) {
                harmless += 1;
                continue;
            }
            match grader.grade_one(week, &corpus.answers_with(index, mutant.clone()), index)? {
                Status::Passed => {
                    survivors.push(shown(&week.exercises[index].name, &solution, &mutant))
                }
                Status::Failed(it)
                    if matches!(it.cause(), Cause::CompileError | Cause::SignatureChanged) => {}
                _ => caught += 1,
            }
        }
    }
    let summary = format!(
        "mutants of the solutions fail: {caught} caught, {harmless} marked harmless, {} pass",
        survivors.len()
    );
    if !survivors.is_empty() {
        survivors.push(format!(
            "If a mutant is wrong, add a checkpoint or an input that shows it. If it is right, \
             paste its [[right]] entry into {}.",
            corpus.path.display()
        ));
    }
    Ok((summary, survivors))
}

fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}

/// The change, and the corpus entry that marks it as harmless.
fn shown(exercise: &str, solution: &str, mutant: &str) -> String {
    let (old, new) = edit(solution, mutant);
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    format!(
        "{exercise} passes with this change:\n{}\n[[right]]\nexercise = {}\ntitle = \"a harmless mutant\"\nedits = [[{}, {}]]",
        difference(solution, mutant, 0).join("\n"),
        quoted(exercise),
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
