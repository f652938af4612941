//! The subject of a course that has no library of its own.

use grading::Subject;
use runner::Library;

pub static LIBRARIES: &[Library] = &[];

pub static SUBJECT: Subject = Subject {
    judge: crate::find,
    facts: &[],
    symptoms: &[],
    picture: |week, example| crate::own_picture(week, example).unwrap_or_default(),
    explain_work: |_, _| {},
    caption: |_| String::new(),
    draw_step: |_, _| Vec::new(),
};
