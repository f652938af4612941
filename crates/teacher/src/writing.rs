//! The arguments of the commands for writing a course, which `authoring` and `import` carry out.

use authoring::verify;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// The week's name or number [default: every week]
    pub week: Option<String>,
}

#[derive(clap::Args)]
pub struct NewWeekArgs {
    /// Such as week10: lower-case letters, digits and _
    pub name: String,
}

const IMPORT_EXAMPLES: &str = "\
Examples:
  teacher import ../rustlings
  teacher import ../rust/exercises/practice/leap

This compiles and runs the source's solutions and tests, so import only what you trust.
Exit status: 0 some exercises are in the course, 1 none could be taken, 2 wrong usage or a fault.";

#[derive(clap::Args)]
#[command(after_help = IMPORT_EXAMPLES)]
pub struct ImportArgs {
    /// A rustlings-format course, an Exercism exercise, or a folder of those exercises
    pub dir: PathBuf,

    /// For plain cargo crates: the folder that has their finished copies, at the same paths
    #[arg(long, value_name = "DIR2")]
    pub solutions: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// The week's name or number [default: every week]
    week: Option<String>,

    /// Try only the exercises, and the corpus entries, whose id, name or title contains this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,

    /// Leave out the corpus and the attacks, which take most of the time
    #[arg(long, conflicts_with_all = ["only", "show"])]
    no_corpus: bool,

    /// Leave out the attacks on the checks: tables of answers, and mutants of the solutions
    #[arg(long)]
    no_attacks: bool,

    /// Print the report that each mistake in the corpus gets
    #[arg(long)]
    show: bool,

    /// Trace each mistake in the corpus too, and see that it fails in the same way
    #[arg(long, conflicts_with = "no_corpus")]
    trace: bool,

    /// The seed of the generated inputs
    #[arg(long, default_value_t = authoring::PUBLIC_SEED)]
    seed: u64,
}

impl VerifyArgs {
    pub fn options(&self) -> verify::Options {
        verify::Options {
            week: self.week.clone(),
            only: self.only.clone(),
            no_corpus: self.no_corpus,
            no_attacks: self.no_attacks,
            show: self.show,
            trace: self.trace,
            seed: self.seed,
        }
    }
}
