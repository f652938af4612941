//! The other screens that a key in watch opens.

use super::watcher::Watcher;
use crate::review::Review;
use anyhow::Result;
use grading::WeekVerdict;
use lesson::Lesson;
use terminal::{Input, Line, Terminal};

/// Each with the id of an exercise, or with none for the whole week.
pub enum Visit {
    Trace(String),
    Review(Option<String>),
    Lesson(Option<String>),
}

/// Shows it until the student leaves, and returns the key that they left by.
pub fn open(
    visit: &Visit,
    (watcher, verdicts): (&Watcher, &WeekVerdict),
    terminal: &mut Terminal,
) -> Result<Input> {
    let (lab, week, layout) = (watcher.lab(), watcher.week(), watcher.lab().layout());
    match visit {
        Visit::Trace(id) => crate::trace::show(lab, week, id, terminal),
        Visit::Review(id) => {
            terminal.draw(vec![Line::new().muted("Asking clippy…")])?;
            let passed = Review::subjects(verdicts, id.as_deref());
            let review = terminal.while_busy(|| Review::of(lab, week, &passed))?;
            terminal.page(&|width| review.page(width, &layout))
        }
        Visit::Lesson(id) => {
            let lesson = Lesson::read(&lab.course, week)?;
            terminal.page(&|width| crate::lesson::page(lab, &lesson, id.as_deref(), width))
        }
    }
}
