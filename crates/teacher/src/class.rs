//! `teacher class`: grades everyone's work for one week, and writes the marks and the reports.

mod progress;

use crate::{proof, seed};
use ::class::{Class, Marker, Options, PrivateRounds, Scaling, Work};
use anyhow::{Context, Result, anyhow, ensure};
use authoring::private::PrivateChecks;
use course::{Answers, Course, Origin, Week};
use progress::Progress;
use sandbox::Sandbox;
use std::path::{Path, PathBuf};
use terminal::Outcome;

const EXAMPLES: &str = "\
Examples:
  teacher class week01 submissions/ --out marks
  teacher class 1 canvas.zip --out marks --gradebook export.csv --column \"Lab 1\"";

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

    /// The number from which the private inputs are made [default: that in solutions/seed.toml]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// Grade by the students' own check alone, with no private inputs or hidden checkpoints
    #[arg(long, conflicts_with_all = ["seed", "show_hidden"])]
    public: bool,

    /// Let a report show the hidden checkpoint that fails
    #[arg(long)]
    show_hidden: bool,

    /// A sheet exported from Canvas or Moodle. A copy with the marks filled in goes to DIR
    #[arg(long, value_name = "FILE.csv")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks [default: the only one that fits]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Scale the marks in the gradebook to its column's maximum
    #[arg(long, requires = "gradebook")]
    scale: bool,

    /// Enter the marks as they are, though the column has another maximum
    #[arg(long, requires = "gradebook", conflicts_with = "scale")]
    no_scale: bool,

    /// Your own list of students, which may say whose each submission is, and name their teams
    #[arg(long, value_name = "FILE.csv")]
    roster: Option<PathBuf>,

    /// A submission marks its whole team: by the roster, Moodle's groups or the archive's authors
    #[arg(long)]
    teams: bool,

    /// Grade each exercise among the solutions, so that a slip costs only its own points
    #[arg(long)]
    independent: bool,

    /// Go on though submissions of the last run are gone. Their results move to DIR/earlier/
    #[arg(long)]
    drop_missing: bool,

    /// Run the students' code unconfined, with all of your rights
    #[arg(long)]
    no_sandbox: bool,
}

impl Args {
    fn options(&self) -> Options {
        Options {
            submissions: self.submissions.clone(),
            out: self.out.clone(),
            gradebook: self.gradebook.clone(),
            column: self.column.clone(),
            scaling: match (self.scale, self.no_scale) {
                (true, _) => Scaling::ToMaximum,
                (_, true) => Scaling::Never,
                _ => Scaling::Refuse,
            },
            roster: self.roster.clone(),
            has_teams: self.teams,
            drops_missing: self.drop_missing,
        }
    }
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let week = course.week(&args.week)?;
    let solutions = if args.independent {
        Some(solutions(course, week)?)
    } else {
        None
    };
    let has_solutions = proof::has_solutions(course, week);
    ensure!(
        has_solutions || args.public,
        "the private inputs are made from solutions/{}, which is not here. Grade in the teacher's \
         copy of the course, or give --public to grade by the students' own check, which a table \
         of its answers can pass",
        week.name
    );
    let options = args.options();
    let class = Class::open(course, week, &options)?;

    // Named after the output, so that the next run clears what an interrupted one left.
    let out = args.out.canonicalize()?;
    let name = ::class::digest(&[out.as_os_str().as_encoded_bytes()]);
    let work = course.cache_folder().join(format!("class-{}", &name[..16]));
    let sandbox = if args.no_sandbox {
        None
    } else {
        Some(confine(course, args, &work)?)
    };
    let grader = proof::grader(course, sandbox)?;

    let seed = if args.public {
        None
    } else {
        Some(seed::choose(course, args.seed, class.earlier_seed())?)
    };
    let number = seed.map(|seed| seed.number);
    let checks = if has_solutions {
        proof::prove(course, week, &grader, number, &work)?
    } else {
        PrivateChecks::default()
    };
    let mut private = checks.applied_to(week)?;
    private.week.hidden.is_secret = !args.show_hidden;
    let rounds = number.map(|seed| PrivateRounds {
        week: &private.week,
        seed,
        shows_cases: true,
    });
    let mut marker = Marker::new(week, grader, rounds, &work)?;
    if let Some(solutions) = solutions {
        marker.make_independent(solutions);
    }
    let progress = Progress::start(class.submission_count());
    let on_each = move |work| progress.advance(work == Work::Graded);
    terminal::write_out(&terminal::visible(&class.grade(&marker, seed, on_each)?))?;
    if seed.is_some() {
        terminal::write_out(&private.warning()?)?;
    }
    Ok(Outcome::Done)
}

fn solutions(course: &Course, week: &Week) -> Result<Answers> {
    let solutions = course.answers(week, Origin::Solutions).ok();
    let whole = solutions.filter(|it| it.files.iter().all(|file| file.text().is_some()));
    whole.with_context(|| {
        format!("--independent needs every file of solutions/{}. Grade in the teacher's copy of the course", week.name)
    })
}

fn confine(course: &Course, args: &Args, work: &Path) -> Result<Sandbox> {
    sandbox::full(work, &[course.root(), &args.submissions, &args.out]).map_err(|error| {
        anyhow!(
            "there is no sandbox for the students' code: {error:#}. Grade on a recent Linux, or give \
             --no-sandbox to run their code with all of your rights (see docs/teacher/sandbox.md)"
        )
    })
}
