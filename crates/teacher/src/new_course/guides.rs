//! The pages of docs/ that a new course gets: all but the search course's and the maintainer's.

use course::normalise;
use handout::{Files, Packed};
use std::collections::BTreeSet;

const FOLDERS: [&str; 3] = ["docs/author/", "docs/student/", "docs/teacher/"];

pub fn of(packed: &Packed) -> Files {
    let mut pages = packed.to_files();
    pages.retain(|path, _| FOLDERS.iter().any(|folder| path.starts_with(folder)));
    let paths: BTreeSet<String> = pages.keys().cloned().collect();
    for (path, bytes) in &mut pages {
        *bytes = without_dead_links(path, &normalise(bytes), &paths).into_bytes();
    }
    pages
}

/// The page at `path`, in which each link to a page that is not among `paths` is only its text.
fn without_dead_links(path: &str, page: &str, paths: &BTreeSet<String>) -> String {
    let (mut text, mut rest) = (String::new(), page);
    while let Some((before, after)) = rest.split_once("](")
        && let Some((target, after)) = after.split_once(')')
    {
        let file = target.split('#').next().unwrap_or_default();
        let is_to_a_page = file.ends_with(".md") && !file.contains("://");
        // An example of a lesson may link to another lesson.
        let is_example = file.ends_with("/README.md");
        let is_dead = is_to_a_page && !is_example && !paths.contains(&follow(path, file));
        text += &match before.rsplit_once('[') {
            Some((before, words)) if is_dead => format!("{before}{words}"),
            _ => format!("{before}]({target})"),
        };
        rest = after;
    }
    text + rest
}

/// The path to which a relative link leads from the page at `path`.
fn follow(path: &str, link: &str) -> String {
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        if part == ".." {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_to_missing_pages_go() {
        let paths = BTreeSet::from(["docs/x/a.md", "docs/y/b.md"].map(String::from));
        let cleaned = |page| without_dead_links("docs/x/a.md", page, &paths);
        let kept = "[A](a.md#x), [B](../y/b.md), [C](https://c.md), [D](#d), \
                    `[E](../week02/README.md)`, v[0](1";
        assert_eq!(cleaned(kept), kept);
        assert_eq!(cleaned("[x] [B](b.md#y), [A](../z/a.md)"), "[x] B, A");
    }
}
