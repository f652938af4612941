//! The pages of docs/ that a new course gets: those that are not about the search course.

use course::normalise;
use handout::{Files, Packed};
use std::collections::BTreeSet;

const PAGES: &[&str] = &[
    "adapting.md",
    "authoring.md",
    "checkers.md",
    "grading.md",
    "importing.md",
    "lessons.md",
    "mistakes.md",
    "own-course.md",
    "projects.md",
    "recorded.md",
    "sandbox.md",
    "shapes.md",
    "students.md",
    "teachers.md",
];

pub fn of(packed: &Packed) -> Files {
    let paths: BTreeSet<String> = PAGES.iter().map(|page| format!("docs/{page}")).collect();
    let pages = packed.files().filter(|(path, _)| paths.contains(*path));
    let pages = pages.map(|(path, bytes)| {
        let text = without_dead_links(&normalise(bytes), &paths);
        (path.to_owned(), text.into_bytes())
    });
    pages.collect()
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
