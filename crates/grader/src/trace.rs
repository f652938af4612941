//! `grader trace`: steps through the student's own code on the call that fails.

use crate::Lab;
use crate::target;
use anyhow::Result;
use clap::{ArgMatches, Command};
use course::{Answers, Week};
use grading::{Status, Tone, Verdict, WeekVerdict};
use terminal::{Input, Line, Outcome, Terminal};
use tutor::{Left, Trace};

const EXAMPLES: &str = "\
Examples:
  grader trace            the exercise that you are on, on the smallest call that fails
  grader trace 1 todo02   that exercise of week 1; if it passes, on a sample call
  grader trace > steps    every step as text

Keys: arrows step and choose a line, enter runs to it, i into a helper, o out of it, e to the end,
w to where the result first goes wrong, q quits.";

pub fn command() -> Command {
    Command::new("trace")
        .about("Step through your code on the call that fails")
        .args(target::arguments())
        .after_help(EXAMPLES)
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let (week, named) = target::find(lab, args)?;
    let (verdicts, layout) = (lab.grade(week)?, lab.layout());
    let Some(verdict) = named.map_or(verdicts.next(), |id| verdicts.exercise(id)) else {
        terminal::write_out(&format!(
            "{} passes, so no call fails. To step through an exercise anyway, name it:\n  \
             {} trace {} EXERCISE\n",
            week.label(),
            lab.invocation(),
            week.name
        ))?;
        return Ok(Outcome::Done);
    };
    if let Some(why) = refusal(&verdicts, verdict) {
        let report = report::exercise(&verdicts, verdict, &layout);
        terminal::write_out(&format!("{report}\n{}", layout.prose(&why, Tone::Focus)))?;
        return Ok(Outcome::NotYet);
    }
    if Terminal::is_interactive() {
        show(lab, week, &verdict.id, &mut Terminal::open()?)?;
    } else {
        let trace = make(lab, (week, &lab.answers(week)?), &verdicts, verdict)?;
        terminal::write_out(&tutor::listing(&trace))?;
    }
    Ok(Outcome::Done)
}

/// Steps through the exercise, anew after each save. Returns the key that the student left by.
pub fn show(lab: &Lab, week: &Week, id: &str, terminal: &mut Terminal) -> Result<Input> {
    let (layout, mut bookmark) = (lab.layout(), None);
    loop {
        terminal.draw(vec![Line::new().muted("Running your code, step by step…")])?;
        let answers = lab.answers(week)?;
        let is_stale = || lab.answers(week).is_ok_and(|now| now != answers);
        let verdicts = terminal.while_busy(|| lab.grade_answers(week, &answers))?;
        let verdict = &verdicts.exercises[week.index_of(id)?];
        let Some(why) = refusal(&verdicts, verdict) else {
            let trace = terminal.while_busy(|| make(lab, (week, &answers), &verdicts, verdict))?;
            match tutor::step_through(&trace, (terminal, &layout), bookmark.as_ref(), &is_stale)? {
                Left::By(key) => return Ok(key),
                Left::ForASave(place) => bookmark = Some(place),
            }
            continue;
        };
        let said = layout.prose(&format!("{why} Save again, or press q."), Tone::Focus);
        let page = format!("{said}\n{}", report::exercise(&verdicts, verdict, &layout));
        while !is_stale() {
            terminal.draw_text(terminal::fold(&page, terminal.size().0))?;
            if let Some(key) = terminal.input(Some(tutor::LOOK_FOR_A_SAVE_EVERY))?
                && key.leaves()
            {
                return Ok(key);
            }
        }
    }
}

/// Why the exercise cannot be traced yet, if so.
pub fn refusal(week: &WeekVerdict, verdict: &Verdict) -> Option<String> {
    match &verdict.status {
        Status::Blocked { by } => {
            let by = week.exercise(by)?;
            Some(format!("Trace {} {} first.", by.label(), by.name))
        }
        Status::NotStarted { fault: None } if verdict.kind != course::Kind::Predict => {
            Some("There is nothing to trace until you have written some code.".to_string())
        }
        status => (status.fault().is_some_and(|it| it.cause().is_of_build()))
            .then(|| "Only code that builds can be traced. Mend this first.".to_string()),
    }
}

fn make(
    lab: &Lab,
    (week, answers): (&Week, &Answers),
    verdicts: &WeekVerdict,
    verdict: &Verdict,
) -> Result<Trace> {
    let index = week.index_of(&verdict.id)?;
    tutor::trace(&lab.grader(lab.runner()?), (week, answers, index), verdicts)
}
