//! Moves through a trace by keys.

mod draw;

use crate::probes::Moment;
use crate::{Trace, first_wrong};
use anyhow::Result;
use report::Layout;
use std::time::Duration;
use terminal::{Input, Line, Terminal};

pub const LOOK_FOR_A_SAVE_EVERY: Duration = Duration::from_millis(100);

pub enum Left {
    By(Input),
    /// The code has changed. With the place to go on from in its new trace.
    ForASave(Bookmark),
}

/// A step, in terms that may outlast an edit.
pub struct Bookmark {
    function: String,
    line: usize,
    /// How many earlier steps were on that line.
    visits: usize,
}

struct Stepper<'a> {
    trace: &'a Trace,
    /// Each file's lines, in colour.
    sources: Vec<Vec<Line>>,
    at: usize,
    /// The line that is chosen to run to.
    cursor: Option<usize>,
    /// Shown until the next key.
    message: String,
    first_wrong: Option<(usize, String)>,
}

/// Shows the trace until the student leaves it, or `is_stale` says that the code has changed.
pub fn step_through(
    trace: &Trace,
    (terminal, layout): (&mut Terminal, &Layout),
    from: Option<&Bookmark>,
    is_stale: &dyn Fn() -> bool,
) -> Result<Left> {
    let files = trace.files().iter();
    let mut stepper = Stepper {
        trace,
        sources: files
            .map(|it| lesson::highlighted("rust", &it.text))
            .collect(),
        // A checkpoint may call other exercises first.
        at: (0..trace.steps.len())
            .find(|&at| trace.site(at).file == 0)
            .unwrap_or(0),
        cursor: None,
        message: "The lit line is about to run. Press → to run it.".to_string(),
        first_wrong: first_wrong::find(trace),
    };
    if let Some(Bookmark {
        function,
        line,
        visits,
    }) = from
    {
        let there = stepper.visits(function, *line).take(visits + 1);
        stepper.at = there.last().unwrap_or(stepper.at);
        stepper.message = "You have saved, so this is a trace of your new code.".to_string();
    }
    loop {
        terminal.draw_text(stepper.draw(terminal.size(), layout))?;
        let input = loop {
            match terminal.input(Some(LOOK_FOR_A_SAVE_EVERY))? {
                Some(input) => break input,
                None if is_stale() => return Ok(Left::ForASave(stepper.bookmark())),
                None => {}
            }
        };
        match input {
            _ if input.leaves() => {
                return Ok(Left::By(input));
            }
            Input::Resize => {}
            _ => stepper.respond(input),
        }
    }
}

impl Stepper<'_> {
    fn visits(&self, function: &str, line: usize) -> impl Iterator<Item = usize> {
        (0..self.trace.steps.len()).filter(move |&at| {
            let site = self.trace.site(at);
            (&*site.function, site.line) == (function, line)
        })
    }

    fn bookmark(&self) -> Bookmark {
        let site = self.trace.site(self.at);
        Bookmark {
            function: site.function.clone(),
            line: site.line,
            visits: self
                .visits(&site.function, site.line)
                .take_while(|&at| at < self.at)
                .count(),
        }
    }

    fn respond(&mut self, input: Input) {
        let (steps, at) = (&self.trace.steps, self.at);
        let (depth, last) = (steps[at].depth, steps.len() - 1);
        let next_within = |depth: usize| (at + 1..=last).find(|&it| steps[it].depth <= depth);
        // The items of an iterator chain are steps of the function that holds it.
        let level = |step: usize| {
            steps[step].depth - usize::from(self.trace.site(step).moment == Moment::Item)
        };
        let is_next =
            |&step: &usize| level(step) <= level(at) || self.trace.gap_before(step).is_some();
        let cursor = self.cursor.take();
        self.message.clear();
        self.at = match input {
            Input::Right | Input::Char(' ' | 'n') => (at + 1..=last).find(is_next).unwrap_or(last),
            Input::Left | Input::Char('b') => (0..at).rfind(is_next).unwrap_or(0),
            Input::Char('i') => last.min(at + 1),
            Input::Backspace => at.saturating_sub(1),
            Input::Char('o') => next_within(depth.saturating_sub(1)).unwrap_or(last),
            Input::Home | Input::Char('g') => 0,
            Input::End | Input::Char('e' | 'G') => last,
            Input::Char('w') => self.go_to_first_wrong(),
            Input::Enter => self.run_to(cursor.unwrap_or(self.trace.site(at).line)),
            Input::Up | Input::Down | Input::Char('j' | 'k') => {
                let site = self.trace.site(at);
                let line = cursor.unwrap_or(site.line);
                let is_up = matches!(input, Input::Up | Input::Char('k'));
                let line = if is_up { line - 1 } else { line + 1 };
                self.cursor = Some(line.clamp(1, self.sources[site.file].len()));
                self.message = "Enter runs to the line marked ▸.".to_string();
                at
            }
            _ => at,
        };
        if let Some(gap) = self.trace.gap_before(self.at).filter(|_| self.at != at) {
            self.message = gap;
        }
    }

    fn go_to_first_wrong(&mut self) -> usize {
        let none = "No item of a returned list can be traced back to one step.";
        let (at, said) = self
            .first_wrong
            .clone()
            .unwrap_or((self.at, none.to_string()));
        self.message = said;
        at
    }

    /// The next step on that line of the file being shown, or else the last before this one.
    fn run_to(&mut self, line: usize) -> usize {
        let (trace, at) = (self.trace, self.at);
        let is_there =
            |&it: &usize| (trace.site(it).file, trace.site(it).line) == (trace.site(at).file, line);
        if let Some(next) = (at + 1..trace.steps.len()).find(is_there) {
            return next;
        }
        let earlier = (0..=at).rfind(is_there);
        self.message = match earlier {
            Some(_) => format!("This is the last time that line {line} runs."),
            None => format!("No step of this trace is on line {line}."),
        };
        earlier.unwrap_or(at)
    }
}
