//! The list of what a week's crate may hold: the Rust that it uses, and plain data files.

use crate::private::is_archive;
use course::{Starter, lex};
use std::collections::BTreeMap;
use std::fmt;

/// Files by their path in a student's copy.
pub type Texts = BTreeMap<String, String>;

/// What cargo finds with no `mod`.
const ROOTS: [&str; 3] = ["src/lib.rs", "src/main.rs", Starter::SCRATCH];

/// Why a file is not on the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unlisted {
    Copy,
    Archive,
    UnusedRust,
}

/// `None` too for a file that is in no week's crate.
pub fn why_unlisted(path: &str, files: &Texts) -> Option<Unlisted> {
    let (_, inside) = split(path)?;
    let is_copy = |name: &str| handout::is_backup(name) || name.contains(".rs.");
    if inside.split('/').any(is_copy) {
        Some(Unlisted::Copy)
    } else if is_archive(&files[path]) {
        Some(Unlisted::Archive)
    } else if inside.ends_with(".rs") && !is_used(path, files) {
        Some(Unlisted::UnusedRust)
    } else {
        None
    }
}

/// Whether the file is Rust that the week compiles as part of its program.
pub fn is_source(path: &str, files: &Texts) -> bool {
    let is_in_src =
        |(_, inside): (&str, &str)| inside.starts_with("src/") && inside.ends_with(".rs");
    split(path).is_some_and(is_in_src) && is_used(path, files)
}

/// Whether it is a data file that the week's lesson or code asks for by name.
pub fn is_wanted_data(path: &str, files: &Texts) -> bool {
    path.starts_with("exercises/") && path.ends_with(".csv") && is_used(path, files)
}

/// Whether it is an exercise's own file in a student's copy.
pub fn is_stub(path: &str) -> bool {
    let name = split(path).and_then(|(_, inside)| inside.strip_prefix("src/"));
    path.starts_with("exercises/") && name.is_some_and(course::is_exercise_file)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The folder of a week's crate, with its final `/`, and the file's path in it.
fn split(path: &str) -> Option<(&str, &str)> {
    let week = handout::week_of(path)?;
    let side = path.split('/').next().filter(|side| *side != "checks")?;
    Some(path.split_at(side.len() + week.len() + 2))
}

/// Whether it is an exercise or its tests, a module that is declared, or a file that another names.
fn is_used(path: &str, files: &Texts) -> bool {
    let Some((folder, inside)) = split(path) else {
        return false;
    };
    let others = || {
        let of_week = files.range(folder.to_owned()..);
        let of_week = of_week.take_while(|(other, _)| other.starts_with(folder));
        of_week.filter(|(other, _)| *other != path)
    };
    let is_declared = |name: &&str| {
        let module = name.trim_end_matches(".rs");
        let mut rust = others().filter(|(other, _)| other.ends_with(".rs"));
        module == "mod" || rust.any(|(_, text)| !lex::find_all(text, &["mod", module]).is_empty())
    };
    let is_named = |name: &str| others().any(|(_, text)| text.contains(name));
    match inside.split('/').collect::<Vec<_>>()[..] {
        _ if ROOTS.contains(&inside) => true,
        ["src" | "tests", name] if course::is_exercise_file(name) => true,
        // `generate` writes one that only starts an exercise's `main`.
        ["src", "bin", name] => {
            let module = format!("_{name}");
            files[path].lines().count() <= 5 && others().any(|(other, _)| other.ends_with(&module))
        }
        // Where an exercise is the root of its crate, the student may be the one to declare it.
        ["src", name] if !files.contains_key(&format!("{folder}src/lib.rs")) => {
            let is_program = !lex::find_all(&files[path], &["fn", "main"]).is_empty();
            name.trim_end_matches(".rs").chars().all(is_in_word) && !is_program
        }
        ["src" | "tests", ref modules @ ..] => {
            modules.iter().all(is_declared) || is_named(&modules.join("/"))
        }
        _ => is_named(inside),
    }
}

/// To follow a file's path.
impl fmt::Display for Unlisted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Unlisted::Copy => "is named as a backup of another file",
            Unlisted::Archive => "is an archive, which cannot be searched",
            Unlisted::UnusedRust => {
                "is Rust that no `mod` declares, and that neither the lesson nor the code names"
            }
        })
    }
}
