//! `teacher generate` on second-year exercises: each new by itself, and then all of them unchanged.

use crate::memory::{self, Measured};
use anyhow::Result;
use std::fs;
use testkit::TempCourse;

const MANIFEST: &str = "checks/deep/week.toml";
const ENTRY: &str = "[[exercise]]";

pub fn run() -> Result<()> {
    let whole = TempCourse::deep();
    let manifest = whole.read(MANIFEST);
    let (header, entries) = manifest.split_once(ENTRY).unwrap_or_default();
    let course = course::Course::find_ungenerated(Some(whole.root()))?;
    for (exercise, entry) in course.weeks()[0].exercises.iter().zip(entries.split(ENTRY)) {
        let alone = TempCourse::deep();
        alone.write(MANIFEST, format!("{header}{ENTRY}{entry}"));
        let mut others = testkit::files_below(&alone.path("solutions/deep/src"));
        others.retain(|path| !path.ends_with(exercise.file()));
        others.iter().try_for_each(fs::remove_file)?;
        measure(&alone, &exercise.name)?;
    }
    measure(&whole, "all ten")?;
    measure(&whole, "all ten again")
}

fn measure(course: &TempCourse, what: &str) -> Result<()> {
    let Measured {
        seconds,
        own_mb,
        all_mb,
    } = memory::measure(course.command("teacher").arg("generate"))?;
    println!("{what:16}{seconds:7.2} s{own_mb:6.0} MB{all_mb:6.0} MB with its children");
    Ok(())
}
