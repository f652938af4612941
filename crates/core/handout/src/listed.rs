//! The list of what may go out. A file that is not on it stays with the teacher.
//!
//! The build scripts of `grader` and `teacher` compile this file too, so it uses std alone.

use std::collections::{BTreeMap, BTreeSet, HashSet};

pub const LOCK_FILE: &str = "Cargo.lock";
pub const RECEIPT: &str = ".search-lab-files";
pub const GUIDE: &str = "docs/student/guide.md";
/// Where a course from an earlier release has the students' guide, which its teacher may have edited.
pub const FORMER_GUIDE: &str = "docs/students.md";

pub const SINGLE_FILES: &[&str] = &[
    ".cargo/config.toml",
    ".gitattributes",
    ".gitignore",
    "Cargo.toml",
    LOCK_FILE,
    "clippy.toml",
    "rustfmt.toml",
    "docs/race.svg",
    "docs/search-course/challenges.md",
    "docs/search-course/maps.md",
    "docs/search-course/visualizer.md",
    GUIDE,
    FORMER_GUIDE,
];
const OF_CHECKS: &[&str] = &["check.rs", "course.toml", "errors.toml", "symptoms.toml"];
const OF_A_WEEK: &[&str] = &[
    "challenges.toml",
    "check.rs",
    "crates.lock",
    "figures.json",
    "gallery.toml",
    "starter.txt",
    "symptoms.toml",
    "view.rs",
    "view_bridge.rs",
    "week.toml",
];
/// How the names of licences and credits begin, in any case.
const NOTICES: &[&str] = &["copying", "credits", "licence", "license", "notice"];
/// What editors, merges and insta leave beside a file.
const BACKUP_ENDINGS: &[&str] = &[
    "#",
    ".bak",
    ".orig",
    ".pending-snap",
    ".rej",
    ".snap.new",
    ".swp",
];

/// Whether a file may go out for its path alone, which starts from the course's root.
pub fn is_listed(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        _ if is_backup(path) => false,
        _ if SINGLE_FILES.contains(&path) || path == RECEIPT => true,
        [first, ..] if is_notice(first) => true,
        ["checks" | "crates", name] if is_notice(name) => true,
        ["docs", page] | ["docs", _, page] => page.ends_with(".md") || page.ends_with(".svg"),
        // A crate lies in crates/, or in a folder of crates there.
        ["crates", _, _, ref inside @ ..] if is_of_a_crate(inside) && inside.len() == 1 => true,
        ["crates", _, ref inside @ ..] => is_of_a_crate(inside),
        ["checks", name] => OF_CHECKS.contains(&name),
        ["checks", "maps", name] => name.strip_suffix(".txt").is_some_and(is_word),
        ["checks", "maps", "player", name] => (name.rsplit_once('.'))
            .is_some_and(|(stem, kind)| is_word(stem) && ["css", "js", "txt"].contains(&kind)),
        ["checks", week, ref inside @ ..] => is_word(week) && is_of_a_week(inside),
        // Only what a receipt lists as released is asked about. The seed lies beside the weeks.
        ["solutions", "Cargo.toml"] | ["solutions", _, _, ..] => true,
        _ => false,
    }
}

/// Whether the file is part of `grader` or `teacher`. Any other crate is the course's own.
pub fn is_of_tools(path: &str) -> bool {
    is_below(path, &["core", "grader", "student"]) || is_of_teacher(path)
}

/// Whether the file is part of `teacher` alone.
pub fn is_of_teacher(path: &str) -> bool {
    is_below(path, &["teacher", "teaching"])
}

fn is_below(path: &str, folders_of_crates: &[&str]) -> bool {
    let mut parts = path.split('/');
    parts.next() == Some("crates")
        && parts
            .next()
            .is_some_and(|folder| folders_of_crates.contains(&folder))
}

pub fn is_notice(name: &str) -> bool {
    let name = name.to_lowercase();
    NOTICES.iter().any(|start| name.starts_with(start))
}

/// Whether it is named as a tool's copy of another file.
pub fn is_backup(path: &str) -> bool {
    let path = path.to_lowercase();
    BACKUP_ENDINGS.iter().any(|end| path.ends_with(end))
}

fn is_of_a_week(inside: &[&str]) -> bool {
    match inside {
        [name] => OF_A_WEEK.contains(name) || is_notice(name),
        ["cases", "rare.txt"] | ["views", "figures.toml"] => true,
        ["cases", name] => (name.strip_suffix(".calls.txt"))
            .or(name.strip_suffix(".growth.txt"))
            .or(name.strip_suffix(".txt"))
            .is_some_and(is_exercise_id),
        ["snapshots", name] => name
            .strip_suffix(".snap")
            .and_then(|stem| stem.split_once('_'))
            .is_some_and(|(id, kind)| is_exercise_id(id) && is_word(kind) && !kind.contains('_')),
        // `teacher generate` copies here only what the lesson shows.
        ["lesson-pictures", .., name] => is_picture(name),
        ["check" | "views", module @ ..] => is_module(module),
        _ => false,
    }
}

fn is_picture(name: &str) -> bool {
    let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    ["gif", "jpeg", "jpg", "png", "svg", "webp"].contains(&&*extension)
}

fn is_of_a_crate(inside: &[&str]) -> bool {
    is_module(inside) || matches!(inside, [name] if *name == "Cargo.toml" || is_notice(name))
}

/// Whether Rust could reach the file by `mod`, as it cannot reach `Copy of a.rs`.
fn is_module(parts: &[&str]) -> bool {
    parts.split_last().is_some_and(|(name, folders)| {
        name.strip_suffix(".rs").is_some_and(is_word) && folders.iter().copied().all(is_word)
    })
}

fn is_word(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    !name.is_empty() && name.chars().all(is_allowed)
}

fn is_exercise_id(id: &str) -> bool {
    let kind = id.trim_end_matches(|letter: char| letter.is_ascii_digit());
    ["todo", "upgrade", "warmup"].contains(&kind) && kind != id
}

/// Those of `others` that these files need: a file whose path their Rust or their manifests spell
/// in quotes, as for `include_str!`, and the sources of a crate whose folder they spell.
pub fn needed_by(files: &BTreeMap<String, Vec<u8>>, others: &BTreeSet<String>) -> BTreeSet<String> {
    let names: HashSet<&str> = others.iter().flat_map(|path| path.split('/')).collect();
    let mut needed = BTreeSet::new();
    for (path, bytes) in files {
        let is_manifest = path.ends_with("/Cargo.toml") || path.ends_with("/week.toml");
        if !is_manifest && !path.ends_with(".rs") {
            continue;
        }
        let quotes: &[char] = if is_manifest { &['"', '\''] } else { &['"'] };
        let text = String::from_utf8_lossy(bytes);
        let spelled = text.split(quotes).map(|piece| piece.trim_matches('/'));
        for spelled in spelled.filter(|piece| piece.len() < 200) {
            if !names.contains(spelled.rsplit('/').next().unwrap_or_default()) {
                continue;
            }
            // A path may start from the file, from its crate, or from the course.
            let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
            for named in folders.chain([""]).filter_map(|from| join(from, spelled)) {
                if others.contains(&named) {
                    needed.insert(named);
                } else if is_manifest {
                    needed.extend(sources_of_crate(&named, others).cloned());
                }
            }
        }
    }
    needed
}

fn sources_of_crate<'a>(
    folder: &str,
    paths: &'a BTreeSet<String>,
) -> impl Iterator<Item = &'a String> {
    let is_crate = paths.contains(&format!("{folder}/Cargo.toml"));
    let prefix = format!("{folder}/");
    paths.iter().filter(move |path| {
        let inside = path.strip_prefix(&prefix);
        is_crate && inside.is_some_and(|inside| is_of_a_crate(&Vec::from_iter(inside.split('/'))))
    })
}

/// `None` if the path leads out of the course.
fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
