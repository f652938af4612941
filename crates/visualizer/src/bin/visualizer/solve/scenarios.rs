//! `grader solve MAP --scen FILE`: the student's route lengths against a benchmark's published lengths.

use crate::weeks::{view_sets, week_with};
use anyhow::{Context, Result};
use grading::Status;
use lab::Lab;
use mapfile::{Map, Scenario};
use report::Layout;
use runner::Call;
use std::io::IsTerminal;
use std::path::Path;
use terminal::Outcome;
use visualizer::{Benchmark, Recorder};

/// Published lengths may be rounded to two places.
const TOLERANCE: f64 = 0.01;
/// How many searches share one copy of the map, and one start of the student's program.
const BATCH: usize = 16;
const MOST_MISMATCHES_SHOWN: usize = 5;
const NO_BENCHMARK: &str = "No week of this course runs a Moving AI scenario file";

/// The first week's benchmark, with the name of its views.
fn benchmark() -> Option<(&'static str, &'static Benchmark)> {
    view_sets().find_map(|(name, views)| Some((name, views.benchmark.as_ref()?)))
}

pub fn help() -> &'static str {
    benchmark().map_or(NO_BENCHMARK, |(_, benchmark)| benchmark.help)
}

pub fn run(lab: &Lab, map: Map, file: &Path) -> Result<Outcome> {
    let scenarios = mapfile::load_scenarios(file, &map.grid)?;
    let (views, benchmark) = benchmark().context(NO_BENCHMARK)?;
    let week = week_with(&lab.course, views)?;
    if !lab.is_unlocked(week)? || !can_run(lab, week, benchmark.exercise)? {
        return Ok(Outcome::NotYet);
    }
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &answers, map);
    let mut progress = Progress::new(scenarios.len());
    let mut mismatches = Vec::new();
    for batch in scenarios.chunks(BATCH) {
        let lengths = lengths(&mut recorder, benchmark, batch, &mut progress)?;
        let answers = batch.iter().zip(lengths);
        mismatches.extend(answers.filter(|(scenario, length)| !matches(scenario, *length)));
        progress.advance(batch.len(), mismatches.len());
    }
    progress.erase();
    terminal::write_out(&summary(scenarios.len(), &mismatches))?;
    Ok(Outcome::done_if(mismatches.is_empty()))
}

/// An upgrade is no part of the lock, so it may be unwritten or broken. If so, shows its report.
/// One that only gives wrong answers is run: counting them is what the benchmark is for.
fn can_run(lab: &Lab, week: &course::Week, name: &str) -> Result<bool> {
    let verdict = lab.grade(week)?;
    let Some(exercise) = verdict.exercise(&week.exercise(name)?.id) else {
        return Ok(false);
    };
    let can_run = match &exercise.status {
        Status::Passed => true,
        Status::Failed(failure) => failure.cause() == grading::Cause::WrongAnswer,
        Status::NotStarted { .. } | Status::Unfinished(_) | Status::Blocked { .. } => false,
    };
    if !can_run {
        let layout = Layout::for_stderr(Some(&lab.invocation()));
        let heading = layout.bold(&format!(
            "--scen runs the upgrade {name}, which is not ready."
        ));
        terminal::write_err(&format!(
            "{heading}\n\n{}\n",
            report::exercise(&verdict, exercise, &layout)
        ));
    }
    Ok(can_run)
}

fn lengths(
    recorder: &mut Recorder,
    benchmark: &Benchmark,
    batch: &[Scenario],
    progress: &mut Progress,
) -> Result<Vec<Option<f64>>> {
    let ends: Vec<_> = batch
        .iter()
        .map(|scenario| (scenario.start, scenario.goal))
        .collect();
    let call = Call::new(benchmark.call).arg(&recorder.map.grid).arg(&ends);
    match (recorder.call::<Vec<_>>(benchmark.exercise, call), batch) {
        (Ok(lengths), _) => {
            anyhow::ensure!(
                lengths.len() == batch.len(),
                "the view bridge lost an answer"
            );
            Ok(lengths)
        }
        (Err(error), [scenario]) => {
            progress.erase();
            terminal::write_err(&format!("Stopped at {}.\n", described(scenario)));
            Err(error)
        }
        // The limits are meant for one search, and a failure should name its line.
        (Err(_), _) => {
            let singly = batch
                .chunks(1)
                .map(|one| lengths(recorder, benchmark, one, progress));
            Ok(singly.collect::<Result<Vec<_>>>()?.concat())
        }
    }
}

fn matches(scenario: &Scenario, length: Option<f64>) -> bool {
    match (scenario.length, length) {
        (Some(published), Some(length)) => (published - length).abs() <= TOLERANCE,
        (published, length) => published.is_none() && length.is_none(),
    }
}

fn described(
    Scenario {
        line, start, goal, ..
    }: &Scenario,
) -> String {
    format!(
        "line {line}, from {},{} to {},{}",
        start.0, start.1, goal.0, goal.1
    )
}

fn summary(total: usize, mismatches: &[(&Scenario, Option<f64>)]) -> String {
    let shown =
        |length: Option<f64>| length.map_or("no route".into(), |length| format!("{length:.3}"));
    let mut text = String::new();
    for &(scenario, length) in mismatches.iter().take(MOST_MISMATCHES_SHOWN) {
        let (published, yours) = (shown(scenario.length), shown(length));
        text += &format!(
            "✗ {}: published {published}, yours {yours}\n",
            described(scenario)
        );
    }
    if let Some(more @ 1..) = mismatches.len().checked_sub(MOST_MISMATCHES_SHOWN) {
        text += &format!("  and {more} more\n");
    }
    let matched = total - mismatches.len();
    text + &format!("{matched} of {total} match the published length, within {TOLERANCE}.\n")
}

/// On standard error: one line that is rewritten on a terminal, and elsewhere a line for each tenth.
struct Progress {
    done: usize,
    total: usize,
    in_place: bool,
    /// How long the line on the terminal is.
    width: usize,
}

impl Progress {
    fn new(total: usize) -> Progress {
        Progress {
            done: 0,
            total,
            in_place: std::io::stderr().is_terminal(),
            width: 0,
        }
    }

    fn advance(&mut self, count: usize, mismatches: usize) {
        let (done, total) = (self.done + count, self.total);
        let line = format!("{done} of {total} run, {} match", done - mismatches);
        if self.in_place {
            terminal::write_err(&format!("\r{line}"));
            self.width = line.len();
        } else if done * 10 / total > self.done * 10 / total {
            terminal::write_err(&format!("{line}\n"));
        }
        self.done = done;
    }

    fn erase(&mut self) {
        if self.width > 0 {
            terminal::write_err(&format!(
                "\r{}\r",
                " ".repeat(std::mem::take(&mut self.width))
            ));
        }
    }
}
