//! Makes an exercise's calls while those that it needs are still being checked.
//!
//! What comes of them goes into the cache, where its own turn finds it. So this changes no status.

use crate::Status;
use crate::exercise::Examiner;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Ahead<'a> {
    examiner: &'a Examiner<'a>,
    /// For each exercise, whether it is known not to pass.
    has_failed: Vec<AtomicBool>,
}

impl<'a> Ahead<'a> {
    pub fn new(examiner: &'a Examiner<'a>) -> Self {
        let exercises = examiner.week.exercises.iter();
        Ahead {
            examiner,
            has_failed: exercises.map(|_| AtomicBool::new(false)).collect(),
        }
    }

    pub fn hear(&self, index: usize, status: &Status) {
        self.has_failed[index].store(*status != Status::Passed, Relaxed);
    }

    /// The last go first, since they would otherwise wait longest.
    pub fn run(&self) {
        let exercises = &self.examiner.week.exercises;
        for (index, exercise) in exercises.iter().enumerate().rev() {
            let is_blocked = || {
                let mut others = exercises.iter().zip(&self.has_failed);
                others.any(|(other, failed)| {
                    failed.load(Relaxed) && exercise.needs.contains(&other.id)
                })
            };
            if !exercise.needs.is_empty() && !is_blocked() {
                self.examiner.call_ahead(index, &is_blocked);
            }
        }
    }
}
