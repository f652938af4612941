//! What there is to say, at one step, of who has a variable's value.

use crate::Trace;
use crate::ownership::{Absence, Loan, Move, Sign};
use crate::probes::{Moment, Recipient};
use std::ops::Range;
use terminal::color::{self, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// To follow the variable's name.
    pub words: String,
    pub color: Color,
    /// The lines that it speaks of, to be marked in the source.
    pub lines: Range<usize>,
}

fn note(words: String, color: Color) -> Option<Note> {
    of_lines(words, color, 0..0)
}

fn of_lines(words: String, color: Color, lines: Range<usize>) -> Option<Note> {
    Some(Note {
        words,
        color,
        lines,
    })
}

impl Trace {
    /// The steps before this one must have their notes.
    pub(crate) fn find_note(&self, at: usize, variable: usize) -> Option<Note> {
        let (site, previous) = (self.site(at), self.steps[at].previous);
        match (
            self.absence(at, variable),
            previous.and_then(|previous| self.absence(previous, variable)),
        ) {
            (Some(Absence::Moved(moves)), _) => self.of_moves(at, variable, moves),
            (Some(Absence::Lent(loan)), _) => of_loan(&self.probes.loans[*loan], site.line),
            (Some(Absence::Unused), _) => note("is not used again".to_string(), color::MUTED),
            _ if self.steps[at].text_of(variable).is_none() => None,
            (None, Some(Absence::Moved(_))) => note("has a new value".to_string(), color::GREEN),
            (None, Some(Absence::Lent(loan))) => {
                let from =
                    borrower(&self.probes.loans[*loan].to).map(|name| format!(" from {name}"));
                note(format!("is back{}", from.unwrap_or_default()), color::GREEN)
            }
            (None, _) => self.of_sharing(at, variable),
        }
    }

    /// The variables that have had a part in a move or a loan, and whose scope has just ended.
    pub(crate) fn leaving(&self, at: usize) -> impl Iterator<Item = (usize, Note)> {
        let (site, variables) = (self.site(at), &self.probes.variables);
        let previous = self.steps[at].previous;
        let before = previous
            .into_iter()
            .flat_map(|previous| &self.site(previous).scope);
        let leaving = before.filter(move |&&variable| {
            let is_shadowed = |other: &usize| variables[*other].name == variables[variable].name;
            // All leave at a function's end, so there only those count that still hold something.
            let holds =
                previous.is_some_and(|previous| self.steps[previous].text_of(variable).is_some());
            self.has_a_part[variable]
                && !site.scope.iter().any(is_shadowed)
                && (holds || site.moment != Moment::Return)
        });
        leaving.filter_map(|&variable| {
            Some((
                variable,
                note("goes out of scope".to_string(), color::MUTED)?,
            ))
        })
    }

    fn absence(&self, at: usize, variable: usize) -> Option<&Absence> {
        let site = self.site(at);
        let probe = site
            .reads
            .get(site.scope.iter().position(|&own| own == variable)?)?;
        self.probes.all[*probe].absence.as_ref()
    }

    fn of_moves(&self, at: usize, variable: usize, moves: &[Move]) -> Option<Note> {
        let previous = self.steps[at].previous?;
        let has_happened = |moved: &&Move| match moved.sign {
            Sign::Site(site) => self.steps[previous].site == site,
            Sign::Bound(bound) => self.site(at).scope.contains(&bound),
        };
        if let Some(moved) = moves.iter().find(has_happened) {
            return of_lines(of_move(moved), color::AMBER, moved.line..moved.line + 1);
        } else if matches!(self.absence(previous, variable), Some(Absence::Moved(_))) {
            return self.steps[previous].note_of(variable).cloned();
        }
        // It was not moved this time, but Rust goes by what could have happened.
        let line = moves.first()?.line;
        of_lines(
            format!("cannot be used, since line {line} might have moved it"),
            color::AMBER,
            line..line + 1,
        )
    }

    fn of_sharing(&self, at: usize, owner: usize) -> Option<Note> {
        let site = Some(self.site(at)).filter(|site| site.moment == Moment::Line)?;
        let mut others = site
            .scope
            .iter()
            .map(|&other| &self.probes.variables[other]);
        let view = others.find(|other| {
            other.views == Some(owner) && !other.is_assigned && other.last_use >= site.code.start
        })?;
        let until = self.probes.files[site.file].line_at(view.last_use);
        note(
            format!("is shared with `{}` until line {until}", view.name),
            color::CYAN,
        )
    }
}

fn of_move(
    Move {
        line,
        to,
        is_partial,
        ..
    }: &Move,
) -> String {
    let partly = if *is_partial { "partly " } else { "" };
    let place = match to {
        Recipient::Call(name) if name == "drop" && !is_partial => {
            return format!("was dropped on line {line}");
        }
        Recipient::Call(name) => format!(" into `{name}`"),
        Recipient::Variables(names) if names.len() == 1 => format!(" to `{}`", names[0]),
        Recipient::Closure => " into a closure".to_string(),
        Recipient::Loop(_) => " into the loop".to_string(),
        Recipient::Variables(_) | Recipient::Unknown => String::new(),
    };
    format!("was {partly}moved{place} on line {line}")
}

/// `now` is the line of the step.
fn of_loan(loan: &Loan, now: usize) -> Option<Note> {
    let partly = if loan.is_partial { "partly " } else { "" };
    let to = borrower(&loan.to).map_or(format!("on line {}", loan.line), |name| {
        format!("to {name}")
    });
    let until = loan
        .until
        .filter(|&until| until >= now)
        .map(|line| format!(" until line {line}"));
    let words = format!("is {partly}lent {to}{}", until.unwrap_or_default());
    of_lines(
        words,
        color::CYAN,
        loan.line..loan.until.unwrap_or(loan.line) + 1,
    )
}

fn borrower(to: &Recipient) -> Option<String> {
    match to {
        Recipient::Variables(names) => Some(format!("`{}`", names.first()?)),
        Recipient::Loop(_) => Some("the loop".to_string()),
        _ => None,
    }
}
