//! The probes of a traced copy: where each goes, and what it reads.

use crate::ownership::{Absence, Loan};
use runner::marked_probe;
use std::ops::Range;

/// The number of the variable that stands for what a function returns.
pub const RETURNED: usize = 0;

pub struct File {
    /// That of its exercise in the week.
    pub index: usize,
    pub path: String,
    pub text: String,
    /// In the order of the text.
    pub insertions: Vec<Insertion>,
}

impl File {
    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

/// A place where a step is recorded.
pub struct Site {
    pub file: usize,
    /// Counted from 1.
    pub line: usize,
    /// The bytes of the code that is about to run.
    pub code: Range<usize>,
    pub function: String,
    pub moment: Moment,
    /// The variables that are in scope.
    pub scope: Vec<usize>,
    /// The probe that reads each of them.
    pub reads: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Entry,
    /// A short closure is given an item. The step also has what it returns.
    Item,
    /// The line is about to run.
    Line,
    Return,
}

impl Moment {
    pub fn opens_a_call(self) -> bool {
        matches!(self, Moment::Entry | Moment::Item)
    }
}

/// Code for the copy. It holds no line end, so every line keeps its number.
pub struct Insertion {
    pub offset: usize,
    pub code: String,
    /// `None` if it cannot be left out.
    pub probe: Option<usize>,
}

/// Insertions that stay or go together.
pub struct Probe {
    /// It goes if that one does.
    pub inside: Option<usize>,
    pub job: Job,
    pub is_dropped: bool,
    /// Why its variable cannot be read there, if rustc has said.
    pub absence: Option<Absence>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Reads(Read),
    /// It asks a type parameter for `Debug`.
    Bounds,
    Reshapes,
}

impl Probe {
    pub fn read(&self) -> Option<Read> {
        match self.job {
            Job::Reads(read) => Some(read),
            _ => None,
        }
    }
}

/// Where a probe reads a variable.
#[derive(Clone, Copy, PartialEq)]
pub struct Read {
    pub variable: usize,
    /// How often the variable has been assigned to, earlier in the text.
    pub assignments: usize,
    pub offset: usize,
    pub block_end: usize,
}

/// A variable, as the text shows it.
#[derive(Default)]
pub struct Declared {
    pub name: String,
    pub file: usize,
    /// The bytes of its name in its pattern.
    pub pattern: Range<usize>,
    /// The offset after which it is not used again, in any turn of a loop.
    pub last_use: usize,
    pub is_assigned: bool,
    /// The variable that it is a shared reference to, as after `let view = &list;`.
    pub views: Option<usize>,
}

/// Code that takes over whatever is moved or lent inside it.
pub struct Taker {
    pub file: usize,
    pub code: Range<usize>,
    pub recipient: Recipient,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recipient {
    /// Those of one pattern.
    Variables(Vec<String>),
    /// With the name of the function.
    Call(String),
    Closure,
    /// With its last line.
    Loop(usize),
    Unknown,
}

pub struct Probes {
    pub files: Vec<File>,
    pub sites: Vec<Site>,
    /// By their numbers.
    pub variables: Vec<Declared>,
    pub takers: Vec<Taker>,
    pub loans: Vec<Loan>,
    pub all: Vec<Probe>,
}

impl Default for Probes {
    fn default() -> Probes {
        let returned = Declared {
            name: "returns".to_string(),
            ..Declared::default()
        };
        Probes {
            files: Vec::new(),
            sites: Vec::new(),
            variables: vec![returned],
            takers: Vec::new(),
            loans: Vec::new(),
            all: Vec::new(),
        }
    }
}

impl Probes {
    /// Each file's index in the week, and its text with the probes that are left.
    pub fn sources(&self) -> impl Iterator<Item = (usize, String)> {
        self.files.iter().map(|file| {
            let (mut source, mut end) = (String::new(), 0);
            for Insertion {
                offset,
                code,
                probe,
            } in &file.insertions
            {
                source += &file.text[std::mem::replace(&mut end, *offset)..*offset];
                match *probe {
                    None => source += &marked_probe(usize::MAX, code),
                    Some(probe) if self.is_kept(probe) => source += &marked_probe(probe, code),
                    Some(_) => {}
                }
            }
            (file.index, source + &file.text[end..])
        })
    }

    fn is_kept(&self, probe: usize) -> bool {
        let Probe {
            inside, is_dropped, ..
        } = self.all[probe];
        !is_dropped && inside.is_none_or(|outer| self.is_kept(outer))
    }
}
