//! The tools that a new course starts with: all but those behind the `maps` feature.

use crate::listed::{LOCK_FILE, is_notice};
use crate::sources::Files;
use crate::{MODULE_LIST, Packed, manifest, modules, stock};
use anyhow::Result;
use course::normalise;
use std::collections::BTreeSet;

const OPTIONAL_CRATES: &[&str] = &["mapfile", "maze", "scenes", "visualizer"];
/// Each is a file, with any folder of the same name.
const OPTIONAL_MODULES: &[&str] = &[
    "checks/src/kit",
    "checks/src/libraries",
    "checks/src/subject",
    "crates/grader/src/maps",
    "crates/student/lesson/src/html/film_page",
    "crates/teaching/authoring/src/figures/films",
];
/// The others play figures.
const PAGE_ASSETS: &[&str] = &["cards.css", "page.css", "page.js", "print.css", "prose.css"];
const PAGES: &[&str] = &[
    "adapting.md",
    "authoring.md",
    "grading.md",
    "importing.md",
    "judges.md",
    "lessons.md",
    "own-course.md",
    "recorded.md",
    "sandbox.md",
    "shapes.md",
    "students.md",
    "teachers.md",
];
/// Not in the root, where it would seem to cover the teacher's own weeks.
const LICENCE: &str = "crates/LICENSE";

/// Each file's path from the new course's root, and its contents.
pub fn tools_for_new_course(packed: &Packed) -> Result<Files> {
    let mut files = packed.to_files();
    if let Some(licence) = files.remove("LICENSE") {
        files.entry(LICENCE.to_owned()).or_insert(licence);
    }
    files.retain(|path, _| is_wanted(path));
    let paths: BTreeSet<String> = files.keys().cloned().collect();
    for (path, bytes) in &mut files {
        let edited = match path.as_str() {
            "Cargo.toml" => {
                let text = manifest::with_weeks(&normalise(bytes), &BTreeSet::new())?;
                manifest::without_crates(&text, OPTIONAL_CRATES)
            }
            LOCK_FILE => manifest::lock_without_crates(&normalise(bytes), OPTIONAL_CRATES),
            _ if manifest::is_of_a_tool(path) => {
                let text = manifest::without_tests(&normalise(bytes));
                manifest::without_crates(&text, OPTIONAL_CRATES)
            }
            _ if path.starts_with("docs/") => without_dead_links(&normalise(bytes), &paths),
            _ => continue,
        };
        *bytes = edited.into();
    }
    let (path, text) = crate::SOLUTIONS_MANIFEST;
    files.insert(path.into(), text.into());
    files.insert(MODULE_LIST.into(), modules::list(&files).into());
    files.insert(stock::FILE.into(), stock::list(&files).into());
    Ok(files)
}

fn is_wanted(path: &str) -> bool {
    let is_in = |module: &&str| {
        let rest = path.strip_prefix(module);
        rest.is_some_and(|rest| rest == ".rs" || rest.starts_with('/'))
    };
    match path.split('/').collect::<Vec<_>>()[..] {
        ["docs", page] => PAGES.contains(&page),
        ["crates", "lesson", "assets", file] => PAGE_ASSETS.contains(&file),
        ["crates", name, ..] if OPTIONAL_CRATES.contains(&name) => false,
        ["checks", folder, _, ..] if folder != "src" => false,
        _ if path == course::ERRORS_FILE => false,
        [first, ..] if is_notice(first) => false,
        _ => !OPTIONAL_MODULES.iter().any(is_in),
    }
}

/// A page of docs/, in which each link to a page that is not among `paths` is only its text.
fn without_dead_links(page: &str, paths: &BTreeSet<String>) -> String {
    let (mut text, mut rest) = (String::new(), page);
    while let Some((before, after)) = rest.split_once("](")
        && let Some((target, after)) = after.split_once(')')
    {
        let file = target.split('#').next().unwrap_or_default();
        let is_dead = file.ends_with(".md")
            && !file.contains('/')
            && !paths.contains(&format!("docs/{file}"));
        text += &match before.rsplit_once('[') {
            Some((before, words)) if is_dead => format!("{before}{words}"),
            _ => format!("{before}]({target})"),
        };
        rest = after;
    }
    text + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_to_missing_pages_go() {
        let paths = BTreeSet::from(["docs/a.md".to_owned()]);
        let page = "[A](a.md#x), [x] [B](b.md#y), [C](https://c.md), [D](#d), v[0](1";
        let kept = "[A](a.md#x), [x] B, [C](https://c.md), [D](#d), v[0](1";
        assert_eq!(without_dead_links(page, &paths), kept);
    }
}
