//! A week as a reader found it, and the files that a teacher would have written for it.

use crate::{record, rust};
use course::{Layout, TEACHERS_FOLDER};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Leaves room for a suffix.
const MAX_NAME_BYTES: usize = 32;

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
    /// Without its title and its cards.
    pub lesson: String,
    /// What students get as it is, by its path in the week.
    pub given: BTreeMap<String, String>,
    pub exercises: Vec<Task>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Task {
    pub source_name: String,
    /// Markdown, without a title.
    pub contract: String,
    pub stub: String,
    pub solution: String,
    /// Those that are in a file of their own.
    pub tests: Option<String>,
    pub hints: Vec<String>,
    pub dependencies: BTreeMap<String, String>,
    pub lints: bool,
    /// Whether clippy has objected to the solution.
    pub fails_lints: bool,
    pub own_tests: Vec<String>,
    /// Of the source's stub and solution.
    pub checksums: [String; 2],
    /// How it differs from the source.
    pub notices: Vec<String>,
}

impl Task {
    pub fn new(source_name: &str, stub: String, solution: String) -> Task {
        Task {
            source_name: source_name.to_string(),
            checksums: [&stub, &solution].map(|it| backups::checksum(it.trim().as_bytes())),
            stub,
            solution,
            ..Task::default()
        }
    }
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
            let stub = format!("{contract}\n{}", task.stub);
            solutions.insert(format!("{TEACHERS_FOLDER}/stubs/{file}"), stub);
            solutions.insert(format!("src/{file}"), task.solution.clone());
            solutions.extend(task.tests.clone().map(|it| (format!("tests/{file}"), it)));
            lesson += &format!("<!-- exercise: {id} -->\n\n");
            manifest += &entry(&id, &name, task);
            names.push(name);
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
        files.map(|(path, text)| (path.into(), text)).collect()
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

/// A TOML string. JSON's escapes are TOML's too, but for one that it leaves out.
pub fn quoted(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    json.replace('\x7f', "\\u007f")
}

/// A name that a week or an exercise may have. `kind` opens one that would not start with a letter.
pub fn identifier(name: &str, kind: &str) -> String {
    let lowered = name.to_ascii_lowercase();
    let words = lowered.split(|it: char| !it.is_ascii_alphanumeric());
    let mut words: Vec<&str> = words.filter(|it| !it.is_empty()).collect();
    if words
        .first()
        .is_none_or(|it| it.starts_with(char::is_numeric))
    {
        words.insert(0, kind);
    }
    let mut name = words.join("_");
    name.truncate(MAX_NAME_BYTES);
    name.trim_end_matches('_').to_string()
}

/// "Move semantics" for `move_semantics`.
pub fn title_from(name: &str) -> String {
    let words = name.split(|it: char| "-_".contains(it) || it.is_control());
    let words = words.collect::<Vec<_>>().join(" ");
    let mut letters = words.trim().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_an_identifier() {
        for (name, expected) in [
            ("Two-Fer", "two_fer"),
            ("2048", "week_2048"),
            ("../é", "week"),
        ] {
            assert_eq!(identifier(name, "week"), expected);
        }
    }

    #[test]
    fn any_text_stays_text_in_toml() {
        let text = "a\"\"\"\n'''\\ \x1b\x7f\u{2028} é";
        let table: toml::Table = toml::from_str(&format!("key = {}", quoted(text))).unwrap();
        assert_eq!(table["key"].as_str(), Some(text));
    }
}
