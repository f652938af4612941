//! What to tell someone whose course has a file that cannot be used.

/// The next step when a generated file in `checks/` cannot be used.
pub const REGENERATE: &str = "A teacher can write it again with `teacher generate`; a \
                      student needs a fresh copy of checks/";

/// The next step when a file is as an earlier release wrote it.
pub const UPGRADE: &str = "An earlier release wrote this course. A teacher brings it up to date with \
                           `teacher upgrade`, and a student with `grader init DIR`, where DIR is \
                           the course's folder. Both keep backups.";
