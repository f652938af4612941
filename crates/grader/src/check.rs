//! `grader` and `grader check`: grade, and report.

use crate::Lab;
use anyhow::Result;
use course::Week;
use grading::WeekVerdict;
use report::Outcome;
use std::io::{self, IsTerminal};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  grader check 7\n  grader check --format junit > results.xml")]
pub struct Args {
    /// Such as week07, 07 or 7 [default: every week]
    week: Option<String>,

    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let weeks = lab.course.week_or_all(args.week.as_deref())?;
    let verdicts = weeks.iter().map(|week| lab.grade(week));
    let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
    report::write_out(&match args.format {
        Format::Json => report::json(&verdicts),
        Format::Junit => report::junit(&verdicts),
        Format::Text => as_text(lab, &verdicts),
    })?;
    Ok(Outcome::done_if(
        verdicts.iter().all(WeekVerdict::is_unlocked),
    ))
}

/// Every week's progress, but only one exercise in full.
fn as_text(lab: &Lab, verdicts: &[WeekVerdict]) -> String {
    let layout = lab.layout();
    let current = &lab.course.current_week().name;
    let unfinished = verdicts.iter().filter(|verdict| verdict.next().is_some());
    let in_full = unfinished.min_by_key(|verdict| verdict.week != *current);
    let in_full = in_full.or(verdicts.first().filter(|_| verdicts.len() == 1));
    let others = verdicts.iter().filter(|&verdict| Some(verdict) != in_full);
    let mut parts = Vec::from_iter(others.map(|verdict| report::progress(verdict, &layout)));
    parts.extend(in_full.map(|verdict| report::text(verdict, &layout)));
    parts.join("\n")
}

/// A line for each week, then one week's report, then its visualizer if it passes.
pub fn home(lab: &Lab, week: Option<&str>) -> Result<Outcome> {
    let current = lab.course.week_or_current(week)?;
    let grade = |week: &Week| {
        let answers = lab.answers(week)?;
        match week.name == current.name || answers.is_started(week) {
            true => lab.grade_with(lab.runner()?, week, &answers),
            false => Ok(WeekVerdict::not_started(week, &answers)),
        }
    };
    let weeks = lab.course.weeks();
    let verdicts = weeks.iter().map(grade).collect::<Result<Vec<_>>>()?;
    let position = weeks.iter().position(|week| week.name == current.name);
    let (verdict, layout) = (&verdicts[position.unwrap_or(0)], lab.layout());
    let overview = report::overview(&verdicts, &current.name, &layout);
    report::write_out(&format!("{overview}\n{}", report::text(verdict, &layout)))?;
    if !verdict.is_unlocked() {
        return Ok(Outcome::NotYet);
    }
    if let Some(next) = verdicts.iter().find(|verdict| !verdict.is_unlocked()) {
        report::write_out(&report::command("Next:", "", &next.week, &layout))?;
    }
    if verdict.has_views && io::stdin().is_terminal() && io::stdout().is_terminal() {
        crate::view::open(lab, current)?;
    }
    Ok(Outcome::Done)
}
