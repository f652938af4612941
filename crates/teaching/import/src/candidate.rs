//! A week as a reader found it, and the files that a teacher would have written for it.

use crate::spelling::{identifier, quoted};
use crate::task::Task;
use crate::{record, rust};
use course::{Layout, TEACHERS_FOLDER};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Default)]
pub struct Found {
    /// In teaching order.
    pub candidates: Vec<Candidate>,
    pub refusals: Vec<Refusal>,
}

pub struct Refusal {
    /// The exercise, as the source names it.
    pub name: String,
    pub reason: String,
}

#[derive(Clone)]
pub struct Candidate {
    /// At first the source's name, by which tests reach a library.
    pub name: String,
    pub title: String,
    pub layout: Layout,
    pub edition: &'static str,
    pub is_optimised: bool,
    /// Without its title and its cards.
    pub lesson: String,
    /// What follows the cards.
    pub ending: String,
    /// What students get as it is, by its path in the week.
    pub given: BTreeMap<String, String>,
    pub exercises: Vec<Task>,
}

impl Candidate {
    pub fn rename(&mut self, name: String) {
        for tests in self.exercises.iter_mut().filter_map(|it| it.tests.as_mut()) {
            *tests = rust::with_crate_renamed(tests, &self.name, &name);
        }
        self.name = name;
    }

    /// By their paths in a course.
    pub fn files(&self) -> BTreeMap<PathBuf, String> {
        let mut solutions = self.given.clone();
        let (mut lesson, mut manifest) = (self.lesson_opening(), self.manifest_opening());
        let mut names = Vec::new();
        for (number, task) in (1..).zip(&self.exercises) {
            let (id, mut name) = (
                format!("todo{number:02}"),
                identifier(&task.source_name, "exercise"),
            );
            while names.contains(&name) {
                name += &format!("_{number}");
            }
            let file = format!("{id}_{name}.rs");
            let contract = format!("# TODO {number}: {name}\n\n{}", task.contract);
            let comment = |line| format!("//! {line}").trim_end().to_string() + "\n";
            let contract: String = contract.lines().map(comment).collect();
            let folder = format!("{id}_{name}");
            let stub = rust::with_modules_in(&task.stub, &folder, &task.stub_modules);
            let stub = format!("{contract}\n{stub}");
            solutions.insert(format!("{TEACHERS_FOLDER}/stubs/{file}"), stub);
            let solution = rust::with_modules_in(&task.solution, &folder, &task.solution_modules);
            solutions.insert(format!("src/{file}"), solution);
            solutions.extend(modules(task, &folder));
            solutions.extend(task.tests.clone().map(|it| (format!("tests/{file}"), it)));
            lesson += &format!("<!-- exercise: {id} -->\n\n");
            manifest += &entry(&id, &name, task);
            names.push(name);
        }
        if !self.ending.trim().is_empty() {
            lesson += &format!("## When you are done\n\n{}\n\n", self.ending.trim());
        }
        lesson += "This week is other people's work: see `CREDIT.md` in its folder.\n";
        solutions.insert(record::PATH.to_string(), record::text(&self.exercises));

        let week = &self.name;
        let solutions = solutions.into_iter();
        let files = solutions.map(|(path, text)| (format!("solutions/{week}/{path}"), text));
        let files = files.chain([
            (format!("checks/{week}/week.toml"), manifest),
            (format!("exercises/{week}/README.md"), lesson),
        ]);
        let libraries = self
            .exercises
            .iter()
            .flat_map(|task| task.libraries.clone());
        files
            .chain(libraries)
            .map(|(path, text)| (path.into(), text))
            .collect()
    }

    fn lesson_opening(&self) -> String {
        let heading = match self.exercises.len() {
            1 => "Your exercise",
            _ => "Your exercises",
        };
        let parts = [
            &format!("# {}", self.title),
            self.lesson.trim(),
            &format!("## {heading}"),
        ];
        let parts = parts.iter().filter(|it| !it.is_empty());
        parts.map(|it| format!("{it}\n\n")).collect()
    }

    fn manifest_opening(&self) -> String {
        let layout = match self.layout {
            Layout::Modules => "modules",
            Layout::Programs => "programs",
            Layout::Library => "library",
        };
        let mut text = format!(
            "format_version = 2\ntitle = {}\nlayout = \"{layout}\"\nedition = \"{}\"\n",
            quoted(&self.title),
            self.edition
        );
        if self.is_optimised {
            text += "optimise = true\n";
        }
        let dependencies = self.exercises.iter().flat_map(|it| &it.dependencies);
        let dependencies: BTreeMap<_, _> = dependencies.collect();
        if !dependencies.is_empty() {
            text += "\n[dependencies]\n";
        }
        for (name, value) in dependencies {
            let is_bare = name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
            let key = if is_bare { name.clone() } else { quoted(name) };
            text += &format!("{key} = {value}\n");
        }
        text
    }
}

/// By their paths in the week's solutions. One that the solution changes gets a stub.
fn modules(task: &Task, folder: &str) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for (path, stub) in &task.stub_modules {
        let place = format!(
            "{folder}/{}",
            rust::place_of_module(path, &task.stub_modules)
        );
        let is_changed = task
            .solution_modules
            .get(path)
            .is_some_and(|solution| solution != stub);
        let side = if is_changed {
            &format!("{TEACHERS_FOLDER}/stubs")
        } else {
            "src"
        };
        files.insert(format!("{side}/{place}"), stub.clone());
    }
    for (path, solution) in &task.solution_modules {
        let place = rust::place_of_module(path, &task.solution_modules);
        files.insert(format!("src/{folder}/{place}"), solution.clone());
    }
    files
}

fn entry(id: &str, name: &str, task: &Task) -> String {
    let mut text = format!(
        "\n[[exercise]]\nid = \"{id}\"\nname = \"{name}\"\nkind = \"todo\"\ncases = false\n"
    );
    if task.lints {
        text += "lints = true\n";
    }
    for (key, items) in [("own_tests", &task.own_tests), ("hints", &task.hints)] {
        if !items.is_empty() {
            let lines = items.iter().map(|it| format!("    {},\n", quoted(it)));
            text += &format!("{key} = [\n{}]\n", lines.collect::<String>());
        }
    }
    text
}
