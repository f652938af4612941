//! Builds the visualizer from a course's sources, and keeps a note so that cargo is run only once.

use crate::views::{self, files_below};
use anyhow::{Context, Result, ensure};
use course::Course;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

pub const CRATE: &str = "crates/visualizer";

#[derive(Serialize, Deserialize)]
struct Note {
    program: PathBuf,
    /// Any other run of cargo may replace the program, with one from other sources.
    size_and_date: Option<(u64, SystemTime)>,
    sources: u64,
}

pub fn has_sources(course: &Course) -> bool {
    course.root().join(CRATE).join("build.rs").is_file()
}

/// Whether cargo built the running program from this course's sources.
pub fn made_this_program(course: &Course) -> bool {
    let is_inside = |inner: Option<PathBuf>, outer: &Path| {
        let inner = inner.and_then(|path| path.canonicalize().ok());
        (inner.zip(outer.canonicalize().ok()))
            .is_some_and(|(inner, outer)| inner.starts_with(outer))
    };
    // `cargo run` names the package's folder, wherever its settings put the program.
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let cache = course.cache_folder();
    is_inside(package, course.root())
        || (cache.parent()).is_some_and(|target| is_inside(env::current_exe().ok(), target))
}

/// The program that [`build`] last made, if no source has changed since.
pub fn last_built(course: &Course) -> Option<PathBuf> {
    let note: Note = serde_json::from_str(&fs::read_to_string(note_path(course)).ok()?).ok()?;
    let is_same = note.size_and_date == Some(size_and_date(&note.program)?);
    (is_same && note.sources == sources(course)).then_some(note.program)
}

pub fn build(course: &Course) -> Result<PathBuf> {
    // Taken first, so that an edit during the build leads to another.
    let sources = sources(course);
    terminal::write_err("Building the visualizer. That is needed once, and after it changes.\n");
    let output = cargo(course).output().context(
        "cannot start cargo to build the visualizer. Install Rust from https://rustup.rs, then \
         open a new terminal",
    )?;
    ensure!(
        output.status.success(),
        "the visualizer does not build, and cargo says why above. Mend that, and run this again."
    );
    let program = executable_in(&String::from_utf8_lossy(&output.stdout))
        .with_context(|| format!("cargo made no program of {CRATE}. Get a fresh copy of it."))?;
    let note = Note {
        size_and_date: size_and_date(&program),
        program,
        sources,
    };
    // Losing the note costs only time.
    if let Ok(text) = serde_json::to_string(&note) {
        let _ = fs::create_dir_all(course.cache_folder());
        let _ = fs::write(note_path(course), text);
    }
    Ok(note.program)
}

fn cargo(course: &Course) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(course.root())
        .args(["build", "--package", "visualizer"])
        .arg("--message-format=json-render-diagnostics")
        .stdin(Stdio::null())
        .stderr(Stdio::inherit());
    if is_release(course) {
        cargo.arg("--release");
    }
    // Some build scripts watch the variables that `cargo run` sets, and would run again.
    for (key, _) in env::vars_os() {
        let name = key.to_string_lossy();
        if name.starts_with("CARGO_PKG_")
            || name.starts_with("CARGO_MANIFEST_")
            || name == "OUT_DIR"
        {
            cargo.env_remove(key);
        }
    }
    cargo
}

/// The running program's profile is used, since most of what is needed is then built already.
fn is_release(course: &Course) -> bool {
    let own = env::current_exe().unwrap_or_default();
    own.parent()
        .is_some_and(|folder| folder.ends_with("release"))
        && made_this_program(course)
}

/// Cargo's settings may put the program anywhere, so its messages are asked.
fn executable_in(messages: &str) -> Option<PathBuf> {
    messages.lines().rev().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    })
}

fn note_path(course: &Course) -> PathBuf {
    course.cache_folder().join("visualizer.json")
}

/// Changes when the course moves, and when any file does that the visualizer may be built from.
fn sources(course: &Course) -> u64 {
    let root = course.root();
    let mut hasher = DefaultHasher::new();
    (root, is_release(course)).hash(&mut hasher);
    views::digests(&root.join("checks")).ok().hash(&mut hasher);
    let mut files = vec![root.join("Cargo.toml")];
    files.extend(crate_files(&root.join("crates")));
    for path in files {
        (size_and_date(&path), path).hash(&mut hasher);
    }
    hasher.finish()
}

/// Without the crates' tests, which may hold thousands of files.
fn crate_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    if !folder.join("Cargo.toml").is_file() {
        return paths.iter().flat_map(|path| crate_files(path)).collect();
    }
    let mut files = vec![folder.join("Cargo.toml"), folder.join("build.rs")];
    files.extend(
        ["src", "assets"]
            .iter()
            .flat_map(|name| files_below(&folder.join(name))),
    );
    files
}

fn size_and_date(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
