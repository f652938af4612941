//! What the terminal says of a run: who needs a look, where the results are, and what to do next.

use crate::output::{FEEDBACK, SetAside};
use crate::page::Note;
use crate::register::{Student, needing_a_look};
use crate::score::{Score, max_score};
use crate::{Work, adjustments};
use course::Week;
use gradebook::one_line;
use std::fmt;
use std::path::Path;
use terminal::counted;

/// How many lines of a list the terminal gets.
const SHOWN_LINES: usize = 10;

pub struct Summary<'a> {
    week: &'a Week,
    out: &'a Path,
    scores: &'a [Score],
    students: &'a [Student<'a>],
    pub notes: Vec<Note>,
    /// The marks that differ from the last run's.
    pub changes: Vec<String>,
    /// Each name in the output folder, with what it is for.
    pub files: Vec<(&'static str, String)>,
    /// What goes back to the platform, in order.
    pub uploads: Vec<&'static str>,
    pub is_order_needed: bool,
    pub advice: Vec<&'static str>,
    /// Titled with the list of students that they are about.
    pub warnings: Note,
    pub set_aside: SetAside,
}

impl<'a> Summary<'a> {
    pub fn new(
        week: &'a Week,
        out: &'a Path,
        scores: &'a [Score],
        students: &'a [Student],
    ) -> Self {
        Summary {
            week,
            out,
            scores,
            students,
            notes: Vec::new(),
            changes: Vec::new(),
            files: Vec::new(),
            uploads: Vec::new(),
            is_order_needed: false,
            advice: Vec::new(),
            warnings: Note::new("", Vec::new()),
            set_aside: SetAside::default(),
        }
    }

    fn write_counts(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = |work| {
            self.scores
                .iter()
                .filter(|score| score.work == work)
                .count()
        };
        let marks = self
            .students
            .iter()
            .filter_map(|student| student.mark.value());
        writeln!(
            f,
            "{}: {} graded, {} already graded, {} unusable. {} with full marks.",
            counted(self.scores.len(), "submission"),
            count(Work::Graded),
            count(Work::Reused),
            count(Work::None),
            marks
                .filter(|&mark| mark >= f64::from(max_score(self.week)))
                .count(),
        )?;
        if let held_back @ 1.. = self
            .scores
            .iter()
            .filter(|score| score.is_held_back)
            .count()
        {
            writeln!(
                f,
                "--independent could help {}, with work that is blocked by another exercise.",
                counted(held_back, "student")
            )?;
        }
        writeln!(f)
    }

    fn write_set_aside(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let SetAside {
            folder: Some(folder),
            edited,
        } = &self.set_aside
        else {
            return Ok(());
        };
        writeln!(f, "  {}  what this run replaced", folder.display())?;
        if !edited.is_empty() {
            writeln!(
                f,
                "\nThese were edited by hand. They are written afresh, and your versions are in {}.\n\
                 For a mark or a comment to last, put it in {}.",
                folder.display(),
                self.out.join(adjustments::FILE).display()
            )?;
            write_some(f, edited, "")?;
        }
        Ok(())
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ON_PAGE: &str = ", which the page lists";
        self.write_counts(f)?;
        let troubled = needing_a_look(self.students).into_iter().map(|student| {
            let mark = student
                .mark
                .value()
                .map_or("no mark".to_owned(), |mark| mark.to_string());
            format!("{} ({mark}): {}", student.name, student.reason())
        });
        write_some(f, &troubled.collect::<Vec<_>>(), ON_PAGE)?;
        for note in self.notes.iter().filter(|note| !note.lines.is_empty()) {
            writeln!(f, "{}:", note.title)?;
            write_some(f, &note.lines, ON_PAGE)?;
        }
        if !self.changes.is_empty() {
            writeln!(f, "Marks that differ from the last run's:")?;
            write_some(f, &self.changes, "")?;
        }
        for (name, what) in &self.files {
            writeln!(f, "  {}  {what}", self.out.join(name).display())?;
        }
        self.write_set_aside(f)?;
        for line in &self.warnings.lines {
            writeln!(f, "{}: {}", self.warnings.title, one_line(line, 1000))?;
        }
        if self.is_order_needed && self.uploads.len() > 1 {
            write!(
                f,
                "\nUpload in this order: {}.",
                self.uploads.join(", then ")
            )?;
            if self.uploads.contains(&FEEDBACK) {
                write!(f, " After {FEEDBACK}, Moodle would import no mark.")?;
            }
            writeln!(f)?;
        }
        self.advice
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// Indented, and followed by an empty line. `rest` says where the others are.
fn write_some(f: &mut fmt::Formatter, lines: &[String], rest: &str) -> fmt::Result {
    for line in lines.iter().take(SHOWN_LINES) {
        writeln!(f, "  {}", one_line(line, 1000))?;
    }
    match lines.len().saturating_sub(SHOWN_LINES) {
        0 if lines.is_empty() => Ok(()),
        0 => writeln!(f),
        more => writeln!(f, "  … and {more} more{rest}\n"),
    }
}
