//! Reads where a value went from rustc's refusal of a probe. What is not sure is left unsaid.

use crate::probes::{Moment, Probes, Recipient, Taker};
use runner::{Mention, Refusal};

/// Why a variable that is in scope cannot be read.
#[derive(Clone)]
pub enum Absence {
    /// At one of these places, or it might have been.
    Moved(Vec<Move>),
    /// With the number of the loan.
    Lent(usize),
    /// It is a reference that the code does not use again.
    Unused,
}

#[derive(Clone)]
pub struct Move {
    pub line: usize,
    pub to: Recipient,
    pub is_partial: bool,
    pub sign: Sign,
}

/// By what a step shows that a move has happened.
#[derive(Clone, Copy)]
pub enum Sign {
    /// It is at this site.
    Site(usize),
    /// It has this variable, which a pattern has bound.
    Bound(usize),
}

/// A mutable one.
pub struct Loan {
    owner: usize,
    offset: usize,
    pub line: usize,
    pub to: Recipient,
    /// The last line that is known to use it.
    pub until: Option<usize>,
    pub is_partial: bool,
}

impl Loan {
    pub fn is_to_loop(&self) -> bool {
        matches!(self.to, Recipient::Loop(_))
    }
}

pub fn moves(probes: &Probes, owner: usize, refusal: &Refusal) -> Vec<Move> {
    let file = probes.variables[owner].file;
    let is_move = |label: &str| label.contains("moved") && !label.contains("due to use in");
    let mentions = refusal
        .others
        .iter()
        .filter(|mention| is_move(&mention.label));
    let moves = mentions.filter_map(|mention| {
        let offset = offset_of(probes, file, mention)?;
        let mut variables = probes.variables.iter();
        let bound = variables
            .position(|variable| variable.file == file && variable.pattern.contains(&offset));
        let (to, sign) = match bound {
            Some(bound) => (
                Recipient::Variables(vec![probes.variables[bound].name.clone()]),
                Sign::Bound(bound),
            ),
            None => {
                let taker = takers_at(probes, file, offset).next();
                (
                    taker.map_or(Recipient::Unknown, |taker| taker.recipient.clone()),
                    Sign::Site(site_at(probes, file, offset)?),
                )
            }
        };
        Some(Move {
            line: mention.line,
            to,
            is_partial: mention.label.contains("partially"),
            sign,
        })
    });
    moves.collect()
}

/// Adds to what is known of the loan that this refusal is about, and returns its number. `holder`
/// is the variable whose probe is its next use, if it is one.
pub fn note_loan(
    probes: &mut Probes,
    owner: usize,
    holder: Option<usize>,
    refusal: &Refusal,
) -> Option<usize> {
    let is_later = |mention: &&Mention| grading::marks_later_use(&mention.label);
    let start = refusal
        .others
        .iter()
        .find(|mention| !is_later(mention) && mention.label.contains("borrow"))?;
    let later = refusal.others.iter().find(is_later);
    let (name, file) = (&probes.variables[owner].name, probes.variables[owner].file);
    let offset = offset_of(probes, file, start)?;
    let holder = holder.map(|holder| &probes.variables[holder]);
    let is_confirmed = |taken: &&String| match (holder, later) {
        (Some(holder), _) => holder.name == **taken,
        (None, Some(later)) => {
            course::lex::words(&later.code).any(|word| word == *taken)
                || later.label.contains(&format!("`{taken}`"))
        }
        (None, None) => false,
    };
    let taken = takers_at(probes, file, offset).find_map(|taker| match &taker.recipient {
        Recipient::Loop(_) => Some(taker.recipient.clone()),
        Recipient::Variables(names) => Some(
            names
                .iter()
                .find(is_confirmed)
                .map_or(Recipient::Unknown, |name| {
                    Recipient::Variables(vec![name.clone()])
                }),
        ),
        _ => None,
    });
    let until = match (&taken, holder) {
        (Some(Recipient::Loop(end)), _) => Some(*end),
        (_, Some(holder)) if holder.is_assigned => None,
        (_, Some(holder)) => Some(probes.files[file].line_at(holder.last_use)),
        (_, None) => later.map(|later| later.line),
    };
    let lent = start.code.trim_start_matches("&mut ").strip_prefix(name);
    let found = Loan {
        owner,
        offset,
        line: start.line,
        to: taken.unwrap_or(Recipient::Unknown),
        until,
        is_partial: lent.is_some_and(|rest| rest.starts_with('.') && !rest.contains('(')),
    };
    let mut loans = probes.loans.iter();
    let Some(number) = loans.position(|loan| (loan.owner, loan.offset) == (owner, offset)) else {
        probes.loans.push(found);
        return Some(probes.loans.len() - 1);
    };
    let known = &mut probes.loans[number];
    known.until = known.until.max(found.until);
    if known.to == Recipient::Unknown {
        known.to = found.to;
    }
    Some(number)
}

/// For each variable, whether it gives or gets a value by a move or a loan.
pub fn parts(probes: &Probes) -> Vec<bool> {
    let mut has_a_part = Vec::from_iter(
        probes
            .variables
            .iter()
            .map(|variable| variable.views.is_some()),
    );
    let mut recipients = Vec::from_iter(probes.loans.iter().map(|loan| (loan.line, &loan.to)));
    for probe in &probes.all {
        if let (Some(read), Some(absence)) = (probe.read(), &probe.absence) {
            has_a_part[read.variable] = true;
            if let Absence::Moved(moves) = absence {
                recipients.extend(moves.iter().map(|moved| (moved.line, &moved.to)));
            }
        }
    }
    for (variable, has_a_part) in probes.variables.iter().zip(&mut has_a_part).skip(1) {
        let line = probes.files[variable.file].line_at(variable.pattern.start);
        *has_a_part |=
            recipients.contains(&(line, &Recipient::Variables(vec![variable.name.clone()])));
    }
    has_a_part
}

/// `None` unless the student's own text has just that code there.
fn offset_of(probes: &Probes, file: usize, mention: &Mention) -> Option<usize> {
    let file = Some(&probes.files[file]).filter(|file| file.path.ends_with(&mention.path))?;
    let lines = file.text.split_inclusive('\n').take(mention.line - 1);
    let offset = lines.map(str::len).sum::<usize>() + mention.column;
    let is_there = mention.probe.is_none() && file.text.get(offset..)?.starts_with(&mention.code);
    is_there.then_some(offset)
}

/// The innermost statement around this offset.
fn site_at(probes: &Probes, file: usize, offset: usize) -> Option<usize> {
    let around = (0..probes.sites.len()).filter(|&number| {
        let site = &probes.sites[number];
        site.file == file && site.moment != Moment::Return && site.code.contains(&offset)
    });
    around.min_by_key(|&number| probes.sites[number].code.len())
}

/// Those of that statement which are around it, the innermost first.
fn takers_at(probes: &Probes, file: usize, offset: usize) -> impl Iterator<Item = &Taker> {
    let start = site_at(probes, file, offset).map_or(0, |site| probes.sites[site].code.start);
    let mut around = Vec::from_iter(probes.takers.iter().filter(|taker| {
        taker.file == file && taker.code.start >= start && taker.code.contains(&offset)
    }));
    // Of two that are as long, the later was found inside the other.
    around.reverse();
    around.sort_by_key(|taker| taker.code.len());
    around.into_iter()
}
