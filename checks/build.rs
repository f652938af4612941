//! Finds each week's judges and pictures, and writes the `weeks!` macro that src/lib.rs expands.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    watch("src/lib.rs");
    // Cargo counts a missing file as changed on every build.
    if Path::new("course.toml").is_file() {
        watch("course.toml");
    }
    let mut code = String::new();
    // Each kind of folder, the end of its module's name, and what that module defines.
    for (folder, suffix, item, kind) in [
        ("judges", "", "JUDGES", "Judges"),
        ("pictures", "_pictures", "PICTURES", "Pictures"),
    ] {
        let mut entries = String::new();
        for week in folder_names()? {
            if let Some(module) = declare(&week, folder, &format!("{week}{suffix}")) {
                code += &module;
                entries += &format!("({week:?}, &self::r#{week}{suffix}::{item}),");
            }
        }
        code += &format!("static {item}: &[(&str, &{kind})] = &[{entries}];\n");
    }
    // In a macro the paths are relative to src/, so they stay right if the course is moved.
    let code = format!("macro_rules! weeks {{ () => {{\n{code}}} }}\n");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("weeks.rs"), code)
}

/// The folders here that have a week's kind of name, in order. A copy such as `lab1 old` has not.
fn folder_names() -> io::Result<Vec<String>> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    let mut names = Vec::new();
    for entry in fs::read_dir(".")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_valid = name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed);
        if is_valid && entry.path().is_dir() {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// The declaration of `WEEK/FOLDER/mod.rs` as the module `name`, if that file exists.
fn declare(week: &str, folder: &str, name: &str) -> Option<String> {
    let path = format!("{week}/{folder}/mod.rs");
    Path::new(&path).is_file().then(|| {
        watch(&path);
        format!("#[path = \"../{path}\"] mod r#{name};\n")
    })
}

fn watch(path: &str) {
    println!("cargo::rerun-if-changed={path}");
}
