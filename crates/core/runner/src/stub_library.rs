//! A week's stubs and glue, compiled once as a library for a whole class to link.
//!
//! Nothing in it is called by name. But rustc reuses the generic code that a library has already
//! compiled, such as that of `HashMap<Cell, u32>`, and that is over a third of a build from nothing.

use crate::environment::CargoVariables;
use crate::glue::{self, Crates};
use crate::support::Support;
use crate::{Purpose, Runner, folders};
use anyhow::ensure;
use course::{Answers, Layout, Week};
use std::path::PathBuf;
use std::process::Command;

pub const IMPORT: &str = "extern crate __stubs as _;\n";
pub const EXTERN_FLAG: &str = "--extern=__stubs";

/// The library's folder; `None` if it cannot be made, which the build itself will then explain.
/// Only the plainest weeks get one: a test that was linked twice would be registered twice.
pub fn prepare(runner: &Runner, week: &Week, support: &Support) -> Option<PathBuf> {
    let is_plain = |it| !week.has_tests(it) && !week.has_broken_stub(it);
    if week.layout != Layout::Modules
        || !week.dependencies.is_empty()
        // Every student's build can read the library's folder.
        || !week.hidden.checkpoints.is_empty()
        || !week.exercises.iter().all(is_plain)
    {
        return None;
    }
    let stubs = Answers::stubs(week);
    let crates = Crates::new(
        week,
        &Vec::from_iter(stubs.files.iter().map(Some)),
        Purpose::Grading,
        &[],
    );
    let mut files = crates.ok()?.files;
    // Private, so that rustc's messages never mention them.
    let root = files.entry(glue::ROOT.to_string()).or_default();
    *root = root
        .replace("\npub mod ", "\nmod ")
        .replace("\npub use ", "\nuse ");

    let folder = runner.cache.join("stubs").join(&week.name);
    let inputs = (
        &files,
        week.edition,
        &runner.compiler.version,
        support.versions(),
    );
    let made = folders::make_if_stale(&folder.join("lib__stubs.rlib"), inputs, || {
        for (path, text) in &files {
            folders::write(&folder.join(path), text)?;
        }
        let mut rustc = Command::new(&runner.compiler.rustc);
        CargoVariables::new(week, &folder).set_for(&mut rustc);
        let output = support
            .add_flags(&mut rustc, week.edition)
            .current_dir(&folder)
            .args([glue::ROOT, "--crate-name=__stubs", "--crate-type=rlib"])
            .args(["-Ccodegen-units=1", "-Cembed-bitcode=no", "-Awarnings"])
            .output()?;
        ensure!(output.status.success(), "the stubs do not compile");
        Ok(())
    });
    made.is_ok().then_some(folder)
}
