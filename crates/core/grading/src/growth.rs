//! Counts an answer's steps on inputs of rising size, and fails one in a slower class than was asked.

mod curve;
mod ladder;

pub use curve::Curve;
pub use ladder::{Ladder, sizes, usual_size};

use crate::failure::{Failure, Fault};
use anyhow::Result;
use checker::Diagnosis;
use course::{Answers, Exercise, Growth, Layout, Week};
use harness::steps::Counted;
use runner::{Accident, Limits, Program, Reach, Reply, Runner, Session, Uncounted};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

/// For one call. They take about a second.
const MAX_STEPS: u64 = 250_000_000;
const SAMPLES: u64 = 40;
/// Only a backstop, since steps end a call long before.
const CALL_CPU: Duration = Duration::from_secs(30);

/// The line on which most steps were spent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BusiestLine {
    /// From the course's root.
    pub file: String,
    pub number: u32,
    pub code: String,
    pub percent: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// With the curve that has the most steps.
    Within(Curve),
    Fails(Box<Failure>),
    /// This compiler cannot count steps, which fails nobody.
    Uncounted,
}

/// One answer, built for counting.
pub struct Counter<'a> {
    week: &'a Week,
    answers: &'a Answers,
    exercise: &'a Exercise,
    growth: Growth,
    program: Program,
}

/// The exercises whose files can bear on the counted calls of the one at `index`.
pub fn reached(week: &Week, answers: &Answers, index: usize) -> BTreeSet<usize> {
    match week.layout {
        Layout::Modules => Reach::of(week, answers).of_cases(index),
        _ => BTreeSet::from([index]),
    }
}

impl<'a> Counter<'a> {
    /// `program` is the answers' usual one. The error is the finding, where there is nothing to run.
    pub fn build(
        runner: &Runner,
        (week, answers, index): (&'a Week, &'a Answers, usize),
        (program, reached): (&Program, &BTreeSet<usize>),
        growth: Growth,
    ) -> Result<Result<Counter<'a>, Finding>> {
        Ok(
            match runner.build_counting((week, answers, index), program, reached)? {
                Ok(program) => Ok(Counter {
                    week,
                    answers,
                    exercise: &week.exercises[index],
                    growth,
                    program,
                }),
                Err(Uncounted::Unsupported) => Err(Finding::Uncounted),
                Err(Uncounted::Refused(error)) => {
                    let rule = "Your code does not build when its steps are counted.";
                    let detail =
                        format!("Remove any function with `no_mangle`. rustc said: {error}");
                    Err(Finding::Fails(Box::new(Failure::of_code(rule, &detail))))
                }
            },
        )
    }

    pub fn session(&self) -> Session<'_> {
        self.program.session(Limits {
            call_cpu: CALL_CPU,
            ..Limits::default()
        })
    }

    /// Tries the exercise's ladders, up to the first on which it fails.
    pub fn check(&self) -> Result<Finding> {
        let (session, mut curves) = (&mut self.session(), Vec::new());
        for ladder in Ladder::read_all(self.week, self.exercise)? {
            let curve = self.climb(session, &ladder)?;
            if curve.is_too_steep() {
                return Ok(Finding::Fails(Box::new(
                    self.failure(session, &ladder, curve)?,
                )));
            }
            curves.push(curve);
        }
        let most = |curve: &Curve| curve.points.iter().map(|(_, steps)| *steps).max();
        let busiest = curves
            .into_iter()
            .max_by_key(most)
            .filter(|curve| most(curve) != Some(0));
        Ok(busiest.map_or(Finding::Uncounted, Finding::Within))
    }

    /// It ends where the answer panics, as when a sum overflows: the cases decide what is right.
    pub fn climb(&self, session: &mut Session, ladder: &Ladder) -> Result<Curve> {
        let mut curve = Curve {
            growth: self.growth,
            words: ladder.words.clone(),
            is_per_call: ladder.is_per_call,
            points: Vec::new(),
            stopped: None,
        };
        for (size, call) in &ladder.rungs {
            if *size > usual_size(self.growth) && !curve.is_in_doubt() {
                break;
            }
            let calls = if ladder.is_per_call { *size } else { 1 };
            let point = |steps: u64| (*size, steps / u64::from(calls));
            match self.count(session, call, u64::MAX)? {
                Ok(Some((steps, _))) => curve.points.push(point(steps)),
                Err(Accident::TooMuchWork) => {
                    curve.stopped = Some(point(MAX_STEPS));
                    break;
                }
                _ => break,
            }
        }
        Ok(curve)
    }

    /// `period` is the number of steps between samples.
    fn count(
        &self,
        session: &mut Session,
        call: &str,
        period: u64,
    ) -> Result<Result<Counted, Accident>> {
        let folder = format!("{}/src/", self.answers.folder(self.week));
        let call = runner::count_call(self.exercise, call).arg(&(MAX_STEPS, period, folder));
        // Each starts afresh, so that no `static` remembers an earlier input.
        session.restart();
        let reply: Reply<Counted> = session.call(&call)?;
        Ok(reply.outcome)
    }

    pub fn failure(&self, session: &mut Session, ladder: &Ladder, curve: Curve) -> Result<Failure> {
        let (growth, allowed) = (self.growth, curve.allowed_factor());
        let says = match (curve.factors().next(), curve.stopped) {
            (Some(factor), _) => {
                format!("Your code is too slow: twice the input took {factor:.1} times the steps.")
            }
            (None, stopped) => format!(
                "Your code is too slow, or never ends: it was stopped on an input of size {}.",
                stopped.unwrap_or_default().0
            ),
        };
        let rule = format!("The steps must be O({growth}).");
        let detail = match growth {
            Growth::Constant => "Then twice the input takes no more of them.".to_string(),
            _ => format!("Then twice the input takes about {allowed:.1} times as many."),
        };
        let busiest = self.busiest_line(session, ladder, &curve)?;
        let file = self.answers.path(self.week, self.exercise);
        let own = busiest.as_ref().filter(|line| line.file == file);
        let hint = "Look for work that is repeated, such as a search, a sort or a shift of a whole list inside a loop.";
        Ok(Failure {
            line: own.map(|line| line.number),
            diagnosis: Some(Diagnosis::new("grows-too-fast", says, hint)),
            ..Failure::new(Fault::Growth { curve, busiest }, &rule, &detail)
        })
    }

    fn busiest_line(
        &self,
        session: &mut Session,
        ladder: &Ladder,
        curve: &Curve,
    ) -> Result<Option<BusiestLine>> {
        let Some(&(size, steps)) = curve.points.last() else {
            return Ok(None);
        };
        let steps = steps * if ladder.is_per_call { size.into() } else { 1 };
        let (_, call) = &ladder.rungs[curve.points.len() - 1];
        let Ok(Some((_, samples))) = self.count(session, call, steps / SAMPLES + 1)? else {
            return Ok(None);
        };
        let mut by_line = HashMap::new();
        for (file, number, periods) in samples {
            *by_line.entry((file, number)).or_insert(0) += periods;
        }
        let total: u64 = by_line.values().sum();
        let Some(((file, number), periods)) = by_line
            .into_iter()
            .max_by_key(|(line, periods)| (*periods, line.clone()))
        else {
            return Ok(None);
        };
        let path = format!("src/{file}");
        let pairs = self.answers.files.iter().zip(&self.week.exercises);
        let mut files = pairs.flat_map(|(answer, exercise)| answer.files(exercise));
        let text = files.find(|(own, _)| *own == path).map(|(_, text)| text);
        let code = text
            .or(self.week.starter.file(&path))
            .unwrap_or_default()
            .lines()
            .nth(number.saturating_sub(1) as usize);
        Ok(code.map(|code| BusiestLine {
            file: format!("{}/{path}", self.answers.folder(self.week)),
            number,
            code: code.trim().chars().take(200).collect(),
            percent: 100 * periods / total,
        }))
    }
}
