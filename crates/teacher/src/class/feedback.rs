//! The zip that hands every report back in one upload. Each file's name tells the platform whose it is.

use super::claims::Standing;
use super::identity::Owner;
use super::intake::Platform;
use super::output::Output;
use super::people::People;
use super::table::Row;
use anyhow::Result;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

const FILE_NAME: &str = "feedback.txt";

pub struct Feedback {
    /// The index of the row whose report goes under each path.
    paths: BTreeMap<String, usize>,
    /// The submissions that it leaves out.
    pub left_out: Vec<String>,
}

impl Feedback {
    pub fn new(
        people: &People,
        rows: &[Row],
        owners: &[Owner],
        standings: &[Standing],
    ) -> Feedback {
        let mut paths = BTreeMap::new();
        for (index, (row, owner)) in rows.iter().zip(owners).enumerate() {
            let submission = row.submission;
            // The platform goes by the number in the name, so that must be the owner's.
            let is_safe = match (owner, submission.account) {
                _ if people.platform.is_none() => true,
                (Owner::Doubted(_), _) => false,
                (Owner::Person(person, _), Some(account)) => {
                    people.list[*person].id == Some(account.id)
                }
                _ => true,
            };
            if let Some(prefix) = submission.feedback_prefix().filter(|_| is_safe) {
                paths.insert(format!("{prefix}{FILE_NAME}"), index);
            }
        }
        // Moodle needs only a name and a number, so it also takes reports on work from elsewhere.
        for (person, standing) in people.list.iter().zip(standings) {
            if let (Some(Platform::Moodle), Standing::Marked(row), Some(id)) =
                (people.platform, standing, person.id)
                && rows[*row].submission.platform != Some(Platform::Moodle)
            {
                let name = person.name.replace(['_', '/', '\\'], " ");
                paths.insert(
                    format!("{name}_{id}_assignsubmission_file/{FILE_NAME}"),
                    *row,
                );
            }
        }
        let mut is_sent = vec![false; rows.len()];
        paths.values().for_each(|&row| is_sent[row] = true);
        let unsent = rows.iter().zip(is_sent).filter(|it| !it.1);
        Feedback {
            left_out: unsent.map(|it| it.0.submission.source.clone()).collect(),
            paths,
        }
    }

    pub fn count(&self) -> usize {
        self.paths.len()
    }

    pub fn zip(&self, rows: &[Row], output: &Output) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, &row) in &self.paths {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&output.read_report(&rows[row].name)?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
