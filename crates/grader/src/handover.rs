//! Hands `view` and `solve` over to the visualizer, which alone knows their arguments.

use crate::Lab;
use anyhow::{Context, Result};
use course::{Course, Week};
use launcher::Visualizer;
use std::borrow::Cow;
use std::env;
use std::ffi::OsString;
use std::process::Command;
use terminal::Outcome;

const COMMANDS: [&str; 2] = ["view", "solve"];

/// A command line, in two parts.
pub struct Words {
    /// What this program parses: all of it, unless the command is one of the visualizer's.
    pub own: Vec<OsString>,
    others: Vec<OsString>,
    /// The command, and the word after it if that is no flag.
    leading: Vec<OsString>,
}

impl Words {
    /// The first of `words` is the program's name.
    pub fn split(words: impl IntoIterator<Item = OsString>) -> Words {
        let mut words = words.into_iter();
        let mut own = Vec::from_iter(words.next());
        let (mut others, mut leading) = (Vec::new(), Vec::<OsString>::new());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let is_flag = text.starts_with('-');
            let is_global =
                ["--solutions", "--help", "-h"].contains(&&*text) || text.starts_with("--course=");
            let command = leading.first().and_then(|command| command.to_str());
            let is_week = command == Some("view") && leading.len() == 1 && !is_flag;
            if text == "--course" {
                own.push(word);
                own.extend(words.next());
            } else if is_global {
                own.push(word);
            } else if command.is_some_and(|command| COMMANDS.contains(&command))
                && !(is_week && others.is_empty())
            {
                others.push(word);
            } else {
                if !is_flag {
                    leading.push(word.clone());
                }
                own.push(word);
            }
        }
        Words {
            own,
            others,
            leading,
        }
    }

    /// What only the visualizer can parse.
    pub fn others(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.others.iter().map(|word| word.to_string_lossy())
    }

    /// Whether the command is one of the visualizer's, or `help` for one.
    pub fn concern_visualizer(&self) -> bool {
        let command = self.leading.iter().find(|word| *word != "help");
        command.is_some_and(|command| COMMANDS.iter().any(|name| command == name))
    }
}

/// Gives this program's arguments to the visualizer. They are about one of `weeks`.
pub fn run(lab: &Lab, weeks: &[&Week]) -> Result<Outcome> {
    let visualizer = match Visualizer::ready(&lab.course)? {
        Some(visualizer) => visualizer,
        None if is_any_unlocked(lab, weeks)? => Visualizer::of(&lab.course)?,
        None => return Ok(Outcome::NotYet),
    };
    give_way_to(with_our_arguments(&visualizer))
}

/// The visualizer checks the lock itself. This only spares a student a build that ends in "Locked".
fn is_any_unlocked(lab: &Lab, weeks: &[&Week]) -> Result<bool> {
    for week in weeks {
        if lab.grade(week)?.is_unlocked() {
            return Ok(true);
        }
    }
    weeks
        .first()
        .map_or(Ok(false), |week| lab.is_unlocked(week))
}

/// Has the visualizer print the help that was asked for. Returns if the course has no use for one.
pub fn show_help(course: Option<&Course>) -> Result<()> {
    let has_views = |course: &Course| course.weeks().iter().any(|week| week.views.is_some());
    let visualizer = match course {
        Some(course) if has_views(course) => Some(Visualizer::of(course)?),
        Some(_) => None,
        None => Visualizer::installed(),
    };
    if let Some(visualizer) = visualizer {
        give_way_to(with_our_arguments(&visualizer))?;
        std::process::exit(0);
    }
    Ok(())
}

fn with_our_arguments(visualizer: &Visualizer) -> Command {
    let mut command = visualizer.command();
    command.args(env::args_os().skip(1));
    command
}

/// The visualizer takes this process's place, and so its signals and its exit status.
#[cfg(unix)]
pub fn give_way_to(mut visualizer: Command) -> Result<Outcome> {
    use std::os::unix::process::CommandExt;
    Err(visualizer.exec()).context("cannot start the visualizer")
}

/// Runs the visualizer, and ends as it does.
#[cfg(not(unix))]
pub fn give_way_to(mut visualizer: Command) -> Result<Outcome> {
    let status = visualizer.status().context("cannot start the visualizer")?;
    match status.code() {
        Some(0) => Ok(Outcome::Done),
        Some(1) => Ok(Outcome::NotYet),
        // It has printed its own error.
        code => std::process::exit(code.unwrap_or(2)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(line: &str) -> Words {
        Words::split(line.split(' ').map(OsString::from))
    }

    #[test]
    fn the_grader_keeps_its_own_flags_and_a_leading_week() {
        for (line, own, others) in [
            ("g view 7 3 --solutions", "g view 7 --solutions", "3"),
            ("g view --seed 4 7", "g view", "--seed 4 7"),
            ("g view --course view 7 -h", "g view --course view 7 -h", ""),
            ("g --course=a solve m --x", "g --course=a solve", "m --x"),
            ("g hint view --x", "g hint view --x", ""),
        ] {
            let words = split(line);
            assert_eq!(words.own.join(" ".as_ref()), own);
            assert_eq!(Vec::from_iter(words.others()).join(" "), others);
        }
    }

    #[test]
    fn help_is_the_visualizers_only_for_its_commands() {
        for line in ["g view 7 -h", "g help solve", "g --solutions view --help"] {
            assert!(split(line).concern_visualizer(), "{line}");
        }
        for line in ["g --help", "g help", "g --course view -h", "g hint view -h"] {
            assert!(!split(line).concern_visualizer(), "{line}");
        }
    }
}
