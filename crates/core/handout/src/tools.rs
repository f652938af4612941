//! The sources of `grader` and `teacher`, which those programs carry.
//!
//! A course need not hold them. One that does, such as a fork of the search course or a student's
//! copy, may have changed them, and is then graded only by programs that were built from it.

use crate::listed::{FORMER_GUIDE, GUIDE, LOCK_FILE, is_of_teacher, is_of_tools};
use crate::{Handout, Packed, manifest};
use anyhow::{Result, bail, ensure};
use course::{UPGRADE, normalise};
use std::path::Path;
use std::{env, fs};

/// A course that has this file holds the tools.
const SIGN: &str = "crates/grader/Cargo.toml";
/// What goes with the tools, unless the course has its own.
const COMPANIONS: [&str; 3] = [".gitattributes", ".gitignore", GUIDE];
/// Not in the root, where it would seem to cover the teacher's own weeks.
const LICENCE: &str = "crates/LICENSE";

/// The programs that can be built in a copy.
#[derive(Clone, Copy, PartialEq)]
pub enum Programs {
    /// For students.
    Grader,
    /// For a machine that marks submissions.
    GraderAndTeacher,
}

impl Handout {
    /// Adds what is missing to build these programs. Call [`ensure_same_rules`] first.
    pub fn add_tools(&mut self, packed: &Packed, programs: Programs) -> Result<()> {
        let has_own_tools = self.sources.contains_key(SIGN);
        if let Some(own_guide) = self.sources.remove(FORMER_GUIDE) {
            self.sources.insert(GUIDE.into(), own_guide);
        }
        for (path, bytes) in packed.files() {
            let is_wanted = is_of_tools(path)
                && (programs == Programs::GraderAndTeacher || !is_of_teacher(path));
            if is_wanted || COMPANIONS.contains(&path) {
                self.sources.entry(path.into()).or_insert(bytes.into());
            }
        }
        if has_own_tools {
            return Ok(());
        }
        // The course's own crates may inherit from its workspace.
        let carried = packed.get(manifest::ROOT).unwrap_or_default();
        let mut workspace = manifest::parse(manifest::ROOT, carried)?;
        if let Some(own) = self.sources.get(manifest::ROOT) {
            manifest::fill_in(&mut workspace, manifest::parse(manifest::ROOT, own)?);
        }
        let workspace = workspace.to_string();
        for (path, bytes) in [
            (manifest::ROOT, Some(workspace.as_bytes())),
            (LOCK_FILE, packed.get(LOCK_FILE)),
            (LICENCE, packed.get(LICENCE).or(packed.get("LICENSE"))),
        ] {
            if let Some(bytes) = bytes {
                self.sources.insert(path.into(), bytes.into());
            }
        }
        Ok(())
    }
}

/// The names of the tools' packages. No week may have one, as it would share a workspace with them.
pub fn names_of_tools(packed: &Packed) -> Result<Vec<String>> {
    let crates = manifest::crates_among(&packed.to_files())?;
    Ok(crates.into_keys().collect())
}

/// Fails if the course at `root` holds other tools than those that `program` was built from, which
/// are `packed`. One that cargo built in the course itself is spared the comparison.
pub fn ensure_same_rules(root: &Path, packed: &Packed, program: &str) -> Result<()> {
    let is_built_here = env::current_exe().is_ok_and(|exe| exe.starts_with(root.join("target")));
    if is_built_here || !root.join("crates/grader").is_dir() {
        return Ok(());
    }
    ensure!(root.join("crates/core").is_dir(), UPGRADE);
    for (path, ours) in packed.files() {
        // Manifests are written again for each copy.
        if is_of_tools(path)
            && !path.ends_with("/Cargo.toml")
            && let Ok(theirs) = fs::read(root.join(path))
            && theirs != ours
            && normalise(&theirs) != normalise(ours)
        {
            bail!(
                "this course's {path} is not the one that this {program} was built with, so it \
                 could judge by the wrong rules. Use the course's own: in its folder, type \
                 `cargo run -p {program} --` in place of `{program}`."
            );
        }
    }
    Ok(())
}
