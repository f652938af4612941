//! `teacher class`: grades everyone's work for one week, and writes the marks and the reports.

mod gradebook;
pub mod intake;
pub mod mark;
pub mod marker;
mod output;
mod page;
mod progress;
pub mod table;

use crate::private::PrivateChecks;
use crate::sandbox;
use anyhow::{Context, Result, anyhow, ensure};
use course::Course;
use gradebook::Gradebook;
use intake::{Submissions, Wanted};
use mark::Work;
use marker::Marker;
use output::{GRADEBOOK, GRADES, Output, PAGE, REPORTS};
use progress::Progress;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use table::Row;
use terminal::Outcome;

const EXAMPLES: &str = "\
Examples:
  teacher class week01 submissions/ --out marks
  teacher class 1 canvas.zip --out marks --seed 8191 --gradebook export.csv --column \"Lab 1\"";

/// How many submissions that need a look are named on the terminal.
const SHOWN_PROBLEMS: usize = 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The week's name or number
    week: String,

    /// A folder or zip with a folder, .zip or .tgz for each student, or a Canvas or Moodle download
    submissions: PathBuf,

    /// Where the marks and reports go. Give it again to grade only what is new
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// A private number, from which other inputs are made than the students have seen
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// A sheet exported from Canvas or Moodle. A copy with the marks filled in goes to DIR
    #[arg(long, value_name = "FILE.csv")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks [default: the only one that fits]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Run the students' code unconfined, with all of your rights
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let week = course.week(&args.week)?;
    let open_gradebook = |path: &PathBuf| {
        ensure!(
            path.canonicalize().ok().is_none_or(|path| args
                .out
                .join(GRADEBOOK)
                .canonicalize()
                .ok()
                != Some(path)),
            "{} is where the filled-in copy goes. Move or rename the exported sheet",
            path.display()
        );
        Gradebook::open(path, args.column.as_deref(), &week.name)
    };
    let gradebook = args.gradebook.as_ref().map(open_gradebook).transpose()?;
    let mut ours = vec![args.out.as_path()];
    ours.extend(args.gradebook.as_deref());
    let submissions = Submissions::open(&args.submissions, &ours)?;

    // Named after the output, so that the next run clears what an interrupted one left.
    let out = std::path::absolute(&args.out)?;
    let work = course.cache_folder().join(format!(
        "class-{}",
        &output::digest(&[out.as_os_str().as_encoded_bytes()])[..16]
    ));
    let confine = || {
        sandbox::full(&work, &[course.root(), &args.submissions, &args.out]).map_err(|error| {
            anyhow!(
                "there is no sandbox for the students' code: {error:#}. Grade on a recent Linux, or give \
                 --no-sandbox to run their code with all of your rights (see docs/sandbox.md)"
            )
        })
    };
    let sandbox = (!args.no_sandbox).then(confine).transpose()?;
    let output = Output::open(&args.out, week, &submissions.list)?;
    let checks = PrivateChecks::of(course, week, args.seed, false)?;
    if let Some(notice) = &checks.notice {
        terminal::write_out(&format!("{notice}\n"))?;
    }
    let private = checks.applied_to(week)?;
    let marker = Marker::new(course, &private.week, args.seed, &work, sandbox)?;

    let wanted = Wanted::new(course, week);
    let rows = on_all_cores(submissions.list.len(), |index| {
        let submission = &submissions.list[index];
        let mut mark = marker.mark(submissions.read(submission, &wanted), Some(&output))?;
        mark.problems
            .splice(0..0, submission.problems.iter().cloned());
        let report = output.write_reports(index, submission, &mark)?;
        Ok(Row::new(submission, report, mark))
    })?;

    output.write(GRADES, &table::csv(week, &rows)?)?;
    output.write(PAGE, page::html(course.title(), week, &rows).as_bytes())?;
    output.remove_stale()?;
    let mut text = summary(&rows, table::max_score(week));
    let mut list =
        |name: &str, what: &str| text += &format!("  {}  {what}\n", args.out.join(name).display());
    list(GRADES, "the marks");
    list(PAGE, "the class at a glance");
    list(REPORTS, "a report for each student");
    if let Some(gradebook) = gradebook {
        let filled = gradebook.fill(&rows, table::max_score(week))?;
        output.write(GRADEBOOK, &filled.bytes)?;
        list(GRADEBOOK, &filled.summary);
        text.extend(
            filled
                .warnings
                .iter()
                .map(|warning| format!("gradebook: {warning}\n")),
        );
    } else if args.out.join(GRADEBOOK).exists() {
        list(
            GRADEBOOK,
            "is from an earlier run. Give --gradebook to bring it up to date",
        );
    }
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}

/// Makes a row for each index below `count`, showing progress. The first error stops the work.
fn on_all_cores<'a>(
    count: usize,
    row_of: impl Fn(usize) -> Result<Row<'a>> + Sync,
) -> Result<Vec<Row<'a>>> {
    let next = AtomicUsize::new(0);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..cores.min(count) {
            let (sender, next, row_of) = (sender.clone(), &next, &row_of);
            scope.spawn(move || {
                let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&index| index < count);
                indices.try_for_each(|index| sender.send((index, row_of(index))).ok())
            });
        }
        drop(sender);
        let progress = Progress::start(count);
        let mut rows = Vec::new();
        for (index, row) in finished {
            let row = row
                .inspect_err(|_| next.store(count, Relaxed))
                .context("grading stopped")?;
            progress.advance(row.work == Work::Graded);
            rows.push((index, row));
        }
        rows.sort_by_key(|&(index, _)| index);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    })
}

fn summary(rows: &[Row], max_score: u32) -> String {
    let count = |work| rows.iter().filter(|row| row.work == work).count();
    let mut text = format!(
        "{} {}: {} graded, {} already graded, {} unusable. {} with full marks.\n\n",
        rows.len(),
        if rows.len() == 1 {
            "submission"
        } else {
            "submissions"
        },
        count(Work::Graded),
        count(Work::Reused),
        count(Work::None),
        rows.iter().filter(|row| row.score == max_score).count(),
    );
    let troubled = table::needing_a_look(rows);
    for row in troubled.iter().take(SHOWN_PROBLEMS) {
        text += &format!(
            "  {} ({}): {}\n",
            row.submission.student,
            row.score,
            row.reason()
        );
    }
    match troubled.len().checked_sub(SHOWN_PROBLEMS) {
        Some(more @ 1..) => text + &format!("  … and {more} more, which the page lists\n\n"),
        _ if troubled.is_empty() => text,
        _ => text + "\n",
    }
}
