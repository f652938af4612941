//! Notices that a map has changed since the lesson was written. No program can tell which numbers
//! in its prose came from that map, so the teacher says when they have been looked at again.

use anyhow::{Result, ensure};
use course::{Course, TEACHERS_FOLDER, Week};
use serde::Deserialize;
use std::collections::BTreeMap;

const FORMAT_VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    format_version: u32,
    /// Each map's checksum, by its name.
    maps: BTreeMap<String, String>,
}

pub enum Finding {
    /// What to do so that a change is noticed.
    Untracked(String),
    /// One for each map that has changed.
    Faults(Vec<String>),
}

pub fn check(course: &Course, week: &Week) -> Result<Finding> {
    let mut lines = BTreeMap::new();
    for map in week.maps.iter().chain(&week.map_files) {
        let text = crate::maps::read(course, map)?;
        lines.insert(map, backups::checksum(text.trim_end().as_bytes()));
    }
    let name = &week.name;
    let place = format!("solutions/{name}/{TEACHERS_FOLDER}/lesson.toml");
    let path = course.root().join(&place);
    if !path.exists() {
        let lines = lines.iter().map(|(map, sum)| format!("\n{map} = {sum:?}"));
        return Ok(Finding::Untracked(format!(
            "To be told when a map changes under it, write this in {place}:\n\
             format_version = {FORMAT_VERSION}\n[maps]{}",
            lines.collect::<String>()
        )));
    }
    let file: LessonFile = course::read_toml(&path)?;
    ensure!(
        file.format_version == FORMAT_VERSION,
        "{place}: format_version must be {FORMAT_VERSION}"
    );
    lines.retain(|map, sum| file.maps.get(*map) != Some(sum));
    let faults = lines.iter().map(|(map, sum)| {
        format!(
            "checks/maps/{map}.txt is not a map that the lesson was written for. Correct the \
             drawings and figures that exercises/{name}/README.md, the contracts and the hints \
             take from it. Then put this under [maps] in {place}:\n{map} = {sum:?}"
        )
    });
    Ok(Finding::Faults(faults.collect()))
}
