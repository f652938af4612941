//! `--independent`: grades an exercise among the solutions, so that a slip elsewhere costs it nothing.

use anyhow::Result;
use course::{AnswerFile, Answers, Layout, Week, lex};
use grading::{Cause, Failure, Grader, Rounds, Status, WeekVerdict};
use runner::Reach;
use std::cell::LazyCell;
use std::collections::BTreeSet;

/// With these, code can have the compiler read the files beside it, and then show their text.
const READERS: [&str; 7] = [
    "include",
    "include_str",
    "include_bytes",
    "asm",
    "global_asm",
    "naked_asm",
    "debugger_visualizer",
];

pub struct Independent<'a> {
    pub week: &'a Week,
    pub grader: &'a Grader,
    pub rounds: Option<&'a Rounds<'a>>,
    pub solutions: &'a Answers,
    pub answers: &'a Answers,
}

/// Whether any started exercise waits for another, and so might gain by this.
pub fn could_help(verdict: &WeekVerdict) -> bool {
    let mut required = verdict.required();
    required.any(|it| matches!(it.status, Status::Blocked { .. }))
}

impl Independent<'_> {
    /// What passes among the student's own files keeps its pass.
    pub fn regrade(&self, mut verdict: WeekVerdict) -> Result<WeekVerdict> {
        let passes: Vec<bool> = verdict.exercises.iter().map(|it| it.is_passed()).collect();
        let reach = LazyCell::new(|| Reach::of(self.week, self.answers));
        for (index, exercise) in verdict.exercises.iter_mut().enumerate() {
            let stands = match &exercise.status {
                Status::Passed | Status::NotStarted { .. } => true,
                Status::Blocked { .. } => false,
                _ if self.week.layout != Layout::Modules => true,
                // No other file can mend one that does not parse, or one that uses none.
                Status::Failed(failure) | Status::Unfinished(failure) => {
                    self.answers.files[index].text().is_none()
                        || is_of_syntax(failure)
                        || reach.of_calls(index).len() == 1
                }
            };
            if !stands {
                exercise.status = self.status(index, &passes, &exercise.status)?;
            }
        }
        Ok(verdict)
    }

    fn status(&self, index: usize, passes: &[bool], plain: &Status) -> Result<Status> {
        let helpers = self.helpers(index);
        let grade = |answers: &Answers| {
            (self.grader).grade_one_in_rounds(self.week, answers, index, self.rounds)
        };
        let mut answers = self.among(self.solutions, index, &helpers);
        let mut status = grade(&answers)?;
        // A helper may need more of its file than can be moved, such as a private field.
        let kept = (0..passes.len()).filter(|&at| passes[at] && !helpers[at].is_empty());
        let kept: Vec<usize> = kept.collect();
        if status != Status::Passed && !kept.is_empty() {
            kept.iter()
                .for_each(|&at| answers.files[at] = self.answers.files[at].clone());
            status = grade(&answers)?;
        }
        Ok(match status {
            // The report on the student's own files is the one that they can repeat.
            Status::Failed(_) | Status::Unfinished(_)
                if !matches!(plain, Status::Blocked { .. }) =>
            {
                plain.clone()
            }
            // An error may quote any file, so it is taken from a build that has no solutions.
            Status::Failed(it) if it.cause() == Cause::CompileError => {
                match grade(&self.among(&Answers::stubs(self.week), index, &helpers))? {
                    Status::Failed(own) if own.cause() == Cause::CompileError => {
                        Status::Failed(own)
                    }
                    _ => Status::Failed(withheld(
                        &it,
                        "It does not fit the other exercises' model answers.",
                    )),
                }
            }
            Status::Failed(it) => Status::Failed(self.without_solutions(index, it)),
            Status::Unfinished(it) => Status::Unfinished(self.without_solutions(index, it)),
            other => other,
        })
    }

    /// The student's file at `index` among `others`, each with the helpers that it takes from there.
    fn among(&self, others: &Answers, index: usize, helpers: &[Vec<&str>]) -> Answers {
        let mut files = Vec::new();
        for (at, exercise) in self.week.exercises.iter().enumerate() {
            let mut file = others.files[at].without_markers();
            if !helpers[at].is_empty() {
                let text = file.text().unwrap_or_default();
                // In a module, so that its private names and the student's cannot clash.
                let given = lex::public_items(self.week.stub(exercise));
                let given: Vec<_> = given.iter().map(|it| it.name).collect();
                let (given, helpers) = (given.join(", "), helpers[at].join("\n"));
                file.set(
                    None,
                    format!(
                        "{helpers}\npub use __given::{{{given}}};\nmod __given {{\n{text}\n}}\n"
                    ),
                );
            }
            files.push(file);
        }
        files[index] = self.answers.files[index].clone();
        Answers {
            files,
            ..self.answers.clone()
        }
    }

    /// For each other file, the items that the student added there and that this exercise leads to.
    fn helpers(&self, index: usize) -> Vec<Vec<&str>> {
        let text = |at: usize| self.answers.files[at].text().unwrap_or_default();
        let mut helpers = vec![Vec::new(); self.answers.files.len()];
        let mut waiting = Vec::new();
        for (at, exercise) in self.week.exercises.iter().enumerate() {
            let given_items: Vec<_> = lex::top_items(self.week.stub(exercise))
                .into_iter()
                .map(names_of)
                .collect();
            let is_given = |item: &str| {
                let names = names_of(item);
                !names.is_empty() && given_items.contains(&names)
            };
            let added = items_of(text(at)).into_iter().filter(|it| !is_given(it));
            waiting.extend(
                added
                    .filter(|_| at != index && self.week.layout == Layout::Modules)
                    .map(|it| (at, it)),
            );
        }
        let mut words: BTreeSet<&str> = lex::words(text(index)).collect();
        let mut opened = BTreeSet::new();
        loop {
            let is_wanted = |&(at, item): &(usize, &str)| {
                let first = lex::words(item).find(|it| !["pub", "crate"].contains(it));
                let is_in_reach = opened.contains(&at)
                    || first == Some("impl")
                    || words.contains(&*self.week.exercises[at].module());
                let is_named = names_of(item).iter().any(|it| words.contains(it));
                (is_in_reach && is_named) || (opened.contains(&at) && first == Some("use"))
            };
            let Some(found) = waiting.iter().position(is_wanted) else {
                return helpers;
            };
            let (at, item) = waiting.remove(found);
            opened.insert(at);
            words.extend(lex::words(item));
            helpers[at].push(item);
        }
    }

    /// Takes out whatever could quote a solution.
    fn without_solutions(&self, index: usize, mut failure: Box<Failure>) -> Box<Failure> {
        let mut sources = self.answers.files.iter().filter_map(AnswerFile::text);
        if sources.any(may_read_files) {
            return withheld(
                &failure,
                "The details are left out, since this code could read other files.",
            );
        }
        let others = self
            .week
            .exercises
            .iter()
            .enumerate()
            .filter(|it| it.0 != index);
        for (_, other) in others {
            failure
                .warning
                .take_if(|warning| warning.contains(&other.file()));
            if failure.cause() == Cause::Panicked && failure.rule.contains(&other.file()) {
                failure.rule = format!("Your code made a call on which `{}` panics.", other.name);
            }
        }
        failure
    }
}

fn is_of_syntax(failure: &Failure) -> bool {
    let openings = [
        "expected ",
        "unexpected ",
        "mismatched closing",
        "this file contains an unclosed",
    ];
    let error = failure
        .quoted()
        .and_then(|error| error.strip_prefix("error: "));
    failure.cause() == Cause::CompileError
        && error.is_some_and(|error| openings.iter().any(|opening| error.starts_with(opening)))
}

/// Only that the exercise fails, and by which cause.
fn withheld(failure: &Failure, why: &str) -> Box<Failure> {
    Box::new(failure.without_details("The exercise does not pass.", why))
}

fn may_read_files(source: &str) -> bool {
    // A module that has no body is read from a file, and a macro can write one.
    let modules = lex::find_all(source, &["mod"]).len();
    let mut names = lex::words(source).collect::<Vec<_>>();
    let inline = names
        .windows(2)
        .filter(|it| it[0] == "mod")
        .map(|it| it[1])
        .collect::<BTreeSet<_>>();
    let inline: usize = inline
        .iter()
        .map(|name| lex::find_all(source, &["mod", name, "{"]).len())
        .sum();
    names.retain(|it| READERS.contains(it));
    modules > inline || !names.is_empty()
}

/// A brace too few would swallow every later item, so then the layout tells where items end.
fn items_of(source: &str) -> Vec<&str> {
    let count = |brace| lex::find_all(source, &[brace]).len();
    if count("{") == count("}") {
        return lex::top_items(source);
    }
    source
        .split_inclusive("\n}\n")
        .flat_map(lex::top_items)
        .collect()
}

/// What an item defines. For an `impl`, that is its type and its functions.
fn names_of(item: &str) -> Vec<&str> {
    const OPENERS: [&str; 9] = [
        "fn",
        "struct",
        "enum",
        "type",
        "const",
        "static",
        "trait",
        "mod",
        "macro_rules",
    ];
    let words: Vec<&str> = lex::words(item).filter(|it| *it != "mut").collect();
    let defined = words
        .windows(2)
        .filter(|it| OPENERS.contains(&it[0]) && it[1] != "fn");
    let first = words
        .iter()
        .find(|it| OPENERS.contains(it) || ["impl", "use"].contains(it));
    match first.copied() {
        Some("use") => Vec::new(),
        Some("impl") => {
            let header = item.split('{').next().unwrap_or_default();
            let functions = defined.filter(|it| it[0] == "fn").map(|it| it[1]);
            functions
                .chain(lex::words(header).filter(|it| it.starts_with(char::is_uppercase)))
                .collect()
        }
        _ => defined.map(|it| it[1]).take(1).collect(),
    }
}
