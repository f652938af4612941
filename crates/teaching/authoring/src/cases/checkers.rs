//! Refuses a checker that would never be asked. The solution's own results would then be the only
//! right ones, and nobody would notice until a student gave another.

use super::function::Role;
use super::signature::Interface;
use anyhow::{Result, bail, ensure};
use course::{CHECKER_FILE, Exercise, Week, read_text};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use syn::{Item, ReturnType, Type};

/// `interfaces` has one for each exercise, and `checked` is the names of the week's checkers.
pub fn ensure_all_are_used(
    week: &Week,
    interfaces: &[&Interface],
    checked: &[String],
) -> Result<()> {
    let mut functions: BTreeMap<&str, &Exercise> = BTreeMap::new();
    let exercises = week.exercises.iter().zip(interfaces);
    for (exercise, interface) in exercises.filter(|(exercise, _)| exercise.is_recorded) {
        let all = interface.functions.iter();
        let plain = all.filter(|function| function.role == Role::Function);
        functions.extend(plain.map(|function| (function.path.as_str(), exercise)));
    }
    let path = week.checker_path();
    for name in checked {
        let Some(exercise) = functions.remove(name.as_str()) else {
            let known: Vec<&str> = functions.into_keys().collect();
            bail!(
                "checks/{path}: `pub fn {name}` is not the name of a function with cases.{} \
                 Rename it, or remove its `pub`.",
                course::suggest(name, &known)
            );
        };
        ensure!(
            (exercise.reduce.as_ref()).is_none_or(|reduce| reduce.of(name).is_none()),
            "{} has both `reduce` and a checker in checks/{path}. Remove one.",
            exercise.id
        );
    }
    for file in likely_places(week) {
        let mut names = checkers_in(&file).into_iter();
        if let Some(name) = names.find(|name| functions.contains_key(name.as_str())) {
            bail!(
                "{}: `fn {name}` looks like a checker, but nothing would ask it. Make it \
                 `pub fn {name}` in checks/{path}, or give it another name.",
                file.display()
            );
        }
    }
    Ok(())
}

/// The course's `check.rs`, and the Rust in the week's folder and in its `check/`.
fn likely_places(week: &Week) -> Vec<PathBuf> {
    let folder = &week.checks_folder;
    let listings = [folder.clone(), folder.join("check")].map(fs::read_dir);
    let entries = listings.into_iter().flatten().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.sort();
    files.push(folder.with_file_name(CHECKER_FILE));
    files
}

/// The file's functions that return `Checked`. Whatever cannot be read is left for rustc to report.
fn checkers_in(file: &Path) -> Vec<String> {
    let Ok(Ok(code)) = read_text(file).map(|text| syn::parse_file(&text)) else {
        return Vec::new();
    };
    let mut names = Vec::new();
    for item in code.items {
        if let Item::Fn(function) = item
            && let ReturnType::Type(_, returned) = &function.sig.output
            && let Type::Path(returned) = &**returned
            && (returned.path.segments.last()).is_some_and(|last| last.ident == "Checked")
        {
            names.push(function.sig.ident.to_string());
        }
    }
    names
}
