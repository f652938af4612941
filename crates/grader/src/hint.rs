//! `grader hint`: the first hint that the student has not seen.

use crate::Lab;
use crate::target;
use anyhow::Result;
use backups::{Backups, STATE_FOLDER};
use clap::{ArgMatches, Command};
use course::Week;
use grading::{Cause, Diagnosis, Failure, Status, Tone, Verdict};
use report::Layout;
use std::path::Path;
use terminal::Outcome;

/// After its header, a line for each hint seen. Losing it only means that hints start again.
const STATE_FILE: &str = "hints.txt";
const HEADER: &str = "search-lab hints 1\n";

const EXAMPLES: &str = "\
Examples:
  grader hint            for the exercise that you are on; run it again for the next hint
  grader hint 1 todo02   for that exercise of week 1";

pub fn command() -> Command {
    Command::new("hint")
        .about("Show the next hint")
        .args(target::arguments())
        .after_help(EXAMPLES)
}

#[derive(Clone, PartialEq)]
pub struct Hint {
    /// Its line in the state file.
    key: String,
    title: String,
    markdown: String,
    /// The mistake that it is about, unless it is one of the exercise's own.
    mistake: Option<Diagnosis>,
}

/// The answer to one request for a hint.
pub struct Advice {
    /// One new hint, or all of them once there is no new one.
    pub hints: Vec<Hint>,
    pub has_more: bool,
    /// What else the student should know.
    pub remark: String,
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let (week, named) = target::find(lab, args)?;
    let (verdicts, layout) = (lab.grade(week)?, lab.layout());
    let Some(verdict) = named.map_or(verdicts.next(), |id| verdicts.exercise(id)) else {
        let text = format!(
            "{} passes, so there is nothing to hint at. For another week or an upgrade, name it:\n  \
             {} hint WEEK [EXERCISE]\n",
            week.label(),
            lab.invocation()
        );
        terminal::write_out(&text)?;
        return Ok(Outcome::Done);
    };
    let advice = advise(lab.course.root(), week, verdict, false)?;
    let name = layout.bold(&format!("{} {}", verdict.label(), verdict.name));
    let mut parts = vec![format!("{name}    {}\n", verdict.file)];
    if let Status::Passed = verdict.status {
        parts.push(layout.prose("This one passes already.", Tone::Good));
    } else if let Status::Blocked { .. } = verdict.status {
        parts.push(layout.prose(&report::message(&verdicts, verdict), Tone::Focus));
    }
    parts.extend(advice.hints.iter().map(|hint| hint.draw(&layout)));
    let again = if advice.has_more {
        "Run this again for the next hint."
    } else {
        &advice.remark
    };
    parts.push(layout.prose(again, Tone::Dim));
    terminal::write_out(&parts.join("\n"))?;
    Ok(Outcome::Done)
}

/// Chooses the next hint for an exercise, and notes that it has been seen. With `is_under_report`, it
/// repeats nothing that the exercise's report says.
pub fn advise(
    root: &Path,
    week: &Week,
    verdict: &Verdict,
    is_under_report: bool,
) -> Result<Advice> {
    let mut hints = hints_for(week, verdict, is_under_report)?;
    // Held from reading to writing, so that two copies at once give two different hints.
    let backups = Backups::open(root);
    let state = course::read_text(&root.join(STATE_FOLDER).join(STATE_FILE)).unwrap_or_default();
    let seen = state.strip_prefix(HEADER).unwrap_or_default();
    let mut seen: Vec<&str> = seen.lines().collect();
    let unseen: Vec<&Hint> = hints
        .iter()
        .filter(|hint| !seen.contains(&&*hint.key))
        .collect();
    let mut has_more = unseen.len() > 1;
    let mut remark = "There are no more hints. The lesson explains the idea.".to_string();
    if let Some(&next) = unseen.first() {
        seen.push(&next.key);
        let state = format!("{HEADER}{}\n", seen.join("\n"));
        let noted = backups.and_then(|backups| backups.write_state(STATE_FILE, state.as_bytes()));
        if let Err(error) = noted {
            has_more = false;
            remark = format!("Your place in the hints cannot be kept: {error:#}");
        }
        hints = vec![next.clone()];
    }
    Ok(Advice {
        hints,
        has_more,
        remark,
    })
}

/// The hint for a diagnosed mistake, then the exercise's own.
fn hints_for(week: &Week, verdict: &Verdict, is_under_report: bool) -> Result<Vec<Hint>> {
    let key = |what: &str| format!("{} {} {what}", week.name, verdict.id);
    let mut hints = Vec::new();
    if let Some((failure, mistake)) = verdict.status.fault().zip(mistake_of(verdict)) {
        let is_in_report = is_under_report && failure.detail.contains(&mistake.hint);
        let new = if is_in_report {
            how_to_read(failure)
        } else {
            Some(mistake.clone())
        };
        hints.extend(new.map(|new| Hint {
            key: key(&new.id),
            title: "Hint for your mistake".to_string(),
            markdown: if is_under_report {
                new.hint
            } else {
                format!("{}\n{}", new.says, new.hint)
            },
            mistake: Some(mistake),
        }));
    }
    let written = week.hints(week.exercise(&verdict.id)?)?;
    let count = written.len();
    hints.extend((1..).zip(written).map(|(number, markdown)| Hint {
        key: key(&number.to_string()),
        title: format!("Hint {number} of {count}"),
        markdown,
        mistake: None,
    }));
    Ok(hints)
}

/// A hint about the method is no use while the file does not compile, so any such error gets words.
fn mistake_of(verdict: &Verdict) -> Option<Diagnosis> {
    let failure = verdict.failure()?;
    failure.diagnosis.clone().or_else(|| how_to_read(failure))
}

fn how_to_read(failure: &Failure) -> Option<Diagnosis> {
    let code = failure.quoted()?.strip_prefix("error[")?.split_once(']')?.0;
    let marks = if failure.story.is_empty() {
        "^^^ marks"
    } else {
        "arrows, from the top"
    };
    let hint = format!(
        "Read the words beside the {marks}, and then any line that begins with `help`. \
         `rustc --explain {code}` explains this kind of error, with examples."
    );
    Some(Diagnosis::new(code, &failure.rule, hint))
}

impl Hint {
    /// Whether it should stay on the screen under this newer verdict.
    pub fn still_suits(&self, verdict: &Verdict) -> bool {
        let compiles = (verdict.failure()).is_none_or(|it| it.cause() != Cause::CompileError);
        match &self.mistake {
            Some(_) => self.mistake == mistake_of(verdict),
            None => compiles,
        }
    }

    pub fn draw(&self, layout: &Layout) -> String {
        let mut text = layout.prose(&self.title, Tone::Focus);
        let mut in_code = false;
        for line in self.markdown.lines() {
            if line.starts_with("```") {
                in_code = !in_code;
            } else if in_code {
                text += &format!("    {}\n", terminal::visible(line));
            } else {
                text += &layout.prose(line, Tone::Plain);
            }
        }
        text
    }
}
