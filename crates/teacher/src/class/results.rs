//! Writes what is about the whole class, once everyone is graded, and sums it up for the terminal.

use super::adjustments::{self, Adjustments, Target};
use super::claims::{Claims, Standing};
use super::feedback::Feedback;
use super::gradebook::{Entry, Gradebook};
use super::identity::Owner;
use super::intake::{ProblemKind, one_line};
use super::mark::Work;
use super::name::{Name, without_accents};
use super::output::{ANSWERS, FEEDBACK, GRADEBOOK, GRADES, Output, PAGE, REPORTS};
use super::page::{self, Note};
use super::people::People;
use super::table::{self, Row};
use super::{Args, copies};
use anyhow::Result;
use course::Week;
use terminal::counted;

/// How many lines of a list the terminal gets. The page has them all.
const SHOWN_LINES: usize = 10;
const FAILURES_IN_COMMENT: usize = 3;

pub struct Results<'a> {
    pub week: &'a Week,
    pub args: &'a Args,
    /// One for each submission.
    pub rows: Vec<Row<'a>>,
    /// One for each submission.
    pub owners: Vec<Owner>,
    pub people: People,
    pub adjustments: Adjustments,
    pub roster_warnings: Vec<String>,
}

impl<'a> Results<'a> {
    pub fn write(
        self,
        title: &str,
        gradebook: Option<Gradebook>,
        output: &Output,
    ) -> Result<String> {
        let Results {
            week,
            args,
            rows,
            people,
            owners,
            ..
        } = &self;
        let Claims {
            standings,
            warnings,
        } = Claims::settle(people, rows, owners, args.teams);
        let mut files = vec![
            (GRADES, "the marks".to_string()),
            (PAGE, "the class at a glance".to_string()),
            (REPORTS, "a report for each student".to_string()),
            (ANSWERS, "their code, a folder for each".to_string()),
            (
                adjustments::FILE,
                "for your own marks and comments".to_string(),
            ),
        ];
        let has_list = gradebook.is_some() || args.roster.is_some();
        let mut warnings = [
            self.roster_warnings.clone(),
            if has_list { warnings } else { Vec::new() },
        ]
        .concat();
        let entries = standings
            .iter()
            .enumerate()
            .map(|(person, it)| self.entry(person, it));
        if let Some(gradebook) = gradebook {
            let filled = gradebook.fill(people, entries.collect())?;
            output.write(GRADEBOOK, &filled.bytes)?;
            files.push((GRADEBOOK, filled.summary));
            warnings.extend(filled.warnings);
        } else {
            let unsettled = people.list.iter().zip(entries);
            warnings.extend(unsettled.filter_map(|(who, it)| {
                Some(format!("{} has no mark: {}", who.label(), it.err()?))
            }));
            let stale = "is from an earlier run. Give --gradebook to bring it up to date";
            files.extend(
                args.out
                    .join(GRADEBOOK)
                    .exists()
                    .then(|| (GRADEBOOK, stale.to_string())),
            );
        }

        let feedback = Feedback::new(people, rows, owners, &standings);
        let mut unsent = Vec::new();
        if feedback.count() == 0 {
            output.remove(FEEDBACK);
        } else {
            output.write(FEEDBACK, &feedback.zip(rows, output)?)?;
            files.push((
                FEEDBACK,
                format!("{}, to upload", counted(feedback.count(), "report")),
            ));
            unsent = feedback.left_out;
        }

        let absent = people
            .list
            .iter()
            .zip(&standings)
            .filter(|it| has_list && *it.1 == Standing::NoSubmission);
        let list = if args.gradebook.is_some() {
            "gradebook"
        } else {
            "roster"
        };
        let notes = [
            Note::new(&format!("About the {list}"), warnings),
            Note::new("No submission", absent.map(|it| it.0.label()).collect()),
            Note::new("Not in feedback.zip, so send these by hand", unsent),
            Note::new(
                "The same code, apart from comments and spacing",
                copies::identical(week, rows),
            ),
            Note::new(
                "Archives that name another author",
                copies::other_authors(people, rows, owners),
            ),
            Note::new(
                "Your own marks and comments",
                self.adjustments.listed.clone(),
            ),
        ];
        let students = self.rows_with_members(&standings);
        output.write(GRADES, &table::csv(week, &students)?)?;
        output.write(PAGE, page::class(title, week, &students, &notes).as_bytes())?;
        output.remove_stale()?;

        let mut text = self.counts();
        for note in notes[1..].iter().filter(|it| !it.lines.is_empty()) {
            text += &format!("{}:\n{}", note.title, shortened(&note.lines));
        }
        text.extend(
            files
                .iter()
                .map(|(name, what)| format!("  {}  {what}\n", args.out.join(name).display())),
        );
        text.extend(
            notes[0]
                .lines
                .iter()
                .map(|it| format!("{list}: {}\n", one_line(it, 1000))),
        );
        Ok(text)
    }

    fn entry(&self, person: usize, standing: &Standing) -> Result<Entry, String> {
        let own = self.adjustments.of(Target::Person(person));
        let own_mark = own.and_then(|it| it.mark);
        let mut entry = match standing {
            Standing::Unsettled(why) if own_mark.is_none() => return Err(why.clone()),
            Standing::Marked(row) => self.entry_of(&self.rows[*row]),
            _ => Entry::default(),
        };
        if let Some(own) = own {
            entry.is_for_unusable &= own_mark.is_none();
            entry.mark = own_mark.or(entry.mark);
            entry.comment = format!("{} {}", own.comment, entry.comment)
                .trim()
                .to_string();
        }
        Ok(entry)
    }

    fn entry_of(&self, row: &Row) -> Entry {
        let is_unusable = row.work == Work::None || (row.score == 0 && row.has(ProblemKind::Empty));
        let mut parts: Vec<_> = row.adjustment.iter().map(|it| it.comment.clone()).collect();
        parts.extend(
            row.problems
                .iter()
                .filter(|_| is_unusable)
                .map(|it| format!("({it})")),
        );
        parts.extend(
            row.failures(self.week)
                .into_iter()
                .take(FAILURES_IN_COMMENT),
        );
        Entry {
            mark: Some(row.mark()),
            is_for_unusable: is_unusable && !row.is_adjusted(),
            comment: parts.join(" ").trim().to_string(),
        }
    }

    /// With `--teams`, each member has a row, and one that only stood for a team is gone.
    fn rows_with_members(&self, standings: &[Standing]) -> Vec<Row<'a>> {
        let mut rows: Vec<_> = self.rows.iter().cloned().map(Some).collect();
        for (index, standing) in standings.iter().enumerate().filter(|_| self.args.teams) {
            let &Standing::Marked(at) = standing else {
                continue;
            };
            let (person, row) = (&self.people.list[index], &self.rows[at]);
            let has_row = match self.owners[at] {
                Owner::Person(own, _) => own == index,
                Owner::Team(_) => {
                    rows[at] = None;
                    false
                }
                _ => Name::new(&row.student).agrees_with(&Name::new(&person.name)),
            };
            let adjustment = self
                .adjustments
                .of(Target::Person(index))
                .or(row.adjustment.as_ref());
            rows.push((!has_row).then(|| Row {
                student: one_line(
                    &if person.name.is_empty() {
                        person.label()
                    } else {
                        person.name.clone()
                    },
                    200,
                ),
                id: person.id,
                adjustment: adjustment.cloned(),
                ..row.clone()
            }));
        }
        let mut rows: Vec<Row> = rows.into_iter().flatten().collect();
        rows.sort_by_cached_key(|row| without_accents(&row.student));
        rows
    }

    fn counts(&self) -> String {
        let (rows, max_score) = (&self.rows, f64::from(table::max_score(self.week)));
        let count = |work| rows.iter().filter(|row| row.work == work).count();
        let mut text = format!(
            "{}: {} graded, {} already graded, {} unusable. {} with full marks.\n",
            counted(rows.len(), "submission"),
            count(Work::Graded),
            count(Work::Reused),
            count(Work::None),
            rows.iter().filter(|row| row.mark() >= max_score).count(),
        );
        let held_back = rows.iter().filter(|row| row.is_held_back).count();
        if held_back > 0 {
            text += &format!(
                "--independent could help {}, with work that is blocked by another exercise.\n",
                counted(held_back, "student")
            );
        }
        let troubled = table::needing_a_look(rows).into_iter();
        let troubled =
            troubled.map(|row| format!("{} ({}): {}", row.student, row.mark(), row.reason()));
        text + "\n" + &shortened(&troubled.collect::<Vec<_>>())
    }
}

/// Indented, and followed by an empty line.
fn shortened(lines: &[String]) -> String {
    let shown = lines.iter().take(SHOWN_LINES);
    let text: String = shown
        .map(|it| format!("  {}\n", one_line(it, 1000)))
        .collect();
    match lines.len().checked_sub(SHOWN_LINES) {
        Some(more @ 1..) => text + &format!("  … and {more} more, which the page lists\n\n"),
        _ if lines.is_empty() => text,
        _ => text + "\n",
    }
}
