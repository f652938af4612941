//! The `[WEEK] [EXERCISE]` of the commands that are about one exercise.

use crate::Lab;
use anyhow::Result;
use course::Week;

#[derive(clap::Args)]
pub struct Target {
    /// The week's name or number [default: the one you edited last]
    pub week: Option<String>,
    /// An exercise's id or name
    pub exercise: Option<String>,
}

impl Target {
    /// The week, and the id of the exercise if one was named. A single word may be either.
    pub fn find<'a>(&self, lab: &'a Lab) -> Result<(&'a Week, Option<&'a str>)> {
        let weeks: Vec<&str> = lab.course.weeks().iter().map(|week| &*week.name).collect();
        let is_like_a_week = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit())
                || lab.course.week(word).is_ok()
                || lab.course.drafts().iter().any(|draft| draft.name == word)
                || !course::suggest(word, &weeks).is_empty()
        };
        let (week, exercise) = match (self.week.as_deref(), self.exercise.as_deref()) {
            (Some(word), None) if !is_like_a_week(word) => (None, Some(word)),
            both => both,
        };
        let week = lab.week_or_current(week)?;
        let exercise = exercise.map(|it| week.exercise(it)).transpose()?;
        Ok((week, exercise.map(|exercise| exercise.id.as_str())))
    }
}
