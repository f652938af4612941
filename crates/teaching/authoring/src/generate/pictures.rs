//! Copies a lesson's pictures into the week's checks, from which every student's copy is made.

use anyhow::Result;
use course::{Course, Origin, PICTURES_FOLDER, Week};
use lesson::Pictures;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

pub struct Copies {
    /// What each file that is not as it should be must hold; `None` if it should not exist.
    pub stale: BTreeMap<PathBuf, Option<Vec<u8>>>,
    /// Why each picture that cannot be shown cannot.
    pub faults: Vec<String>,
    pub is_any_named: bool,
}

impl Copies {
    pub fn of(course: &Course, week: &Week) -> Result<Copies> {
        let Pictures { found, faults } = Pictures::of(course, week)?;
        let is_any_named = !found.is_empty() || !faults.is_empty();
        let copies = week.checks_folder.join(PICTURES_FOLDER);
        let earlier = handout::files_below(&copies).into_iter();
        let mut files: BTreeMap<_, _> = earlier.map(|path| (copies.join(path), None)).collect();
        for picture in found.into_values() {
            if week.starter.file(&picture.path).is_none() {
                // A lesson that was deleted comes back with its pictures.
                for folder in [&copies, &course.folder(week, Origin::Exercises)] {
                    files.insert(folder.join(&picture.path), Some(picture.bytes.clone()));
                }
            }
        }
        // Finder and the like leave files of their own in a folder of pictures.
        let is_hidden = |path: &PathBuf| {
            (path.file_name()).is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        files.retain(|path, bytes| !is_hidden(path) && fs::read(path).ok() != *bytes);
        Ok(Copies {
            stale: files,
            faults,
            is_any_named,
        })
    }
}
