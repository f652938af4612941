//! Reads from solutions/ what students must not receive.
//!
//! It goes by the files and not by the weeks, so that a draft's answers are secret too.

use crate::answers::{self, code_of, lines_of_code};
use crate::passages::{Passage, squeeze};
use course::{ANSWER_BEGIN, AnswerFile, Course, Origin, TEACHERS_FOLDER, lex, read_text};
use std::path::Path;

/// A shorter file says nothing of where it came from.
const MIN_COPY_BYTES: usize = 30;

/// A file of solutions/.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub week: String,
    /// Its path in the week's folder.
    pub file: String,
}

impl Secret {
    /// Whether it is an exercise's answer, and not one of the files of teacher/.
    pub fn is_answer(&self) -> bool {
        self.file.starts_with("src/")
    }

    /// From the course's root.
    pub fn path(&self) -> String {
        format!("solutions/{}/{}", self.week, self.file)
    }
}

/// A secret, and the ways to recognise it.
pub struct Known {
    pub secret: Secret,
    pub passages: Vec<Passage>,
    /// What [`code_of`] gives for a copy of the whole file, unless that would prove nothing.
    pub whole: Option<Vec<u8>>,
}

pub fn read(course: &Course) -> Vec<Known> {
    let solutions = course.root().join("solutions");
    let mut known = Vec::new();
    for path in handout::files_below(&solutions) {
        let Some((week, file)) = path.split_once('/') else {
            continue;
        };
        let secret = Secret {
            week: week.to_owned(),
            file: file.to_owned(),
        };
        known.extend(recognise(course, secret, &solutions.join(week)));
    }
    known
}

/// Whether it is an exercise's file, or other Rust that students do not get as it is.
fn holds_an_answer(course: &Course, secret: &Secret) -> bool {
    let is_module = || {
        let week = course
            .weeks()
            .iter()
            .find(|week| week.name == secret.week)?;
        let solutions = course.answers(week, Origin::Solutions).ok()?;
        let mut modules = solutions.files.iter().flat_map(AnswerFile::modules);
        let (_, text) = modules.find(|(path, _)| *path == secret.file)?;
        // With no starter yet, a given module cannot be told from the solution's own.
        Some(text.contains(ANSWER_BEGIN) || week.starter.files().next().is_some())
    };
    secret
        .file
        .strip_prefix("src/")
        .is_some_and(course::is_exercise_file)
        || is_module() == Some(true)
}

/// `None` for a file that students get anyway.
fn recognise(course: &Course, secret: Secret, folder: &Path) -> Option<Known> {
    let text = || read_text(&folder.join(&secret.file)).ok();
    let (text, passages) = match secret.file.split('/').collect::<Vec<_>>()[..] {
        ["src", ref inside @ ..]
            if holds_an_answer(course, &secret) && !is_public(course, &secret) =>
        {
            // What a program prints is in its snapshot, and in its last hint.
            let text = text().filter(|text| !text.contains("fn prediction("))?;
            let stub = folder
                .join(TEACHERS_FOLDER)
                .join("stubs")
                .join(inside.join("/"));
            let stub = read_text(&stub).ok();
            let is_own_stub = stub.as_ref().map_or(!text.contains(ANSWER_BEGIN), |stub| {
                lex::is_same_code(stub, &text)
            });
            // The whole answer is then in its modules.
            if is_own_stub
                && lex::loads_module(&text)
                && course::is_exercise_file(&inside.join("/"))
            {
                return None;
            }
            let passages = answers::passages(&text, &stub.unwrap_or_default());
            (text, passages)
        }
        [TEACHERS_FOLDER, "stubs", ..] => return None,
        [TEACHERS_FOLDER, "hidden.toml"] => {
            let text = text()?;
            let mut calls = hidden_calls(&text);
            let week = course.weeks().iter().find(|week| week.name == secret.week);
            let exercises = week.into_iter().flat_map(|week| &week.exercises);
            let public = exercises.flat_map(|exercise| &exercise.checkpoints);
            let public = squeeze(public.cloned().collect::<String>().as_bytes());
            calls.retain(|call| {
                !call.is_empty() && !public.windows(call.len()).any(|part| part == call)
            });
            let together = Passage::new(calls.clone(), |_| true);
            (
                text,
                calls
                    .into_iter()
                    .filter_map(Passage::of_line)
                    .chain(together)
                    .collect(),
            )
        }
        [TEACHERS_FOLDER, .., name] => {
            let text = text()?;
            let lines = if name.ends_with(".rs") {
                lines_of_code(&text)
            } else {
                Vec::new()
            };
            (text, Vec::from_iter(Passage::new(lines, |_| true)))
        }
        _ => return None,
    };
    Some(Known {
        whole: Some(code_of(&text)).filter(|code| code.len() >= MIN_COPY_BYTES),
        secret,
        passages,
    })
}

fn is_public(course: &Course, secret: &Secret) -> bool {
    let week = course.weeks().iter().find(|week| week.name == secret.week);
    let mut exercises = week.into_iter().flat_map(|week| &week.exercises);
    exercises.any(|exercise| exercise.answer_is_public && exercise.file() == secret.file)
}

fn hidden_calls(text: &str) -> Vec<Vec<u8>> {
    let file: toml::Table = text.parse().unwrap_or_default();
    let entries = file.values().filter_map(toml::Value::as_array).flatten();
    let lists = entries.filter_map(|entry| entry.get("checkpoints")?.as_array());
    let calls = lists.flatten().filter_map(toml::Value::as_str);
    calls.map(|call| squeeze(call.as_bytes())).collect()
}
