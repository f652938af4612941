//! `grader` and `grader check`: grade, and report.

use crate::Lab;
use crate::arguments::{self, week_in};
use anyhow::Result;
use clap::{Arg, ArgMatches, Command};
use course::Week;
use grading::WeekVerdict;
use std::io::{self, IsTerminal};
use terminal::Outcome;

pub fn command() -> Command {
    let format = Arg::new("format").long("format").value_name("FORMAT");
    Command::new("check")
        .about("Grade one week or all of them, and open nothing")
        .arg(arguments::week("every week"))
        .arg(
            format
                .value_parser(["text", "json", "junit"])
                .default_value("text"),
        )
        .after_help("Examples:\n  grader check WEEK\n  grader check --format junit > results.xml")
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let current = lab.week_or_current(week_in(args))?;
    let weeks = if week_in(args).is_some() {
        vec![current]
    } else {
        lab.mention_drafts();
        lab.weeks()
    };
    // A fault in one week's checks is an error, but only once the others are reported.
    let (mut verdicts, mut fault) = (Vec::new(), Ok(()));
    for week in weeks {
        match lab.grade(week) {
            Ok(verdict) => verdicts.push(verdict),
            Err(error) => fault = fault.and(Err(error)),
        }
    }
    if verdicts.is_empty() {
        return fault.map(|()| Outcome::Done);
    }
    terminal::write_out(&match args.get_one("format").map(String::as_str) {
        Some("json") => report::json(&verdicts),
        Some("junit") => report::junit(&verdicts, lab.course.title()),
        _ => as_text(lab, &verdicts, &current.name),
    })?;
    fault?;
    Ok(Outcome::done_if(
        verdicts.iter().all(WeekVerdict::is_unlocked),
    ))
}

/// Every week's progress, but only one exercise in full.
fn as_text(lab: &Lab, verdicts: &[WeekVerdict], current: &str) -> String {
    let layout = lab.layout();
    let unfinished = verdicts.iter().filter(|verdict| verdict.next().is_some());
    let in_full = unfinished.min_by_key(|verdict| verdict.week != current);
    let in_full = in_full.or(verdicts.first().filter(|_| verdicts.len() == 1));
    let others = verdicts.iter().filter(|&verdict| Some(verdict) != in_full);
    let mut parts: Vec<_> = others
        .map(|verdict| report::progress(verdict, &layout))
        .collect();
    parts.extend(in_full.map(|verdict| report::text(verdict, &layout)));
    parts.join("\n")
}

/// A line for each week, then one week's report, then its view if it passes.
pub fn home(lab: &Lab, week: Option<&str>) -> Result<Outcome> {
    let current = lab.week_or_current(week)?;
    let grade = |week: &Week| {
        let answers = lab.answers(week)?;
        if week.name == current.name || answers.is_started(week) {
            lab.grade_answers(week, &answers)
        } else {
            Ok(WeekVerdict::not_started(week, &answers))
        }
    };
    let mut verdicts = Vec::new();
    let mut left_out = lab.course.drafts_left_out();
    for week in lab.weeks() {
        match grade(week) {
            Ok(verdict) => verdicts.push(verdict),
            Err(error) if week.name == current.name => return Err(error),
            Err(error) => left_out += &course::left_out(&week.name, &error),
        }
    }
    terminal::write_err(&terminal::visible(&left_out));
    let position = verdicts.iter().position(|it| it.week == current.name);
    let (verdict, layout) = (&verdicts[position.unwrap_or(0)], lab.layout());
    let overview = report::overview(&verdicts, &current.name, &layout);
    terminal::write_out(&format!("{overview}\n{}", report::text(verdict, &layout)))?;
    if !verdict.is_unlocked() {
        return Ok(Outcome::NotYet);
    }
    if let Some(next) = verdicts.iter().find(|verdict| !verdict.is_unlocked()) {
        terminal::write_out(&report::command("Next:", "", &next.week, &layout))?;
    }
    if verdict.has_views && io::stdin().is_terminal() && io::stdout().is_terminal() {
        return crate::view::finish_with(lab, current);
    }
    Ok(Outcome::Done)
}
