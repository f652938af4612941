//! Finds the code that still uses a function or a type which left the week with its exercise.

use super::{Leftovers, entries, has_file, is_exercise_file, line_with, rust_files};
use course::{TEACHERS_FOLDER, lex, read_text};
use std::path::{Path, PathBuf};

const DEFINERS: [&str; 9] = [
    "fn", "mod", "struct", "enum", "type", "trait", "const", "static", "as",
];

impl Leftovers<'_> {
    pub(super) fn in_code(&mut self) {
        let (checks, teacher) = (
            &self.week.checks_folder,
            self.solutions.join(TEACHERS_FOLDER),
        );
        let mut sources = self.written_sources();
        let gone = self.gone_names(&[sources.clone(), entries(&teacher.join("stubs"))].concat());
        sources.extend(rust_files(&self.solutions.join("tests")));
        sources.extend(entries(&teacher).into_iter().chain(entries(checks)));
        sources.retain(|path| path.extension().is_some_and(|it| it == "rs"));
        let parts = ["check", "views"].map(|folder| rust_files(&checks.join(folder)));
        let checker = checks.join(course::CHECKER_FILE);

        for name in &gone {
            let words = |advice: &str| format!("no exercise has `{name}` now. {advice}");
            let advice = format!(
                "Use its new name, or remove what uses it, or keep `{name}` in provided.rs."
            );
            for path in &sources {
                let code = read_text(path).unwrap_or_default();
                if path.ends_with("inputs.rs") && code.contains(&format!("pub fn {name}(")) {
                    let line = line_with(path, &format!("pub fn {name}("));
                    self.add(path, line, &words("Rename or remove its generator."));
                } else if *path == checker && code.contains(&format!("pub fn {name}(")) {
                    let line = line_with(path, &format!("pub fn {name}("));
                    self.add(path, line, &words("Rename or remove its checker."));
                } else if *path != checker && uses(&code, name) {
                    self.add(path, first_line(path, name), &words(&advice));
                }
            }
            for path in [self.manifest(), teacher.join("hidden.toml")] {
                if expressions(&path).iter().any(|code| uses(code, name)) {
                    let line = line_with(&path, &format!("{name}("));
                    self.add(&path, line, &words("Correct or remove what calls it."));
                }
            }
            // These run outside the student's program, and so call a function by its name.
            for path in parts.iter().flatten().chain([&checker]) {
                if let Some(line) = line_with(path, &format!("\"{name}\"")) {
                    let advice = "Use its new name, or remove this picture or view.";
                    self.add(path, Some(line), &words(advice));
                }
            }
        }
    }

    /// The solutions and the given code, without what `generate` writes or was left behind.
    fn written_sources(&self) -> Vec<PathBuf> {
        let mut paths = rust_files(&self.solutions.join("src"));
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_generated = ["lib.rs", "maps.rs", "scratch.rs"].contains(&&*name);
            !is_generated && (!is_exercise_file(&name) || has_file(self.week, &name))
        });
        paths
    }

    /// What the exercises made public when the week was last generated, and `sources` do not.
    fn gone_names(&self, sources: &[PathBuf]) -> Vec<String> {
        let starter = self.old_starter();
        let stubs = starter.files().filter(|(path, _)| {
            let name = path.strip_prefix("src/");
            name.is_some_and(is_exercise_file)
        });
        let sources: Vec<String> = sources.iter().flat_map(|it| read_text(it)).collect();
        let items = stubs.flat_map(|(_, stub)| lex::public_items(stub));
        let mut names: Vec<String> = items.map(|item| item.name.to_string()).collect();
        names.retain(|name| {
            !["main", "prediction"].contains(&name.as_str())
                && !sources.iter().any(|code| defines(code, name))
        });
        names.sort();
        names.dedup();
        names
    }
}

fn words(code: &str) -> Vec<&str> {
    let words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|it| !it.is_empty()).collect()
}

/// Comments count, since a `STUB` line may define it.
fn defines(code: &str, name: &str) -> bool {
    let is_definition = |line: &str| {
        let line = line.trim_start();
        let line = line.strip_prefix(course::STUB_PREFIX).unwrap_or(line);
        let words = words(line.split("//").next().unwrap_or_default());
        let mut pairs = words.windows(2);
        pairs.any(|pair| DEFINERS.contains(&pair[0]) && pair[1] == name)
    };
    code.lines().any(is_definition)
}

fn uses(code: &str, name: &str) -> bool {
    let is_foreign = |import: &&str| {
        let words = words(import);
        words.contains(&name) && !words.contains(&"crate") && import.contains("std::")
    };
    lex::names_used(code).contains(&name)
        && !defines(code, name)
        && !lex::imports(code).iter().any(is_foreign)
}

fn first_line(path: &Path, name: &str) -> Option<usize> {
    let has_it = |line: &str| words(line.split("//").next().unwrap_or_default()).contains(&name);
    let index = read_text(path).ok()?.lines().position(has_it);
    index.map(|index| index + 1)
}

/// The Rust in the `[[exercise]]` entries of a week.toml or a hidden.toml.
fn expressions(path: &Path) -> Vec<String> {
    let table = super::table(path);
    let exercises = table.get("exercise").and_then(|it| it.as_array());
    let values = (exercises.into_iter().flatten())
        .flat_map(|it| ["checkpoints", "panics", "reduce"].map(|key| it.get(key)))
        .flatten()
        .flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), |all| all));
    let texts = values.filter_map(|it| it.as_str());
    texts.map(str::to_string).collect()
}
