//! `teacher class`: grades everyone's work for one week, and writes the marks and the reports.

mod adjustments;
mod claims;
mod copies;
mod feedback;
mod gradebook;
mod identity;
mod independent;
pub mod intake;
pub mod mark;
pub mod marker;
mod name;
mod output;
mod page;
mod people;
mod progress;
mod results;
mod roster;
mod sheet;
pub mod table;

use crate::private::PrivateChecks;
use adjustments::{Adjustments, Class, Target};
use anyhow::{Context, Result, anyhow, ensure};
use course::{Answers, Course, Origin, Week};
use gradebook::Gradebook;
use identity::Owner;
use intake::{Submissions, Wanted};
use mark::Work;
use marker::Marker;
use output::{GRADEBOOK, Output};
use progress::Progress;
use results::Results;
use sandbox::Sandbox;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use table::Row;
use terminal::Outcome;

const EXAMPLES: &str = "\
Examples:
  teacher class week01 submissions/ --out marks
  teacher class 1 canvas.zip --out marks --seed 8191 --gradebook export.csv --column \"Lab 1\"";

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

    /// Scale the marks in the gradebook to its column's maximum
    #[arg(long, requires = "gradebook")]
    scale: bool,

    /// Your own list of students, which may say whose each submission is, and name their teams
    #[arg(long, value_name = "FILE.csv")]
    roster: Option<PathBuf>,

    /// A submission marks its whole team: by the roster, Moodle's groups or the archive's authors
    #[arg(long)]
    teams: bool,

    /// Grade each exercise among the solutions, so that a slip costs only its own points
    #[arg(long)]
    independent: bool,

    /// Run the students' code unconfined, with all of your rights
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let week = course.week(&args.week)?;
    let solutions = args
        .independent
        .then(|| solutions(course, week))
        .transpose()?;
    let gradebook = args
        .gradebook
        .as_deref()
        .map(|path| open_gradebook(path, week, args));
    let gradebook = gradebook.transpose()?;
    let people = gradebook
        .as_ref()
        .map(Gradebook::people)
        .unwrap_or_default();
    let (people, roster_warnings) = match &args.roster {
        Some(path) => roster::read(path, people)?,
        None => (people, Vec::new()),
    };
    let ours = [
        Some(&args.out),
        args.gradebook.as_ref(),
        args.roster.as_ref(),
    ];
    let ours: Vec<&Path> = ours.into_iter().flatten().map(PathBuf::as_path).collect();
    let mut submissions = Submissions::open(&args.submissions, &ours, &people)?;
    let owners = identity::owners(&people, &submissions.list, args.teams);
    for (submission, owner) in submissions.list.iter_mut().zip(&owners) {
        submission.late |= match owner {
            Owner::Person(person, _) => people.list[*person].is_late,
            Owner::Team(team) => team.iter().all(|&it| people.list[it].is_late),
            Owner::Unknown(_) | Owner::Doubted(_) => false,
        };
    }
    let class = Class {
        submissions: &submissions.list,
        owners: &owners,
        people: &people,
        max_score: table::max_score(week),
    };
    let adjustments = Adjustments::read(&args.out, &class)?;

    // Named after the output, so that the next run clears what an interrupted one left.
    let out = std::path::absolute(&args.out)?;
    let work = course.cache_folder().join(format!(
        "class-{}",
        &output::digest(&[out.as_os_str().as_encoded_bytes()])[..16]
    ));
    let sandbox = (!args.no_sandbox)
        .then(|| confine(course, args, &work))
        .transpose()?;
    let output = Output::open(&args.out, week, &submissions.list)?;
    let checks = PrivateChecks::of(course, week, args.seed, false)?;
    if let Some(notice) = &checks.notice {
        terminal::write_out(&format!("{notice}\n"))?;
    }
    let private = checks.applied_to(week)?;
    let mut marker = Marker::new(course, &private.week, args.seed, &work, sandbox)?;
    if let Some(solutions) = solutions {
        marker.make_independent(solutions);
    }

    let wanted = Wanted::new(course, week);
    let rows = on_all_cores(submissions.list.len(), |index| {
        let submission = &submissions.list[index];
        let mut mark = marker.mark(submissions.read(submission, &wanted), Some(&output))?;
        mark.problems
            .splice(0..0, submission.problems.iter().cloned());
        mark.adjustment = adjustments.of(Target::Submission(index)).cloned();
        output.write_reports(index, submission, &mark)?;
        Ok(Row::new(week, submission, &output.names[index], mark))
    })?;

    let mut results = Results {
        week,
        args,
        rows,
        people,
        owners,
        adjustments,
        roster_warnings,
    };
    if args.teams && results.people.list.is_empty() {
        results.people = claims::people_from_authors(&results.rows);
        results.owners = identity::owners(&results.people, &submissions.list, true);
    }
    let summary = results.write(course.title(), gradebook, &output)?;
    terminal::write_out(&terminal::visible(&summary))?;
    Ok(Outcome::Done)
}

fn solutions(course: &Course, week: &Week) -> Result<Answers> {
    let solutions = course.answers(week, Origin::Solutions).ok();
    let whole = solutions.filter(|it| it.files.iter().all(|file| file.text().is_some()));
    whole.with_context(|| {
        format!("--independent needs every file of solutions/{}. Grade in the teacher's copy of the course", week.name)
    })
}

fn open_gradebook(path: &Path, week: &Week, args: &Args) -> Result<Gradebook> {
    let filled_in = args.out.join(GRADEBOOK).canonicalize().ok();
    ensure!(
        filled_in.is_none() || filled_in != path.canonicalize().ok(),
        "{} is where the filled-in copy goes. Move or rename the exported sheet",
        path.display()
    );
    let options = gradebook::Options {
        column: args.column.as_deref(),
        week: &week.name,
        max_score: table::max_score(week),
        is_scaled: args.scale,
    };
    Gradebook::open(path, &options)
}

fn confine(course: &Course, args: &Args, work: &Path) -> Result<Sandbox> {
    sandbox::full(work, &[course.root(), &args.submissions, &args.out]).map_err(|error| {
        anyhow!(
            "there is no sandbox for the students' code: {error:#}. Grade on a recent Linux, or give \
             --no-sandbox to run their code with all of your rights (see docs/sandbox.md)"
        )
    })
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
