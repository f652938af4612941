//! Fills in the marks on a sheet that the teacher exported from Canvas or Moodle.

mod layout;
mod sheet;

use super::intake::{ProblemKind, Submission};
use super::table::Row;
use anyhow::{Context, Result, bail, ensure};
use layout::Layout;
use sheet::Sheet;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    mark_column: usize,
    /// The index in the sheet of each student's row, by their number.
    rows: BTreeMap<u64, usize>,
}

pub struct Filled {
    pub bytes: Vec<u8>,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Gradebook {
    pub fn open(path: &Path, column: Option<&str>, week: &str) -> Result<Gradebook> {
        Self::read(path, column, week)
            .with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    fn read(path: &Path, column: Option<&str>, week: &str) -> Result<Gradebook> {
        let (layout, sheet) = Sheet::readings(path)?
            .find_map(|sheet| Some((Layout::find(&sheet)?, sheet)))
            .context(
                "it has neither Canvas's columns Student and ID, nor Moodle's column Identifier. \
             Export Canvas's gradebook, or download the assignment's grading worksheet from Moodle",
            )?;
        let mark_column = layout.mark_column(&sheet.rows[layout.header], column, week)?;
        let mut rows = BTreeMap::new();
        for (index, row) in sheet.rows.iter().enumerate().skip(layout.header + 1) {
            if let Some(id) = layout.id(row)?
                && let Some(earlier) = rows.insert(id, index)
            {
                bail!(
                    "lines {} and {} are both for student {id}. Remove one",
                    sheet.rows[earlier].line,
                    row.line
                );
            }
        }
        ensure!(!rows.is_empty(), "it lists no students");
        Ok(Gradebook {
            sheet,
            layout,
            mark_column,
            rows,
        })
    }

    /// Writes each score in its student's row. A row is left as it was wherever there is doubt.
    pub fn fill(mut self, rows: &[Row], max_score: u32) -> Result<Filled> {
        let mut warnings = Vec::new();
        let names = self.rows_by_name();
        let mut claims: BTreeMap<usize, Vec<(&Submission, u32)>> = BTreeMap::new();
        for &Row {
            submission,
            score,
            ref problems,
            ..
        } in rows
        {
            if problems
                .iter()
                .any(|problem| problem.kind == ProblemKind::Ungraded)
            {
                warnings.push(format!(
                    "{} is left out, because it could not be graded",
                    submission.source
                ));
                continue;
            }
            match self.row_of(submission, &names) {
                Ok(row) => claims.entry(row).or_default().push((submission, score)),
                Err(why) => warnings.push(format!(
                    "{} ({score}) is not in it: {why}",
                    submission.source
                )),
            }
        }
        let mut filled = 0;
        for (row, claims) in claims {
            let (first, score) = claims[0];
            let row = &mut self.sheet.rows[row];
            if let Some((other, other_score)) = claims.iter().find(|claim| claim.1 != score) {
                warnings.push(format!(
                    "line {} is left as it was: both {} ({score}) and {} ({other_score}) belong there",
                    row.line, first.source, other.source
                ));
            } else {
                row.set(self.mark_column, score.to_string());
                filled += 1;
            }
        }
        if let Some(maximum) = self.layout.maximum(&self.sheet, self.mark_column)
            && maximum.is_finite()
            && maximum != f64::from(max_score)
        {
            warnings.push(format!(
                "the marks are out of {max_score}, but the assignment is out of {maximum}. Change its maximum before you import them"
            ));
        }
        let title = self.sheet.rows[self.layout.header].text(self.mark_column);
        let summary = format!(
            "{filled} of {} students marked under {title:?}",
            self.rows.len()
        );
        self.sheet.rows.drain(..self.layout.header);
        Ok(Filled {
            bytes: self.sheet.to_bytes()?,
            summary,
            warnings,
        })
    }

    fn row_of(
        &self,
        submission: &Submission,
        names: &BTreeMap<String, BTreeSet<usize>>,
    ) -> Result<usize, String> {
        let platform = self.layout.platform;
        match submission.account {
            Some(account) if account.platform != platform => Err(format!(
                "it is from {:?}, and the sheet from {platform:?}",
                account.platform
            )),
            Some(account) => self
                .rows
                .get(&account.id)
                .copied()
                .ok_or_else(|| format!("no row has the number {}", account.id)),
            None => {
                let rows = names.get(&name_key(&submission.student));
                match rows.into_iter().flatten().collect::<Vec<_>>()[..] {
                    [&row] => Ok(row),
                    [] => Err("no row has that name, login or address".to_owned()),
                    _ => Err("several rows have that name".to_owned()),
                }
            }
        }
    }

    /// For submissions that carry no number: the rows in which each name, login or address stands.
    fn rows_by_name(&self) -> BTreeMap<String, BTreeSet<usize>> {
        let columns = self
            .layout
            .name_columns(&self.sheet.rows[self.layout.header]);
        let mut names: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for &row in self.rows.values() {
            for &column in &columns {
                let text = self.sheet.rows[row].text(column);
                let login = text.split('@').next().unwrap_or_default();
                for key in [name_key(&text), name_key(login)]
                    .into_iter()
                    .filter(|key| !key.is_empty())
                {
                    names.entry(key).or_default().insert(row);
                }
            }
        }
        names
    }
}

/// Makes "Family, Given" and "given_family" the same.
fn name_key(name: &str) -> String {
    let name = match name.split_once(',') {
        Some((family, given)) => format!("{given} {family}"),
        None => name.to_owned(),
    };
    name.to_lowercase()
        .replace('_', " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
