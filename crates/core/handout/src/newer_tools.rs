//! Puts the tools that `teacher` carries in place of an earlier release's, which could not read the
//! checks that it writes.

use crate::listed::LOCK_FILE;
use crate::sources::TEACHERS_CRATES;
use crate::{Handout, Packed, stock, tools_for_new_course};
use anyhow::Result;
use course::Course;
use std::collections::BTreeSet;

impl Handout {
    /// Says whether it did. The course has passed `ensure_same_rules`, so its teacher has changed no rule.
    pub fn take_newer_tools(&mut self, course: &Course, packed: &Packed) -> Result<bool> {
        let mut ours = if course.has_maps() {
            packed.to_files()
        } else {
            tools_for_new_course(packed)?
        };
        let differs = |(path, bytes): (&String, &Vec<u8>)| {
            let theirs = self
                .sources
                .get(path)
                .map(|theirs| course::normalise(theirs));
            stock::is_rule(path) && theirs.is_some_and(|theirs| theirs != course::normalise(bytes))
        };
        if !ours.iter().any(differs) {
            return Ok(false);
        }
        let crates: BTreeSet<String> = ours
            .keys()
            .filter_map(|path| crate_of(path))
            .map(String::from)
            .collect();
        let is_tool = |path: &str| {
            crate_of(path).is_some_and(|name| crates.contains(name))
                || path.starts_with("checks/src/")
                || [
                    "Cargo.toml",
                    LOCK_FILE,
                    "checks/Cargo.toml",
                    "checks/build.rs",
                    stock::FILE,
                ]
                .contains(&path)
        };
        let is_for_teacher = self.sources.contains_key("crates/teacher/Cargo.toml");
        let is_teachers =
            |path: &str| crate_of(path).is_some_and(|name| TEACHERS_CRATES.contains(&name));
        ours.retain(|path, _| is_tool(path) && (is_for_teacher || !is_teachers(path)));
        self.sources.retain(|path, _| !is_tool(path));
        self.sources.extend(ours);
        Ok(true)
    }
}

fn crate_of(path: &str) -> Option<&str> {
    Some(path.strip_prefix("crates/")?.split_once('/')?.0)
}
