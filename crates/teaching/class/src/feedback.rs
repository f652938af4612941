//! The zip that hands every report back in one upload. Each file's name tells the platform whose it is.

use crate::claims::Claims;
use crate::identity::Owner;
use crate::intake::is_archive;
use crate::register::{Mark, Student};
use anyhow::Result;
use gradebook::{People, Platform};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

const FILE_NAME: &str = "feedback.txt";

pub struct Feedback<'s, 'a> {
    /// By its path in the zip.
    pub parcels: BTreeMap<String, Parcel<'s, 'a>>,
    /// Whose reports it leaves out, and why.
    pub left_out: Vec<String>,
}

/// One file, which the platform hands to all of these. They have the same mark.
pub struct Parcel<'s, 'a> {
    pub students: Vec<&'s Student<'a>>,
}

impl<'s, 'a> Feedback<'s, 'a> {
    pub fn new(students: &'s [Student<'a>], people: &People, claims: &Claims) -> Self {
        let mut feedback = Feedback {
            parcels: BTreeMap::new(),
            left_out: Vec::new(),
        };
        let mut by_path: BTreeMap<String, Vec<&Student>> = BTreeMap::new();
        for student in students {
            match path_to(student, people, claims) {
                Ok(path) => by_path.entry(path).or_default().push(student),
                // A report that is withheld is not one to send by hand.
                Err(_) if student.mark.given().is_none() => {}
                Err(why) => feedback.leave_out(student, why),
            }
        }
        for (path, students) in by_path {
            let first = students[0];
            let reached = first
                .work
                .map_or(0, |work| match claims.owners[work.index] {
                    Owner::Team(_) => claims.members[work.index].len(),
                    _ => 1,
                });
            let is_true_for_all = students.len() >= reached
                && students.iter().all(|student| {
                    student.mark == first.mark && !matches!(student.mark, Mark::Kept(_))
                });
            for student in &students {
                if !is_true_for_all && student.mark.given().is_some() {
                    feedback.leave_out(
                        student,
                        "a file would reach the whole team, whose marks differ",
                    );
                } else if is_true_for_all
                    && students.len() > 1
                    && student.comment(true) != student.comment(false)
                {
                    feedback.leave_out(student, "the team's report lacks your comment to them");
                }
            }
            if is_true_for_all {
                feedback.parcels.insert(path, Parcel { students });
            }
        }
        feedback
    }

    fn leave_out(&mut self, student: &Student, why: &str) {
        let Student {
            name, file_name, ..
        } = student;
        (self.left_out).push(format!("{name}, reports/{file_name}.txt: {why}"));
    }

    pub fn zip(&self, text_of: impl Fn(&Parcel) -> Result<String>) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, parcel) in &self.parcels {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&wrapped(path, text_of(parcel)?.as_bytes())?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// The name under which a file reaches the student, or why none does.
fn path_to(student: &Student, people: &People, claims: &Claims) -> Result<String, &'static str> {
    let has_groups = people.list.iter().any(|person| !person.group.is_empty());
    let work = student
        .work
        .filter(|work| work.submission.platform.is_some());
    if let Some(work) = work {
        let submission = work.submission;
        let number = submission.account.map(|account| account.id);
        // The platform goes by the number in the name.
        let is_theirs = match (&claims.owners[work.index], student.person) {
            (Owner::Doubted(_), _) if people.platform.is_some() => {
                return Err("its owner is in doubt");
            }
            (_, None) => claims.members[work.index].is_empty(),
            (Owner::Person(_, Some(_)), _) | (Owner::Team(_), _) => {
                submission.platform == Some(Platform::Canvas)
                    || has_groups
                    || people.platform.is_none()
            }
            (Owner::Person(owner, None), Some(person)) => {
                *owner == person
                    && (people.platform.is_none() || number.is_none() || student.id == number)
            }
            // Its authors are known, and whoever handed it in is not.
            (_, Some(_)) => people.platform.is_none(),
        };
        match (submission.platform, submission.way_back()) {
            _ if !is_theirs => {}
            (Some(Platform::Moodle), Some((prefix, _))) => {
                return Ok(format!("{prefix}{FILE_NAME}"));
            }
            (Some(Platform::Moodle), None) => {
                return Err("Moodle drops a file for the default group");
            }
            // Canvas shows the file under the name of the student's own upload.
            (_, Some((prefix, upload))) if is_archive(upload) || upload.ends_with(".rs") => {
                let ending = upload.find('.').map_or("", |at| &upload[at..]);
                return Ok(format!("{prefix}feedback{ending}"));
            }
            _ => return Err("Canvas would name it after an upload that it cannot be opened as"),
        }
    }
    match (people.platform, student.person.and(student.id)) {
        // Moodle needs only a number, but for a team it takes that for a group's.
        (Some(Platform::Moodle), Some(id)) if !has_groups => {
            let name = student.name.replace(['_', '/', '\\'], " ");
            Ok(format!("{name}_{id}_assignsubmission_file/{FILE_NAME}"))
        }
        _ => Err("they uploaded nothing that a file could go back to"),
    }
}

/// The report as the kind of file that `path` promises.
fn wrapped(path: &str, report: &[u8]) -> Result<Vec<u8>> {
    let path = path.to_lowercase();
    if !is_archive(&path) {
        return Ok(report.to_vec());
    }
    if path.ends_with(".zip") {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(FILE_NAME, SimpleFileOptions::default())?;
        zip.write_all(report)?;
        return Ok(zip.finish()?.into_inner());
    }
    let tar = handout::submission::tar_of([(FILE_NAME.to_owned(), report)])?;
    if path.ends_with(".tar") {
        return Ok(tar);
    }
    handout::submission::gzip(&tar)
}
