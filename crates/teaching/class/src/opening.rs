//! Reads all of a class's files, before anything is graded.

use crate::adjustments::{self, Adjustments};
use crate::claims::{self, Claims};
use crate::intake::{Submissions, Wanted};
use crate::options::Options;
use crate::output::{self, GRADEBOOK, Output, Seed};
use crate::score::max_score;
use anyhow::{Result, ensure};
use course::{Course, Week};
use gradebook::{Gradebook, People};
use std::path::{Path, PathBuf};

/// A class whose files have all been read and found usable.
pub struct Class<'a> {
    pub(crate) course: &'a Course,
    pub(crate) week: &'a Week,
    pub(crate) options: &'a Options,
    pub(crate) gradebook: Option<Gradebook>,
    pub(crate) people: People,
    pub(crate) roster_warnings: Vec<String>,
    pub(crate) submissions: Submissions,
    pub(crate) claims: Claims,
    pub(crate) adjustments: Adjustments,
    pub(crate) output: Output,
}

impl<'a> Class<'a> {
    /// Grades nothing and changes no result, so a doubtful input is refused quickly.
    pub fn open(course: &'a Course, week: &'a Week, options: &'a Options) -> Result<Class<'a>> {
        let gradebook = match &options.gradebook {
            Some(path) => Some(open_gradebook(path, week, options)?),
            None => None,
        };
        let people = gradebook
            .as_ref()
            .map(Gradebook::people)
            .unwrap_or_default();
        let (mut people, roster_warnings) = match &options.roster {
            Some(path) => gradebook::read_roster(path, people)?,
            None => (people, Vec::new()),
        };
        let ours = [
            Some(&options.out),
            options.gradebook.as_ref(),
            options.roster.as_ref(),
        ];
        let ours: Vec<&Path> = ours.into_iter().flatten().map(PathBuf::as_path).collect();
        let mut submissions = Submissions::open(&options.submissions, &ours, &people)?;
        submissions.survey(&Wanted::new(course, week))?;
        if options.has_teams && people.list.is_empty() {
            people = claims::people_from_authors(&submissions.list);
        }
        let output = Output::open(options, week, &submissions.list)?;
        let claims = Claims::of(&people, &submissions.list, options.has_teams);
        let known = adjustments::Known {
            submissions: &submissions.list,
            claims: &claims,
            people: &people,
            max_score: max_score(week),
        };
        let adjustments = Adjustments::read(&options.out, &known, output.earlier())?;
        Ok(Class {
            course,
            week,
            options,
            gradebook,
            people,
            roster_warnings,
            submissions,
            claims,
            adjustments,
            output,
        })
    }

    /// The seed by which the output folder was last graded.
    pub fn earlier_seed(&self) -> Option<Seed> {
        self.output.earlier().seed
    }

    pub fn submission_count(&self) -> usize {
        self.submissions.list.len()
    }
}

fn open_gradebook(path: &Path, week: &Week, options: &Options) -> Result<Gradebook> {
    let filled_in = options.out.join(GRADEBOOK).canonicalize().ok();
    ensure!(
        filled_in.is_none() || filled_in != path.canonicalize().ok(),
        "{} is where the filled-in copy goes. Move or rename the exported sheet",
        path.display()
    );
    let earlier = output::Manifest::read(&options.out, &[])?.unwrap_or_default();
    let options = gradebook::Options {
        earlier_column: earlier.column.as_deref(),
        column: options.column.as_deref(),
        week: &week.name,
        max_score: max_score(week).into(),
        scaling: options.scaling,
    };
    Gradebook::open(path, &options)
}
