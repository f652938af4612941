//! The copy of the course that build.rs packed into this binary.

use anyhow::{Context, Result};
use course::{Course, Week};
use std::fs;

pub static COURSE: handout::Packed = include!(concat!(env!("OUT_DIR"), "/packed.rs"));

/// An older copy of a week may name judges that records have replaced. If its exercises are just
/// those of the packed week, the packed checks stand in for its own, and its folder is not touched.
pub fn stand_in_for_retired_judges(course: &mut Course) -> Result<()> {
    let cache = course.cache_folder().join("packed");
    for week in course.weeks_mut() {
        let mut judges = week.exercises.iter().filter_map(|it| it.judge.as_deref());
        if week.format_version > 1 || judges.all(|name| checks::find(name).is_some()) {
            continue;
        }
        let (prefix, folder) = (format!("checks/{}/", week.name), cache.join(&week.name));
        for (path, bytes) in COURSE.files() {
            let Some(path) = path.strip_prefix(&prefix).map(|it| folder.join(it)) else {
                continue;
            };
            if fs::read(&path).ok().as_deref() != Some(bytes) {
                // Renamed into place, since another grader may be reading it.
                let draft = cache.join(std::process::id().to_string());
                fs::create_dir_all(path.parent().unwrap_or(&folder))
                    .and_then(|()| fs::write(&draft, bytes))
                    .and_then(|()| backups::rename(&draft, &path))
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        if let Some(checked) = Week::read(&folder).ok().and_then(|it| week.checked_as(it)) {
            *week = checked;
        }
    }
    Ok(())
}
