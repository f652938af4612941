//! Writes the register out: as reports, grades.csv, the page, the gradebook and the feedback.

use crate::feedback::{Feedback, Parcel};
use crate::output::{
    ANSWERS, COMMENTS, Ending, FEEDBACK, GRADEBOOK, GRADES, PAGE, REPORTS, report_paths,
};
use crate::page::{self, Note};
use crate::register::{Register, Student};
use crate::score::Score;
use crate::summary::Summary;
use crate::{Class, StudentReport, adjustments, copies, grades};
use anyhow::{Context, Result};
use course::Answers;
use gradebook::{Entry, Gradebook, Lock, Platform};
use grading::WeekVerdict;
use runner::cores::on_all_cores;
use std::collections::BTreeMap;
use terminal::counted;

const FAILURES_IN_COMMENT: usize = 3;

pub struct Results<'a> {
    pub class: &'a Class<'a>,
    /// One for each submission.
    pub scores: &'a [Score],
    pub register: &'a Register<'a>,
}

impl Results<'_> {
    /// Gives a summary for the terminal.
    pub fn write(&self) -> Result<String> {
        let Class {
            course,
            week,
            options,
            people,
            claims,
            output,
            ..
        } = self.class;
        let students = &self.register.students;
        let mut summary = Summary::new(week, &options.out, self.scores, students);
        summary.files = vec![
            (GRADES, "the marks".to_owned()),
            (PAGE, "the class at a glance".to_owned()),
            (REPORTS, "a report for each student".to_owned()),
            (ANSWERS, "their code, a folder for each".to_owned()),
            (
                adjustments::FILE,
                "for your own marks and comments".to_owned(),
            ),
        ];
        on_all_cores(students.len(), |index| self.write_reports(&students[index]))?;

        summary.warnings.title = match options.gradebook {
            Some(_) => "gradebook".to_owned(),
            None => "roster".to_owned(),
        };
        if self.has_list() {
            summary.warnings.lines = [&self.class.roster_warnings[..], &claims.warnings].concat();
        }
        if let Some(gradebook) = &self.class.gradebook {
            self.write_gradebook(gradebook, &mut summary)?;
        }
        let feedback = Feedback::new(students, people, claims);
        if !feedback.parcels.is_empty() {
            output.write(FEEDBACK, &feedback.zip(|parcel| self.text_of(parcel))?)?;
            let count = counted(feedback.parcels.len(), "report");
            summary
                .files
                .push((FEEDBACK, format!("{count}, to upload")));
            summary.uploads.push(FEEDBACK);
        }

        let submissions = &self.class.submissions.list;
        let is_from_platform = people.platform.is_some() || !feedback.parcels.is_empty();
        let unsent = if is_from_platform {
            feedback.left_out
        } else {
            Vec::new()
        };
        summary.notes = self.notes(unsent);
        let about_list = Note::new(
            &format!("About the {}", summary.warnings.title),
            summary.warnings.lines.clone(),
        );
        let notes: Vec<&Note> = [&about_list].into_iter().chain(&summary.notes).collect();
        let page = page::class(course.title(), week, students, people, &notes);
        output.write(PAGE, page.as_bytes())?;

        let marks = students
            .iter()
            .map(|student| (student.file_name.clone(), student.mark.to_string()));
        let marks: BTreeMap<String, String> = marks.collect();
        let mut earlier = output.earlier().marks.iter();
        if earlier.any(|(name, mark)| marks.get(name) != Some(mark)) {
            output.set_aside(GRADES)?;
        }
        output.write(GRADES, &grades::csv(week, students)?)?;
        summary.changes = self.changes();
        summary.set_aside = output.finish(Ending {
            marks,
            adjustments: self.class.adjustments.grounds.clone(),
            column: self.class.gradebook.as_ref().map(Gradebook::column),
            verdicts: self
                .scores
                .iter()
                .filter_map(|score| score.stored_as.as_deref())
                .collect(),
        })?;
        if submissions
            .iter()
            .any(|submission| submission.is_anonymous())
            && self.class.gradebook.is_some()
        {
            summary.advice.push(
                "Canvas takes no mark for an anonymous assignment until you post its grades.",
            );
        }
        Ok(summary.to_string())
    }

    fn has_list(&self) -> bool {
        self.class.gradebook.is_some() || self.class.options.roster.is_some()
    }

    fn write_reports(&self, student: &Student) -> Result<()> {
        let output = &self.class.output;
        let verdict = self.verdict_of(student)?;
        let report = StudentReport::to(student, &verdict, student.comment(true));
        let sources = match student.work {
            Some(work) if work.submission.digest.is_some() => output.kept(work.submission),
            _ => Vec::new(),
        };
        let [text, json, html] = report_paths(&student.file_name);
        output.write(&text, report.text(&student.name).as_bytes())?;
        output.write(&json, report.json(&student.name)?.as_bytes())?;
        output.write(&html, page::report(student, &report, &sources).as_bytes())
    }

    /// Read back from the folder, since a large class's would not fit in memory.
    fn verdict_of(&self, student: &Student) -> Result<WeekVerdict> {
        let Class { week, output, .. } = self.class;
        match student
            .work
            .and_then(|work| work.score.stored_as.as_deref())
        {
            Some(name) => output.recall(name).with_context(|| {
                format!(
                    "the verdict of {} was removed while grading. Grade again",
                    student.name
                )
            }),
            None => Ok(WeekVerdict::not_started(week, &Answers::stubs(week))),
        }
    }

    /// A report that several will read has nothing that was said to one of them.
    fn text_of(&self, parcel: &Parcel) -> Result<String> {
        let first = parcel.students[0];
        let comment = first.comment(parcel.students.len() == 1);
        let names: Vec<&str> = parcel
            .students
            .iter()
            .map(|student| &*student.name)
            .collect();
        Ok(StudentReport::to(first, &self.verdict_of(first)?, comment).text(&names.join(", ")))
    }

    fn write_gradebook(&self, gradebook: &Gradebook, summary: &mut Summary) -> Result<()> {
        let Class { people, output, .. } = self.class;
        let mut entries: Vec<Option<Entry>> = people.list.iter().map(|_| None).collect();
        for student in &self.register.students {
            if let Some(person) = student.person
                && people.list[person].recorded.lock != Some(Lock::Locked)
            {
                entries[person] = self.entry_of(student);
            }
        }
        let filled = gradebook.fill(people, &entries)?;
        if let Some(comments) = &filled.comments {
            output.write(COMMENTS, comments)?;
            let what = "the rows that also get a comment, so that yours in the others stay";
            summary.files.push((COMMENTS, what.to_owned()));
            summary.uploads.push(COMMENTS);
        }
        output.write(GRADEBOOK, &filled.marks)?;
        summary.files.push((GRADEBOOK, filled.summary));
        summary.uploads.push(GRADEBOOK);
        summary.warnings.lines.extend(filled.remarks);
        if people.platform == Some(Platform::Moodle) {
            summary.is_order_needed = true;
            if filled.replaces_any {
                summary.advice.push(
                    "Some rows replace a mark. If Moodle skips them, tick \"Allow updating records \
                     that have been modified more recently\".",
                );
            }
        }
        Ok(())
    }

    fn entry_of(&self, student: &Student) -> Option<Entry> {
        let mark = student.mark.given();
        let mut parts = vec![student.comment(true)];
        if let (Some(work), Some(_)) = (student.work, mark) {
            if work.score.is_void() {
                parts.extend(
                    work.score
                        .problems
                        .iter()
                        .map(|problem| format!("({problem})")),
                );
            }
            parts.extend(
                work.score
                    .failures(self.class.week)
                    .into_iter()
                    .take(FAILURES_IN_COMMENT),
            );
        }
        let comment = parts.join(" ").trim().to_owned();
        (mark.is_some() || !comment.is_empty()).then_some(Entry { mark, comment })
    }

    fn notes(&self, unsent: Vec<String>) -> Vec<Note> {
        let Class {
            week,
            people,
            claims,
            ..
        } = self.class;
        let submissions = &self.class.submissions.list;
        let absent = self
            .register
            .absent
            .iter()
            .map(|&person| people.list[person].label());
        let prints: Vec<_> = self.scores.iter().map(|score| &score.prints[..]).collect();
        vec![
            Note::new(
                "No submission",
                if self.has_list() {
                    absent.collect()
                } else {
                    Vec::new()
                },
            ),
            Note::new("Not in feedback.zip, so send these by hand", unsent),
            Note::new(
                "The same code, apart from comments and spacing",
                copies::identical(week, submissions, &prints),
            ),
            Note::new(
                "Archives that name another author",
                copies::other_authors(people, submissions, &claims.owners),
            ),
            Note::new(
                "Your own marks and comments",
                self.class.adjustments.listed.clone(),
            ),
        ]
    }

    fn changes(&self) -> Vec<String> {
        let shown = |mark: &str| {
            if mark.is_empty() {
                "none".to_owned()
            } else {
                mark.to_owned()
            }
        };
        let mut earlier = self.class.output.earlier().marks.clone();
        let mut changes = Vec::new();
        for student in &self.register.students {
            let new = student.mark.to_string();
            if let Some(old) = earlier.remove(&student.file_name).filter(|old| *old != new) {
                changes.push(format!(
                    "{}: was {}, is {}",
                    student.name,
                    shown(&old),
                    shown(&new)
                ));
            }
        }
        let gone = earlier.iter().filter(|(_, old)| !old.is_empty());
        changes.extend(gone.map(|(name, old)| format!("{name}: was {old}, and now has no row")));
        changes
    }
}
