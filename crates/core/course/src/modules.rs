//! Follows the `mod` lines of an answer to its other files, by Rust's own rules.

use crate::{AnswerFile, Exercise, Layout, Sources, Week, lex};

const MAX_MODULES: usize = 64;
const MAX_MODULE_BYTES: usize = 1 << 20;

/// Gives the file at a path in the week.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> AnswerFile;

/// The modules that `text`, the exercise's own file, leads to. Those that the course gives are
/// passed through and left out. The error is a sentence for the student.
pub fn modules_of(
    week: &Week,
    exercise: &Exercise,
    text: &str,
    read: ReadFile,
) -> Result<Sources, String> {
    let (mut modules, mut seen) = (Sources::new(), vec![exercise.file()]);
    let mut waiting = Vec::new();
    let is_root = week.layout != Layout::Modules;
    add_declared(&exercise.file(), is_root, text, &mut waiting)?;
    let is_given = |path: &String| {
        week.starter.file(path).is_some() && !week.given(exercise).answer_files.contains(path)
    };
    while let Some(mut places) = waiting.pop() {
        // A given module stays the course's, even where the student has moved it.
        if places.iter().any(|place| is_given(&place.path)) {
            places.retain(|place| is_given(&place.path));
        }
        for Place { path, owns_folder } in places {
            if seen.contains(&path) {
                continue;
            }
            seen.push(path.clone());
            if let Some(given) = week.starter.file(&path).filter(|_| is_given(&path)) {
                add_declared(&path, owns_folder, given, &mut waiting)?;
                continue;
            }
            match read(&path) {
                AnswerFile::Missing => {}
                AnswerFile::Unusable(why) => return Err(format!("{path} cannot be used. {why}")),
                file => {
                    let text = file.text().unwrap_or_default();
                    add_declared(&path, owns_folder, text, &mut waiting)?;
                    modules.insert(path, text.to_string());
                }
            }
        }
        let bytes: usize = modules.values().map(String::len).sum();
        if modules.len() > MAX_MODULES || bytes > MAX_MODULE_BYTES {
            return Err(format!(
                "Its modules are over the limit of {MAX_MODULES} files, or of {} MB in all.",
                MAX_MODULE_BYTES >> 20
            ));
        }
    }
    Ok(modules)
}

/// The other path at which a module's file may be: `a/mod.rs` for `a.rs`, and the reverse.
pub fn twin_of(path: &str) -> String {
    match path.strip_suffix("/mod.rs") {
        Some(folder) => format!("{folder}.rs"),
        None => format!("{}/mod.rs", path.trim_end_matches(".rs")),
    }
}

/// Where a module's file may be.
struct Place {
    path: String,
    /// Whether its own modules are beside it, as those of a `mod.rs` are.
    owns_folder: bool,
}

fn add_declared(
    file: &str,
    owns_folder: bool,
    text: &str,
    waiting: &mut Vec<Vec<Place>>,
) -> Result<(), String> {
    let beside = file.rsplit_once('/').map_or("", |(folder, _)| folder);
    let own = if owns_folder {
        beside
    } else {
        file.trim_end_matches(".rs")
    };
    for lex::FileModule {
        name,
        parents,
        path,
    } in lex::file_modules(text)
    {
        let folder = [&[own], &parents[..]].concat().join("/");
        let place = |path: String, owns_folder| Place { path, owns_folder };
        waiting.push(match path {
            None => vec![
                place(format!("{folder}/{name}.rs"), false),
                place(format!("{folder}/{name}/mod.rs"), true),
            ],
            Some(written) => {
                let from = if parents.is_empty() { beside } else { &folder };
                let path = inside_src(from, written).ok_or(format!(
                    "The path {written:?} in {file} does not lead to a .rs file inside src/. Move \
                     the module there."
                ))?;
                vec![place(path, true)]
            }
        });
    }
    Ok(())
}

fn inside_src(folder: &str, written: &str) -> Option<String> {
    let mut steps = Vec::from_iter(folder.split('/'));
    for step in written.split('/') {
        match step {
            "." => {}
            ".." if steps.len() > 1 => drop(steps.pop()),
            _ if step.is_empty() || step.starts_with(['.', '_']) || step.contains(['\\', ':']) => {
                return None;
            }
            _ => steps.push(step),
        }
    }
    written.ends_with(".rs").then(|| steps.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_inside_src() {
        assert_eq!(
            inside_src("src/a", "../b/./c.rs").as_deref(),
            Some("src/b/c.rs")
        );
        for written in [
            "../c.rs",
            "/etc/c.rs",
            "C:/c.rs",
            "..\\c.rs",
            "notes.txt",
            "__grader/mod.rs",
        ] {
            assert_eq!(inside_src("src", written), None, "{written}");
        }
    }
}
