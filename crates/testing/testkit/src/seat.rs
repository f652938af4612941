//! The folders in which tests take turns to have their courses.
//!
//! rustc reuses its earlier work only at the same path. So a folder is emptied after each test,
//! but for that work, and the next test gets it again.

use crate::repository;
use backups::FileLock;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const BUILDS: &str = "target/search-lab/build";
const INCREMENTAL: &str = "incremental";

pub struct Seat {
    /// Holds the course, and what is kept between courses.
    folder: PathBuf,
    course: PathBuf,
    _lock: FileLock,
}

impl Seat {
    /// The first that is free. Its course's folder is empty.
    pub fn take() -> io::Result<Seat> {
        let checkout = harness::digest(repository().as_os_str().as_encoded_bytes());
        let seats = std::env::temp_dir().join(format!("search-lab-tests-{checkout:x}"));
        for number in 0.. {
            let folder = seats.join(number.to_string());
            let course = folder.join("a course");
            // A test that was killed may have left its course, or made it read-only.
            if let Some(lock) = FileLock::try_take(&folder.join("lock"))?
                && (!course.exists() || fs::remove_dir_all(&course).is_ok())
            {
                fs::create_dir(&course)?;
                return Ok(Seat {
                    folder,
                    course,
                    _lock: lock,
                });
            }
        }
        unreachable!("the numbers do not end")
    }

    pub fn course(&self) -> &Path {
        &self.course
    }

    /// Gives the course what rustc has kept of the earlier builds of these weeks.
    pub fn restore_builds(&self, weeks: &[&str]) {
        let is_wanted = |build: &str| weeks.iter().any(|week| build.contains(week));
        move_builds(&self.kept(), &self.course.join(BUILDS), is_wanted);
    }

    fn kept(&self) -> PathBuf {
        self.folder.join("kept")
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        move_builds(&self.course.join(BUILDS), &self.kept(), |_| true);
        let _ = fs::remove_dir_all(&self.course);
    }
}

/// What cannot be moved only costs time.
fn move_builds(from: &Path, to: &Path, is_wanted: impl Fn(&str) -> bool) {
    for build in fs::read_dir(from).into_iter().flatten().flatten() {
        let (work, place) = (build.path().join(INCREMENTAL), to.join(build.file_name()));
        if work.is_dir() && is_wanted(&build.file_name().to_string_lossy()) {
            let _ = fs::remove_dir_all(&place);
            let _ = fs::create_dir_all(&place);
            let _ = fs::rename(work, place.join(INCREMENTAL));
        }
    }
}
