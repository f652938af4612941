//! The `[WEEK] [EXERCISE]` of the commands that are about one exercise.

use crate::Lab;
use crate::arguments::{self, LAST_EDITED, exercise_in, week_in};
use anyhow::Result;
use clap::{Arg, ArgMatches};
use course::Week;

pub fn arguments() -> [Arg; 2] {
    [
        arguments::week(LAST_EDITED),
        arguments::exercise("An exercise's id or name"),
    ]
}

/// The week, and the id of the exercise if one was named. A single word may be either.
pub fn find<'a>(lab: &'a Lab, args: &ArgMatches) -> Result<(&'a Week, Option<&'a str>)> {
    let weeks: Vec<&str> = lab.course.weeks().iter().map(|week| &*week.name).collect();
    let is_like_a_week = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            || lab.course.week(word).is_ok()
            || lab.course.drafts().iter().any(|draft| draft.name == word)
            || !course::suggest(word, &weeks).is_empty()
    };
    let (week, exercise) = match (week_in(args), exercise_in(args)) {
        (Some(word), None) if !is_like_a_week(word) => (None, Some(word)),
        both => both,
    };
    let week = lab.week_or_current(week)?;
    let exercise = exercise.map(|name| week.exercise(name)).transpose()?;
    Ok((week, exercise.map(|exercise| exercise.id.as_str())))
}
