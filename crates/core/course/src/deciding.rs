//! What in a week can decide a verdict, apart from the words that only explain it.

use crate::{
    CHECKER_FILE, Dependencies, Starter, Week, manifest, read_text, snapshot, split_contract,
};
use std::collections::BTreeMap;
use std::path::Path;

/// Each such text by a name, with the same names and line ends in every copy of the week.
pub fn deciding_texts(week: &Week) -> BTreeMap<String, String> {
    let read = |path: &Path| read_text(path).unwrap_or_default();
    let mut texts = BTreeMap::new();
    let settings = without_words(&read(&week.checks_folder.join(manifest::FILE_NAME)));
    texts.insert(manifest::FILE_NAME.to_owned(), settings);
    for name in [CHECKER_FILE, Dependencies::LOCK_FILE] {
        texts.insert(name.to_owned(), read(&week.checks_folder.join(name)));
    }
    for (path, text) in week.starter.files() {
        // The manifest follows from week.toml.
        if !["README.md", "Cargo.toml", Starter::SCRATCH].contains(&path) {
            texts.insert(format!("starter/{path}"), split_contract(text).1.to_owned());
        }
    }
    for (folder, ending) in [("cases", ".txt"), ("snapshots", ".snap"), ("check", ".rs")] {
        for path in files_in(&week.checks_folder, folder) {
            if path.ends_with(ending) {
                let text = read(&week.checks_folder.join(&path));
                texts.insert(path, snapshot::body(&text).unwrap_or(&text).to_owned());
            }
        }
    }
    for (name, folder) in week.dependencies.local_crates() {
        for path in files_in(&folder, "src") {
            if path.ends_with(".rs") {
                texts.insert(format!("crates/{name}/{path}"), read(&folder.join(path)));
            }
        }
    }
    texts
}

/// A week.toml without its title, hints, comments and layout.
fn without_words(manifest: &str) -> String {
    let mut settings: serde_json::Value = toml::from_str(manifest).unwrap_or_default();
    let exercises = settings
        .get_mut("exercise")
        .and_then(|list| list.as_array_mut());
    for exercise in exercises.into_iter().flatten() {
        if let Some(keys) = exercise.as_object_mut() {
            keys.remove("hints");
            keys.remove("symptoms");
            keys.remove("answer_is_public");
        }
    }
    if let Some(keys) = settings.as_object_mut() {
        keys.remove("title");
    }
    settings.sort_all_objects();
    settings.to_string()
}

/// The paths from `root` of what a handout has of `folder`: no hidden file, and no link.
fn files_in(root: &Path, folder: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in root.join(folder).read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        match entry.file_type() {
            _ if name.starts_with('.') => {}
            Ok(kind) if kind.is_dir() => paths.extend(files_in(root, &path)),
            Ok(kind) if kind.is_file() => paths.push(path),
            _ => {}
        }
    }
    paths
}
