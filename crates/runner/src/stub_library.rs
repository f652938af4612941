//! A week's stubs and glue, compiled once as a library for a whole class to link.
//!
//! Nothing in it is called by name. But rustc reuses the generic code that a library has already
//! compiled, such as that of `HashMap<Cell, u32>`, and that is over a third of a build from nothing.

use crate::{Runner, folders, glue, rustc};
use anyhow::Result;
use course::Week;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const IMPORT: &str = "extern crate __stubs as _;\n";
pub const EXTERN_FLAG: &str = "--extern=__stubs";

/// The library's folder; `None` if it does not compile, which the build itself will then explain.
/// `our_files` is all but the exercises.
pub fn prepare(
    runner: &Runner,
    week: &Week,
    our_files: &BTreeMap<String, String>,
    support: &Path,
) -> Result<Option<PathBuf>> {
    let mut files = our_files.clone();
    files.extend(
        week.exercises
            .iter()
            .map(|it| (it.file(), week.stub(it).to_string())),
    );
    // Private, so that rustc's messages never mention them.
    let root = files.entry(glue::ROOT.to_string()).or_default();
    *root = root
        .replace("\npub mod ", "\nmod ")
        .replace("\npub use ", "\nuse ");

    let folder = runner.cache.join("stubs").join(&week.name);
    let _lock = folders::lock(&folder)?;
    let stamp = || {
        let size = folder.join("lib__stubs.rlib").metadata().map(|it| it.len());
        let mut hasher = DefaultHasher::new();
        (
            &files,
            env!("SUPPORT_HASH"),
            &runner.compiler.version,
            size.ok(),
        )
            .hash(&mut hasher);
        hasher.finish().to_string()
    };
    let stamp_path = folder.join("stamp");
    if fs::read_to_string(&stamp_path).is_ok_and(|found| found == stamp()) {
        return Ok(Some(folder));
    }
    for (path, text) in &files {
        folders::write(&folder.join(path), text)?;
    }
    let output = rustc::add_shared_flags(&mut Command::new(&runner.compiler.rustc), support)
        .current_dir(&folder)
        .args([glue::ROOT, "--crate-name=__stubs", "--crate-type=rlib"])
        .args(["-Ccodegen-units=1", "-Cembed-bitcode=no"])
        .output()?;
    if !output.status.success() {
        return Ok(None);
    }
    folders::write(&stamp_path, &stamp())?;
    Ok(Some(folder))
}
