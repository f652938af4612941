//! From a pile of submissions to one mark for each student.
//!
//! `intake` reads the pile, `identity` and `claims` say whom each submission speaks for, and a
//! [`Grader`] scores it. `register` then decides each student's mark. grades.csv, the page, the
//! gradebook and the feedback are all written from that register, and decide nothing.

mod adjustments;
mod claims;
mod copies;
mod cores;
mod digest;
mod feedback;
mod file_names;
mod graded;
mod grades;
mod identity;
mod independent;
mod intake;
mod marker;
mod output;
mod page;
mod register;
mod results;
mod score;
mod student_report;
mod summary;

pub use digest::digest;
pub use gradebook::Scaling;
pub use graded::{Graded, Grader, Work};
pub use intake::Wanted;
pub use marker::{Marker, PrivateRounds};
pub use output::Seed;
pub use score::max_score;
pub use student_report::StudentReport;

use adjustments::Adjustments;
use anyhow::{Context, Result, ensure};
use claims::Claims;
use course::{Course, Week};
use gradebook::{Gradebook, People};
use intake::Submissions;
use output::{GRADEBOOK, Output};
use register::Register;
use results::Results;
use score::Score;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Options {
    /// A folder or a zip.
    pub submissions: PathBuf,
    pub out: PathBuf,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
    pub scaling: Scaling,
    pub roster: Option<PathBuf>,
    /// Whether a submission marks its whole team.
    pub has_teams: bool,
    /// Whether an earlier run's results may be set aside, if their submissions are gone.
    pub drops_missing: bool,
}

/// A class whose files have all been read and found usable.
pub struct Class<'a> {
    course: &'a Course,
    week: &'a Week,
    options: &'a Options,
    gradebook: Option<Gradebook>,
    people: People,
    roster_warnings: Vec<String>,
    submissions: Submissions,
    claims: Claims,
    adjustments: Adjustments,
    output: Output,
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

    /// Grades everyone and writes the results. Gives a summary for the terminal.
    pub fn grade(
        mut self,
        grader: &dyn Grader,
        seed: Option<Seed>,
        on_each: impl Fn(Work),
    ) -> Result<String> {
        self.output.start(self.week, seed)?;
        self.output.offer(adjustments::FILE, adjustments::EMPTY)?;
        let (week, list) = (self.week, &self.submissions.list);
        let wanted = Wanted::new(self.course, week);
        let score_of = |index: usize| {
            let submission = &list[index];
            let contents = self.submissions.read(submission, &wanted);
            let mut graded = Graded::with_store(week, contents, grader, Some(&self.output))?;
            graded.problems.splice(0..0, submission.problems.clone());
            if let Some(answers) = &graded.answers {
                self.output.keep(submission, answers)?;
            }
            Ok(Score::of(week, &graded))
        };
        let scores = cores::watching_each(list.len(), score_of, |score| on_each(score.work));
        let scores = scores.context("grading stopped")?;
        self.adjustments.compare_with(&scores, &self.claims);
        let register = Register::decide(&register::Inputs {
            people: &self.people,
            submissions: list,
            claims: &self.claims,
            scores: &scores,
            adjustments: &self.adjustments,
        });
        let results = Results {
            class: &self,
            scores: &scores,
            register: &register,
        };
        results.write()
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
        max_score: max_score(week),
        scaling: options.scaling,
    };
    Gradebook::open(path, &options)
}
