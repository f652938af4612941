//! grades.csv: the register as a table.

use crate::output::REPORTS;
use crate::register::Student;
use crate::score::{columns, max_score};
use anyhow::Result;
use course::Week;

#[rustfmt::skip]
const HEADER: [&str; 9] = [
    "student", "score", "max_score", "reason", "late", "authors", "id", "source", "report",
];

pub fn csv(week: &Week, students: &[Student]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let exercises = columns(week).map(|exercise| exercise.id.as_str());
    writer.write_record(HEADER.into_iter().chain(exercises))?;
    for student in students {
        let submission = student.work.map(|work| work.submission);
        let authors = submission.map(|submission| submission.authors.join("; "));
        let fields = [
            as_text(&student.name),
            student.mark.to_string(),
            max_score(week).to_string(),
            as_text(&student.reason()),
            if student.is_late { "late" } else { "" }.to_owned(),
            as_text(&terminal::visible(&authors.unwrap_or_default())),
            student.id.map_or(String::new(), |id| id.to_string()),
            as_text(submission.map_or("", |submission| &submission.source)),
            format!("{REPORTS}/{}.txt", student.file_name),
        ];
        let points = (0..columns(week).count()).map(|column| match student.work {
            Some(work) => work.score.cells[column].points.to_string(),
            None => String::new(),
        });
        writer.write_record(fields.into_iter().chain(points))?;
    }
    Ok(writer.into_inner()?)
}

/// Keeps a spreadsheet from running the text as a formula, even one that splits cells at semicolons.
fn as_text(text: &str) -> String {
    let quoted = text.split(';').map(|part| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    });
    quoted.collect::<Vec<_>>().join(";")
}
