//! Finds this workspace's programs, and builds one only if the running `cargo test` has not.

use crate::{Run, repository};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::SystemTime;
use std::{env, fs};

/// A command for one of the programs, free of the variables that would change what it prints.
pub fn command(name: &str) -> Command {
    let mut command = Command::new(binary(name));
    for key in [
        "CARGO_PKG_NAME",
        "CARGO_TARGET_DIR",
        "NO_COLOR",
        "CLICOLOR_FORCE",
        "COLORTERM",
        "TERM",
    ] {
        command.env_remove(key);
    }
    command.stdin(Stdio::null());
    command
}

/// The path of `grader`, `teacher` or `visualizer`. The first two start the third, so it is
/// always beside them.
pub fn binary(name: &str) -> PathBuf {
    static READY: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut ready = READY.lock().expect("an earlier build failed");
    for name in [name, "visualizer"] {
        if !ready.iter().any(|known| known == name) {
            // Cargo builds a package's own program for its tests.
            let is_own = env::var("CARGO_PKG_NAME").is_ok_and(|package| package == name);
            if !is_own && !is_newer_than_its_sources(name) {
                build(name);
            }
            ready.push(name.to_string());
        }
    }
    path_of(name)
}

fn path_of(name: &str) -> PathBuf {
    let mut folder = env::current_exe().expect("this program has a path");
    folder.pop();
    if folder.ends_with("deps") {
        folder.pop();
    }
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Cargo cannot be asked. The tests' crates switch on features that one program's do not, so it
/// would build everything a second time.
fn is_newer_than_its_sources(name: &str) -> bool {
    let unused: &[&str] = match name {
        "visualizer" => &["grader", "teacher", "teaching", "testing"],
        "grader" => &["teacher", "teaching", "testing"],
        _ => &["testing"],
    };
    let unused = Vec::from_iter(
        unused
            .iter()
            .map(|name| repository().join("crates").join(name)),
    );
    let sources = ["Cargo.toml", "checks", "crates"].map(|path| repository().join(path));
    let changed = sources.iter().filter_map(|path| last_change(path, &unused));
    date(&path_of(name)) > changed.max()
}

fn last_change(path: &Path, unused: &[PathBuf]) -> Option<SystemTime> {
    let is_tests = path.ends_with("tests") && path.with_file_name("Cargo.toml").is_file();
    if is_tests || unused.iter().any(|folder| folder == path) {
        return None;
    }
    let Ok(entries) = fs::read_dir(path) else {
        return date(path);
    };
    let inside = entries.flatten();
    inside
        .filter_map(|entry| last_change(&entry.path(), unused))
        .max()
}

fn date(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn build(name: &str) {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(repository()).args(["build", "-p", name]);
    // Some build scripts watch the variables that cargo sets for a test, and would run again.
    for (key, _) in env::vars().filter(|(key, _)| is_set_for_tests(key)) {
        cargo.env_remove(key);
    }
    if !cfg!(debug_assertions) {
        cargo.arg("--release");
    }
    Run::of(&mut cargo).expect_code(0);
}

fn is_set_for_tests(key: &str) -> bool {
    key.starts_with("CARGO_PKG_") || key.starts_with("CARGO_MANIFEST_") || key == "OUT_DIR"
}
