//! From a pile of submissions to one mark for each student.
//!
//! `intake` reads the pile, `identity` and `claims` say whom each submission speaks for, and a
//! [`Grader`] scores it. `register` then decides each student's mark. grades.csv, the page, the
//! gradebook and the feedback are all written from that register, and decide nothing.

mod adjustments;
mod claims;
mod copies;
mod digest;
mod feedback;
mod file_names;
mod graded;
mod grades;
mod identity;
mod independent;
mod intake;
mod marker;
mod opening;
mod options;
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
pub use opening::Class;
pub use options::Options;
pub use output::Seed;
pub use score::max_score;
pub use student_report::StudentReport;

use anyhow::{Context, Result};
use register::Register;
use results::Results;
use score::Score;

impl Class<'_> {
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
        let scores =
            runner::cores::watching_each(list.len(), score_of, |score| on_each(score.work));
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
